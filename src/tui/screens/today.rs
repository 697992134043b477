//! The games of the day: a card for each, the streak and the calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Widget};

use crate::app::Data;
use crate::app::screens;
use crate::app::screens::today::{self, DayState};
use crate::games::{DayGame, GameKind};
use crate::records::streak::TryResult;
use crate::tui::look::{Look, POINTER, across, caption, card, down, prose};
use crate::tui::widgets::{Banner, Calendar, in_the_middle, inside, middle};

pub struct Today<'a> {
    pub today: &'a screens::today::Today,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Widget for Today<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { today, data, look } = self;
        let (frame, streak) = (look.panel(&today.title(data)), today.about_the_streak(data));
        let cards = DayCards { today, selected: Some(today.selected), data, look };
        if look.is_compact {
            let [games, blurb, foot] =
                Layout::vertical([Fill(1), Length(2), Length(2)]).areas(inside(frame, area, buf));
            cards.render(games, buf);
            prose(today.game().info().blurb).centered().render(blurb, buf);
            return prose(streak).style(look.palette.gold.bold()).centered().render(foot, buf);
        }
        let [games, side] = across(area, [Fill(1), Length((area.width * 2 / 5).max(32))]);
        let [upper, lower] = down(side, [Length(5), Fill(1)]);
        cards.render(inside(frame, games, buf), buf);
        in_the_middle(
            Line::styled(streak, look.palette.gold.bold()),
            inside(look.panel(""), upper, buf),
            buf,
        );
        if let Some(date) = data.today {
            let selected = today.past_day.unwrap_or(date);
            let result = |day| today.result(DayGame { game: today.game(), day }, data).map(today::in_brief);
            // The game's name goes with its results. The ticks are for any game.
            let mut days = selected.first_of_month().series(1.day()).take(selected.days_in_month() as usize);
            let game = if days.any(|day| result(day).is_some()) { today.game().title() } else { "" };
            let frame = look.panel(&month(selected)).title(look.status(game));
            Calendar { today: date, selected, streak: today.streak(data), result: &result, look }
                .render(inside(frame, lower, buf), buf);
        }
    }
}

pub struct DayCards<'a> {
    pub today: &'a screens::today::Today,
    pub selected: Option<usize>,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl DayCards<'_> {
    fn card(&self, place: usize, game: GameKind, area: Rect, buf: &mut Buffer) {
        let (look, state, is_selected) =
            (self.look, self.today.state(game, self.data), self.selected == Some(place));
        let (sign, colour) = match state {
            DayState::Tried(Some(TryResult::GivenUp)) | DayState::Practice => ("·", look.palette.muted),
            DayState::Tried(Some(TryResult::Lost)) => ("✔", look.palette.warm),
            DayState::Tried(_) => ("✔", look.palette.good),
            DayState::Waiting | DayState::UnderWay => ("○", look.palette.accent),
        };
        let is_finished = matches!(state, DayState::Tried(Some(_)));
        let (state, pointer) = (today::state(game, state), if is_selected { POINTER } else { "" });
        let style = if is_selected { colour.reversed().bold() } else { colour.bold() };
        if area.height < 5 {
            let line = Line::styled(format!("{pointer:2}{sign} {:<10} {state:<11}", game.title()), style);
            return line.centered().render(middle(area, area.width, 1), buf);
        }
        let frame = card(&format!("{} {}", place + 1, game.title()), colour, is_selected)
            .title_bottom(caption(&format!("{sign} {state}"), style).centered())
            .padding(Padding::horizontal(1));
        let inner = inside(frame, area, buf);
        match Banner::new(state, colour, look) {
            result if is_finished && result.is_big_in(inner) => result.render(inner, buf),
            _ => in_the_middle(game.info().blurb, inner, buf),
        }
    }
}

impl Widget for DayCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let areas =
            Layout::vertical(GameKind::TODAY.map(|_| Length(area.height / 3))).flex(Flex::Center).split(area);
        for (place, (game, &area)) in GameKind::TODAY.into_iter().zip(areas.iter()).enumerate() {
            self.card(place, game, area, buf);
        }
    }
}

fn month(day: Date) -> String {
    day.strftime("%B %Y").to_string()
}

//! The menu. Its right side belongs to the selected row: its picture, and its top 10 once it has one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, Padding, StatefulWidget, Widget};

use super::rivals::RivalLadder;
use super::today::DayCards;
use crate::app::screens::{self, menu};
use crate::app::wording::labels;
use crate::app::{Data, MenuItem, TopTen};
use crate::games::GameKind;
use crate::records::PLACES;
use crate::tui::games;
use crate::tui::look::{Look, POINTER, across, clip, down, prose};
use crate::tui::widgets::{Banner, TopTenTable, inside, scrollbar};

/// A gap goes above each of these and each of the more games, where there is room.
const FIRST_OF_THEIR_KIND: [MenuItem; 3] = [MenuItem::MAIN[0], MenuItem::Today, MenuItem::Leaderboards];
const BADGE_COLUMN: usize = 13;

pub struct Menu<'a> {
    pub menu: &'a screens::menu::Menu,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Menu<'_> {
    fn entry(&self, item: MenuItem, width: u16) -> Line<'static> {
        let Self { data, look, .. } = *self;
        let Some(digit) = item.digit() else {
            return Line::styled(clip(&menu::continue_row(&data.overview), width), look.palette.good);
        };
        let badge = if look.is_compact { None } else { menu::badge(item, data) };
        let label = labels::menu_label(item);
        let mut line = Span::styled(format!("{digit} "), look.palette.gold.bold()) + Span::raw(label);
        let gap = " ".repeat(BADGE_COLUMN.saturating_sub(label.len()));
        line.extend(badge.map(|badge| Span::styled(gap + &badge, look.palette.good)));
        line
    }

    /// Unlike a `Table`, a `List` solves no layouts, which would be a good part of the launch.
    fn list(&self, selected: MenuItem, area: Rect, buf: &mut Buffer) {
        let Self { menu, data, look } = *self;
        let inner = inside(look.panel(menu.title()), area, buf);
        let mut rows = Vec::new();
        for item in menu.items(data) {
            if !look.is_compact && (menu.shows_more_games || FIRST_OF_THEIR_KIND.contains(&item)) {
                rows.push(None);
            }
            rows.push(Some(item));
        }
        let lines =
            rows.iter().map(|row| row.map(|item| self.entry(item, inner.width - 2)).unwrap_or_default());
        let list = List::new(lines).highlight_symbol(POINTER).highlight_style(look.selected());
        let mut state =
            ListState::default().with_selected(rows.iter().position(|&row| row == Some(selected)));
        StatefulWidget::render(list, inner, buf, &mut state);
        if rows.len() > inner.height.into() {
            scrollbar(inner, buf, state.offset(), inner.height.into(), rows.len());
        }
    }

    fn preview(&self, item: MenuItem, area: Rect, buf: &mut Buffer) {
        let Self { data, look, .. } = *self;
        let mut frame = look.panel(labels::menu_label(item)).padding(Padding::horizontal(look.pick(0, 1)));
        if let (MenuItem::Game(game), false) = (item, look.is_compact) {
            frame = frame.title(look.status(&menu::seats(game)));
        }
        let inner = inside(frame, area, buf);
        let words = prose(menu::blurb(item, &data.overview));
        let [words_area, picture] =
            Layout::vertical([Length(words.line_count(inner.width) as u16), Fill(1)]).areas(inner);
        words.render(words_area, buf);
        if !look.is_compact {
            self.picture(item, picture, buf);
        }
    }

    fn picture(&self, item: MenuItem, area: Rect, buf: &mut Buffer) {
        let Self { data, look, .. } = *self;
        match item {
            MenuItem::Game(game) => games::sample(game, look, area, buf),
            MenuItem::MoreGames => games::sample(GameKind::Word, look, area, buf),
            MenuItem::Leaderboards => games::sample(GameKind::Party, look, area, buf),
            MenuItem::Words | MenuItem::Settings => games::sample(GameKind::Phrase, look, area, buf),
            MenuItem::Continue => {
                if let Some(save) = data.overview.saves.first().filter(|save| !data.keeps_secret(&save.code))
                {
                    games::of(save.view()).picture(&save.players, look).render(area, buf);
                }
            }
            MenuItem::Today => {
                DayCards { today: &screens::today::Today::of(data), selected: None, data, look }
                    .render(area, buf)
            }
            MenuItem::Rivals => {
                let climb = &screens::rivals::Rivals::open(data).climb(data);
                RivalLadder { climb, selected: None, look }.render(area, buf)
            }
        }
    }

    /// `None` unless the row has scores.
    fn top_ten(&self, item: MenuItem) -> Option<TopTen> {
        let MenuItem::Game(game) = item else { return None };
        TopTen::variants(game, &self.data.overview.scores).into_iter().next()
    }
}

impl Widget for Menu<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let selected = self.menu.selected(self.data);
        let top_ten = self.top_ten(selected);
        let [list, right] = across(area, [Length(look.pick(19, 29)), Fill(1)]);
        self.list(selected, list, buf);
        if look.is_compact {
            return match &top_ten {
                Some(top_ten) => TopTenTable::new(top_ten, look).render_in_panel(right, buf),
                None => self.preview(selected, right, buf),
            };
        }

        let [marquee, details] =
            down(right, [Length(if area.height < 24 { 3 } else { (area.height / 4).min(11) }), Fill(1)]);
        Banner::rainbow(menu::ARCADE, look).render(inside(look.panel(""), marquee, buf), buf);
        let Some(top_ten) = top_ten else { return self.preview(selected, details, buf) };
        // Without the room for ten rows, it has two columns of five.
        let rows = top_ten.places.len().min(if usize::from(details.height) >= 3 * PLACES {
            PLACES
        } else {
            PLACES / 2
        });
        let [preview, scores] = down(details, [Fill(1), Length(rows as u16 + 3)]);
        self.preview(selected, preview, buf);
        TopTenTable::new(&top_ten, look).render_in_panel(scores, buf);
    }
}

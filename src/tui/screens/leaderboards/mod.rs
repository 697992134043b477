//! Leaderboards: the games on the left, the tabs of one above, and the open page under them.

mod past_game;
mod player;

use past_game::PastGameDetail;
use player::PlayerPage;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Gauge, Padding, Row, StatefulWidget, Tabs, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::screens::leaderboards::{Page, Shown, Subject, sentences};
use crate::app::wording::labels;
use crate::app::{Data, History, MenuItem, TopTen, screens};
use crate::records::archive::PastGame;
use crate::tui::look::{Look, POINTER, across, clip, down, prose, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, TopTenTable, column_widths, inside, middle};

/// A top 10 with its variants, its header and its borders.
const TABLE_HEIGHT: u16 = 14;

pub struct Leaderboards<'a> {
    pub screen: &'a screens::leaderboards::Leaderboards,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Leaderboards<'_> {
    fn title(&self) -> &str {
        self.screen.season(self.data).unwrap_or(labels::menu_label(MenuItem::Leaderboards))
    }

    /// `None` once the history has been read.
    fn reading(&self) -> Option<Gauge<'static>> {
        let History::Loading(percent) = self.data.history else { return None };
        let gauge = Gauge::default().percent(percent.into()).label(sentences::reading(percent));
        Some(gauge.gauge_style(self.look.palette.cool))
    }

    fn nothing_yet(&self, area: Rect, buf: &mut Buffer) {
        let inner = inside(self.look.panel(self.title()), area, buf);
        match self.reading() {
            Some(gauge) => gauge.render(middle(inner, 60, 3), buf),
            None => prose(sentences::NO_GAMES).centered().render(middle(inner, inner.width, 2), buf),
        }
    }

    fn subjects(&self, subjects: &[Subject], at: usize, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let look = self.look;
        let row = |at: usize| Row::new([sentences::subject(subjects[at])]);
        LongTable::new([Fill(1)], subjects.len(), at, row, look)
            .highlight(if self.screen.row.is_some() { look.palette.accent.bold() } else { look.selected() })
            .spaced_if(true)
            .render(inside(look.panel(&clip(self.title(), area.width - 4)), area, buf), buf, &mut state.list);
    }

    /// Those before the selected one are left out as far as it needs the room.
    fn tabs(&self, mut titles: Vec<String>, at: usize, area: Rect, buf: &mut Buffer) {
        titles[at].insert_str(0, POINTER);
        let width = |titles: &[String]| titles.iter().map(|title| title.width() + 3).sum::<usize>();
        let first = (0..at).find(|&first| width(&titles[first..=at]) <= area.width.into()).unwrap_or(at);
        Tabs::new(
            titles.split_off(first).into_iter().map(|title| Line::styled(title, self.look.palette.text)),
        )
        .select(at - first)
        .highlight_style(self.look.palette.gold.bold())
        .render(area, buf);
    }

    fn page_tabs(&self, subject: Subject, open: Page, area: Rect, buf: &mut Buffer) {
        let Self { screen, data, .. } = *self;
        let title = |page: Page| match (page, screen.player(subject, data)) {
            (Page::Player, Some(own)) => short_name(&own.name, area.width / 4),
            _ => sentences::page(page, subject).into(),
        };
        let pages = screen.pages(subject, data);
        let at = pages.iter().position(|&page| page == open).unwrap_or(0);
        self.tabs(pages.into_iter().map(title).collect(), at, area, buf);
    }

    fn top_ten(&self, variants: &[TopTen], at: usize, area: Rect, buf: &mut Buffer) {
        let has_variants = variants.len() > 1 || variants[at].variant.is_some();
        let [choice, table] = Layout::vertical([Length(has_variants.into()), Fill(1)]).areas(area);
        let titles = variants.iter().map(|one| one.variant.as_deref().unwrap_or("standard").into());
        // A small window's key bar has no room to name the key.
        let key = if variants.len() > 1 { "Tab" } else { "" };
        let [key_area, choice] = Layout::horizontal([Length(key.len() as u16), Fill(1)]).areas(choice);
        Line::styled(key, self.look.palette.text.bold()).render(key_area, buf);
        self.tabs(titles.collect(), at, choice, buf);
        TopTenTable::new(&variants[at], self.look)
            .fresh(self.screen.fresh.as_ref())
            .selected(self.screen.row)
            .render(table, buf);
    }

    fn history(&self, shown: &Shown, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { screen, data, look } = *self;
        let tags = data.past_games.values().map(|past| sentences::of_the_day(&past.record).len() as u16);
        let answers = data.past_games.values().map(|past| sentences::answer(&past.record, data).width());
        let widest_answer = answers.fold(sentences::ANSWER.len(), usize::max);
        let answer_width = (widest_answer + 1).min(usize::from(area.width) / 3) as u16;
        let day_width = if area.width >= 80 { 11 } else { 6 };
        let widths = [Length(day_width), Length(tags.max().unwrap_or(0)), Length(answer_width), Fill(1)];
        let [.., answer, result] = column_widths(widths, area.width);
        let row = |at: usize| {
            let Some(PastGame { outcome, record }) = shown.game_at(at, data) else { return Row::default() };
            Row::new([
                Line::raw(labels::date(outcome.date)),
                Line::styled(sentences::of_the_day(record), look.palette.gold),
                clip(&sentences::answer(record, data), answer).into(),
                clip(&sentences::finished_game(outcome), result).into(),
            ])
        };
        let table = LongTable::new(widths, shown.rows(), screen.row.unwrap_or(0), row, look)
            .header(Row::new(["Day", "", sentences::ANSWER, "Result"]));
        let table = if screen.row.is_some() { table } else { table.out_of_focus() };
        table.render(area, buf, &mut state.table);
    }

    fn page(&self, shown: &Shown, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { data, look, .. } = *self;
        match *shown {
            Shown::TopTen { ref variants, at } => self.top_ten(variants, at, area, buf),
            Shown::Player(game, own) => {
                PlayerPage { game, own, data, look }.render(area, buf, &mut state.page)
            }
            Shown::History(_) => self.history(shown, area, buf, state),
        }
    }

    /// The game behind the selected row.
    fn detail(&self, shown: &Shown, area: Rect, buf: &mut Buffer) {
        let Self { screen, data, look } = *self;
        if let Some(past) = shown.game_at(screen.row_in_view(shown), data) {
            return PastGameDetail { past, data, look }.render(area, buf);
        }
        let line = middle(inside(look.panel(""), area, buf), 50, 1);
        match self.reading() {
            Some(gauge) => gauge.render(line, buf),
            None => Line::styled("This score has no game behind it.", look.palette.muted)
                .centered()
                .render(line, buf),
        }
    }
}

impl StatefulWidget for Leaderboards<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { screen, data, look } = self;
        let Some((subject, shown)) = screen.shown(data) else { return self.nothing_yet(area, buf) };
        let subjects = screen.subjects(data);
        let at = subjects.iter().position(|&other| other == subject).unwrap_or(0);
        if look.is_compact {
            let status =
                screen.season(data).map_or(labels::one_of(at, subjects.len()), |title| clip(title, 16));
            let frame =
                look.panel(&format!("↑↓ {}", sentences::subject(subject))).title(look.status(&status));
            let [tabs, page] = Layout::vertical([Length(1), Fill(1)]).areas(inside(frame, area, buf));
            self.page_tabs(subject, shown.page(), tabs, buf);
            return self.page(&shown, page, buf, state);
        }

        let [list, main] = across(area, [Length(18), Fill(1)]);
        let has_detail = match &shown {
            Shown::TopTen { variants, at } => variants[*at].places.iter().any(|place| place.id.is_some()),
            Shown::Player(..) => false,
            Shown::History(_) => true,
        };
        // A panel that is one row high is only the border of its neighbour.
        let page_height = if has_detail { TABLE_HEIGHT.max(main.height / 2) } else { main.height };
        let [page, detail] = down(main, [Length(page_height), Fill(1)]);
        self.subjects(&subjects, at, list, buf, state);
        let note = if subject == Subject::Closed { sentences::CLOSED } else { "" };
        let frame = look.panel("").title(look.status(note)).padding(Padding::horizontal(1));
        self.page(&shown, inside(frame, page, buf), buf, state);
        self.page_tabs(subject, shown.page(), Rect { height: 1, ..page.inner(Margin::new(1, 0)) }, buf);
        if has_detail {
            self.detail(&shown, detail, buf);
        }
    }
}

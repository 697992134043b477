//! The table of finished games, and how the selected one ended.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Gauge, Padding, Row, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::screens::HistoryList;
use crate::app::wording::{self, labels};
use crate::app::{self, Data, MenuItem};
use crate::records::Setup;
use crate::records::archive::{Archive, PastGame};
use crate::tui::games;
use crate::tui::look::{Look, across, caption, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, Standings, inside, middle};

pub struct History<'a> {
    pub list: &'a HistoryList,
    pub data: &'a Data,
    pub look: &'a Look,
}

/// The history once it is read and has a game in it. Until then, this draws the screen.
pub fn archive_or_notice<'a>(
    screen: MenuItem,
    data: &'a Data,
    look: &Look,
    area: Rect,
    buf: &mut Buffer,
) -> Option<&'a Archive> {
    if let Some(archive) = data.archive().filter(|archive| !archive.games.is_empty()) {
        return Some(archive);
    }
    let inner = inside(look.panel(wording::menu_label(screen)), area, buf);
    match data.archive() {
        Some(_) => prose(wording::NO_GAMES).centered().render(middle(inner, inner.width, 2), buf),
        None => reading_gauge(data, look).render(middle(inner, 60, 3), buf),
    }
    None
}

/// The column takes no room if no game has a group or a list.
pub fn group_and_list_width<'a>(setups: impl Iterator<Item = &'a Setup>, table_width: u16) -> u16 {
    let widest =
        setups.map(|setup| wording::group_and_list(setup).width()).max().filter(|&widest| widest > 0);
    widest
        .map_or(0, |widest| widest.max(labels::GROUP_AND_LIST.len()).min(usize::from(table_width / 4)) as u16)
}

pub fn reading_gauge(data: &Data, look: &Look) -> Gauge<'static> {
    let percent = if let app::History::Loading(percent) = data.history { percent } else { 0 };
    Gauge::default().percent(percent.into()).label(labels::reading(percent)).gauge_style(look.palette.cool)
}

impl History<'_> {
    fn detail(&self, past: Option<&PastGame>, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let Some((PastGame { outcome, record }, ending)) =
            past.and_then(|past| Some((past, past.record.replay()?)))
        else {
            return look.panel("").render(area, buf);
        };
        let frame = look
            .panel("")
            .title(caption(&wording::footnote(record, &ending), look.palette.accent))
            .padding(Padding::horizontal(1));
        let inner = inside(frame, area, buf);
        if self.data.keeps_secret(&record.code) {
            return prose(wording::STILL_SECRET).centered().render(middle(inner, inner.width, 2), buf);
        }
        let view = ending.summary().map(|round| round.view());

        let mut table = Standings::of(outcome.game, &outcome.players, 1.0, inner.width, look);
        view.inspect(|&view| games::of(view).add_columns(&mut table));
        let table_height = if look.is_large() || table.columns.aside == 0 {
            table.height().min(inner.height - inner.height / 3)
        } else {
            inner.height
        };
        let [picture, table_area] = Layout::vertical([Fill(1), Length(table_height)]).areas(inner);
        let (series, players) = (ending.series_view(), record.players_and_guest(&ending));
        let of_the_series = games::series::of(&series).picture(&outcome.players, look);
        of_the_series
            .unwrap_or_else(|| games::of(ending.view()).picture(&players, look))
            .render(picture, buf);
        table.render(table_area, buf);
    }
}

impl StatefulWidget for History<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { list, data, look } = self;
        let Some(archive) = archive_or_notice(MenuItem::History, data, look, area, buf) else { return };
        let [table, detail] = if look.is_large() {
            across(area, [Fill(1); 2])
        } else {
            down(area, [Fill(1), Length(look.by_size(1, 9, 0))])
        };
        let row = |at| match data.past_game(at) {
            Some(PastGame { outcome, record }) => Row::new([
                labels::date(outcome.date),
                outcome.game.title().into(),
                wording::group_and_list(&record.setup),
                wording::finished_game(outcome),
            ]),
            None => Row::default(),
        };
        let frame = look
            .panel(wording::menu_label(MenuItem::History))
            .title(look.status(&labels::one_of(list.selected, archive.games.len())));
        let setups = data.past_games.values().map(|past| &past.record.setup);
        let widths = [
            Length(look.by_size(0, 11, 11)),
            Length(look.by_size(6, 12, 12)),
            Length(group_and_list_width(setups, table.width)),
            Fill(1),
        ];
        LongTable::new(widths, archive.games.len(), list.selected, row, look)
            .header(Row::new([labels::DATE, labels::GAME, labels::GROUP_AND_LIST, labels::RESULT]))
            .render(inside(frame, table, buf), buf, &mut state.table);
        if !look.is_small() {
            self.detail(data.past_game(list.selected), detail, buf);
        }
    }
}

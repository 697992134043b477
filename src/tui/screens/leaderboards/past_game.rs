//! How a game of the history ended, with its code.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Padding, Widget};

use crate::app::Data;
use crate::app::screens::leaderboards::sentences;
use crate::app::wording::{self, labels};
use crate::records::archive::PastGame;
use crate::tui::games;
use crate::tui::look::{Look, clip, prose};
use crate::tui::widgets::{Standings, inside, middle};

pub struct PastGameDetail<'a> {
    pub past: &'a PastGame,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Widget for PastGameDetail<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { past: past @ PastGame { outcome, record }, data, look } = self;
        let code = clip(&sentences::code_and_ranking(past), area.width.saturating_sub(18));
        let frame = look.panel(&labels::date(outcome.date)).title(look.status(&code));
        let inner = inside(frame.padding(Padding::horizontal(1)), area, buf);
        let notice = |words| prose(words).centered();
        if data.keeps_secret(&record.code) {
            return notice(wording::STILL_SECRET).render(middle(inner, inner.width, 2), buf);
        }
        let Some(ending) = record.replay() else { return notice(wording::DAMAGED_RECORD).render(inner, buf) };

        let mut table = Standings::of(outcome.game, &outcome.players, 1.0, inner.width, look);
        if let Some(round) = ending.series().summary() {
            games::of(round.view()).add_columns(&mut table);
        }
        // A table with the game's own columns says as much as a picture.
        let is_enough = table.columns.aside > 0 && inner.height < table.height() + 12;
        let table_height = if is_enough { inner.height } else { table.height().min(inner.height / 2) };
        let [picture, table_area] = Layout::vertical([Fill(1), Length(table_height)]).areas(inner);
        let (series, players) = (ending.series().series_view(), record.players_and_guest(&ending));
        let of_the_series = games::series::of(&series).picture(&outcome.players, look);
        of_the_series
            .unwrap_or_else(|| games::of(ending.view()).picture(&players, look))
            .render(picture, buf);
        table.render(table_area, buf);
    }
}

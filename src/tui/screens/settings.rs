//! The settings, beside a preview of what they do.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};

use crate::app::screens::settings::{self, SettingsPage};
use crate::app::wording::labels;
use crate::app::{Data, MenuItem};
use crate::config::Setting;
use crate::games::{Occupant, Player, Seat};
use crate::tui::games;
use crate::tui::look::{Look, across, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, PlayerCard, PlayerCards, inside};

pub struct Settings<'a> {
    pub page: &'a SettingsPage,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Settings<'_> {
    fn preview(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let heights = [Fill(1), Length(1), Length(look.pick(0, 6))];
        let [board, answers, cards] = Layout::vertical(heights).areas(area);
        games::board::sample(look, board, buf);
        games::numbers::responses(look).centered().render(answers, buf);
        let players = Player::seat_all(vec![Occupant::Unnamed; usize::from(area.width / 25).min(6)])
            .unwrap_or_default();
        let card = |seat: usize| PlayerCard {
            tick: None,
            seat: Seat(seat),
            name: &players[seat].name,
            score: 2_400 / (seat as u32 + 1),
            unit: None,
            notes: Vec::new(),
            is_to_move: seat == 0,
            is_leading: seat == 0,
        };
        PlayerCards { cards: (0..players.len()).map(card).collect(), look }.render(cards, buf);
    }
}

impl StatefulWidget for Settings<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { page, data, look } = self;
        let rows = Setting::ALL.len() as u16;
        let [upper, preview] = down(area, [Length((area.height / 3).max(rows + 2)), Fill(1)]);
        let [list, meaning] = across(upper, [Fill(1), Length(upper.width + 1 - look.pick(upper.width, 40))]);
        let row = |at: usize| {
            let [label, value, _] = settings::words_for(Setting::ALL[at], &data.config);
            Row::new([label.into(), format!("◂ {value:^13} ▸")])
        };
        let frame = look.panel(labels::menu_label(MenuItem::Settings));
        let table = LongTable::new([Fill(1), Length(18)], Setting::ALL.len(), page.selected, row, look);
        table.spaced_if(true).render(inside(frame, list, buf), buf, &mut state.table);

        let [label, _, words] = settings::words_for(Setting::ALL[page.selected], &data.config);
        if look.is_compact {
            let [words_area, rest] =
                Layout::vertical([Length(2), Fill(1)]).areas(inside(look.panel(label), preview, buf));
            prose(words).centered().render(words_area, buf);
            return self.preview(rest, buf);
        }
        prose(words).block(look.panel(label).padding(Padding::uniform(1))).render(meaning, buf);
        self.preview(inside(look.panel("Preview"), preview, buf), buf);
    }
}

//! Who is in which team, before the first move.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::app::wording::{self, labels};
use crate::games::{Player, Seat};
use crate::text::joined;
use crate::tui::look::{Look, clip, prose};
use crate::tui::widgets::{card_frame, in_the_middle, inside};

const MOST_IN_A_ROW: usize = 4;

pub struct Teams<'a> {
    pub players: &'a [Player],
    pub look: &'a Look,
}

impl Teams<'_> {
    /// The names go one under another. If they are too many, they run on.
    fn card(&self, seat: Seat, area: Rect, buf: &mut Buffer) {
        let (Player { name, members, .. }, look) = (&self.players[seat.0], self.look);
        let inner = inside(card_frame(seat, name, false, area.width, look), area, buf);
        let most = self.players.iter().map(|player| player.members.len()).fold(1, usize::max);
        let names = match usize::from(inner.height) / most {
            0 => joined(members, ", "),
            rows => {
                joined(members.iter().map(|name| clip(name.as_str(), inner.width)), &"\n".repeat(rows.min(2)))
            }
        };
        in_the_middle(Text::styled(names, look.palette.player(seat).bold()), inner, buf);
    }
}

impl Widget for Teams<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (teams, look) = (self.players.len(), self.look);
        Clear.render(area, buf);
        buf.set_style(area, look.palette.base);
        let inner = inside(look.panel(labels::TEAMS), area, buf);
        if look.is_compact {
            let line =
                |(seat, team)| Some(Line::styled(wording::team(team)?, look.palette.player(Seat(seat))));
            return prose(self.players.iter().enumerate().filter_map(line).collect::<Text>())
                .render(inner, buf);
        }
        let rows = teams.div_ceil(MOST_IN_A_ROW);
        let columns = Layout::horizontal(vec![Fill(1); teams.div_ceil(rows)]);
        let rows = Layout::vertical(vec![Fill(1); rows]).split(inner);
        let cards = rows.iter().flat_map(|&row| columns.split(row).to_vec());
        for (seat, card) in (0..teams).zip(cards) {
            self.card(Seat(seat), card, buf);
        }
    }
}

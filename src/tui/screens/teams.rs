//! Who is in which team, before the first move.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::app::wording::{self, labels};
use crate::games::{Name, Player, Seat};
use crate::text::joined;
use crate::tui::look::{Look, clip, prose};
use crate::tui::widgets::{Banner, card_frame, inside};

const MOST_IN_A_ROW: usize = 4;

pub struct Teams<'a> {
    pub players: &'a [Player],
    pub look: &'a Look,
}

impl Teams<'_> {
    /// The names are as big as they can be, one under another. If they are too many, they run on.
    fn card(&self, seat: Seat, area: Rect, buf: &mut Buffer) {
        let (Player { name, members, .. }, look) = (&self.players[seat.0], self.look);
        let inner = inside(card_frame(seat, name, false, area.width, look), area, buf);
        let everyone = || self.players.iter().map(|player| &player.members);
        let most = everyone().map(Vec::len).max().unwrap_or(1).max(1) as u16;
        // All the names are alike, so that nobody is singled out. Surnames go if that makes them big.
        let longest_of = |shown: &dyn Fn(&Name) -> String| {
            everyone().flatten().map(|name| shown(name).chars().count()).max().unwrap_or(0)
        };
        let are_big = |letters| {
            Banner::new("", look).sized_for(letters).is_big_in(Rect { height: inner.height / most, ..inner })
        };
        let is_brief = !are_big(longest_of(&Name::to_string)) && are_big(longest_of(&Name::in_brief));
        let shown = if is_brief { Name::in_brief } else { Name::to_string };
        let longest = longest_of(&shown);
        let style = look.palette.player(seat).bold();
        if most > inner.height {
            return prose(joined(members, ", ")).style(style).centered().render(inner, buf);
        }
        let rows = Layout::vertical(vec![Length((inner.height / most).min(7)); members.len()]).split(inner);
        for (member, &row) in members.iter().zip(rows.iter()) {
            Banner::new(Line::styled(clip(&shown(member), row.width), style), look)
                .sized_for(longest)
                .framed()
                .render(row, buf);
        }
    }
}

impl Widget for Teams<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (teams, look) = (self.players.len(), self.look);
        Clear.render(area, buf);
        buf.set_style(area, look.palette.base);
        let inner = inside(look.panel(labels::TEAMS), area, buf);
        if look.is_small() {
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

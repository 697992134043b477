//! What the games draw alike in which all players crack one secret.

use ratatui::text::{Line, Span};

use crate::app::PlayView;
use crate::app::games::cracking as words;
use crate::games::Seat;
use crate::tui::look::{Look, POINTER};
use crate::tui::widgets::Standings;

/// The player to move comes first, so that a crowd can't push them out of view. Alone, there is no list.
pub fn players(play: &PlayView, look: &Look) -> Vec<Line<'static>> {
    let seats = play.view.seats();
    if seats.count() == 1 {
        return Vec::new();
    }
    let player = |seat| {
        Span::raw(if seat == seats.turn() { POINTER } else { "" }) + look.player(seat, play.name(seat), 20)
    };
    seats.round_from(seats.turn().0).map(player).collect()
}

pub fn name_the_cracker(cracker: Option<Seat>, table: &mut Standings) {
    if let Some(cracker) = cracker
        && table.rows.len() > 1
    {
        let outcome = Line::styled(words::outcome(true), table.look.palette.good);
        table.make_room(outcome.width() as u16);
        table.rows[cracker.0].aside = outcome;
    }
}

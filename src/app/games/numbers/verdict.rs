//! Praise or teasing for a number that was found.

use crate::games::numbers::NumbersView;
use crate::games::{Interval, Seat};
use crate::records::Record;
use crate::strategy::numbers::par::par;

/// From amazed to rude.
const VERDICTS: [[&str; 3]; 5] = [
    [
        "Astonishing! Are you reading my mind?",
        "Incredible! I had barely finished hiding it.",
        "Wow. I want to check your sleeves.",
    ],
    [
        "Sharp work. That number never stood a chance.",
        "Very nice. You know what you are doing.",
        "Neat, quick and tidy.",
    ],
    [
        "Respectable. Nobody will write songs about it.",
        "Not bad, not brilliant.",
        "A solid, sensible effort.",
    ],
    ["You took the scenic route.", "Hmm. Have you heard of halving?", "I was starting to worry about you."],
    [
        "A potato would have found it sooner.",
        "Were you trying to miss it?",
        "I have seen glaciers close in faster.",
    ],
];

/// The most guesses of each tier but the last, for 1 to 100.
const TIER_LIMITS: [f64; 4] = [4.0, 6.0, 8.0, 10.0];

/// Counted from 0. The limits scale with par.
fn tier(guesses: u32, par_here: f64) -> usize {
    let scale = par_here / par(Interval::CLASSIC.size());
    TIER_LIMITS.iter().take_while(|&limit| f64::from(guesses) > (limit * scale).round()).count()
}

/// The tier of a player's search, unless they did not find their secret.
fn tier_of(view: &NumbersView, seat: Seat) -> Option<usize> {
    /// With this par, ten guesses (the sure win) are the most that the second tier allows.
    const LIAR_PAR: f64 = 9.3;
    let lane = &view.lanes[seat.0];
    let par = if lane.is_lied_to() { LIAR_PAR } else { par(view.range.size()) };
    lane.found().map(|_| tier(lane.guesses.len() as u32, par))
}

pub fn is_poor(view: &NumbersView, seat: Seat) -> bool {
    tier_of(view, seat).is_none_or(|tier| tier > 2)
}

/// Only a game for one has a verdict.
pub fn verdict(view: &NumbersView, record: &Record) -> Option<&'static str> {
    if record.setup.game.most_seats() > 1 {
        return None;
    }
    record.wording_dice().pick(&VERDICTS[tier_of(view, Seat(0))?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strategy::numbers::par::par;

    #[test]
    fn the_tiers_end_at_4_6_8_and_10_and_scale_with_par() {
        assert_eq!(
            [1, 4, 5, 6, 7, 8, 9, 10, 11, 99].map(|guesses| tier(guesses, par(100))),
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
        );
        assert_eq!([13, 14, 20, 34].map(|guesses| tier(guesses, par(1_000_000))), [0, 1, 1, 4]);
        assert_eq!(tier(1, par(1)), 0);
    }
}

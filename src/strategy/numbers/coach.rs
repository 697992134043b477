//! The coach: how each guess measured up, judged only on what the player could see.

use super::liar;
use super::par::{self, CostAndLuck};
use crate::games::numbers::{Candidates, Guess, Lane, Response, SURE_WIN, Suspects};
use crate::games::{Interval, Seat};
use crate::strategy::numbers::NumbersView;

#[derive(Clone, Debug, PartialEq)]
pub enum GuessNote {
    Search { guess: Guess, open: Interval, best: Interval, worth: CostAndLuck },
    Liar { guess: Guess, suspects: usize, best: Vec<i64>, sure_win: SureWin },
}

/// What a guess in Liar did to the sure win in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SureWin {
    Kept,
    /// The other answer would have lost it.
    Risked,
    Slipped,
    AlreadyGone,
}

/// The note on a guess that came after `made` others.
pub fn note(before: Candidates, made: usize, guess: Guess) -> GuessNote {
    match before {
        Candidates::Range(open) => {
            GuessNote::Search { guess, open, best: par::best_guesses(open), worth: par::weigh(open, guess) }
        }
        Candidates::Suspects(suspects) => GuessNote::Liar {
            guess,
            suspects: suspects.numbers().count(),
            best: liar::best_guesses(suspects),
            sure_win: sure_win(suspects, made, guess),
        },
    }
}

fn sure_win(suspects: Suspects, made: usize, guess: Guess) -> SureWin {
    let is_sure = |more: usize| made + more <= SURE_WIN;
    if !is_sure(liar::guesses_needed(suspects)) {
        SureWin::AlreadyGone
    } else if is_sure(liar::worst_case(suspects, guess.number)) {
        SureWin::Kept
    } else if guess.response == Response::Correct || is_sure(1 + liar::guesses_needed(suspects.after(guess)))
    {
        SureWin::Risked
    } else {
        SureWin::Slipped
    }
}

/// The guess, counted from 1, at which the sure win in ten slipped away.
pub fn slip(view: &NumbersView, seat: Seat) -> Option<usize> {
    notes(view, seat)
        .position(|note| matches!(note, GuessNote::Liar { sure_win: SureWin::Slipped, .. }))
        .map(|made| made + 1)
}

/// A note on each guess of a player.
pub fn notes(view: &NumbersView, seat: Seat) -> impl Iterator<Item = GuessNote> {
    view.search(seat).enumerate().map(|(made, (before, guess))| note(before, made, guess))
}

/// The cost and luck of a whole honest search over `range`.
pub fn sum(range: Interval, lane: &Lane) -> CostAndLuck {
    let mut open = Candidates::Range(range);
    lane.guesses.iter().fold(CostAndLuck::default(), |sum, &guess| {
        let Candidates::Range(before) = open else { return sum };
        open = open.after(guess);
        let worth = par::weigh(before, guess);
        CostAndLuck { cost: sum.cost + worth.cost, luck: sum.luck + worth.luck }
    })
}

//! The coach: how each move measured up, judged only on what the player could see.

use super::hint::Likely;
use super::par::{self, CostAndLuck};
use super::{letters, liar};
use crate::games::board::Board;
use crate::games::numbers::{Candidates, Guess, Lane, Response, SURE_WIN, Suspects};
use crate::games::{Event, Interval, View};
use crate::phrases::Letter;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Search { guess: Guess, open: Interval, best: Interval, worth: CostAndLuck },
    Liar { guess: Guess, suspects: usize, best: Vec<i64>, sure_win: SureWin },
    Letter { called: Likely, best: Likely },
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

/// The note on `event`, which happened to the position `before`.
pub fn note(before: View, event: &Event) -> Option<Note> {
    match (before, event) {
        (View::Numbers(view), &Event::Guessed { guess, .. }) if !view.is_twisted() => {
            Some(guess_note(view.lane().candidates, view.lane().guesses.len(), guess))
        }
        (View::PhraseBoard(view), &Event::Called { letter, .. }) => {
            letter_note(&view.board, letter, |_| true)
        }
        (
            View::WheelShow(view),
            &(Event::Called { letter, .. } | Event::Bought { letter, .. } | Event::Picked { letter, .. }),
        ) => letter_note(&view.board, letter, |other| {
            view.board.is_vowel(other) == view.board.is_vowel(letter) && !view.picks.contains(&other)
        }),
        _ => None,
    }
}

/// The note on a guess that came after `made` others.
pub fn guess_note(before: Candidates, made: usize, guess: Guess) -> Note {
    match before {
        Candidates::Range(open) => {
            Note::Search { guess, open, best: par::best_guesses(open), worth: par::weigh(open, guess) }
        }
        Candidates::Suspects(suspects) => Note::Liar {
            guess,
            suspects: suspects.numbers().count(),
            best: liar::best_guesses(suspects),
            sure_win: sure_win(suspects, made, guess),
        },
    }
}

fn letter_note(board: &Board, called: Letter, allowed: impl Fn(Letter) -> bool) -> Option<Note> {
    let chances = letters::chances(board);
    let find = |wanted: &dyn Fn(Letter) -> bool| {
        chances.iter().find(|&&(letter, _)| wanted(letter)).map(|&(letter, chance)| Likely { letter, chance })
    };
    Some(Note::Letter { called: find(&|letter| letter == called)?, best: find(&allowed)? })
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
pub fn slip(lane: &Lane) -> Option<usize> {
    let mut suspects = Suspects::ALL;
    lane.guesses.iter().enumerate().find_map(|(made, &guess)| {
        let before = suspects;
        suspects = suspects.after(guess);
        (sure_win(before, made, guess) == SureWin::Slipped).then_some(made + 1)
    })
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

//! The coach: how each move measured up, judged only on what the player could see.

use super::hint::Likely;
use super::par::{self, Worth};
use super::{letters, liar};
use crate::games::board::Board;
use crate::games::number::{Answer, Guess, Lane, Open};
use crate::games::suspects::Suspects;
use crate::games::{Event, Span, View};
use crate::phrases::Letter;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Search { guess: Guess, open: Span, best: Span, worth: Worth },
    Liar { guess: Guess, suspects: usize, best: Vec<i64>, grip: Grip },
    Letter { called: Likely, best: Likely },
}

/// What a guess in Liar did to the sure win in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Kept,
    /// The other answer would have lost it.
    Risked,
    Slipped,
    AlreadyGone,
}

/// The note on `event`, which happened to the position `before`.
pub fn note(before: View, event: &Event) -> Option<Note> {
    match (before, event) {
        (View::Number(view), &Event::Guessed { guess, .. }) => Some(match view.lane().open {
            Open::Range(open) => {
                Note::Search { guess, open, best: par::best_guesses(open), worth: par::weigh(open, guess) }
            }
            Open::Suspects(suspects) => Note::Liar {
                guess,
                suspects: suspects.numbers().count(),
                best: liar::best_guesses(suspects),
                grip: grip(suspects, view.lane().guesses.len(), guess),
            },
        }),
        (View::Phrase(view), &Event::Called { letter, .. }) => letter_note(&view.board, letter, |_| true),
        (
            View::Show(view),
            &(Event::Called { letter, .. } | Event::Bought { letter, .. } | Event::Picked { letter, .. }),
        ) => letter_note(&view.board, letter, |other| {
            other.is_vowel() == letter.is_vowel() && !view.picks.contains(&other)
        }),
        _ => None,
    }
}

fn letter_note(board: &Board, called: Letter, allowed: impl Fn(Letter) -> bool) -> Option<Note> {
    let chances = letters::chances(board);
    let find = |wanted: &dyn Fn(Letter) -> bool| {
        chances.iter().find(|&&(letter, _)| wanted(letter)).map(|&(letter, chance)| Likely { letter, chance })
    };
    Some(Note::Letter { called: find(&|letter| letter == called)?, best: find(&allowed)? })
}

fn grip(suspects: Suspects, made: usize, guess: Guess) -> Grip {
    let is_sure = |more: usize| made + more <= liar::SURE_WIN;
    if !is_sure(liar::guesses_needed(suspects)) {
        Grip::AlreadyGone
    } else if is_sure(liar::worst_case(suspects, guess.number)) {
        Grip::Kept
    } else if guess.answer == Answer::Correct || is_sure(1 + liar::guesses_needed(suspects.after(guess))) {
        Grip::Risked
    } else {
        Grip::Slipped
    }
}

/// The guess, counted from 1, at which the sure win in ten slipped away.
pub fn slip(lane: &Lane) -> Option<usize> {
    let mut suspects = Suspects::ALL;
    lane.guesses.iter().enumerate().find_map(|(made, &guess)| {
        let before = suspects;
        suspects = suspects.after(guess);
        (grip(before, made, guess) == Grip::Slipped).then_some(made + 1)
    })
}

/// The cost and luck of a whole honest search over `span`.
pub fn sum(span: Span, lane: &Lane) -> Worth {
    let mut open = Open::Range(span);
    lane.guesses.iter().fold(Worth::default(), |sum, &guess| {
        let Open::Range(before) = open else { return sum };
        open = open.after(guess);
        let worth = par::weigh(before, guess);
        Worth { cost: sum.cost + worth.cost, luck: sum.luck + worth.luck }
    })
}

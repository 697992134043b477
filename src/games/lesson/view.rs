//! What a class sees of its lesson.

use super::LETTER_PRICE;
use crate::games::board::Board;
use crate::games::teaching::{Answering, Grasp};
use crate::games::{Points, Seat, Seats};
use crate::phrases::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// The word stays up with its meaning. Where every team answers, it is being marked.
    Showing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub answering: Answering,
    pub board: Board,
    /// Whether the board has the meaning, and the clue is the word.
    pub is_reversed: bool,
    pub phase: Phase,
    pub seats: Seats,
    pub scores: Vec<Points>,
    pub worth: Points,
    /// From 1. A word that comes again adds to both.
    pub number: usize,
    pub words: usize,
    pub is_second_time: bool,
    /// Those who have answered this word wrongly.
    pub tried: Vec<Seat>,
    /// Where every team answers: those whose answers are to be marked, and those that are ticked as right.
    pub to_mark: Vec<Seat>,
    pub ticked: Vec<Seat>,
    pub letters_asked: usize,
    /// For each team, the place among its members of the pupil who answers next.
    pub pupils: Vec<usize>,
    pub minutes_left: Option<u64>,
    /// Whether the last verdict can still be reversed.
    pub may_overrule: bool,
    /// Whether it ended in the middle of a round of turns, whose points were taken back.
    pub is_cut_short: bool,
}

impl LessonView {
    /// About half of a word is given away at most.
    pub fn may_ask_for_a_letter(&self) -> bool {
        self.worth > LETTER_PRICE && self.letters_asked < self.board.hidden().saturating_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonEvent {
    WordBegan {
        number: usize,
        is_second_time: bool,
    },
    LetterGiven {
        worth: Points,
    },
    Right {
        phrase: Phrase,
        points: Points,
    },
    /// Like [`Self::Right`], for an answer that was typed with other accents.
    Nearly {
        phrase: Phrase,
        points: Points,
        typed: String,
    },
    Wrong,
    /// The event's team may steal the word.
    PassedOn {
        worth: Points,
    },
    Overruled,
    AnswerShown {
        phrase: Phrase,
    },
    /// It is told beside the next clue, so it does not name the word.
    Marked {
        had_it: usize,
        teams: usize,
        grasp: Grasp,
    },
}

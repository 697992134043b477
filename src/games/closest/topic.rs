//! What one question is about, and what a guess at it is worth.

use super::Puzzle;
use super::about::Interview;
use crate::games::{Interval, Points};

pub const FULL_POINTS: Points = 100;
const MOST_COUNTED: i64 = 999;

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// Its answer is there to be seen, for whoever can count fast enough.
    Picture(Puzzle),
    Person(Interview),
}

impl Topic {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Picture(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn interview(&self) -> Option<&Interview> {
        if let Self::Person(interview) = self { Some(interview) } else { None }
    }

    fn scale(&self) -> Option<i64> {
        match self {
            Self::Picture(puzzle) => puzzle.scale(),
            Self::Person(interview) => Some(interview.question.top.into()),
        }
    }

    /// What may be guessed.
    pub fn range(&self) -> Interval {
        Interval::new(0, self.scale().unwrap_or(MOST_COUNTED)).unwrap_or(Interval::CLASSIC)
    }

    /// The error that halves the points: a tenth of a scale, or a fifth of a count.
    pub fn fair_error(&self, answer: i64) -> f64 {
        self.scale().map_or(answer.max(1) as f64 / 5.0, |top| top.max(1) as f64 / 10.0)
    }

    /// They fall ever more slowly, so that of two poor guesses the nearer still gets more.
    pub fn points(&self, guess: i64, answer: i64) -> Points {
        let errors = guess.abs_diff(answer) as f64 / self.fair_error(answer);
        (f64::from(FULL_POINTS) / (1.0 + errors)) as Points
    }
}

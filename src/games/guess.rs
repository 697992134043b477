//! A guess at a number, and its answer.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    TooLow,
    TooHigh,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub number: i64,
    pub answer: Answer,
}

pub fn true_answer(number: i64, secret: i64) -> Answer {
    match number.cmp(&secret) {
        Ordering::Less => Answer::TooLow,
        Ordering::Greater => Answer::TooHigh,
        Ordering::Equal => Answer::Correct,
    }
}

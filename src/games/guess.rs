//! A guess at a number, and its answer.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    TooLow,
    TooHigh,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub number: i64,
    pub response: Response,
}

pub fn true_response(number: i64, secret: i64) -> Response {
    match number.cmp(&secret) {
        Ordering::Less => Response::TooLow,
        Ordering::Greater => Response::TooHigh,
        Ordering::Equal => Response::Correct,
    }
}

//! What a table settles before play, whichever game is dealt.

use super::board::ClueTiming;

#[derive(Clone, Debug, PartialEq)]
pub struct House {
    pub seats: usize,
    pub clues: ClueTiming,
}

impl House {
    pub fn of(seats: usize) -> Self {
        Self { seats, clues: ClueTiming::Start }
    }
}

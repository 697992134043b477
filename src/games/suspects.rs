//! In Liar: which numbers fit every answer, and which fit if one answer was a lie.

use super::Interval;
use super::guess::{Guess, Response};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lies {
    None,
    One,
}

/// Two sets of the numbers 1 to 100. Bit `n` stands for the number `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspects {
    no_lie: u128,
    one_lie: u128,
}

impl Suspects {
    pub const ALL: Self = Self { no_lie: (1 << 101) - 2, one_lie: 0 };

    pub fn after(self, guess: Guess) -> Self {
        let guessed = 1u128 << guess.number;
        let below = guessed - 1;
        let above = !(below | guessed);
        // The guessed number is in neither set after a miss: the secret is never lied about.
        let (agreeing, contradicting) = match guess.response {
            Response::TooHigh => (below, above),
            Response::TooLow => (above, below),
            Response::Correct => (guessed, 0),
        };
        Self {
            no_lie: self.no_lie & agreeing,
            one_lie: (self.one_lie & agreeing) | (self.no_lie & contradicting),
        }
    }

    /// How many answers must have been lies for `number` to be the secret; `None` if it can't be.
    pub fn lies_needed(self, number: i64) -> Option<Lies> {
        let is_in = |set: u128| Interval::CLASSIC.contains(number) && set >> number & 1 == 1;
        (is_in(self.no_lie).then_some(Lies::None)).or(is_in(self.one_lie).then_some(Lies::One))
    }

    /// Every suspect, in order.
    pub fn numbers(self) -> impl Iterator<Item = (i64, Lies)> {
        (1..=100).filter_map(move |number| Some((number, self.lies_needed(number)?)))
    }

    pub fn needing(self, lies: Lies) -> impl Iterator<Item = i64> {
        self.numbers().filter(move |(_, needed)| *needed == lies).map(|(number, _)| number)
    }

    /// The numbers that need no lie always stand together. These are the counts of the suspects
    /// below them, of them, and above them.
    pub fn counts(self) -> [usize; 3] {
        let below = match self.no_lie {
            0 => self.one_lie,
            run => self.one_lie & ((1 << run.trailing_zeros()) - 1),
        };
        [below, self.no_lie, self.one_lie & !below].map(|set| set.count_ones() as usize)
    }
}

//! A search for a number: its guesses, and the numbers that the secret may still be.

use std::cmp::Ordering;

use rpds::VectorSync;

use crate::games::Interval;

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
/// The numbers that a player's secret may still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    Range(Interval),
    Suspects(Suspects),
}

impl Candidates {
    pub fn contains(self, number: i64) -> bool {
        match self {
            Self::Range(range) => range.contains(number),
            Self::Suspects(suspects) => suspects.lies_needed(number).is_some(),
        }
    }

    /// How many answers must be lies, at least, if the secret is among `numbers`. `None` if it can't be.
    pub fn fewest_lies(self, numbers: Interval) -> Option<Lies> {
        match self {
            Self::Range(range) => range.within(numbers.min(), numbers.max()).map(|_| Lies::None),
            Self::Suspects(suspects) => {
                (numbers.min()..=numbers.max()).filter_map(|number| suspects.lies_needed(number)).min()
            }
        }
    }

    pub fn after(self, guess: Guess) -> Self {
        match self {
            Self::Range(range) => {
                let narrowed = match guess.response {
                    Response::TooLow => range.within(guess.number + 1, i64::MAX),
                    Response::TooHigh => range.within(i64::MIN, guess.number - 1),
                    Response::Correct => range.within(guess.number, guess.number),
                };
                Self::Range(narrowed.unwrap_or(range))
            }
            Self::Suspects(suspects) => Self::Suspects(suspects.after(guess)),
        }
    }
}

/// One player's progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// A persistent vector, so that copying a state costs the same however long the game runs.
    pub guesses: VectorSync<Guess>,
    pub candidates: Candidates,
    /// The secret, if it was given up.
    pub revealed: Option<i64>,
}

impl Lane {
    pub(super) fn new(candidates: Candidates) -> Self {
        Self { guesses: VectorSync::new_sync(), candidates, revealed: None }
    }

    /// Whether one of the answers may be a lie.
    pub fn is_lied_to(&self) -> bool {
        matches!(self.candidates, Candidates::Suspects(_))
    }

    /// The secret, once it has been guessed or given up.
    pub fn secret(&self) -> Option<i64> {
        self.found().or(self.revealed)
    }

    /// The secret, once it has been guessed.
    pub fn found(&self) -> Option<i64> {
        self.guesses.last().filter(|guess| guess.response == Response::Correct).map(|guess| guess.number)
    }

    pub fn wrong_guesses(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| guess.response != Response::Correct)
    }

    /// Which guess, counted from 1, was answered with a lie. Anyone can tell once the secret is out.
    pub fn lie(&self) -> Option<usize> {
        let secret = self.secret()?;
        self.guesses
            .iter()
            .position(|guess| guess.response != true_response(guess.number, secret))
            .map(|at| at + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lies {
    None,
    One,
}

/// In Liar: which of the numbers 1 to 100 fit every answer, and which fit if one answer was a lie.
/// Bit `n` stands for the number `n`.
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

/// The most numbers that so many guesses are sure to search with late answers: 0, 1, 2, 4, 7, 12, ...
/// A guess is one of them, the next guess goes into the larger side, and it may turn out wasted.
pub fn reaches() -> impl Iterator<Item = i64> {
    std::iter::successors(Some((0, 1)), |&(reach, next)| Some((next, 1 + reach + next)))
        .map(|(reach, _)| reach)
}

/// The guesses that are sure to find one of `size` numbers.
pub fn guesses_needed(size: i64, is_late: bool) -> u32 {
    if is_late { reaches().take_while(|&reach| reach < size).count() as u32 } else { size.ilog2() + 1 }
}

//! A code of four different digits, and the pegs that answer a guess at one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub const LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digits {
    /// Bit `10 * place + digit`, and bit `digit`. Comparing two codes is then two counts of bits.
    places: u64,
    set: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pegs {
    /// Right digits in the right place, and in a wrong one.
    pub exact: usize,
    pub near: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDigits {
    NotFourDigits,
    Repeated(u8),
}

impl Digits {
    pub fn new(digits: [u8; LENGTH]) -> Result<Self, BadDigits> {
        let mut code = Self { places: 0, set: 0 };
        for (place, digit) in digits.into_iter().enumerate() {
            if digit > 9 {
                return Err(BadDigits::NotFourDigits);
            }
            if code.has(digit) {
                return Err(BadDigits::Repeated(digit));
            }
            code.places |= 1 << (10 * place + usize::from(digit));
            code.set |= 1 << digit;
        }
        Ok(code)
    }

    /// All 5,040, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..10_000u16)
            .filter_map(|number| Self::new([1_000, 100, 10, 1].map(|unit| (number / unit % 10) as u8)).ok())
    }

    pub fn digits(self) -> [u8; LENGTH] {
        std::array::from_fn(|place| (self.places >> (10 * place)).trailing_zeros() as u8)
    }

    pub fn has(self, digit: u8) -> bool {
        self.set >> digit & 1 == 1
    }

    #[inline(always)]
    pub fn pegs(self, other: Self) -> Pegs {
        let exact = (self.places & other.places).count_ones() as usize;
        Pegs { exact, near: (self.set & other.set).count_ones() as usize - exact }
    }
}

/// Spaces and commas between the digits are passed over.
impl FromStr for Digits {
    type Err = BadDigits;

    fn from_str(typed: &str) -> Result<Self, BadDigits> {
        let digit = |c: char| match c {
            '０'..='９' => (c as u32 - '０' as u32) as u8,
            _ => c.to_digit(10).unwrap_or(10) as u8,
        };
        let digits: Vec<u8> =
            typed.chars().filter(|c| !" ,".contains(*c)).take(LENGTH + 1).map(digit).collect();
        Self::new(digits.try_into().map_err(|_| BadDigits::NotFourDigits)?)
    }
}

impl TryFrom<String> for Digits {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        stored.parse().map_err(|_| "not a code")
    }
}

impl From<Digits> for String {
    fn from(code: Digits) -> Self {
        code.to_string()
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for digit in self.digits() {
            write!(f, "{digit}")?;
        }
        Ok(())
    }
}

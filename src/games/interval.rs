//! Ranges of whole numbers, and whole numbers as people type them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::{grouped, quoted};

/// `min..=max`: never empty, and within [`Interval::WIDEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(i64, i64)", into = "(i64, i64)")]
pub struct Interval {
    min: i64,
    max: i64,
}

impl Interval {
    pub const CLASSIC: Self = Self { min: 1, max: 100 };
    pub const WIDEST: Self = Self { min: -1_000_000_000, max: 1_000_000_000 };

    pub fn new(min: i64, max: i64) -> Option<Self> {
        (min <= max && Self::WIDEST.contains(min) && Self::WIDEST.contains(max)).then_some(Self { min, max })
    }

    pub const fn min(self) -> i64 {
        self.min
    }

    pub const fn max(self) -> i64 {
        self.max
    }

    pub fn size(self) -> i64 {
        self.max - self.min + 1
    }

    pub fn only(number: i64) -> Option<Self> {
        Self::new(number, number)
    }

    /// The columns that any of its numbers fits in, when written with commas.
    pub fn widest_number(self) -> u16 {
        grouped(self.min).len().max(grouped(self.max).len()) as u16
    }

    pub fn middle(self) -> i64 {
        self.min + (self.max - self.min) / 2
    }

    pub fn contains(self, number: i64) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// The part of this range within `min..=max`, if there is one.
    pub fn within(self, min: i64, max: i64) -> Option<Self> {
        Self::new(self.min.max(min), self.max.min(max))
    }
}

impl TryFrom<(i64, i64)> for Interval {
    type Error = &'static str;

    fn try_from((min, max): (i64, i64)) -> Result<Self, Self::Error> {
        Self::new(min, max).ok_or("not a range")
    }
}

impl From<Interval> for (i64, i64) {
    fn from(range: Interval) -> Self {
        (range.min, range.max)
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.size() {
            1 => write!(f, "{}", grouped(self.min)),
            _ => write!(f, "{} to {}", grouped(self.min), grouped(self.max)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumber {
    Blank,
    NotWhole,
    OutOfRange,
}

/// Reads `42`, `+42`, `-3`, `1,000`, `1_000` or `４２`.
pub fn parse_number(typed: &str, allowed: Interval) -> Result<i64, BadNumber> {
    // Only full-width forms are folded: `2²` is not 22.
    let fold = |c: char| match c {
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        '−' => '-',
        other => other,
    };
    let typed: String = typed.trim().chars().map(fold).collect();
    if typed.is_empty() {
        return Err(BadNumber::Blank);
    }
    let groups: Vec<&str> = typed.strip_prefix(['+', '-']).unwrap_or(&typed).split([',', '_']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let in_thousands = match groups.split_first() {
        Some((first, rest)) if !rest.is_empty() => {
            first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    if !groups.iter().all(is_digits) || !in_thousands {
        return Err(BadNumber::NotWhole);
    }
    let number = typed.replace([',', '_'], "").parse().ok();
    number.filter(|&number| allowed.contains(number)).ok_or(BadNumber::OutOfRange)
}

/// Like [`parse_number`], but the error is a warning for the player.
pub fn read_number(typed: &str, allowed: Interval) -> Result<i64, String> {
    read_as(typed, &quoted(typed), allowed)
}

/// Like [`read_number`], but the warning doesn't tell the room what was typed.
pub fn read_secret(typed: &str, allowed: Interval) -> Result<i64, String> {
    read_as(typed, "That", allowed)
}

fn read_as(typed: &str, shown: &str, allowed: Interval) -> Result<i64, String> {
    let range = format!("from {} to {}", grouped(allowed.min()), grouped(allowed.max()));
    parse_number(typed, allowed).map_err(|why| match why {
        BadNumber::Blank => format!("Nothing was typed: enter a whole number {range}."),
        BadNumber::NotWhole => format!("{shown} is not a whole number: enter one {range}."),
        BadNumber::OutOfRange => format!("{shown} is out of range: enter a number {range}."),
    })
}

/// Like [`read_number`], for how many there are of something.
pub fn read_count(typed: &str, least: u32, most: u32) -> Result<u32, String> {
    let allowed = Interval::new(least.into(), most.into()).unwrap_or(Interval::CLASSIC);
    Ok(read_number(typed, allowed)? as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let cases = [
            (" 42 ", 42),
            ("+42", 42),
            ("-3", -3),
            ("1,000", 1000),
            ("1_000", 1000),
            ("４２", 42),
            ("007", 7),
        ];
        for (typed, number) in cases {
            assert_eq!(parse_number(typed, Interval::WIDEST), Ok(number), "{typed}");
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for typed in ["abc", "1.5", "1,5", "0,050", "-", "4 2", "2²", "--1", "1,"] {
            assert_eq!(parse_number(typed, Interval::CLASSIC), Err(BadNumber::NotWhole), "{typed}");
        }
        for typed in ["0", "101", &"9".repeat(400)] {
            assert_eq!(parse_number(typed, Interval::CLASSIC), Err(BadNumber::OutOfRange));
        }
        assert_eq!(parse_number(" ", Interval::CLASSIC), Err(BadNumber::Blank));
    }
}

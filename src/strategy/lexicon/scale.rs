//! The one-byte logarithmic numbers of the assets, and how far the model trusts each kind.
//!
//! The statistics come from running speech and print, where a few words take most of the room.
//! Puzzles are chosen to be varied, so each number is raised to a power below 1.

use std::sync::LazyLock;

const CODES_PER_NAT: f32 = 8.0;
const PROBABILITY_ONE: u8 = 255;
const RATIO_ONE: u8 = 96;

const WORD_POWER: f32 = 0.7;
const PAIR_POWER: f32 = 0.95;
const OPENING_POWER: f32 = 0.3;
const CLOSING_POWER: f32 = 0.9;

/// A word's weight before its neighbours are considered.
pub static WORD: LazyLock<Scale> = LazyLock::new(|| Scale::new(PROBABILITY_ONE, WORD_POWER));
/// How many times likelier a word is after a given word.
pub static PAIR: LazyLock<Scale> = LazyLock::new(|| Scale::new(RATIO_ONE, PAIR_POWER));
/// How many times likelier a word is at the start of a phrase.
pub static OPENING: LazyLock<Scale> = LazyLock::new(|| Scale::new(RATIO_ONE, OPENING_POWER));
/// How many times likelier a word is at the end of a phrase.
pub static CLOSING: LazyLock<Scale> = LazyLock::new(|| Scale::new(RATIO_ONE, CLOSING_POWER));

pub struct Scale([f32; 256]);

impl Scale {
    fn new(one: u8, power: f32) -> Self {
        Self(std::array::from_fn(|code| libm::expf(power * (code as f32 - f32::from(one)) / CODES_PER_NAT)))
    }

    pub fn value(&self, code: u8) -> f32 {
        self.0[usize::from(code)]
    }
}

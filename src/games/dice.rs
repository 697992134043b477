//! Random numbers that come out the same from the same seed, on any machine and in any release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::games::Interval;

/// Only the generator's raw output is used, because rand's sampling may change between versions.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `0..bound`. For the bounds used here the unevenness is below one part in 2^32.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: Interval) -> i64 {
        range.min() + self.below(range.size() as usize) as i64
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, f64)]) -> Option<T> {
        let mut left = self.fraction() * items.iter().map(|(_, weight)| weight).sum::<f64>();
        let picked = items.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        picked.or(items.first()).map(|(item, _)| *item)
    }
}

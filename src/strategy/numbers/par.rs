//! Best play in a search with honest answers, and how one guess measures up to it.

use serde::Serialize;

use crate::games::Interval;
use crate::games::numbers::{Guess, Response};

fn bit_length(candidates: i64) -> u32 {
    i64::BITS - candidates.leading_zeros()
}

/// The guesses that best play takes over all of `candidates` secrets: the summed depths of a
/// balanced search tree.
pub fn total(candidates: i64) -> i64 {
    let depth = bit_length(candidates);
    i64::from(depth) * (candidates + 1) - (1 << depth) + 1
}

/// The mean number of guesses under best play.
pub fn par(candidates: i64) -> f64 {
    total(candidates) as f64 / candidates.max(1) as f64
}

/// The guesses that keep the search tree balanced. There are often many.
pub fn best_guesses(open: Interval) -> Interval {
    let half = 1 << (bit_length(open.size()) - 1);
    let (fewest, most) = (half / 2 - 1, half - 1);
    let leaving_below = open.within(open.min() + fewest, open.min() + most);
    leaving_below.and_then(|range| range.within(open.max() - most, open.max() - fewest)).unwrap_or(open)
}

/// Both are in guesses, and over a whole game `guesses = par + cost - luck`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct CostAndLuck {
    /// What the choice gave away, on average over the secrets that were possible.
    pub cost: f64,
    /// How much better than that average the answer turned out.
    pub luck: f64,
}

pub fn weigh(open: Interval, guess: Guess) -> CostAndLuck {
    if !open.contains(guess.number) {
        return CostAndLuck { cost: 1.0, luck: 0.0 };
    }
    let (below, above) = (guess.number - open.min(), open.max() - guess.number);
    let left = match guess.response {
        Response::TooHigh => below,
        Response::TooLow => above,
        Response::Correct => 0,
    };
    let size = open.size();
    let still_to_come = total(below) + total(above);
    CostAndLuck {
        // In whole numbers up to the division, so that a best guess costs exactly 0.
        cost: (size + still_to_come - total(size)) as f64 / size as f64,
        luck: still_to_come as f64 / size as f64 - par(left),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_totals() {
        assert_eq!([0, 10, 100, 1_000, 1_000_000].map(total), [0, 29, 580, 8_987, 18_951_445]);
    }

    #[test]
    fn the_formulas_agree_with_brute_force() {
        let mut least = vec![0];
        for size in 1..=300 {
            let opening_with = |guess: i64| size + least[guess as usize - 1] + least[(size - guess) as usize];
            let best = (1..=size).map(opening_with).min().unwrap();
            let openings: Vec<i64> = (1..=size).filter(|&guess| opening_with(guess) == best).collect();
            let claimed = best_guesses(Interval::new(1, size).unwrap());
            assert_eq!(total(size), best);
            assert_eq!((claimed.min()..=claimed.max()).collect::<Vec<_>>(), openings);
            least.push(best);
        }
    }
}

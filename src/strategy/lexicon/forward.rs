//! The forward algorithm: the weight of all readings of a board, summed a word at a time.
//!
//! The same sum over only the readings that lack a letter gives that letter's chance. All 27
//! sums run side by side as [`Lanes`], so one pass answers for the whole alphabet.

use super::board::LETTERS;
use super::lattice::{Column, Lanes, WHOLE, add_scaled, lanes_of};

pub struct Totals {
    /// The logarithm of the weight of all readings.
    pub log_weight: f64,
    /// For each letter, the share of that weight from readings that have it.
    pub chances: [f64; LETTERS],
}

const NOTHING: Lanes = [0.0; LETTERS + 1];

pub fn sum(columns: &[Column]) -> Totals {
    let mut log_weight = 0.0;
    // The weight that reaches every candidate of a column, and what links add for each one.
    let mut shared: Lanes = [1.0; LETTERS + 1];
    let mut linked: Vec<Lanes> = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let next = columns.get(index + 1);
        let mut next_linked = vec![NOTHING; next.map_or(0, |next| next.candidates.len())];
        let mut next_shared = product(&shared, &column.pooled);
        for (place, candidate) in column.candidates.iter().enumerate() {
            let mut arriving = shared;
            add_scaled(&mut arriving, linked.get(place).unwrap_or(&NOTHING), 1.0);
            let own = lanes_of(candidate.word.symbols, candidate.weight);
            let leaving = product(&arriving, &own);
            add_scaled(&mut next_shared, &leaving, candidate.unlinked);
            for link in column.links_from(candidate) {
                let extra = link.ratio - candidate.unlinked;
                add_scaled(&mut next_linked[link.to], &leaving, extra);
            }
        }

        // Rescaling after each word keeps a long board from underflowing.
        let scale = next_shared[WHOLE];
        log_weight += libm::log(scale.into());
        for lanes in next_linked.iter_mut().chain([&mut next_shared]) {
            for lane in lanes {
                *lane /= scale;
            }
        }
        shared = next_shared;
        linked = next_linked;
    }
    let chances = std::array::from_fn(|letter| (1.0 - f64::from(shared[letter])).clamp(0.0, 1.0));
    Totals { log_weight, chances }
}

fn product(left: &Lanes, right: &Lanes) -> Lanes {
    std::array::from_fn(|lane| left[lane] * right[lane])
}

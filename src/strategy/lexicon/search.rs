//! The heaviest readings of a board that are fit to say aloud.
//!
//! A backward pass finds the best that each candidate can still lead to. With that known, a beam
//! only as wide as the number of readings wanted cannot lose any of them.

use super::board::Symbol;
use super::lattice::{Candidate, Column};

/// The log weight of anything that must not be said.
const BARRED: f64 = f64::NEG_INFINITY;

pub struct Path {
    pub words: Vec<Vec<Symbol>>,
    pub log_weight: f64,
}

/// The last word of a partial reading.
struct Step {
    /// The step before it, as an index into the previous column's beam.
    parent: usize,
    /// The word's place among its column's candidates.
    place: usize,
    /// The log weight of the words before it, with the link to it.
    before: f64,
    /// The log weight of the best full reading that starts this way.
    promise: f64,
}

/// Up to `count` readings, heaviest first.
pub fn best_paths(columns: &[Column], count: usize) -> Vec<Path> {
    let mut beams: Vec<Vec<Step>> = Vec::new();
    for (index, prospects) in prospects(columns).iter().enumerate() {
        let mut steps: Vec<Step> = Vec::new();
        // Once the beam is full, most steps fall short of its last and need no sorting.
        let mut threshold = BARRED;
        let mut extend = |parent: usize, so_far: f64, log_ratios: Vec<f64>| {
            for (place, (log_ratio, prospect)) in log_ratios.iter().zip(prospects).enumerate() {
                let before = so_far + log_ratio;
                let promise = before + prospect;
                if promise > threshold {
                    steps.push(Step { parent, place, before, promise });
                }
            }
            steps.sort_by(|a, b| b.promise.total_cmp(&a.promise));
            steps.truncate(count);
            if steps.len() == count {
                threshold = steps.last().map_or(BARRED, |step| step.promise);
            }
        };
        match beams.last() {
            None => extend(0, 0.0, vec![0.0; prospects.len()]),
            Some(beam) => {
                let column = &columns[index - 1];
                for (parent, step) in beam.iter().enumerate() {
                    let candidate = &column.candidates[step.place];
                    let ratios = log_ratios(column, candidate, prospects.len());
                    extend(parent, step.before + log(candidate.weight), ratios);
                }
            }
        }
        beams.push(steps);
    }
    let finished = beams.last().map_or(0, Vec::len);
    (0..finished).map(|rank| trace(columns, &beams, rank)).collect()
}

/// For each candidate of each column, the log weight of the best reading from it to the end.
fn prospects(columns: &[Column]) -> Vec<Vec<f64>> {
    let mut prospects: Vec<Vec<f64>> = Vec::new();
    for column in columns.iter().rev() {
        let next = prospects.last().map_or(&[0.0][..], Vec::as_slice);
        let best_next = next.iter().copied().fold(BARRED, f64::max);
        let prospect = |candidate: &Candidate| {
            if !candidate.word.speakable {
                return BARRED;
            }
            let links = column.links_from(candidate);
            let onward = if links.iter().all(|link| link.speakable) {
                // A link is never worse than no link, so the others need not be told apart.
                let linked = links.iter().map(|link| log(link.ratio) + next[link.to]);
                linked.fold(log(candidate.unlinked) + best_next, f64::max)
            } else {
                let ratios = log_ratios(column, candidate, next.len());
                let options = ratios.iter().zip(next).map(|(ratio, rest)| ratio + rest);
                options.fold(BARRED, f64::max)
            };
            log(candidate.weight) + onward
        };
        prospects.push(column.candidates.iter().map(prospect).collect());
    }
    prospects.reverse();
    prospects
}

/// The log ratio from `candidate` to each of the next column's `count` candidates.
fn log_ratios(column: &Column, candidate: &Candidate, count: usize) -> Vec<f64> {
    let mut ratios = vec![log(candidate.unlinked); count];
    for link in column.links_from(candidate) {
        ratios[link.to] = if link.speakable { log(link.ratio) } else { BARRED };
    }
    ratios
}

/// Follows the step of this rank in the last beam back to the first word.
fn trace(columns: &[Column], beams: &[Vec<Step>], mut rank: usize) -> Path {
    let log_weight = beams.last().map_or(BARRED, |beam| beam[rank].promise);
    let mut words = Vec::new();
    for (column, beam) in columns.iter().zip(beams).rev() {
        let step = &beam[rank];
        let word = column.candidates[step.place].word;
        words.push(word.spelling.symbols(column.length));
        rank = step.parent;
    }
    words.reverse();
    Path { words, log_weight }
}

fn log(value: f32) -> f64 {
    libm::log(value.into())
}

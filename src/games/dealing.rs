//! What every game is dealt with, and which phrases of a pool a code draws.

use std::collections::HashSet;

use super::{Choices, GameCode};
use crate::games::plan::Plan;
use crate::games::{Audience, Interval, Player, Purpose, ScorePer};
use crate::phrases::Phrase;

#[derive(Clone, Copy)]
pub struct Dealer<'a> {
    pub code: &'a GameCode,
    pub pool: &'a [Phrase],
    /// Those of the pool that were drawn for this game, one for each of its boards.
    pub phrases: &'a [Phrase],
    pub players: &'a [Player],
    pub audience: Audience,
    /// How many secrets to draw. That may allow for latecomers.
    pub seats: usize,
    pub range: Interval,
    pub score_per: ScorePer,
    pub plan: &'a Plan,
    pub choices: &'a Choices,
}

impl Dealer<'_> {
    /// The secret number of the player in this seat.
    pub fn secret(&self, seat: usize) -> i64 {
        self.code.dice(Purpose::Secret, seat).within(self.range)
    }
}

pub fn draw_phrases(code: &GameCode, boards: usize, pool: &[Phrase]) -> Option<Vec<Phrase>> {
    let mut places: Vec<usize> = Vec::new();
    for board in 0..boards {
        if pool.is_empty() {
            return None;
        }
        let start = code.phrase_place(board, pool.len());
        let skip = skip_to(start, pool.len(), |place| !in_this_lap(&places, pool.len()).contains(&place));
        places.push((start + skip.unwrap_or(0)) % pool.len());
    }
    Some(places.into_iter().map(|place| pool[place].clone()).collect())
}

/// A pool smaller than the game is used up before any of it comes again.
fn in_this_lap(places: &[usize], size: usize) -> &[usize] {
    &places[places.len() / size * size..]
}

fn skip_to(start: usize, size: usize, is_free: impl Fn(usize) -> bool) -> Option<usize> {
    (0..size).find(|skip| is_free((start + skip) % size))
}

/// Extends a new code so that it deals phrases that are not in `played`, and adds those to it.
/// A pool that is used up starts again.
pub fn avoid_repeats(code: &GameCode, boards: usize, pool: &[Phrase], played: &mut Vec<u64>) -> GameCode {
    if pool.is_empty() {
        return code.with_skips(&[]);
    }
    let fingerprints: Vec<u64> = pool.iter().map(Phrase::fingerprint).collect();
    let size = pool.len();
    let (mut places, mut skips) = (Vec::new(), Vec::new());
    for board in 0..boards {
        let start = code.phrase_place(board, size);
        let is_free = |place| !in_this_lap(&places, size).contains(&place);
        let seen: HashSet<u64> = played.iter().copied().collect();
        let skip = skip_to(start, size, |place| is_free(place) && !seen.contains(&fingerprints[place]));
        let skip = skip.unwrap_or_else(|| {
            // Even a fresh start does not open with the phrase that was just played.
            let last = played.last().copied();
            let in_pool: HashSet<&u64> = fingerprints.iter().collect();
            played.retain(|fingerprint| !in_pool.contains(fingerprint));
            (skip_to(start, size, |place| is_free(place) && Some(fingerprints[place]) != last))
                .or_else(|| skip_to(start, size, is_free))
                .unwrap_or(0)
        });
        let place = (start + skip) % size;
        played.push(fingerprints[place]);
        places.push(place);
        skips.push(skip);
    }
    code.with_skips(&skips)
}

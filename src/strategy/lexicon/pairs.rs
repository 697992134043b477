//! Which words go together, read in place from `contexts.bin` and `pairs.bin`.
//!
//! `contexts.bin` has seven bytes for each [`WordId`], and one such record more to end the last:
//! the index of the word's first pair (little-endian `u32`), then its unlisted, opening and
//! closing ratios. `pairs.bin` has three bytes for each pair: the second word's id (`u16`,
//! ascending under each first word) and the pair's ratio.

use std::ops::Range;
use std::sync::LazyLock;

use super::words::{Scale, WordId};

static CONTEXTS: &[u8] = include_bytes!("../../../assets/words/contexts.bin");
static PAIRS: &[u8] = include_bytes!("../../../assets/words/pairs.bin");

/// In place of a ratio, marks two words that must not be said together.
const UNSPEAKABLE_PAIR: u8 = 0;

/// How many times likelier a word is after a given word.
static PAIR: LazyLock<Scale> = LazyLock::new(|| Scale::new(Scale::RATIO_ONE, 0.95));
/// How many times likelier a word is at the start of a phrase.
static OPENING: LazyLock<Scale> = LazyLock::new(|| Scale::new(Scale::RATIO_ONE, 0.3));
/// How many times likelier a word is at the end of a phrase.
static CLOSING: LazyLock<Scale> = LazyLock::new(|| Scale::new(Scale::RATIO_ONE, 0.9));

/// How a word bears on its surroundings. Each ratio multiplies a reading's weight.
pub struct Context {
    /// The ratio when the next word is not among its listed followers.
    pub unlisted: f32,
    /// The ratio when it starts a phrase.
    pub opening: f32,
    /// The ratio when it ends a phrase.
    pub closing: f32,
    followers: &'static [[u8; 3]],
}

pub struct Follower {
    pub id: WordId,
    pub ratio: f32,
    pub speakable: bool,
}

impl Context {
    /// The context of a word, or a neutral one for a word too rare to have an id.
    pub fn of(id: Option<WordId>) -> Self {
        let neutral = Self { unlisted: 1.0, opening: 1.0, closing: 1.0, followers: &[] };
        id.and_then(Self::locate).unwrap_or(neutral)
    }

    fn locate(id: WordId) -> Option<Self> {
        let [record, next] = CONTEXTS.as_chunks::<7>().0.get(id..)?.first_chunk()?;
        let first_pair = |&[a, b, c, d, ..]: &[u8; 7]| u32::from_le_bytes([a, b, c, d]) as usize;
        let [.., unlisted, opening, closing] = *record;
        let pairs = PAIRS.as_chunks().0;
        Some(Self {
            unlisted: PAIR.value(unlisted),
            opening: OPENING.value(opening),
            closing: CLOSING.value(closing),
            followers: pairs.get(first_pair(record)..first_pair(next))?,
        })
    }

    /// The listed followers whose ids are in `ids`.
    pub fn followers(&self, ids: Range<WordId>) -> impl Iterator<Item = Follower> {
        let id_of = |&[low, high, _]: &[u8; 3]| WordId::from(u16::from_le_bytes([low, high]));
        let ratios = &*PAIR;
        let skipped = self.followers.partition_point(|f| id_of(f) < ids.start);
        let follower = move |pair: &[u8; 3]| {
            let [.., code] = *pair;
            let speakable = code != UNSPEAKABLE_PAIR;
            let ratio = if speakable { ratios.value(code) } else { self.unlisted };
            Follower { id: id_of(pair), ratio, speakable }
        };
        self.followers[skipped..].iter().map(follower).take_while(move |follower| follower.id < ids.end)
    }
}

//! Which words go together, read in place from `contexts.bin` and `pairs.bin`.
//!
//! `contexts.bin` has seven bytes for each [`WordId`], and one such record more to end the last:
//! the index of the word's first pair (little-endian `u32`), then its unlisted, opening and
//! closing ratios. `pairs.bin` has three bytes for each pair: the second word's id (`u16`,
//! ascending under each first word) and the pair's ratio.

use std::ops::Range;

use super::scale;

static CONTEXTS: &[u8] = include_bytes!("../../../assets/words/contexts.bin");
static PAIRS: &[u8] = include_bytes!("../../../assets/words/pairs.bin");

/// In place of a ratio, marks two words that must not be said together.
const UNSPEAKABLE_PAIR: u8 = 0;

/// A common word's number. Words of one length have consecutive numbers.
pub type WordId = usize;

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
        id.and_then(Self::locate).unwrap_or(Self {
            unlisted: 1.0,
            opening: 1.0,
            closing: 1.0,
            followers: &[],
        })
    }

    fn locate(id: WordId) -> Option<Self> {
        let [record, next] = CONTEXTS.as_chunks::<7>().0.get(id..)?.first_chunk()?;
        let first_pair = |&[a, b, c, d, ..]: &[u8; 7]| u32::from_le_bytes([a, b, c, d]) as usize;
        let [.., unlisted, opening, closing] = *record;
        let pairs = PAIRS.as_chunks().0;
        Some(Self {
            unlisted: scale::PAIR.value(unlisted),
            opening: scale::OPENING.value(opening),
            closing: scale::CLOSING.value(closing),
            followers: pairs.get(first_pair(record)..first_pair(next))?,
        })
    }

    /// The listed followers whose ids are in `ids`.
    pub fn followers(&self, ids: Range<WordId>) -> impl Iterator<Item = Follower> {
        let id_of = |&[low, high, _]: &[u8; 3]| WordId::from(u16::from_le_bytes([low, high]));
        let ratios = &*scale::PAIR;
        let skipped = self.followers.partition_point(|f| id_of(f) < ids.start);
        let follower = move |pair: &[u8; 3]| {
            let [.., code] = *pair;
            let speakable = code != UNSPEAKABLE_PAIR;
            Follower {
                id: id_of(pair),
                ratio: if speakable { ratios.value(code) } else { self.unlisted },
                speakable,
            }
        };
        self.followers[skipped..].iter().map(follower).take_while(move |follower| follower.id < ids.end)
    }
}

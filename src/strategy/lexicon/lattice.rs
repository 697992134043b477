//! The readings of a board as a graph: a column of candidates for each word, and links
//! between the candidates of neighbouring columns.

use std::ops::Range;

use super::board::{LETTERS, Pattern, Slot, SymbolSet};
use super::pairs::{Context, Follower};
use super::spelling::unknown_word;
use super::words::{Shelf, Word, WordId};

/// How many candidates of a column are followed one by one. The others are pooled.
const CANDIDATES: usize = 600;
/// The weight of all unknown words together, on the scale of the dictionary's weights.
const UNKNOWN_WEIGHT: f64 = 0.2;
/// Keeps a column that nothing fits from wiping out the rest of the board.
const LEAST_WEIGHT: f64 = 1e-24;

/// A weight split by letter: for each letter the part of it from readings that lack the letter,
/// and at [`WHOLE`] all of it.
pub type Lanes = [f32; LETTERS + 1];
pub const WHOLE: usize = LETTERS;

pub struct Candidate {
    pub word: Word,
    /// The word's weight at this place in its phrase.
    pub weight: f32,
    /// The ratio for a candidate of the next column to which it has no [`Link`].
    pub unlinked: f32,
    /// Its part of the column's `links`.
    pub links: Range<usize>,
}

/// A listed word pair.
pub struct Link {
    /// The second word's place among the next column's candidates.
    pub to: usize,
    pub ratio: f32,
    pub speakable: bool,
}

pub struct Column {
    pub length: usize,
    pub candidates: Vec<Candidate>,
    pub links: Vec<Link>,
    /// The words too rare to be candidates, and the unknown ones.
    pub pooled: Lanes,
    ids: Range<WordId>,
}

/// The lanes of one word of this weight.
pub fn lanes_of(symbols: SymbolSet, weight: f32) -> Lanes {
    let mut lanes = [weight; LETTERS + 1];
    let mut letters = symbols.0 & ((1 << LETTERS) - 1);
    while letters != 0 {
        lanes[letters.trailing_zeros() as usize] = 0.0;
        letters &= letters - 1;
    }
    lanes
}

pub fn add_scaled(sum: &mut Lanes, lanes: &Lanes, factor: f32) {
    for (sum, lane) in sum.iter_mut().zip(lanes) {
        *sum += lane * factor;
    }
}

/// The lattice of a board, as its columns from left to right.
pub fn columns_of(board: &Pattern) -> Vec<Column> {
    // Right to left, so that a column's links have somewhere to point.
    let mut columns: Vec<Column> = Vec::with_capacity(board.slots.len());
    let mut closes_phrase = true;
    for slot in board.slots.iter().rev() {
        let mut column = Column::fitting(slot, board.called);
        let next = if closes_phrase { None } else { columns.last() };
        column.place(slot.opens_phrase, next);
        columns.push(column);
        closes_phrase = slot.opens_phrase;
    }
    columns.reverse();
    columns
}

impl Column {
    fn fitting(slot: &Slot, called: SymbolSet) -> Self {
        let unknown = unknown_word(&slot.tiles, called);
        let unknown_weight = (UNKNOWN_WEIGHT * unknown.fit).max(LEAST_WEIGHT) as f32;
        let mut pooled = [unknown_weight; LETTERS + 1];
        for (lane, lacks) in pooled.iter_mut().zip(unknown.lacks) {
            *lane *= lacks;
        }

        let shelf = Shelf::of_length(slot.tiles.len());
        let mut candidates = Vec::new();
        shelf.for_each_fit(&slot.tiles, called, |word| {
            if candidates.len() < CANDIDATES {
                candidates.push(Candidate { word, weight: word.weight, unlinked: 1.0, links: 0..0 });
            } else {
                add_scaled(&mut pooled, &lanes_of(word.symbols, word.weight), 1.0);
            }
        });
        Self { length: slot.tiles.len(), candidates, links: Vec::new(), pooled, ids: shelf.ids }
    }

    /// Weighs the candidates for their place in the phrase and links them to its `next` word.
    fn place(&mut self, opens_phrase: bool, next: Option<&Column>) {
        let next = next.map(|next| (next.ids.start, next.places_by_id()));
        for candidate in &mut self.candidates {
            let context = Context::of(candidate.word.id);
            if opens_phrase {
                candidate.weight *= context.opening;
            }
            let Some((first_id, places)) = &next else {
                candidate.weight *= context.closing;
                continue;
            };
            let first_link = self.links.len();
            for Follower { id, ratio, speakable } in context.followers(*first_id..first_id + places.len()) {
                if let Some(to) = places[id - first_id] {
                    self.links.push(Link { to: to.into(), ratio, speakable });
                }
            }
            candidate.unlinked = context.unlisted;
            candidate.links = first_link..self.links.len();
        }
    }

    /// For each id from the shelf's first on, that word's place among the candidates.
    fn places_by_id(&self) -> Vec<Option<u16>> {
        let mut places = Vec::new();
        for (place, candidate) in (0..).zip(&self.candidates) {
            if let Some(id) = candidate.word.id {
                places.resize(id - self.ids.start, None);
                places.push(Some(place));
            }
        }
        places
    }

    pub fn links_from(&self, candidate: &Candidate) -> &[Link] {
        &self.links[candidate.links.clone()]
    }
}

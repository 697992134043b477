//! The dictionary, read in place from `words.bin`.
//!
//! Words of one length share a shelf, likeliest first. The file starts with four little-endian
//! `u32` for each length: the shelf's offset, its word count, its first [`WordId`] and how many
//! of its words have an id. A shelf holds three arrays: the words' symbol sets (`u32`, with the
//! top bit set if speakable), their weights (a byte) and their spellings (five bits a symbol).

use std::ops::Range;
use std::sync::LazyLock;

use super::board::{APOSTROPHE, Symbol, SymbolSet, Tile};

static WORDS: &[u8] = include_bytes!("../../../assets/words/words.bin");

const LONGEST_WORD: usize = 20;
const SYMBOL_BITS: usize = 5;
const SYMBOL_MASK: u128 = (1 << SYMBOL_BITS) - 1;
const SPEAKABLE_BIT: u32 = 1 << 31;

/// A word's weight before its neighbours are considered.
static WEIGHT: LazyLock<Scale> = LazyLock::new(|| Scale::new(Scale::PROBABILITY_ONE, 0.7));

/// A common word's number. Words of one length have consecutive numbers.
pub type WordId = usize;

/// The values of the one-byte logarithmic numbers in the assets.
pub struct Scale([f32; 256]);

impl Scale {
    const CODES_PER_NAT: f32 = 8.0;
    const PROBABILITY_ONE: u8 = 255;
    pub const RATIO_ONE: u8 = 96;

    /// The statistics come from running speech and print, where a few words take most of the room.
    /// Puzzles are chosen to be varied, so each number is raised to a `power` below 1.
    pub fn new(one: u8, power: f32) -> Self {
        let value = |code| libm::expf(power * (code as f32 - f32::from(one)) / Self::CODES_PER_NAT);
        Self(std::array::from_fn(value))
    }

    pub fn value(&self, code: u8) -> f32 {
        self.0[usize::from(code)]
    }
}

/// A word's symbols packed together, the first in the lowest bits.
#[derive(Debug, Clone, Copy)]
pub struct Spelling(u128);

impl Spelling {
    fn at(self, place: usize) -> Symbol {
        (self.0 >> (SYMBOL_BITS * place) & SYMBOL_MASK) as Symbol
    }

    pub fn symbols(self, length: usize) -> Vec<Symbol> {
        (0..length).map(|place| self.at(place)).collect()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Word {
    pub spelling: Spelling,
    pub symbols: SymbolSet,
    pub weight: f32,
    pub speakable: bool,
    /// Only the commoner words have an id, and with it known neighbours.
    pub id: Option<WordId>,
}

/// All the words of one length.
#[derive(Default)]
pub struct Shelf {
    pub ids: Range<WordId>,
    sets: &'static [[u8; 4]],
    weights: &'static [u8],
    spellings: &'static [u8],
}

impl Shelf {
    pub fn of_length(length: usize) -> Self {
        Self::locate(length).unwrap_or_default()
    }

    fn locate(length: usize) -> Option<Self> {
        let headers = WORDS.as_chunks().0.as_chunks::<4>().0;
        let header = headers.get(..=LONGEST_WORD)?.get(length)?;
        let [offset, count, first_id, with_ids] = header.map(|field| u32::from_le_bytes(field) as usize);
        let (sets, rest) = WORDS.get(offset..)?.split_at_checked(4 * count)?;
        let (weights, spellings) = rest.split_at_checked(count)?;
        Some(Self { ids: first_id..first_id + with_ids, sets: sets.as_chunks().0, weights, spellings })
    }

    /// Visits the words that fit `tiles`, which must be of this shelf's length, likeliest first.
    pub fn for_each_fit(&self, tiles: &[Tile], called: SymbolSet, mut visit: impl FnMut(Word)) {
        if self.sets.is_empty() {
            return;
        }
        let sieve = Sieve::new(tiles, called);
        let stride = (SYMBOL_BITS * tiles.len()).div_ceil(8);
        let weights = &*WEIGHT;
        for (index, (&set, &weight)) in self.sets.iter().zip(self.weights).enumerate() {
            // One comparison turns away nearly every word before its spelling is loaded.
            let set = u32::from_le_bytes(set);
            if set & sieve.never_hidden.0 != sieve.required.0 {
                continue;
            }
            let bytes = self.spellings.get(index * stride..);
            let Some(&bytes) = bytes.and_then(<[u8]>::first_chunk) else { return };
            let spelling = Spelling(u128::from_le_bytes(bytes));
            if sieve.fits(spelling) {
                visit(Word {
                    spelling,
                    symbols: SymbolSet(set & !SPEAKABLE_BIT),
                    weight: weights.value(weight),
                    speakable: set & SPEAKABLE_BIT != 0,
                    id: (index < self.ids.len()).then_some(self.ids.start + index),
                });
            }
        }
    }
}

/// A row of tiles in the form that is quickest to compare with a word.
#[derive(Default)]
struct Sieve {
    /// The symbols that show wherever they occur: called letters and the apostrophe.
    never_hidden: SymbolSet,
    /// Those of them that this row shows.
    required: SymbolSet,
    shown_bits: u128,
    shown_spelling: u128,
    hidden_places: Vec<usize>,
}

impl Sieve {
    fn new(tiles: &[Tile], called: SymbolSet) -> Self {
        let mut sieve = Self { never_hidden: SymbolSet(called.0 | 1 << APOSTROPHE), ..Self::default() };
        for (place, &tile) in tiles.iter().enumerate() {
            match tile {
                Tile::Hidden => sieve.hidden_places.push(place),
                Tile::Shown(symbol) => {
                    sieve.required.0 |= 1 << symbol & sieve.never_hidden.0;
                    sieve.shown_bits |= SYMBOL_MASK << (SYMBOL_BITS * place);
                    sieve.shown_spelling |= (symbol as u128) << (SYMBOL_BITS * place);
                }
            }
        }
        sieve
    }

    /// Whether a word that has the right symbol set also has its symbols in the right places.
    fn fits(&self, spelling: Spelling) -> bool {
        let would_show = |&place: &usize| self.required.contains(spelling.at(place));
        spelling.0 & self.shown_bits == self.shown_spelling
            && (self.required.0 == 0 || !self.hidden_places.iter().any(would_show))
    }
}

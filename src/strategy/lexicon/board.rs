//! The board as the model sees it: words made of shown and hidden tiles.

/// A letter (0 for `A` to 25 for `Z`) or [`APOSTROPHE`].
pub type Symbol = usize;
pub const LETTERS: usize = 26;
pub const APOSTROPHE: Symbol = LETTERS;

const HIDDEN: char = '_';
/// Breaks that leave two words neighbours. After any other, such as `&`, a new phrase starts.
const JOINERS: [char; 5] = [' ', '-', ',', '.', '\''];

pub fn letter_symbol(letter: char) -> Option<Symbol> {
    letter.is_ascii_uppercase().then(|| letter as usize - 'A' as usize)
}

/// A set of symbols, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SymbolSet(pub u32);

impl SymbolSet {
    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 >> symbol & 1 == 1
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        Self(symbols.into_iter().fold(0, |set, symbol| set | 1 << symbol))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tile {
    Hidden,
    Shown(Symbol),
}

/// One word of the board.
#[derive(Debug, PartialEq)]
pub struct Slot {
    pub tiles: Vec<Tile>,
    /// Whether the word before it, if any, says nothing about it.
    pub opens_phrase: bool,
}

pub struct Pattern<'a> {
    text: &'a str,
    pub slots: Vec<Slot>,
    pub called: SymbolSet,
}

impl<'a> Pattern<'a> {
    pub fn parse(text: &'a str, called: &str) -> Self {
        let is_break = |c: char| !(c.is_ascii_uppercase() || c == HIDDEN || c == '\'');
        let mut slots = Vec::new();
        for phrase in text.split(|c| is_break(c) && !JOINERS.contains(&c)) {
            // An apostrophe at a word's edge is a quotation mark, or stands for nothing hidden.
            let words = phrase.split(is_break).map(|word| word.trim_matches('\''));
            for (place, word) in words.filter(|word| !word.is_empty()).enumerate() {
                let shown = |c| Tile::Shown(letter_symbol(c).unwrap_or(APOSTROPHE));
                let tile = |c| if c == HIDDEN { Tile::Hidden } else { shown(c) };
                slots.push(Slot { tiles: word.chars().map(tile).collect(), opens_phrase: place == 0 });
            }
        }
        let called = called.chars().filter_map(letter_symbol).collect();
        Self { text, slots, called }
    }

    /// Whether these letters, given without spaces, agree with the board.
    pub fn could_be(&self, letters: &str) -> bool {
        let tiles = self.slots.iter().flat_map(|slot| &slot.tiles);
        let mut symbols = letters.chars().map(letter_symbol);
        let mut letter_tiles = tiles.filter(|&&tile| tile != Tile::Shown(APOSTROPHE));
        letter_tiles.all(|&tile| match (tile, symbols.next().flatten()) {
            (Tile::Shown(shown), Some(symbol)) => shown == symbol,
            (Tile::Hidden, Some(symbol)) => !self.called.contains(symbol),
            (_, None) => false,
        }) && symbols.next().is_none()
    }

    /// The board's text with its hidden tiles taken from `words`, one for each slot.
    pub fn filled_with(&self, words: &[Vec<Symbol>]) -> String {
        let tiles = self.slots.iter().flat_map(|slot| &slot.tiles).zip(words.iter().flatten());
        let hidden = tiles.filter(|(tile, _)| **tile == Tile::Hidden);
        let mut hidden = hidden.map(|(_, &symbol)| char::from(b'A' + symbol as u8));
        self.text.chars().map(|c| if c == HIDDEN { hidden.next().unwrap_or(c) } else { c }).collect()
    }
}

#[cfg(test)]
mod tests {
    fn shape(text: &str) -> Vec<(usize, bool)> {
        let slots = super::Pattern::parse(text, "").slots;
        let shape_of = |slot: &super::Slot| (slot.tiles.len(), slot.opens_phrase);
        slots.iter().map(shape_of).collect()
    }

    #[test]
    fn only_inner_apostrophes_belong_to_a_word() {
        assert_eq!(shape("'___'_ ____'"), [(5, true), (4, false)]);
    }

    #[test]
    fn hyphens_join_words_and_other_marks_part_them() {
        assert_eq!(shape("__-_ & ___é_"), [(2, true), (1, false), (3, true), (1, true)]);
    }

    #[test]
    fn an_attempt_must_agree_with_tiles_and_calls() {
        let board = super::Pattern::parse("_T'_ A", "TAE");
        assert!(board.could_be("ITSA"));
        for attempt in ["ITS", "ITSAA", "ETSA", "INSA", "IT'A"] {
            assert!(!board.could_be(attempt), "{attempt}");
        }
    }
}

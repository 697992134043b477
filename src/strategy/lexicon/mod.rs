//! An English word model for a phrase board: which letter to call, and what the board says.
//!
//! Each word of the board gets the dictionary words that fit it ([`words`]) and the chance of
//! being none of them ([`spelling`]). Word pairs ([`pairs`]) tie neighbours into a chain
//! ([`lattice`]). Summing over the chain gives the letters' chances ([`forward`]), and its
//! best path is the solution ([`search`]).

mod board;
mod forward;
mod lattice;
mod pairs;
mod search;
mod spelling;
#[cfg(test)]
mod tests;
mod words;

use board::{LETTERS, Pattern, Tile, letter_symbol};
use words::Shelf;

/// What the model makes of a board: a chance for every letter.
#[derive(Debug, Clone, PartialEq)]
pub struct Chances([f64; LETTERS]);

impl Chances {
    /// The chance, 0 to 1, that this uncalled letter (`'A'..='Z'`) is on the board; 0 for
    /// anything else.
    pub fn chance(&self, letter: char) -> f64 {
        letter_symbol(letter).map_or(0.0, |symbol| self.0[symbol])
    }
}

/// A guess at the whole board.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    /// The board with every `_` filled.
    pub text: String,
    /// The chance, 0 to 1, that `text` is right.
    pub confidence: f64,
}

/// Whether the dictionary has this word, which is in capitals.
pub fn has(word: &str) -> bool {
    let tiles: Option<Vec<Tile>> =
        word.chars().map(|letter| letter_symbol(letter).map(Tile::Shown)).collect();
    let mut is_found = false;
    if let Some(tiles) = tiles {
        Shelf::of_length(tiles.len()).for_each_fit(
            &tiles,
            word.chars().filter_map(letter_symbol).collect(),
            |_| is_found = true,
        );
    }
    is_found
}

/// Works out how likely each uncalled letter is to be on the board.
///
/// In `board`, `_` is a hidden letter, and anything but that, `A` to `Z` and an apostrophe
/// inside a word is a word break. `called` holds every letter called so far, hit or miss.
pub fn read(board: &str, called: &str) -> Chances {
    let board = Pattern::parse(board, called);
    let chances = forward::sum(&lattice::columns_of(&board)).chances;
    Chances(std::array::from_fn(|letter| if board.called.contains(letter) { 0.0 } else { chances[letter] }))
}

/// The likeliest reading of the board made only of known words that are fit to say in a
/// classroom. `wrong` holds earlier attempts to leave out, each as its letters alone.
pub fn solve(board: &str, called: &str, wrong: &[String]) -> Option<Solution> {
    let board = Pattern::parse(board, called);
    let lattice = lattice::columns_of(&board);
    let log_total = forward::sum(&lattice).log_weight;
    let wrong: Vec<&String> = wrong.iter().filter(|tried| board.could_be(tried)).collect();

    // One more reading than there are wrong attempts is sure to hold the best untried one.
    let mut share_left = 1.0;
    for path in search::best_paths(&lattice, wrong.len() + 1) {
        let text = board.filled_with(&path.words);
        let letters: String = text.chars().filter(char::is_ascii_uppercase).collect();
        let share = libm::exp(path.log_weight - log_total);
        if !wrong.contains(&&letters) {
            let confidence = if share < share_left { share / share_left } else { 1.0 };
            return Some(Solution { text, confidence });
        }
        share_left -= share;
    }
    None
}

//! Phrases, their languages, and which letter matches which.

mod answer;
mod clue;
mod kin;
mod language;
mod letter;
pub mod packs;
mod phrase;

pub use clue::LONGEST_CLUE;
pub use kin::with_their_kin;
pub use language::Language;
pub use letter::{Alphabet, Letter};
pub use phrase::{LONGEST_CATEGORY, Phrase, Unusable};

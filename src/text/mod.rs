//! Helpers for text, which every layer uses.

mod english;
mod formulas;
mod matching;
mod safety;

pub use english::{capitalised, count, grouped, joined, listed, ordinal};
pub use formulas::{guarded, looks_like_formula, unguarded};
pub use matching::{as_a_name, composed, is_among, plain_words, stable_hash};
pub use safety::{defuse, is_plain, is_unsafe, masked, quoted, sentence, tidy, tidy_chars};

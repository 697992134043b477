//! Bytes to phrases, and which letter matches which.

pub mod encoding;
pub mod file;
mod letter;
pub mod packs;
mod phrase;

pub use letter::{Alphabet, Letter};
pub use phrase::{Phrase, Unusable};

//! The words that several screens share. A sentence that one screen uses stands with that screen.

mod help;
pub mod labels;
mod names;
mod refusals;
mod scores;
mod word_lists;

pub use help::*;
pub use names::*;
pub use refusals::*;
pub use scores::*;
pub use word_lists::*;

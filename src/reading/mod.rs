//! Reads the files that users bring.
//!
//! ```text
//! bytes + recipe ──▶ rows of cells ──▶ phrases, names or scores, and each row's fate
//!                    `document`, `table`    `phrases`, `names`, `scores`
//! bytes ──▶ `suggest` ──▶ a sure recipe, or a question with a few recipes
//! ```
//!
//! Reading follows its [`Recipe`] and guesses nothing. All guessing is in `suggest`.

mod account;
mod dates;
mod document;
mod leftovers;
mod markers;
mod markup;
pub mod names;
pub mod phrases;
mod question;
mod recipe;
mod refusal;
mod remembered;
mod roles;
pub mod scores;
mod separator;
mod suggest;
mod table;
pub mod tabs;
#[cfg(test)]
mod tests;

pub use account::{Account, Fate, Found, Line, SkipReason, Skipped};
pub use dates::DateOrder;
pub use document::decode;
pub use question::Question;
pub use recipe::{Charset, Columns, LoneLines, Recipe, RowSeparator, Shape};
pub use refusal::{MOST_NAMES, Rejected, SPLIT_IT};
pub use remembered::{Remembered, recall};
pub use roles::{Role, Subject};
pub use separator::Separator;
pub use suggest::{Suggestion, suggest};
pub use table::Table;

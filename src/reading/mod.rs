//! Reads the files that users bring, in three pure steps.
//!
//! ```text
//! bytes ──▶ rows of cells ──▶ a role for each column ──▶ phrases, scores or names, and each row's fate
//!           `sheet`           `layout`                   `phrases`, `scores`, `names`
//! ```
//!
//! The first step gives a row for every line with text, and the third a [`Fate`] for every row. Where the
//! evidence is weak or the result looks wrong, a [`Question`] stops the third step.

mod account;
mod checks;
mod dates;
mod layout;
mod leftovers;
mod markers;
mod markup;
pub mod names;
mod options;
pub mod phrases;
mod prose;
mod question;
mod refusal;
mod roles;
pub mod scores;
mod separator;
mod sheet;
mod table;
pub mod tabs;
#[cfg(test)]
mod tests;

pub use account::{Fate, Found, Line, SkipReason, Skipped};
pub use dates::DateOrder;
pub use options::{Charset, Columns, OptionKind, Options};
pub use question::{Doubt, Question};
pub use refusal::{MOST_NAMES, Rejected, SPLIT_IT};
pub use roles::{Role, Subject};
pub use separator::Separator;
pub use sheet::decode;
pub use table::ParsedFile;

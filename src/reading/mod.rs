//! Reads the files that users bring, in three pure steps.
//!
//! ```text
//! bytes ──▶ rows of cells ──▶ a role for each column ──▶ phrases, scores or names
//!           `sheet`           `layout`                   `phrases`, `scores`, `names`
//! ```
//!
//! Where the evidence is weak, the second step leaves a [`Doubt`], and the third refuses to go on.

mod dates;
mod layout;
mod markers;
pub mod names;
mod options;
pub mod phrases;
mod refusal;
mod roles;
pub mod scores;
mod separator;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

pub use dates::DateOrder;
pub use options::{Charset, Columns, OptionKind, Options};
pub use refusal::{Doubt, Rejected, SPLIT_IT, SkipReason, Skipped};
pub use roles::{Role, Subject};
pub use separator::Separator;
pub use sheet::decode;
pub use table::{Found, ParsedFile};

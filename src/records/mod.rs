//! What is known about games, as plain values: how each was set up, dealt and played, and the
//! leaderboards and statistics that follow.

pub mod archive;
mod board_name;
mod code;
pub mod dealer;
pub mod form;
pub mod import;
pub mod leaderboard;
mod outcome;
mod overview;
mod record;
mod score;
mod setup;
pub mod statistics;
pub mod streak;

pub use board_name::{BoardKey, BoardName, ListFile};
pub use code::Code;
pub use outcome::{Outcome, Standing};
pub use overview::{LastSetup, Overview, SavedGame, Saving};
pub use record::{GameId, Origin, Record, Unranked};
pub use score::{Imported, PLACES, Score};
pub use setup::{FileSource, Setup, Source};

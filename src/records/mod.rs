//! What is known about games, as plain values: how each was set up, dealt and played, and the
//! leaderboards and statistics that follow.

mod code;
pub mod dealer;
pub mod import;
pub mod leaderboard;
mod outcome;
mod overview;
mod record;
mod setup;
pub mod statistics;
pub mod streak;

pub use code::Code;
pub use outcome::{Outcome, Standing};
pub use overview::{LastSetup, Overview};
pub use record::{GameId, Origin, Record, Unranked};
pub use setup::{Setup, Source};

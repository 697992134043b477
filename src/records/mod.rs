//! What is known about games, as plain values: how each was set up, dealt and played, and the
//! leaderboards and statistics that follow.

mod amendment;
pub mod archive;
mod code;
mod course;
pub mod dealer;
pub mod draws;
mod group;
pub mod import;
pub mod ladders;
pub mod leaderboard;
mod leaderboard_name;
mod outcome;
mod overview;
pub mod phrase_draw;
pub mod plan;
pub mod rating;
mod record;
pub mod report;
mod score;
mod setup;
pub mod statistics;
pub mod streak;

pub use amendment::Amendment;
pub use code::GameCode;
pub use group::Group;
pub use leaderboard_name::{LeaderboardKey, LeaderboardName, ListFile};
pub use outcome::{Outcome, Standing, over_expert};
pub use overview::{LastSetup, Overview, SavedGame, Saving};
pub use record::{GameId, Origin, Record, Unranked};
pub use score::{Imported, PLACES, Score};
pub use setup::{FileSource, Setup, Source, TilePace};

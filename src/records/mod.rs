//! What is known about games, as plain values: how each was set up, dealt and played, and the
//! leaderboards and statistics that follow.

mod amendment;
pub mod archive;
mod counts_for;
pub mod dealer;
mod forfeit;
mod giving_up;
mod group;
mod groups;
pub mod ladders;
mod last_setup;
pub mod leaderboard;
mod leaderboard_name;
pub mod memory;
mod move_list;
mod outcome;
mod overview;
pub mod rating;
mod record;
pub mod report;
mod score;
mod setup;
pub mod statistics;
pub mod streak;
pub mod taught;
mod turnover;

pub use amendment::{Amended, Amendment, Finding, NameChange};
pub use counts_for::{CountsFor, Price, Unranked, Unrated, counts_for, price_of};
pub use forfeit::Forfeit;
pub use group::{Group, Habits, USUAL_TEAMS};
pub use groups::{GroupChange, GroupOrder, GroupRefusal, Groups};
pub use last_setup::LastSetup;
pub use leaderboard_name::{Ladder, LeaderboardKey, LeaderboardName, ListFile};
pub use move_list::MoveList;
pub use outcome::{Outcome, Standing};
pub use overview::{Overview, SavedGame, Saving};
pub use record::{GameId, Origin, PastMove, Record};
pub use score::{Imported, PLACES, Score, only_new};
pub use setup::{FileSource, RollCall, Setup, Source, TilePace};
pub use turnover::Turnover;

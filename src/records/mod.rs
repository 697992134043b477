//! What is known about games, as plain values: how each was set up, dealt and played, and the
//! leaderboards and statistics that follow.

mod amendment;
pub mod archive;
pub mod closed;
pub mod corrections;
mod counts_for;
pub mod dealer;
mod duel;
pub mod family;
pub mod first_try;
mod group;
mod group_by_names;
mod groups;
pub mod kept;
pub mod leaderboard;
mod leaderboard_name;
pub mod lessons;
mod menu_item;
mod move_list;
mod outcome;
mod overview;
mod record;
pub mod report;
mod rival_game;
pub mod rivals;
mod score;
mod setup;
pub mod statistics;
pub mod streak;
pub mod tiers;
mod turnover;

pub use amendment::{Amended, Amendment, Finding, NameChange};
pub use counts_for::{Price, Unranked, counts_for, has_help, is_steered, price_of};
pub use duel::{Duel, DuelResult};
pub use group::{ClassId, Group, Habits, MemberId, Pupil, Team, USUAL_TEAMS};
pub use group_by_names::GroupByNames;
pub use groups::{GroupChange, GroupOrder, GroupRefusal, Groups};
pub use leaderboard_name::{LeaderboardKey, LeaderboardName, ListFile};
pub use menu_item::MenuItem;
pub use move_list::MoveList;
pub use outcome::{Outcome, Standing};
pub use overview::{Overview, SavedGame, Saving};
pub use record::{GameId, Origin, PastMove, Record};
pub use rival_game::{Effort, RivalGame};
pub use score::{Imported, PLACES, Score, only_new};
pub use setup::{
    Control, FileSource, Flag, GameOption, LastSetup, Roll, RollCall, Setup, Source, Takes, TilePace, options,
};
pub use turnover::Turnover;

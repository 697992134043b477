//! The rules, as pure reducers: `apply(state, move)` gives a new state and what happened, or a
//! refusal.
//!
//! Chance is an input. What is dealt before play comes in as a [`Deal`], and what is drawn during
//! play comes in as a [`Move`]. Each game keeps its secrets apart from its public [`View`], which
//! is all that screens, hints and computer players ever get.

pub mod board;
pub mod codebreaker;
pub mod contest;
pub mod daily;
mod deal;
pub mod digits;
mod game;
pub mod gauntlet;
pub mod guess;
mod interval;
mod kind;
mod moves;
pub mod number;
mod options;
pub mod phrase;
mod player;
mod seats;
pub mod series;
pub mod show;
pub mod suspects;
#[cfg(test)]
mod tests;
pub mod toss_up;
pub mod trial;
mod view;
pub mod wheel;

pub use deal::{Deal, RoundDeal};
pub use game::Game;
pub use interval::{BadNumber, Interval, parse_number};
pub use kind::{Better, GameKind, Measure, Rules, SetupItem};
pub use moves::{Awaiting, Event, Move, Order, Refusal};
pub use options::{GameOptions, TurnRule};
pub use player::{BadName, Hue, Level, Name, Occupant, Player, Seat};
pub use seats::Seats;
pub use view::View;

pub type Points = u32;

/// What a reducer returns.
pub type Applied<G> = Result<(G, Vec<Event>), Refusal>;

/// The rank of each merit, the highest first. Equal ones share a rank: 1, 1, 3.
pub fn ranks<T: Ord>(merits: impl IntoIterator<Item = T>) -> Vec<usize> {
    let merits: Vec<T> = merits.into_iter().collect();
    merits.iter().map(|own| 1 + merits.iter().filter(|&other| other > own).count()).collect()
}

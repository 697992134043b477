//! What the program says to players. Both front ends use these words, which are plain ASCII apart
//! from names, phrases and the ornaments in [`labels`].

pub mod calendar;
pub mod class;
mod directions;
pub mod host;
pub mod keys;
pub mod labels;
pub mod leaderboards;
mod lists;
mod menu;
mod play;
pub mod prompts;
mod results;
mod setup;
mod setup_values;
pub mod spoken;
pub mod today;
pub mod words;

pub use directions::*;
pub use lists::*;
pub use menu::*;
pub use play::*;
pub use results::*;
pub use setup::*;
pub use setup_values::*;

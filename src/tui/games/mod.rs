//! The stage of each family of games, and small pictures of a position.

mod board;
mod cards;
mod clue;
mod code;
mod funnel;
mod lanes;
mod numbers;
mod picture;
pub mod status;

pub use board::BoardScene;
pub use code::CodebreakerScene;
pub use funnel::Funnel;
pub use numbers::NumbersScene;
pub use picture::{Picture, Sample};

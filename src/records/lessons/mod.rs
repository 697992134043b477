//! What comes of teaching: each lesson's marks, and all that follows from them.

mod earlier;
mod league;
mod memory;
mod past;
mod register;
pub mod syllabus;
mod taught;
mod word;

pub use earlier::adopt;
pub use league::{LeagueRow, PupilRow};
pub use memory::{Entries, Memory};
pub use past::PastLesson;
pub use register::{Register, on_going_on};
pub use taught::{Learner, Taught, topic};
pub use word::WordMemory;

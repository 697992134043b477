//! Who a game is for, and how long it should last.

use serde::{Deserialize, Serialize};

pub const USUAL_MINUTES: [u32; 3] = [15, 30, 45];
pub const MOST_MINUTES: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasion {
    pub minutes: u32,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    GrownUps,
    /// Some of the players are children.
    Children,
}

impl Default for Occasion {
    fn default() -> Self {
        Self { minutes: USUAL_MINUTES[1], audience: Audience::GrownUps }
    }
}

//! The wheel of Wheel Show.

use Prize::{Bankrupt, LoseATurn, Money};
use serde::{Deserialize, Serialize};

use crate::games::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prize {
    Money(Points),
    LoseATurn,
    Bankrupt,
}

/// Records store a wedge's place, so changing this changes the games on record.
#[rustfmt::skip]
pub const WHEEL: [Prize; 24] = [
    Money(500), Money(300), Money(800), Bankrupt,   Money(2000), Money(400),
    Money(600), Money(350), Money(700), LoseATurn,  Money(450),  Money(900),
    Money(300), Money(550), Money(400), Bankrupt,   Money(1000), Money(500),
    Money(650), Money(300), Money(750), Money(400), Money(600),  Money(350),
];

/// A place on the wheel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "usize")]
pub struct Wedge(usize);

impl Wedge {
    pub fn place(self) -> usize {
        self.0
    }

    pub fn prize(self) -> Prize {
        WHEEL[self.0]
    }
}

impl From<usize> for Wedge {
    /// Counting on past the last wedge goes round again.
    fn from(place: usize) -> Self {
        Self(place % WHEEL.len())
    }
}

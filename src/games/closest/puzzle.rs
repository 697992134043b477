//! What there is to estimate. A puzzle is a picture and a sum that have the same answer, so a game can
//! go on in either front end.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The columns and rows of each grid. The smallest window has a cell for each place.
pub const SKY: Spot = Spot(36, 7);
pub const GARDEN: Spot = Spot(18, 6);
pub const POND: Spot = Spot(9, 7);
pub const STREET: Spot = Spot(BUILDINGS as u8 * WINDOWS_ACROSS, 7);
pub const SEA: Spot = Spot(15, 7);
pub const BUILDINGS: usize = 4;
pub const WINDOWS_ACROSS: u8 = 4;
/// What a snake, an island and a tower are measured against.
pub const WORM: u8 = 10;
pub const ROCK: Spot = Spot(2, 2);
pub const HUT: u8 = 10;
pub const HOUR: u8 = 60;

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub u8, pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub picture: Picture,
    pub sum: Sum,
    /// How long the picture shows.
    pub seconds: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Stars(Vec<Spot>),
    Filled {
        shape: Shape,
        pour: Pour,
        percent: u8,
    },
    /// On a line from 0 to `top`.
    Flag {
        at: u16,
        top: u16,
    },
    /// From its tail to its head.
    Snake(Vec<Spot>),
    /// By the way that they swim.
    Fish {
        left: Vec<Spot>,
        right: Vec<Spot>,
    },
    /// The rows count from the ground.
    Windows {
        floors: [u8; BUILDINGS],
        lit: Vec<Spot>,
    },
    Cards(Vec<u8>),
    /// The minutes that its one hand points at.
    Timer(u8),
    Island(Vec<Spot>),
    Tower(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Ball,
    Heart,
    Diamond,
    Mountain,
}

/// How a shape fills. The easiest to judge comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pour {
    Rising,
    Slanting,
    Outward,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sum {
    Quotient(i64, i64),
    Percent { part: i64, whole: i64 },
    Product(i64, i64),
    Total(Vec<i64>),
    Difference(i64, i64),
}

impl Puzzle {
    pub fn answer(&self) -> i64 {
        match &self.picture {
            Picture::Stars(spots)
            | Picture::Snake(spots)
            | Picture::Island(spots)
            | Picture::Fish { left: spots, .. }
            | Picture::Windows { lit: spots, .. } => spots.len() as i64,
            Picture::Cards(cards) => cards.iter().copied().map(i64::from).sum(),
            &Picture::Filled { percent: size, .. } | &Picture::Timer(size) | &Picture::Tower(size) => {
                size.into()
            }
            &Picture::Flag { at, .. } => at.into(),
        }
    }

    /// The top of the scale that its question states. A count has none.
    pub fn scale(&self) -> Option<i64> {
        match self.picture {
            Picture::Filled { .. } => Some(100),
            Picture::Flag { top, .. } => Some(top.into()),
            Picture::Timer(_) => Some(HOUR.into()),
            Picture::Stars(_)
            | Picture::Snake(_)
            | Picture::Fish { .. }
            | Picture::Windows { .. }
            | Picture::Cards(_)
            | Picture::Island(_)
            | Picture::Tower(_) => None,
        }
    }
}

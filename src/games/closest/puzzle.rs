//! What there is to estimate. A puzzle is a picture and a sum that have the same answer, so a game can
//! go on in either front end.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::games::{Audience, Dice, Interval, Points};

/// The columns and rows of each grid. The smallest window has a cell for each place.
pub const SKY: Spot = Spot(36, 7);
pub const GARDEN: Spot = Spot(18, 6);
/// The length of the worm that a snake is measured against.
pub const WORM: u8 = 10;
pub const HARDEST: usize = 5;
pub const FULL_POINTS: Points = 100;
const MOST_COUNTED: i64 = 999;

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
}

impl Puzzle {
    pub fn answer(&self) -> i64 {
        match &self.picture {
            Picture::Stars(spots) | Picture::Snake(spots) => spots.len() as i64,
            &Picture::Filled { percent, .. } => percent.into(),
            &Picture::Flag { at, .. } => at.into(),
        }
    }

    /// What may be guessed.
    pub fn range(&self) -> Interval {
        let top = match self.picture {
            Picture::Stars(_) | Picture::Snake(_) => MOST_COUNTED,
            Picture::Filled { .. } => 100,
            Picture::Flag { top, .. } => top.into(),
        };
        Interval::new(0, top).unwrap_or(Interval::CLASSIC)
    }

    /// The error that halves the points: a fifth of a count, or a tenth of a scale.
    pub fn fair_error(&self) -> f64 {
        match self.picture {
            Picture::Stars(_) | Picture::Snake(_) => self.answer().max(1) as f64 / 5.0,
            Picture::Filled { .. } | Picture::Flag { .. } => self.range().max().max(1) as f64 / 10.0,
        }
    }

    /// They fall ever more slowly, so that of two poor guesses the nearer still gets more.
    pub fn points(&self, guess: i64) -> Points {
        let errors = guess.abs_diff(self.answer()) as f64 / self.fair_error();
        (f64::from(FULL_POINTS) / (1.0 + errors)) as Points
    }
}

/// Makes a puzzle of one kind, at a hardness from 0 to [`HARDEST`].
pub type Maker = fn(usize, &mut Dice) -> (Picture, Sum);

pub const MAKERS: [Maker; 4] = [stars, filled, flag, snake];

pub fn make(maker: Maker, hardness: usize, audience: Audience, dice: &mut Dice) -> Puzzle {
    let (hardness, seconds) = match audience {
        Audience::GrownUps => (hardness, 5 - hardness / 2),
        Audience::Mixed => (hardness / 2, 5),
        Audience::Children => (hardness / 3, 5),
    };
    let (picture, sum) = maker(hardness, dice);
    Puzzle { picture, sum, seconds: seconds as u8 }
}

fn between(least: usize, most: usize, dice: &mut Dice) -> usize {
    least + dice.below(most + 1 - least)
}

fn stars(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let count = between(16 + 8 * hardness, 36 + 16 * hardness, dice);
    let sky = (0..SKY.0).flat_map(|x| (0..SKY.1).map(move |y| Spot(x, y))).collect();
    let divisor = between(3 + 5 * hardness, 4 + 8 * hardness, dice) as i64;
    (Picture::Stars(dice.shuffled(sky)[..count].into()), Sum::Quotient(count as i64 * divisor, divisor))
}

fn filled(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let shape = Shape::VARIANTS[dice.below(Shape::VARIANTS.len().min(2 + hardness))];
    let (pour, percent) = (Pour::VARIANTS[hardness / 2], between(8, 92, dice) as u8);
    // With a whole of over 100, the rounded part still comes to the same percent.
    let whole = 100 + 20 * between(3, 7 + 7 * hardness, dice) as i64;
    let part = (i64::from(percent) * whole + 50) / 100;
    (Picture::Filled { shape, pour, percent }, Sum::Percent { part, whole })
}

fn flag(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let top: usize = [50, 100, 300, 600, 1_500, 4_000][hardness];
    let factor = between(top.isqrt() / 2, top.isqrt(), dice);
    let other = between(top / 8 / factor + 1, top * 15 / 16 / factor, dice);
    let picture = Picture::Flag { at: (factor * other) as u16, top: top as u16 };
    (picture, Sum::Product(factor as i64, other as i64))
}

fn snake(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let path = winding_path(between(18 + 5 * hardness, 38 + 7 * hardness, dice), dice);
    let mut cuts = dice.shuffled((1..path.len() as i64).collect());
    cuts.truncate(3 + hardness);
    cuts.extend([0, path.len() as i64]);
    cuts.sort();
    (Picture::Snake(path), Sum::Total(cuts.windows(2).map(|ends| ends[1] - ends[0]).collect()))
}

/// A walk that backs out of dead ends. If it runs out of room, the longest that it got is kept.
fn winding_path(length: usize, dice: &mut Dice) -> Vec<Spot> {
    let mut path = vec![Spot(0, dice.below(GARDEN.1.into()) as u8)];
    let (mut visited, mut longest) = (path.clone(), path.clone());
    while longest.len() < length
        && let Some(&Spot(x, y)) = path.last()
    {
        let mut steps =
            vec![Spot(x + 1, y), Spot(x.wrapping_sub(1), y), Spot(x, y + 1), Spot(x, y.wrapping_sub(1))];
        steps.retain(|step| step.0 < GARDEN.0 && step.1 < GARDEN.1 && !visited.contains(step));
        match dice.pick(&steps) {
            Some(step) => {
                visited.push(step);
                path.push(step);
            }
            None => _ = path.pop(),
        }
        if path.len() > longest.len() {
            longest.clone_from(&path);
        }
    }
    longest
}

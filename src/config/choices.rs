//! Settings that take one of a few named values.

use std::time::Duration;

use crate::games::{ClueTiming, ScorePer};
use crate::records::options;
use crate::text;

pub trait Named: Copy + PartialEq + 'static {
    /// Every value with its name in the config.
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    fn named(typed: &str) -> Option<Self> {
        let wanted = text::as_a_name(typed);
        Self::NAMES.iter().find(|(_, name)| *name == wanted).map(|(value, _)| *value)
    }

    fn allowed() -> String {
        text::listed(Self::NAMES.iter().map(|(_, name)| format!("\"{name}\"")), "or")
    }

    /// The value `steps` further on. After the last comes the first.
    fn stepped(self, steps: isize) -> Self {
        let at = Self::NAMES.iter().position(|(value, _)| *value == self).unwrap_or(0);
        Self::NAMES[(at as isize + steps).rem_euclid(Self::NAMES.len() as isize) as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Default,
    Neon,
    Light,
    HighContrast,
    ColourBlind,
    Monochrome,
}

impl Named for Theme {
    const NAMES: &[(Self, &str)] = &[
        (Self::Default, "default"),
        (Self::Neon, "neon"),
        (Self::Light, "light"),
        (Self::HighContrast, "high-contrast"),
        (Self::ColourBlind, "colour-blind"),
        (Self::Monochrome, "monochrome"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerPace {
    Slow,
    Normal,
    Fast,
}

impl Named for ComputerPace {
    const NAMES: &[(Self, &str)] = &[(Self::Slow, "slow"), (Self::Normal, "normal"), (Self::Fast, "fast")];
}

impl ComputerPace {
    pub fn thinking_time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 2000,
            Self::Normal => 1100,
            Self::Fast => 400,
        })
    }
}

impl Named for ScorePer {
    const NAMES: &[(Self, &str)] = &[(Self::Tile, "tile"), (Self::Guess, "guess")];
}

impl Named for ClueTiming {
    const NAMES: &[(Self, &str)] = options::CLUE_TIMINGS;
}

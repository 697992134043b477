//! Settings that take one of a few named values.

use std::time::Duration;

use crate::games::plan::WordOrder;
use crate::games::teaching::{Direction, WordChoice};
use crate::games::{Audience, ClueTiming, GuessRule, ScorePer, TurnRule};
use crate::records::TilePace;
use crate::strategy::difficulty::Difficulty;
use crate::text;

pub trait Named: Copy + PartialEq + 'static {
    /// Every value with its name in the config.
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    /// Matches in any case and spelling: `Color_Blind` is `colour-blind`.
    fn named(typed: &str) -> Option<Self> {
        let wanted = typed.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour");
        let wanted = match wanted.as_str() {
            "colourblind" | "colour-blind-safe" => "colour-blind",
            "mono" => "monochrome",
            "y" => "yes",
            "n" => "no",
            other => other,
        };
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
    const NAMES: &[(Self, &str)] =
        &[(Self::Auto, "auto"), (Self::Start, "start"), (Self::Misses, "misses"), (Self::Never, "never")];
}

impl Named for TurnRule {
    const NAMES: &[(Self, &str)] = &[(Self::UntilMiss, "until-miss"), (Self::OneLetter, "one-letter")];
}

impl Named for Audience {
    const NAMES: &[(Self, &str)] = &[(Self::GrownUps, "no"), (Self::Children, "yes")];
}

impl Named for GuessRule {
    const NAMES: &[(Self, &str)] = &[(Self::Any, "no"), (Self::Fitting, "yes")];
}

impl Named for WordOrder {
    const NAMES: &[(Self, &str)] = &[(Self::Shuffled, "shuffled"), (Self::InOrder, "in-order")];
}

impl Named for Direction {
    const NAMES: &[(Self, &str)] = &[(Self::Usual, "usual"), (Self::Reversed, "reversed")];
}

impl Named for WordChoice {
    const NAMES: &[(Self, &str)] = &[(Self::List, "list"), (Self::Review, "review")];
}

impl Named for TilePace {
    const NAMES: &[(Self, &str)] = &[(Self::Timed, "timed"), (Self::Untimed, "untimed")];
}

impl Named for Difficulty {
    const NAMES: &[(Self, &str)] =
        &[(Self::Any, "any"), (Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

//! The choices that are made before a game.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::games::phrase::ScorePer;
use crate::games::{GameKind, Interval, Player};
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;

/// Each game reads the fields that concern it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub players: Vec<Player>,
    #[serde(rename = "span")]
    pub range: Interval,
    pub phrases: Source,
    pub score_per: ScorePer,
}

/// Where the phrases come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    AllBundled,
    /// Sorted and without repeats, so that one choice always deals alike.
    Packs(Vec<PackName>),
    File(String),
    Host(Phrase),
}

impl Source {
    pub fn packs(mut names: Vec<PackName>) -> Self {
        names.sort();
        names.dedup();
        let is_every_bundled = names.iter().all(PackName::is_bundled)
            && names.len() == crate::phrases::packs::bundled_names().count();
        if names.is_empty() || is_every_bundled { Self::AllBundled } else { Self::Packs(names) }
    }

    /// A short name for a choice other than the default.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::AllBundled => None,
            Self::Packs(names) => Some(crate::text::joined(names, "+")),
            Self::File(path) => {
                path.rsplit(['/', '\\']).next().map(|name| crate::text::tidy_chars(name).nfc().collect())
            }
            Self::Host(_) => Some("host".into()),
        }
    }
}

impl Setup {
    pub fn new(game: GameKind, players: Vec<Player>) -> Self {
        Self {
            game,
            players,
            range: Interval::CLASSIC,
            phrases: Source::AllBundled,
            score_per: ScorePer::Tile,
        }
    }
}

//! Which leaderboard a game counts for.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::games::phrase::ScorePer;
use crate::games::{GameKind, Interval, SetupItem};
use crate::text;

/// `hilo`, `race:1..1000`, `phrase:food+travel`, `phrase:classic:per-guess`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct BoardName(String);

impl BoardName {
    pub fn default_of(game: GameKind) -> Self {
        Self(game.id().into())
    }

    pub fn of(setup: &Setup) -> Self {
        let Setup { game, range, .. } = *setup;
        let mut parts = vec![game.id().to_owned()];
        if game.offers(SetupItem::Range) && range != Interval::CLASSIC {
            parts.push(format!("{}..{}", range.min(), range.max()));
        }
        if game.offers(SetupItem::Packs) {
            parts.extend(setup.phrases.label());
        }
        if game.scores_per_tile_or_guess() && setup.score_per == ScorePer::Guess {
            parts.push("per-guess".into());
        }
        Self(parts.join(":"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What sets this board apart from its game's default one.
    pub fn variant(&self) -> Option<&str> {
        self.0.split_once(':').map(|(_, variant)| variant)
    }
}

impl From<String> for BoardName {
    fn from(stored: String) -> Self {
        Self(if stored.contains(text::is_unsafe) { text::tidy(&stored) } else { stored })
    }
}

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

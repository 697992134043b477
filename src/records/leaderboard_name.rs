//! Which leaderboard a game counts for.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Setup, Source, options};
use crate::games::{Audience, GameKind, GuessRule, Interval, ScorePer, Tier};
use crate::phrases::packs::PackName;
use crate::strategy::difficulty::Difficulty;
use crate::text;

const PER_GUESS: &str = "per-guess";

/// What tells a game's leaderboard from all others. Lists can share a name, so the name is not enough.
#[derive(Clone, Debug, PartialEq)]
pub struct LeaderboardKey {
    pub name: LeaderboardName,
    pub file: Option<ListFile>,
}

impl LeaderboardKey {
    pub fn standard(game: GameKind) -> Self {
        Self { name: LeaderboardName::default_of(game), file: None }
    }

    /// `contents` is the fingerprint of the phrase file, if it has been read.
    pub fn of(setup: &Setup, contents: Option<u64>) -> Self {
        let file = match &setup.phrases {
            Source::File(_) if setup.game.is_a_party_or_match() => None,
            Source::File(file) => Some(ListFile { path: file.path.clone(), contents }),
            Source::AllBundled | Source::Packs(_) | Source::Host(_) | Source::Hardest(_) => None,
        };
        Self { name: LeaderboardName::of(setup), file }
    }

    /// The names that the leaderboard may have, in order: `w.txt`, `w.txt#2`, `w.txt#3`. A file never gets
    /// the name of a bundled pack's leaderboard.
    pub(super) fn names(&self) -> impl Iterator<Item = LeaderboardName> {
        let is_built_in =
            |part| part == PER_GUESS || PackName::new(part).is_some_and(|name| name.is_bundled());
        let is_reserved = self.file.is_some()
            && self.name.variant().is_none_or(|variant| variant.split([':', '+']).all(is_built_in));
        let numbered = (2..).map(|number| LeaderboardName(format!("{}#{number}", self.name)));
        (!is_reserved).then(|| self.name.clone()).into_iter().chain(numbered)
    }
}

/// The phrase file that a game was played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListFile {
    pub path: String,
    /// Format 1 did not keep it.
    pub contents: Option<u64>,
}

impl ListFile {
    pub(super) fn is_same_list(&self, other: &Self) -> bool {
        self.contents.zip(other.contents).map_or(self.path == other.path, |(own, other)| own == other)
    }
}

/// `race:1..1000`, `phrase:food+travel`, `phrase:classic:per-guess`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct LeaderboardName(String);

impl LeaderboardName {
    pub fn default_of(game: GameKind) -> Self {
        Self(game.id().into())
    }

    pub fn of_the_family() -> Self {
        Self::default_of(GameKind::Party)
    }

    pub fn of(setup: &Setup) -> Self {
        let Setup { game, range, .. } = *setup;
        // A win is a win, whatever the rounds were.
        if game.is_a_party_or_match() {
            return Self::of_the_family();
        }
        let mut parts = vec![game.id().to_owned()];
        if options::RANGE.is_for(game) && range != Interval::CLASSIC {
            parts.push(format!("{}..{}", range.min(), range.max()));
        }
        if options::LIST.is_for(game) {
            parts.extend(setup.phrases.label().map(|label| match setup.phrases {
                Source::Packs(_)
                    if label == PER_GUESS
                        || (game == GameKind::Word && ["daily", "hard"].contains(&label.as_str())) =>
                {
                    format!("{label}.pack")
                }
                _ => label,
            }));
        }
        parts.extend(match setup.difficulty {
            Difficulty::Any => None,
            Difficulty::Easy => Some("level=easy".into()),
            Difficulty::Medium => Some("level=medium".into()),
            Difficulty::Hard => Some("level=hard".into()),
        });
        if setup.is_of_the_day {
            parts.push("daily".into());
        } else if setup.choices.tier > Tier::FIRST {
            parts.push(format!("tier={}", setup.choices.tier));
        }
        if setup.choices.guesses == GuessRule::Fitting && !setup.is_of_the_day {
            parts.push("hard".into());
        }
        if setup.choices.occasion.audience == Audience::Children {
            parts.push("children".into());
        }
        if game.info().has_score_per && setup.score_per == ScorePer::Guess {
            parts.push(PER_GUESS.into());
        }
        Self(parts.join(":"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What sets this leaderboard apart from its game's default one.
    pub fn variant(&self) -> Option<&str> {
        self.0.split_once(':').map(|(_, variant)| variant)
    }
}

impl From<String> for LeaderboardName {
    fn from(stored: String) -> Self {
        Self(if stored.contains(text::is_unsafe) { text::tidy(&stored) } else { stored })
    }
}

impl fmt::Display for LeaderboardName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

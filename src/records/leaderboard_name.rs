//! Which leaderboard a game counts for.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Setup, Source};
use crate::games::{Audience, GameKind, GuessRule, Interval, ScorePer, SetupItem, Tier};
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
            Source::File(_) if setup.game == Ladder::Wins.game() => None,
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

    pub fn of(setup: &Setup) -> Self {
        let Setup { game, range, .. } = *setup;
        // A win is a win, whatever the match was made of.
        if game.has_rounds() {
            return Self::default_of(game);
        }
        let mut parts = vec![game.id().to_owned()];
        if game.offers(SetupItem::Range) && range != Interval::CLASSIC {
            parts.push(format!("{}..{}", range.min(), range.max()));
        }
        if game.offers(SetupItem::Packs) {
            parts.extend(setup.phrases.label().map(|label| match setup.phrases {
                Source::Packs(_)
                    if label == PER_GUESS
                        || (game.offers(SetupItem::Hard) && ["daily", "hard"].contains(&label.as_str())) =>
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
        parts.extend(match setup.is_of_the_day {
            true => Some("daily".into()),
            false => (setup.tier > Tier::FIRST).then(|| format!("tier={}", setup.tier)),
        });
        parts.extend((setup.guesses == GuessRule::Fitting && !setup.is_of_the_day).then(|| "hard".into()));
        parts.extend((setup.occasion.audience == Audience::Children).then(|| "children".into()));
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

/// The leaderboards that rank players over many games, where the others rank single scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    Wins,
    /// Of parties.
    Family,
    Form,
    PhraseForm,
    Rating,
}

impl Ladder {
    pub const ALL: [Self; 5] = [Self::Family, Self::Wins, Self::Form, Self::PhraseForm, Self::Rating];

    /// The leaderboard's name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Wins | Self::Family => self.game().id(),
            Self::Form => "form",
            Self::PhraseForm => "phrase-form",
            Self::Rating => "rating",
        }
    }

    /// The game that it is nearest to.
    pub fn game(self) -> GameKind {
        match self {
            Self::Wins | Self::Rating => GameKind::Match,
            Self::Family => GameKind::Party,
            Self::Form => GameKind::FEATURED,
            Self::PhraseForm => GameKind::FOR_LISTS,
        }
    }

    /// The form ladder that a game alone counts for, if it is ranked on this leaderboard.
    pub fn form_of(game: GameKind, leaderboard: &LeaderboardName) -> Option<Self> {
        // Guesses compare only within one range. Wrong letters are set against the expert's, on any list.
        let is_standard = *leaderboard == LeaderboardName::default_of(game);
        [(Self::Form, is_standard), (Self::PhraseForm, true)]
            .into_iter()
            .find_map(|(form, compares)| (compares && form.game() == game).then_some(form))
    }

    pub fn named(leaderboard: &LeaderboardName) -> Option<Self> {
        Self::ALL.into_iter().find(|ladder| ladder.id() == leaderboard.as_str())
    }

    /// Whether its figures are means, and not whole numbers.
    pub fn is_of_means(self) -> bool {
        matches!(self, Self::Form | Self::PhraseForm)
    }
}

//! Who sits at the table.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::games::Points;
use crate::text;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// Text of any script, safe to show. A player's has at most 24 characters, and a pupil's 80.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    TooLong(usize),
    Taken(Name),
    UnknownLevel(String),
}

impl Name {
    /// How the names that are made up for people begin.
    pub const UNNAMED: &str = "Player ";
    pub const LONGEST: usize = 24;
    pub const LONGEST_IN_FULL: usize = 80;
    const REMOVED: &str = "(removed)";
    /// Room for 24 of the longest emoji, and a limit to stacked accents.
    const MOST_BYTES: usize = 900;

    pub fn new(typed: &str) -> Result<Self, BadName> {
        Self::of_at_most(Self::LONGEST, typed)
    }

    /// For a pupil, and for finding anyone.
    pub fn in_full(typed: &str) -> Result<Self, BadName> {
        Self::of_at_most(Self::LONGEST_IN_FULL, typed)
    }

    fn of_at_most(longest: usize, typed: &str) -> Result<Self, BadName> {
        let name: String = text::tidy_chars(typed).nfc().collect();
        if name.len() > Self::MOST_BYTES || name.graphemes(true).count() > longest {
            Err(BadName::TooLong(longest))
        } else if name.width() == 0 {
            Err(BadName::Blank)
        } else {
            Ok(Self(name))
        }
    }

    /// What stands in the history for a name that was taken off the boards.
    pub fn removed() -> Self {
        Self(Self::REMOVED.into())
    }

    pub fn is_removed(&self) -> bool {
        self.0 == Self::REMOVED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `Ada` for `Ada (expert)`.
    pub fn without_level(&self) -> &str {
        let without = |level: Level| self.0.strip_suffix(')')?.strip_suffix(level.id())?.strip_suffix(" (");
        Level::ALL.into_iter().find_map(without).unwrap_or(&self.0)
    }

    /// `Priya S` for `Priya Shah`, where a whole name is too long.
    pub fn in_brief(&self) -> String {
        let mut words = self.0.split(' ');
        let (first, last) = (words.next().unwrap_or_default(), words.next_back());
        last.and_then(|last| last.graphemes(true).next())
            .map_or(first.into(), |initial| format!("{first} {initial}"))
    }

    /// Ann and ANN are one player.
    pub fn is_same(&self, other: &Self) -> bool {
        if self.0.is_ascii() && other.0.is_ascii() {
            return self.0.eq_ignore_ascii_case(&other.0);
        }
        self.0.chars().flat_map(char::to_lowercase).eq(other.0.chars().flat_map(char::to_lowercase))
    }

    /// Equal for names that are the same player, for use in maps.
    pub fn key(&self) -> String {
        self.0.chars().flat_map(char::to_lowercase).collect()
    }

    /// Player One, Player Two, and so on.
    fn numbered(number: usize) -> Self {
        const SMALL: [&str; 19] = [
            "One",
            "Two",
            "Three",
            "Four",
            "Five",
            "Six",
            "Seven",
            "Eight",
            "Nine",
            "Ten",
            "Eleven",
            "Twelve",
            "Thirteen",
            "Fourteen",
            "Fifteen",
            "Sixteen",
            "Seventeen",
            "Eighteen",
            "Nineteen",
        ];
        const TENS: [&str; 8] =
            ["Twenty", "Thirty", "Forty", "Fifty", "Sixty", "Seventy", "Eighty", "Ninety"];
        let spelled = match (number, number % 10) {
            (1..=19, _) => SMALL[number - 1].into(),
            (20..=99, 0) => TENS[number / 10 - 2].into(),
            (20..=99, ones) => format!("{}-{}", TENS[number / 10 - 2], SMALL[ones - 1]),
            (100, _) => "One Hundred".into(),
            _ => number.to_string(),
        };
        Self(format!("{}{spelled}", Self::UNNAMED))
    }
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(stored: String) -> Result<Self, BadName> {
        // Most names need no tidying, and a long history holds a great many.
        let is_tidy = stored.len() <= Self::LONGEST
            && stored
                .split(' ')
                .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()));
        if is_tidy { Ok(Self(stored)) } else { Self::in_full(&stored) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for BadName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => write!(f, "The name is missing."),
            Self::TooLong(longest) => write!(f, "That name is too long: use 1 to {longest} characters."),
            Self::Taken(name) => {
                write!(f, "Two players can't both be called {name}: each needs a name of their own.")
            }
            Self::UnknownLevel(typed) => write!(
                f,
                "There is no computer player {}: use cpu:easy, cpu:normal or cpu:expert.",
                text::quoted(typed)
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    /// The name of the `nth` computer player of this level, counted from 0.
    pub fn name(self, nth: usize) -> Name {
        let names = match self {
            Self::Easy => ["Blip", "Dot", "Fizz"],
            Self::Normal => ["Cog", "Gizmo", "Bolt"],
            Self::Expert => ["Ada", "Euclid", "Turing"],
        };
        let (name, level) = (names[nth % names.len()], self.id());
        Name(match nth / names.len() {
            0 => format!("{name} ({level})"),
            lap => format!("{name} {} ({level})", lap + 1),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// Who is in it, if it is a team.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Name>,
    /// Only a match of format 2 or 3 can have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<Points>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_child: bool,
    /// One that they keep from the game before. See [`Self::badges`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub badge: Option<Badge>,
}

/// Picks a player's colour, mark and buzzer. It is their seat's number, until someone leaves before a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Badge(pub usize);

/// What the rules know of whoever has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    GrownUp,
    Child,
    Computer,
}

impl Player {
    const TEAM: &str = "Team ";

    pub fn new(name: Name, computer: Option<Level>) -> Self {
        Self { name, computer, members: Vec::new(), head_start: None, is_child: false, badge: None }
    }

    pub fn sitter(&self) -> Sitter {
        match self.computer {
            Some(_) => Sitter::Computer,
            None if self.is_child => Sitter::Child,
            None => Sitter::GrownUp,
        }
    }

    /// In seat order. Those who have kept none take the first that are free.
    pub fn badges(players: &[Self]) -> Vec<Badge> {
        let kept: Vec<Badge> = players.iter().filter_map(|player| player.badge).collect();
        let mut free = (0..).map(Badge).filter(|badge| !kept.contains(badge));
        players.iter().filter_map(|player| player.badge.or_else(|| free.next())).collect()
    }

    /// A team may be only a name, with its members unknown.
    pub fn is_a_team(&self) -> bool {
        !self.members.is_empty()
            || self.name.as_str().strip_prefix(Self::TEAM).is_some_and(|number| number.parse::<u8>().is_ok())
    }

    /// Its members, or else the player alone.
    pub fn people(&self) -> &[Name] {
        if self.members.is_empty() { std::slice::from_ref(&self.name) } else { &self.members }
    }

    /// Its own, and those of its members.
    pub fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        [&self.name].into_iter().chain(&self.members)
    }

    /// The teams differ in size by one at most.
    pub fn teams(count: usize, members: &[Name]) -> Vec<Self> {
        let team = |at: usize| Self {
            members: members.iter().skip(at).step_by(count).cloned().collect(),
            ..Self::new(Name(format!("{}{}", Self::TEAM, at + 1)), None)
        };
        (0..count).map(team).collect()
    }

    /// The one who joins `players`, under a name that none of them has.
    pub fn joining(players: &[Self], occupant: Occupant) -> Result<Self, BadName> {
        let seated = players.iter().map(|player| Occupant::Named(player.name.clone()));
        Self::seat_all(seated.chain([occupant]).collect())
            .map_err(|(_, why)| why)?
            .pop()
            .ok_or(BadName::Blank)
    }

    /// Gives everyone a name of their own. An error says which seat is at fault.
    pub fn seat_all(occupants: Vec<Occupant>) -> Result<Vec<Self>, (Seat, BadName)> {
        // Typed names come first, so that no made-up name takes one of them.
        let mut taken: Vec<Name> = Vec::new();
        for (seat, occupant) in occupants.iter().enumerate() {
            if let Occupant::Named(name) | Occupant::Child(name) = occupant {
                if taken.iter().any(|other| other.is_same(name)) {
                    return Err((Seat(seat), BadName::Taken(name.clone())));
                }
                taken.push(name.clone());
            }
        }
        let mut first_free = |candidate: &dyn Fn(usize) -> Name| {
            let mut attempt = 0;
            // Screens leave a computer's level out, so Ada (expert) would be taken for Ada.
            let short = |name: &Name| name.without_level().to_lowercase();
            while taken.iter().any(|other| short(other) == short(&candidate(attempt))) {
                attempt += 1;
            }
            taken.push(candidate(attempt));
            candidate(attempt)
        };
        let player = |(seat, occupant): (usize, Occupant)| match occupant {
            Occupant::Named(name) => Self::new(name, None),
            Occupant::Child(name) => Self { is_child: true, ..Self::new(name, None) },
            Occupant::Unnamed => Self::new(first_free(&|skip| Name::numbered(seat + 1 + skip)), None),
            Occupant::Computer(level) => Self::new(first_free(&|nth| level.name(nth)), Some(level)),
        };
        Ok(occupants.into_iter().enumerate().map(player).collect())
    }
}

/// What was typed for a seat, before everyone is given a name of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Named(Name),
    Child(Name),
    Unnamed,
    Computer(Level),
}

impl Occupant {
    /// Reads a name, `child:NAME`, `cpu:LEVEL` or nothing.
    pub fn parse(typed: &str) -> Result<Self, BadName> {
        if let Some(wanted) = typed.trim().to_lowercase().strip_prefix("cpu:") {
            let level = Level::ALL.into_iter().find(|level| level.id() == wanted.trim());
            return level.map(Self::Computer).ok_or_else(|| BadName::UnknownLevel(typed.into()));
        }
        if let Some((kind, name)) = typed.split_once(':')
            && kind.trim().eq_ignore_ascii_case("child")
        {
            return Name::new(name).map(Self::Child);
        }
        match Name::new(typed) {
            Ok(name) => Ok(Self::Named(name)),
            Err(BadName::Blank) => Ok(Self::Unnamed),
            Err(other) => Err(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &[&str]) -> Vec<String> {
        crate::testing::players(typed).iter().map(|player| player.name.to_string()).collect()
    }

    #[test]
    fn blanks_and_computers_get_names_of_their_own() {
        assert_eq!(names(&["", " "]), ["Player One", "Player Two"]);
        assert_eq!(names(&["", "player one"]), ["Player Two", "player one"]);
        assert_eq!(names(&["cpu:easy", "CPU:Easy"]), ["Blip (easy)", "Dot (easy)"]);
        assert_eq!(names(&[""; 100])[41], "Player Forty-Two");
        assert_eq!(names(&["cpu:expert"; 100])[99], "Ada 34 (expert)");
    }

    #[test]
    fn bad_names_are_traced_to_their_seat() {
        let twins = ["Jörg", "JO\u{308}RG"].map(|typed| Occupant::parse(typed).unwrap());
        assert!(matches!(Player::seat_all(twins.into()), Err((Seat(1), BadName::Taken(_)))));
        assert!(matches!(Occupant::parse("cpu:genius"), Err(BadName::UnknownLevel(_))));
        assert_eq!(Occupant::parse(&"x".repeat(25)), Err(BadName::TooLong(24)));
    }

    #[test]
    fn length_is_counted_as_a_reader_would() {
        assert!(Name::new(&"👩‍🚀".repeat(24)).is_ok());
        assert_eq!(Name::try_from("A\u{1b}\u{202e}nn".to_owned()).unwrap().as_str(), "Ann");
    }
}

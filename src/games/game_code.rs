//! Game codes. Everything random in a game follows from its code.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::games::Dice;
use crate::games::GameKind;
use crate::text;

/// No 0, 1, I or O, which are easily misread.
const SYMBOLS: &[u8] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: usize = 6;

/// Any text, in upper case.
///
/// A code may end in numbers, as in `K7M2QX.0.3`. They say how far to skip ahead in the pool for
/// each phrase, which lets a game avoid phrases already played and still deal alike everywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct GameCode(String);

/// A game as it is dealt on one day, the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DayGame {
    #[serde(default = "DayGame::first_game")]
    pub game: GameKind,
    pub day: Date,
}

impl DayGame {
    /// Formats 1 and 2 had no other, and so name none.
    pub fn first_game() -> GameKind {
        GameKind::Daily
    }
}

/// Each purpose has its own sequence of draws, so one kind of move never shifts another's luck.
#[derive(Clone, Copy)]
pub enum Purpose {
    Secret,
    Lie,
    Worth,
    Spin,
    Computer,
    Wording,
    NextGame,
    Tiles,
    Opener,
    Teams,
    Round,
    Lineup,
    Questions,
}

impl GameCode {
    pub fn new(typed: &str) -> Self {
        Self::from(typed.nfc().collect::<String>())
    }

    pub fn random(dice: &mut Dice) -> Self {
        Self((0..LENGTH).filter_map(|_| dice.pick(SYMBOLS)).map(char::from).collect())
    }

    pub fn of_day(DayGame { game, day }: DayGame) -> Self {
        Self(format!("{}-{day}", game.id().to_uppercase()))
    }

    /// The code that "play again" uses after a seeded game.
    pub fn following(&self) -> Self {
        Self::random(&mut self.dice(Purpose::NextGame, 0))
    }

    /// For the draws of one game of a series.
    pub fn of_round(&self, round: usize) -> Self {
        Self::random(&mut self.dice(Purpose::Round, round))
    }

    pub fn dice(&self, purpose: Purpose, draw: usize) -> Dice {
        let purpose = match purpose {
            Purpose::Secret => "secret",
            Purpose::Lie => "lie",
            Purpose::Worth => "worth",
            Purpose::Spin => "spin",
            Purpose::Computer => "computer",
            Purpose::Wording => "wording",
            Purpose::NextGame => "next",
            Purpose::Tiles => "tiles",
            Purpose::Opener => "opener",
            Purpose::Teams => "teams",
            Purpose::Round => "round",
            Purpose::Lineup => "lineup",
            Purpose::Questions => "questions",
        };
        Dice::new(text::stable_hash(&format!("{}/{purpose}/{draw}", self.0)))
    }

    /// Where in a pool of `size` phrases to find the one for `board`.
    pub fn phrase_place(&self, board: usize, size: usize) -> usize {
        let (stem, skips) = self.stem_and_skips();
        let drawn = Dice::new(text::stable_hash(&format!("{stem}/phrase/{board}"))).below(size);
        (drawn + skips.get(board).map_or(0, |skip| skip % size)) % size
    }

    pub fn with_skips(&self, skips: &[usize]) -> Self {
        let needed = skips.iter().rposition(|&skip| skip > 0).map_or(0, |last| last + 1);
        Self(skips[..needed].iter().fold(self.0.clone(), |code, skip| format!("{code}.{skip}")))
    }

    /// Codes that deal the same `boards` phrases as this one, and draw everything else anew.
    pub fn with_other_luck(&self, boards: usize) -> impl Iterator<Item = Self> {
        let (stem, mut skips) = self.stem_and_skips();
        skips.resize(boards, 0);
        (0..).map(move |luck| Self(stem.into()).with_skips(&[&skips[..], &[luck]].concat()))
    }

    /// The game of the day that this code gives away, in whichever game it is played.
    pub fn day(&self) -> Option<DayGame> {
        let stem = self.stem_and_skips().0;
        let day = stem.split_once('-')?.1.parse().ok()?;
        GameKind::TODAY
            .into_iter()
            .map(|game| DayGame { game, day })
            .find(|&dealt| Self::of_day(dealt).0 == stem)
    }

    /// Whether it deals the game of a day that is not over.
    pub fn is_secret_on(&self, today: Date) -> bool {
        self.day().is_some_and(|dealt| dealt.day >= today)
    }

    fn stem_and_skips(&self) -> (&str, Vec<usize>) {
        let split = self.0.split_once('.').and_then(|(stem, skips)| {
            Some((stem, skips.split('.').map(|skip| skip.parse().ok()).collect::<Option<_>>()?))
        });
        split.unwrap_or((&self.0, Vec::new()))
    }
}

impl From<String> for GameCode {
    fn from(stored: String) -> Self {
        Self(text::tidy(&stored).to_uppercase())
    }
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_the_same_composed_or_decomposed() {
        assert_eq!(GameCode::new("fe\u{302}te"), GameCode::new("FÊTE"));
    }
}

//! The rows of the menu. The one that was used last is stored.

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::games::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MenuItem {
    Continue,
    Game(GameKind),
    MoreGames,
    Today,
    Rivals,
    Leaderboards,
    Words,
    Settings,
}

impl MenuItem {
    /// In the order of their digits, from 1 to 0.
    pub const MAIN: [Self; 10] = [
        Self::Game(GameKind::Race),
        Self::Game(GameKind::Hilo),
        Self::Game(GameKind::Phrase),
        Self::MoreGames,
        Self::Today,
        Self::Game(GameKind::Party),
        Self::Game(GameKind::Lesson),
        Self::Leaderboards,
        Self::Words,
        Self::Settings,
    ];
    pub const MORE_GAMES: [Self; 8] = [
        Self::Game(GameKind::Word),
        Self::Game(GameKind::Gauntlet),
        Self::Rivals,
        Self::Game(GameKind::Show),
        Self::Game(GameKind::Codebreaker),
        Self::Game(GameKind::Liar),
        Self::Game(GameKind::Tossup),
        Self::Game(GameKind::Closest),
    ];

    /// The row from which such a game is played.
    pub fn of(setup: &Setup) -> Self {
        match setup.rival {
            Some(_) => Self::Rivals,
            None if setup.is_dealt_by_the_day() => Self::Today,
            None => Self::Game(setup.game.filed_under()),
        }
    }

    /// Its key, on its own page. Continue has none.
    pub fn digit(self) -> Option<usize> {
        let place = |page: &[Self]| page.iter().position(|&item| item == self);
        Some((place(&Self::MAIN).or(place(&Self::MORE_GAMES))? + 1) % 10)
    }
}

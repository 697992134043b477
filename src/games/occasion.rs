//! Who a party is for, what it plays, and how long it should last.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::GameKind;
use crate::text::joined;

pub const MOST_MINUTES: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasion {
    pub minutes: u32,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    GrownUps,
    /// Everything is for children, whoever plays.
    Children,
    /// It is never chosen, but follows from the seats.
    Mixed,
}

impl Default for Occasion {
    fn default() -> Self {
        Self { minutes: 30, audience: Audience::GrownUps }
    }
}

/// The games that a party draws its rounds from. There is at least one, and they are in the Games row's order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<GameKind>")]
pub struct PartyGames(Vec<GameKind>);

impl PartyGames {
    pub fn all(&self) -> &[GameKind] {
        &self.0
    }

    pub fn has(&self, game: GameKind) -> bool {
        self.0.contains(&game)
    }

    pub fn is_the_usual_mix(&self) -> bool {
        self.0 == GameKind::PARTY_MIX
    }
}

impl fmt::Display for PartyGames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_the_usual_mix() {
            return f.write_str("the usual mix");
        }
        f.write_str(&joined(self.0.iter().map(|game| game.title()), ", "))
    }
}

impl Default for PartyGames {
    fn default() -> Self {
        Self(GameKind::PARTY_MIX.into())
    }
}

impl TryFrom<Vec<GameKind>> for PartyGames {
    type Error = &'static str;

    fn try_from(chosen: Vec<GameKind>) -> Result<Self, Self::Error> {
        let games: Vec<GameKind> = GameKind::in_a_match().filter(|game| chosen.contains(game)).collect();
        if games.is_empty() { Err("no game for a party") } else { Ok(Self(games)) }
    }
}

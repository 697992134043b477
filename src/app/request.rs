//! What is asked of a game before setup. Whatever is left open comes from the last game or the config.

use crate::games::board::ClueTiming;
use crate::games::{GameKind, Interval, Player};
use crate::records::{Setup, Source};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub game: GameKind,
    /// With none, setup opens first.
    pub players: Vec<Player>,
    pub range: Option<Interval>,
    pub phrases: Option<Source>,
    pub clues: Option<ClueTiming>,
}

impl Request {
    pub fn new(game: GameKind) -> Self {
        Self { game, players: Vec::new(), range: None, phrases: None, clues: None }
    }

    pub(super) fn laid_over(self, setup: Setup) -> Setup {
        Setup {
            players: if self.players.is_empty() { setup.players } else { self.players },
            range: self.range.unwrap_or(setup.range),
            phrases: self.phrases.unwrap_or(setup.phrases),
            clues: self.clues.unwrap_or(setup.clues),
            ..setup
        }
    }
}

//! What is asked of a game before setup. Whatever is left open comes from the last game or the config.

use crate::games::{GameKind, Player};
use crate::records::{GameOption, Setup, Source, options};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// With no players and no roll call, setup opens first.
    pub setup: Setup,
    /// The options whose values in `setup` were asked for.
    pub given: Vec<&'static GameOption>,
}

impl Request {
    pub fn new(game: GameKind) -> Self {
        Self::with_players(game, Vec::new())
    }

    pub fn with_players(game: GameKind, players: Vec<Player>) -> Self {
        Self { setup: Setup::new(game, players), given: Vec::new() }
    }

    /// The error is a warning for the player.
    pub fn choose(&mut self, option: &'static GameOption, typed: &str) -> Result<(), String> {
        self.given.push(option);
        option.value.set(&mut self.setup, typed)
    }

    pub fn choose_phrases(&mut self, source: Source) {
        self.given.push(&options::LIST);
        self.setup.phrases = source;
    }

    pub fn has(&self, option: &GameOption) -> bool {
        self.given.contains(&option)
    }

    pub(super) fn laid_over(self, mut setup: Setup) -> Setup {
        for option in self.given {
            option.value.copy(&self.setup, &mut setup);
        }
        if !self.setup.players.is_empty() {
            setup.players = self.setup.players;
        }
        Setup { roll_call: self.setup.roll_call, ..setup }
    }
}

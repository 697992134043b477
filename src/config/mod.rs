//! The settings as values. `store::config_file` does the reading and writing.

mod choices;
mod parse;

pub use choices::{Named, Pace, Setting, Theme};
pub use parse::{Parsed, parse};

use crate::games::phrase::ScorePer;
use crate::games::{GameKind, Interval, Player};
use crate::records::{Setup, Source};

/// The defaults, with a comment on each.
pub const DEFAULT_FILE: &str = include_str!("../../config.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub theme: Theme,
    pub ascii: bool,
    pub animations: bool,
    pub computer_pace: Pace,
    pub plain: bool,
    pub score_per: ScorePer,
    packs: Source,
    race_players: usize,
    race_range: Interval,
    hilo_range: Interval,
    phrase_players: usize,
    show_players: usize,
}

impl Config {
    /// How many play unless setup says otherwise.
    pub fn seats(&self, game: GameKind) -> usize {
        match game {
            GameKind::Race => self.race_players,
            GameKind::Phrase => self.phrase_players,
            GameKind::Show => self.show_players,
            GameKind::Hilo | GameKind::Liar | GameKind::Daily => 1,
        }
    }

    pub fn setup(&self, game: GameKind, players: Vec<Player>) -> Setup {
        let plain = Setup::new(game, players);
        match game {
            GameKind::Race => Setup { range: self.race_range, ..plain },
            GameKind::Hilo => Setup { range: self.hilo_range, ..plain },
            GameKind::Phrase => Setup { phrases: self.packs.clone(), score_per: self.score_per, ..plain },
            GameKind::Show => Setup { phrases: self.packs.clone(), ..plain },
            GameKind::Liar | GameKind::Daily => plain,
        }
    }
}

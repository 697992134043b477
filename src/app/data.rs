//! What all screens know: the settings, and what has been read from the data folder.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Tally;
use crate::config::Config;
use crate::games::GameCode;
use crate::phrases::packs::PackInfo;
use crate::records::archive::{Archive, Offset, PastGame};
use crate::records::{Overview, Saving};

#[derive(Clone, Debug, Default)]
pub enum History {
    #[default]
    NotAsked,
    /// With the percent done.
    Loading(u8),
    Loaded(Archive),
}

#[derive(Clone, Debug)]
pub struct Data {
    pub config: Config,
    pub overview: Overview,
    pub packs: Vec<PackInfo>,
    pub history: History,
    /// The few games of the history that are in view.
    pub past_games: BTreeMap<Offset, PastGame>,
    pub tally: Tally,
    pub saving: Saving,
    /// Asked for only where it shows, since time zones take a while to load.
    pub today: Option<Date>,
    /// The code of the next game, under `--seed`.
    pub(super) seed: Option<GameCode>,
}

impl Data {
    pub(super) fn new(config: Config, seed: Option<GameCode>) -> Self {
        Self {
            config,
            overview: Overview::default(),
            packs: Vec::new(),
            history: History::default(),
            past_games: BTreeMap::new(),
            tally: Tally::default(),
            saving: Saving::Yes,
            today: None,
            seed,
        }
    }

    pub fn archive(&self) -> Option<&Archive> {
        match &self.history {
            History::Loaded(archive) => Some(archive),
            History::NotAsked | History::Loading(_) => None,
        }
    }

    /// Counted back from the latest. `None` unless that game is in view.
    pub fn past_game(&self, place: usize) -> Option<&PastGame> {
        self.past_games.get(self.archive()?.games.iter().nth_back(place)?)
    }

    /// What was read of the history is kept for as long as the file stays the same.
    pub(super) fn set_overview(&mut self, overview: Overview) {
        if overview.history != self.overview.history {
            self.history = History::NotAsked;
            self.past_games.clear();
        }
        self.overview = overview;
    }
}

//! What all screens know: the settings, and what has been read from the data folder.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use jiff::civil::Date;

use super::Appraisal;
use crate::config::Config;
use crate::games::{GameCode, Name};
use crate::phrases::packs::{PackInfo, PackName};
use crate::reading::Remembered;
use crate::records::archive::{Archive, Offset, PastGame};
use crate::records::lessons::{Learner, Memory};
use crate::records::{GameId, Group, MenuItem, Overview, Saving, Standing};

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
    /// The packs that have a version to bring back.
    pub previous_packs: Vec<PackName>,
    /// How the files of the packs were read.
    pub recipes: Vec<(PackName, Remembered)>,
    pub history: History,
    /// The few games of the history that are in view.
    pub past_games: BTreeMap<Offset, PastGame>,
    /// Of the games that a player's page has shown. `None` for one that can't be replayed.
    pub appraisals: HashMap<GameId, Option<Appraisal>>,
    pub(super) memories: HashMap<Learner, Memory>,
    /// Whether a game has been played, or a day has passed, since they were read.
    pub(super) are_memories_old: bool,
    pub tally: Tally,
    /// The row that the menu opens on.
    pub used_last: Option<MenuItem>,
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
            previous_packs: Vec::new(),
            recipes: Vec::new(),
            history: History::default(),
            past_games: BTreeMap::new(),
            appraisals: HashMap::new(),
            memories: HashMap::new(),
            are_memories_old: false,
            tally: Tally::default(),
            used_last: None,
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

    /// Empty until it has been read, and for a class that has had no lesson.
    pub fn memory(&self, class: &Group) -> &Memory {
        static EMPTY: LazyLock<Memory> = LazyLock::new(Memory::default);
        self.memories.get(&Learner::Class(class.id)).unwrap_or(&EMPTY)
    }

    /// Whether a list must not show the game's answers, since they are those of a day that is not over.
    pub fn keeps_secret(&self, code: &GameCode) -> bool {
        code.is_secret_on(self.today.unwrap_or(Date::MIN))
    }

    /// What was read of the history is kept for as long as the file stays the same.
    pub(super) fn set_overview(&mut self, overview: Overview) {
        self.are_memories_old |=
            overview.history != self.overview.history || overview.saves != self.overview.saves;
        if overview.history != self.overview.history {
            self.history = History::NotAsked;
            self.past_games.clear();
        }
        self.today = overview.today.or(self.today);
        self.used_last = self.used_last.or(overview.used_last);
        self.overview = overview;
    }
}

/// Wins while the same players keep playing.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub games: usize,
    pub wins: Vec<(Name, usize)>,
}

impl Tally {
    pub fn count(&mut self, standings: &[Standing]) {
        let standing_of = |name: &Name| standings.iter().find(|standing| standing.name.is_same(name));
        let has_someone_left = self.wins.iter().any(|(name, _)| standing_of(name).is_none());
        if has_someone_left || self.wins.len() != standings.len() {
            self.games = 0;
            self.wins = standings.iter().map(|standing| (standing.name.clone(), 0)).collect();
        }
        self.games += 1;
        for (name, wins) in &mut self.wins {
            *wins += usize::from(standing_of(name).is_some_and(|standing| standing.rank == 1));
        }
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        for (name, _) in &mut self.wins {
            if name.is_same(old) {
                name.clone_from(new);
            }
        }
    }
}

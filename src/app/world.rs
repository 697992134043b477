//! What all screens share, and how they ask for things to be done.

use std::time::Duration;

use super::{Command, Effect, Moment, Task};
use crate::config::Config;
use crate::games::Name;
use crate::phrases::packs::PackInfo;
use crate::records::statistics::Archive;
use crate::records::{Code, LastSetup, Overview, Setup, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Warning,
    Advice,
}

/// A reply to the last input, shown until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Flash {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub enum History {
    #[default]
    NotAsked,
    Loading,
    Loaded(Archive),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub offset: usize,
    pub limit: usize,
}

impl Scroll {
    pub fn apply(&mut self, command: Command) {
        self.offset = command.moved_within(self.offset, self.limit + 1);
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
        if self.wins.len() != standings.len() || self.wins.iter().any(|(name, _)| standing_of(name).is_none())
        {
            *self = Self {
                games: 0,
                wins: standings.iter().map(|standing| (standing.name.clone(), 0)).collect(),
            };
        }
        self.games += 1;
        for (name, wins) in &mut self.wins {
            *wins += usize::from(standing_of(name).is_some_and(|standing| standing.rank == 1));
        }
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub config: Config,
    pub overview: Overview,
    pub packs: Vec<PackInfo>,
    pub history: History,
    pub tally: Tally,
    pub now: Moment,
    pub flash: Option<Flash>,
    pub scroll: Scroll,
    pub is_saving: bool,
    /// Everything that the player has been told about files. The first `notices_seen` are dismissed.
    pub notices: Vec<String>,
    pub notices_seen: usize,
    /// Lines to leave in the terminal after exit.
    pub parting: Vec<String>,
    /// The code of the next game, under `--seed`.
    pub(super) seed: Option<Code>,
    pub(super) animating_until: Moment,
    pub(super) effects: Vec<Effect>,
}

impl World {
    pub(super) fn new(config: Config, seed: Option<Code>) -> Self {
        Self {
            config,
            overview: Overview::default(),
            packs: Vec::new(),
            history: History::default(),
            tally: Tally::default(),
            now: Moment::ZERO,
            flash: None,
            scroll: Scroll::default(),
            is_saving: true,
            notices: Vec::new(),
            notices_seen: 0,
            parting: Vec::new(),
            seed,
            animating_until: Moment::ZERO,
            effects: Vec::new(),
        }
    }

    pub fn archive(&self) -> Option<&Archive> {
        match &self.history {
            History::Loaded(archive) => Some(archive),
            _ => None,
        }
    }

    /// How far an animation that began at `start` has come, from 0 to 1.
    pub fn progress(&self, start: Moment, length: Duration) -> f64 {
        if self.config.animations {
            self.now.saturating_sub(start).div_duration_f64(length).min(1.0)
        } else {
            1.0
        }
    }

    /// Asks for frames to be drawn for a while.
    pub(super) fn animate(&mut self, length: Duration) {
        if self.config.animations {
            self.animating_until = self.now + length;
        }
    }

    pub(super) fn request(&mut self, task: Task) {
        self.effects.push(Effect::Do(task));
    }

    pub(super) fn say(&mut self, sentence: String) {
        self.effects.push(Effect::Say(sentence));
    }

    pub(super) fn warn(&mut self, text: impl ToString) {
        self.tell(Tone::Warning, text.to_string());
    }

    pub(super) fn tell(&mut self, tone: Tone, text: String) {
        self.say(text.clone());
        self.flash = Some(Flash { tone, text });
    }

    pub(super) fn load_history(&mut self) {
        if matches!(self.history, History::NotAsked) {
            self.history = History::Loading;
            self.request(Task::LoadArchive);
        }
    }

    pub(super) fn start_game(&mut self, setup: Setup) {
        let last = LastSetup::new(&setup, &self.config.setup(setup.game, Vec::new()));
        self.request(Task::Remember(last));
        self.request(Task::Deal { setup, seed: self.seed.clone() });
    }
}

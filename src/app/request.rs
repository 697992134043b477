//! What is asked of a game before setup. Whatever is left open comes from the last game or the config.

use jiff::civil::Date;

use crate::games::plan::Plan;
use crate::games::teaching::Teaching;
use crate::games::{Audience, ClueTiming, GameKind, GuessRule, Interval, Name, Occasion, Player, Tier};
use crate::records::{RollCall, Setup, Source, TilePace};
use crate::strategy::difficulty::Difficulty;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub game: GameKind,
    /// With none and no roll call, setup opens first.
    pub players: Vec<Player>,
    pub roll_call: Option<RollCall>,
    pub range: Option<Interval>,
    pub phrases: Option<Source>,
    pub clues: Option<ClueTiming>,
    pub plan: Option<Plan>,
    pub pace: Option<TilePace>,
    pub group: Option<Name>,
    pub difficulty: Option<Difficulty>,
    pub day: Option<Date>,
    pub teaching: Option<Teaching>,
    pub minutes: Option<u32>,
    pub audience: Option<Audience>,
    pub guesses: Option<GuessRule>,
    pub tier: Option<Tier>,
    pub is_of_the_day: bool,
}

impl Request {
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            players: Vec::new(),
            roll_call: None,
            range: None,
            phrases: None,
            clues: None,
            plan: None,
            pace: None,
            group: None,
            difficulty: None,
            day: None,
            teaching: None,
            minutes: None,
            audience: None,
            guesses: None,
            tier: None,
            is_of_the_day: false,
        }
    }

    pub(super) fn laid_over(self, setup: Setup) -> Setup {
        Setup {
            players: if self.players.is_empty() { setup.players } else { self.players },
            range: self.range.unwrap_or(setup.range),
            phrases: self.phrases.unwrap_or(setup.phrases),
            clues: self.clues.unwrap_or(setup.clues),
            plan: self.plan.unwrap_or(setup.plan),
            pace: self.pace.unwrap_or(setup.pace),
            group: self.group.or(setup.group),
            difficulty: self.difficulty.unwrap_or(setup.difficulty),
            day: self.day,
            roll_call: self.roll_call,
            guesses: self.guesses.unwrap_or(setup.guesses),
            tier: self.tier.unwrap_or(setup.tier),
            is_of_the_day: self.is_of_the_day,
            teaching: self.teaching.unwrap_or(setup.teaching),
            occasion: Occasion {
                minutes: self.minutes.unwrap_or(setup.occasion.minutes),
                audience: self.audience.unwrap_or(setup.occasion.audience),
            },
            ..setup
        }
    }
}

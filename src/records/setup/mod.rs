//! The choices that are made before a game.

mod game_option;
mod last;
pub mod options;
mod roll;
mod source;

pub use game_option::{Control, Flag, GameOption, Takes};
use jiff::civil::Date;
pub use last::LastSetup;
pub use roll::{Roll, RollCall};
use serde::{Deserialize, Serialize};
pub use source::{FileSource, Source};

use crate::games::plan::Plan;
use crate::games::series::matches::party;
use crate::games::{
    Audience, Choices, ClueTiming, Dealer, GameCode, GameKind, GameOptions, HouseRules, Interval, Level,
    Name, Phrases, Player, Rules, ScorePer, Seat, Seats, Sitter, Tier, TurnRule, is_default,
};
use crate::phrases::packs::{PackName, Sides};
use crate::records::{ClassId, Group};
use crate::strategy::difficulty::Difficulty;

/// Each game reads the fields that concern it. [`options`] says how each is chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub players: Vec<Player>,
    #[serde(rename = "span")]
    pub range: Interval,
    pub phrases: Source,
    pub score_per: ScorePer,
    #[serde(default)]
    pub clues: ClueTiming,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub pace: TilePace,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Name>,
    /// These two are settled at the deal. Formats 1 to 3 did not keep them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<Roll>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sides: Option<Sides>,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(flatten)]
    pub choices: Choices,
    /// Whether it is the game of the day, in a game that also has others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_of_the_day: bool,
    /// The computer whose rung it is played for. That has a seat only if the game can't be played apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Level>,
    /// A past day whose game is played for practice.
    #[serde(skip)]
    pub day: Option<Date>,
    /// With one, the players are the group as it is kept at the moment of the deal.
    #[serde(skip)]
    pub roll_call: Option<RollCall>,
}

/// Whether tiles turn by the clock, or wait to be asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TilePace {
    #[default]
    Timed,
    Untimed,
}

impl Setup {
    /// With each of the game's options at its default.
    pub fn new(game: GameKind, players: Vec<Player>) -> Self {
        let mut setup = Self {
            game,
            players,
            range: Interval::CLASSIC,
            phrases: Source::AllBundled,
            score_per: ScorePer::default(),
            clues: ClueTiming::Auto,
            plan: Plan::default(),
            pace: TilePace::default(),
            group: None,
            roll: None,
            sides: None,
            difficulty: Difficulty::default(),
            choices: Choices::default(),
            is_of_the_day: false,
            rival: None,
            day: None,
            roll_call: None,
        };
        for option in options::of(game) {
            if let Some(default) = option.default {
                let accepted = option.value.set(&mut setup, default);
                debug_assert_eq!(accepted, Ok(()));
            }
        }
        setup
    }

    pub fn class_id(&self) -> Option<ClassId> {
        let name = self.group.as_ref()?;
        Some(self.roll.as_ref().map_or_else(|| ClassId::of_an_old_class(name), |roll| roll.class))
    }

    pub fn is_of(&self, class: &Group) -> bool {
        let people = self.players.iter().filter(|player| player.computer.is_none());
        class.took_part(self.class_id(), people.flat_map(Player::people))
    }

    pub fn is_dealt_by_the_day(&self) -> bool {
        self.is_of_the_day || self.game == GameKind::Daily
    }

    /// Fills in what was not asked. A game of the day is the same for everyone, and a party follows from who
    /// plays.
    pub fn settled(mut self) -> Self {
        if self.is_of_the_day {
            self.phrases = Source::AllBundled;
            if self.game == GameKind::Gauntlet {
                self.choices.tier = Tier::OF_THE_DAY;
            }
        }
        if self.game == GameKind::Party {
            let audience = self.audience();
            self.phrases = match audience {
                Audience::GrownUps => Source::AllBundled,
                Audience::Children | Audience::Mixed => Source::Packs(vec![PackName::for_children()]),
            };
            self.range = party::range(audience);
            self.clues = ClueTiming::Misses;
            self.plan = Plan { turns: TurnRule::Party, ..Plan::default() };
        } else {
            for player in &mut self.players {
                player.is_child = false;
            }
        }
        self
    }

    pub fn audience(&self) -> Audience {
        let is_seated = |sitter| self.players.iter().any(|player| player.sitter() == sitter);
        match self.choices.occasion.audience {
            Audience::GrownUps if is_seated(Sitter::Child) && is_seated(Sitter::GrownUp) => Audience::Mixed,
            Audience::GrownUps if is_seated(Sitter::Child) => Audience::Children,
            chosen => chosen,
        }
    }

    /// One that has no phrases yet.
    pub fn dealer<'a>(&'a self, code: &'a GameCode) -> Dealer<'a> {
        let Self { ref players, range, score_per, ref plan, ref choices, .. } = *self;
        let (audience, seats) = (self.audience(), players.len());
        Dealer { code, pool: &[], phrases: &[], players, audience, seats, range, score_per, plan, choices }
    }

    pub fn has_a_computer(&self) -> bool {
        self.players.iter().any(|player| player.computer.is_some())
    }

    /// The only person at the table.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = (0..self.players.len()).filter(|&seat| self.players[seat].computer.is_none());
        match (people.next(), people.next()) {
            (Some(only), None) => Some(Seat(only)),
            _ => None,
        }
    }

    pub fn needs_phrases(&self) -> bool {
        match self.game.info().phrases {
            Phrases::None => {
                self.game == GameKind::Match && self.plan.games.iter().any(|game| game.boards() > 0)
            }
            Phrases::SingleWord => self.phrases != Source::AllBundled,
            Phrases::Boards { .. } | Phrases::OwnChoice | Phrases::WholeList => true,
        }
    }

    /// A computer can't read a clue, and one from the start gives a bundled phrase away. The words of a
    /// user's own list are there to be learnt from their clues.
    pub fn clue_timing(&self) -> ClueTiming {
        match self.clues {
            ClueTiming::Auto if self.has_a_computer() => ClueTiming::Never,
            ClueTiming::Auto if self.phrases.is_partly_bundled() => ClueTiming::Misses,
            ClueTiming::Auto => ClueTiming::Start,
            chosen => chosen,
        }
    }

    pub fn house_rules(&self) -> HouseRules {
        match self.plan.turns {
            TurnRule::UntilMiss => HouseRules::default(),
            TurnRule::OneLetter => HouseRules { one_letter_a_turn: true, ..HouseRules::default() },
            TurnRule::Party => party::HOUSE_RULES,
        }
    }

    pub fn options(&self, rules: Rules) -> GameOptions {
        GameOptions {
            clues: self.clue_timing(),
            house: self.house_rules(),
            choices: self.choices.clone(),
            team_sizes: self.players.iter().map(|player| player.members.len()).collect(),
            head_starts: self.players.iter().map(|player| player.head_start.unwrap_or(0)).collect(),
            ..GameOptions::of(Seats::of(&self.players, self.game.most_seats()).under(rules))
        }
    }
}

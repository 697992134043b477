//! The perks of the Gauntlet. Those that change how a run goes on are applied in `run.rs`.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use crate::games::Aid;
use crate::games::series::gauntlet::{StageKind, StageRules};

pub const SHIELD: u32 = 3;

/// Codes shuffle these, so their order never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Heart,
    Bargain,
    Shield,
    Vowel,
    Initial,
    LastDigit,
    Parity,
    Locksmith,
    Patience,
    Eraser,
    Thrift,
    Trophy,
    Reader,
    Wordsmith,
    Opening,
    Scholar,
    Speller,
    Purist,
    SecondWind,
    Flawless,
    Daredevil,
    BigHeart,
    Gambler,
    Armour,
    Pact,
    Pathfinder,
}

impl Perk {
    /// Only runs of formats 2 and 3 have these. Each is one more guess, as Shield and Eraser are.
    const RETIRED: [Self; 3] = [Self::Patience, Self::Wordsmith, Self::Pathfinder];

    /// Those that a run is dealt.
    pub fn dealt() -> impl Iterator<Item = Self> {
        Self::iter().filter(|perk| !Self::RETIRED.contains(perk))
    }

    /// What it tells of the secret, in a stage of that kind.
    pub fn aid(self, kind: StageKind) -> Option<Aid> {
        let is_honest_search = kind.is_an_honest_search();
        match self {
            Self::Vowel if kind.is_a_board() && kind != StageKind::NoVowels => Some(Aid::Vowel),
            Self::Initial if kind.is_a_board() => Some(Aid::Initial),
            Self::Opening if kind == StageKind::Word => Some(Aid::Initial),
            Self::LastDigit if is_honest_search => Some(Aid::Remainder(10)),
            Self::Parity if is_honest_search => Some(Aid::Remainder(2)),
            Self::Locksmith if kind == StageKind::Codebreaker => Some(Aid::FirstDigit),
            _ => None,
        }
    }

    /// What it adds to a stage's allowance, or takes off.
    pub fn allowance(self, StageRules { kind, is_harder, .. }: StageRules) -> i32 {
        let (is_a_board, is_a_word) = (kind.is_a_board(), kind == StageKind::Word);
        let is_of_numbers = !is_a_board && !is_a_word;
        match self {
            Self::Shield => SHIELD as i32,
            Self::Speller if is_a_board => 2,
            Self::Purist if is_a_word => 2,
            Self::Pact => 1,
            Self::Patience if is_of_numbers => 1,
            Self::Eraser if is_a_board => 1,
            Self::Wordsmith if is_a_word => 1,
            Self::Scholar if !is_a_board => 1,
            Self::Pathfinder if is_harder => 1,
            Self::Bargain | Self::Scholar if is_a_board => -1,
            Self::Speller if is_of_numbers => -1,
            Self::Daredevil if !is_harder => -1,
            _ => 0,
        }
    }

    /// Whether it does something in this stage. Those that change the lives or the points do in any.
    pub fn helps_in(self, rules: StageRules) -> bool {
        match self {
            Self::Heart
            | Self::Bargain
            | Self::Thrift
            | Self::Trophy
            | Self::SecondWind
            | Self::Flawless
            | Self::BigHeart
            | Self::Gambler
            | Self::Armour => true,
            Self::Daredevil => rules.is_harder,
            Self::Reader => [StageKind::Phrase, StageKind::NoVowels].contains(&rules.kind),
            _ => self.aid(rules.kind).is_some() || self.allowance(rules) > 0,
        }
    }

    /// The lives that it gives or takes at once.
    pub fn lives(self) -> i32 {
        match self {
            Self::Bargain => 2,
            Self::Heart | Self::BigHeart => 1,
            Self::Gambler | Self::Pact => -1,
            _ => 0,
        }
    }

    /// How many stages it helps in; `None` if it lasts for the run.
    pub fn uses(self) -> Option<usize> {
        match self {
            Self::Heart => Some(0),
            Self::Shield | Self::LastDigit => Some(1),
            Self::Vowel | Self::Initial | Self::Opening | Self::Reader => Some(2),
            _ => None,
        }
    }
}

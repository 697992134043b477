//! How hard a run of the Gauntlet is. The first tier has no extra rule, and each later one adds one.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Its number as players see it, from 1 to `Tier::LAST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Tier(u8);

/// The order matters: tier 2 adds the first of these, tier 3 the second, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TierRule {
    /// Words and codes take the place of plain halving. No clue shows without a perk, and one life fewer
    /// can be held.
    ThinkFirst,
    /// One life fewer again can be held.
    LowCeiling,
    /// Whatever costs a life costs two against a boss.
    ToughBosses,
    /// One perk fewer is offered.
    SlimPickings,
    /// Word Code is in hard mode, and a board allows one wrong letter fewer.
    HardWords,
    /// Every word, code and number allows one guess fewer.
    ShortRations,
    /// Only so many perks can be held, and one more pushes the oldest out.
    LightPack,
}

impl Tier {
    pub const FIRST: Self = Self(1);
    /// Everyone plays the Gauntlet of the day at this tier, whichever tiers they have opened.
    pub const OF_THE_DAY: Self = Self(2);
    pub const LAST: Self = Self(TierRule::VARIANTS.len() as u8 + 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// `None` after the last.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// All the rules that hold at this tier. The one that it adds comes last.
    pub fn rules(self) -> &'static [TierRule] {
        let tiers_below = usize::from(self.0 - Self::FIRST.0);
        &TierRule::VARIANTS[..tiers_below]
    }

    pub fn has(self, rule: TierRule) -> bool {
        self.rules().contains(&rule)
    }
}

impl Default for Tier {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Tier {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if (Self::FIRST.0..=Self::LAST.0).contains(&number) {
            Ok(Self(number))
        } else {
            Err("choose a tier from 1 to 8")
        }
    }
}

//! How hard a run of stages is. Each tier adds one rule to those before it.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Tier(u8);

/// In the order in which the tiers add them, from the second on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TierRule {
    ThinkFirst,
    LowCeiling,
    ToughBosses,
    SlimPickings,
    HardWords,
    ShortRations,
    LightPack,
}

impl Tier {
    pub const FIRST: Self = Self(1);
    pub const OF_THE_DAY: Self = Self(2);
    pub const LAST: Self = Self(TierRule::VARIANTS.len() as u8 + 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// Its own comes last.
    pub fn rules(self) -> &'static [TierRule] {
        &TierRule::VARIANTS[..usize::from(self.0 - 1)]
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

//! The tiers that each player has opened.

use serde::{Deserialize, Serialize};

use super::Amendment;
use crate::games::{Name, Tier};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenTier {
    pub name: Name,
    pub tier: Tier,
}

/// A tier never closes again, so a game may be counted any number of times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenTiers(Vec<OpenTier>);

impl OpenTiers {
    pub fn all(&self) -> &[OpenTier] {
        &self.0
    }

    pub fn highest(&self, name: &Name) -> Tier {
        self.0.iter().filter(|open| open.name.is_same(name)).map(|open| open.tier).max().unwrap_or_default()
    }

    pub fn add(&mut self, new: OpenTier) {
        if !new.name.is_removed() && new.tier > self.highest(&new.name) {
            self.0.push(new);
        }
    }

    /// Returns whether anyone had the name.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        amendment.to_rows(&mut self.0, |open| &mut open.name)
    }
}

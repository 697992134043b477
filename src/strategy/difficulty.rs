//! How hard a phrase is, by the expert's wrong letters.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::letters::expert_misses;
use crate::phrases::Phrase;

/// Lines of a count and a phrase, for the bundled phrases that have a wrong letter.
const BUNDLED_MISSES: &str = include_str!("../../assets/packs/misses.txt");
/// Any other phrase is played through, which takes a few milliseconds.
pub const MOST_RATED: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    fn admits(self, misses: usize) -> bool {
        matches!((self, misses), (Self::Any, _) | (Self::Easy, 0) | (Self::Medium, 1) | (Self::Hard, 2..))
    }

    pub fn of_bundled(self, mut phrases: Vec<Phrase>) -> Vec<Phrase> {
        if self != Self::Any {
            let misses = bundled_misses();
            phrases.retain(|phrase| self.admits(misses.get(phrase.text()).copied().unwrap_or(0)));
        }
        phrases
    }

    /// `None` if there are too many to rate.
    pub fn of_own(self, mut phrases: Vec<Phrase>) -> Option<Vec<Phrase>> {
        if self != Self::Any {
            if phrases.len() > MOST_RATED {
                return None;
            }
            phrases.retain(|phrase| self.admits(expert_misses(phrase)));
        }
        Some(phrases)
    }
}

fn bundled_misses() -> HashMap<&'static str, usize> {
    BUNDLED_MISSES
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(misses, phrase)| Some((phrase, misses.parse().ok()?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::packs;

    #[test]
    fn the_table_is_the_experts_and_each_level_has_hundreds() {
        let (mix, misses) = (packs::usual_mix(), bundled_misses());
        for phrase in mix.iter().step_by(100) {
            assert_eq!(misses.get(phrase.text()).copied().unwrap_or(0), expert_misses(phrase), "{phrase:?}");
        }
        let sizes = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|level| level.of_bundled(mix.clone()).len());
        assert!(
            sizes.iter().sum::<usize>() == mix.len() && sizes.iter().all(|&size| size > 200),
            "{sizes:?}"
        );
    }
}

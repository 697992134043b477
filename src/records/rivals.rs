//! The ladder of computer rivals, and the rungs that each person has won.

use serde::{Deserialize, Serialize};

use super::{Amendment, Outcome};
use crate::games::{GameKind, Level, Name};

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub game: GameKind,
    pub level: Level,
}

impl Rival {
    /// Game by game, and the weakest first.
    pub fn all() -> Vec<Self> {
        GameKind::contests()
            .into_iter()
            .flat_map(|game| Level::ALL.map(|level| Self { game, level }))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WonRung {
    pub name: Name,
    #[serde(flatten)]
    pub rival: Rival,
}

/// Everyone's. A rung is never lost, so a game may be counted any number of times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WonRungs(Vec<WonRung>);

impl WonRungs {
    pub fn all(&self) -> &[WonRung] {
        &self.0
    }

    pub fn of(&self, person: Option<&Name>) -> Climb {
        let own = self.0.iter().filter(|won| person.is_some_and(|name| name.is_same(&won.name)));
        Climb(own.map(|won| won.rival).collect())
    }

    pub fn add(&mut self, new: WonRung) {
        if !new.name.is_removed() && !self.of(Some(&new.name)).has_beaten(new.rival) {
            self.0.push(new);
        }
    }

    pub fn count(&mut self, outcome: &Outcome) {
        let contenders =
            outcome.players.iter().filter(|standing| outcome.is_for_rungs && !standing.came_late);
        for person in contenders.clone().filter(|own| own.computer.is_none() && !own.gave_up) {
            let behind = contenders.clone().filter(|other| other.rank > person.rank);
            if let Some(level) = behind.filter_map(|other| other.computer).max() {
                let name = person.began_as.as_ref().unwrap_or(&person.name).clone();
                self.add(WonRung { name, rival: Rival { game: outcome.game, level } });
            }
        }
    }

    /// Returns whether anyone had the name.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        amendment.to_rows(&mut self.0, |won| &mut won.name)
    }
}

/// How far one person has come.
pub struct Climb(Vec<Rival>);

impl Climb {
    /// Beating a level counts for those below it too.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.0.iter().any(|won| won.game == rival.game && won.level >= rival.level)
    }

    pub fn rivals_beaten(&self) -> usize {
        Rival::all().into_iter().filter(|&rival| self.has_beaten(rival)).count()
    }

    pub fn lowest_unbeaten(&self) -> Rival {
        let rivals = Rival::all();
        rivals.iter().copied().min_by_key(|&rival| (self.has_beaten(rival), rival.level)).unwrap_or(rivals[0])
    }
}

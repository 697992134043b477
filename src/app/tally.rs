//! Wins while the same players keep playing.

use crate::games::Name;
use crate::records::Standing;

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

    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.wins.iter_mut().filter(|(name, _)| name.is_same(old)).for_each(|(name, _)| name.clone_from(new));
    }
}

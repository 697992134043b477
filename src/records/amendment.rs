//! A change of name, made everywhere that the name is kept.

use super::{Outcome, Record};
use crate::games::{Move, Name, Order, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct Amendment {
    pub old: Name,
    pub new: Name,
}

impl Amendment {
    /// The games stay, under a name that no leaderboard lists.
    pub fn removing(old: Name) -> Self {
        Self { old, new: Name::removed() }
    }

    /// Returns whether it changed any.
    pub fn to_names<'a>(&self, names: impl IntoIterator<Item = &'a mut Name>) -> bool {
        let old = names.into_iter().filter(|name| name.is_same(&self.old));
        old.map(|name| name.clone_from(&self.new)).count() > 0
    }

    pub fn to_players<'a>(&self, players: impl IntoIterator<Item = &'a mut Player>) -> bool {
        self.to_names(
            players.into_iter().flat_map(|player| [&mut player.name].into_iter().chain(&mut player.members)),
        )
    }

    pub fn to_move(&self, mv: &mut Move) -> bool {
        match mv {
            Move::Host(Order::Add { player, .. }) => self.to_players([player]),
            Move::Host(Order::Rename(_, name)) => self.to_names([name]),
            _ => false,
        }
    }

    pub fn to_record(&self, record: &mut Record) -> bool {
        let is_seated = self.to_players(&mut record.setup.players);
        record.moves.iter_mut().fold(is_seated, |changed, mv| self.to_move(mv) | changed)
    }

    pub fn to_outcome(&self, outcome: &mut Outcome) -> bool {
        self.to_names(outcome.players.iter_mut().map(|standing| &mut standing.name))
    }
}

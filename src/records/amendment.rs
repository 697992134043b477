//! A change of name, made everywhere that the name is kept.

use std::collections::HashSet;
use std::path::PathBuf;

use super::{Group, LastSetup, Outcome, Record};
use crate::games::{Move, Name, Order, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct Amendment {
    pub old: Name,
    pub new: Name,
}

/// What came of an amendment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amended {
    pub is_found: bool,
    /// How many saved games keep the old name: those open in another window, and those with both names.
    pub saves: usize,
    /// The copies of damaged files that keep it.
    pub copies: Vec<PathBuf>,
}

impl Amendment {
    /// The games stay, under a name that no leaderboard lists.
    pub fn removing(old: Name) -> Self {
        Self { old, new: Name::removed() }
    }

    pub fn only_changes_case(&self) -> bool {
        self.old.is_same(&self.new)
    }

    /// Whether the game has players of both names.
    pub fn would_seat_twice(&self, record: &Record) -> bool {
        let players = record.players();
        let has = |name: &Name| players.iter().flat_map(Player::names).any(|other| other.is_same(name));
        has(&self.old) && has(&self.new) && !self.only_changes_case() && !self.new.is_removed()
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

    fn to_move(&self, mv: &mut Move) -> bool {
        match mv {
            Move::Host(Order::Add { player, .. }) => self.to_players([player]),
            Move::Host(Order::Rename(_, name) | Order::Join(_, name)) => self.to_names([name]),
            _ => false,
        }
    }

    pub fn to_record(&self, record: &mut Record) -> bool {
        let is_seated = self.to_players(&mut record.setup.players);
        record.moves.edit(|moves| moves.iter_mut().fold(is_seated, |changed, mv| self.to_move(mv) | changed))
    }

    pub fn to_outcome(&self, outcome: &mut Outcome) -> bool {
        let pupils = outcome.taught.iter_mut().flat_map(|taught| &mut taught.pupils);
        self.to_names(pupils.map(|pupil| &mut pupil.name))
            | self.to_names(outcome.players.iter_mut().flat_map(|standing| {
                [&mut standing.name].into_iter().chain(&mut standing.began_as).chain(&mut standing.members)
            }))
    }

    /// A group that is left without members goes.
    pub fn to_groups(&self, groups: &mut Vec<Group>) -> bool {
        let is_changed = self.to_names(groups.iter_mut().flat_map(|group| &mut group.members));
        for group in groups.iter_mut() {
            self.to_names(group.absent.iter_mut().flat_map(|(_, absent)| absent));
            self.to_names(group.teams.iter_mut().flat_map(|team| &mut team.members));
            let mut is_wanted = once_each();
            group.teams.iter_mut().for_each(|team| team.members.retain(&mut is_wanted));
            let mut members = group.members.clone();
            members.retain(once_each());
            group.set_members(members);
        }
        groups.retain(|group| !group.members.is_empty());
        is_changed
    }

    pub fn to_setups(&self, setups: &mut [LastSetup]) -> bool {
        let is_changed = self.to_players(setups.iter_mut().flat_map(|setup| &mut setup.players));
        for setup in setups {
            let mut is_wanted = once_each();
            setup.players.retain_mut(|player| {
                let is_a_team = !player.members.is_empty();
                player.members.retain(&mut is_wanted);
                is_wanted(&player.name) && !(is_a_team && player.members.is_empty())
            });
        }
        is_changed
    }
}

/// A filter that passes each player once, and no removed name.
fn once_each() -> impl FnMut(&Name) -> bool {
    let mut seen = HashSet::new();
    move |name| !name.is_removed() && seen.insert(name.key())
}

//! A change of name, made everywhere that the name is kept.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::groups::once_each;
use super::{ClassId, Group, Groups, LastSetup, Outcome, Record};
use crate::games::{GameKind, Move, Name, Order, Player};

/// What a user can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum NameChange {
    Remove(Name),
    Rename {
        old: Name,
        new: Name,
        may_merge: bool,
    },
    /// In one class and its lessons. Anyone else of that name stays as they are.
    RenamePupil {
        class: ClassId,
        old: Name,
        new: Name,
    },
    /// The group goes for good, with the names of those pupils who are in no other.
    RemoveGroup(Name),
}

/// What came of a [`NameChange`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amended {
    pub finding: Finding,
    /// The names that were sought.
    pub names: Vec<Name>,
    /// The pupils of a removed group who keep their names.
    pub spared: Vec<Name>,
    /// The groups that had one of the names.
    pub groups: Vec<Name>,
    /// How many games that are open in other windows keep the old name until they close.
    pub open_games: usize,
    /// How many saved games keep it, since they have players of both names.
    pub saves: usize,
    /// The copies of damaged files that keep it.
    pub copies: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    Changed,
    #[default]
    Nobody,
    /// Nothing was changed, since someone has the new name.
    WouldMerge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub old: Vec<Name>,
    pub new: Name,
    /// With one, it is made only in that class and its lessons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassId>,
}

impl Amendment {
    /// The games stay, under a name that no leaderboard lists.
    pub fn removing(old: Vec<Name>) -> Self {
        Self { old, new: Name::removed(), class: None }
    }

    /// Tried on a copy, it tells whether the name is there.
    pub fn finding(name: &Name) -> Self {
        Self::removing(vec![name.clone()])
    }

    pub fn concerns(&self, name: &Name) -> bool {
        self.old.iter().any(|old| old.is_same(name))
    }

    pub fn only_changes_case(&self) -> bool {
        self.concerns(&self.new)
    }

    fn applies_in(&self, class: Option<ClassId>) -> bool {
        self.class.is_none() || self.class == class
    }

    fn applies_to(&self, record: &Record) -> bool {
        self.applies_in(record.setup.class_id().filter(|_| record.setup.game == GameKind::Lesson))
    }

    /// Whether the game has players of both names.
    pub fn would_seat_twice(&self, record: &Record) -> bool {
        let players = record.players();
        let names = || players.iter().flat_map(Player::names);
        let has_both = names().any(|name| self.concerns(name)) && names().any(|name| name.is_same(&self.new));
        has_both && self.applies_to(record) && !self.only_changes_case() && !self.new.is_removed()
    }

    /// Returns whether it changed any.
    pub fn to_names<'a>(&self, names: impl IntoIterator<Item = &'a mut Name>) -> bool {
        let old = names.into_iter().filter(|name| self.concerns(name));
        old.map(|name| name.clone_from(&self.new)).count() > 0
    }

    /// For a table with one name in each row. A removed player's rows go.
    pub fn to_rows<T>(&self, rows: &mut Vec<T>, name_of: fn(&mut T) -> &mut Name) -> bool {
        let is_changed = self.to_names(rows.iter_mut().map(name_of));
        rows.retain_mut(|row| !name_of(row).is_removed());
        is_changed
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
        if !self.applies_to(record) {
            return false;
        }
        let is_seated = self.to_players(&mut record.setup.players);
        record.moves.edit(|moves| moves.iter_mut().fold(is_seated, |changed, mv| self.to_move(mv) | changed))
    }

    pub fn to_outcome(&self, outcome: &mut Outcome) -> bool {
        if !self.applies_in(outcome.taught.as_ref().and_then(|taught| taught.class())) {
            return false;
        }
        let mut is_changed = false;
        for mark in outcome.taught.iter_mut().flat_map(|taught| &mut taught.pupils) {
            if self.to_names([&mut mark.name]) {
                is_changed = true;
                // Two pupils may be made one, and then only the name says whose mark it is.
                mark.id = mark.id.filter(|_| self.class.is_some());
            }
        }
        is_changed
            | self.to_names(outcome.players.iter_mut().flat_map(|standing| {
                [&mut standing.name].into_iter().chain(&mut standing.began_as).chain(&mut standing.members)
            }))
    }

    pub fn to_groups(&self, groups: &mut Groups) -> bool {
        self.to_versions(&mut groups.present) | self.to_versions(&mut groups.previous)
    }

    /// A group that is left without members goes.
    fn to_versions(&self, groups: &mut Vec<Group>) -> bool {
        let mut is_changed = false;
        for group in groups.iter_mut().filter(|group| self.applies_in(Some(group.id))) {
            let (mut pupils, mut is_wanted) = (group.pupils.clone(), once_each());
            is_changed |= self.to_names(pupils.iter_mut().map(|pupil| &mut pupil.name));
            pupils.retain(|pupil| is_wanted(&pupil.name));
            group.set_pupils(pupils);
        }
        groups.retain(|group| !group.pupils.is_empty());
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

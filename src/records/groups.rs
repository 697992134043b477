//! All the groups that are kept, and the orders that change them.
//!
//! A screen's copy of a group may be out of date. So it never hands over a group, only what to do to it.

use std::collections::HashSet;

use derive_more::Display;
use jiff::civil::Date;

use super::{Group, Turnover};
use crate::games::plan::WordOrder;
use crate::games::teaching::{Direction, Turns};
use crate::games::{GameCode, Name};
use crate::phrases::packs::PackName;
use crate::reading::MOST_NAMES;

/// Its changes are made together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupOrder {
    pub group: Name,
    pub changes: Vec<GroupChange>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GroupChange {
    Roster(Vec<Name>),
    Add(Vec<Name>),
    Drop(Name),
    Mark {
        pupil: Name,
        is_absent: bool,
    },
    Move {
        pupil: Name,
        team: Name,
    },
    RenameTeam {
        old: Name,
        new: Name,
    },
    DealTeams(usize),
    /// They are dealt only if the group has another number of them.
    Teams(usize),
    DealTeamsIfNeeded,
    Direction(Direction),
    Order(WordOrder),
    Turns(Turns),
    Minutes(Option<u32>),
    BeginTerm(usize),
    LastList(PackName),
    Remove,
    /// The previous version and the present one change places.
    Restore,
}

#[derive(Clone, Debug, PartialEq, Display)]
pub enum GroupRefusal {
    #[display("there is no class called {_0}")]
    NoGroup(Name),
    #[display("another class is called {_0}")]
    GroupIsTaken(Name),
    #[display("no previous version of {_0} is kept")]
    NoPrevious(Name),
    #[display("{_0} is no longer in the class")]
    Gone(Name),
    #[display("{_0} is here already")]
    HereAlready(Name),
    #[display("another team is called {_0}")]
    TeamIsTaken(Name),
    #[display("a class can have at most {MOST_NAMES} pupils")]
    TooMany,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Groups {
    pub present: Vec<Group>,
    /// Each as it was before it was removed, lost a pupil or got a new roster.
    pub previous: Vec<Group>,
}

impl GroupOrder {
    pub fn new(group: Name, change: GroupChange) -> Self {
        Self { group, changes: vec![change] }
    }
}

impl Groups {
    pub fn called(&self, name: &Name) -> Option<&Group> {
        self.present.iter().find(|group| group.name.is_same(name))
    }

    pub fn previous_of(&self, name: &Name) -> Option<&Group> {
        self.previous.iter().find(|group| group.name.is_same(name))
    }

    /// Those that are kept only so that they can be brought back.
    pub fn removed(&self) -> impl Iterator<Item = &Group> {
        self.previous.iter().filter(|group| self.called(&group.name).is_none())
    }

    /// `code` deals any teams. A refusal changes nothing.
    pub fn obey(
        &mut self,
        order: &GroupOrder,
        today: Date,
        code: &GameCode,
    ) -> Result<Turnover, GroupRefusal> {
        let name = &order.group;
        let before = self.called(name).cloned().unwrap_or_else(|| Group::new(name.clone(), Vec::new()));
        let mut group = before.clone();
        for change in &order.changes {
            self.change(&mut group, change, name, today, code)?;
        }

        let turnover = Turnover::of_names(&before.members, &group.members);
        let is_a_roster = order.changes.iter().any(|change| matches!(change, GroupChange::Roster(_)));
        if order.changes.contains(&GroupChange::Restore)
            || turnover.went > 0
            || (is_a_roster && turnover.replaces())
        {
            put(&mut self.previous, before);
        }
        put(&mut self.present, group);
        Ok(turnover)
    }

    fn change(
        &self,
        group: &mut Group,
        change: &GroupChange,
        spelling: &Name,
        today: Date,
        code: &GameCode,
    ) -> Result<(), GroupRefusal> {
        change.check(group)?;
        match change.clone() {
            GroupChange::Roster(members) => {
                group.name = spelling.clone();
                group.set_members(members);
            }
            GroupChange::Add(new) => group.set_members([group.members.clone(), new].concat()),
            GroupChange::Drop(pupil) => group
                .set_members(group.members.iter().filter(|name| !name.is_same(&pupil)).cloned().collect()),
            GroupChange::Mark { pupil, is_absent } => group.mark(&pupil, is_absent, today),
            GroupChange::Move { pupil, team } => group.move_to_team(&pupil, &team),
            GroupChange::RenameTeam { old, new } => group.rename_team(&old, new),
            GroupChange::Teams(count) if count == group.teams.len() => {}
            GroupChange::Teams(count) | GroupChange::DealTeams(count) => group.deal_teams(count, code),
            GroupChange::DealTeamsIfNeeded => group.deal_teams_if_needed(code),
            GroupChange::Direction(direction) => group.habits.teaching.direction = direction,
            GroupChange::Order(order) => group.habits.order = order,
            GroupChange::Turns(turns) => group.habits.teaching.turns = turns,
            GroupChange::Minutes(minutes) => group.habits.teaching.minutes = minutes,
            GroupChange::BeginTerm(term) => group.habits.teaching.term = term.max(group.habits.teaching.term),
            GroupChange::LastList(list) => group.habits.last_list = Some(list),
            GroupChange::Remove => group.members.clear(),
            GroupChange::Restore => {
                let previous =
                    self.previous_of(spelling).ok_or(GroupRefusal::NoPrevious(spelling.clone()))?;
                *group = previous.clone().restored_over(group, today);
            }
        }
        Ok(())
    }

    /// Removes both versions of a group. Gives its pupils, with those who were `taught` in it: first those who
    /// are in no other group, and then those who are. A group that can be brought back counts as another.
    pub fn forget(&mut self, name: &Name, taught: Vec<Name>) -> Result<(Vec<Name>, Vec<Name>), GroupRefusal> {
        let versions = self.called(name).into_iter().chain(self.previous_of(name));
        let mut pupils: Vec<Name> = versions.flat_map(|group| group.members.clone()).chain(taught).collect();
        pupils.retain(once_each());
        if pupils.is_empty() {
            return Err(GroupRefusal::NoGroup(name.clone()));
        }
        self.present.retain(|group| !group.name.is_same(name));
        self.previous.retain(|group| !group.name.is_same(name));
        let is_elsewhere =
            |pupil: &Name| self.present.iter().chain(self.removed()).any(|group| group.has(pupil));
        Ok(pupils.into_iter().partition(|pupil| !is_elsewhere(pupil)))
    }
}

/// A filter that passes each player once, and no removed name.
pub(super) fn once_each() -> impl FnMut(&Name) -> bool {
    let mut seen = HashSet::new();
    move |name| !name.is_removed() && seen.insert(name.key())
}

/// It takes its namesake's place. A group without members is no group.
fn put(groups: &mut Vec<Group>, new: Group) {
    groups.retain(|group| !group.name.is_same(&new.name));
    if !new.members.is_empty() {
        groups.push(new);
        groups.sort_by_key(|group| group.name.key());
    }
}

impl GroupChange {
    /// A group that is not kept has no members.
    pub fn check(&self, group: &Group) -> Result<(), GroupRefusal> {
        let is_kept = !group.members.is_empty();
        let refusal = match self {
            Self::Add(new) if group.members.len() + new.len() > MOST_NAMES => GroupRefusal::TooMany,
            Self::Add(new) => {
                let is_there = |&(at, name): &(usize, &Name)| {
                    group.has(name) || new[..at].iter().any(|earlier| earlier.is_same(name))
                };
                let Some((_, name)) = new.iter().enumerate().find(is_there) else { return Ok(()) };
                GroupRefusal::HereAlready(name.clone())
            }
            Self::Roster(_) | Self::Restore | Self::DealTeamsIfNeeded => return Ok(()),
            _ if !is_kept => GroupRefusal::NoGroup(group.name.clone()),
            Self::Move { pupil, .. } if !group.has(pupil) => GroupRefusal::Gone(pupil.clone()),
            Self::Move { team, .. } | Self::RenameTeam { old: team, .. }
                if group.place_of(team).is_none() =>
            {
                GroupRefusal::Gone(team.clone())
            }
            Self::RenameTeam { old, new } if group.is_another_team(old, new) => {
                GroupRefusal::TeamIsTaken(new.clone())
            }
            _ => return Ok(()),
        };
        Err(refusal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{DAY, name};

    fn obey(groups: &mut Groups, change: GroupChange) -> Result<Turnover, GroupRefusal> {
        groups.obey(&GroupOrder::new(name("8B"), change), DAY, &GameCode::new("code"))
    }

    fn roster(names: &str) -> GroupChange {
        GroupChange::Roster(names.split(' ').map(name).collect())
    }

    fn in_two_teams() -> Groups {
        let mut groups = Groups::default();
        for change in [roster("Ann Bo Cy Di"), GroupChange::DealTeams(2)] {
            obey(&mut groups, change).unwrap();
        }
        groups
    }

    #[test]
    fn whatever_drops_a_pupil_is_undone_in_one_step_and_so_is_the_undoing() {
        for change in [roster("Ann Ed"), GroupChange::Drop(name("bo")), GroupChange::Remove] {
            let mut groups = in_two_teams();
            obey(&mut groups, change).unwrap();
            let changed = groups.present.clone();
            obey(&mut groups, GroupChange::Restore).unwrap();
            assert_eq!(groups.present, in_two_teams().present);
            assert_eq!(groups.previous, changed);
        }
    }

    #[test]
    fn the_same_roster_twice_leaves_the_previous_version_alone() {
        let mut groups = in_two_teams();
        let turnover = obey(&mut groups, roster("Ann Ed")).unwrap();
        assert_eq!((turnover.came, turnover.went), (1, 3));
        assert!(!obey(&mut groups, roster("Ann Ed")).unwrap().replaces());
        assert_eq!(groups.previous, in_two_teams().present);
    }

    #[test]
    fn an_old_roster_comes_back_with_the_term_the_team_names_and_the_absences_of_today() {
        let mut groups = in_two_teams();
        for change in [
            roster("Ann Ed"),
            GroupChange::BeginTerm(1),
            GroupChange::RenameTeam { old: name("Team 2"), new: name("Owls") },
            GroupChange::Mark { pupil: name("Ann"), is_absent: true },
            GroupChange::Restore,
        ] {
            obey(&mut groups, change).unwrap();
        }
        let class = &groups.present[0];
        assert_eq!((class.members.len(), class.habits.teaching.term), (4, 1));
        assert!(class.teams[1].name == name("Owls") && class.is_absent(&name("Ann"), DAY));
    }

    #[test]
    fn an_order_about_what_has_gone_brings_nothing_back() {
        let mut groups = in_two_teams();
        obey(&mut groups, GroupChange::Drop(name("Ann"))).unwrap();
        let before = groups.clone();
        let moved = obey(&mut groups, GroupChange::Move { pupil: name("Ann"), team: name("Team 1") });
        assert_eq!(moved, Err(GroupRefusal::Gone(name("Ann"))));
        obey(&mut groups, GroupChange::Mark { pupil: name("Ann"), is_absent: true }).unwrap();
        assert_eq!(groups, before);
        obey(&mut groups, GroupChange::Remove).unwrap();
        assert_eq!(obey(&mut groups, GroupChange::BeginTerm(1)), Err(GroupRefusal::NoGroup(name("8B"))));
    }
}

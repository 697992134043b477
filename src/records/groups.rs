//! All the groups that are kept, and the orders that change them.
//!
//! A screen's copy of a group may be out of date. So it never hands over a group, only what to do to it.

use std::collections::HashSet;

use derive_more::Display;
use jiff::civil::Date;

use super::{ClassId, Group, MemberId, Turnover};
use crate::games::plan::WordOrder;
use crate::games::teaching::{Answering, Direction, WordChoice};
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
    Drop(MemberId),
    Mark {
        pupil: MemberId,
        is_absent: bool,
    },
    Move {
        pupil: MemberId,
        team: MemberId,
    },
    RenameTeam {
        team: MemberId,
        name: Name,
    },
    DealTeams(usize),
    /// They are dealt only if the group has another number of them.
    Teams(usize),
    DealTeamsIfNeeded,
    Direction(Direction),
    Order(WordOrder),
    Answering(Answering),
    Words(WordChoice),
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
    #[display("that pupil or team is no longer in the class")]
    Gone,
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

    pub fn with_id(&self, id: ClassId) -> Option<&Group> {
        self.present.iter().find(|group| group.id == id)
    }

    pub fn previous_of(&self, name: &Name) -> Option<&Group> {
        self.previous.iter().find(|group| group.name.is_same(name))
    }

    /// Those that are kept only so that they can be brought back.
    pub fn removed(&self) -> impl Iterator<Item = &Group> {
        self.previous.iter().filter(|group| self.called(&group.name).is_none())
    }

    /// `code` deals any teams, and the id of a new class. A refusal changes nothing.
    pub fn obey(
        &mut self,
        order: &GroupOrder,
        today: Date,
        code: &GameCode,
    ) -> Result<Turnover, GroupRefusal> {
        let name = &order.group;
        let before = self
            .called(name)
            .cloned()
            .unwrap_or_else(|| Group::new(ClassId::dealt_by(code, name), name.clone()));
        let mut group = before.clone();
        for change in &order.changes {
            self.change(&mut group, change, name, today, code)?;
        }

        let turnover = Turnover::of_names(&before.names(), &group.names());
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
        let previous = self.previous_of(spelling);
        match change.clone() {
            GroupChange::Roster(names) => {
                group.name = spelling.clone();
                group.enrol(names, previous);
            }
            GroupChange::Add(new) => group.enrol([group.names(), new].concat(), previous),
            GroupChange::Drop(id) => {
                group.set_pupils(group.pupils.iter().filter(|pupil| pupil.id != id).cloned().collect())
            }
            GroupChange::Mark { pupil: id, is_absent } => {
                if let Some(pupil) = group.pupils.iter_mut().find(|pupil| pupil.id == id) {
                    pupil.absent_on = is_absent.then_some(today);
                }
            }
            GroupChange::Move { pupil, team: id } => {
                for team in &mut group.teams {
                    team.pupils.retain(|&other| other != pupil);
                    team.pupils.extend((team.id == id).then_some(pupil));
                }
            }
            GroupChange::RenameTeam { team: id, name } => {
                if let Some(team) = group.teams.iter_mut().find(|team| team.id == id) {
                    team.name = name;
                }
            }
            GroupChange::Teams(count) if count == group.teams.len() => {}
            GroupChange::Teams(count) | GroupChange::DealTeams(count) => group.deal_teams(count, code),
            GroupChange::DealTeamsIfNeeded => group.deal_teams_if_needed(code),
            GroupChange::Direction(direction) => group.habits.teaching.direction = direction,
            GroupChange::Order(order) => group.habits.order = order,
            GroupChange::Answering(answering) => group.habits.teaching.answering = answering,
            GroupChange::Words(words) => group.habits.teaching.words = words,
            GroupChange::Minutes(minutes) => group.habits.teaching.minutes = minutes,
            GroupChange::BeginTerm(term) => group.habits.teaching.term = term.max(group.habits.teaching.term),
            GroupChange::LastList(list) => group.habits.last_list = Some(list),
            GroupChange::Remove => group.pupils.clear(),
            GroupChange::Restore => {
                let previous = previous.ok_or(GroupRefusal::NoPrevious(spelling.clone()))?;
                *group = previous.clone().restored_over(group);
            }
        }
        Ok(())
    }

    /// Removes both versions of a group. Gives its pupils, with those who were `taught` in it: first those who
    /// are in no other group, and then those who are. A group that can be brought back counts as another.
    pub fn forget(&mut self, name: &Name, taught: Vec<Name>) -> Result<(Vec<Name>, Vec<Name>), GroupRefusal> {
        let versions = self.called(name).into_iter().chain(self.previous_of(name));
        let mut pupils: Vec<Name> = versions.flat_map(Group::names).chain(taught).collect();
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
    if !new.pupils.is_empty() {
        groups.push(new);
        groups.sort_by_key(|group| group.name.key());
    }
}

impl GroupChange {
    /// A group that is not kept has no members.
    pub fn check(&self, group: &Group) -> Result<(), GroupRefusal> {
        let is_kept = !group.pupils.is_empty();
        let is_a_team = |id: &MemberId| group.teams.iter().any(|team| team.id == *id);
        let refusal = match self {
            Self::Add(new) if group.pupils.len() + new.len() > MOST_NAMES => GroupRefusal::TooMany,
            Self::Add(new) => {
                let is_there = |&(at, name): &(usize, &Name)| {
                    group.has(name) || new[..at].iter().any(|earlier| earlier.is_same(name))
                };
                let Some((_, name)) = new.iter().enumerate().find(is_there) else { return Ok(()) };
                GroupRefusal::HereAlready(name.clone())
            }
            Self::Roster(_) | Self::Restore | Self::DealTeamsIfNeeded => return Ok(()),
            _ if !is_kept => GroupRefusal::NoGroup(group.name.clone()),
            Self::Move { pupil, .. } if group.pupil(*pupil).is_none() => GroupRefusal::Gone,
            Self::Move { team, .. } | Self::RenameTeam { team, .. } if !is_a_team(team) => GroupRefusal::Gone,
            Self::RenameTeam { team, name }
                if group.all_teams().any(|other| other.id != *team && other.name.is_same(name)) =>
            {
                GroupRefusal::TeamIsTaken(name.clone())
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

    fn id_of(pupil: &str) -> MemberId {
        in_two_teams().present[0].pupil_called(&name(pupil)).unwrap().id
    }

    fn second_team() -> MemberId {
        in_two_teams().present[0].teams[1].id
    }

    #[test]
    fn a_pupil_or_a_team_that_comes_back_is_the_same_one_and_a_newcomer_is_not() {
        let mut groups = in_two_teams();
        for change in
            [roster("Ann Ed"), GroupChange::DealTeams(1), roster("Ann Bo"), GroupChange::DealTeams(2)]
        {
            obey(&mut groups, change).unwrap();
        }
        let class = &groups.present[0];
        assert_eq!((class.pupils[1].id, class.teams[1].id), (id_of("Bo"), second_team()));
        assert!(groups.previous[0].pupils[1].id > second_team());
    }

    #[test]
    fn whatever_drops_a_pupil_is_undone_in_one_step_and_so_is_the_undoing() {
        for change in [roster("Ann Ed"), GroupChange::Drop(id_of("bo")), GroupChange::Remove] {
            let mut groups = in_two_teams();
            obey(&mut groups, change).unwrap();
            let changed = groups.present.clone();
            obey(&mut groups, GroupChange::Restore).unwrap();
            let [back, before] = [&groups, &in_two_teams()].map(|groups| groups.present[0].clone());
            assert_eq!((back.pupils, back.teams), (before.pupils, before.teams));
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
            GroupChange::RenameTeam { team: second_team(), name: name("Owls") },
            GroupChange::Mark { pupil: id_of("Ann"), is_absent: true },
            GroupChange::Restore,
        ] {
            obey(&mut groups, change).unwrap();
        }
        let class = &groups.present[0];
        assert_eq!((class.pupils.len(), class.habits.teaching.term), (4, 1));
        assert!(class.teams[1].name == name("Owls") && class.pupils[0].is_absent(Some(DAY)));
    }

    #[test]
    fn an_order_about_what_has_gone_brings_nothing_back() {
        let mut groups = in_two_teams();
        obey(&mut groups, GroupChange::Drop(id_of("Ann"))).unwrap();
        let before = groups.clone();
        let moved = obey(&mut groups, GroupChange::Move { pupil: id_of("Ann"), team: second_team() });
        assert_eq!(moved, Err(GroupRefusal::Gone));
        obey(&mut groups, GroupChange::Mark { pupil: id_of("Ann"), is_absent: true }).unwrap();
        assert_eq!(groups, before);
        obey(&mut groups, GroupChange::Remove).unwrap();
        assert_eq!(obey(&mut groups, GroupChange::BeginTerm(1)), Err(GroupRefusal::NoGroup(name("8B"))));
    }
}

//! A class in which everyone goes by their name. Formats 2 and 3 stored it so, and `groups list` prints it so.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::group::{ClassId, Team};
use super::{Group, Habits};
use crate::games::teaching::Answering;
use crate::games::{Name, is_default};

#[derive(Serialize, Deserialize)]
pub struct GroupByNames {
    pub name: Name,
    pub members: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<TeamByNames>,
    /// Who is away, and on which day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absent: Option<(Date, Vec<Name>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    habits: Habits,
}

#[derive(Serialize, Deserialize)]
struct TeamByNames {
    name: Name,
    members: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_names: Vec<Name>,
}

impl GroupByNames {
    /// The ids follow from the line, so they are the same each time that it is read.
    pub fn migrated(self) -> Group {
        let mut group = Group::new(ClassId::of_an_old_class(&self.name), self.name);
        group.habits = self.habits;
        group.habits.teaching.answering = Answering::Everyone;
        group.enrol(self.members, None);
        for pupil in &mut group.pupils {
            let absence =
                self.absent.as_ref().filter(|(_, names)| names.iter().any(|it| it.is_same(&pupil.name)));
            pupil.absent_on = absence.map(|&(day, _)| day);
        }
        for TeamByNames { name, members, mut former_names } in self.teams {
            let pupils = members.iter().filter_map(|name| Some(group.pupil_called(name)?.id)).collect();
            former_names.push(name.clone());
            let id = group.new_id();
            group.teams.push(Team { id, name, pupils, old_names: former_names });
        }
        group
    }
}

impl From<&Group> for GroupByNames {
    fn from(group: &Group) -> Self {
        let team = |team: &Team| TeamByNames {
            name: team.name.clone(),
            members: group.pupils_of(team).map(|pupil| pupil.name.clone()).collect(),
            former_names: team.old_names.iter().filter(|old| **old != team.name).cloned().collect(),
        };
        let absent = |day: Date| {
            let pupils = group.pupils.iter().filter(|pupil| pupil.is_absent(Some(day)));
            (day, pupils.map(|pupil| pupil.name.clone()).collect())
        };
        Self {
            name: group.name.clone(),
            members: group.names(),
            teams: group.teams.iter().map(team).collect(),
            absent: group.pupils.iter().filter_map(|pupil| pupil.absent_on).max().map(absent),
            habits: group.habits.clone(),
        }
    }
}

//! A class or a circle of friends, kept for next time with its teams.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::games::plan::WordOrder;
use crate::games::teaching::{Teaching, Turns};
use crate::games::{GameCode, Name, Player, Purpose};
use crate::phrases::packs::PackName;

/// For a class that is too large for everyone to play alone.
pub const USUAL_TEAMS: usize = 4;
const MOST_ALONE: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub name: Name,
    pub members: Vec<Name>,
    /// If there are any, each member is in one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<Team>,
    /// Who is away, and on which day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent: Option<(Date, Vec<Name>)>,
    #[serde(default, skip_serializing_if = "Habits::is_default")]
    pub habits: Habits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub name: Name,
    pub members: Vec<Name>,
    /// The league counts what it won under these names too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<Name>,
}

/// How the class is taught, until the teacher changes that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    pub teaching: Teaching,
    pub order: WordOrder,
    pub last_list: Option<PackName>,
}

impl Default for Habits {
    /// A class has a league, so no team may win by being asked more.
    fn default() -> Self {
        let teaching = Teaching { turns: Turns::Even, ..Teaching::default() };
        Self { teaching, order: WordOrder::default(), last_list: None }
    }
}

impl Habits {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

fn is_among(names: &[Name], name: &Name) -> bool {
    names.iter().any(|other| other.is_same(name))
}

impl Team {
    pub fn has(&self, name: &Name) -> bool {
        is_among(&self.members, name)
    }

    pub fn was_called(&self, name: &Name) -> bool {
        self.name.is_same(name) || is_among(&self.former_names, name)
    }
}

impl Group {
    pub fn new(name: Name, members: Vec<Name>) -> Self {
        Self { name, members, teams: Vec::new(), absent: None, habits: Habits::default() }
    }

    /// This earlier version, with what `present` has learnt since: its term and options, the number and
    /// the names of its teams, and who is away.
    pub fn restored_over(mut self, present: &Self, today: Date) -> Self {
        if present.members.is_empty() {
            return self;
        }
        self.habits = present.habits.clone();
        if self.teams.len() != present.teams.len() {
            self.teams.clone_from(&present.teams);
            self.set_members(self.members.clone());
        }
        for (team, now) in self.teams.iter_mut().zip(&present.teams) {
            team.name = now.name.clone();
            team.former_names = now.former_names.clone();
        }
        for pupil in &present.members {
            self.mark(pupil, present.is_absent(pupil, today), today);
        }
        self
    }

    /// Those who stay keep their teams, and each new member joins the smallest.
    pub fn set_members(&mut self, members: Vec<Name>) {
        for team in &mut self.teams {
            team.members.retain(|name| is_among(&members, name));
        }
        if let Some((_, absent)) = &mut self.absent {
            absent.retain(|name| is_among(&members, name));
        }
        for name in &members {
            if !self.teams.iter().any(|team| team.has(name))
                && let Some(smallest) = self.teams.iter_mut().min_by_key(|team| team.members.len())
            {
                smallest.members.push(name.clone());
            }
        }
        self.members = members;
    }

    /// The teams keep their names. With a count of 0, everyone plays alone.
    pub fn deal_teams(&mut self, count: usize, code: &GameCode) {
        let old = std::mem::take(&mut self.teams);
        let is_free = |name: &Name| !old.iter().any(|team| team.was_called(name));
        let mut new_names =
            Player::teams(count + old.len() * 8, &[]).into_iter().map(|team| team.name).filter(is_free);
        let shuffled = code.dice(Purpose::Teams, 0).shuffled(self.members.clone());
        for (at, dealt) in Player::teams(count.min(shuffled.len()), &shuffled).into_iter().enumerate() {
            let new = || Team {
                name: new_names.next().unwrap_or(dealt.name),
                members: Vec::new(),
                former_names: Vec::new(),
            };
            self.teams.push(Team { members: dealt.members, ..old.get(at).cloned().unwrap_or_else(new) });
        }
    }

    /// A class that is too large to play without teams gets some.
    pub fn deal_teams_if_needed(&mut self, code: &GameCode) {
        if self.teams.is_empty() && self.members.len() > MOST_ALONE {
            self.deal_teams(USUAL_TEAMS, code);
        }
    }

    /// A team is found under a former name too.
    pub fn place_of(&self, team: &Name) -> Option<usize> {
        self.teams.iter().position(|own| own.was_called(team))
    }

    pub fn is_another_team(&self, team: &Name, name: &Name) -> bool {
        self.teams.iter().any(|other| other.name.is_same(name) && !other.was_called(team))
    }

    pub fn move_to_team(&mut self, pupil: &Name, team: &Name) {
        let Some(team) = self.place_of(team) else { return };
        for team in &mut self.teams {
            team.members.retain(|name| !name.is_same(pupil));
        }
        self.teams[team].members.push(pupil.clone());
    }

    pub fn rename_team(&mut self, team: &Name, name: Name) {
        let Some(team) = self.place_of(team) else { return };
        for team in &mut self.teams {
            team.former_names.retain(|former| !former.is_same(&name));
        }
        let old = std::mem::replace(&mut self.teams[team].name, name);
        self.teams[team].former_names.push(old);
    }

    /// Only a member can be absent.
    pub fn mark(&mut self, pupil: &Name, is_absent: bool, today: Date) {
        if !self.has(pupil) || self.is_absent(pupil, today) == is_absent {
            return;
        }
        let is_away =
            |name: &&Name| if name.is_same(pupil) { is_absent } else { self.is_absent(name, today) };
        self.absent = Some((today, self.members.iter().filter(is_away).cloned().collect()));
    }

    pub fn is_absent(&self, name: &Name, today: Date) -> bool {
        self.absent.as_ref().is_some_and(|(day, absent)| *day == today && is_among(absent, name))
    }

    /// Its teams, or else its members, without whoever is absent.
    pub fn seated(&self, today: Date) -> Vec<Player> {
        let present = |names: &[Name]| -> Vec<Name> {
            names.iter().filter(|name| !self.is_absent(name, today)).cloned().collect()
        };
        if self.teams.is_empty() {
            return present(&self.members).into_iter().map(|name| Player::new(name, None)).collect();
        }
        let teams = self
            .teams
            .iter()
            .map(|team| Player { members: present(&team.members), ..Player::new(team.name.clone(), None) });
        teams.filter(|team| !team.members.is_empty()).collect()
    }

    pub fn has(&self, name: &Name) -> bool {
        is_among(&self.members, name)
    }

    /// Whether the game was set up for this group, or all the people in it were its members.
    pub fn played(&self, setup: &Setup) -> bool {
        let people = setup.players.iter().filter(|player| player.computer.is_none());
        let mut names = people.flat_map(Player::people).peekable();
        setup.group.as_ref().map_or_else(
            || names.peek().is_some() && names.all(|name| self.has(name)),
            |group| group.is_same(&self.name),
        )
    }
}

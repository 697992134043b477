//! A class or a circle of friends, kept for next time with its teams.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::plan::WordOrder;
use crate::games::teaching::{Answering, Teaching, Turns};
use crate::games::{GameCode, Name, Player, Purpose};
use crate::phrases::packs::PackName;
use crate::text::stable_hash;

/// For a class that is too large for everyone to play alone.
pub const USUAL_TEAMS: usize = 4;
const MOST_ALONE: usize = 6;

/// Tells a class from an earlier one of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassId(u64);

impl ClassId {
    /// For a class that is not kept yet.
    pub const NONE: Self = Self(0);

    pub fn dealt_by(code: &GameCode, name: &Name) -> Self {
        Self(stable_hash(&format!("{code} {name}")))
    }

    /// Formats 2 and 3 knew a class by its name alone.
    pub fn of_an_old_class(name: &Name) -> Self {
        Self(stable_hash(&name.key()))
    }
}

/// A pupil or a team of one class, whatever they are called. It is never given to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: ClassId,
    pub name: Name,
    pub pupils: Vec<Pupil>,
    /// If there are any, each pupil is in one.
    pub teams: Vec<Team>,
    /// Left over from dealing fewer teams. They are the first to come back, with their points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spare_teams: Vec<Team>,
    pub habits: Habits,
    last_id: MemberId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: MemberId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_on: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub id: MemberId,
    pub name: Name,
    pub pupils: Vec<MemberId>,
    /// The names under which the lessons of format 3 know it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub old_names: Vec<Name>,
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
    fn default() -> Self {
        let teaching = Teaching { answering: Answering::Everyone, turns: Turns::Even, ..Teaching::default() };
        Self { teaching, order: WordOrder::default(), last_list: None }
    }
}

impl Pupil {
    pub fn is_absent(&self, today: Option<Date>) -> bool {
        today.is_some() && self.absent_on == today
    }
}

impl Group {
    pub fn new(id: ClassId, name: Name) -> Self {
        Self {
            id,
            name,
            pupils: Vec::new(),
            teams: Vec::new(),
            spare_teams: Vec::new(),
            habits: Habits::default(),
            last_id: MemberId::default(),
        }
    }

    pub(super) fn new_id(&mut self) -> MemberId {
        self.last_id.0 = self.last_id.0.saturating_add(1);
        self.last_id
    }

    pub fn names(&self) -> Vec<Name> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }

    pub fn pupil(&self, id: MemberId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub fn pupil_called(&self, name: &Name) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.name.is_same(name))
    }

    pub fn has(&self, name: &Name) -> bool {
        self.pupil_called(name).is_some()
    }

    pub fn pupils_of<'a>(&'a self, team: &'a Team) -> impl Iterator<Item = &'a Pupil> {
        team.pupils.iter().filter_map(|&id| self.pupil(id))
    }

    pub fn team_of(&self, pupil: MemberId) -> Option<&Team> {
        self.teams.get(self.place_of_the_team_of(pupil)?)
    }

    pub fn place_of_the_team_of(&self, pupil: MemberId) -> Option<usize> {
        self.teams.iter().position(|team| team.pupils.contains(&pupil))
    }

    /// With those that no longer play.
    pub fn all_teams(&self) -> impl Iterator<Item = &Team> {
        self.teams.iter().chain(&self.spare_teams)
    }

    /// This earlier version, with what `present` has learnt since: its term and options, the number and
    /// the names of its teams, and who is away.
    pub fn restored_over(self, present: &Self) -> Self {
        if present.id != self.id || present.pupils.is_empty() {
            return self;
        }
        let mut restored = present.clone();
        if self.teams.len() == present.teams.len() {
            for (team, then) in restored.teams.iter_mut().zip(self.teams) {
                team.pupils = then.pupils;
            }
        }
        let as_today = |pupil: Pupil| Pupil {
            absent_on: present.pupil(pupil.id).map_or(pupil.absent_on, |now| now.absent_on),
            ..pupil
        };
        restored.set_pupils(self.pupils.into_iter().map(as_today).collect());
        restored
    }

    /// A name that the class has, or that its `previous` version had, is that pupil.
    pub fn enrol(&mut self, names: Vec<Name>, previous: Option<&Self>) {
        let previous = previous.filter(|previous| previous.id == self.id);
        let mut pupils = Vec::new();
        for name in names {
            let returning = previous.and_then(|previous| previous.pupil_called(&name));
            let known = self.pupil_called(&name).or(returning.filter(|pupil| self.pupil(pupil.id).is_none()));
            pupils.push(match known {
                Some(pupil) => Pupil { name, ..pupil.clone() },
                None => Pupil { id: self.new_id(), name, absent_on: None },
            });
        }
        self.set_pupils(pupils);
    }

    /// Those who stay keep their teams, and each newcomer joins the smallest.
    pub fn set_pupils(&mut self, pupils: Vec<Pupil>) {
        for team in &mut self.teams {
            team.pupils.retain(|&id| pupils.iter().any(|pupil| pupil.id == id));
        }
        for pupil in &pupils {
            if self.team_of(pupil.id).is_none()
                && let Some(smallest) = self.teams.iter_mut().min_by_key(|team| team.pupils.len())
            {
                smallest.pupils.push(pupil.id);
            }
        }
        self.pupils = pupils;
    }

    /// The teams keep their names and their points.
    pub fn deal_teams(&mut self, count: usize, code: &GameCode) {
        let count = count.min(self.pupils.len());
        self.teams.append(&mut self.spare_teams);
        for Player { name, .. } in
            Player::teams(count, &[]).into_iter().cycle().skip(self.teams.len()).take(count)
        {
            if self.teams.len() < count && !self.teams.iter().any(|team| team.name.is_same(&name)) {
                let id = self.new_id();
                self.teams.push(Team { id, name, pupils: Vec::new(), old_names: Vec::new() });
            }
        }
        let shuffled = code.dice(Purpose::Teams, 0).shuffled(self.pupils.iter().map(|it| it.id).collect());
        for (at, team) in self.teams.iter_mut().enumerate() {
            team.pupils.clear();
            if at < count {
                team.pupils.extend(shuffled.iter().skip(at).step_by(count));
            }
        }
        self.spare_teams = self.teams.split_off(count);
    }

    /// A class that is too large to play without teams gets some.
    pub fn deal_teams_if_needed(&mut self, code: &GameCode) {
        if self.teams.is_empty() && self.pupils.len() > MOST_ALONE {
            self.deal_teams(USUAL_TEAMS, code);
        }
    }

    /// Its teams, or else its pupils, without whoever is absent.
    pub fn seated(&self, today: Option<Date>) -> Vec<Player> {
        let if_there = |pupil: &Pupil| (!pupil.is_absent(today)).then(|| pupil.name.clone());
        if self.teams.is_empty() {
            return self.pupils.iter().filter_map(if_there).map(|name| Player::new(name, None)).collect();
        }
        let seat = |team: &Team| Player {
            members: self.pupils_of(team).filter_map(if_there).collect(),
            ..Player::new(team.name.clone(), None)
        };
        self.teams.iter().map(seat).filter(|team| !team.members.is_empty()).collect()
    }

    /// Whether a game was set up for this `class`, or had none and all the `people` in it were its pupils.
    pub(super) fn took_part<'a>(
        &self,
        class: Option<ClassId>,
        people: impl Iterator<Item = &'a Name>,
    ) -> bool {
        let mut people = people.peekable();
        match class {
            Some(class) => class == self.id,
            None => people.peek().is_some() && people.all(|name| self.has(name)),
        }
    }
}

//! How a class's teams and pupils have done.

use std::cmp::Reverse;

use super::{Memory, PastLesson};
use crate::games::{Name, Player};
use crate::records::{Group, MemberId, Pupil, Standing, Team};

/// A team's term so far. In a class without teams, each pupil has one.
#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRow {
    team: Option<MemberId>,
    pub name: Name,
    pub lessons: usize,
    /// With shared first places, unless every team shares it.
    pub wins: usize,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct PupilRow {
    pub name: Name,
    pub lessons: usize,
    pub turns: usize,
    pub right: usize,
}

impl PupilRow {
    pub fn of<'a>(pupil: &Pupil, lessons: impl IntoIterator<Item = &'a PastLesson>) -> Self {
        let mut row = Self { name: pupil.name.clone(), lessons: 0, turns: 0, right: 0 };
        for lesson in lessons {
            let marks = lesson.taught.pupils.iter();
            let own =
                marks.filter(|mark| mark.id.map_or(mark.name.is_same(&pupil.name), |id| id == pupil.id));
            row.lessons += own.clone().count().min(1);
            for mark in own {
                row.turns += mark.turns;
                row.right += mark.right;
            }
        }
        row
    }
}

impl PastLesson {
    /// For each seat, with its team under the name that it has now.
    pub fn results(&self, class: &Group) -> Vec<LeagueRow> {
        let is_a_draw = self.standings.len() > 1 && self.standings.iter().all(|team| team.rank == 1);
        let row = |(seat, standing): (usize, &Standing)| {
            let began_as = standing.began_as.as_ref().unwrap_or(&standing.name);
            let team = class.all_teams().find(|team| match self.taught.teams.get(seat) {
                Some(&id) => id == Some(team.id),
                None => team.old_names.iter().any(|old| old.is_same(began_as)),
            });
            LeagueRow {
                team: team.map(|team| team.id),
                name: team.map_or(&standing.name, |team| &team.name).clone(),
                lessons: 1,
                wins: usize::from(standing.rank == 1 && standing.score > 0 && !is_a_draw),
                points: standing.score,
            }
        };
        self.standings.iter().enumerate().map(row).collect()
    }
}

impl Memory {
    pub fn in_term(&self, term: usize) -> impl DoubleEndedIterator<Item = &PastLesson> + Clone {
        self.lessons.iter().filter(move |lesson| lesson.taught.term == term)
    }

    /// The best first.
    pub fn league(&self, class: &Group, term: usize) -> Vec<LeagueRow> {
        let unplayed = |team: &Team| LeagueRow {
            team: Some(team.id),
            name: team.name.clone(),
            lessons: 0,
            wins: 0,
            points: 0,
        };
        let mut league: Vec<LeagueRow> = class.teams.iter().map(unplayed).collect();
        for result in self.in_term(term).flat_map(|lesson| lesson.results(class)) {
            match league.iter_mut().find(|row| row.team == result.team && row.name.is_same(&result.name)) {
                Some(row) => {
                    row.lessons += 1;
                    row.wins += result.wins;
                    row.points = row.points.saturating_add(result.points);
                }
                None => league.push(result),
            }
        }
        league.sort_by_key(|row| Reverse((row.points, row.wins)));
        league
    }

    /// In the order of the roster.
    pub fn pupils(&self, class: &Group, term: usize) -> Vec<PupilRow> {
        class.pupils.iter().map(|pupil| PupilRow::of(pupil, self.in_term(term))).collect()
    }

    /// Whoever has had the fewest turns this term answers first, so that a short list leaves nobody out for long.
    pub fn line_up(&self, team: &mut Player, class: &Group) {
        let lessons = self.in_term(class.habits.teaching.term);
        let turns =
            |name: &Name| class.pupil_called(name).map(|pupil| PupilRow::of(pupil, lessons.clone()).turns);
        team.members.sort_by_cached_key(turns);
    }
}

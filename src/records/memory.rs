//! What a class or a person knows, worked out from their history.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use jiff::ToSpan;
use jiff::civil::Date;

use super::taught::{Pupil, Taught};
use super::{Group, Outcome, Standing};
use crate::games::teaching::Grasp;
use crate::games::{Name, Player};
use crate::phrases::Phrase;

const FIRST_GAP_IN_DAYS: i32 = 7;
/// Some twenty years.
const MOST_DOUBLINGS: usize = 10;

fn monday_of(day: Date) -> Date {
    day.saturating_sub(i32::from(day.weekday().to_monday_zero_offset()).days())
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordMemory {
    /// As it was last asked.
    pub phrase: Phrase,
    /// Oldest first, and never empty.
    pub askings: Vec<(Date, Grasp)>,
}

impl WordMemory {
    pub fn known(&self) -> usize {
        self.askings.iter().filter(|(_, grasp)| *grasp == Grasp::Known).count()
    }

    /// Knowing it twice in one day says no more than knowing it once.
    pub fn due(&self) -> Date {
        let mut run: Vec<Date> = self
            .askings
            .iter()
            .rev()
            .map_while(|&(day, grasp)| (grasp == Grasp::Known).then_some(day))
            .collect();
        run.dedup();
        let days = run
            .len()
            .checked_sub(1)
            .map_or(0, |doublings| FIRST_GAP_IN_DAYS << doublings.min(MOST_DOUBLINGS));
        self.askings.last().map_or(Date::MIN, |(last, _)| last.saturating_add(days.days()))
    }

    pub fn in_week(&self, monday: Date) -> impl Iterator<Item = Grasp> {
        self.askings
            .iter()
            .filter(move |(day, _)| (0..7).contains(&(day.duration_since(monday).as_hours().div_euclid(24))))
            .map(|&(_, grasp)| grasp)
    }

    /// The worst sorts first: by how it last went, then by how often it wasn't known, then by its due day.
    pub fn hardness(&self) -> impl Ord + use<> {
        (
            Reverse(self.askings.last().map(|&(_, grasp)| grasp)),
            Reverse(self.askings.len() - self.known()),
            self.due(),
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub date: Date,
    pub term: usize,

    pub standings: Vec<Standing>,
    pub pupils: Vec<Pupil>,
}

/// A team's term so far.
#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRow {
    pub name: Name,
    pub sittings: usize,
    /// With shared first places, unless every team shares it.
    pub wins: usize,
    pub points: u32,
}

/// A pupil's term so far.
#[derive(Clone, Debug, PartialEq)]
pub struct PupilRow {
    pub name: Name,
    pub sittings: usize,
    pub turns: usize,
    pub right: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub words: Vec<WordMemory>,
    /// By each word's fingerprint.
    places: HashMap<u64, usize>,
    /// Oldest first.
    pub sittings: Vec<Sitting>,
}

impl Memory {
    pub fn count(&mut self, outcome: &Outcome, taught: &Taught) {
        for (phrase, grasp) in &taught.words {
            let place = *self.places.entry(phrase.fingerprint()).or_insert(self.words.len());
            if place == self.words.len() {
                self.words.push(WordMemory { phrase: phrase.clone(), askings: Vec::new() });
            }
            self.words[place].phrase.clone_from(phrase);
            self.words[place].askings.push((outcome.date, *grasp));
        }
        if !taught.words.is_empty() {
            let (standings, pupils) = (outcome.players.clone(), taught.pupils.clone());
            self.sittings.push(Sitting { date: outcome.date, term: taught.term, standings, pupils });
        }
    }

    pub fn hardest_first(&self) -> Vec<&WordMemory> {
        let mut words: Vec<&WordMemory> = self.words.iter().collect();
        words.sort_by_cached_key(|word| word.hardness());
        words
    }

    /// The worst first.
    pub fn due_on(&self, today: Date) -> Vec<Phrase> {
        let due = self.hardest_first().into_iter().filter(|word| word.due() <= today);
        due.map(|word| word.phrase.clone()).collect()
    }

    /// The Mondays of the weeks that had a lesson, oldest first.
    pub fn weeks(&self) -> Vec<Date> {
        self.sittings
            .iter()
            .map(|sitting| monday_of(sitting.date))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    pub fn next_due(&self) -> Option<Date> {
        self.words.iter().map(WordMemory::due).min()
    }

    fn in_term(&self, term: usize) -> impl Iterator<Item = &Sitting> {
        self.sittings.iter().filter(move |sitting| sitting.term == term)
    }

    /// The best first.
    pub fn league(&self, class: &Group, term: usize) -> Vec<LeagueRow> {
        let new = |name: &Name| LeagueRow { name: name.clone(), sittings: 0, wins: 0, points: 0 };
        let mut league: Vec<LeagueRow> = class.teams.iter().map(|team| new(&team.name)).collect();
        let standings = self.in_term(term).flat_map(|sitting| {
            let is_a_draw =
                sitting.standings.len() > 1 && sitting.standings.iter().all(|team| team.rank == 1);
            sitting.standings.iter().map(move |standing| (standing, is_a_draw))
        });
        for (standing, is_a_draw) in standings {
            let name = class
                .teams
                .iter()
                .find(|team| team.was_called(&standing.name))
                .map_or(&standing.name, |team| &team.name);
            let place = league.iter().position(|row| row.name.is_same(name)).unwrap_or(league.len());
            if place == league.len() {
                league.push(new(name));
            }
            let row = &mut league[place];
            row.sittings += 1;
            row.wins += usize::from(standing.rank == 1 && standing.score > 0 && !is_a_draw);
            row.points = row.points.saturating_add(standing.score);
        }
        league.sort_by_key(|row| Reverse((row.points, row.wins)));
        league
    }

    /// In the order of the names.
    pub fn pupils<'a>(&self, names: impl IntoIterator<Item = &'a Name>, term: usize) -> Vec<PupilRow> {
        let row = |name: &Name| {
            let mut row = PupilRow { name: name.clone(), sittings: 0, turns: 0, right: 0 };
            for pupil in self
                .in_term(term)
                .filter_map(|sitting| sitting.pupils.iter().find(|pupil| pupil.name.is_same(name)))
            {
                row.sittings += 1;
                row.turns += pupil.turns;
                row.right += pupil.right;
            }
            row
        };
        names.into_iter().map(row).collect()
    }

    /// Whoever has had the fewest turns this term answers first, so that a short list leaves nobody out for long.
    pub fn line_up(&self, team: &mut Player, term: usize) {
        let mut rows = self.pupils(&team.members, term);
        rows.sort_by_key(|row| row.turns);
        team.members = rows.into_iter().map(|row| row.name).collect();
    }
}

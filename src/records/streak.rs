//! The days on which a player finished the day's game, and their runs.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Streak {
    pub name: Name,
    /// In order. At least one day lies between each of these and the next.
    runs: Vec<DaysInARow>,
    /// The days whose first try was given up.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    given_up: BTreeSet<Date>,
}

/// The first and the last of consecutive days.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct DaysInARow(Date, Date);

impl DaysInARow {
    fn days(self) -> u32 {
        (self.1.duration_since(self.0).as_hours() / 24 + 1) as u32
    }

    fn contains(self, day: Date) -> bool {
        (self.0..=self.1).contains(&day)
    }
}

impl Streak {
    /// A run stays alive through the day after its last, unless that day is given up.
    pub fn days_on(&self, today: Date) -> u32 {
        let run_of = |day| self.runs.iter().find(|run| run.contains(day));
        let eve = today.yesterday().ok().filter(|_| !self.given_up.contains(&today));
        run_of(today).or_else(|| run_of(eve?)).map_or(0, |run| run.days())
    }

    pub fn has_played(&self, day: Date) -> bool {
        self.runs.iter().any(|run| run.contains(day))
    }

    /// Days may come in any order, since clocks get corrected.
    fn add(&mut self, days: DaysInARow) {
        self.runs.insert(self.runs.partition_point(|run| run.0 < days.0), days);
        self.runs.dedup_by(|later, earlier| {
            let touches = later.0.yesterday().is_ok_and(|eve| eve <= earlier.1);
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Runs {
        name: Name,
        runs: Vec<DaysInARow>,
        #[serde(default)]
        given_up: BTreeSet<Date>,
    },
    /// Format 1 kept only the latest run.
    Latest { name: Name, last: Date, days: u16 },
}

impl From<Stored> for Streak {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Runs { name, runs, given_up } => Self { name, runs, given_up },
            Stored::Latest { name, last, days } => {
                let earlier = jiff::SignedDuration::from_hours(24 * (i64::from(days) - 1).max(0));
                Self {
                    name,
                    runs: vec![DaysInARow(last.saturating_sub(earlier), last)],
                    given_up: BTreeSet::new(),
                }
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streaks {
    pub players: Vec<Streak>,
    /// The days whose answers a computer or a seed has shown.
    pub shown: BTreeSet<Date>,
}

impl Streaks {
    pub fn of(&self, name: &Name) -> Option<&Streak> {
        self.players.iter().find(|streak| streak.name.is_same(name))
    }

    /// Whether the name has had its first try of that day, or can have none.
    pub fn has_tried(&self, name: &Name, day: Date) -> bool {
        self.shown.contains(&day)
            || self.of(name).is_some_and(|streak| streak.has_played(day) || streak.given_up.contains(&day))
    }

    pub fn count(&mut self, name: &Name, day: Date) {
        self.of_mut(name).add(DaysInARow(day, day));
    }

    pub fn count_given_up(&mut self, name: &Name, day: Date) {
        self.of_mut(name).given_up.insert(day);
    }

    pub fn count_shown(&mut self, day: Date) {
        self.shown.insert(day);
    }

    pub fn absorb(&mut self, others: Self) {
        self.shown.extend(others.shown);
        for Streak { name, runs, given_up } in others.players {
            let own = self.of_mut(&name);
            runs.into_iter().for_each(|run| own.add(run));
            own.given_up.extend(given_up);
        }
    }

    fn of_mut(&mut self, name: &Name) -> &mut Streak {
        let at = self.players.iter().position(|streak| streak.name.is_same(name)).unwrap_or_else(|| {
            self.players.push(Streak { name: name.clone(), runs: Vec::new(), given_up: BTreeSet::new() });
            self.players.len() - 1
        });
        &mut self.players[at]
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::testing::name;

    fn played(days: &[Date]) -> Streak {
        let mut streaks = Streaks::default();
        days.iter().for_each(|&day| streaks.count(&name("Ann"), day));
        streaks.of(&name("ANN")).unwrap().clone()
    }

    #[test]
    fn a_streak_grows_day_by_day_and_a_gap_ends_it() {
        let days =
            [date(2028, 2, 28), date(2028, 2, 29), date(2028, 2, 29), date(2028, 3, 1), date(2028, 3, 4)];
        assert_eq!([1, 2, 3, 4].map(|day| played(&days).days_on(date(2028, 3, day))), [3, 3, 0, 1]);
    }

    #[test]
    fn each_date_has_one_first_try_in_any_order() {
        let [first, second, third] = [1, 2, 3].map(|day| date(2027, 1, day));
        let streak = played(&[date(2028, 1, 1), first, third]);
        assert!(streak.has_played(third) && !streak.has_played(second));
        assert_eq!(played(&[first, third, second]).days_on(third), 3);
    }

    #[test]
    fn a_streak_of_format_1_keeps_its_days() {
        let stored = r#"{"name":"Ann","last":"2027-01-03","days":3,"best":9}"#;
        let streak: Streak = serde_json::from_str(stored).unwrap();
        assert_eq!(streak, played(&[1, 2, 3].map(|day| date(2027, 1, day))));
    }
}

//! The days on which a player finished the day's game, and their runs.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Streak {
    pub name: Name,
    /// In order. At least one day lies between each of these and the next.
    runs: Vec<DaysInARow>,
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
    /// A run stays alive through the day after its last.
    pub fn days_on(&self, today: Date) -> u32 {
        let run_of = |day| self.runs.iter().find(|run| run.contains(day));
        run_of(today).or_else(|| run_of(today.yesterday().ok()?)).map_or(0, |run| run.days())
    }

    pub fn has_played(&self, day: Date) -> bool {
        self.runs.iter().any(|run| run.contains(day))
    }

    /// Days may come in any order, since clocks get corrected.
    fn add(&mut self, day: Date) {
        self.runs.insert(self.runs.partition_point(|run| run.0 < day), DaysInARow(day, day));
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
    },
    /// Format 1 kept only the latest run.
    Latest {
        name: Name,
        last: Date,
        days: u16,
    },
}

impl From<Stored> for Streak {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Runs { name, runs } => Self { name, runs },
            Stored::Latest { name, last, days } => {
                let earlier = jiff::SignedDuration::from_hours(24 * (i64::from(days) - 1).max(0));
                Self { name, runs: vec![DaysInARow(last.saturating_sub(earlier), last)] }
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streaks(pub Vec<Streak>);

impl Streaks {
    pub fn of(&self, name: &Name) -> Option<&Streak> {
        self.0.iter().find(|streak| streak.name.is_same(name))
    }

    pub fn has_played(&self, name: &Name, day: Date) -> bool {
        self.of(name).is_some_and(|streak| streak.has_played(day))
    }

    pub fn count(&mut self, name: &Name, day: Date) {
        match self.0.iter_mut().find(|streak| streak.name.is_same(name)) {
            None => self.0.push(Streak { name: name.clone(), runs: vec![DaysInARow(day, day)] }),
            Some(streak) => streak.add(day),
        }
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

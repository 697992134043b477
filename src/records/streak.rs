//! Runs of days on which a player finished the daily.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub name: Name,
    pub last: Date,
    /// The run that ends on `last`.
    pub days: u32,
    pub best: u32,
}

impl Streak {
    /// A run stays alive through the day after its last.
    pub fn days_on(&self, today: Date) -> u32 {
        if self.last >= today || self.last.tomorrow().ok() == Some(today) { self.days } else { 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streaks(pub Vec<Streak>);

impl Streaks {
    pub fn of(&self, name: &Name) -> Option<&Streak> {
        self.0.iter().find(|streak| streak.name.is_same(name))
    }

    /// Earlier days count as played too, so setting the clock back gives no new try.
    pub fn has_played(&self, name: &Name, day: Date) -> bool {
        self.of(name).is_some_and(|streak| streak.last >= day)
    }

    pub fn count(&mut self, name: &Name, day: Date) {
        match self.0.iter_mut().find(|streak| streak.name.is_same(name)) {
            None => self.0.push(Streak { name: name.clone(), last: day, days: 1, best: 1 }),
            Some(streak) if day > streak.last => {
                streak.days = streak.days_on(day).saturating_add(1);
                streak.best = streak.best.max(streak.days);
                streak.last = day;
            }
            Some(_already_counted) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::testing::name;

    #[test]
    fn a_streak_grows_day_by_day_and_a_gap_ends_it() {
        let mut streaks = Streaks::default();
        for day in [date(2028, 2, 28), date(2028, 2, 29), date(2028, 2, 29), date(2028, 3, 1)] {
            streaks.count(&name("Ann"), day);
        }
        let streak = streaks.of(&name("ANN")).unwrap();
        assert_eq!([1, 2, 3].map(|day| streak.days_on(date(2028, 3, day))), [3, 3, 0]);

        streaks.count(&name("Ann"), date(2028, 3, 3));
        assert_eq!(streaks.of(&name("Ann")).map(|streak| (streak.days, streak.best)), Some((1, 3)));
        assert!(streaks.has_played(&name("Ann"), date(2028, 3, 2)));
        assert!(!streaks.has_played(&name("Bob"), date(2028, 3, 3)));
    }
}

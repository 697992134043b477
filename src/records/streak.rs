//! The first tries at the games of the day, and the streaks that they make.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::games::{DayGame, GameKind, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Streak {
    pub name: Name,
    /// The days on which any of the games was finished.
    runs: Days,
    tries: BTreeMap<GameKind, Tries>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tries {
    days: Days,
    /// Only the latest result is kept, so that the file that every launch reads stays small.
    latest: Option<(Date, TryResult)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TryResult {
    Scored(u32),
    /// It was played to its end, and the secret held.
    Lost,
    GivenUp,
}

impl TryResult {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome.players.first() {
            _ if outcome.is_given_up => Self::GivenUp,
            Some(standing) if !outcome.is_unlisted => Self::Scored(standing.score),
            _ => Self::Lost,
        }
    }
}

/// In order. At least one day lies between each run and the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Days(Vec<DaysInARow>);

/// The first and the last of consecutive days.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct DaysInARow(Date, Date);

impl DaysInARow {
    fn length(self) -> u32 {
        (self.1.duration_since(self.0).as_hours() / 24 + 1) as u32
    }
}

impl Days {
    fn run_of(&self, day: Date) -> Option<DaysInARow> {
        self.0.iter().copied().find(|run| (run.0..=run.1).contains(&day))
    }

    /// Days may come in any order, since clocks get corrected.
    fn add(&mut self, runs: impl IntoIterator<Item = DaysInARow>) {
        self.0.extend(runs);
        self.0.sort_by_key(|run| run.0);
        self.0.dedup_by(|later, earlier| {
            let touches = later.0.yesterday().is_ok_and(|eve| eve <= earlier.1);
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
    }
}

impl Streak {
    /// A run stays alive through the day after its last, unless all of that day's games are given up.
    pub fn days_on(&self, today: Date) -> u32 {
        let mut run = self.runs.run_of(today);
        if run.is_none()
            && self.to_go(today) > 0
            && let Ok(yesterday) = today.yesterday()
        {
            run = self.runs.run_of(yesterday);
        }
        run.map_or(0, DaysInARow::length)
    }

    /// The longest run that there has been.
    pub fn best(&self) -> u32 {
        self.runs.0.iter().copied().map(DaysInARow::length).max().unwrap_or(0)
    }

    pub fn has_ever_tried(&self, game: GameKind) -> bool {
        self.tries.contains_key(&game)
    }

    pub fn has_played(&self, day: Date) -> bool {
        self.runs.run_of(day).is_some()
    }

    pub fn has_tried(&self, DayGame { game, day }: DayGame) -> bool {
        self.tries.get(&game).is_some_and(|tries| tries.days.run_of(day).is_some())
    }

    /// `None` unless it is the latest first try at that game.
    pub fn result(&self, DayGame { game, day }: DayGame) -> Option<TryResult> {
        self.tries.get(&game)?.latest.filter(|&(of, _)| of == day).map(|(_, result)| result)
    }

    pub fn to_go(&self, day: Date) -> usize {
        GameKind::TODAY.into_iter().filter(|&game| !self.has_tried(DayGame { game, day })).count()
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Tries {
        name: Name,
        runs: Days,
        tries: BTreeMap<GameKind, Tries>,
    },
    /// Format 2 had one game a day.
    Runs {
        name: Name,
        runs: Days,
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
            Stored::Tries { name, runs, tries } => Self { name, runs, tries },
            Stored::Runs { name, runs } => Self {
                name,
                tries: [(DayGame::first_game(), Tries { days: runs.clone(), latest: None })].into(),
                runs,
            },
            Stored::Latest { name, last, days } => {
                let earlier = jiff::SignedDuration::from_hours(24 * (i64::from(days) - 1).max(0));
                Stored::Runs { name, runs: Days(vec![DaysInARow(last.saturating_sub(earlier), last)]) }.into()
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streaks {
    pub players: Vec<Streak>,
    /// Those whose answers a computer or a seed has shown.
    pub shown: BTreeSet<DayGame>,
}

impl Streaks {
    pub fn of(&self, name: &Name) -> Option<&Streak> {
        self.players.iter().find(|streak| streak.name.is_same(name))
    }

    /// Whether the name has had its first try at that game, or can have none.
    pub fn has_tried(&self, name: &Name, dealt: DayGame) -> bool {
        self.shown.contains(&dealt) || self.of(name).is_some_and(|streak| streak.has_tried(dealt))
    }

    pub fn count(&mut self, name: &Name, DayGame { game, day }: DayGame, result: TryResult) {
        let streak = self.of_mut(name);
        if result != TryResult::GivenUp {
            streak.runs.add([DaysInARow(day, day)]);
        }
        let tries = streak.tries.entry(game).or_default();
        tries.days.add([DaysInARow(day, day)]);
        tries.latest = Some((day, result));
    }

    pub fn absorb(&mut self, others: Self) {
        self.shown.extend(others.shown);
        for Streak { name, runs, tries } in others.players {
            let own = self.of_mut(&name);
            own.runs.add(runs.0);
            for (game, Tries { days, latest }) in tries {
                let own = own.tries.entry(game).or_default();
                own.days.add(days.0);
                own.latest = own.latest.or(latest);
            }
        }
    }

    fn of_mut(&mut self, name: &Name) -> &mut Streak {
        let at = self.players.iter().position(|streak| streak.name.is_same(name)).unwrap_or_else(|| {
            self.players.push(Streak { name: name.clone(), runs: Days::default(), tries: BTreeMap::new() });
            self.players.len() - 1
        });
        &mut self.players[at]
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::testing::{daily, name};

    fn played(days: &[Date]) -> Streak {
        let mut streaks = Streaks::default();
        for &day in days {
            streaks.count(&name("Ann"), daily(day), TryResult::Scored(9));
        }
        streaks.of(&name("ANN")).unwrap().clone()
    }

    #[test]
    fn a_streak_grows_day_by_day_and_a_gap_ends_it() {
        let days =
            [date(2028, 2, 28), date(2028, 2, 29), date(2028, 2, 29), date(2028, 3, 1), date(2028, 3, 4)];
        assert_eq!([1, 2, 3, 4].map(|day| played(&days).days_on(date(2028, 3, day))), [3, 3, 0, 1]);
        assert_eq!(played(&days).best(), 3);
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
        assert_eq!((streak.days_on(date(2027, 1, 4)), streak.to_go(date(2027, 1, 3))), (3, 2));
    }
}

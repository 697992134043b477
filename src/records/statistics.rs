//! How one player has done at one game. It takes the same memory however many games it counts.

use std::collections::VecDeque;

use super::{DuelResult, Outcome, Standing};
use crate::games::series::gauntlet::STAGES;
use crate::games::{Interval, Measure, Name};

/// The spread's last bar holds this many guesses and more.
pub const LAST_BAR: usize = 12;
const LATEST_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// As it was last spelled.
    pub name: Name,
    pub played: usize,
    pub against_others: usize,
    /// The games won, or solved alone.
    pub successes: usize,
    /// Successes in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// One for each range, since guesses compare only within one. The one that was played last comes last.
    scores: Vec<Scores>,
    /// Whoever was met most comes first.
    pub rivals: Vec<Rivalry>,
}

/// Of games that were fresh deals, played without help.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    pub range: Option<Interval>,
    pub best: Option<u32>,
    /// How many took 1, 2, ... [`LAST_BAR`] guesses.
    pub spread: [usize; LAST_BAR],
    /// With the games that were given up.
    pub losses: usize,
    /// Oldest first. A loss counts as one guess more than was allowed.
    pub latest: VecDeque<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub name: Name,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Rivalry {
    pub fn games(&self) -> usize {
        self.won + self.drawn + self.lost
    }
}

impl Statistics {
    pub(super) fn new(name: Name) -> Self {
        Self {
            name,
            played: 0,
            against_others: 0,
            successes: 0,
            streak: 0,
            best_streak: 0,
            scores: Vec::new(),
            rivals: Vec::new(),
        }
    }

    /// On the range that was played last.
    pub fn scores(&self) -> Option<&Scores> {
        self.scores.last()
    }

    pub(super) fn count(&mut self, outcome: &Outcome, own: &Standing) {
        let is_alone = outcome.players.len() == 1;
        self.played += 1;
        self.against_others += usize::from(!is_alone);
        if is_a_success(outcome, own) {
            self.successes += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }

        let is_unaided = outcome.leaderboard.is_some()
            || outcome.duel.is_some_and(|duel| duel.result != DuelResult::Forfeited)
            || (outcome.is_rated && !own.gave_up);
        // Where several guess at one secret, a count of guesses says nothing.
        let has_a_score = outcome.game.has_a_top_ten() && (is_alone || !outcome.is_unlisted);
        if outcome.is_given_up {
            self.scores_on(self.scores().and_then(|last| last.range)).losses += 1;
        } else if is_unaided && has_a_score {
            self.scores_on(outcome.range).count(outcome, own.score);
        }
    }

    fn scores_on(&mut self, range: Option<Interval>) -> &mut Scores {
        let known = self.scores.iter().position(|scores| scores.range.is_none_or(|own| Some(own) == range));
        let scores = known.map(|at| self.scores.remove(at)).unwrap_or_default();
        let last = self.scores.len();
        self.scores.push(Scores { range, ..scores });
        &mut self.scores[last]
    }
}

fn is_a_success(outcome: &Outcome, own: &Standing) -> bool {
    if outcome.players.len() > 1 {
        own.rank == 1 && !outcome.has_no_winner
    } else if outcome.game.info().measure == Measure::Stages {
        own.score == STAGES as u32
    } else {
        !outcome.is_unlisted && !outcome.is_given_up
    }
}

impl Scores {
    fn count(&mut self, outcome: &Outcome, score: u32) {
        if self.latest.len() == LATEST_SCORES {
            self.latest.pop_front();
        }
        if outcome.is_unlisted {
            self.losses += 1;
            return self.latest.push_back(score + 1);
        }
        self.latest.push_back(score);
        self.spread[(score as usize).clamp(1, LAST_BAR) - 1] += 1;
        if self.best.is_none_or(|best| outcome.game.better().beats(score, best)) {
            self.best = Some(score);
        }
    }

    pub fn mean(&self) -> Option<f64> {
        let sum: f64 = self.latest.iter().copied().map(f64::from).sum();
        (!self.latest.is_empty()).then(|| sum / self.latest.len() as f64)
    }
}

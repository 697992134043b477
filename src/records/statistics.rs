//! How one player has done, and against whom. It takes the same memory however many games it counts.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;

use super::ladders::FORM_GAMES;
use super::{LeaderboardName, Outcome, Standing};
use crate::games::{GameKind, Interval, Name};
use crate::strategy::numbers::par::par;

/// The histogram's last bar holds this many guesses and more.
pub const LAST_BAR: usize = 12;
const RECENT_SEARCHES: usize = 60;
const RECENT_SCORES: usize = 20;

/// One search for a number, or the sum or mean of several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Search {
    pub guesses: f64,
    pub par: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// As it was last spelled.
    pub name: Name,
    pub overall: Contests,
    pub by_game: BTreeMap<GameKind, GameStatistics>,
    /// How many searches took 1, 2, ... [`LAST_BAR`] guesses.
    pub histogram: [usize; LAST_BAR],
    all_searches: Search,
    /// Oldest first.
    pub recent_searches: VecDeque<Search>,
    /// The latest ranked scores for each leaderboard, oldest first.
    pub recent_scores: BTreeMap<LeaderboardName, VecDeque<u32>>,
}

/// Wins and losses, in one game or in all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contests {
    /// With those that were played alone.
    pub games: usize,
    pub against_others: usize,
    pub wins: usize,
    /// Shared first places.
    pub ties: usize,
    /// Whoever was met most comes first.
    pub rivals: Vec<Rivalry>,
}

impl Contests {
    fn count(&mut self, outcome: &Outcome, own: &Standing) {
        self.games += 1;
        if outcome.players.len() > 1 {
            self.against_others += 1;
            let is_shared = outcome.players.iter().filter(|standing| standing.rank == 1).count() > 1;
            *if is_shared { &mut self.ties } else { &mut self.wins } +=
                usize::from(own.rank == 1 && !outcome.has_no_winner);
        }
    }
}

/// Its scores are only those that can be set against each other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameStatistics {
    pub contests: Contests,
    pub best: Option<(u32, Date)>,
    /// Oldest first.
    pub recent_scores: VecDeque<u32>,
    /// The score that stands for a lost game, once there has been one.
    pub loss: Option<u32>,
}

/// A lone player's loss counts as one guess more than they had. In company, such a game has no score.
fn comparable_score(outcome: &Outcome, own: &Standing) -> Option<u32> {
    match outcome.is_unlisted {
        true => (outcome.players.len() == 1).then_some(own.score + 1),
        false => Some(own.score),
    }
}

impl GameStatistics {
    fn count(&mut self, outcome: &Outcome, own: &Standing) {
        self.contests.count(outcome, own);
        let game = outcome.game;
        let is_unaided = outcome.leaderboard.is_some() || (outcome.is_rated && !own.gave_up);
        let is_comparable =
            !game.has_rounds() && outcome.range.is_none_or(|range| range == Interval::CLASSIC);
        if is_unaided
            && is_comparable
            && let Some(score) = comparable_score(outcome, own)
        {
            keep_latest(&mut self.recent_scores, score, RECENT_SCORES);
            if outcome.is_unlisted {
                self.loss = Some(score);
            } else if self.best.is_none_or(|(best, _)| game.better().beats(score, best)) {
                self.best = Some((score, outcome.date));
            }
        }
    }

    pub fn mean(&self) -> Option<f64> {
        let scores = &self.recent_scores;
        (!scores.is_empty()).then(|| scores.iter().copied().map(f64::from).sum::<f64>() / scores.len() as f64)
    }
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
            overall: Contests::default(),
            by_game: BTreeMap::new(),
            histogram: [0; LAST_BAR],
            all_searches: Search::default(),
            recent_searches: VecDeque::new(),
            recent_scores: BTreeMap::new(),
        }
    }

    pub(super) fn count(&mut self, outcome: &Outcome, own: &Standing, leaderboard: Option<&LeaderboardName>) {
        self.name.clone_from(&own.name);
        self.overall.count(outcome, own);
        self.by_game.entry(outcome.game).or_default().count(outcome, own);
        if let Some(range) = outcome.range {
            let search = Search { guesses: own.score.into(), par: par(range.size()) };
            self.histogram[(own.score as usize).clamp(1, LAST_BAR) - 1] += 1;
            self.all_searches.guesses += search.guesses;
            self.all_searches.par += search.par;
            keep_latest(&mut self.recent_searches, search, RECENT_SEARCHES);
        }
        if let Some((leaderboard, score)) = leaderboard.zip(comparable_score(outcome, own)) {
            keep_latest(self.recent_scores.entry(leaderboard.clone()).or_default(), score, RECENT_SCORES);
        }
    }

    pub fn mean_search(&self) -> Option<Search> {
        let (Search { guesses, par }, games) =
            (self.all_searches, self.histogram.iter().sum::<usize>() as f64);
        (games > 0.0).then(|| Search { guesses: guesses / games, par: par / games })
    }

    /// How the guesses over par of the latest games differ from those before; lower is better.
    /// Also gives how many games each side of the comparison has.
    pub fn trend(&self) -> Option<(f64, usize)> {
        let games = (self.recent_searches.len() / 2).min(FORM_GAMES);
        let over_par = |skipped| {
            let searches = self.recent_searches.iter().rev().skip(skipped).take(games);
            searches.map(|search| search.guesses - search.par).sum::<f64>() / games as f64
        };
        (games > 1).then(|| (over_par(0) - over_par(games), games))
    }
}

fn keep_latest<T>(latest: &mut VecDeque<T>, new: T, most: usize) {
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(new);
}

//! What one pass over the history keeps: where each game is, and each player's statistics.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::leaderboard::Scores;
use super::memory::Memory;
use super::statistics::{Rivalry, Statistics};
use super::taught::Learner;
use super::{GameId, Outcome, Record};
use crate::games::{GameKind, Name};

/// Where a game is in the history file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(pub u64);

/// Changes whenever the history file does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    pub modified: (u64, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub outcome: Outcome,
    pub record: Record,
}

impl PastGame {
    /// `None` unless the record is of a whole game.
    pub fn of(record: Record, today: impl Fn() -> Date) -> Option<Self> {
        Some(Self { outcome: Outcome::of(&record, today)?, record })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Oldest first.
    pub games: Vec<Offset>,
    /// Whoever has played most comes first.
    pub players: Vec<Statistics>,
    on_leaderboards: HashMap<GameId, Option<Offset>>,
    pub memories: HashMap<Learner, Memory>,
}

impl Archive {
    /// Only the games on a leaderboard can be found by their id.
    pub fn offset_of(&self, id: &GameId) -> Option<Offset> {
        *self.on_leaderboards.get(id)?
    }

    pub fn statistics(&self, name: &Name) -> Option<&Statistics> {
        self.players.iter().find(|player| player.name.is_same(name))
    }
}

pub struct ArchiveBuilder {
    archive: Archive,
    scores: Scores,
    /// Looked up first, because folding the case of every name would dominate a long history.
    by_spelling: HashMap<String, usize>,
    by_key: HashMap<String, usize>,
    /// In the same order as `archive.players`.
    progress: Vec<Progress>,
}

#[derive(Default)]
struct Progress {
    last_game: usize,
    /// Games won, drawn and lost, by the rival's place among the players and the game.
    against: BTreeMap<(usize, GameKind), [usize; 3]>,
}

impl Progress {
    fn rivals(&self, names: &[Name], is_counted: impl Fn(GameKind) -> bool) -> Vec<Rivalry> {
        let mut rivals = BTreeMap::new();
        for (&(rival, _), [won, drawn, lost]) in
            self.against.iter().filter(|((_, game), _)| is_counted(*game))
        {
            let sum = rivals.entry(rival).or_insert_with(|| Rivalry {
                name: names[rival].clone(),
                won: 0,
                drawn: 0,
                lost: 0,
            });
            (sum.won, sum.drawn, sum.lost) = (sum.won + won, sum.drawn + drawn, sum.lost + lost);
        }
        let mut rivals: Vec<Rivalry> = rivals.into_values().collect();
        rivals.sort_by_key(|rival| Reverse(rival.games()));
        rivals
    }
}

impl ArchiveBuilder {
    pub fn new(scores: &Scores) -> Self {
        let listed =
            scores.seasons().flat_map(Scores::leaderboards).flat_map(|leaderboard| &leaderboard.scores);
        let archive = Archive {
            on_leaderboards: listed.map(|score| (score.id.clone(), None)).collect(),
            ..Archive::default()
        };
        Self {
            archive,
            scores: scores.clone(),
            by_spelling: HashMap::new(),
            by_key: HashMap::new(),
            progress: Vec::new(),
        }
    }

    pub fn add(&mut self, outcome: &Outcome, offset: Offset) {
        self.archive.games.push(offset);
        let leaderboard = self.scores.name_of(outcome);
        if let Some(place) = self.archive.on_leaderboards.get_mut(&outcome.id) {
            *place = Some(offset);
        }
        if let Some(taught) = &outcome.taught {
            if let Some(learner) = taught.learner() {
                self.archive.memories.entry(learner).or_default().count(outcome, taught);
            }
            // Each class has a "Team 1" of its own, and its own league for it.
            if taught.is_in_teams {
                return;
            }
        }
        let named = outcome.players.iter().filter(|standing| !standing.name.is_removed());
        let seated: Vec<_> = named.map(|standing| (self.place_of(&standing.name), standing)).collect();
        for &(player, own) in &seated {
            self.archive.players[player].count(outcome, own, leaderboard.as_ref());
            let progress = &mut self.progress[player];
            progress.last_game = self.archive.games.len();
            for &(rival, other) in seated.iter().filter(|&&(rival, _)| rival != player) {
                let [won, drawn, lost] = progress.against.entry((rival, outcome.game)).or_default();
                *match own.rank.cmp(&other.rank) {
                    Ordering::Less => won,
                    Ordering::Equal => drawn,
                    Ordering::Greater => lost,
                } += 1;
            }
        }
    }

    fn place_of(&mut self, name: &Name) -> usize {
        if let Some(&place) = self.by_spelling.get(name.as_str()) {
            return place;
        }
        let place = *self.by_key.entry(name.key()).or_insert_with(|| {
            self.archive.players.push(Statistics::new(name.clone()));
            self.progress.push(Progress::default());
            self.progress.len() - 1
        });
        self.by_spelling.insert(name.to_string(), place);
        place
    }

    pub fn finish(self) -> Archive {
        let Self { mut archive, progress, .. } = self;
        let names: Vec<Name> = archive.players.iter().map(|player| player.name.clone()).collect();
        let mut players: Vec<_> = archive.players.into_iter().zip(progress).collect();
        for (player, progress) in &mut players {
            player.overall.rivals = progress.rivals(&names, |_| true);
            for (&game, own) in &mut player.by_game {
                own.contests.rivals = progress.rivals(&names, |other| other == game);
            }
        }
        players.sort_by_key(|(player, progress)| Reverse((player.overall.games, progress.last_game)));
        archive.players = players.into_iter().map(|(player, _)| player).collect();
        archive
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;
    use crate::testing::{name, outcome};

    #[test]
    fn statistics_count_wins_guesses_and_rivals() {
        let games = [
            (GameKind::Race, vec![("Ann", 9), ("Bo", 9)]),
            (GameKind::Race, vec![("Bo", 4), ("ANN", 30)]),
            (GameKind::Phrase, vec![("Ann", 900), ("Bo", 100)]),
            (GameKind::Hilo, vec![("Ann", 4)]),
            (GameKind::Hilo, vec![("Ann", 5)]),
        ];
        let mut builder = ArchiveBuilder::new(&Scores::default());
        for (id, (game, scores)) in games.into_iter().enumerate() {
            builder.add(&outcome(id, game, &scores), Offset(0));
        }
        let [stats, other] = &builder.finish().players[..] else { panic!() };
        assert_eq!((&stats.name, &other.name), (&name("Ann"), &name("Bo")));
        let overall = &stats.overall;
        assert_eq!((overall.games, overall.against_others, overall.wins, overall.ties), (5, 3, 1, 1));
        let (hilo, phrase) = (&stats.by_game[&GameKind::Hilo], &stats.by_game[&GameKind::Phrase]);
        assert_eq!(
            (hilo.best.map(|(best, _)| best), hilo.mean(), hilo.contests.rivals.len()),
            (Some(4), Some(4.5), 0)
        );
        assert_eq!(phrase.contests.rivals, [Rivalry { name: name("Bo"), won: 1, drawn: 0, lost: 0 }]);
        assert_eq!(stats.histogram, [0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1]);
        assert_eq!(stats.mean_search().map(|mean| (mean.guesses, mean.par)), Some((12.0, 5.8)));
        assert!(stats.trend().is_some_and(|(change, games)| (change + 15.0).abs() < 1e-9 && games == 2));
        assert_eq!(overall.rivals, [Rivalry { name: name("Bo"), won: 1, drawn: 1, lost: 1 }]);
    }
}

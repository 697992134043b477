//! What the whole history says: who has played, how well, and against whom.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use jiff::civil::Date;

use super::leaderboard::PLACES;
use super::{BoardName, Outcome};
use crate::games::{GameKind, Name};
use crate::strategy::par::par;

/// The name of the board that ranks Hi-Lo players by their recent mean.
pub const FORM_BOARD: &str = "form";
pub const FORM_GAMES: usize = 10;
/// The histogram's last bar holds this many guesses and more.
pub const LAST_BAR: usize = 12;

/// Where a game's full record is in the history file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(pub u64);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Oldest first.
    pub games: Vec<(Outcome, Offset)>,
    /// Whoever has played most comes first.
    pub players: Vec<Name>,
    pub form: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub name: Name,
    /// Guesses in the last [`FORM_GAMES`] ranked games.
    total: u64,
    pub date: Date,
}

impl Form {
    pub fn mean(&self) -> f64 {
        self.total as f64 / FORM_GAMES as f64
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: usize,
    /// Games with more than one player.
    pub contests: usize,
    pub wins: usize,
    /// How many Number Race and Hi-Lo games took 1, 2, ... [`LAST_BAR`] guesses.
    pub histogram: [usize; LAST_BAR],
    /// Guesses and par of each of those games, oldest first.
    pub searches: Vec<(u32, f64)>,
    /// Whoever was met most comes first.
    pub rivals: Vec<Rivalry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub name: Name,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// Collects something for each player, in the order in which they first turn up.
struct ByPlayer<'a, T> {
    rows: Vec<(&'a Name, T)>,
    /// Looked up first, because folding the case of every name would dominate a long history.
    by_spelling: HashMap<&'a str, usize>,
    by_key: HashMap<String, usize>,
}

impl<'a, T: Default> ByPlayer<'a, T> {
    fn new() -> Self {
        Self { rows: Vec::new(), by_spelling: HashMap::new(), by_key: HashMap::new() }
    }

    fn of(&mut self, name: &'a Name) -> &mut T {
        let row = *self.by_spelling.entry(name.as_str()).or_insert_with(|| {
            *self.by_key.entry(name.key()).or_insert_with(|| {
                self.rows.push((name, T::default()));
                self.rows.len() - 1
            })
        });
        &mut self.rows[row].1
    }
}

impl Archive {
    pub fn new(games: Vec<(Outcome, Offset)>) -> Self {
        let mut played = ByPlayer::<usize>::new();
        for standing in games.iter().rev().flat_map(|(outcome, _)| &outcome.players) {
            *played.of(&standing.name) += 1;
        }
        played.rows.sort_by_key(|&(_, games)| Reverse(games));
        let players = played.rows.into_iter().map(|(name, _)| name.clone()).collect();
        Self { players, form: form(&games), games }
    }

    pub fn statistics(&self, name: &Name) -> Statistics {
        let mut stats = Statistics::default();
        let mut rivals = ByPlayer::<[usize; 3]>::new();
        for (outcome, _) in &self.games {
            let Some(own) = outcome.standing_of(name) else { continue };
            stats.games += 1;
            if outcome.players.len() > 1 {
                stats.contests += 1;
                stats.wins += usize::from(own.rank == 1);
            }
            if let Some(range) = outcome.range {
                stats.histogram[(own.score as usize).clamp(1, LAST_BAR) - 1] += 1;
                stats.searches.push((own.score, par(range.size())));
            }
            for other in outcome.players.iter().filter(|other| other.name != own.name) {
                let [won, drawn, lost] = rivals.of(&other.name);
                *match own.rank.cmp(&other.rank) {
                    Ordering::Less => won,
                    Ordering::Equal => drawn,
                    Ordering::Greater => lost,
                } += 1;
            }
        }
        rivals.rows.sort_by_key(|(_, results)| Reverse(results.iter().sum::<usize>()));
        let rivalry = |(name, [won, drawn, lost]): (&Name, [usize; 3])| Rivalry {
            name: name.clone(),
            won,
            drawn,
            lost,
        };
        stats.rivals = rivals.rows.into_iter().map(rivalry).collect();
        stats
    }
}

impl Statistics {
    /// Mean guesses and mean par.
    pub fn means(&self) -> Option<(f64, f64)> {
        means(&self.searches)
    }

    /// How the guesses over par of the latest games differ from those before; lower is better.
    /// Also gives how many games each side of the comparison has.
    pub fn trend(&self) -> Option<(f64, usize)> {
        let games = (self.searches.len() / 2).min(FORM_GAMES);
        let (before, latest) = self.searches[self.searches.len() - 2 * games..].split_at(games);
        let over_par = |searches| means(searches).map(|(guesses, par)| guesses - par);
        (games > 1).then_some((over_par(latest)? - over_par(before)?, games))
    }
}

fn means(searches: &[(u32, f64)]) -> Option<(f64, f64)> {
    let games = searches.len() as f64;
    let guesses: f64 = searches.iter().map(|&(guesses, _)| f64::from(guesses)).sum();
    let par: f64 = searches.iter().map(|(_, par)| par).sum();
    (!searches.is_empty()).then(|| (guesses / games, par / games))
}

fn form(games: &[(Outcome, Offset)]) -> Vec<Form> {
    let hilo = Some(BoardName::default_of(GameKind::Hilo));
    let mut recent = ByPlayer::<Vec<(u32, Date)>>::new();
    for (outcome, _) in games.iter().rev().filter(|(outcome, _)| outcome.board == hilo) {
        for standing in &outcome.players {
            let latest = recent.of(&standing.name);
            latest.extend((latest.len() < FORM_GAMES).then_some((standing.score, outcome.date)));
        }
    }
    let qualified = recent.rows.into_iter().rev().filter(|(_, latest)| latest.len() == FORM_GAMES);
    let mut board: Vec<Form> = qualified
        .map(|(name, latest)| Form {
            name: name.clone(),
            total: latest.iter().map(|&(score, _)| u64::from(score)).sum(),
            date: latest[0].1,
        })
        .collect();
    board.sort_by_key(|form| form.total);
    board.truncate(PLACES);
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{name, outcome};

    fn archive(games: impl IntoIterator<Item = (GameKind, Vec<(&'static str, u32)>)>) -> Archive {
        let games = games.into_iter().enumerate();
        Archive::new(games.map(|(id, (game, scores))| (outcome(id, game, &scores), Offset(0))).collect())
    }

    #[test]
    fn form_is_the_mean_of_the_last_ten_and_needs_ten() {
        let hilo = |player, guesses, times| vec![(GameKind::Hilo, vec![(player, guesses)]); times];
        let games =
            [hilo("Ann", 1, 5), hilo("Ann", 7, 5), hilo("Bo", 6, 10), hilo("ann", 6, 5), hilo("Fluke", 1, 9)];
        let form = archive(games.concat()).form;
        let board: Vec<_> = form.iter().map(|form| (form.name.as_str(), form.mean())).collect();
        assert_eq!(board, [("Bo", 6.0), ("ann", 6.5)]);
    }

    #[test]
    fn statistics_count_wins_guesses_and_rivals() {
        let archive = archive([
            (GameKind::Race, vec![("Ann", 9), ("Bo", 9)]),
            (GameKind::Race, vec![("Bo", 4), ("Ann", 30)]),
            (GameKind::Phrase, vec![("Ann", 900), ("Bo", 100)]),
            (GameKind::Hilo, vec![("Ann", 4)]),
            (GameKind::Hilo, vec![("Ann", 5)]),
        ]);
        let stats = archive.statistics(&name("Ann"));
        assert_eq!((stats.games, stats.contests, stats.wins), (5, 3, 2));
        assert_eq!(stats.histogram, [0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1]);
        assert_eq!(stats.means(), Some((12.0, 5.8)));
        assert!(stats.trend().is_some_and(|(change, games)| (change + 15.0).abs() < 1e-9 && games == 2));
        assert_eq!(stats.rivals, [Rivalry { name: name("Bo"), won: 1, drawn: 1, lost: 1 }]);
        assert_eq!(archive.players, [name("Ann"), name("Bo")]);
    }
}

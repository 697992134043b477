//! A person's Elo rating. The computers' ratings never move, so beating the expert counts most.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};
use std::collections::BTreeMap;

use super::GameId;
use crate::games::{GameKind, Level};

const FIRST_RATING: f64 = 1_000.0;

/// From their results against each other in [`GameKind::RIVAL`], by `cargo bench --bench balance`.
pub fn of_computer(level: Level) -> f64 {
    match level {
        Level::Easy => FIRST_RATING,
        Level::Normal => 1_230.0,
        Level::Expert => 1_380.0,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: f64,
    /// The last game that counted, and what it did.
    pub game: Option<GameId>,
    pub change: f64,
    pub games: usize,
    /// The strongest computer that they have finished ahead of.
    pub beaten: Option<Level>,
    /// The same for each game.
    #[serde(default)]
    pub beaten_in: BTreeMap<GameKind, Level>,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            game: None,
            change: 0.0,
            games: 0,
            beaten: None,
            beaten_in: BTreeMap::new(),
        }
    }
}

/// A rung of the ladder of rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub game: GameKind,
    pub level: Level,
}

impl Rival {
    /// Game by game, and the weakest first.
    pub fn all() -> Vec<Self> {
        GameKind::contests()
            .into_iter()
            .flat_map(|game| Level::ALL.map(|level| Self { game, level }))
            .collect()
    }
}

/// Someone else at the table.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub rating: f64,
    pub rank: usize,
    pub computer: Option<Level>,
}

impl Rating {
    /// A game counts as a duel with each opponent, and weighs the same however many they are.
    pub fn count(&mut self, id: &GameId, game: GameKind, rank: usize, opponents: &[Opponent]) {
        let change = |opponent: &Opponent| {
            let outcome = match rank.cmp(&opponent.rank) {
                std::cmp::Ordering::Less => Outcomes::WIN,
                std::cmp::Ordering::Equal => Outcomes::DRAW,
                std::cmp::Ordering::Greater => Outcomes::LOSS,
            };
            let [own, theirs] = [self.rating, opponent.rating].map(|rating| EloRating { rating });
            elo(&own, &theirs, &outcome, &EloConfig::new()).0.rating - self.rating
        };
        // In hundredths, so that a rating that was stored equals one that is counted again.
        let in_hundredths = |figure: f64| (figure * 100.0).round() / 100.0;
        self.change =
            in_hundredths(opponents.iter().map(change).sum::<f64>() / opponents.len().max(1) as f64);
        self.rating = in_hundredths(self.rating + self.change);
        self.game = Some(id.clone());
        self.games += 1;
        let beaten = opponents
            .iter()
            .filter(|opponent| rank < opponent.rank)
            .filter_map(|opponent| opponent.computer)
            .max();
        self.beaten = self.beaten.max(beaten);
        self.beaten_in.extend(beaten.max(self.beaten_in.get(&game).copied()).map(|level| (game, level)));
    }

    /// Beating a level counts for those below it too.
    pub fn has_beaten(&self, Rival { game, level }: Rival) -> bool {
        self.beaten_in.get(&game) >= Some(&level)
    }

    pub fn rivals_beaten(&self) -> usize {
        Rival::all().into_iter().filter(|&rival| self.has_beaten(rival)).count()
    }

    pub fn lowest_unbeaten(&self) -> Rival {
        let rivals = Rival::all();
        rivals.iter().copied().min_by_key(|&rival| (self.has_beaten(rival), rival.level)).unwrap_or(rivals[0])
    }

    /// The weakest computer not yet beaten, and after that the expert again.
    pub fn next_rival(&self) -> Level {
        Level::ALL.into_iter().find(|&level| Some(level) > self.beaten).unwrap_or(Level::Expert)
    }

    /// The game, and whether the rival opens it. Each gets to open every game in turn.
    pub fn next_game(&self) -> (GameKind, bool) {
        let (lap, place) = (self.games / GameKind::RIVAL.len(), self.games % GameKind::RIVAL.len());
        (GameKind::RIVAL[place], (lap + place / 2) % 2 == 1)
    }
}

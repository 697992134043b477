//! What a match is made of.

use serde::{Deserialize, Serialize};

use crate::games::{GameKind, TurnRule, Undealt};

pub const MOST_ROUNDS: usize = 1_000;
const FEWEST_ROUNDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Cycled through for as many rounds as there are. Never empty.
    pub games: Vec<GameKind>,
    /// `None` gives enough rounds for everyone to open equally often, or for all of a list played in order.
    pub rounds: Option<usize>,
    pub order: WordOrder,
    pub turns: TurnRule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordOrder {
    #[default]
    Shuffled,
    InOrder,
}

/// What a record means if it has no plan.
impl Default for Plan {
    fn default() -> Self {
        let games = GameKind::MATCH_MIX.into();
        Self { games, rounds: None, order: WordOrder::Shuffled, turns: TurnRule::UntilMiss }
    }
}

impl Plan {
    /// With one letter a turn, so that no player can clear a board before the others have moved.
    pub fn of_a_match() -> Self {
        Self { turns: TurnRule::OneLetter, ..Self::default() }
    }

    /// A board for each phrase of a list, from the top.
    pub fn of_a_list() -> Self {
        Self { games: vec![GameKind::FOR_LISTS], order: WordOrder::InOrder, ..Self::of_a_match() }
    }

    /// Enough for every game to come up, and for everyone to open equally often.
    pub fn fair_rounds(&self, seats: usize) -> usize {
        self.games.len().max(FEWEST_ROUNDS).next_multiple_of(seats.max(1))
    }

    /// How many rounds are played, with a pool of `size` phrases.
    pub fn count_rounds(&self, seats: usize, size: usize) -> Result<usize, Undealt> {
        let needs = || {
            self.cycle().scan(0, |needed, game| {
                *needed += game.boards_in_a_match();
                Some(*needed)
            })
        };
        let enough_for = needs().take(MOST_ROUNDS + 1).take_while(|&needed| needed <= size).count();
        // The whole of a list is played, even if that leaves the last round short.
        let has_words_left = needs().take(enough_for).last().unwrap_or(0) < size;
        let is_whole_list = self.rounds.is_none() && self.order == WordOrder::InOrder;
        let enough_for = enough_for + usize::from(is_whole_list && has_words_left);
        let rounds = match (self.rounds, self.order) {
            (Some(rounds), _) => rounds,
            (None, WordOrder::InOrder) if self.games.iter().any(|game| game.boards() > 0) => {
                enough_for.max(1)
            }
            (None, _) => self.fair_rounds(seats),
        };
        match rounds {
            _ if rounds > MOST_ROUNDS => Err(Undealt::TooManyRounds { most: MOST_ROUNDS }),
            _ if rounds > enough_for => Err(Undealt::TooFewPhrases {
                needed: needs().nth(rounds - 1).unwrap_or(0),
                rounds,
                enough_for,
            }),
            _ => Ok(rounds),
        }
    }

    pub fn cycle(&self) -> impl Iterator<Item = GameKind> + Clone {
        self.games.iter().copied().cycle()
    }
}

/// Reads a list such as `phrase, race`. The error holds the word that names no game of a match.
pub fn parse_games(typed: &str) -> Result<Vec<GameKind>, &str> {
    let game = |word| GameKind::called(word).filter(|game| game.can_be_in_a_match()).ok_or(word);
    typed.split([',', '+']).map(game).collect()
}

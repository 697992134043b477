//! What a match is made of.

use serde::{Deserialize, Serialize};

use crate::games::{GameKind, TurnRule, Undealt};
use crate::text::{listed, quoted};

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

impl WordOrder {
    pub fn other(self) -> Self {
        if self == Self::Shuffled { Self::InOrder } else { Self::Shuffled }
    }
}

/// What a record means if it has no plan.
impl Default for Plan {
    fn default() -> Self {
        let games = GameKind::MATCH_MIX.into();
        Self { games, rounds: None, order: WordOrder::Shuffled, turns: TurnRule::UntilMiss }
    }
}

impl Plan {
    /// The one that a match has unless it is given flags.
    pub fn of_a_match() -> Self {
        Self { turns: TurnRule::OneLetter, ..Self::default() }
    }

    /// A board for each phrase of a list, from the top.
    pub fn of_a_list() -> Self {
        Self { games: vec![GameKind::Phrase], order: WordOrder::InOrder, ..Self::of_a_match() }
    }

    /// Enough for every game to come up, and for everyone to open equally often.
    pub fn fair_rounds(&self, seats: usize) -> usize {
        self.games.len().max(FEWEST_ROUNDS).next_multiple_of(seats.max(1))
    }

    /// How many rounds are played, with a pool of `size` phrases. No board repeats in a match.
    pub fn count_rounds(&self, seats: usize, size: usize) -> Result<usize, Undealt> {
        let is_whole_list = self.rounds.is_none() && self.order == WordOrder::InOrder;
        let mut enough_for = self.rounds_that_fit(size);
        // The whole of a list is played, even if that leaves the last round short.
        if is_whole_list && self.phrases_for(enough_for) < size {
            enough_for += 1;
        }
        let rounds = match self.rounds {
            Some(rounds) => rounds,
            None if is_whole_list && self.games.iter().any(|game| game.boards() > 0) => enough_for.max(1),
            None => self.fair_rounds(seats),
        };
        if rounds > MOST_ROUNDS {
            return Err(Undealt::TooManyRounds { most: MOST_ROUNDS });
        }
        if rounds > enough_for {
            return Err(Undealt::TooFewPhrases { needed: self.phrases_for(rounds), rounds, enough_for });
        }
        Ok(rounds)
    }

    /// How many phrases the first `rounds` rounds use.
    pub fn phrases_for(&self, rounds: usize) -> usize {
        self.cycle().take(rounds).map(GameKind::boards_in_a_match).sum()
    }

    /// How many whole rounds `size` phrases are enough for. It stops counting just past the limit.
    fn rounds_that_fit(&self, size: usize) -> usize {
        let mut needed = 0;
        for (rounds, game) in self.cycle().take(MOST_ROUNDS + 1).enumerate() {
            needed += game.boards_in_a_match();
            if needed > size {
                return rounds;
            }
        }
        MOST_ROUNDS + 1
    }

    pub fn cycle(&self) -> impl Iterator<Item = GameKind> + Clone {
        self.games.iter().copied().cycle()
    }
}

/// Reads a list such as `phrase, race`. The error is a warning for the player.
pub fn read_games(typed: &str) -> Result<Vec<GameKind>, String> {
    let game = |word| match GameKind::called(word) {
        Some(game) if game.can_be_in_a_match() => Ok(game),
        _ => {
            let games = GameKind::in_a_match().map(GameKind::id);
            Err(format!("{} can't be a round. Choose from {}.", quoted(word), listed(games, "and")))
        }
    };
    typed.split([',', '+']).map(game).collect()
}

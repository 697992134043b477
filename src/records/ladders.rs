//! The boards that rank players over many games, where the others rank single scores.

use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{BoardName, Outcome, PLACES};
use crate::games::{Better, GameKind, Name};

pub const FORM_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    Wins,
    Form,
}

impl Ladder {
    pub const ALL: [Self; 2] = [Self::Wins, Self::Form];

    /// The board's name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Wins => GameKind::Match.id(),
            Self::Form => "form",
        }
    }

    /// The game that it is nearest to.
    pub fn game(self) -> GameKind {
        match self {
            Self::Wins => GameKind::Match,
            Self::Form => GameKind::Hilo,
        }
    }

    pub fn named(board: &BoardName) -> Option<Self> {
        Self::ALL.into_iter().find(|ladder| ladder.id() == board.as_str())
    }

    /// Whether its figures are means, and not whole numbers.
    pub fn is_of_means(self) -> bool {
        self == Self::Form
    }
}

/// A player's place on a ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung<T> {
    pub name: Name,
    /// Of the last game that counted.
    pub date: Date,
    #[serde(flatten)]
    pub state: T,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// The scores of at most [`FORM_GAMES`] games, oldest first.
    latest: VecDeque<i64>,
}

impl Form {
    fn add(&mut self, score: i64) {
        self.latest.push_back(score);
        self.latest.drain(..self.latest.len().saturating_sub(FORM_GAMES));
    }

    fn mean(&self) -> Option<f64> {
        (self.latest.len() == FORM_GAMES).then(|| self.latest.iter().sum::<i64>() as f64 / FORM_GAMES as f64)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins {
    wins: u32,
}

/// In each, whoever played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladders {
    pub wins: Vec<Rung<Wins>>,
    pub form: Vec<Rung<Form>>,
}

impl Ladders {
    pub fn count(&mut self, outcome: &Outcome) {
        let board = outcome.board.as_ref().map(BoardName::as_str);
        for standing in outcome.players.iter().filter(|standing| !standing.name.is_removed()) {
            if board == Some(GameKind::Hilo.id()) {
                change(&mut self.form, &standing.name, outcome.date, |form| form.add(standing.score.into()));
            }
            if board == Some(Ladder::Wins.id()) && standing.rank == 1 {
                change(&mut self.wins, &standing.name, outcome.date, |wins| wins.wins += 1);
            }
        }
    }

    /// The best first. Among equals, whoever got there first.
    pub fn top(&self, ladder: Ladder) -> Vec<Rung<f64>> {
        match ladder {
            Ladder::Wins => top(&self.wins, Better::Higher, |wins| Some(wins.wins.into())),
            Ladder::Form => top(&self.form, Better::Lower, Form::mean),
        }
    }
}

fn change<T: Default>(rungs: &mut Vec<Rung<T>>, name: &Name, date: Date, change: impl FnOnce(&mut T)) {
    let known = rungs.iter().rposition(|rung| rung.name.is_same(name));
    let mut state = known.map(|at| rungs.remove(at).state).unwrap_or_default();
    change(&mut state);
    rungs.push(Rung { name: name.clone(), date, state });
}

fn top<T>(rungs: &[Rung<T>], better: Better, figure: impl Fn(&T) -> Option<f64>) -> Vec<Rung<f64>> {
    let listed =
        |rung: &Rung<T>| Some(Rung { name: rung.name.clone(), date: rung.date, state: figure(&rung.state)? });
    let mut top: Vec<Rung<f64>> = rungs.iter().filter_map(listed).collect();
    top.sort_by(|a, b| {
        if better == Better::Lower { a.state.total_cmp(&b.state) } else { b.state.total_cmp(&a.state) }
    });
    top.truncate(PLACES);
    top
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::outcome;

    fn shown(ladders: &Ladders, ladder: Ladder) -> String {
        crate::text::joined(
            ladders.top(ladder).iter().map(|rung| format!("{} {}", rung.name, rung.state)),
            ", ",
        )
    }

    #[test]
    fn form_is_the_mean_of_the_last_ten_and_needs_ten() {
        let mut ladders = Ladders::default();
        for (player, guesses, times) in
            [("Ann", 1, 5), ("Ann", 7, 5), ("Bo", 6, 10), ("ann", 6, 5), ("Fluke", 1, 9)]
        {
            (0..times).for_each(|id| ladders.count(&outcome(id, GameKind::Hilo, &[(player, guesses)])));
        }
        assert_eq!(shown(&ladders, Ladder::Form), "Bo 6, ann 6.5");
    }
}

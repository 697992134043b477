//! The board that ranks Hi-Lo players by their latest games.

use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{BoardName, Outcome, PLACES};
use crate::games::{GameKind, Name};

pub const FORM_BOARD: &str = "form";
pub const FORM_GAMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub name: Name,
    /// The scores of at most [`FORM_GAMES`] games, oldest first.
    latest: VecDeque<u32>,
    pub date: Date,
}

impl Form {
    pub fn mean(&self) -> f64 {
        self.latest.iter().map(|&score| f64::from(score)).sum::<f64>() / FORM_GAMES as f64
    }
}

/// Whoever played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forms(pub Vec<Form>);

impl Forms {
    pub fn count(&mut self, outcome: &Outcome) {
        if outcome.board.as_ref().map(BoardName::as_str) != Some(GameKind::Hilo.id()) {
            return;
        }
        for standing in &outcome.players {
            let known = self.0.iter().rposition(|form| form.name.is_same(&standing.name));
            let mut latest = known.map(|at| self.0.remove(at).latest).unwrap_or_default();
            latest.push_back(standing.score);
            latest.drain(..latest.len().saturating_sub(FORM_GAMES));
            self.0.push(Form { name: standing.name.clone(), latest, date: outcome.date });
        }
    }

    pub fn board(&self) -> Vec<&Form> {
        let mut board: Vec<&Form> = self.0.iter().filter(|form| form.latest.len() == FORM_GAMES).collect();
        board.sort_by(|a, b| a.mean().total_cmp(&b.mean()));
        board.truncate(PLACES);
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::outcome;

    #[test]
    fn form_is_the_mean_of_the_last_ten_and_needs_ten() {
        let mut forms = Forms::default();
        for (player, guesses, times) in
            [("Ann", 1, 5), ("Ann", 7, 5), ("Bo", 6, 10), ("ann", 6, 5), ("Fluke", 1, 9)]
        {
            (0..times).for_each(|id| forms.count(&outcome(id, GameKind::Hilo, &[(player, guesses)])));
        }
        let board: Vec<_> = forms.board().iter().map(|form| (form.name.as_str(), form.mean())).collect();
        assert_eq!(board, [("Bo", 6.0), ("ann", 6.5)]);
    }
}

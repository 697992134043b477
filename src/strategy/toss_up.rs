//! Computer players of Toss-Up.

use super::letters;
use crate::dice::Dice;
use crate::games::toss_up::TossUpView;
use crate::games::{Level, Move};

/// Whether it is sure enough to buzz. It reads no clue, so a person has the head start.
pub fn buzzes(view: &TossUpView, level: Level, dice: &mut Dice) -> bool {
    let (least_shown, confidence, alertness) = match level {
        Level::Expert => (0.3, 0.8, 0.8),
        Level::Normal => (0.6, 0.7, 0.5),
        Level::Easy => (0.75, 0.5, 0.4),
    };
    letters::progress(&view.board) >= least_shown
        && dice.happens(alertness)
        && letters::solution(&view.board, view.attempts.iter())
            .is_some_and(|solution| solution.confidence >= confidence)
}

pub fn answer(view: &TossUpView) -> Move {
    letters::solution(&view.board, view.attempts.iter())
        .map_or(Move::Pass, |solution| Move::Solve(solution.text))
}

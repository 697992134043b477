//! Computer players of Toss-Up.

use super::letters;
use crate::games::toss_up::TossUpView;
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for TossUpView {
    fn choose(&self, _: Level, _: &mut Dice) -> Option<Choice> {
        let solution = letters::solution(&self.board, self.attempts.iter());
        Some(solution.map_or(Choice::Move(Move::Pass), |solution| Choice::Answer(solution.text)))
    }

    /// Whether it is sure enough to buzz. It reads no clue, so a person has the head start.
    fn buzzes(&self, level: Level, dice: &mut Dice) -> bool {
        let (least_shown, confidence, alertness) = match level {
            Level::Expert => (0.3, 0.8, 0.8),
            Level::Normal => (0.6, 0.7, 0.5),
            Level::Easy => (0.75, 0.5, 0.4),
        };
        letters::progress(&self.board) >= least_shown
            && dice.happens(alertness)
            && letters::solution(&self.board, self.attempts.iter())
                .is_some_and(|solution| solution.confidence >= confidence)
    }
}

//! Computer players of Closest. They could count exactly, so each is given an unsteady eye.

use crate::games::closest::ClosestView;
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for ClosestView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let worst_error = self.puzzle.fair_error()
            * match level {
                Level::Easy => 3.5,
                Level::Normal => 2.0,
                Level::Expert => 1.5,
            };
        // The difference of two draws is more often small than large.
        let error = worst_error * (dice.fraction() - dice.fraction());
        let (guess, range) = (self.puzzle.answer() + error.round() as i64, self.puzzle.range());
        Some(Choice::Move(Move::Guess(guess.clamp(range.min(), range.max()))))
    }
}

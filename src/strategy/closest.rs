//! Computer players of Closest and About You.

use crate::games::closest::{ClosestView, Topic};
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for ClosestView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let range = self.topic.range();
        let aim = match &self.topic {
            // It could count exactly, so it is given an unsteady eye.
            Topic::Picture(puzzle) => puzzle.answer(),
            // It knows nobody.
            Topic::Person(_) => range.middle(),
        };
        let worst_error = self.topic.fair_error(aim)
            * match level {
                Level::Easy => 3.5,
                Level::Normal => 2.0,
                Level::Expert => 1.5,
            };
        // The difference of two draws is more often small than large.
        let guess = aim + (worst_error * (dice.fraction() - dice.fraction())).round() as i64;
        Some(Choice::Move(Move::Guess(guess.clamp(range.min(), range.max()))))
    }
}

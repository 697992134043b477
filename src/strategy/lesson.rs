//! A computer in a lesson. It reads no clue, so it asks for letters until the board tells it the word.

use super::letters;
use crate::games::Dice;
use crate::games::lesson::LessonView;
use crate::games::{Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for LessonView {
    fn choose(&self, _: Level, _: &mut Dice) -> Option<Choice> {
        let guess = || letters::solution(&self.board, [].iter()).filter(|_| self.tried.is_empty());
        Some(Choice::Move(match self.may_ask_for_a_letter() {
            true => Move::AskForALetter,
            false => guess().map_or(Move::Pass, |solution| Move::Solve(solution.text)),
        }))
    }
}

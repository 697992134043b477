//! A computer in a lesson. It reads no clue, so it asks for letters until the board tells it the word.

use super::letters;
use crate::games::lesson::LessonView;
use crate::games::teaching::Answering;
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for LessonView {
    fn choose(&self, _: Level, _: &mut Dice) -> Option<Choice> {
        Some(if self.answering == Answering::Everyone {
            Choice::Move(Move::ShowAnswer)
        } else if self.may_ask_for_a_letter() {
            Choice::Move(Move::AskForALetter)
        } else if self.tried.is_empty()
            && let Some(solution) = letters::solution(&self.board, [].iter())
        {
            Choice::Answer(solution.text)
        } else {
            Choice::Move(Move::Pass)
        })
    }
}

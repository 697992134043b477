//! Computer players of Phrase Board.

use super::letters;
use crate::dice::Dice;
use crate::games::phrase_board::PhraseBoardView;
use crate::games::{Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for PhraseBoardView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        letters::call(&self.board, |_| true, level, dice).map(Move::Call).map(Choice::Move)
    }
}

//! Computer players of Phrase Board.

use super::letters;
use crate::games::phrase_board::PhraseBoardView;
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for PhraseBoardView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let solve = self
            .check_solve()
            .ok()
            .and_then(|()| letters::sure_solution(&self.board, self.attempts.iter(), level));
        let call = || letters::call(&self.board, |_| true, level, dice).map(Move::Call).map(Choice::Move);
        solve.map(Choice::Answer).or_else(call)
    }
}

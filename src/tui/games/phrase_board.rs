//! Phrase Board.

use crate::app::games::phrase_board as words;
use crate::games::board::Board;
use crate::games::phrase_board::PhraseBoardView;
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Surround};

impl BoardGame for PhraseBoardView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, scene: Scene<'a>) -> Surround<'a> {
        let stakes = scene.decor().stakes.unwrap_or((words::A_LETTER, self.worth().unwrap_or(0)));
        Surround {
            caption: self.worth().map(words::worth).unwrap_or_default(),
            ..Surround::new(&self.board, stakes, scene.look)
        }
    }
}

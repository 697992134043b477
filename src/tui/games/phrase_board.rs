//! Phrase Board.

use ratatui::layout::Rect;

use crate::app::games::phrase_board as words;
use crate::games::board::Board;
use crate::games::phrase_board::PhraseBoardView;
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Surround};

impl BoardGame for PhraseBoardView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, scene: Scene<'a>, _: Rect) -> Surround<'a> {
        // A series with a sidebar says there what is at stake.
        let caption = if scene.decor().sidebar.is_some() { String::new() } else { words::stakes(self) };
        Surround { alphabet: self.board.keyboard(), caption, ..Surround::default() }
    }
}

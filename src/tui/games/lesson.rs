//! A lesson.

use ratatui::layout::Rect;

use crate::app::games::lesson as words;
use crate::games::board::Board;
use crate::games::lesson::LessonView;
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Surround};

impl BoardGame for LessonView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, _: Scene<'a>, _: Rect) -> Surround<'a> {
        Surround {
            short_stakes: Some(words::worth(self)),
            caption: words::worth(self),
            is_the_clue_a_question: true,
            ..Surround::default()
        }
    }
}

//! A lesson.

use crate::app::games::lesson as words;
use crate::games::board::Board;
use crate::games::lesson::LessonView;
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Surround};

impl BoardGame for LessonView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, Scene { play, look, .. }: Scene<'a>) -> Surround<'a> {
        Surround {
            short_stakes: Some(words::worth(self)),
            caption: words::worth(self),
            callout: Some(words::callout(self, play)),
            // Nobody calls letters.
            alphabet: Vec::new(),
            ..Surround::new(&self.board, (words::WORTH, self.worth), look)
        }
    }
}

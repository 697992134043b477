//! The category and the clue above a board. A clue is wrapped, and never cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::games::board as words;
use crate::games::board::{Board, Clue};
use crate::tui::look::{Look, Window, clip, prose};
use crate::tui::widgets::{Banner, BigProse, middle};

pub struct Clues<'a> {
    pub board: &'a Board,
    pub is_the_question: bool,
    pub look: &'a Look,
}

impl<'a> Clues<'a> {
    fn big(&self, text: &'a str) -> BigProse<'a> {
        BigProse { text, style: self.look.palette.gold.bold(), look: self.look }
    }

    /// The same before and after a withheld clue shows, so that the board stays put.
    fn clue_rows(&self, width: u16) -> u16 {
        match &self.board.clue {
            Clue::None => 0,
            Clue::Withheld { shape: clue, .. } | Clue::Shown(clue) => {
                // A short answer takes one row of tiles, and so leaves more.
                let may_grow = self.is_the_question && 6 * self.board.tiles.len() <= width.into();
                let most_rows = match self.look.window {
                    Window::Small => 0,
                    Window::Medium => {
                        if may_grow {
                            6
                        } else {
                            0
                        }
                    }
                    Window::Wide => {
                        if may_grow {
                            9
                        } else {
                            6
                        }
                    }
                    Window::Large => 12,
                };
                self.big(clue).height(width, most_rows)
            }
        }
    }

    pub fn height(&self, width: u16) -> u16 {
        match (self.clue_rows(width), self.board.category.is_some()) {
            (0, true) if self.look.window == Window::Wide => 4,
            (0, _) => self.look.by_size(1, 1, 6),
            (rows, true) => rows + self.look.by_size(0, 1, if rows < 3 { 6 } else { 2 }),
            (rows, false) => rows + self.look.by_size(0, 0, 2),
        }
    }

    fn category(&self, area: Rect, buf: &mut Buffer) {
        let (Some(category), Some(labelled)) = (&self.board.category, words::category(self.board)) else {
            return;
        };
        // The clue, once it shows, matters more.
        let colour = if matches!(self.board.clue, Clue::Shown(_)) {
            self.look.palette.muted
        } else {
            self.look.palette.gold
        };
        let (big, room) = (
            Banner::new(Line::styled(category.to_uppercase(), colour), self.look).framed(),
            middle(area, area.width, 7),
        );
        if big.is_big_in(room) {
            big.render(room, buf);
        } else {
            Line::styled(clip(&labelled, area.width), colour.bold())
                .centered()
                .render(middle(area, area.width, 1), buf);
        }
    }
}

impl Widget for Clues<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Clue::Shown(clue) = &self.board.clue else {
            // Until the clue comes, the category has its room.
            let promise = words::clue(self.board);
            let [category, below] = Layout::vertical([Fill(1), Length(promise.is_some().into())]).areas(area);
            self.category(category, buf);
            return prose(promise.unwrap_or_default())
                .style(self.look.palette.muted)
                .centered()
                .render(below, buf);
        };
        let [mut category, mut below] =
            Layout::vertical([Fill(1), Length(self.clue_rows(area.width))]).areas(area);
        // There is no row to spare, so the category's parts big letters from the tiles.
        if self.look.window == Window::Wide && below.height >= 3 {
            below.y = area.y;
            category.y = area.y + below.height;
        }
        self.category(category, buf);
        self.big(clue).render(
            if self.board.category.is_some() { below } else { middle(area, area.width, below.height) },
            buf,
        );
    }
}

//! The category and the clue above a board. A clue is wrapped, and never cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::wording::labels;
use crate::games::board::{Board, Clue};
use crate::tui::look::{Look, clip, prose};
use crate::tui::widgets::{Banner, middle};

pub struct Clues<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
}

impl Clues<'_> {
    /// The same before and after a withheld clue shows, so that the board stays put.
    fn clue_rows(&self, width: u16) -> u16 {
        match &self.board.clue {
            Clue::None => 0,
            Clue::Withheld(clue) | Clue::Shown(clue) => prose(&**clue).line_count(width) as u16,
        }
    }

    pub fn height(&self, width: u16) -> u16 {
        match (self.clue_rows(width), self.board.category.is_some()) {
            (0, _) => self.look.by_size(1, 1, 6),
            (rows, true) => rows + self.look.by_size(0, 1, 6),
            (rows, false) => rows + self.look.by_size(0, 0, 3),
        }
    }

    fn category(&self, area: Rect, buf: &mut Buffer) {
        let (Some(category), Some(labelled)) = (&self.board.category, labels::category(self.board)) else {
            return;
        };
        let gold = self.look.palette.gold;
        let big = Banner::new(Line::styled(category.to_uppercase(), gold), self.look);
        if big.is_big_in(area) {
            big.render(area, buf);
        } else {
            Banner::new(Line::styled(clip(&labelled, area.width), gold), self.look)
                .sized_for(area.width.into())
                .render(area, buf);
        }
    }
}

impl Widget for Clues<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = self.clue_rows(area.width);
        let [category, clue] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        self.category(category, buf);
        let palette = &self.look.palette;
        let style = if matches!(self.board.clue, Clue::Shown(_)) {
            palette.text.bold().italic()
        } else {
            palette.muted
        };
        let clue = if self.board.category.is_some() { clue } else { middle(area, area.width, rows) };
        prose(labels::clue(self.board).unwrap_or_default()).style(style).centered().render(clue, buf);
    }
}

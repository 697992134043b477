//! The answer of a board that is over, with its meaning under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::{BigProse, Sketch, TileBoard};
use crate::games::board::{Board, Clue};
use crate::phrases::Phrase;
use crate::tui::look::Look;

pub struct SolvedBoard<'a> {
    pub tiles: TileBoard<'a>,
    pub clue: &'a Clue,
    pub look: &'a Look,
}

impl<'a> SolvedBoard<'a> {
    pub fn new(board: &'a Board, look: &'a Look) -> Self {
        Self { tiles: TileBoard::new(board, look), clue: &board.clue, look }
    }
}

/// A word that is only looked at, and not played.
pub fn word_and_meaning<'a>(phrase: &Phrase, look: &'a Look) -> Sketch<'a> {
    let mut board = Board::new(phrase);
    board.reveal_all(phrase);
    Sketch::drawn_by(move |area, buf| SolvedBoard::new(&board, look).render(area, buf))
}

impl Widget for SolvedBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Clue::Shown(text) = self.clue else { return self.tiles.render(area, buf) };
        let clue = BigProse { text, style: self.look.palette.gold.bold(), look: self.look };
        // The clue is never bigger than its answer.
        let leaves_big_tiles =
            |&rows: &u16| self.tiles.is_big_in(Rect { height: area.height - rows, ..area });
        let rows = clue.height(area.width, (0..=area.height * 3 / 5).rfind(leaves_big_tiles).unwrap_or(0));
        let [tiles, meaning] =
            Layout::vertical([Fill(1), Length(rows.min(area.height.saturating_sub(1)))]).areas(area);
        self.tiles.render(tiles, buf);
        clue.render(meaning, buf);
    }
}

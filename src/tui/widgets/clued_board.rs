//! A board under its category and its clue. The tiles stay put when a clue comes, and no clue is cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{Banner, Sketch, Tile, TileBoard, in_the_middle};
use crate::app::games::board as words;
use crate::games::board::{Board, Clue};
use crate::phrases::Phrase;
use crate::tui::look::{Look, clip, prose};

pub struct CluedBoard<'a> {
    pub tiles: TileBoard<'a>,
    pub shows_category: bool,
    /// Whether the clue is big even at the cost of the tiles, as in a lesson.
    pub is_a_question: bool,
}

impl<'a> CluedBoard<'a> {
    /// With its clue alone.
    pub fn new(board: &'a Board, look: &'a Look) -> Self {
        Self { tiles: TileBoard::new(board, look), shows_category: false, is_a_question: false }
    }

    pub fn tile_size(&self, area: Rect) -> Size {
        self.fit(area).0
    }

    fn category(&self) -> Option<&'a str> {
        self.tiles.board.category.as_deref().filter(|_| self.shows_category)
    }

    /// A clue keeps clear of the borders.
    fn margin(&self) -> u16 {
        self.tiles.look.pick(1, 2)
    }

    /// The rows of the clue in big letters, if they leave the tiles enough of `room`.
    fn big_rows(&self, clue: &str, room: Size) -> Option<u16> {
        let look = self.tiles.look;
        // A clue that is withheld has only its shape, and must be measured the same once it shows.
        let text = if self.is_a_question { clue.into() } else { clue.replace(|c| c != ' ', "X") };
        let rows = Banner::new(text, look.palette.gold, look)
            .least_height(room.width.checked_sub(2 * self.margin())?)?;
        let left = Size::new(room.width, room.height.checked_sub(rows)?);
        let (tile, tile_rows) = self.tiles.fit(left);
        let is_enough = if self.is_a_question {
            left.height >= tile_rows.max(2)
        } else {
            tile.height >= Tile::MEDIUM.height
        };
        is_enough.then_some(rows)
    }

    /// The size of the tiles, the rows that they take, and the least that the words above them take.
    fn fit(&self, area: Rect) -> (Size, u16, u16) {
        let (look, width) = (self.tiles.look, area.width.saturating_sub(2 * self.margin()));
        let category = u16::from(self.category().is_some());
        let above = match &self.tiles.board.clue {
            Clue::None => category,
            Clue::Withheld { shape: clue, .. } | Clue::Shown(clue) => {
                let others = category + look.pick(0, 1);
                others
                    + self
                        .big_rows(clue, Size::new(area.width, area.height.saturating_sub(others)))
                        .unwrap_or_else(|| prose(&**clue).line_count(width) as u16)
            }
        };
        let (size, rows) = self.tiles.fit(Size::new(area.width, area.height.saturating_sub(above)));
        (size, rows, above)
    }

    /// A question's answer is easier to read whole than in tiles, but it never shrinks its clue.
    /// It comes with the rows that it gets, and is `None` until the board is over.
    fn whole_answer(&self, area: Rect) -> Option<(Banner<'a>, u16)> {
        let (board, look) = (self.tiles.board, self.tiles.look);
        if !self.is_a_question {
            return None;
        }
        let answer = Banner::new(board.answer.as_ref()?, look.palette.text, look);
        let (tile, tile_rows, above) = self.fit(area);
        let room = area.height.checked_sub(above)?;
        let big_rows = answer.least_height(area.width.checked_sub(2 * self.margin())?);
        let rows =
            big_rows.filter(|&rows| rows <= room).or((tile.height == 1).then_some(tile_rows.min(room)))?;
        Some((answer, rows + (room - rows).div_ceil(2)))
    }

    /// The clue is the main thing once it shows, and until then the category is.
    fn draw_words(&self, tile: Size, area: Rect, buf: &mut Buffer) {
        let (board, look, palette) = (self.tiles.board, self.tiles.look, &self.tiles.look.palette);
        let labelled = self.category().and(words::category(board));
        let (main, as_text, note) = match &board.clue {
            Clue::Shown(clue) => (Some(&**clue), Some(clue.to_string()), labelled),
            _ => (self.category(), labelled, words::clue(board)),
        };
        let [main_area, note_area] = Layout::vertical([Fill(1), Length(note.is_some().into())]).areas(area);
        let note = note.map(|note| Line::styled(clip(&note, area.width), palette.muted).centered());

        // Only a question is ever bigger than its answer.
        let letter_width = if self.is_a_question { Tile::LARGE } else { tile }.width.saturating_sub(2).max(1);
        let banner = Banner::new(main.unwrap_or_default(), palette.gold, look);
        let banner = banner.sized_for(area.width / letter_width);
        if banner.is_big_in(main_area) {
            if note.is_some() { banner.raised() } else { banner }.render(main_area, buf);
            note.render(note_area, buf);
        } else {
            let main = as_text.map(|text| Line::styled(text, palette.gold.bold()));
            in_the_middle(Text::from_iter(main.into_iter().chain(note)), area, buf);
        }
    }
}

impl Widget for CluedBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some((answer, rows)) = self.whole_answer(area) {
            let inner = area.inner(Margin::new(self.margin(), 0));
            let [words, below] = Layout::vertical([Fill(1), Length(rows)]).areas(inner);
            self.draw_words(Tile::LARGE, words, buf);
            return answer.render(below, buf);
        }
        let (size, rows, least) = self.fit(area);
        // The words get most of the rows that are left over, since that may make them big.
        let spare = area.height.saturating_sub(least + rows);
        let above = if least == 0 { 0 } else { least + (spare * 3).div_ceil(4).min(10) };
        let gap = u16::from(self.tiles.board.clue != Clue::None && !self.tiles.look.is_compact);
        let [words, _, tiles] =
            Layout::vertical([Length(above.saturating_sub(gap)), Length(gap), Fill(1)]).areas(area);
        self.draw_words(size, words.inner(Margin::new(self.margin(), 0)), buf);
        self.tiles.render(tiles, buf);
    }
}

/// A word that is only looked at, and not played.
pub fn word_and_meaning<'a>(phrase: &Phrase, look: &'a Look) -> Sketch<'a> {
    let mut board = Board::new(phrase);
    board.reveal_all(phrase);
    Sketch::drawn_by(move |area, buf| CluedBoard::new(&board, look).render(area, buf))
}

//! The phrase board, in the largest tiles that fit. The size depends only on the words' lengths,
//! so it never changes during a game.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::glyph::Glyph;
use super::{Finish, Tile, lines_of_tiles, middle};
use crate::games::board::{self, Board};
use crate::phrases::Letter;
use crate::tui::look::Look;

/// Each tile's place among the board's, with its columns.
type TileLine = Vec<(usize, Range<u16>)>;

pub struct TileBoard<'a> {
    pub board: &'a Board,
    flip: Option<(&'a Board, f64)>,
    typed: Option<Vec<Letter>>,
    pub look: &'a Look,
}

impl<'a> TileBoard<'a> {
    pub fn new(board: &'a Board, look: &'a Look) -> Self {
        Self { board, flip: None, typed: None, look }
    }

    /// Marks the tiles that were hidden `before`, and turns them over as `progress` goes to 1.
    pub fn flipping(self, before: Option<&'a Board>, progress: f64) -> Self {
        Self { flip: before.map(|before| (before, progress)), ..self }
    }

    /// Lays a solve that is being typed over the empty tiles.
    pub fn typing(self, typed: Option<&str>) -> Self {
        Self { typed: typed.map(|typed| self.board.filling(typed).letters), ..self }
    }

    /// The size of its tiles in that much room, and the rows that they take.
    pub fn fit(&self, room: Size) -> (Size, u16) {
        let is_in_the_font = |tile: &board::Tile| match tile {
            board::Tile::Mark(mark) => Glyph::of(mark).is_some(),
            _ => true,
        };
        let may_be_big = self.board.tiles.iter().all(is_in_the_font);
        let longest = self.board.words().map(<[_]>::len).max().unwrap_or(0) as u16;
        let sizes = Tile::sizes(self.look).filter(|size| may_be_big || size.height < Tile::MEDIUM.height);
        let with_rows = |size: Size| (size, self.lines(size, room.width).len() as u16 * size.height);
        let mut whole_words = sizes.filter(|size| longest * size.width <= room.width).map(with_rows);
        match whole_words.find(|&(_, rows)| rows <= room.height).unwrap_or_else(|| with_rows(Tile::LEAST)) {
            (size, rows) if size.height == 1 && 2 * rows <= room.height + 1 => (size, 2 * rows - 1),
            without_gaps => without_gaps,
        }
    }

    /// A word is broken only if it is wider than a line.
    fn lines(&self, size: Size, room: u16) -> Vec<TileLine> {
        let width_of = |tile: &board::Tile| match tile {
            board::Tile::Mark(mark) if mark.width() > 1 => size.width.max(mark.width() as u16 + 1),
            _ => size.width,
        };
        let (mut lines, mut line, mut x, mut place) = (Vec::new(), Vec::new(), 0, 0);
        for word in self.board.words() {
            for (nth, tile) in word.iter().enumerate() {
                let needed = if nth == 0 { word.iter().map(width_of).sum() } else { width_of(tile) };
                if x > 0 && x + needed > room {
                    lines.push(std::mem::take(&mut line));
                    x = 0;
                }
                line.push((place + nth, x..x + width_of(tile)));
                x += width_of(tile);
            }
            x += (size.width * 3).div_ceil(5);
            place += word.len() + 1;
        }
        lines.push(line);
        lines
    }

    fn tiles(&self) -> Vec<Tile<'a>> {
        let (look, palette) = (self.look, &self.look.palette);
        let solid = |face: &str, colour| Tile::new(face, colour, Finish::Solid, look);
        let hidden =
            || if look.can_fill() { solid("", palette.cool) } else { Tile::empty(palette.cool, look) };
        let mut typed = self.typed.as_ref().map(|typed| typed.iter().map(Some).chain([None]));
        let tile = |(place, tile): (usize, &board::Tile)| match (tile, self.turned(place)) {
            (board::Tile::Hidden, _) => match typed.as_mut().and_then(Iterator::next) {
                Some(Some(letter)) => Tile::new(letter, palette.gold, Finish::Ringed, look),
                Some(None) => Tile::new('?', palette.gold, Finish::Outlined, look),
                None => hidden(),
            },
            (board::Tile::Shown(..), Some(..0.0)) => hidden(),
            (board::Tile::Shown(..), Some(..0.3)) => Tile::new("", palette.good, Finish::EdgeOn, look),
            (board::Tile::Shown(face, _), turned) => {
                solid(face, turned.map_or(palette.text, |_| palette.good))
            }
            (other, _) => Tile::new(other.glyph().unwrap_or_default(), palette.text, Finish::Bare, look),
        };
        self.board.tiles.iter().enumerate().map(tile).collect()
    }

    /// How far a newly shown tile has turned. The flip runs from left to right.
    fn turned(&self, place: usize) -> Option<f64> {
        let (before, progress) = self.flip?;
        let delay = 0.6 * place as f64 / self.board.tiles.len() as f64;
        (before.tiles.get(place) == Some(&board::Tile::Hidden)).then_some(progress - delay)
    }
}

impl Widget for TileBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (size, _) = self.fit(area.as_size());
        let (lines, tiles) = (self.lines(size, area.width), self.tiles());
        for (area, line) in lines_of_tiles(lines.len(), size, area).zip(lines) {
            let area = middle(area, line.last().map_or(0, |(_, last)| last.end), area.height);
            for (place, columns) in line {
                let cell = Rect { x: area.x + columns.start, width: columns.len() as u16, ..area };
                tiles[place].clone().render(cell.intersection(area), buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::packs::all_bundled;
    use crate::testing::phrase;
    use crate::tui::tests::{look, rendered};

    fn shown(text: &str, width: u16, height: u16) -> String {
        let mut board = Board::new(&phrase(text));
        board.reveal_all(&phrase(text));
        rendered(TileBoard::new(&board, &look()), width, height)
    }

    #[test]
    fn all_letters_of_a_board_are_one_size() {
        for text in ["Crème brûlée", "Żółć Łódź", "Живой ёж", "Καλή όρεξη"] {
            assert!(!shown(text, 150, 30).contains(char::is_alphabetic), "{text}");
        }
        assert!(["T", "É", "茶"].iter().all(|small| shown("Thé 茶", 150, 30).contains(small)));
    }

    #[test]
    fn every_bundled_phrase_fits_the_smallest_window() {
        for phrase in all_bundled() {
            let drawn = rendered(TileBoard::new(&Board::new(&phrase), &look()), 38, 4);
            let tiles = drawn.matches('_').count() + drawn.matches('▗').count();
            assert_eq!(tiles, phrase.letters().count(), "{phrase:?}");
        }
    }

    #[test]
    fn a_word_wider_than_the_window_runs_on() {
        assert_eq!(shown("Abcdefg", 4, 2), "ABCD\nEFG \n");
    }
}

//! The phrase board, in the largest tiles that fit. The size depends only on the words' lengths,
//! so it never changes during a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::glyph::Glyph;
use super::{inside, middle};
use crate::games::board::{Board, Tile};
use crate::phrases::Letter;
use crate::tui::look::Look;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A [`Glyph`], with this many quarter cells across and down for each pixel.
    Pixels(u16, u16),
    Boxed,
    Flat,
}

#[derive(Clone, Copy)]
struct Size {
    shape: Shape,
    width: u16,
    height: u16,
    /// Columns between tiles, and rows between lines.
    gap: (u16, u16),
    word_gap: u16,
}

const SIZES: [Size; 9] = [
    Size { shape: Shape::Pixels(4, 2), width: 18, height: 12, gap: (2, 1), word_gap: 12 },
    Size { shape: Shape::Pixels(2, 1), width: 10, height: 6, gap: (1, 1), word_gap: 7 },
    Size { shape: Shape::Pixels(1, 1), width: 5, height: 5, gap: (1, 1), word_gap: 5 },
    Size { shape: Shape::Boxed, width: 5, height: 3, gap: (0, 0), word_gap: 3 },
    Size { shape: Shape::Boxed, width: 3, height: 3, gap: (0, 0), word_gap: 2 },
    Size { shape: Shape::Flat, width: 3, height: 1, gap: (1, 1), word_gap: 4 },
    Size { shape: Shape::Flat, width: 1, height: 1, gap: (1, 1), word_gap: 3 },
    Size { shape: Shape::Flat, width: 1, height: 1, gap: (1, 0), word_gap: 3 },
    Size { shape: Shape::Flat, width: 1, height: 1, gap: (0, 0), word_gap: 1 },
];

enum Face {
    Hidden,
    /// Half way through a flip.
    Edge,
    Letter(String, Letter, Style),
    /// The empty tile that the next letter of a solve goes into.
    Next,
    Mark(String),
}

pub struct TileBoard<'a> {
    board: &'a Board,
    flip: Option<(&'a Board, f64)>,
    typed: Option<Vec<Letter>>,
    look: &'a Look,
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

    fn can_draw(&self, size: Size) -> bool {
        let mut marks =
            self.board.tiles.iter().filter(|tile| matches!(tile, Tile::Mark(_))).filter_map(Tile::glyph);
        match size.shape {
            Shape::Pixels(_, down) => {
                (down == 2 || !self.look.is_ascii) && marks.all(|mark| Glyph::of(mark).is_some())
            }
            Shape::Boxed => marks.all(|mark| mark.width() < size.width.into()),
            Shape::Flat => true,
        }
    }

    /// Each tile's place among the board's, with its area; `None` if they don't fit.
    fn arrange(&self, size: Size, area: Rect, may_break_words: bool) -> Option<Vec<(usize, Rect)>> {
        let width_of = |tile: &Tile| match tile {
            Tile::Mark(mark) => size.width.max(mark.width() as u16),
            _ => size.width,
        };
        let mut lines: Vec<Vec<(usize, Rect)>> = vec![Vec::new()];
        let (mut x, mut place) = (0, 0);
        for word in self.board.words() {
            let word_width =
                word.iter().map(|tile| width_of(tile) + size.gap.0).sum::<u16>().saturating_sub(size.gap.0);
            if word_width > area.width && !may_break_words {
                return None;
            }
            for (nth, tile) in word.iter().enumerate() {
                let needed = if nth == 0 && !may_break_words { word_width } else { width_of(tile) };
                if x > 0 && x + needed > area.width {
                    lines.push(Vec::new());
                    x = 0;
                }
                lines.last_mut()?.push((place + nth, Rect::new(x, 0, width_of(tile), size.height)));
                x += width_of(tile) + size.gap.0;
            }
            x += size.word_gap - size.gap.0;
            place += word.len() + 1;
        }
        let pitch = size.height + size.gap.1;
        let height = lines.len() as u16 * pitch - size.gap.1;
        let centred = lines.into_iter().zip(0..).flat_map(|(line, row)| {
            let block = middle(area, line.last().map_or(0, |(_, last)| last.right()), height);
            line.into_iter().map(move |(place, tile)| {
                (place, Rect { x: block.x + tile.x, y: block.y + row * pitch, ..tile })
            })
        });
        (height <= area.height || may_break_words).then(|| centred.collect())
    }

    fn best_fit(&self, area: Rect) -> Option<(Size, Vec<(usize, Rect)>)> {
        let [.., smallest] = SIZES;
        let whole_words = SIZES.into_iter().filter(|&size| self.can_draw(size)).map(|size| (size, false));
        let mut attempts = whole_words.chain([(smallest, true)]);
        attempts.find_map(|(size, breaks)| Some((size, self.arrange(size, area, breaks)?)))
    }

    pub fn is_big_in(&self, area: Rect) -> bool {
        self.best_fit(area).is_some_and(|(size, _)| matches!(size.shape, Shape::Pixels(..)))
    }

    fn faces(&self) -> Vec<Face> {
        let palette = &self.look.palette;
        let mut typed = self.typed.as_ref().map(|typed| typed.iter().map(Some).chain([None]));
        let face = |(place, tile): (usize, &Tile)| match (tile, self.turned(place)) {
            (Tile::Hidden, _) => match typed.as_mut().and_then(Iterator::next) {
                Some(Some(&letter)) => Face::Letter(letter.to_string(), letter, palette.gold),
                Some(None) => Face::Next,
                None => Face::Hidden,
            },
            (Tile::Shown(..), Some(..0.0)) => Face::Hidden,
            (Tile::Shown(..), Some(..0.3)) => Face::Edge,
            (Tile::Shown(glyph, letter), turned) => {
                Face::Letter(glyph.to_string(), *letter, turned.map_or(palette.text, |_| palette.good))
            }
            (Tile::Mark(glyph), _) => Face::Mark(glyph.to_string()),
            (Tile::Gap, _) => Face::Mark(String::new()),
        };
        self.board.tiles.iter().enumerate().map(face).collect()
    }

    /// How far a newly shown tile has turned. The flip runs from left to right.
    fn turned(&self, place: usize) -> Option<f64> {
        let (before, progress) = self.flip?;
        let delay = 0.6 * place as f64 / self.board.tiles.len() as f64;
        (before.tiles.get(place) == Some(&Tile::Hidden)).then_some(progress - delay)
    }

    fn draw(&self, face: &Face, shape: Shape, area: Rect, buf: &mut Buffer) {
        let palette = &self.look.palette;
        let (text, colour) = match face {
            Face::Hidden => (" ", palette.cool),
            Face::Edge => (" ", palette.good),
            Face::Next => ("?", palette.gold),
            Face::Letter(text, _, colour) => (text.as_str(), *colour),
            Face::Mark(text) => (text.as_str(), palette.text),
        };
        let write = |text: &str, style: Style, buf: &mut Buffer| {
            Span::styled(text, style.bold()).render(middle(area, text.width() as u16, 1), buf)
        };
        let outline = Block::bordered().border_type(BorderType::Rounded).border_style(colour);
        match (shape, face) {
            (_, Face::Edge) => buf.set_style(middle(area, 1, area.height), colour.reversed()),
            (Shape::Pixels(across, down), Face::Mark(_)) => paint(text, (across, down), colour, area, buf),
            (_, Face::Mark(_)) => write(text, colour, buf),
            (Shape::Flat, Face::Hidden) => write(if area.width > 1 { "[_]" } else { "_" }, colour, buf),
            (Shape::Flat, _) if area.width == 1 => write(text, colour, buf),
            (Shape::Flat, _) => write(&format!(" {text} "), colour.reversed(), buf),
            (Shape::Boxed, _) if self.look.can_fill() => {
                let face = inside(outline.border_type(BorderType::QuadrantInside), area, buf);
                buf.set_style(face, colour.reversed());
                write(text, colour, buf);
            }
            (Shape::Boxed, _) => {
                outline.render(area, buf);
                write(text, colour, buf);
            }
            (Shape::Pixels(..), Face::Hidden) if !self.look.can_fill() => outline.render(area, buf),
            (Shape::Pixels(across, down), Face::Letter(_, letter, _)) if Glyph::of(text).is_none() => {
                // A rare letter shows as the one that calls it, with its true spelling in the corner.
                paint(&letter.to_string(), (across, down), colour.reversed(), area, buf);
                Span::raw(text).render(area, buf);
            }
            (Shape::Pixels(across, down), _) => paint(text, (across, down), colour.reversed(), area, buf),
        }
    }
}

fn paint(character: &str, (across, down): (u16, u16), style: Style, area: Rect, buf: &mut Buffer) {
    let glyph = Glyph::of(character).unwrap_or_default();
    let left = i32::from((area.width * 2 / across).saturating_sub(6) / 2);
    let top = i32::from((area.height * 2 / down).saturating_sub(10) / 2);
    for position in area.positions() {
        let has_ink = |quarter: &u16| {
            let (x, y) = ((position.x - area.x) * 2 + quarter % 2, (position.y - area.y) * 2 + quarter / 2);
            glyph.has_ink(i32::from(x / across) - left, i32::from(y / down) - top, top > 0)
        };
        let quarters: usize = (0..4).filter(has_ink).map(|quarter| 1 << quarter).sum();
        buf[position].set_char(QUADRANTS[quarters]).set_style(style);
    }
}

impl Widget for TileBoard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some((size, tiles)) = self.best_fit(area) else { return };
        let faces = self.faces();
        for (place, tile) in tiles.into_iter().filter(|(_, tile)| area.union(*tile) == area) {
            self.draw(&faces[place], size.shape, tile, buf);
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

//! The phrase board, in the largest tiles that fit.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::rows::{self, Rows};
use super::{Canvas, big};
use crate::games::board::{Board, Tile};

#[derive(Clone, Copy, PartialEq)]
struct Size {
    width: usize,
    height: usize,
    /// Columns between tiles, and rows between lines of tiles.
    gap: (usize, usize),
}

const GIANT: Size = Size { width: 10, height: 6, gap: (1, 1) };
const SIZES: [Size; 7] = [
    GIANT,
    Size { width: 5, height: 3, gap: (1, 0) },
    Size { width: 3, height: 3, gap: (1, 0) },
    Size { width: 3, height: 1, gap: (1, 1) },
    Size { width: 1, height: 1, gap: (1, 1) },
    Size { width: 1, height: 1, gap: (1, 0) },
    TINY,
];
const TINY: Size = Size { width: 1, height: 1, gap: (0, 0) };

#[derive(Clone)]
enum Face {
    Hidden,
    /// Half way through a flip.
    Edge,
    /// The empty tile that the next letter of a solve goes into.
    Cursor,
    Letter(String, Style),
    Mark(String),
}

/// A board, and what is happening on it.
#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    pub board: &'a Board,
    /// The board before the last move, and how far the new tiles have flipped.
    pub flip: Option<(&'a Board, f64)>,
    /// The letters of a solve being typed.
    pub typed: Option<&'a str>,
}

impl<'a> Tiles<'a> {
    pub fn still(board: &'a Board) -> Self {
        Self { board, flip: None, typed: None }
    }

    pub fn rows(self, canvas: &Canvas, width: usize, height: usize) -> Rows {
        let words = self.words(canvas);
        let fits = |size: &Size| {
            let lines = rows::flow(&words, width, size.word_gap(), |word| size.span_of(word)).len();
            // Solid tiles need blocks that ASCII lacks.
            (size.height == 1 || !canvas.world.config.ascii)
                && words.iter().all(|word| size.span_of(word) <= width)
                && lines * (size.height + size.gap.1) <= height + size.gap.1
        };
        let (size, lines) = match SIZES.into_iter().find(fits) {
            Some(size) => {
                let lines = rows::flow(&words, width, size.word_gap(), |word| size.span_of(word));
                (size, lines.into_iter().map(<[_]>::to_vec).collect())
            }
            // The last resort runs on from line to line in the middle of words.
            None => {
                let faces = words.join(&Face::Mark(" ".into()));
                (
                    TINY,
                    rows::flow(&faces, width, 0, |face| TINY.width_of(face))
                        .into_iter()
                        .map(|line| vec![line.to_vec()])
                        .collect::<Vec<_>>(),
                )
            }
        };
        let word =
            |faces: &Vec<Face>| rows::beside(faces.iter().map(|face| size.draw(face, canvas)), size.gap.0);
        let line = |words: &Vec<Vec<Face>>| rows::beside(words.iter().map(word), size.word_gap());
        lines.iter().flat_map(|words| [rows::blank(size.gap.1), line(words)]).skip(1).flatten().collect()
    }

    fn words(self, canvas: &Canvas) -> Vec<Vec<Face>> {
        let palette = canvas.palette;
        let mut typed = self.typed.map(|typed| typed.chars().map(Some).chain([None]));
        let mut words = vec![Vec::new()];
        for (place, tile) in self.board.tiles.iter().enumerate() {
            let face = match (tile, self.flip_of(place)) {
                (Tile::Gap, _) => {
                    words.push(Vec::new());
                    continue;
                }
                (Tile::Mark(glyph), _) => Face::Mark(glyph.to_string()),
                (Tile::Hidden, _) => match typed.as_mut().and_then(Iterator::next) {
                    Some(Some(letter)) => Face::Letter(letter.into(), palette.gold),
                    Some(None) => Face::Cursor,
                    None => Face::Hidden,
                },
                (Tile::Shown(..), Some(..0.0)) => Face::Hidden,
                (Tile::Shown(..), Some(..0.3)) => Face::Edge,
                (Tile::Shown(glyph, _), flip) => {
                    Face::Letter(glyph.to_string(), flip.map_or(palette.text, |_| palette.good))
                }
            };
            words.last_mut().into_iter().for_each(|word| word.push(face.clone()));
        }
        words
    }

    /// How far a newly shown tile has turned. The flip runs from left to right.
    fn flip_of(self, place: usize) -> Option<f64> {
        let (before, progress) = self.flip?;
        let delay = 0.6 * place as f64 / self.board.tiles.len() as f64;
        (before.tiles.get(place) == Some(&Tile::Hidden)).then_some(progress - delay)
    }
}

impl Size {
    fn word_gap(self) -> usize {
        self.width.min(4) + 2 * self.gap.0
    }

    fn width_of(self, face: &Face) -> usize {
        match face {
            Face::Mark(glyph) | Face::Letter(glyph, _) => glyph.width().max(self.width),
            _ => self.width,
        }
    }

    fn span_of(self, word: &[Face]) -> usize {
        word.iter().map(|face| self.width_of(face) + self.gap.0).sum::<usize>().saturating_sub(self.gap.0)
    }

    fn draw(self, face: &Face, canvas: &Canvas) -> Rows {
        let (palette, width) = (canvas.palette, self.width_of(face));
        let row = |text: &str, style| Line::styled(rows::centred(text, width), style);
        let solid = |inside: Rows, colour| match self.height {
            1 => inside,
            _ => [vec![row(&"▄".repeat(width), colour)], inside, vec![row(&"▀".repeat(width), colour)]]
                .concat(),
        };
        let inside = self.height.saturating_sub(2).max(1);
        let lettered = |glyph: &str, style: Style| -> Rows {
            let big = glyph
                .parse()
                .ok()
                .filter(|_| self == GIANT)
                .and_then(|character| big::glyph(character, big::LARGE));
            let mut lines = big.unwrap_or_else(|| {
                vec![String::new(); inside / 2].into_iter().chain([glyph.to_owned()]).collect()
            });
            lines.resize(inside, String::new());
            lines.iter().map(|line| row(line, style)).collect()
        };
        match face {
            Face::Hidden if self.height == 1 => {
                vec![row(if width > 1 { "[_]" } else { "_" }, palette.cool.bold())]
            }
            Face::Hidden if palette.has_colour => {
                solid(vec![row(&"█".repeat(width), palette.cool); inside], palette.cool)
            }
            // Without colour, a solid tile would look like a lettered one.
            Face::Hidden => {
                let outline = |[left, middle, right]: [&str; 3]| {
                    Line::raw([left, &middle.repeat(width - 2), right].concat())
                };
                [
                    vec![outline(["╭", "─", "╮"])],
                    vec![outline(["│", " ", "│"]); inside],
                    vec![outline(["╰", "─", "╯"])],
                ]
                .concat()
            }
            Face::Edge => vec![row("│", palette.good.bold()); self.height],
            Face::Cursor => solid(lettered("?", palette.gold.reversed().bold()), palette.gold),
            Face::Letter(glyph, colour) if self.width == 1 => {
                vec![Span::styled(glyph.clone(), colour.bold()).into()]
            }
            Face::Letter(glyph, colour) => solid(lettered(glyph, colour.reversed().bold()), *colour),
            Face::Mark(glyph) => rows::middled(lettered(glyph, Style::new().bold()), self.height),
        }
    }
}

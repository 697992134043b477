//! Big letters, in the largest size that fits.

use std::cell::RefCell;
use std::collections::HashMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::Canvas;
use super::rows::Rows;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    pixels: PixelSize,
    columns: u16,
    rows: u16,
    /// How many times each column is drawn, since a cell is twice as tall as it is wide.
    stretch: usize,
}

const HUGE: Size = Size { pixels: PixelSize::Full, columns: 8, rows: 8, stretch: 2 };
pub const LARGE: Size = Size { pixels: PixelSize::HalfHeight, columns: 8, rows: 4, stretch: 1 };
const NARROW: Size = Size { pixels: PixelSize::Quadrant, columns: 4, rows: 4, stretch: 1 };
const TALL: Size = Size { stretch: 1, ..HUGE };

/// One character's rows, or `None` if the font lacks it. Each is drawn once, not for every frame.
pub fn glyph(character: char, size: Size) -> Option<Vec<String>> {
    thread_local! {
        static DRAWN: RefCell<HashMap<(char, Size), Vec<String>>> = RefCell::default();
    }
    let remembered = || {
        DRAWN.with_borrow_mut(|drawn| {
            drawn.entry((character, size)).or_insert_with(|| draw(character, size)).clone()
        })
    };
    character.is_ascii().then(remembered)
}

fn draw(character: char, size: Size) -> Vec<String> {
    let area = Rect::new(0, 0, size.columns, size.rows);
    let mut buffer = Buffer::empty(area);
    BigText::builder()
        .pixel_size(size.pixels)
        .lines([Line::raw(character.to_string())])
        .build()
        .render(area, &mut buffer);
    let row = |cells: &[Cell]| {
        cells.iter().flat_map(|cell| std::iter::repeat_n(cell.symbol(), size.stretch)).collect()
    };
    buffer.content.chunks(size.columns.into()).map(row).collect()
}

/// Empty if the text doesn't fit in `height` rows, or has a character that the font lacks.
pub fn text(text: &str, canvas: &Canvas, height: usize, style_of: impl Fn(usize) -> Style) -> Rows {
    // Only whole blocks have a fair ASCII stand-in.
    let sizes: &[Size] = if canvas.world.config.ascii { &[HUGE, TALL] } else { &[HUGE, LARGE, NARROW] };
    let fits = |size: &&Size| {
        usize::from(size.rows) <= height
            && usize::from(size.columns) * size.stretch * text.len() <= canvas.width
    };
    let glyphs = sizes
        .iter()
        .find(fits)
        .and_then(|&size| text.chars().map(|character| glyph(character, size)).collect());
    let glyphs: Vec<Vec<String>> = glyphs.unwrap_or_default();
    let row = |row: usize| {
        glyphs
            .iter()
            .enumerate()
            .map(|(place, glyph)| Span::styled(glyph[row].clone(), style_of(place)))
            .collect()
    };
    (0..glyphs.first().map_or(0, Vec::len)).map(row).collect()
}

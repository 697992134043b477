//! The one tile, for a letter or a number. It has three sizes, and is text where none of them fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_normalization::UnicodeNormalization;

use super::glyph::{ACCENT, Glyph};
use super::{Banner, middle};
use crate::tui::look::Look;

/// What tells tiles apart without colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Solid,
    Ringed,
    Outlined,
    /// Half way through a flip.
    EdgeOn,
    /// Punctuation, which takes the room of a tile.
    Bare,
}

#[derive(Clone)]
pub struct Tile<'a> {
    face: String,
    colour: Style,
    finish: Finish,
    look: &'a Look,
}

impl<'a> Tile<'a> {
    pub const LARGE: Size = Size::new(10, 6);
    pub const MEDIUM: Size = Size::new(6, 6);
    pub const SMALL: Size = Size::new(5, 3);
    /// With three cells for a letter, with one, and with no gap after that one.
    const AS_TEXT: [Size; 3] = [Size::new(4, 1), Size::new(2, 1), Self::LEAST];
    pub const LEAST: Size = Size::new(1, 1);

    /// The biggest first. Each includes the gap to the next tile.
    pub fn sizes(look: &Look) -> impl Iterator<Item = Size> + use<> {
        let with_big_letters = if look.is_ascii { None } else { Some([Self::LARGE, Self::MEDIUM]) };
        with_big_letters.into_iter().flatten().chain([Self::SMALL]).chain(Self::AS_TEXT)
    }

    pub fn new(face: impl ToString, colour: Style, finish: Finish, look: &'a Look) -> Self {
        Self { face: face.to_string(), colour, finish, look }
    }

    /// A place for a letter that is not typed yet.
    pub fn empty(colour: Style, look: &'a Look) -> Self {
        Self::new("", colour, Finish::Outlined, look)
    }

    /// Three cells wide, or one.
    pub fn into_text(self, is_wide: bool) -> Span<'static> {
        let Self { face, colour, finish, .. } = self;
        let (bold, padding) = (colour.bold(), if is_wide { " " } else { "" });
        let padded = |face: &str| format!("{padding}{face}{padding}");
        match finish {
            Finish::EdgeOn => Span::styled(padded("┃"), bold),
            _ if face.is_empty() => Span::styled(if is_wide { "[_]" } else { "_" }, bold),
            Finish::Solid => Span::styled(padded(&face), bold.reversed()),
            Finish::Ringed if is_wide => Span::styled(format!("({face})"), bold),
            Finish::Ringed => Span::styled(face, bold.underlined()),
            Finish::Outlined | Finish::Bare => Span::styled(padded(&face), colour),
        }
    }

    fn draw_face(self, area: Rect, buf: &mut Buffer) {
        let mut inner = area.inner(Margin::new(1, 1));
        let is_big = area.height >= Self::MEDIUM.height;
        let mut face = self.face.clone();
        match Glyph::of(&face) {
            // An accent takes the place of the upper border, so that its letter need not shrink.
            Some(glyph) if is_big && glyph.columns().any(|column| column & ACCENT != 0) => {
                Span::raw(" ".repeat(inner.width.into())).render(Rect { y: area.y, ..inner }, buf);
                inner = inner.union(Rect { y: area.y, ..inner });
            }
            // A letter with more accents than the font has is big without them, under its true spelling.
            None if is_big && !face.is_empty() => {
                Span::raw(&face).render(Rect { y: area.y, ..inner }, buf);
                face = face.nfd().take(1).collect();
            }
            _ => {}
        }
        if self.finish == Finish::Solid {
            buf.set_style(inner, self.colour.reversed());
        }
        Banner::new(face, self.colour, self.look).sized_for(1).render(inner, buf);
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        } else if area.height < Self::SMALL.height {
            let area = Rect { width: (area.width - 1).max(1), ..area };
            return Line::from(self.into_text(area.width >= 3)).centered().render(area, buf);
        }
        let border = match self.finish {
            Finish::EdgeOn => return buf.set_style(middle(area, 1, area.height), self.colour.reversed()),
            Finish::Bare => None,
            Finish::Solid if self.look.is_ascii => Some(BorderType::Thick),
            Finish::Solid => Some(BorderType::QuadrantInside),
            Finish::Ringed => Some(BorderType::Double),
            Finish::Outlined => Some(BorderType::Rounded),
        };
        border
            .map(|border| Block::bordered().border_type(border).border_style(self.colour))
            .render(area, buf);
        self.draw_face(area, buf);
    }
}

/// Rows of tiles, each in the middle of its line, in the biggest size that fits.
pub struct TileRows<'a> {
    pub rows: Vec<Vec<Tile<'a>>>,
    pub largest: Size,
    pub look: &'a Look,
}

impl TileRows<'_> {
    pub fn height(&self, area: Rect) -> u16 {
        self.size(area).height.max(2) * self.rows.len() as u16
    }

    fn size(&self, area: Rect) -> Size {
        let longest = self.rows.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let fits = |size: &Size| {
            size.width <= self.largest.width
                && size.width * longest <= area.width
                && size.height * self.rows.len() as u16 <= area.height
        };
        Tile::sizes(self.look).find(fits).unwrap_or(Tile::LEAST)
    }
}

impl Widget for TileRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = self.size(area);
        for (line, tiles) in lines_of_tiles(self.rows.len(), size, area).zip(self.rows) {
            let line = middle(line, size.width * tiles.len() as u16, line.height);
            draw_tiles(tiles, size, line, buf);
        }
    }
}

/// The areas of that many lines, in the middle of `area`. Lines of text stand apart if they have the room.
pub fn lines_of_tiles(lines: usize, size: Size, area: Rect) -> impl Iterator<Item = Rect> {
    let gap = u16::from(size.height == 1 && 2 * lines <= usize::from(area.height) + 1);
    let pitch = size.height + gap;
    let block = middle(area, area.width, (lines as u16 * pitch).saturating_sub(gap));
    block.rows().step_by(pitch.into()).map(move |row| Rect { height: size.height, ..row }.intersection(block))
}

/// From the left of `line`.
pub fn draw_tiles(tiles: Vec<Tile>, size: Size, line: Rect, buf: &mut Buffer) {
    for (tile, column) in tiles.into_iter().zip(line.columns().step_by(size.width.into())) {
        tile.render(Rect { width: size.width, ..column }.intersection(line), buf);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn the_finishes_differ_at_every_size_without_colour() {
        let look = look();
        for size in Tile::sizes(&look) {
            let drawn = [Finish::Solid, Finish::Ringed, Finish::Outlined].map(|finish| {
                let mut buf = Buffer::empty(size.into());
                Tile::new('A', Style::new(), finish, &look).render(buf.area, &mut buf);
                buf
            });
            assert_eq!(HashSet::from(drawn).len(), 3, "{size}");
        }
    }

    #[test]
    fn a_big_letter_keeps_its_whole_frame_and_its_place_under_an_accent() {
        let [plain, accented] =
            ["E", "É"].map(|face| rendered(Tile::new(face, Style::new(), Finish::Ringed, &look()), 6, 6));
        assert!(plain.starts_with("╔════╗\n") && plain.ends_with("╚════╝\n"), "{plain}");
        assert!(plain != accented && plain.lines().skip(2).eq(accented.lines().skip(2)), "{accented}");
    }
}

//! A few words, in the biggest letters that fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::{middle, small_font};
use crate::tui::look::Look;

#[derive(Clone, Copy)]
enum Font {
    Big(PixelSize),
    /// With the quarter cells of a pixel, across and down.
    Small(u16, u16),
}

/// A font, with the columns and rows of one letter.
#[derive(Clone, Copy)]
struct Size(Font, u16, u16);

/// The biggest first.
const SIZES: [Size; 6] = [
    Size(Font::Big(PixelSize::Full), 8, 8),
    Size(Font::Big(PixelSize::HalfHeight), 8, 4),
    Size(Font::Small(2, 2), 6, 6),
    Size(Font::Big(PixelSize::Quadrant), 4, 4),
    Size(Font::Small(2, 1), 6, 3),
    Size(Font::Small(1, 1), 3, 3),
];

pub struct Banner<'a> {
    text: Line<'a>,
    letters: usize,
    is_framed: bool,
    look: &'a Look,
}

impl<'a> Banner<'a> {
    pub fn new(text: impl Into<Line<'a>>, look: &'a Look) -> Self {
        let text = text.into();
        Self { letters: text.width(), text, is_framed: false, look }
    }

    /// Keeps to a size that this many letters fit in, so that banners that follow each other match.
    pub fn sized_for(self, letters: usize) -> Self {
        Self { letters: self.letters.max(letters), ..self }
    }

    /// Keeps clear of a border right above. Only the small font has a blank row on top.
    pub fn framed(self) -> Self {
        Self { is_framed: true, ..self }
    }

    /// `None` if it will be drawn as ordinary text.
    fn size(&self, area: Rect) -> Option<Size> {
        let has =
            |is_in_font: fn(char) -> bool| self.text.iter().all(|span| span.content.chars().all(is_in_font));
        SIZES.into_iter().find(|&Size(font, columns, rows)| {
            let fits = rows <= area.height && usize::from(columns) * self.letters <= area.width.into();
            // Only whole blocks have a fair ASCII stand-in.
            fits && match font {
                Font::Big(_) if self.is_framed && rows + 2 > area.height => false,
                Font::Big(pixels) => has(|c| c <= 'ÿ') && (!self.look.is_ascii || pixels == PixelSize::Full),
                Font::Small(_, down) => has(small_font::has) && (down == 2) == self.look.is_ascii,
            }
        })
    }

    pub fn is_big_in(&self, area: Rect) -> bool {
        self.size(area).is_some()
    }
}

impl Widget for Banner<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        match self.size(area) {
            Some(Size(Font::Big(pixels), columns, rows)) => {
                // The font's zero has a stroke through it, which makes it a blot.
                for span in &mut self.text.spans {
                    span.content = span.content.replace('0', "O").into();
                }
                let area = middle(area, columns * self.text.width() as u16, rows);
                BigText::builder().pixel_size(pixels).lines([self.text]).build().render(area, buf);
            }
            Some(Size(Font::Small(across, down), ..)) => {
                small_font::paint(&self.text, (across, down), area, buf)
            }
            None => {
                let area = middle(area, self.text.width() as u16, 1);
                self.text.patch_style(Modifier::BOLD).render(area, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn it_is_big_where_it_fits_and_plain_text_elsewhere() {
        let look = look();
        let inked_rows = |text: &str, width| {
            rendered(Banner::new(text, &look), width, 8).lines().filter(|row| !row.trim().is_empty()).count()
        };
        assert_eq!(
            [
                inked_rows("HI", 16),
                inked_rows("HI", 8),
                inked_rows("HI", 7),
                inked_rows("HI", 5),
                inked_rows("小明", 40)
            ],
            [7, 4, 3, 1, 1]
        );
    }
}

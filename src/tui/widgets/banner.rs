//! A few words, in the biggest letters that fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::middle;
use crate::tui::look::Look;

/// Each with the columns and rows of one letter, biggest first.
const SIZES: [(PixelSize, u16, u16); 3] =
    [(PixelSize::Full, 8, 8), (PixelSize::HalfHeight, 8, 4), (PixelSize::Quadrant, 4, 4)];

pub struct Banner<'a> {
    text: Line<'a>,
    letters: usize,
    look: &'a Look,
}

impl<'a> Banner<'a> {
    pub fn new(text: impl Into<Line<'a>>, look: &'a Look) -> Self {
        let text = text.into();
        Self { letters: text.width(), text, look }
    }

    /// Keeps to a size that this many letters fit in, so that banners that follow each other match.
    pub fn sized_for(self, letters: usize) -> Self {
        Self { letters: self.letters.max(letters), ..self }
    }

    /// `None` if it will be drawn as ordinary text.
    fn size(&self, area: Rect) -> Option<(PixelSize, u16, u16)> {
        // The font has Latin-1, and only whole blocks have a fair ASCII stand-in.
        let is_in_font = self.text.iter().all(|span| span.content.chars().all(|c| c <= 'ÿ'));
        let sizes = &SIZES[..if self.look.is_ascii { 1 } else { SIZES.len() }];
        let fits = |&(_, columns, rows): &(_, u16, u16)| {
            rows <= area.height && usize::from(columns) * self.letters <= area.width.into()
        };
        sizes.iter().copied().find(fits).filter(|_| is_in_font)
    }

    pub fn is_big_in(&self, area: Rect) -> bool {
        self.size(area).is_some()
    }
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.size(area) {
            Some((pixels, columns, rows)) => {
                let area = middle(area, columns * self.text.width() as u16, rows);
                BigText::builder().pixel_size(pixels).lines([self.text]).build().render(area, buf);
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
            [inked_rows("HI", 16), inked_rows("HI", 8), inked_rows("HI", 7), inked_rows("小明", 40)],
            [7, 4, 1, 1]
        );
    }
}

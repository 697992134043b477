//! One digit, on a tile of any size.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::tui::look::Look;
use crate::tui::widgets::{Banner, middle};

pub struct DigitTile<'a> {
    /// Any other character stands for an empty tile, which is only an outline.
    pub digit: char,
    pub style: Style,
    pub look: &'a Look,
}

impl Widget for DigitTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { digit, style, look } = self;
        // On a narrow tile a big digit would run into the edges, so it stands alone.
        if digit.is_ascii_digit() && area.height > 3 && area.width < 6 {
            return Banner::new(Line::styled(digit.to_string(), style), look).framed().render(area, buf);
        }
        let is_filled = digit.is_ascii_digit() && area.width > 1;
        if is_filled {
            buf.set_style(area, style.reversed());
        } else if area.height >= 3 {
            return Block::bordered().border_type(BorderType::Rounded).border_style(style).render(area, buf);
        }
        let face = if is_filled && area.height > 3 { area } else { middle(area, 1, 1) };
        Banner::new(Line::styled(digit.to_string(), style), look).framed().render(face, buf);
    }
}

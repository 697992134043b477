//! A sentence that can be read from the back of a room: wrapped into lines of big letters, if they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Banner, middle};
use crate::tui::look::{Look, prose};

/// The columns of a letter, which are also its rows. The bigger comes first.
const LETTER_SIZES: [u16; 2] = [4, 3];

pub struct BigProse<'a> {
    pub text: &'a str,
    pub style: Style,
    pub look: &'a Look,
}

impl BigProse<'_> {
    fn wrapped(&self, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in self.text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + word.width() <= most => line.extend([" ", word]),
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// No word is left alone on the last line, if narrower lines are as few.
    fn evenly_wrapped(&self, most: usize) -> Vec<String> {
        let widest = self.wrapped(most);
        let mut narrower = (self.text.width() / widest.len()..most).map(|most| self.wrapped(most));
        narrower.find(|lines| lines.len() == widest.len()).unwrap_or(widest)
    }

    /// With the size of their letters.
    fn big_lines(&self, width: u16, most_rows: u16) -> Option<(Vec<String>, u16)> {
        if self.look.is_small() {
            return None;
        }
        LETTER_SIZES.into_iter().find_map(|size| {
            let lines = self.evenly_wrapped((width / size).into());
            let is_big = |line: &String| {
                Banner::new(line.as_str(), self.look)
                    .sized_for((width / size).into())
                    .is_big_in(Rect::new(0, 0, width, size))
            };
            (lines.len() <= (most_rows / size).into() && lines.iter().all(is_big)).then_some((lines, size))
        })
    }

    /// Ordinary text is never cut, so it may take more than `most_rows`.
    pub fn height(&self, width: u16, most_rows: u16) -> u16 {
        let big = self.big_lines(width, most_rows).map(|(lines, size)| lines.len() as u16 * size);
        big.unwrap_or_else(|| prose(self.text).line_count(width) as u16)
    }
}

impl Widget for BigProse<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = middle(area, area.width, self.height(area.width, area.height));
        let Some((lines, size)) = self.big_lines(area.width, area.height) else {
            return prose(self.text).style(self.style).centered().render(area, buf);
        };
        for (line, row) in lines.into_iter().zip(area.rows().step_by(size.into())) {
            Banner::new(Line::styled(line, self.style), self.look)
                .sized_for((area.width / size).into())
                .render(Rect { height: size, ..row }, buf);
        }
    }
}

//! A message over the foot of an area. It covers what is there, so that nothing has to move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::{Flash, Tone};
use crate::tui::look::{Look, clip, prose};

const SEE_HELP: &str = " F1 has it all.";

pub struct Toast<'a> {
    text: Text<'a>,
    style: Style,
}

impl<'a> Toast<'a> {
    pub fn new(text: impl Into<Text<'a>>, style: Style, look: &Look) -> Self {
        Self { text: text.into(), style: look.palette.base.patch(style) }
    }

    pub fn flash(flash: Option<&'a Flash>, look: &Look) -> Self {
        match flash {
            None => Self::new(Text::default(), Style::new(), look),
            Some(Flash { tone: Tone::Warning, text }) => {
                Self::new(format!("! {text}"), look.palette.bad.bold(), look)
            }
            Some(Flash { tone: Tone::Advice | Tone::News, text }) => {
                Self::new(text.as_str(), look.palette.accent.bold(), look)
            }
        }
    }

    /// In one line, which points to the help if anything had to be cut.
    pub fn notices_in_brief(notices: &[String], width: u16, look: &Look) -> Self {
        let mut line = notices.join(" ");
        if line.width() > width.into() {
            line = clip(&line, width.saturating_sub(SEE_HELP.len() as u16)) + SEE_HELP;
        }
        Self::new(line, look.palette.warm.reversed(), look)
    }

    pub fn notices(notices: &'a [String], look: &Look) -> Self {
        Self::new(notices.iter().map(Line::raw).collect::<Text>(), look.palette.warm.reversed(), look)
    }
}

impl Widget for Toast<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines =
            if self.text.lines.is_empty() { 0 } else { prose(self.text.clone()).line_count(area.width) };
        let height = area.height.min(lines as u16);
        let area = Rect { y: area.bottom() - height, height, ..area };
        Clear.render(area, buf);
        prose(self.text).style(self.style).centered().render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, text_of};

    #[test]
    fn it_covers_only_the_rows_that_it_needs() {
        let mut buf = Buffer::with_lines(["xxxxx"; 3]);
        Toast::new("one two", Style::new(), &look()).render(buf.area, &mut buf);
        assert_eq!(text_of(&buf), "xxxxx\n one \n two \n");
    }
}

//! Widgets one under another, which scroll together if they don't fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use tui_scrollview::{ScrollView, ScrollbarVisibility};

use super::scrollbar;
use crate::tui::look::Look;
use crate::tui::state::Scroll;

/// A boxed widget, with the height that it wants. Unlike `impl Widget`, a trait object can return one.
pub struct Sketch<'a> {
    pub height: u16,
    draw: Box<Draw<'a>>,
}

type Draw<'a> = dyn FnOnce(Rect, &mut Buffer) + 'a;

impl<'a> Sketch<'a> {
    pub fn of(widget: impl Widget + 'a) -> Self {
        Self::drawn_by(|area, buf| widget.render(area, buf))
    }

    pub fn drawn_by(draw: impl FnOnce(Rect, &mut Buffer) + 'a) -> Self {
        Self { height: 4, draw: Box::new(draw) }
    }

    pub fn high(self, height: u16) -> Self {
        Self { height, ..self }
    }
}

impl Widget for Sketch<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        (self.draw)(area, buf);
    }
}

pub struct Stack<'a> {
    width: u16,
    parts: Vec<Sketch<'a>>,
    look: &'a Look,
}

impl<'a> Stack<'a> {
    /// `width` is that of the area that it will be drawn in.
    pub fn new(width: u16, look: &'a Look) -> Self {
        Self { width, parts: Vec::new(), look }
    }

    pub fn with(mut self, height: u16, widget: impl Widget + 'a) -> Self {
        self.parts.push(Sketch::of(widget).high(height));
        self
    }

    pub fn with_text(self, text: Paragraph<'a>) -> Self {
        let height = text.line_count(self.width).try_into().unwrap_or(u16::MAX);
        self.with(height, text)
    }

    pub fn height(&self) -> u16 {
        self.parts.iter().fold(0, |sum, part| sum.saturating_add(part.height))
    }

    fn draw_parts(self, area: Rect, buf: &mut Buffer) {
        let areas =
            Layout::vertical(self.parts.iter().map(|part| Constraint::Length(part.height))).split(area);
        for (part, area) in self.parts.into_iter().zip(areas.iter()) {
            part.render(*area, buf);
        }
    }
}

impl StatefulWidget for Stack<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let height = self.height();
        scroll.has_more = height > area.height && !area.is_empty();
        if !scroll.has_more {
            return self.draw_parts(area, buf);
        }
        let mut view =
            ScrollView::new(Size::new(area.width, height)).scrollbars_visibility(ScrollbarVisibility::Never);
        let whole = view.area();
        view.buf_mut().set_style(whole, self.look.palette.base);
        self.draw_parts(whole, view.buf_mut());
        view.render(area, buf, &mut scroll.view);
        scrollbar(area, buf, scroll.view.offset().y.into(), area.height.into(), height.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::look::prose;
    use crate::tui::tests::{look, text_of};

    #[test]
    fn scrolling_stops_at_the_last_line() {
        let (look, mut scroll, mut buf) = (look(), Scroll::default(), Buffer::empty(Rect::new(0, 0, 5, 2)));
        for _ in 0..9 {
            scroll.view.scroll_down();
        }
        Stack::new(5, &look).with_text(prose("one two three")).with(1, "four").render(
            buf.area,
            &mut buf,
            &mut scroll,
        );
        assert_eq!((text_of(&buf).as_str(), scroll.has_more), ("three\nfour \n", true));
    }
}

//! A line being typed, scrolled so that the cursor shows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use tui_input::Input;

use crate::app::Field;
use crate::tui::look::Look;

pub struct TextField<'a> {
    field: &'a Field,
    placeholder: String,
    is_masked: bool,
    look: &'a Look,
}

impl<'a> TextField<'a> {
    pub fn new(field: &'a Field, look: &'a Look) -> Self {
        Self { field, placeholder: String::new(), is_masked: false, look }
    }

    /// Shows while the field is empty.
    pub fn placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: placeholder.into(), ..self }
    }

    pub fn masked(self, is_masked: bool) -> Self {
        Self { is_masked, ..self }
    }

    fn input(&self) -> Input {
        let input = self.field.input();
        if !self.is_masked {
            return input.clone();
        }
        Input::new(input.value().chars().map(|c| if c == ' ' { c } else { '•' }).collect())
            .with_cursor(input.cursor())
    }

    /// The field as it looks without the focus.
    pub fn at_rest(&self) -> Span<'static> {
        match self.field.text() {
            "" => Span::styled(self.placeholder.clone(), self.look.palette.muted),
            _ => Span::raw(self.input().value().to_owned()),
        }
    }
}

impl StatefulWidget for TextField<'_> {
    /// Where the terminal's cursor goes.
    type State = Option<Position>;

    fn render(self, area: Rect, buf: &mut Buffer, cursor: &mut Option<Position>) {
        if area.is_empty() {
            return;
        }
        let last_column = area.width - 1;
        let input = self.input();
        // tui-input adds up the widths of code points, which overstates a joined emoji.
        let before_cursor: String = input.value().chars().take(input.cursor()).collect();
        let column = Span::raw(before_cursor).width();
        let scroll = input.visual_scroll(last_column.into()).min(column);
        let offered = if self.field.is_offered() { Style::new().reversed() } else { Style::new() };
        let text = Paragraph::new(self.at_rest().patch_style(offered)).scroll((0, scroll as u16));
        text.style(Style::new().bold().underlined()).render(area, buf);
        *cursor = Some(Position::new(area.x + ((column - scroll) as u16).min(last_column), area.y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, text_of};

    fn drawn(text: &str, is_masked: bool) -> (String, u16) {
        let (mut buf, mut cursor) = (Buffer::empty(Rect::new(0, 0, 6, 1)), None);
        TextField::new(&Field::offering(text), &look()).masked(is_masked).render(
            buf.area,
            &mut buf,
            &mut cursor,
        );
        (text_of(&buf).trim_end().into(), cursor.unwrap().x)
    }

    #[test]
    fn the_cursor_stays_in_view_and_a_mask_keeps_only_the_spaces() {
        assert_eq!(drawn("abcdefgh", false), ("defgh".into(), 5));
        assert_eq!(drawn("小明", false), ("小明".into(), 4));
        assert_eq!(drawn("ab c", true), ("•• •".into(), 4));
    }
}

//! Numbered buttons, shared evenly among the rows that they are given.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::tui::look::Look;

pub struct Button {
    pub label: String,
    pub is_usable: bool,
}

pub struct Buttons<'a> {
    /// It stands before them.
    pub label: Option<Span<'static>>,
    pub buttons: Vec<Button>,
    pub selected: usize,
    pub look: &'a Look,
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let face = |(digit, Button { label, is_usable }): (usize, &Button)| {
            if digit == self.selected + 1 {
                Span::styled(format!("▶{digit} {label} "), self.look.selected())
            } else if *is_usable {
                Span::styled(format!(" {digit} {label} "), Style::new().bold())
            } else {
                Span::styled(format!("({digit} {label})"), self.look.palette.muted)
            }
        };
        let mut faces: Vec<Span> = (1..).zip(&self.buttons).map(face).collect();
        faces.splice(..0, self.label);
        let in_a_row = faces.len().div_ceil(area.height.max(1).into()).max(1);
        for (faces, row) in faces.chunks(in_a_row).zip(area.rows()) {
            let layout = Layout::horizontal(faces.iter().map(|face| Constraint::Length(face.width() as u16)));
            let places =
                layout.flex(Flex::Center).spacing(self.look.pick(0, (row.width / 32).max(2))).split(row);
            for (face, place) in faces.iter().zip(places.iter()) {
                face.render(*place, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn the_selected_and_the_unusable_show_without_colour() {
        let buttons = [("A", true), ("B", false), ("C", true)]
            .map(|(label, is_usable)| Button { label: label.into(), is_usable })
            .into();
        assert_eq!(
            rendered(Buttons { label: None, buttons, selected: 0, look: &look() }, 19, 1),
            "▶1 A   (2 B)   3 C \n"
        );
    }
}

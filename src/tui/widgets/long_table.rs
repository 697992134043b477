//! A `Table` of any length. Only the rows in view are built, and the others are counted.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};
use unicode_width::UnicodeWidthStr;

use super::scrollbar;
use crate::app::wording::labels;
use crate::text::joined;
use crate::tui::look::{Look, POINTER};

pub struct LongTable<'a, F> {
    table: Table<'a>,
    header_height: u16,
    spacing: u16,
    length: usize,
    selected: usize,
    row: F,
    look: &'a Look,
}

impl<'a, F: Fn(usize) -> Row<'a>> LongTable<'a, F> {
    /// `row` builds the row at a place in `0..length`.
    pub fn new(
        widths: impl IntoIterator<Item = Constraint>,
        length: usize,
        selected: usize,
        row: F,
        look: &'a Look,
    ) -> Self {
        let table = Table::default()
            .widths(widths)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(look.selected());
        Self { table, header_height: 0, spacing: 0, length, selected, row, look }
    }

    pub fn header(self, header: Row<'a>) -> Self {
        let table = self.table.header(header.style(self.look.palette.muted.bold()));
        Self { table, header_height: 1, ..self }
    }

    pub fn highlight(self, style: Style) -> Self {
        Self { table: self.table.row_highlight_style(style), ..self }
    }

    /// It keeps the room for its cursor.
    pub fn out_of_focus(self) -> Self {
        Self { table: self.table.highlight_symbol("  ").row_highlight_style(Style::new()), ..self }
    }

    pub fn without_a_cursor(self) -> Self {
        Self { table: self.table.highlight_symbol(" ").row_highlight_style(Style::new()), ..self }
    }

    /// Leaves a blank line after each row, if all still fit.
    pub fn spaced_if(self, is_wanted: bool) -> Self {
        Self { spacing: is_wanted.into(), ..self }
    }
}

impl<'a, F: Fn(usize) -> Row<'a>> StatefulWidget for LongTable<'a, F> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let room = usize::from(area.height.saturating_sub(self.header_height));
        let spacing = if 2 * self.length <= room + 1 { self.spacing } else { 0 };
        // The last line counts what is out of view.
        let in_view = if self.length > room { room.saturating_sub(1).max(1) } else { self.length };
        let earliest = (self.selected + 1).saturating_sub(in_view.max(1));
        let first = state.offset().clamp(earliest, self.selected).min(self.length - in_view);
        *state.offset_mut() = first;

        let rows = (first..first + in_view).map(|place| (self.row)(place).bottom_margin(spacing));
        let selected = if self.length > 0 { self.selected.checked_sub(first) } else { None };
        let mut window = TableState::new().with_selected(selected);
        StatefulWidget::render(self.table.rows(rows), area, buf, &mut window);
        if self.length > in_view && room > 1 {
            let more = more_rows(first, self.length - first - in_view);
            let more = Line::styled(more, self.look.palette.muted).centered();
            more.render(Rect { y: area.bottom() - 1, height: 1, ..area }, buf);
            scrollbar(area, buf, first, in_view, self.length);
        }
    }
}

/// What each column of a table gets, so that its text can be shortened to fit.
pub fn column_widths<const N: usize>(widths: [Constraint; N], room: u16) -> [u16; N] {
    let beside_the_pointer = Rect::new(0, 0, room.saturating_sub(POINTER.width() as u16), 1);
    Layout::horizontal(widths).spacing(1).areas(beside_the_pointer).map(|column| column.width)
}

fn more_rows(above: usize, below: usize) -> String {
    let sides = [("↑", above), ("↓", below)].into_iter().filter(|&(_, rows)| rows > 0);
    joined(sides.map(|(arrow, rows)| format!("{arrow} {}", labels::more(rows))), "  ")
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::tui::tests::{look, text_of};

    #[test]
    fn only_rows_in_view_are_built_and_the_rest_are_counted() {
        let (look, built, mut buf) = (look(), Cell::new(0), Buffer::empty(Rect::new(0, 0, 30, 4)));
        let row = |place: usize| {
            built.set(built.get() + 1);
            Row::new([place.to_string()])
        };
        LongTable::new([Constraint::Fill(1)], 1_000_000, 500, row, &look).render(
            buf.area,
            &mut buf,
            &mut TableState::new(),
        );
        let text = text_of(&buf);
        assert_eq!(
            text.lines().map(str::trim).collect::<Vec<_>>(),
            ["498", "499", "▶ 500", "↑ 498 more  ↓ 999,499 more"]
        );
        assert_eq!(built.get(), 3);
    }
}

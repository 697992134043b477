//! A dialog, in the middle of the screen that asked it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Row, StatefulWidget, Widget};

use super::teams::Teams;
use crate::app::{self, Body, Field};
use crate::tui::look::{Look, caption, clip, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, TextField, inside, middle};

pub struct Dialog<'a> {
    pub dialog: &'a app::Dialog,
    pub look: &'a Look,
}

impl Dialog<'_> {
    fn fields(&self, fields: &[(&'static str, Field)], area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let label_width = fields.iter().map(|(label, _)| label.len() as u16 + 2).max().unwrap_or(0);
        let rows = area.rows().step_by(self.look.pick(1, 2));
        for (at, ((label, field), row)) in fields.iter().zip(rows).enumerate() {
            let [label_area, field_area] = Layout::horizontal([Length(label_width), Fill(1)]).areas(row);
            let field = TextField::new(field, self.look);
            if at == self.dialog.at {
                Line::styled(*label, self.look.palette.gold.bold()).render(label_area, buf);
                field.render(field_area, buf, &mut state.cursor);
            } else {
                Line::styled(*label, self.look.palette.muted).render(label_area, buf);
                field.at_rest().render(field_area, buf);
            }
        }
    }
}

impl StatefulWidget for Dialog<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { dialog, look } = self;
        state.cursor = None;
        let whole = area;
        let area = area.inner(Margin::new(1, 1));
        let (width, margin) = ((area.width / 2).max(60).min(area.width), look.pick(0, 1));
        let question = prose(dialog.title.as_str()).style(look.palette.text.bold()).centered();
        let (title, rows) = match &dialog.body {
            Body::Teams(players) => return Teams { players, look }.render(whole, buf),
            Body::Confirm => ("", question.line_count(width - 4)),
            Body::Choose(items) => (dialog.title.as_str(), items.len()),
            Body::Tick(items) => (dialog.title.as_str(), items.len()),
            Body::Fill(fields) => (dialog.title.as_str(), (fields.len() - 1) * look.pick(1, 2) + 1),
        };
        let area = middle(area, width, rows.min(100) as u16 + 2 + 2 * margin);
        Clear.render(area, buf);
        let frame = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(look.palette.accent)
            .style(look.palette.base)
            .title(caption(&clip(title, width - 4), look.palette.accent.bold()))
            .padding(Padding::symmetric(1, margin));
        let inner = inside(frame, area, buf);
        match &dialog.body {
            Body::Confirm | Body::Teams(_) => question.render(inner, buf),
            Body::Choose(items) => {
                let digit = |at: usize| if at < 9 { dialog.number(at).to_string() } else { String::new() };
                let row = |at: usize| Row::new([digit(at), clip(&items[at], inner.width.saturating_sub(4))]);
                let table = LongTable::new([Length(1), Fill(1)], items.len(), dialog.at, row, look);
                table.render(inner, buf, &mut state.dialog);
            }
            Body::Tick(items) => {
                let row = |at: usize| Row::new([if items[at].1 { "[✔]" } else { "[ ]" }, &items[at].0]);
                let table = LongTable::new([Length(3), Fill(1)], items.len(), dialog.at, row, look);
                table.render(inner, buf, &mut state.dialog);
            }
            Body::Fill(fields) => self.fields(fields, inner, buf, state),
        }
    }
}

//! The list of packs to tick, within setup.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget};

use crate::app::screens;
use crate::app::wording::{self, labels};
use crate::phrases::packs::PackInfo;
use crate::text::count;
use crate::tui::look::Look;
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, inside};

pub struct PackPicker<'a> {
    pub picker: &'a screens::PackPicker,
    pub packs: &'a [PackInfo],
    pub look: &'a Look,
}

impl StatefulWidget for PackPicker<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { picker, packs, look } = self;
        let row = |at: usize| {
            let tick = if picker.ticked.contains(&packs[at].name) { "[✔]" } else { "[ ]" };
            Row::new([
                tick.into(),
                packs[at].name.as_str().into(),
                Line::raw(count(packs[at].phrases, "phrase")).right_aligned(),
            ])
        };
        LongTable::new([Length(3), Fill(1), Length(15)], packs.len(), picker.selected, row, look)
            .header(Row::new(["", labels::NAME]))
            .spaced_if(look.is_large())
            .render(
                inside(look.panel(&wording::packs_ticked(picker.ticked.len())), area, buf),
                buf,
                &mut state.table,
            );
    }
}

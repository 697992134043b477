//! A file as a table, with each column's role above it. Under it is a question, or the rest of the recipe.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Paragraph, Row, StatefulWidget, Table, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::screens::words::preview::{self as state, Control, sentences};
use crate::reading::{self, Fate, Question, Role};
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, Stack, inside};

/// Room for `◂ category ▸`.
const NARROWEST_COLUMN: u16 = 12;
const SETTINGS_WIDTH: u16 = 37;
const VALUE_WIDTH: u16 = 19;
const FATE_WIDTH: u16 = 7;

pub struct Preview<'a> {
    pub preview: &'a state::Preview,
    pub look: &'a Look,
}

impl StatefulWidget for Preview<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { preview, look } = self;
        if preview.shows_notes {
            let page = inside(look.panel(sentences::NOTES).padding(Padding::horizontal(1)), area, buf);
            return Stack::new(page.width, look).with_text(self.notes()).render(page, buf, &mut state.page);
        }
        let settings: Vec<Control> =
            preview.controls().into_iter().filter(|control| !matches!(control, Control::Column(_))).collect();
        let wanted = preview.question().map_or(settings.len(), |question| question.answers.len()) as u16;
        let below = look.pick(wanted.clamp(2, 4), wanted.max(7)) + 2;
        let [upper, lower] = down(area, [Fill(1), Length(below.min(area.height / 2))]);
        let tally = sentences::tally(&preview.reading);
        let frame = look
            .panel(&clip(&preview.name, area.width.saturating_sub(tally.width() as u16 + 7)))
            .title(look.status(&tally));
        self.table(inside(frame, upper, buf), buf, state);
        match preview.question() {
            Some(question) => self.question(question, lower, buf, state),
            None => self.settings(&settings, lower, buf, state),
        }
    }
}

impl Preview<'_> {
    fn table(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { preview, look } = *self;
        let rows = &preview.reading.rows;
        if rows.is_empty() {
            return self.notes().centered().render(area, buf);
        }
        let numbers = rows.last().map_or(1, |line| line.number.to_string().len() as u16);
        let has_fates = !look.is_compact && rows.iter().any(|line| line.fate != Fate::Used);
        let fates = if has_fates { FATE_WIDTH + 1 } else { 0 };
        let columns = self.columns_in_view(area.width.saturating_sub(numbers + fates + 2));
        let widths =
            [numbers].into_iter().chain(columns.iter().map(|&(_, width)| width)).map(Length).chain([Fill(1)]);

        let row = |line: &reading::Line| {
            let cells = sentences::cells(preview, line);
            let cell = |&(at, width): &(usize, u16)| {
                Line::styled(
                    clip(cells.get(at).map_or("", String::as_str), width),
                    self.style_of(line.fate, at),
                )
            };
            let fate =
                if line.fate == Fate::Used || !has_fates { String::new() } else { line.fate.to_string() };
            let number = Line::styled(line.number.to_string(), look.palette.muted).right_aligned();
            Row::new(
                [number].into_iter().chain(columns.iter().map(cell)).chain([Line::styled(
                    fate,
                    look.palette.muted,
                )
                .right_aligned()]),
            )
        };
        let [head, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let roles = columns.iter().map(|&(at, width)| self.role(at, width));
        let (is_cut_before, is_cut_after) =
            (columns[0].0 > 0, columns[columns.len() - 1].0 + 1 < preview.reading.width());
        let roles = Row::new([Line::raw(if is_cut_before { "←" } else { "" })].into_iter().chain(roles));
        Widget::render(Table::new([roles], widths.clone()), head, buf);
        if is_cut_after {
            Line::raw("→").right_aligned().render(head, buf);
        }
        let table = Table::new(rows.iter().map(row), widths);
        Stack::new(body.width, look).with(rows.len() as u16, table).render(body, buf, &mut state.page);
    }

    /// Each with its width. The one in focus is among them, and the widest give way first.
    fn columns_in_view(&self, room: u16) -> Vec<(usize, u16)> {
        let (reading, most) =
            (&self.preview.reading, usize::from((room + 1) / (NARROWEST_COLUMN + 1)).max(1));
        let focus = if let Some(Control::Column(at)) = self.preview.focus() { at } else { 0 };
        let natural = |at: usize| {
            let cells = reading.rows.iter().filter_map(|line| line.cells.get(at)).map(|cell| cell.width());
            let widest =
                cells.chain([self.preview.value(Control::Column(at)).width() + 4]).max().unwrap_or(0);
            (at, (widest.min(room.into()) as u16).max(NARROWEST_COLUMN))
        };
        let mut columns: Vec<_> =
            ((focus + 1).saturating_sub(most)..reading.width().max(1)).take(most).map(natural).collect();
        let fits =
            |&widest: &u16| columns.iter().map(|(_, width)| width.min(&widest) + 1).sum::<u16>() <= room + 1;
        let widest = (1..=room).rfind(fits).unwrap_or(1);
        columns.iter_mut().for_each(|(_, width)| *width = widest.min(*width));
        columns
    }

    fn role(&self, column: usize, width: u16) -> Line<'static> {
        let role = self.preview.value(Control::Column(column));
        if self.preview.focus() == Some(Control::Column(column)) {
            Line::from(Span::styled(
                format!("◂ {} ▸", clip(&role, width.saturating_sub(4))),
                self.look.selected(),
            ))
        } else {
            Line::styled(clip(&role.to_uppercase(), width), self.style_of(Fate::Used, column).bold())
        }
    }

    fn style_of(&self, fate: Fate, column: usize) -> Style {
        let (palette, table) = (&self.look.palette, self.preview.reading.table());
        match (fate, table.and_then(|table| table.roles().get(column))) {
            (Fate::Heading, _) | (Fate::Used, Some(Role::Category)) => palette.gold,
            (Fate::Used, Some(Role::Phrase | Role::Name | Role::Surname)) => palette.cool.bold(),
            (Fate::Used, Some(role)) if *role != Role::Skip => palette.text,
            _ => palette.muted.dim(),
        }
    }

    fn question(&self, question: &Question, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let inner =
            inside(self.look.panel(&clip(&question.doubt.as_a_question(), area.width - 4)), area, buf);
        let row = |at: usize| {
            Row::new([clip(&format!("{} {}", at + 1, question.answers[at].label), inner.width - 2)])
        };
        LongTable::new([Fill(1)], question.answers.len(), self.preview.selected, row, self.look).render(
            inner,
            buf,
            &mut state.table,
        );
    }

    fn settings(&self, settings: &[Control], area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { preview, look } = *self;
        let [list, notes] = across(area, [Length(look.pick(area.width, SETTINGS_WIDTH)), Fill(1)]);
        let focus = settings.iter().position(|&control| preview.focus() == Some(control));
        let row = |at: usize| {
            let value = clip(&preview.value(settings[at]), VALUE_WIDTH - 4);
            Row::new([
                preview.label(settings[at]),
                if focus == Some(at) { format!("◂ {value} ▸") } else { format!("  {value}") },
            ])
        };
        let table =
            LongTable::new([Fill(1), Length(VALUE_WIDTH)], settings.len(), focus.unwrap_or(0), row, look);
        let table = if focus.is_some() { table } else { table.out_of_focus() };
        let mut frame = look.panel(sentences::HOW_IT_IS_READ);
        if look.is_compact && self.notes().line_count(area.width) > 0 {
            frame = frame.title(look.status("N has notes"));
        }
        table.render(inside(frame, list, buf), buf, &mut state.list);
        if !look.is_compact {
            let (text, frame) = (self.notes(), look.panel(sentences::NOTES).padding(Padding::horizontal(1)));
            let room = frame.inner(notes);
            let text = if text.line_count(room.width) > 0 {
                text
            } else {
                prose(sentences::NO_NOTES).style(look.palette.muted)
            };
            let is_cut = text.line_count(room.width) > room.height.into();
            text.block(if is_cut { frame.title(look.status("N shows all")) } else { frame })
                .render(notes, buf);
        }
    }

    fn notes(&self) -> Paragraph<'static> {
        let reading = &self.preview.reading;
        let refusal = sentences::refusal(reading).map(|why| Line::styled(why, self.look.palette.warm.bold()));
        prose(
            refusal.into_iter().chain(sentences::notes(reading).into_iter().map(Line::raw)).collect::<Text>(),
        )
    }
}

//! The notes on text that is not used, although its row is not skipped.

use std::collections::BTreeMap;

use super::layout::ColumnRoles;
use super::sheet::{Sheet, SheetRow};
use super::{Fate, Role};
use crate::text::{listed, quoted};

/// The first example of each kind.
#[derive(Default)]
pub struct Leftovers {
    title: Option<(usize, String)>,
    columns: BTreeMap<usize, String>,
    line_end: Option<(usize, String)>,
    whole_line: Option<usize>,
    commented_row: Option<usize>,
    has_a_used_row: bool,
}

impl Leftovers {
    pub fn notice(&mut self, row: &SheetRow, fate: Fate, layout: &ColumnRoles) {
        match fate {
            Fate::Title => {
                self.title.get_or_insert_with(|| (row.line, quoted(row.filled().next().unwrap_or_default())));
            }
            Fate::Comment
                if row.is_wide() && !row.cell(0).starts_with("# ") && row.line > layout.starts_after =>
            {
                self.commented_row.get_or_insert(row.line);
            }
            Fate::Used => {
                // Beside words without clues, numbers that don't just count the rows may be what they mean.
                let lacks_clues = layout.header.is_empty()
                    && layout.roles.contains(&Role::Phrase)
                    && !layout.roles.contains(&Role::Clue);
                let is_first = !std::mem::replace(&mut self.has_a_used_row, true);
                let may_be_a_clue =
                    |cell: &str| is_first && lacks_clues && cell.parse().is_ok_and(|number: u32| number > 1);
                let is_text = |cell: &str| cell.contains(char::is_alphabetic) || may_be_a_clue(cell);
                for (column, cell) in layout.unused(row).filter(|(_, cell)| is_text(cell)) {
                    self.columns.entry(column).or_insert_with(|| quoted(cell));
                }
                if !row.rest.is_empty() {
                    self.line_end.get_or_insert_with(|| (row.line, quoted(&row.rest)));
                }
                self.whole_line = self.whole_line.or((row.cells.len() == 1).then_some(row.line));
            }
            _ => {}
        }
    }

    pub fn notes(self, sheet: &Sheet, header: &[String]) -> Vec<String> {
        let title = self
            .title
            .map(|(line, title)| format!("has {title} on line {line}, which was taken for a title"));
        let whole = (sheet.typed_separator().zip(self.whole_line)).map(|(separator, line)| {
            format!("has no {separator} in line {line}, and such lines are kept whole")
        });
        let comment = self
            .commented_row
            .map(|line| format!("has a # at the start of line {line}, and such lines are comments"));
        let columns = self.columns.iter().map(|(&at, example)| match header.get(at) {
            Some(heading) if !heading.is_empty() => format!("column {} ({})", at + 1, quoted(heading)),
            _ => format!("column {} ({example}, ...)", at + 1),
        });
        let ends =
            self.line_end.map(|(line, end)| format!("the ends of some lines ({end} on line {line}, ...)"));
        let left_out = Some(listed(columns.chain(ends), "and")).filter(|list| !list.is_empty());
        let left_out = left_out.map(|list| format!("has text that was left out: {list}"));
        [title, whole, comment, left_out].into_iter().flatten().collect()
    }
}

//! The notes on text that is not used, or not as one might expect, although its row is not skipped.

use std::collections::BTreeMap;

use super::document::Row;
use super::{Fate, Recipe, Role, Shape};
use crate::text::{listed, quoted};

/// The first example of each kind.
#[derive(Default)]
pub struct Leftovers {
    title: Option<(usize, String)>,
    columns: BTreeMap<usize, String>,
    line_end: Option<(usize, String)>,
    whole_line: Option<usize>,
    commented_row: Option<usize>,
    quoted_lines: Option<(usize, usize)>,
}

impl Leftovers {
    pub fn notice(&mut self, row: &Row, fate: Fate, roles: &[Role]) {
        if row.last_line > row.line {
            self.quoted_lines.get_or_insert((row.line, row.last_line));
        }
        match fate {
            Fate::Title => {
                self.title.get_or_insert_with(|| (row.line, quoted(row.filled().next().unwrap_or_default())));
            }
            Fate::Comment if row.is_wide() && !row.cell(0).starts_with("# ") => {
                self.commented_row.get_or_insert(row.line);
            }
            Fate::Used => {
                for (column, cell) in row.unused(roles).filter(|(_, cell)| cell.contains(char::is_alphabetic))
                {
                    self.columns.entry(column).or_insert_with(|| quoted(cell));
                }
                if !row.rest.is_empty() {
                    self.line_end.get_or_insert_with(|| (row.line, quoted(&row.rest)));
                }
                if row.cells.len() == 1 && roles.contains(&Role::Clue) {
                    self.whole_line.get_or_insert(row.line);
                }
            }
            _ => {}
        }
    }

    pub fn notes(self, recipe: &Recipe, header: &[String]) -> Vec<String> {
        let title = self
            .title
            .map(|(line, title)| format!("has {title} on line {line}, which was taken for a title"));
        let whole = match (&recipe.shape, self.whole_line) {
            (Some(Shape::Columns(separator)), Some(line)) => {
                Some(format!("has no {separator} in line {line}, and such lines are kept whole"))
            }
            _ => None,
        };
        let comment = self
            .commented_row
            .map(|line| format!("has a # at the start of line {line}, and such lines are comments"));
        let quotes = self.quoted_lines.map(|(first, last)| {
            format!("has a cell in quotes that makes one row of lines {first} to {last}")
        });
        let columns = self.columns.iter().map(|(&at, example)| match header.get(at) {
            Some(heading) if !heading.is_empty() => format!("column {} ({})", at + 1, quoted(heading)),
            _ => format!("column {} ({example}, ...)", at + 1),
        });
        let ends =
            self.line_end.map(|(line, end)| format!("the ends of some lines ({end} on line {line}, ...)"));
        let left_out = Some(listed(columns.chain(ends), "and")).filter(|list| !list.is_empty());
        let left_out = left_out.map(|list| format!("has text that was left out: {list}"));
        [title, whole, comment, quotes, left_out].into_iter().flatten().collect()
    }
}

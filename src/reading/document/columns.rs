//! Splits lines at a separator.

use std::collections::VecDeque;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{TextLine, indent};
use super::row::{MOST_CELL_BYTES, MOST_COLUMNS, MOST_LINES_IN_A_ROW, Row, RowKind};
use crate::reading::markers::{unmarked, unquoted, words};
use crate::reading::{Columns, Recipe, Separator};

pub struct Splitter<'a> {
    separator: &'a Separator,
    /// How many cells a row should have. Separators past that are punctuation, if they can be.
    width: usize,
    /// For a separator whose cells can be quoted. It is slow to build, so that waits for a quote.
    csv: Option<Box<Reader>>,
}

impl<'a> Splitter<'a> {
    pub fn new(separator: &'a Separator, recipe: &Recipe) -> Self {
        let width =
            if let Some(Columns::Roles(roles)) = &recipe.columns { roles.len() } else { MOST_COLUMNS + 1 };
        Self { separator, width, csv: None }
    }

    pub fn rows(mut self, lines: impl Iterator<Item = TextLine<'a>> + Clone) -> impl Iterator<Item = Row> {
        let (delimiter, mut lines, mut wrapped) =
            (self.separator.as_delimiter(), lines.peekable(), VecDeque::new());
        std::iter::from_fn(move || {
            if let Some(row) = wrapped.pop_front() {
                return Some(row);
            }
            let mut line = lines.next()?;
            if line.kind == RowKind::Heading && self.is_an_entry(line.text) {
                line.kind = RowKind::Cells;
            }
            if let (RowKind::Cells, Some(delimiter)) = (line.kind, delimiter)
                && line.text.contains('"')
            {
                let mut following = lines.clone();
                if let Some(row) = self.quoted_row(delimiter, line, &mut following) {
                    lines = following;
                    return Some(row);
                }
            }
            let mut row = line.row(self.bare_cells(line.text));
            while let (RowKind::Cells, None, 2..) = (line.kind, delimiter, row.cells.len())
                && wrapped.len() < MOST_LINES_IN_A_ROW
                && let Some(next) = lines.next_if(|next| self.goes_on(&line, next))
            {
                row.add_to(row.cells.len() - 1, next.text.trim());
                wrapped.push_back(Row::new(next.number, RowKind::Clue, [next.text]));
            }
            Some(row)
        })
    }

    /// A long clue is wrapped onto lines that are indented.
    fn goes_on(&self, entry: &TextLine, next: &TextLine) -> bool {
        indent(next.text) > indent(entry.text) + 1
            && next.kind == RowKind::Cells
            && self.separator.split_once(unmarked(next.text)).is_none()
    }

    /// A row may end in a colon, as a heading does.
    fn is_an_entry(&self, line: &str) -> bool {
        let after =
            self.separator.split_once(line).map_or("", |(_, after)| after.trim_end_matches([',', ';']));
        let is_typed = self.separator.as_delimiter().is_none() || after.starts_with(' ');
        !line.trim().starts_with('[') && words(after) >= if is_typed { 3 } else { 1 }
    }

    /// A number or a bullet stays in the first cell, since it may look like the separator.
    fn bare_cells(&self, line: &str) -> Vec<String> {
        if let Some(delimiter) = self.separator.as_delimiter() {
            let cells = line.splitn(MOST_COLUMNS + 1, char::from(delimiter));
            return self.narrowed(cells.map(|cell| unquoted(cell).into()).collect());
        }
        let (line, mut cells) = (line.trim(), Vec::new());
        let (mark, mut rest) = line.split_at(line.len() - unmarked(line).len());
        while cells.len() + 1 < self.width
            && let Some((cell, after)) = self.separator.split_once(rest)
        {
            cells.push(cell);
            rest = after;
        }
        let loosely =
            if cells.is_empty() && self.width > 1 { self.separator.split_loosely(rest) } else { None };
        match loosely {
            Some((before, after)) => cells.extend([before, after]),
            None => cells.push(rest),
        }
        let mut cells: Vec<String> = cells.into_iter().map(|cell| unquoted(cell.trim()).into()).collect();
        cells[0].insert_str(0, mark);
        cells
    }

    /// Rejoins cells, from the right, that were parted at a comma that someone forgot to quote.
    fn narrowed(&self, mut cells: Vec<String>) -> Vec<String> {
        let Some(delimiter @ (b',' | b';')) = self.separator.as_delimiter() else { return cells };
        while cells.len() > self.width
            && let Some(at) =
                cells.iter().rposition(|cell| cell.starts_with(' ') && cell.len() > 1).filter(|&at| at > 0)
        {
            let tail = cells.remove(at);
            cells[at - 1].extend([char::from(delimiter)].into_iter().chain(tail.chars()));
        }
        cells
    }

    /// Takes as many of the `following` lines as the row runs over. It is `None` if the quotes are only text,
    /// as they are in Quizlet's exports: one is never closed, or they would swallow what looks like a row.
    fn quoted_row(
        &mut self,
        delimiter: u8,
        first: TextLine<'a>,
        following: impl Iterator<Item = TextLine<'a>>,
    ) -> Option<Row> {
        let reader = self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build().into());
        reader.reset();
        let (mut cells, mut cell, mut raw, mut output) = (Vec::new(), Vec::new(), Vec::new(), [0; 256]);
        for line in [first].into_iter().chain(following).take(MOST_LINES_IN_A_ROW) {
            if line.number > first.number && starts_like_a_row(line.text, delimiter) {
                return None;
            }
            for mut input in [line.text.as_bytes(), b"\n"] {
                while !input.is_empty() {
                    // People type a space between the delimiter and an opening quote.
                    if raw.is_empty() && input.trim_ascii_start().starts_with(b"\"") {
                        input = &input[input.iter().take_while(|&&byte| byte == b' ').count()..];
                    }
                    let (result, read, written) = reader.read_field(input, &mut output);
                    raw.extend_from_slice(&input[..read]);
                    input = &input[read..];
                    cell.extend_from_slice(
                        &output[..written.min(MOST_CELL_BYTES.saturating_sub(cell.len()))],
                    );
                    let ReadFieldResult::Field { record_end } = result else { continue };
                    let as_typed = String::from_utf8_lossy(raw[..raw.len() - 1].trim_ascii_end());
                    if as_typed.starts_with('"') && unquoted(&as_typed).len() == as_typed.len() {
                        return None;
                    }
                    if cells.len() < MOST_COLUMNS || (cells.len() == MOST_COLUMNS && !cell.is_empty()) {
                        cells.push(String::from_utf8_lossy(&cell).into_owned());
                    }
                    if record_end {
                        return Some(Row { last_line: line.number, ..first.row(self.narrowed(cells)) });
                    }
                    cell.clear();
                    raw.clear();
                }
            }
        }
        None
    }
}

/// Before any quote, it has the delimiter as a program writes it: with no space after it.
fn starts_like_a_row(line: &str, delimiter: u8) -> bool {
    let start = line.split('"').next().unwrap_or_default().as_bytes();
    let starts_a_word = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    start.windows(2).any(|pair| pair[0] == delimiter && (delimiter == b'\t' || starts_a_word(pair[1])))
}

//! The lines of a text file, each known as an entry, a heading or a comment.

use super::{RowKind, SheetRow};
use crate::reading::markers::{bracketed, is_marked, is_ruler};

pub const SAMPLE_LINES: usize = 2_000;

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub kind: RowKind,
    /// For a heading, its name alone.
    pub text: &'a str,
}

impl TextLine<'_> {
    pub fn row(&self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> SheetRow {
        SheetRow::new(self.number, self.kind, cells)
    }

    pub fn heading(&self, name: &str) -> SheetRow {
        SheetRow::new(self.number, RowKind::Heading, [name])
    }
}

/// The lines that have something on them.
pub fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let mut numbered = (1..).zip(text.lines());
    let (mut follows_a_gap, mut has_headings) = (true, false);
    std::iter::from_fn(move || {
        loop {
            let (number, text) = numbered.next()?;
            // Spreadsheets pad short rows.
            let bare = text.trim_matches(|c: char| c.is_whitespace() || ",;\u{FEFF}".contains(c));
            let is_after_a_gap =
                std::mem::replace(&mut follows_a_gap, bare.is_empty() || bare.starts_with('#'));
            if bare.is_empty() || is_ruler(bare) || (number == 1 && bare.starts_with("sep=")) {
                follows_a_gap = true;
                continue;
            }
            // Among lines such as `kettle: boils water`, a final colon may mark a word that lacks its clue.
            let starts_a_list = |next: &str| {
                let is_item = !next.contains(':') || is_marked(next) || indent(next) > indent(text);
                is_after_a_gap || has_headings || is_item
            };
            let mut below = numbered.clone().map(|(_, line)| line).filter(|line| !line.trim().is_empty());
            let label = bare.strip_suffix(':').filter(|name| !name.starts_with('\'') && !is_marked(name));
            let above_a_list = label.filter(|_| below.next().is_some_and(starts_a_list));
            has_headings |= above_a_list.is_some();
            let is_one_cell = |name: &&str| !name.contains([',', ';', '\t']) || name.contains(", ");
            let (kind, text) = match bracketed(bare).or(above_a_list).filter(is_one_cell) {
                _ if bare.starts_with('#') && !text.starts_with([',', ';']) => (RowKind::Comment, text),
                Some(name) => (RowKind::Heading, name.trim_matches(['"', ' '])),
                None => (RowKind::Cells, text),
            };
            return Some(TextLine { number, kind, text });
        }
    })
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

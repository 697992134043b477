//! The lines of a text, each known as an entry, a heading or a comment.

use super::{RowKind, SheetRow};
use crate::reading::markers::{bracketed, is_marked, is_ruler};

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub kind: RowKind,
    pub text: &'a str,
}

impl TextLine<'_> {
    /// Only an entry or a comment has cells. Any other line stays whole.
    pub fn row(&self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> SheetRow {
        match self.kind {
            RowKind::Cells | RowKind::Comment => SheetRow::new(self.number, self.kind, cells),
            RowKind::Heading => self.heading(name_in(self.text).unwrap_or(self.text)),
            _ => SheetRow::new(self.number, self.kind, [self.text]),
        }
    }

    pub fn heading(&self, name: &str) -> SheetRow {
        SheetRow::new(self.number, RowKind::Heading, [name.trim_matches(['"', ' '])])
    }
}

/// They come from a text as it is, or from a parser that knows their kinds.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    text: String,
    parsed: Vec<SheetRow>,
}

impl Lines {
    pub fn of_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn of_rows(parsed: Vec<SheetRow>) -> Self {
        Self { parsed, ..Self::default() }
    }

    /// The lines that have something on them.
    pub fn iter(&self) -> impl Iterator<Item = TextLine<'_>> + Clone {
        let parsed =
            self.parsed.iter().map(|row| TextLine { number: row.line, kind: row.kind, text: row.cell(0) });
        lines_of(&self.text).chain(parsed)
    }
}

/// Spreadsheets pad short rows.
fn unpadded(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || ",;\u{FEFF}".contains(c))
}

/// `Animals` for `[Animals]` or `Animals:`.
fn name_in(line: &str) -> Option<&str> {
    let label = unpadded(line).strip_suffix(':').filter(|name| !name.starts_with('\'') && !is_marked(name));
    bracketed(unpadded(line)).or(label).filter(|name| !name.contains([',', ';', '\t']) || name.contains(", "))
}

fn lines_of(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let mut numbered = (1..).zip(text.lines());
    let (mut follows_a_gap, mut has_headings) = (true, false);
    std::iter::from_fn(move || {
        loop {
            let (number, text) = numbered.next()?;
            let bare = unpadded(text);
            let is_empty = bare.is_empty() || is_ruler(bare);
            let is_after_a_gap = std::mem::replace(&mut follows_a_gap, is_empty || bare.starts_with('#'));
            // Among lines such as `kettle: boils water`, a final colon may mark a word that lacks its clue.
            let starts_a_list = |next: &str| {
                let is_item = !next.contains(':') || is_marked(next) || indent(next) > indent(text);
                is_after_a_gap || has_headings || is_item
            };
            let mut below = numbered.clone().map(|(_, line)| line).filter(|line| !line.trim().is_empty());
            let kind = match name_in(bare) {
                _ if is_empty => continue,
                _ if number == 1 && bare.starts_with("sep=") => RowKind::Header,
                _ if bare.starts_with('#') && !text.starts_with([',', ';']) => RowKind::Comment,
                Some(_) if !bare.ends_with(':') || below.next().is_some_and(starts_a_list) => {
                    RowKind::Heading
                }
                _ => RowKind::Cells,
            };
            has_headings |= kind == RowKind::Heading && bare.ends_with(':');
            return Some(TextLine { number, kind, text });
        }
    })
}

pub fn indent(line: &str) -> usize {
    let start = &line[..line.len() - line.trim_start().len()];
    start.len() + 3 * start.matches('\t').count()
}

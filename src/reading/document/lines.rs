//! The lines of a text, each known as an entry, a heading or a comment.

use super::row::{Row, RowKind};
use super::text::start_of;
use crate::reading::markers::{bracketed, is_a_remark, is_marked, is_ruler, unmarked, unquoted};
use crate::reading::{Recipe, RowSeparator, Shape};

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub kind: RowKind,
    pub text: &'a str,
}

impl TextLine<'_> {
    /// Only an entry or a comment has cells. Any other line stays whole.
    pub fn row(&self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Row {
        match self.kind {
            RowKind::Cells | RowKind::Comment => Row::new(self.number, self.kind, cells),
            RowKind::Heading => self.heading(name_in(unpadded(self.text)).unwrap_or(self.text)),
            _ => Row::new(self.number, self.kind, [self.text]),
        }
    }

    /// As one cell. Its number or bullet stays, since that tells an item from a title.
    pub fn whole(&self) -> Row {
        let (text, item) = (self.text.trim(), unmarked(self.text));
        let has_no_comment = unquoted(item).len() != item.len() || self.kind != RowKind::Cells;
        let comment_at = if has_no_comment { None } else { item.find(" # ") };
        let (bare, comment) = item.split_at(comment_at.unwrap_or(item.len()));
        self.row([[&text[..text.len() - item.len()], &unquoted(bare)].concat()]).with_rest(comment)
    }

    pub fn heading(&self, name: &str) -> Row {
        Row::new(self.number, RowKind::Heading, [name.trim_matches(['"', ' '])])
    }
}

/// They come from a text as it is, or from a parser that knows their kinds.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    text: String,
    parsed: Vec<Row>,
}

impl Lines {
    pub fn of_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn of_rows(parsed: Vec<Row>) -> Self {
        Self { parsed, ..Self::default() }
    }

    pub(super) fn start(&self) -> Option<Self> {
        start_of(&self.text).map(Self::of_text)
    }

    /// The lines that have something on them. Where a mark parts the rows, each row counts as a line.
    pub fn iter<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = TextLine<'a>> + Clone {
        let mark =
            if let Some(RowSeparator::Mark(mark)) = &recipe.row_separator { Some(&*mark.0) } else { None };
        let parted = move |line: &'a str| {
            let mark = mark.filter(|_| !line.starts_with('#'));
            mark.map(|mark| line.split(mark)).into_iter().flatten().chain(mark.is_none().then_some(line))
        };
        let parsed = self.parsed.iter().flat_map(move |row| {
            parted(row.cell(0)).map(|text| TextLine { number: row.line, kind: row.kind, text })
        });
        // Among labelled lines, an example has a column of its own.
        let has_remarks = recipe.shape != Some(Shape::Labelled);
        lines_of(self.text.lines().flat_map(parted)).chain(parsed).map(move |line| {
            let is_aside = has_remarks
                && line.kind == RowKind::Cells
                && line.text.contains(':')
                && is_a_remark(line.text);
            if is_aside { TextLine { kind: RowKind::Aside, ..line } } else { line }
        })
    }
}

/// Spreadsheets pad short rows.
fn unpadded(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}'))
}

/// `Animals` for `[Animals]` or `Animals:`.
fn name_in(line: &str) -> Option<&str> {
    let label = line.strip_suffix(':').filter(|name| !name.starts_with('\'') && !is_marked(name));
    bracketed(line).or(label).filter(|name| !name.contains([',', ';', '\t']) || name.contains(", "))
}

fn lines_of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> impl Iterator<Item = TextLine<'a>> + Clone {
    let mut numbered = (1..).zip(lines);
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
            let below = || numbered.clone().map(|(_, line)| line).find(|line| !line.trim().is_empty());
            let kind = match name_in(bare) {
                _ if is_empty => continue,
                _ if number == 1 && bare.starts_with("sep=") => RowKind::Header,
                _ if bare.starts_with('#') && !text.starts_with([',', ';']) => RowKind::Comment,
                Some(_) if !bare.ends_with(':') || below().is_some_and(starts_a_list) => RowKind::Heading,
                _ => RowKind::Cells,
            };
            has_headings |= kind == RowKind::Heading && bare.ends_with(':');
            return Some(TextLine { number, kind, text });
        }
    })
}

pub fn indent(line: &str) -> usize {
    let start = &line[..line.len() - line.trim_start().len()];
    start.len() + 3 * start.bytes().filter(|&byte| byte == b'\t').count()
}

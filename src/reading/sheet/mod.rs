//! The first step: bytes to rows of cells, with a row for every line that has text.
//!
//! A file that says what it is gets that format's parser. Other text takes one of the forms in `form`.

mod anki;
mod figures;
mod form;
mod json;
mod lines;
mod markdown;
mod ods_size;
mod split;
mod terms;
mod text;
mod workbook;

use form::TextForm;
use lines::Lines;
pub use text::decode;
pub use workbook::sheets_with_words;

use super::{Options, Question, Rejected, Role, Separator, Subject};

/// How many rows the guesses look at.
pub const SAMPLE_ROWS: usize = 2_000;
const MOST_COLUMNS: usize = 64;
/// Far more than any phrase or clue; the rest of a longer cell is dropped.
const MOST_CELL_BYTES: usize = 4096;
/// The most phrases plus the most skipped rows that a file may have.
const MOST_ROWS: usize = 400_000;

/// The rows, and all that their format says about them.
#[derive(Clone, Debug)]
pub struct Sheet {
    body: Body,
    /// As in "was read as JSON".
    pub description: String,
    pub notes: Vec<String>,
    /// `None` if the first rows may hold one. It is empty if the format has none.
    pub header: Option<Vec<String>>,
    /// The columns whose roles are known.
    pub roles: Vec<(usize, Role)>,
    /// Whether its rows are flashcards.
    pub has_fronts: bool,
    /// Whether a parser has already removed the cells' marks and markup.
    pub is_literal: bool,
    /// Whether it is a table whose lines may begin with a bar.
    pub has_edges: bool,
    /// The names of a workbook's sheets.
    pub tabs: Vec<String>,
    pub question: Option<Question>,
}

/// Text is split row by row, so that memory stays small however many lines there are.
#[derive(Clone, Debug)]
enum Body {
    Rows(Vec<SheetRow>),
    Lines(Lines, TextForm),
    Cards(anki::Cards),
}

impl Sheet {
    fn new(body: Body, description: impl Into<String>) -> Self {
        Self {
            body,
            description: description.into(),
            notes: Vec::new(),
            header: None,
            roles: Vec::new(),
            has_fronts: false,
            is_literal: false,
            has_edges: false,
            tabs: Vec::new(),
            question: None,
        }
    }

    pub fn read(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        if workbook::is_workbook(bytes) {
            return workbook::read(bytes, options.sheet.as_deref());
        }
        let decoded = decode(bytes, options)?;
        let (notes, text) = (decoded.notes(), decoded.text);
        let sheet = if options.separator.is_none() && json::is_json(&text) {
            json::read(&text, subject)?
        } else if subject == Subject::Phrases && anki::is_anki(&text) {
            anki::read(text, options.separator.as_ref())
        } else if markdown::is_markdown(&text) {
            markdown::read(&text, subject, options)?
        } else {
            form::read(Lines::of_text(text), subject, options)?
        };
        Ok(Self { notes, ..sheet })
    }

    /// The rows that have something in them.
    pub fn rows(&self) -> impl Iterator<Item = SheetRow> {
        let rows: Box<dyn Iterator<Item = SheetRow>> = match &self.body {
            Body::Rows(rows) => Box::new(rows.iter().cloned()),
            Body::Lines(lines, form) => form.rows(lines),
            Body::Cards(cards) => Box::new(cards.rows()),
        };
        rows.filter(|row| row.filled().next().is_some() || !row.rest.is_empty())
    }

    /// Whether its form was guessed.
    pub fn is_loose(&self) -> bool {
        matches!(self.body, Body::Lines(..))
    }

    /// The separator, if it could as well be the punctuation of a plain list.
    pub fn possible_punctuation(&self) -> Option<&Separator> {
        let Body::Lines(_, TextForm::Split(split)) = &self.body else { return None };
        split.may_be_punctuation.then_some(&split.separator)
    }

    /// The separator, if it is one that people type and so may leave out.
    pub fn typed_separator(&self) -> Option<&Separator> {
        let Body::Lines(_, TextForm::Split(split)) = &self.body else { return None };
        (split.may_be_punctuation || split.separator.as_delimiter().is_none()).then_some(&split.separator)
    }
}

/// A row of cells, whatever file it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetRow {
    /// In JSON, the number of the item.
    pub line: usize,
    pub kind: RowKind,
    pub cells: Vec<String>,
    /// Its text that is in no cell, such as a comment at its end.
    pub rest: Box<str>,
    /// Its number or bullet had to go before the line could be split.
    pub lost_mark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Cells,
    /// It names the category of the rows under it.
    Heading,
    /// It starts with `#`, as a header or a rank may too.
    Comment,
    Header,
    Title,
    /// Its text is in the cells of a row above.
    Clue,
    /// It stands beside the list, as a paragraph under a table does.
    Aside,
}

impl SheetRow {
    pub fn new<T: AsRef<str>>(line: usize, kind: RowKind, cells: impl IntoIterator<Item = T>) -> Self {
        let mut all = cells.into_iter();
        let cells = all.by_ref().take(MOST_COLUMNS).map(|text| tidy_cell(text.as_ref())).collect();
        let rest = all.find(|text| text.as_ref().contains(char::is_alphanumeric));
        Self { line, kind, cells, rest: Box::default(), lost_mark: false }
            .with_rest(rest.as_ref().map_or("", T::as_ref))
    }

    fn with_rest(self, rest: &str) -> Self {
        if rest.is_empty() {
            self
        } else {
            Self { rest: tidy_cell(&format!("{} {rest}", self.rest)).into(), ..self }
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

/// Trims the text of a cell, and cuts it to length.
fn tidy_cell(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let end = (0..=MOST_CELL_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    text[..end.unwrap_or(0)].into()
}

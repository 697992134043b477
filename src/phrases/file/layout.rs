//! Works out whether a file is a list or a table, and which column holds what.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Rejected;
use super::rows::{Row, Rows, is_comment};
use crate::phrases::Letter;

const DELIMITERS: [u8; 3] = *b"\t;,";
/// In order of preference, for a table that has several of them.
const PHRASE_HEADINGS: [&str; 8] =
    ["phrase", "phrases", "answer", "answers", "puzzle", "puzzles", "word", "words"];
const CATEGORY_HEADINGS: [&str; 2] = ["category", "categories"];
const SAMPLE_ROWS: usize = 2_000;
const SAMPLE_BYTES: usize = 1 << 20;
const MOST_TITLE_ROWS: usize = 10;

pub struct Layout {
    shape: Shape,
    /// Lines up to this one are titles and the header.
    heading_ends: usize,
    /// The line of a header that was not recognised by its words.
    pub guessed_header: Option<usize>,
}

#[derive(Clone, Copy)]
enum Shape {
    List,
    /// Each row has one cell that matters, wherever it stands.
    PaddedList {
        delimiter: u8,
    },
    Table {
        delimiter: u8,
        phrase: usize,
        category: Option<usize>,
    },
}

/// A line number, a phrase as typed, and its category or nothing.
type Entry<'a> = (usize, Cow<'a, str>, String);

impl Layout {
    pub fn of(text: &str) -> Result<Self, Rejected> {
        let start = start_of(text);
        let samples = DELIMITERS.map(|delimiter| {
            let rows: Vec<Row> = Rows::new(start, delimiter).take(SAMPLE_ROWS).collect();
            (delimiter, rows)
        });
        if let Some(layout) = samples.iter().find_map(|(delimiter, rows)| from_header(*delimiter, rows)) {
            return Ok(layout);
        }
        for (delimiter, mut rows) in samples {
            rows.retain(|row| !row.is_comment());
            if let Some(layout) = from_contents(delimiter, &rows, text)? {
                return Ok(layout);
            }
        }
        Ok(Self::new(Shape::List, lone_heading(start).unwrap_or(0)))
    }

    fn new(shape: Shape, heading_ends: usize) -> Self {
        Self { shape, heading_ends, guessed_header: None }
    }

    /// Says so when lines were dropped that might have been phrases.
    pub fn note(&self) -> Option<String> {
        let line = self.heading_ends;
        match self.shape {
            _ if line == 0 => None,
            Shape::Table { .. } if line == 1 => None,
            _ => Some(format!("has a heading, so its phrases were read from line {} on", line + 1)),
        }
    }

    pub fn entries<'a>(&self, text: &'a str) -> Box<dyn Iterator<Item = Entry<'a>> + 'a> {
        let heading_ends = self.heading_ends;
        let rows = move |delimiter| {
            Rows::new(text, delimiter).filter(move |row| row.line > heading_ends && !row.is_comment())
        };
        match self.shape {
            Shape::List => Box::new(
                (list_lines(text).skip_while(move |(line, _)| *line <= heading_ends))
                    .map(|(line, text)| (line, list_item(text), String::new())),
            ),
            Shape::PaddedList { delimiter } => Box::new(rows(delimiter).map(move |row| {
                let parts: Vec<&str> = row.filled().collect();
                (row.line, parts.join(&format!("{} ", char::from(delimiter))).into(), String::new())
            })),
            Shape::Table { delimiter, phrase, category } => Box::new(
                // Lists that were pasted together repeat their header.
                rows(delimiter).filter(|row| !is_full_header(row)).map(move |row| {
                    let category = category.map_or("", |column| row.cell(column));
                    (row.line, row.cell(phrase).to_owned().into(), category.to_owned())
                }),
            ),
        }
    }
}

/// Whole lines from the first that counts, up to the sample's size.
fn start_of(text: &str) -> &str {
    let mut end = 0;
    let mut size = 0;
    for line in text.split_inclusive('\n') {
        size += if is_comment(line) { 0 } else { line.trim().len() };
        if size > SAMPLE_BYTES {
            break;
        }
        end += line.len();
    }
    &text[..end]
}

fn list_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !is_comment(line))
}

/// A spreadsheet quotes the cells of its only column when they hold a comma.
fn list_item(line: &str) -> Cow<'_, str> {
    match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(cell) if cell.split("\"\"").all(|part| !part.contains('"')) => cell.replace("\"\"", "\"").into(),
        _ => line.split_once(" # ").map_or(line, |(item, _comment)| item).into(),
    }
}

fn without_ornaments(cell: &str) -> &str {
    cell.trim_matches(|c: char| !c.is_alphanumeric())
}

fn column_headed(row: &Row, headings: &[&str]) -> Option<usize> {
    let cells: Vec<&str> = row.cells.iter().map(|cell| without_ornaments(cell)).collect();
    headings.iter().find_map(|heading| cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading)))
}

fn phrase_column(row: &Row) -> Option<usize> {
    column_headed(row, &PHRASE_HEADINGS)
}

fn category_column(row: &Row) -> Option<usize> {
    column_headed(row, &CATEGORY_HEADINGS)
}

fn is_full_header(row: &Row) -> bool {
    category_column(row).is_some() && phrase_column(row).is_some()
}

/// The line of a one-column header. Below the first line only "Phrase" counts, since "Word" and
/// "Answer" are likely entries of a spelling list.
fn lone_heading(text: &str) -> Option<usize> {
    list_lines(text).take(4).enumerate().find_map(|(place, (line, text))| {
        let headings = if place == 0 { &PHRASE_HEADINGS[..] } else { &PHRASE_HEADINGS[..1] };
        let text = without_ornaments(text);
        headings.iter().any(|heading| text.eq_ignore_ascii_case(heading)).then_some(line)
    })
}

fn from_header(delimiter: u8, rows: &[Row]) -> Option<Layout> {
    // A first column headed `#` looks like a comment.
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_comment() || row.cell(0) == "#").collect();
    rows.iter().take(MOST_TITLE_ROWS + 1).enumerate().find_map(|(place, row)| {
        let phrase = phrase_column(row).filter(|_| row.cells.len() > 1)?;
        let category = category_column(row);
        let (above, below) = (&rows[..place], &rows[place + 1..]);
        let titles_above = above.iter().all(|title| title.filled().count() < row.filled().count().max(2));
        let table_below = below.iter().filter(|row| row.cells.len() > 1).count() * 2 > below.len();
        let is_header = category.is_some() || (titles_above && (table_below || !is_prose(row, delimiter)));
        is_header.then(|| Layout::new(Shape::Table { delimiter, phrase, category }, row.line))
    })
}

/// Whether every delimiter in the row reads as punctuation: `Ready, Set, Go` or `1,000 Miles`.
fn is_prose(row: &Row, delimiter: u8) -> bool {
    let raw = row.raw.as_bytes();
    let is_punctuation = |at: usize| match &raw[at + 1..] {
        [b' ', ..] => true,
        [a, b, c, ..] => at > 0 && [&raw[at - 1], a, b, c].iter().all(|byte| byte.is_ascii_digit()),
        _ => false,
    };
    delimiter != b'\t' && (0..raw.len()).filter(|&at| raw[at] == delimiter).all(is_punctuation)
}

/// The layout of a table without a known header, or `None` if the rows are not such a table.
fn from_contents(delimiter: u8, rows: &[Row], text: &str) -> Result<Option<Layout>, Rejected> {
    let is_wide = |row: &&Row| row.filled().count() > 1;
    let is_exported = |row: &&Row| row.cells.len() > 1 && !is_prose(row, delimiter);
    let titles = rows.iter().take(MOST_TITLE_ROWS).take_while(|row| !is_wide(row)).count();
    let body = &rows[titles..];
    let wide = body.iter().filter(is_wide).count();

    if wide * 2 <= body.len() || wide < titles {
        if rows.iter().filter(is_exported).count() * 2 <= rows.len() {
            return Ok(None);
        }
        let shape = match text_columns(rows).first() {
            Some(column) if wide > 0 => Shape::Table { delimiter, phrase: column.index, category: None },
            _ => Shape::PaddedList { delimiter },
        };
        return Ok(Some(Layout::new(shape, 0)));
    }

    let first = &body[0];
    let is_typed = body.iter().filter(is_exported).count() * 2 <= body.len();
    let heading_ends = rows[..titles].last().map_or(0, |title| title.line);
    let table = |phrase, category| Layout::new(Shape::Table { delimiter, phrase, category }, heading_ends);
    let (mut repeating, varied): (Vec<Column>, Vec<Column>) =
        text_columns(body).into_iter().partition(|column| column.repeats);
    // A column that says the same in every row is no rival to one that sorts the rows.
    if repeating.iter().any(|column| !column.is_constant) {
        repeating.retain(|column| !column.is_constant);
    }
    match (&varied[..], &repeating[..]) {
        // Commas typed with a space make a table only if every row has the same columns.
        _ if is_typed && rows.iter().any(|row| row.cells.len() != first.cells.len()) => Ok(None),
        ([phrase], [category]) => {
            let mut layout = table(phrase.index, Some(category.index));
            if is_only_of_its_category(first, category.index, Rows::new(text, delimiter)) {
                layout.guessed_header = Some(first.line);
                layout.heading_ends = first.line;
            }
            Ok(Some(layout))
        }
        _ if is_typed => Ok(None),
        ([only], []) | ([], [only]) => Ok(Some(table(only.index, None))),
        ([], []) => Ok(None),
        _ => Err(Rejected::AmbiguousColumns { delimiter }),
    }
}

fn is_only_of_its_category(first: &Row, column: usize, mut rows: Rows) -> bool {
    let category = first.cell(column).to_lowercase();
    !category.is_empty()
        && !rows.any(|row| row.line > first.line && row.cell(column).to_lowercase() == category)
}

struct Column {
    index: usize,
    repeats: bool,
    /// Below the first row, which may be a header.
    is_constant: bool,
}

/// The columns that have words in most rows, so not row numbers, points or occasional notes.
fn text_columns(rows: &[Row]) -> Vec<Column> {
    let mut seen = HashSet::new();
    let rows: Vec<&Row> = rows.iter().filter(|row| seen.insert(row.raw.to_lowercase())).collect();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let column = |index| {
        let cells = rows.iter().map(|row| row.cell(index));
        let words: Vec<&str> = cells.filter(|cell| cell.chars().any(|c| Letter::of(c).is_some())).collect();
        let distinct: HashSet<String> = words.iter().map(|cell| cell.to_lowercase()).collect();
        // A few repeats happen in any long column, such as one of translations.
        let repeats = distinct.len() * 5 <= words.len() * 4;
        let is_constant = words.windows(2).skip(1).all(|pair| pair[0] == pair[1]);
        (words.len() * 2 > rows.len()).then_some(Column { index, repeats, is_constant })
    };
    (0..width).filter_map(column).collect()
}

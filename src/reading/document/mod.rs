//! Bytes to rows of cells, with a row for every line that has text.
//!
//! A file that says what it is gets that format's parser. Other text is cut as the recipe's [`Shape`] says.

mod anki;
mod cloze;
mod columns;
mod figures;
mod json;
mod lines;
mod markdown;
mod ods_scan;
mod row;
mod shapes;
pub mod terms;
mod text;
mod workbook;

pub use lines::{Lines, TextLine, indent};
pub use row::{MOST_COLUMNS, MOST_LINES_IN_A_ROW, Row, RowKind, SAMPLE_ROWS};
pub use text::decode;
pub use workbook::sheets_with_words;

use super::{Recipe, Rejected, Role, Shape, Subject};

/// A file's contents, and all that its format says about them.
#[derive(Clone, Debug)]
pub struct Document {
    body: Body,
    /// As in "was read as JSON".
    format: String,
    /// The encoding or the sheet, and a shape if the format settles it.
    pub settled: Recipe,
    pub notes: Vec<String>,
    /// `None` if the first rows may hold one. It is empty if the format has none.
    header: Option<Vec<String>>,
    /// The columns whose roles are known.
    pub roles: Vec<(usize, Role)>,
    /// The columns of a flashcard's front and back.
    pub sides: Option<[usize; 2]>,
    /// Whether a parser has already removed the cells' marks and markup.
    pub is_literal: bool,
    /// The names of a workbook's sheets.
    pub tabs: Vec<String>,
}

/// Text is split row by row, so that memory stays small however many lines there are.
#[derive(Clone, Debug)]
enum Body {
    Rows(Vec<Row>),
    Lines(Lines),
    Cards(anki::Cards),
}

impl Document {
    fn new(body: Body, format: impl Into<String>) -> Self {
        Self {
            body,
            format: format.into(),
            settled: Recipe::default(),
            notes: Vec::new(),
            header: None,
            roles: Vec::new(),
            sides: None,
            is_literal: false,
            tabs: Vec::new(),
        }
    }

    pub fn open(bytes: &[u8], subject: Subject, recipe: &Recipe) -> Result<Self, Rejected> {
        if workbook::is_workbook(bytes) {
            return workbook::read(bytes, recipe.sheet.as_deref());
        }
        let decoded = decode(bytes, recipe)?;
        let (notes, encoding, text) = (decoded.notes(), decoded.encoding, decoded.text);
        let document = if recipe.shape.is_none() && json::is_json(&text) {
            json::read(&text, subject)?
        } else if subject == Subject::Phrases && anki::is_anki(&text) {
            anki::read(text, recipe.shape.as_ref())?
        } else if markdown::is_markdown(&text) {
            let may_have_terms = recipe.shape.as_ref().is_none_or(|shape| *shape == Shape::ClueUnderWord);
            markdown::read(&text, subject == Subject::Phrases && may_have_terms)?
        } else {
            Self::new(Body::Lines(Lines::of_text(text)), format!("{} text", encoding.0.name()))
        };
        Ok(Self { notes, settled: Recipe { encoding: Some(encoding), ..document.settled }, ..document })
    }

    /// With only the start of its text. `None` if it is that short, or has no text to go through.
    pub fn start(&self) -> Option<Self> {
        let body = match &self.body {
            Body::Rows(_) => return None,
            Body::Lines(lines) => Body::Lines(lines.start()?),
            Body::Cards(cards) => Body::Cards(cards.start()?),
        };
        let (settled, header, roles) = (self.settled.clone(), self.header.clone(), self.roles.clone());
        Some(Self { settled, header, roles, sides: self.sides, ..Self::new(body, "") })
    }

    /// `None` if its format has cells of its own, so that no shape applies.
    pub fn lines(&self) -> Option<&Lines> {
        if let Body::Lines(lines) = &self.body { Some(lines) } else { None }
    }

    /// The rows that have something in them.
    pub fn rows<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = Row> + 'a {
        let rows: Box<dyn Iterator<Item = Row>> = match &self.body {
            Body::Rows(rows) => Box::new(rows.iter().cloned()),
            Body::Lines(lines) => shapes::rows(lines, recipe),
            Body::Cards(cards) => Box::new(cards.rows()),
        };
        rows.filter(|row| row.filled().next().is_some() || !row.rest.is_empty())
    }

    /// The header that the format or the shape gives. `None` if the first rows may hold one.
    pub fn header(&self, recipe: &Recipe) -> Option<Vec<String>> {
        match (self.lines(), &recipe.shape) {
            (Some(lines), Some(Shape::Labelled)) => Some(terms::labels(lines.iter(recipe))),
            (Some(_), Some(Shape::Lists)) => Some(Vec::new()),
            _ => self.header.clone(),
        }
    }

    pub fn description(&self, recipe: &Recipe, subject: Subject) -> String {
        match self.lines() {
            Some(_) => format!("{}, with {}", self.format, shapes::description(recipe, subject)),
            None => self.format.clone(),
        }
    }
}

//! A file after the first two steps, and the words for how it was read.

use super::layout::{ColumnRoles, is_entry};
use super::refusal::MOST_ITEMS;
use super::sheet::{RowKind, Sheet, SheetRow, Split, TextForm};
use super::{Columns, Doubt, Options, Rejected, Role, Separator, SkipReason, Skipped, Subject};
use crate::text::{listed, quoted};

const ROWS_SHOWN: usize = 3;
/// How far a note looks for an odd line.
const ROWS_CHECKED: usize = 2_000;
/// Fewer lines than this may all have one comma by chance.
const FEWEST_TELLING_COMMAS: usize = 5;

#[derive(Clone, Debug)]
pub struct ParsedFile {
    sheet: Sheet,
    pub(super) layout: ColumnRoles,
    subject: Subject,
}

/// What the third step gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<T> {
    pub items: Vec<T>,
    pub skipped: Vec<Skipped>,
    /// The first says how the file was read. Each continues a sentence that starts with the file's name.
    pub notes: Vec<String>,
}

impl<T> Found<T> {
    pub(super) fn add(&mut self, line: usize, item: Result<T, SkipReason>) -> Result<(), Rejected> {
        match item {
            Ok(item) => self.items.push(item),
            Err(reason) => self.skipped.push(Skipped { line, reason }),
        }
        if self.skipped.len() > MOST_ITEMS { Err(Rejected::TooManySkipped) } else { Ok(()) }
    }

    pub(super) fn or_nothing(self, subject: Subject) -> Result<Self, Rejected> {
        if self.items.is_empty() {
            return Err(Rejected::Nothing(subject, self.skipped.into_iter().next()));
        }
        Ok(self)
    }
}

impl ParsedFile {
    pub fn read(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        let sheet = Sheet::read(bytes, subject, options)?;
        let layout = ColumnRoles::of(&sheet, subject, options.columns.as_ref())?;
        let table = Self { sheet, layout, subject };
        if options.separator.is_none() && options.columns.is_none() && table.is_only_punctuated() {
            let unsplit = Options { separator: Some(Separator::None), ..options.clone() };
            return Self::read(bytes, subject, &unsplit);
        }
        Ok(table)
    }

    /// Whether what looked like columns is a list such as "Hello, World" and "Goodbye, Moon".
    fn is_only_punctuated(&self) -> bool {
        let Some(separator) = self.sheet.possible_punctuation() else { return false };
        let ColumnRoles { roles, header, doubt, .. } = &self.layout;
        let is_short = self.entries().nth(FEWEST_TELLING_COMMAS - 1).is_none()
            && roles.len() < FEWEST_TELLING_COMMAS - 1;
        let has_one_role = roles.iter().filter(|&&role| role != Role::Skip).count() == 1;
        match self.subject {
            // "Dune (1984)" and "Bat (animal)" are phrases. Only what is plainly a clue is split off.
            _ if separator.is_bracket() => doubt.is_some() || *roles != [Role::Phrase, Role::Clue],
            _ if separator.as_delimiter().is_none() || !header.is_empty() => false,
            Subject::Phrases => has_one_role || (is_short && doubt.is_some()),
            Subject::Names => doubt.is_some(),
            Subject::Scores => false,
        }
    }

    pub fn roles(&self) -> &[Role] {
        &self.layout.roles
    }

    pub fn header(&self) -> &[String] {
        &self.layout.header
    }

    /// `options` with the likeliest answer to the doubt, if there is one.
    pub fn likeliest(&self, options: &Options) -> Option<Options> {
        let mut options = options.clone();
        match self.layout.doubt.as_ref()? {
            Doubt::Columns { .. } => options.columns = Some(Columns::Roles(self.layout.roles.clone())),
            Doubt::Separator(_) => options.separator = Some(Separator::None),
        }
        Some(options)
    }

    /// Empty unless it is a workbook.
    pub fn sheet_names(&self) -> &[String] {
        if let Sheet::Workbook { all_names, .. } = &self.sheet { all_names } else { &[] }
    }

    pub fn is_text(&self) -> bool {
        self.sheet.form().is_some()
    }

    pub fn first_rows(&self, rows: usize) -> Vec<Vec<String>> {
        self.entries().take(rows).map(|row| row.cells).collect()
    }

    /// The entries and the headings among them.
    pub(super) fn rows(&self) -> impl Iterator<Item = SheetRow> {
        self.sheet.rows().filter(|row| {
            let is_in_body = row.line > self.layout.starts_after && !self.layout.is_header_again(row);
            row.kind == RowKind::Heading || (is_in_body && is_entry(row, self.subject))
        })
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = SheetRow> {
        self.rows().filter(|row| row.kind != RowKind::Heading)
    }

    /// The lines above a table that has no header.
    pub(super) fn titles(&self) -> impl Iterator<Item = usize> {
        let last = if self.layout.header.is_empty() { self.layout.starts_after } else { 0 };
        let above = self.sheet.rows().take_while(move |row| row.line <= last);
        above.filter(|row| row.kind == RowKind::Cells).map(|row| row.line)
    }

    /// The start of the third step, unless there is a doubt.
    pub(super) fn begin<T>(&self) -> Result<Found<T>, Rejected> {
        if let Some(doubt) = self.layout.doubt.clone() {
            let header = Some(self.layout.header.clone()).filter(|header| !header.is_empty());
            let first_rows = header.into_iter().chain(self.first_rows(ROWS_SHOWN)).collect();
            return Err(Rejected::Unclear { doubt, first_rows });
        }
        let guessed =
            self.layout.guessed_header.map(|line| Skipped { line, reason: SkipReason::TakenForHeader });
        Ok(Found { items: Vec::new(), skipped: guessed.into_iter().collect(), notes: self.notes() })
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = vec![format!("was read as {}", self.description())];
        if let Sheet::Text { encoding, .. } | Sheet::Json { encoding, .. } = self.sheet
            && encoding.is_single_byte()
        {
            let name = crate::text::capitalised(encoding.name());
            notes.push(format!(
                "is not UTF-8, so it was read as {name}; if accents look wrong, give its language or encoding"
            ));
        }
        if let Sheet::Text { is_damaged: true, .. } = self.sheet {
            notes.push("has damaged characters, which were replaced".into());
        }
        if let Some(TextForm::Split(Split { separator, may_be_punctuation, .. })) = self.sheet.form()
            && (*may_be_punctuation || separator.as_delimiter().is_none())
            && let Some(row) = self.entries().take(ROWS_CHECKED).find(|row| row.cells.len() == 1)
        {
            notes.push(format!("has no {separator} in line {}, and such lines are kept whole", row.line));
        }
        let is_hidden_entry = |row: &SheetRow| {
            let is_wide_comment =
                row.kind == RowKind::Comment && row.is_wide() && !row.cell(0).starts_with("# ");
            is_wide_comment && row.line > self.layout.starts_after && !is_entry(row, self.subject)
        };
        if let Some(row) = self.sheet.rows().take(ROWS_CHECKED).find(is_hidden_entry) {
            notes.push(format!("has a # at the start of line {}, and such lines are comments", row.line));
        }
        let example = |at| self.entries().map(|row| row.cell(at).to_owned()).find(|cell| !cell.is_empty());
        let left_out = self.layout.left_out.iter().map(|&column| match self.layout.header.get(column) {
            Some(heading) if !heading.is_empty() => format!("column {} ({})", column + 1, quoted(heading)),
            _ => format!("column {} ({}, ...)", column + 1, quoted(&example(column).unwrap_or_default())),
        });
        let left_out = listed(left_out, "and");
        notes.extend((!left_out.is_empty()).then(|| format!("has text that was left out: {left_out}")));
        notes
    }

    fn description(&self) -> String {
        let ColumnRoles { roles, starts_after, .. } = &self.layout;
        let form = match &self.sheet {
            Sheet::Json { .. } => "JSON".into(),
            Sheet::Workbook { name, all_names, .. } if all_names.len() > 1 => {
                let names = listed(all_names.iter().take(8).map(|name| quoted(name)), "and");
                format!("sheet {} (of {names})", quoted(name))
            }
            Sheet::Workbook { name, .. } => format!("sheet {}", quoted(name)),
            Sheet::Text { form, .. } => match form {
                TextForm::List(_) => format!("one {} a line", self.subject.main_role()),
                TextForm::Split(split) => format!("columns parted by {}", split.separator),
                TextForm::Figures(_) => "names and numbers".into(),
                TextForm::Pairs => "pairs of lines".into(),
                TextForm::UnderCapitals => "one phrase a line, under headings in capitals".into(),
                TextForm::NamedLists => "a category and its phrases on each line".into(),
                TextForm::Dictionary => "a spelling dictionary".into(),
                TextForm::OneLine(' ') => "one long line, split at its spaces".into(),
                TextForm::OneLine(between) => {
                    format!("one long line, split at each {}", Separator::Mark(between.to_string()))
                }
            },
        };
        let columns = match roles.len() {
            _ if self.layout.is_by_category => ", a column for each category".into(),
            1 => String::new(),
            _ => format!(": {}", crate::text::joined(roles, ", ")),
        };
        let start =
            if *starts_after > 0 { format!(", from line {} on", starts_after + 1) } else { String::new() };
        format!("{form}{start}{columns}")
    }
}

//! A file after the first two steps, and the one walk through its rows that the third step takes.

use super::layout::ColumnRoles;
use super::leftovers::Leftovers;
use super::markers::bare;
use super::question::Answer;
use super::refusal::MOST_ITEMS;
use super::sheet::{SAMPLE_ROWS, Sheet, SheetRow};
use super::{
    Doubt, Fate, Found, Line, Options, Rejected, Role, Separator, SkipReason, Skipped, Subject, checks,
};
use crate::text::{self, joined};

const ROWS_SHOWN: usize = 3;
/// Fewer lines than this may all have one comma by chance.
const FEWEST_TELLING_COMMAS: usize = 5;

#[derive(Clone, Debug)]
pub struct ParsedFile {
    pub(super) sheet: Sheet,
    pub(super) layout: ColumnRoles,
    subject: Subject,
}

impl ParsedFile {
    /// If the likeliest answer to its question would raise another, the two are asked as one.
    pub fn read(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        let mut file = Self::read_once(bytes, subject, options)?;
        if let Some(question) = &mut file.layout.question
            && let Some(first) = question.answers.first().filter(|first| first.columns.is_none()).cloned()
            && let Ok(Some(next)) =
                Self::read_once(bytes, subject, &first.added_to(options)).map(|file| file.layout.question)
        {
            let about_columns = next.answers.into_iter().filter(|answer| answer.separator.is_none());
            let both: Vec<Answer> =
                about_columns.map(|answer| Answer { separator: first.separator.clone(), ..answer }).collect();
            question.answers.splice(..usize::from(!both.is_empty()), both);
        }
        Ok(file)
    }

    fn read_once(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        let sheet = Sheet::read(bytes, subject, options)?;
        let layout = ColumnRoles::of(&sheet, subject, options.columns.as_ref())?;
        let mut file = Self { sheet, layout, subject };
        if options.separator.is_none() && options.columns.is_none() && file.is_only_punctuated() {
            let unsplit = Options { separator: Some(Separator::None), ..options.clone() };
            file = Self::read_once(bytes, subject, &unsplit)?;
        }
        // An export says that it holds phrases, and so does a user who gives the columns.
        let is_told = options.columns.is_some()
            || options.separator == Some(Separator::None)
            || file.header().iter().any(|heading| heading.eq_ignore_ascii_case("phrase"));
        if subject == Subject::Phrases && !is_told && file.layout.question.is_none() {
            let rows: Vec<SheetRow> = file.entries().take(SAMPLE_ROWS).collect();
            if checks::is_sideways(file.header(), &rows) {
                return Err(Rejected::Sideways);
            }
            let entry = |row| [Role::Phrase, Role::Clue].map(|role| file.first_cell(row, role));
            let entries: Vec<_> = rows.iter().map(entry).collect();
            file.layout.question =
                checks::worksheet(&rows, file.roles()).or_else(|| checks::question(&entries, file.roles()));
        }
        Ok(file)
    }

    /// Takes the likeliest answer to each question. It also gives the options that this comes to, and the
    /// first doubt.
    pub fn guess(
        bytes: &[u8],
        subject: Subject,
        options: &Options,
    ) -> Result<(Self, Options, Option<Doubt>), Rejected> {
        let file = Self::read(bytes, subject, options)?;
        let Some(question) = &file.layout.question else { return Ok((file, options.clone(), None)) };
        match question.answers.first().map(|answer| answer.added_to(options)).filter(|told| told != options) {
            Some(told) => Self::guess(bytes, subject, &told)
                .map(|(file, options, _)| (file, options, Some(question.doubt.clone()))),
            None => Ok((file, options.clone(), None)),
        }
    }

    /// Whether what looked like columns is a list such as "Hello, World" and "Goodbye, Moon".
    fn is_only_punctuated(&self) -> bool {
        let Some(separator) = self.sheet.possible_punctuation() else { return false };
        let ColumnRoles { roles, header, question, .. } = &self.layout;
        let is_short = self.entries().nth(FEWEST_TELLING_COMMAS - 1).is_none()
            && roles.len() < FEWEST_TELLING_COMMAS - 1;
        let has_one_role = roles.iter().filter(|&&role| role != Role::Skip).count() == 1;
        match self.subject {
            // "Dune (1984)" and "Bat (animal)" are phrases. Only what is plainly a clue is split off.
            _ if separator.is_bracket()
                && self.entries().take(SAMPLE_ROWS).all(|row| checks::is_translated(&row)) =>
            {
                self.entries().nth(2).is_none()
            }
            _ if separator.is_bracket() => question.is_some() || *roles != [Role::Phrase, Role::Clue],
            _ if separator.as_delimiter().is_none() || !header.is_empty() => false,
            Subject::Phrases if question.is_some() => is_short,
            Subject::Phrases => has_one_role,
            Subject::Names => question.is_some(),
            Subject::Scores => false,
        }
    }

    pub fn has_a_question(&self) -> bool {
        self.layout.question.is_some()
    }

    pub fn roles(&self) -> &[Role] {
        &self.layout.roles
    }

    pub fn header(&self) -> &[String] {
        &self.layout.header
    }

    /// Empty unless it is a workbook.
    pub fn sheet_names(&self) -> &[String] {
        &self.sheet.tabs
    }

    pub fn takes_a_separator(&self) -> bool {
        self.sheet.is_loose()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = SheetRow> {
        self.sheet.rows().filter(|row| self.layout.fate_of(row, self.subject).is_none())
    }

    /// A cell as it is to be used.
    pub(super) fn plain(&self, cell: &str) -> String {
        if cell.is_empty() || self.sheet.is_literal { cell.into() } else { bare(cell) }
    }

    fn first_cell(&self, row: &SheetRow, role: Role) -> String {
        self.layout.columns(role).next().map(|column| self.plain(row.cell(column))).unwrap_or_default()
    }

    /// The third step. `take` gets each entry with the heading above it, and says what became of it.
    pub(super) fn gather<T>(
        &self,
        mut take: impl FnMut(&SheetRow, &str, &mut Vec<T>) -> Result<Fate, Rejected>,
    ) -> Result<Found<T>, Rejected> {
        if let Some(question) = self.layout.question.clone() {
            let header = Some(self.header().to_vec()).filter(|header| !header.is_empty());
            let rows = header.into_iter().chain(self.entries().take(ROWS_SHOWN).map(|row| row.cells));
            return Err(Rejected::Unclear { question, first_rows: rows.collect() });
        }
        let mut found =
            Found { items: Vec::new(), skipped: Vec::new(), notes: Vec::new(), fates: Vec::new() };
        let (mut heading, mut heading_at, mut leftovers) = (String::new(), None, Leftovers::default());
        for row in self.sheet.rows() {
            let placed = self.layout.fate_of(&row, self.subject);
            let mut fate = placed.map_or_else(|| take(&row, &heading, &mut found.items), Ok)?;
            leftovers.notice(&row, fate, &self.layout);
            match fate {
                // Until something comes under it, a heading is only a title.
                Fate::Heading => {
                    (heading, heading_at, fate) = (
                        self.plain(row.filled().next().unwrap_or_default()),
                        Some(found.fates.len()),
                        Fate::Title,
                    )
                }
                Fate::Used => heading_at.take().into_iter().for_each(|at| found.fates[at] = Fate::Heading),
                Fate::Skipped(reason) => found.skipped.push(Skipped { line: row.line, reason }),
                _ => {}
            }
            found.fates.push(fate);
            if found.skipped.len() > MOST_ITEMS {
                return Err(Rejected::TooManySkipped);
            }
        }
        found.notes =
            [vec![self.description()], self.sheet.notes.clone(), leftovers.notes(&self.sheet, self.header())]
                .concat();
        Ok(found)
    }

    pub(super) fn or_nothing<T>(&self, found: Found<T>) -> Result<Found<T>, Rejected> {
        if found.items.is_empty() {
            let telling = found.skipped.into_iter().min_by_key(|skipped| skipped.reason == SkipReason::Aside);
            return Err(Rejected::Nothing(self.subject, telling));
        }
        Ok(found)
    }

    /// What became of each row.
    pub fn lines<'a>(&'a self, fates: &'a [Fate]) -> impl Iterator<Item = Line> + 'a {
        self.sheet.rows().zip(fates).map(|(row, &fate)| {
            let shown =
                |cells: Vec<&str>| text::tidy(&joined(cells.iter().filter(|cell| !cell.is_empty()), " | "));
            let unused = self.layout.unused(&row).map(|(_, cell)| cell).chain([&*row.rest]);
            let left_out = if fate == Fate::Used { shown(unused.collect()) } else { String::new() };
            Line { number: row.line, fate, text: shown(row.filled().chain([&*row.rest]).collect()), left_out }
        })
    }

    fn description(&self) -> String {
        let ColumnRoles { roles, starts_after, is_by_category, .. } = &self.layout;
        let start =
            if *starts_after > 0 { format!(", from line {} on", starts_after + 1) } else { String::new() };
        let columns = match roles.len() {
            _ if *is_by_category => ", a column for each category".into(),
            1 => String::new(),
            _ => format!(": {}", joined(roles, ", ")),
        };
        format!("was read as {}{start}{columns}", self.sheet.description)
    }
}

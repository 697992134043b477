//! The second step: where the table starts, and a role for each column. The roles come from the
//! flags, the file's format, the header or the evidence, in that order.

mod evidence;
mod header;
mod profile;

use profile::Profile;

use super::prose::is_capitalised;
use super::question::Answer;
use super::roles::names_a_language;
use super::sheet::{RowKind, SAMPLE_ROWS, Sheet, SheetRow};
use super::{Columns, Fate, Question, Rejected, Role, SkipReason, Subject};

#[derive(Clone, Debug)]
pub struct ColumnRoles {
    pub roles: Vec<Role>,
    /// Empty without a header.
    pub header: Vec<String>,
    /// Whether each column's heading is the category of its phrases.
    pub is_by_category: bool,
    /// Lines up to this one are titles and the header.
    pub starts_after: usize,
    /// Whether the header was not known by its words.
    is_header_a_guess: bool,
    /// Whether a row with one cell is a heading, and no phrase that lacks its clue.
    has_sections: bool,
    /// With one, the roles are only the likeliest.
    pub question: Option<Question>,
}

impl ColumnRoles {
    pub fn of(sheet: &Sheet, subject: Subject, columns: Option<&Columns>) -> Result<Self, Rejected> {
        let rows = sheet.rows().filter(|row| is_entry(row, subject) || row.cell(0) == "#");
        let sample: Vec<SheetRow> = rows.take(SAMPLE_ROWS).collect();
        // In a grid of words, "answer" is a word like any other.
        let is_a_grid = matches!(columns, Some(Columns::Roles(roles))
            if roles.len() > 2 && roles.iter().all(|&role| role == Role::Phrase));
        let found = header::find(&sample, subject).filter(|row| !is_a_grid || header::is_known(row, subject));
        let (mut header, mut starts_after) = match (&sheet.header, found) {
            (Some(declared), _) => (declared.clone(), 0),
            (None, Some(row)) => (row.cells.clone(), row.line),
            (None, None) => (Vec::new(), header::last_title(&sample, subject)),
        };
        let mut body: Vec<&SheetRow> =
            sample.iter().filter(|row| row.line > starts_after && is_entry(row, subject)).collect();
        let may_have_header = sheet.header.is_none() && header.is_empty();
        let is_by_category = columns == Some(&Columns::Categories) && (may_have_header || !header.is_empty());
        let mut is_header_a_guess = false;
        if may_have_header
            && let [first, others @ ..] = &body[..]
            && (is_by_category || header::is_unlike_the_others(first, others, sheet, subject))
        {
            (header, starts_after, is_header_a_guess) = (first.cells.clone(), first.line, !is_by_category);
            is_header_a_guess &= !first.filled().any(names_a_language);
            body.remove(0);
        }
        let profiles = Profile::all(&body, header.len());
        let (mut roles, mut question) = match columns {
            Some(columns) if !suit(columns, subject) => return Err(Rejected::WrongRoles(subject)),
            // Earlier releases counted the edge of a Markdown table as a column.
            Some(Columns::Roles(roles))
                if sheet.has_edges && roles.len() > profiles.len() && roles[0] == Role::Skip =>
            {
                (roles[1..].into(), None)
            }
            Some(Columns::Roles(roles)) => (roles.clone(), None),
            Some(Columns::Categories) => (vec![Role::Phrase; profiles.len()], None),
            None => evidence::roles(sheet, &header, profiles.clone(), subject),
        };
        roles.resize(roles.len().max(profiles.len()), Role::Skip);
        if let Some(question) = &mut question
            && subject == Subject::Phrases
            && sheet.possible_punctuation().is_some()
        {
            question.answers.push(Answer::WHOLE_LINES);
        }
        let question = if columns.is_none() { sheet.question.clone().or(question) } else { question };
        let has_sections = subject == Subject::Phrases
            && roles.contains(&Role::Clue)
            && header::has_sections(&body, starts_after);
        Ok(Self { has_sections, roles, header, is_by_category, starts_after, is_header_a_guess, question })
    }

    /// `None` for an entry, whose fate the third step decides.
    pub fn fate_of(&self, row: &SheetRow, subject: Subject) -> Option<Fate> {
        let is_header = row.line == self.starts_after && !self.header.is_empty();
        Some(match row.kind {
            RowKind::Heading => Fate::Heading,
            RowKind::Header => Fate::Header,
            RowKind::Title => Fate::Title,
            RowKind::Clue => Fate::Clue,
            RowKind::Aside => Fate::Skipped(SkipReason::Aside),
            _ if is_header && self.is_header_a_guess => Fate::Skipped(SkipReason::TakenForHeader),
            _ if is_header || self.is_header_again(row) => Fate::Header,
            _ if !is_entry(row, subject) => Fate::Comment,
            _ if row.line > self.starts_after => {
                return (self.has_sections && !row.is_wide()).then_some(Fate::Heading);
            }
            // Without a header it may be somebody's name.
            _ if subject != Subject::Phrases && self.header.is_empty() => Fate::Skipped(SkipReason::Title),
            _ => Fate::Title,
        })
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The row's cells that have no role, with their columns.
    pub fn unused<'a>(&'a self, row: &'a SheetRow) -> impl Iterator<Item = (usize, &'a str)> {
        let cells = row.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(column, _)| self.roles.get(*column).is_none_or(|&role| role == Role::Skip))
    }

    /// The roles of each table. There are several if every role comes once for each column of phrases.
    pub fn tables(&self) -> Vec<Vec<Role>> {
        let count = |role| self.columns(role).count();
        let tables = count(Role::Phrase).max(1);
        let others = [Role::Clue, Role::Category, Role::Language].map(count);
        if others == [0; 3] || others.iter().any(|columns| columns % tables != 0) {
            return vec![self.roles.clone()];
        }
        let table_of =
            |at, role| self.columns(role).take_while(|&column| column < at).count() * tables / count(role);
        let roles_of = |table| {
            let roles = self.roles.iter().enumerate();
            roles.map(|(at, &role)| if table_of(at, role) == table { role } else { Role::Skip }).collect()
        };
        (0..tables).map(roles_of).collect()
    }

    /// Lists that were pasted together repeat their header, or its clue's heading at least.
    fn is_header_again(&self, row: &SheetRow) -> bool {
        let is_the_same = |at: usize| row.cell(at).eq_ignore_ascii_case(self.header[at].as_str());
        let heads_clues = |at: usize| {
            self.header.get(at).is_some_and(|heading| is_capitalised(heading) && heading == row.cell(at))
        };
        row.is_wide()
            && row.cells.len() == self.header.len()
            && ((0..self.header.len()).all(is_the_same) || self.columns(Role::Clue).any(heads_clues))
    }
}

/// The row's cells of that role, joined.
pub fn text_of(row: &SheetRow, roles: &[Role], role: Role) -> String {
    let cells = row.cells.iter().zip(roles).filter(|(cell, own)| **own == role && !cell.is_empty());
    cells.map(|(cell, _)| cell.clone()).reduce(|text, cell| text + " " + &cell).unwrap_or_default()
}

/// `#1 Ann 4` is a score, and no comment.
fn is_entry(row: &SheetRow, subject: Subject) -> bool {
    let is_a_rank = row.kind == RowKind::Comment && subject == Subject::Scores && row.is_wide();
    (row.kind == RowKind::Cells || is_a_rank) && !row.cell(0).starts_with("# ")
}

fn suit(columns: &Columns, subject: Subject) -> bool {
    let Columns::Roles(roles) = columns else { return subject == Subject::Phrases };
    roles.contains(&subject.main_role())
        && roles.iter().all(|role| *role == Role::Skip || subject.roles().contains(role))
}

//! The second step: where the table starts, and a role for each column. The roles come from the
//! flags, the header or the evidence, in that order.

mod evidence;
mod header;

use evidence::Profile;

use super::sheet::{RowKind, Sheet, SheetRow, TextForm};
use super::{Columns, Doubt, Rejected, Role, Subject};

const SAMPLE_ROWS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct ColumnRoles {
    pub roles: Vec<Role>,
    /// Empty without a header.
    pub header: Vec<String>,
    /// Whether each column's heading is the category of its phrases.
    pub is_by_category: bool,
    /// Lines up to this one are titles and the header.
    pub starts_after: usize,
    /// The line of a header that was not known by its words.
    pub guessed_header: Option<usize>,
    /// With a doubt, the roles are only the likeliest.
    pub doubt: Option<Doubt>,
    /// The columns that have words in them and no role.
    pub left_out: Vec<usize>,
}

impl ColumnRoles {
    pub fn of(sheet: &Sheet, subject: Subject, columns: Option<&Columns>) -> Result<Self, Rejected> {
        let rows = sheet.rows().filter(|row| is_entry(row, subject) || row.cell(0) == "#");
        let sample: Vec<SheetRow> = rows.take(SAMPLE_ROWS).collect();
        let is_a_list = !sample.iter().any(SheetRow::is_wide);
        let (mut header, mut starts_after) = match (sheet, sheet.form()) {
            (Sheet::Json { keys, .. }, _) if !keys.is_empty() || is_a_list => (keys.clone(), 0),
            (_, Some(TextForm::Dictionary | TextForm::OneLine(_) | TextForm::NamedLists)) => (Vec::new(), 0),
            _ => match header::find(&sample, subject) {
                Some(row) => (row.cells.clone(), row.line),
                None => (Vec::new(), header::last_title(&sample, subject)),
            },
        };
        let mut body: Vec<&SheetRow> =
            sample.iter().filter(|row| row.line > starts_after && is_entry(row, subject)).collect();
        let is_by_category =
            columns == Some(&Columns::Categories) && sheet.form() != Some(&TextForm::NamedLists);
        let mut guessed_header = None;
        if header.is_empty()
            && let Some(&first) = body.first()
            && (is_by_category || evidence::is_header(first, &body[1..], sheet, subject))
        {
            (header, starts_after) = (first.cells.clone(), first.line);
            guessed_header = Some(first.line).filter(|_| !is_by_category);
            body.remove(0);
        }
        let profiles = Profile::all(&body, header.len());
        let (mut roles, doubt) = match columns {
            Some(columns) if !suit(columns, subject) => return Err(Rejected::WrongRoles(subject)),
            Some(Columns::Roles(roles)) => (roles.clone(), None),
            Some(Columns::Categories) => (vec![Role::Phrase; profiles.len()], None),
            None => evidence::complete(header::roles(&header, subject), &profiles, subject),
        };
        roles.resize(roles.len().max(profiles.len()), Role::Skip);
        let may_be_punctuation = subject == Subject::Phrases && sheet.possible_punctuation().is_some();
        let doubt = match (sheet.form(), doubt) {
            (Some(TextForm::List(Some(separator))), _) if columns.is_none() => {
                Some(Doubt::Separator(separator.clone()))
            }
            (_, doubt) => doubt.map(|(of, answers)| Doubt::Columns { of, answers, may_be_punctuation }),
        };
        let left_out =
            (0..profiles.len()).filter(|&at| roles[at] == Role::Skip && profiles[at].words > 0).collect();
        Ok(Self { roles, header, is_by_category, starts_after, guessed_header, doubt, left_out })
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The row's cells of that role, joined.
    pub fn text(&self, row: &SheetRow, role: Role) -> String {
        let mut cells = self.columns(role).map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
        let first = cells.next().unwrap_or_default().to_owned();
        cells.fold(first, |text, cell| text + " " + cell)
    }

    /// Lists that were pasted together repeat their header.
    pub fn is_header_again(&self, row: &SheetRow) -> bool {
        row.is_wide()
            && row.cells.len() == self.header.len()
            && row.cells.iter().zip(&self.header).all(|(cell, heading)| cell.eq_ignore_ascii_case(heading))
    }
}

/// `#1 Ann 4` is a score, and no comment.
pub fn is_entry(row: &SheetRow, subject: Subject) -> bool {
    match row.kind {
        RowKind::Cells => !row.cell(0).starts_with("# "),
        RowKind::Comment => subject == Subject::Scores && row.is_wide() && !row.cell(0).starts_with("# "),
        RowKind::Heading => false,
    }
}

fn suit(columns: &Columns, subject: Subject) -> bool {
    let Columns::Roles(roles) = columns else { return subject == Subject::Phrases };
    roles.contains(&subject.main_role())
        && roles.iter().all(|role| *role == Role::Skip || subject.roles().contains(role))
}

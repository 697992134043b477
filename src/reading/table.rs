//! A document as its recipe reads it, and the one walk through its rows that gives each a fate.

use std::collections::VecDeque;
use std::sync::Arc;

use super::document::{Document, MOST_LINES_IN_A_ROW, Row, RowKind, SAMPLE_ROWS};
use super::leftovers::Leftovers;
use super::markers::{bare, is_marked};
use super::refusal::MOST_ITEMS;
use super::{
    Account, Columns, Fate, Found, Line, LoneLines, Recipe, Rejected, Role, SkipReason, Skipped, Subject,
};
use crate::phrases::Language;
use crate::text::{self, joined};

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) document: Arc<Document>,
    pub subject: Subject,
    recipe: Recipe,
    roles: Vec<Role>,
    /// Empty without a header.
    header: Vec<String>,
    header_line: Option<usize>,
    /// Each continues a sentence that starts with the file's name.
    pub(super) notes: Vec<String>,
}

impl Table {
    pub(super) fn new(document: Arc<Document>, subject: Subject, recipe: Recipe) -> Self {
        let mut rows = document
            .rows(&recipe)
            .filter(|row| matches!(row.kind, RowKind::Cells | RowKind::Comment))
            .peekable();
        let last_skipped = std::iter::from_fn(|| rows.next_if(|row| Some(row.line) <= recipe.skip)).last();
        // Above a table, a row with one cell is a title.
        let is_a_list = last_skipped.is_some() && !rows.by_ref().take(10).any(|row| row.is_wide());
        drop(rows);
        let is_a_header =
            |row: &Row| row.is_wide() || (is_a_list && subject.role_named(row.cell(0)).is_some());
        let (header, header_line) = match (document.header(&recipe), last_skipped.filter(is_a_header)) {
            (Some(declared), _) => (declared, None),
            (None, Some(row)) => (row.cells, Some(row.line)),
            (None, None) => (Vec::new(), None),
        };
        let roles = match &recipe.columns {
            Some(Columns::Roles(roles)) => roles.clone(),
            Some(Columns::Categories) => vec![Role::Phrase; header.len().max(1)],
            None => Vec::new(),
        };
        Self { notes: document.notes.clone(), document, subject, recipe, roles, header, header_line }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// Empty unless it is a workbook.
    pub fn sheet_names(&self) -> &[String] {
        &self.document.tabs
    }

    /// Whether it is lines of text, and its format has no cells of its own.
    pub fn takes_a_shape(&self) -> bool {
        self.document.lines().is_some()
    }

    pub(super) fn speak(&mut self, language: Language) {
        self.recipe.language = language;
    }

    pub(super) fn is_unicode(&self) -> bool {
        self.recipe.encoding.is_none_or(|charset| charset.0.output_encoding() == encoding_rs::UTF_8)
    }

    /// That of the header, or else the least that many rows have. Rows with one cell don't count.
    pub(super) fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> =
            self.sample().iter().map(Row::width).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        if self.header.is_empty() {
            widths.get(widths.len() / 5).copied().unwrap_or(1)
        } else {
            self.header.len()
        }
    }

    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// Every row that has text, each of the kind that the recipe makes it.
    fn rows(&self) -> impl Iterator<Item = Row> {
        let mut line_above = None;
        let placed = move |row: Row| {
            let starts_a_block = line_above.replace(row.line).is_none_or(|above| above + 1 < row.line);
            self.placed(row, starts_a_block)
        };
        let (mut rows, mut carried) =
            (self.document.rows(&self.recipe).map(placed).peekable(), VecDeque::new());
        let clue = self.columns(Role::Clue).last();
        std::iter::from_fn(move || {
            if let Some(row) = carried.pop_front() {
                return Some(row);
            }
            let mut row = rows.next()?;
            match (row.kind, clue) {
                // It has no clue above it to go on.
                (RowKind::Clue, _) if self.recipe.lone_lines == Some(LoneLines::Clue) => {
                    row.kind = RowKind::Aside
                }
                (RowKind::Cells, Some(clue)) if self.recipe.lone_lines == Some(LoneLines::Clue) => {
                    while carried.len() < MOST_LINES_IN_A_ROW
                        && let Some(more) = rows.next_if(|next| next.kind == RowKind::Clue)
                    {
                        row.add_to(clue, more.filled().next().unwrap_or_default());
                        carried.push_back(more);
                    }
                }
                _ => {}
            }
            Some(row)
        })
    }

    fn placed(&self, mut row: Row, starts_a_block: bool) -> Row {
        if row.kind == RowKind::Cloze {
            for (role, text) in
                [Role::Clue, Role::Phrase].map(|role| (role, row.cells.pop().unwrap_or_default()))
            {
                row.add_to(self.columns(role).next().unwrap_or(self.roles.len()), &text);
            }
        }
        // `#1 Ann 4` is a score, and no comment.
        if row.kind == RowKind::Comment
            && self.subject == Subject::Scores
            && row.is_wide()
            && !row.cell(0).starts_with("# ")
        {
            row.kind = RowKind::Cells;
        }
        let is_lone = || match self.roles.len() {
            1 => starts_a_block && !is_marked(row.cell(0)),
            _ => !row.is_wide(),
        };
        row.kind = match (row.kind, self.recipe.lone_lines.unwrap_or_default()) {
            (RowKind::Cells | RowKind::Comment, _) if Some(row.line) == self.header_line => RowKind::Header,
            (RowKind::Cells | RowKind::Cloze, _) if Some(row.line) <= self.recipe.skip => RowKind::Title,
            (RowKind::Heading, _) if Some(row.line) <= self.recipe.skip && self.header_line.is_none() => {
                RowKind::Title
            }
            (RowKind::Cells, _) if self.is_the_header_again(&row) => RowKind::Header,
            (RowKind::Cells, LoneLines::Heading) if is_lone() => RowKind::Heading,
            (RowKind::Cells, LoneLines::Clue) if is_lone() => RowKind::Clue,
            (RowKind::Cells, LoneLines::Skip) if is_lone() => RowKind::Aside,
            (kind, _) => kind,
        };
        row
    }

    /// Lists that were pasted together repeat their header.
    fn is_the_header_again(&self, row: &Row) -> bool {
        row.cells.len() == self.header.len()
            && row.is_wide()
            && row.cells.iter().zip(&self.header).all(|(cell, heading)| cell.eq_ignore_ascii_case(heading))
    }

    /// `None` for an entry, whose fate depends on what it holds.
    fn fate_of(&self, row: &Row) -> Option<Fate> {
        Some(match row.kind {
            RowKind::Cells | RowKind::Cloze => return None,
            // Without a header it may be somebody's name.
            RowKind::Title if self.subject != Subject::Phrases && self.header.is_empty() => {
                Fate::Skipped(SkipReason::Title)
            }
            RowKind::Title => Fate::Title,
            RowKind::Heading => Fate::Heading,
            RowKind::Header => Fate::Header,
            RowKind::Comment => Fate::Comment,
            RowKind::Clue => Fate::Clue,
            RowKind::Aside => Fate::Skipped(SkipReason::Aside),
            RowKind::Picture => Fate::Skipped(SkipReason::Picture),
        })
    }

    /// The first entries, without clozes, whose roles are never in doubt.
    pub(super) fn sample(&self) -> Vec<Row> {
        let (rows, mut cells) =
            (self.rows().take(4 * SAMPLE_ROWS).filter(|row| row.kind == RowKind::Cells), 0);
        let has_room = |row: &Row| {
            cells += row.cells.len();
            cells <= 4 * SAMPLE_ROWS
        };
        rows.take(SAMPLE_ROWS).take_while(has_room).collect()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Row> {
        self.rows().filter(|row| self.fate_of(row).is_none())
    }

    /// A cell as it is to be used.
    pub(super) fn plain(&self, cell: &str) -> String {
        if cell.is_empty() || self.document.is_literal { cell.into() } else { bare(cell) }
    }

    /// `take` gets each entry with the heading above it, and says what became of it.
    pub(super) fn gather(
        &self,
        mut take: impl FnMut(&Row, &str) -> Result<Fate, Rejected>,
    ) -> Result<Account, Rejected> {
        let is_allowed = |role: &Role| *role == Role::Skip || self.subject.roles().contains(role);
        if !self.roles.contains(&self.subject.main_role()) || !self.roles.iter().all(is_allowed) {
            return Err(Rejected::WrongRoles(self.subject));
        }
        let (mut account, mut leftovers) = (Account::default(), Leftovers::default());
        let (mut heading, mut heading_at) = (String::new(), None);
        for row in self.rows() {
            let mut fate = self.fate_of(&row).map_or_else(|| take(&row, &heading), Ok)?;
            leftovers.notice(&row, fate, &self.roles);
            match fate {
                // Until something comes under it, a heading is only a title.
                Fate::Heading => {
                    heading = self.plain(row.filled().next().unwrap_or_default());
                    (heading_at, fate) = (Some(account.fates.len()), Fate::Title);
                }
                Fate::Used => heading_at.take().into_iter().for_each(|at| account.fates[at] = Fate::Heading),
                Fate::Skipped(reason) => account.skipped.push(Skipped { line: row.line, reason }),
                _ => {}
            }
            account.fates.push(fate);
            if account.skipped.len() > MOST_ITEMS {
                return Err(Rejected::TooManySkipped);
            }
        }
        account.notes =
            [vec![self.description()], self.notes.clone(), leftovers.notes(&self.recipe, &self.header)]
                .concat();
        Ok(account)
    }

    pub(super) fn found<T>(&self, items: Vec<T>, account: Account) -> Result<Found<T>, Rejected> {
        if items.is_empty() {
            let telling =
                account.skipped.into_iter().min_by_key(|skipped| skipped.reason == SkipReason::Aside);
            return Err(Rejected::Nothing(self.subject, telling));
        }
        Ok(Found { items, account })
    }

    /// Each row with its fate. An entry past the end of `fates` counts as used.
    pub fn lines<'a>(&'a self, fates: &'a [Fate]) -> impl Iterator<Item = Line> + 'a {
        self.rows().enumerate().map(|(at, row)| {
            let fate = fates.get(at).copied().or_else(|| self.fate_of(&row)).unwrap_or(Fate::Used);
            let unused = row.unused(&self.roles).map(|(_, cell)| cell).chain([&*row.rest]);
            let left_out = joined(unused.filter(|cell| fate == Fate::Used && !cell.is_empty()), " | ");
            let (cells, rest) =
                (row.cells.iter().map(|cell| text::tidy(cell)).collect(), text::tidy(&row.rest));
            Line { number: row.line, fate, cells, rest, left_out: text::tidy(&left_out) }
        })
    }

    fn description(&self) -> String {
        let start =
            self.recipe.skip.filter(|&lines| lines > 0).map(|lines| format!(", from line {} on", lines + 1));
        let columns = match (&self.recipe.columns, self.roles.len()) {
            (_, 1) => String::new(),
            (Some(Columns::Categories), _) => ", a column for each category".into(),
            _ => format!(": {}", joined(&self.roles, ", ")),
        };
        let format = self.document.description(&self.recipe, self.subject);
        format!("was read as {format}{}{columns}", start.unwrap_or_default())
    }
}

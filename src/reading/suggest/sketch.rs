//! A table's columns while their roles are being worked out.

use super::evidence::Evidence;
use super::header;
use super::profile::Profile;
use crate::reading::document::{MOST_COLUMNS, Row};
use crate::reading::markers::{is_capitalised, words};
use crate::reading::question::Answer;
use crate::reading::roles::folded;
use crate::reading::{Columns, Recipe, Role, Shape, Subject};
use crate::text::quoted;

pub struct Sketch {
    /// Those that the format or the header gives.
    pub roles: Vec<Role>,
    pub profiles: Vec<Profile>,
    pub header: Vec<String>,
    first_row: Option<Row>,
    usual_width: usize,
    /// For each column, the first that has its heading. Tables that stand side by side repeat theirs.
    models: Vec<usize>,
    /// The line of the first row, if that may be a header which nothing gives away.
    pub unknown_header: Option<usize>,
}

impl Sketch {
    pub fn of(evidence: &Evidence) -> Self {
        let usual_width = match &evidence.recipe.shape {
            Some(Shape::Columns(separator)) if separator.0 == " " => 2,
            _ => evidence.table(Recipe::of_roles([Role::Skip; MOST_COLUMNS])).usual_width(),
        };
        let table = evidence.table(Recipe::of_roles(vec![Role::Skip; usual_width]));
        let (rows, header) = (table.sample(), table.header().to_vec());
        let declared = &evidence.document.roles;
        let sides = evidence.document.sides.into_iter().flatten();
        let least_width = sides
            .chain(declared.iter().map(|(at, _)| *at))
            .map(|at| MOST_COLUMNS.min(at + 1))
            .chain([header.len()])
            .max();
        let mut profiles = Profile::all(&rows, least_width.unwrap_or(0));
        let mut roles = header::roles(&header, evidence.subject);
        roles.resize(profiles.len(), Role::Skip);
        for &(column, declared) in declared.iter().filter(|(column, _)| *column < MOST_COLUMNS) {
            roles.iter_mut().filter(|role| **role == declared).for_each(|role| *role = Role::Skip);
            (roles[column], profiles[column]) = (declared, Profile::default());
        }
        let unnumbered =
            |at: usize| header.get(at).map(|heading| folded(&heading.replace(char::is_numeric, "")));
        let has_models = |at: usize| {
            evidence.subject == Subject::Phrases && unnumbered(at).is_some_and(|it| !it.is_empty())
        };
        let model = |at: usize| {
            (0..at).find(|&other| has_models(at) && unnumbered(other) == unnumbered(at)).unwrap_or(at)
        };
        let models = (0..roles.len()).map(model).collect();
        let first_row = rows.into_iter().rev().max_by_key(Row::is_wide);
        let has_headings = |row: &&Row| row.filled().all(|cell| is_capitalised(cell) && words(cell) <= 3);
        let is_open = header.is_empty()
            && evidence.told.skip.is_none()
            && evidence.document.header(evidence.recipe).is_none();
        let unknown_header =
            first_row.as_ref().filter(has_headings).filter(|_| is_open).map(|row| row.last_line);
        Self { roles, profiles, header, first_row, usual_width, models, unknown_header }
    }

    pub fn column_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    /// The columns that have no role yet.
    pub fn free(&self, is_wanted: impl Fn(&Profile) -> bool) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|&at| {
                self.roles[at] == Role::Skip && self.models[at] == at && is_wanted(&self.profiles[at])
            })
            .collect()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// Its heading, or else its first cell.
    pub fn name(&self, column: usize) -> String {
        let first = self.first_row.as_ref().map_or("", |row| row.cell(column));
        // "Unit 4 – At home" is a title.
        let is_a_title = self.heading(0).contains(' ') && self.heading(0).contains(char::is_numeric);
        let name = [if is_a_title { "" } else { self.heading(column) }, first]
            .into_iter()
            .find(|name| !name.is_empty());
        match name {
            Some(name) if name.contains(char::is_alphabetic) => quoted(name),
            Some(figure) => format!("column {} ({})", column + 1, quoted(figure)),
            None => format!("column {}", column + 1),
        }
    }

    /// Above names such as "France" and "Paris", a header looks like any row. So the likeliest answers come again
    /// with one.
    pub fn also_under_a_header(&self, mut answers: Vec<Answer>) -> Vec<Answer> {
        if let Some(line) = self.unknown_header {
            let with_roles =
                answers.iter().filter(|answer| matches!(answer.recipe.columns, Some(Columns::Roles(_))));
            let under_it = |answer: &Answer| {
                Answer::new(
                    format!("{}, as a header", answer.label),
                    Recipe::of_skip(line).over(&answer.recipe),
                )
            };
            answers.extend(with_roles.take(2).map(under_it).collect::<Vec<_>>());
        }
        answers
    }

    /// A role that some column has already is not given again.
    pub fn with(&self, changes: impl IntoIterator<Item = (usize, Role)>) -> Recipe {
        let mut roles = self.roles.clone();
        for (at, role) in changes.into_iter().filter(|(_, role)| !self.roles.contains(role)) {
            roles[at] = role;
        }
        self.padded(self.models.iter().map(|&model| roles[model]).collect())
    }

    /// Separators past the last role may be punctuation, so there is a role for each usual column and no more.
    pub fn padded(&self, mut roles: Vec<Role>) -> Recipe {
        let used = roles.iter().rposition(|&role| role != Role::Skip).map_or(0, |last| last + 1);
        roles.resize(used.max(self.usual_width), Role::Skip);
        Recipe::of_roles(roles)
    }
}

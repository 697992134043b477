//! Suggests how to read a file. All guessing is here.
//!
//! Each step fills in one part of the recipe that the user has left open. It looks at the first rows, as the
//! parts before it read them, and is either sure or has a question:
//!
//! 1. `rows`: a file of one line may have a mark between its rows.
//! 2. `shape`: labels, the separator that most lines share, clues under their words, or else whole lines.
//! 3. `skip`: known headings, or a first row that is unlike the others.
//! 4. `roles`: from the header, or else the plainly longer column is the clue and one that repeats the category.
//! 5. `lone_lines`: what a row with one cell is, in a table that has more.
//! 6. `dates`: whether the day or the month comes first.

mod answers;
mod evidence;
mod header;
mod lone_lines;
mod people;
mod profile;
mod roles;
mod rows;
mod shape;
mod sketch;
mod skip;

use std::sync::Arc;

use evidence::{Evidence, Step};

use super::document::Document;
use super::question::{Answer, Question};
use super::{Recipe, Rejected, Shape, Subject, Table};
use crate::phrases::Language;
use crate::text::{joined, quoted};

const STEPS: [fn(&Evidence) -> Step; 6] =
    [rows::suggest, shape::suggest, skip::suggest, roles::suggest, lone_lines::suggest, people::dates];
/// About how many a script's refusal lists.
const MOST_WAYS: usize = 24;
const ROWS_SHOWN: usize = 4;

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// With a question, it is read as the likeliest answers would have it.
    pub table: Table,
    /// The parts of the table's recipe that were given.
    pub told: Recipe,
    pub question: Option<Question>,
}

pub fn suggest(bytes: &[u8], subject: Subject, told: &Recipe) -> Result<Suggestion, Rejected> {
    let document = Arc::new(Document::open(bytes, subject, told)?);
    let suggestion = Suggestion::of(&document, subject, told.clone());
    if suggestion.table.entries().nth(header::MOST_ROWS_SIDEWAYS).is_none()
        && told.columns.is_none()
        && header::is_sideways(&suggestion.with(&Recipe::of_skip(0)).table)
    {
        return Err(Rejected::Sideways);
    }
    Ok(suggestion)
}

/// A whole recipe, or the first question on the way to one.
fn complete(document: &Arc<Document>, subject: Subject, told: &Recipe) -> Result<Recipe, Question> {
    let start = Recipe { sheet: None, ..told.clone() }.over(&document.settled);
    STEPS.iter().try_fold(start, |recipe, step| {
        Ok(step(&Evidence { document, subject, told, recipe: &recipe })?.over(&recipe))
    })
}

impl Suggestion {
    fn of(document: &Arc<Document>, subject: Subject, told: Recipe) -> Self {
        match complete(document, subject, &told) {
            Ok(recipe) => Self { table: Table::new(document.clone(), subject, recipe), told, question: None },
            Err(question) => {
                let likeliest = Self::of(document, subject, question.answers[0].recipe.clone().over(&told));
                Self { told, question: Some(question), ..likeliest }
            }
        }
    }

    /// What is suggested once these parts are given too.
    pub fn with(&self, parts: &Recipe) -> Self {
        Self::of(&self.table.document, self.table.subject, parts.clone().over(&self.told))
    }

    /// A language changes nothing else that is suggested.
    pub fn speak(&mut self, language: Language) {
        self.told.language = language;
        self.table.speak(language);
    }

    /// With the likeliest answer to each question.
    pub fn answered(self) -> Self {
        match &self.question {
            Some(question) => self.with(&question.answers[0].recipe).answered(),
            None => self,
        }
    }

    /// For a command that has nobody to ask.
    pub fn sure(&self) -> Result<&Table, Rejected> {
        let Some(question) = &self.question else { return Ok(&self.table) };
        let row = |cells: Vec<String>| {
            joined(cells.iter().filter(|cell| !cell.is_empty()).take(8).map(|cell| quoted(cell)), " | ")
        };
        Err(Rejected::Unclear {
            doubt: question.doubt.clone(),
            ways: self.ways(),
            first_rows: self.table.lines(&[]).take(ROWS_SHOWN).map(|line| row(line.cells)).collect(),
        })
    }

    /// Each answer, with the answers to any question that would follow it.
    fn ways(&self) -> Vec<Answer> {
        let answers = self.question.iter().flat_map(|question| &question.answers);
        let share = MOST_WAYS / answers.clone().count().clamp(1, MOST_WAYS);
        let with_later_ones = |first: &Answer| {
            let later = self.with(&first.recipe).ways();
            if later.is_empty() {
                return vec![first.clone()];
            }
            let both = |next: Answer| {
                Answer::new(format!("{}. {}", first.label, next.label), next.recipe.over(&first.recipe))
            };
            later.into_iter().take(share).map(both).collect()
        };
        answers.flat_map(with_later_ones).collect()
    }

    /// The shape that would be suggested if nothing had been given.
    pub(super) fn unprompted_shape(&self) -> Option<Shape> {
        Self::of(&self.table.document, self.table.subject, Recipe::default()).table.recipe().shape.clone()
    }
}

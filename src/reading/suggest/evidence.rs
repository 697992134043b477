//! What each step of a suggestion gets, and what it gives.

use std::sync::Arc;

use crate::reading::document::{Document, RowKind, SAMPLE_ROWS, TextLine};
use crate::reading::question::{Answer, Doubt, Question};
use crate::reading::{Recipe, Shape, Subject, Table};

/// The most lines that stand above a table and are no part of it.
pub const MOST_TITLES: usize = 10;
/// Fewer entries than this may have a shape by chance.
pub const FEWEST_TELLING: usize = 3;

pub struct Evidence<'a> {
    pub document: &'a Arc<Document>,
    pub subject: Subject,
    /// What the user has given.
    pub told: &'a Recipe,
    /// That, and what the steps so far have added.
    pub recipe: &'a Recipe,
}

/// The parts of the recipe that a step is sure of, or its question.
pub type Step = Result<Recipe, Question>;

pub fn nothing() -> Step {
    Ok(Recipe::default())
}

pub fn ask(doubt: Doubt, answers: impl IntoIterator<Item = Answer>) -> Step {
    Err(Question { doubt, answers: answers.into_iter().collect() })
}

pub fn whole_lines(label: &str) -> Answer {
    Answer::new(label, Recipe::of_shape(Shape::WholeLines))
}

impl Evidence<'_> {
    /// The file as the recipe reads it so far, with these parts too.
    pub fn table(&self, parts: Recipe) -> Table {
        Table::new(self.document.clone(), self.subject, parts.over(self.recipe))
    }

    /// The first lines that are not skipped. There are none if the format has cells of its own.
    pub fn lines(&self) -> Vec<TextLine<'_>> {
        let lines = self.document.lines().into_iter().flat_map(|lines| lines.iter(self.recipe));
        let is_telling = |line: &TextLine| line.kind != RowKind::Comment || self.subject == Subject::Scores;
        lines
            .filter(|line| Some(line.number) > self.recipe.skip && is_telling(line))
            .take(SAMPLE_ROWS)
            .collect()
    }

    /// Those of them that could be entries.
    pub fn entries(&self) -> Vec<&str> {
        let lines =
            self.lines().into_iter().filter(|line| matches!(line.kind, RowKind::Cells | RowKind::Comment));
        lines.map(|line| line.text).collect()
    }
}

/// The share of the items that have it, from 0 to 1.
pub fn share<T>(items: &[T], has_it: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| has_it(item)).count() as f64 / items.len().max(1) as f64
}

/// The share of the texts that differ from all before them, whatever their case.
pub fn variety<'a>(texts: impl IntoIterator<Item = &'a str>) -> f64 {
    let mut seen = std::collections::HashSet::new();
    let are_new: Vec<bool> = texts.into_iter().map(|text| seen.insert(text.to_lowercase())).collect();
    share(&are_new, |&is_new| is_new)
}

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
mod clue_lines;
mod evidence;
mod header;
mod lone_lines;
mod people;
mod profile;
mod roles;
mod rows;
mod separators;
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
/// How many a script's refusal lists.
const MOST_WAYS: usize = 24;
const ROWS_SHOWN: usize = 4;

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// With a question, it is read as the likeliest answers would have it.
    pub table: Table,
    /// The parts of the table's recipe that were given.
    pub told: Recipe,
    pub question: Option<Question>,
    source: Source,
}

#[derive(Clone, Debug)]
struct Source {
    whole: Arc<Document>,
    /// What the steps look at. They read it many times over, so it is short.
    start: Arc<Document>,
    subject: Subject,
}

pub fn suggest(bytes: &[u8], subject: Subject, told: &Recipe) -> Result<Suggestion, Rejected> {
    let whole = Arc::new(Document::open(bytes, subject, told)?);
    // Any date in a list of scores may tell how the others are written.
    let start = whole.start().filter(|_| subject != Subject::Scores).map_or(whole.clone(), Arc::new);
    let source = Source { whole, start, subject };
    let suggestion = Suggestion::of(&source, told.clone());
    let start_with = |recipe: &Recipe| Table::new(source.start.clone(), subject, recipe.clone());
    if told.columns.is_none()
        && start_with(suggestion.table.recipe()).entries().nth(header::MOST_ROWS_SIDEWAYS).is_none()
        && header::is_sideways(&start_with(&source.likeliest(&Recipe::of_skip(0).over(told))))
    {
        return Err(Rejected::Sideways);
    }
    Ok(suggestion)
}

impl Source {
    /// A whole recipe, or the first question on the way to one.
    fn complete(&self, told: &Recipe) -> Result<Recipe, Question> {
        let (document, subject) = (&self.start, self.subject);
        let opened = Recipe { sheet: None, ..told.clone() }.over(&document.settled);
        STEPS.iter().try_fold(opened, |recipe, step| {
            Ok(step(&Evidence { document, subject, told, recipe: &recipe })?.over(&recipe))
        })
    }

    fn likeliest(&self, told: &Recipe) -> Recipe {
        self.complete(told).unwrap_or_else(|question| self.likeliest(&question.likeliest().over(told)))
    }

    /// At most so many of the answers, each with the answers to any question that would follow it.
    fn ways(&self, question: &Question, told: &Recipe, most: usize) -> Vec<Answer> {
        let share = (most / question.answers.len()).max(1);
        let with_later_ones = |first: &Answer| {
            let told = first.recipe.clone().over(told);
            let Err(later) = self.complete(&told) else { return vec![first.clone()] };
            let both = |next: Answer| {
                Answer::new(format!("{}. {}", first.label, next.label), next.recipe.over(&first.recipe))
            };
            self.ways(&later, &told, share).into_iter().map(both).collect()
        };
        question.answers.iter().take(most).flat_map(with_later_ones).collect()
    }
}

impl Suggestion {
    fn of(source: &Source, told: Recipe) -> Self {
        let (recipe, question) = match source.complete(&told) {
            Ok(recipe) => (recipe, None),
            Err(question) => (source.likeliest(&question.likeliest().over(&told)), Some(question)),
        };
        Self {
            table: Table::new(source.whole.clone(), source.subject, recipe),
            told,
            question,
            source: source.clone(),
        }
    }

    /// What is suggested once these parts are given too.
    pub fn with(&self, parts: &Recipe) -> Self {
        Self::of(&self.source, parts.clone().over(&self.told))
    }

    /// A language changes nothing else that is suggested.
    pub fn speak(&mut self, language: Language) {
        self.told.language = language;
        self.table.speak(language);
    }

    /// With the likeliest answer to each question.
    pub fn answered(self) -> Self {
        match &self.question {
            Some(question) => self.with(&question.likeliest()).answered(),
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
            ways: self.source.ways(question, &self.told, MOST_WAYS),
            first_rows: self.table.lines(&[]).take(ROWS_SHOWN).map(|line| row(line.cells)).collect(),
        })
    }

    /// The shape that would be suggested if nothing had been given.
    pub(super) fn unprompted_shape(&self) -> Option<Shape> {
        self.source.likeliest(&Recipe::default()).shape
    }
}

//! A file, what the user has said about it, and what comes of that.

use std::path::Path;
use std::sync::Arc;

use crate::app::{Data, wording};
use crate::games::Name;
use crate::phrases::{Language, Phrase};
use crate::reading::{
    self, Account, Fate, Found, Line, Question, Recipe, Rejected, Subject, Suggestion, Table,
};

/// The table has the first rows, and as many of the later ones that are left out.
pub const FIRST_ROWS: usize = 200;

#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) bytes: Arc<[u8]>,
    pub subject: Subject,
    /// Kept until the user takes to the controls, for its question.
    suggestion: Option<Suggestion>,
    /// The suggestion, with the answer that is in focus. It stays when a recipe can't open the file, so that the
    /// controls do.
    pub(super) shown: Option<Suggestion>,
    pub(super) told: Recipe,
    /// Whether the language of [`Self::told`] was detected, and not chosen.
    pub(super) is_language_detected: bool,
    pub rows: Vec<Line>,
    pub outcome: Result<(Items, Account), Rejected>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Items {
    Phrases(Vec<Phrase>),
    Names(Vec<Name>),
    /// The command that asked reads them again.
    Scores(usize),
}

impl Reading {
    pub fn new(bytes: Vec<u8>, subject: Subject, told: &Recipe) -> Self {
        Self::of(reading::suggest(&bytes, subject, told), bytes, subject)
    }

    pub fn of_a_list(bytes: Vec<u8>, path: &Path, data: &Data) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::of(reading::recall(&bytes, &Recipe::default(), &name, &data.recipes), bytes, Subject::Phrases)
    }

    pub fn of_names(bytes: Vec<u8>) -> Result<Self, String> {
        let most = Subject::Names.most_bytes();
        if bytes.len() as u64 > most {
            return Err(format!("That is too large for a class list: the limit is {} MiB.", most >> 20));
        }
        let suggestion = reading::suggest(&bytes, Subject::Names, &Recipe::default());
        Ok(Self::of(Ok(suggestion.map_err(|why| wording::list_refusal(&why))?), bytes, Subject::Names))
    }

    fn of(suggestion: Result<Suggestion, Rejected>, bytes: Vec<u8>, subject: Subject) -> Self {
        let told = suggestion.as_ref().map(|it| it.told.clone()).unwrap_or_default();
        let mut reading = Self {
            bytes: bytes.into(),
            subject,
            suggestion: None,
            shown: None,
            is_language_detected: subject == Subject::Phrases && told.language.is_unstated(),
            told,
            rows: Vec::new(),
            outcome: Err(Rejected::NoWords),
        };
        reading.follow(suggestion);
        reading
    }

    pub fn table(&self) -> Option<&Table> {
        self.shown.as_ref().map(|shown| &shown.table)
    }

    pub fn question(&self) -> Option<&Question> {
        self.suggestion.as_ref()?.question.as_ref()
    }

    /// Shows the file as that answer would read it.
    pub fn try_out(&mut self, answer: usize) {
        if let Some(tried) = self.with_answer(answer) {
            self.show(tried);
        }
    }

    /// There may be another question then.
    pub fn settle(&mut self, answer: usize) {
        if let Some(settled) = self.with_answer(answer) {
            self.follow(Ok(settled));
        }
    }

    fn with_answer(&self, answer: usize) -> Option<Suggestion> {
        Some(self.suggestion.as_ref()?.with(&self.question()?.answers.get(answer)?.recipe))
    }

    /// Someone who uses the controls sees what they do, and a question would be in their way.
    pub fn ask_no_more(&mut self) {
        self.suggestion = None;
    }

    pub fn change_to(&mut self, told: Recipe) {
        self.is_language_detected &= told.language == self.told.language;
        self.told = told;
        self.follow(reading::suggest(&self.bytes, self.subject, &self.told));
        self.ask_no_more();
    }

    fn follow(&mut self, suggestion: Result<Suggestion, Rejected>) {
        match suggestion {
            Ok(suggestion) => {
                self.told = suggestion.told.clone();
                self.show(suggestion.clone());
                self.suggestion = Some(suggestion);
            }
            Err(why) => {
                self.rows.clear();
                self.outcome = Err(why);
            }
        }
    }

    fn show(&mut self, mut shown: Suggestion) {
        if self.is_language_detected {
            self.told.language = Language::likeliest(&reading::phrases::suggested_languages(&shown.table));
            shown.speak(self.told.language);
        }
        let table = &shown.table;
        self.outcome = match self.subject {
            Subject::Phrases => reading::phrases::read(table).map(|it| parts(it, Items::Phrases)),
            Subject::Names => reading::names::read(table).map(|it| parts(it, Items::Names)),
            Subject::Scores => {
                reading::scores::read(table).map(|it| parts(it, |scores| Items::Scores(scores.len())))
            }
        };
        let fates = self.outcome.as_ref().map_or(&[][..], |(_, account)| &account.fates);
        let is_shown = |at: usize, fate: Fate| at < FIRST_ROWS || fate > Fate::Header;
        let shown_fates = fates.iter().enumerate().filter(|&(at, &fate)| is_shown(at, fate));
        let end = shown_fates.take(2 * FIRST_ROWS).last().map_or(FIRST_ROWS, |(at, _)| at + 1);
        let lines = table.lines(fates).take(end).enumerate();
        self.rows = lines.filter(|(at, line)| is_shown(*at, line.fate)).map(|(_, line)| line).collect();
        self.shown = Some(shown);
    }

    /// With the roles, how many columns the table shows.
    pub fn width(&self) -> usize {
        let widths = self
            .rows
            .iter()
            .map(|line| line.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        widths.chain(self.table().map(|table| table.roles().len())).max().unwrap_or(0)
    }
}

fn parts<T>(Found { items, account }: Found<T>, wrap: impl FnOnce(Vec<T>) -> Items) -> (Items, Account) {
    (wrap(items), account)
}

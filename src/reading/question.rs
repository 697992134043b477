//! What the reader asks when it is unsure, and the answers that it offers.

use derive_more::Display;

use super::{Columns, Options, Role, Separator, Subject};
use crate::text::joined;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub doubt: Doubt,
    /// The likeliest first.
    pub answers: Vec<Answer>,
}

/// Its words continue a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Display)]
pub enum Doubt {
    #[display("has several columns, and the {} column can't be told from the others", _0.main_role())]
    MainColumn(Subject),
    #[display("has two columns or more that could be the score")]
    ScoreColumn,
    #[display("has a {_0} in some lines only, which may or may not part two columns")]
    Separator(Separator),
    #[display("may have a word at the start of each line, with only a space after it")]
    WordFirst,
    #[display("may have each clue on the line under its word")]
    ClueLines,
    #[display("is one line, which may be one phrase or many")]
    OneLine,
    #[display("may have several words to learn on each line")]
    ManyWords,
    #[display("has markup or code in what would be played")]
    Markup,
    #[display("has answers that read like clues")]
    Definitions,
    #[display("looks like a matching exercise, whose clues are not beside their words")]
    Worksheet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// As in "to split the lines". It may be empty.
    pub purpose: &'static str,
}

impl Answer {
    pub const WHOLE_LINES: Self = Self::separator(Separator::None, "to keep each line whole");

    pub const fn separator(separator: Separator, purpose: &'static str) -> Self {
        Self { separator: Some(separator), columns: None, purpose }
    }

    pub fn roles(roles: Vec<Role>, purpose: &'static str) -> Self {
        Self { separator: None, columns: Some(Columns::Roles(roles)), purpose }
    }

    pub fn added_to(&self, options: &Options) -> Options {
        let separator = self.separator.clone().or_else(|| options.separator.clone());
        Options {
            separator,
            columns: self.columns.clone().or_else(|| options.columns.clone()),
            ..options.clone()
        }
    }

    fn as_flags(&self) -> String {
        let separator = self.separator.iter().map(|separator| format!("--separator {}", separator.as_flag()));
        let columns = self.columns.iter().map(|columns| format!("--columns {columns}"));
        joined(separator.chain(columns).chain([self.purpose.into()]), " ").trim_end().into()
    }
}

impl Question {
    pub fn new(doubt: Doubt, answers: impl IntoIterator<Item = Answer>) -> Self {
        Self { doubt, answers: answers.into_iter().collect() }
    }

    /// For a user of the command line.
    pub fn suggestion(&self) -> String {
        let flags = joined(self.answers.iter().map(Answer::as_flags), " or ");
        let header = match self.doubt {
            Doubt::MainColumn(Subject::Phrases) => "phrase,clue,category",
            Doubt::MainColumn(Subject::Names) => "name,surname",
            Doubt::MainColumn(Subject::Scores) | Doubt::ScoreColumn => "name,score",
            Doubt::Markup | Doubt::Definitions if self.answers.len() == 1 => {
                return format!("Save a list that has the words themselves, or add {flags}.");
            }
            _ => return format!("Add {flags}."),
        };
        format!("Add a header such as \"{header}\", or name the columns in order: {flags}.")
    }
}

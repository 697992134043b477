//! What is asked when a file can be read in more than one way.

use derive_more::Display;

use super::{Recipe, Separator, Subject};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub doubt: Doubt,
    /// The likeliest first.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: String,
    /// The parts of the recipe that it settles.
    pub recipe: Recipe,
}

impl Question {
    pub(super) fn likeliest(&self) -> Recipe {
        self.answers[0].recipe.clone()
    }
}

impl Answer {
    pub(super) fn new(label: impl Into<String>, recipe: Recipe) -> Self {
        Self { label: label.into(), recipe }
    }
}

/// It shows as the rest of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Display)]
pub enum Doubt {
    #[display("is one line, which may be one phrase or many")]
    OneLine,
    #[display("has a separator ({_0}) in some lines only, which may or may not part two columns")]
    Separator(Separator),
    #[display("may have each clue on the line under its word")]
    ClueLines,
    #[display("has the same shape in every line, so a line may be more than one phrase")]
    OddShape,
    #[display("has a first row that may be a header")]
    Header,
    #[display("has several columns, and the {} column can't be told from the others", _0.main_role())]
    MainColumn(Subject),
    #[display("has several columns that could be the clue")]
    ClueColumn,
    #[display("has two columns or more that could be the score")]
    ScoreColumn,
    #[display("has lines that stand alone, such as line {_0}, which may not be phrases")]
    LoneLines(usize),
    #[display("has the date {_0}, which could be day-first or month-first")]
    Dates(String),
}

impl Doubt {
    pub fn as_a_question(&self) -> String {
        match self {
            Self::OneLine => "Is this one phrase, or many?".into(),
            Self::Separator(separator) => format!("Is the {separator} between two columns?"),
            Self::ClueLines => "Is each clue under its word?".into(),
            Self::OddShape => "What does each line hold?".into(),
            Self::Header => "Is the first row a header?".into(),
            Self::MainColumn(Subject::Phrases) => "Which is the answer?".into(),
            Self::MainColumn(_) => "Which is the name?".into(),
            Self::ClueColumn => "Which is the clue?".into(),
            Self::ScoreColumn => "Which is the score?".into(),
            Self::LoneLines(line) => format!("What is line {line}, and any line like it?"),
            Self::Dates(date) => format!("Which comes first in {date}?"),
        }
    }

    /// A header that would have left no doubt.
    pub(super) fn header(&self) -> Option<&'static str> {
        match self {
            Self::MainColumn(Subject::Phrases) | Self::ClueColumn => Some("phrase,clue,category"),
            Self::MainColumn(Subject::Names) => Some("name,surname"),
            Self::MainColumn(Subject::Scores) | Self::ScoreColumn => Some("name,score"),
            _ => None,
        }
    }
}

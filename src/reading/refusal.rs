//! Why a file or a row was not read, and what to do about it.

use std::fmt;

use super::{Columns, Role, Separator, Subject};
use crate::games::Name;
use crate::phrases::Unusable;
use crate::text::{grouped, joined, listed, quoted};

pub const MOST_ITEMS: usize = 200_000;
pub const MOST_NAMES: usize = 500;

/// Its words continue a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejected {
    NotText,
    BadJson(String),
    NoSuchSheet(Vec<String>),
    NoWords,
    OneLongLine,
    Unclear {
        doubt: Doubt,
        first_rows: Vec<Vec<String>>,
    },
    UnclearDate {
        line: usize,
        date: String,
    },
    /// The roles that were given don't suit what the file is read for.
    WrongRoles(Subject),
    Nothing(Subject, Option<Skipped>),
    TooManyPhrases,
    TooManyNames,
    TooManySkipped,
    TooManyRows,
    TooLargeUnpacked,
}

/// What the evidence left open, with the likeliest answers.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Columns { of: Role, answers: Vec<Columns>, may_be_punctuation: bool },
    Separator(Separator),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Unusable(Unusable),
    TakenForHeader,
    Title,
    UnknownLanguage,
    NoScore,
    NoName,
    LongName,
    BadDate,
    OtherBoard,
    Total,
}

impl Rejected {
    /// For the command line: the flag to add.
    pub fn suggestion(&self) -> Option<String> {
        let flag = |columns: &Columns| format!("--columns {columns}");
        Some(match self {
            Self::NotText => {
                "Save it as plain text, CSV or a workbook. If it is text, name its --encoding.".into()
            }
            Self::Unclear { doubt: Doubt::Separator(separator), .. } => {
                format!(
                    "Add --separator {} to split the lines, or --separator none to keep them whole.",
                    separator.as_flag()
                )
            }
            Self::Unclear { doubt: Doubt::Columns { of, answers, may_be_punctuation }, .. } => {
                let whole = may_be_punctuation.then(|| "--separator none to keep each line whole".into());
                let has_scores = |answer: &Columns| matches!(answer, Columns::Roles(roles) if roles.contains(&Role::Score));
                let header = match of {
                    Role::Phrase => "phrase,clue,category",
                    _ if answers.iter().any(has_scores) => "name,score",
                    _ => "name,surname",
                };
                let flags = listed(answers.iter().map(flag).chain(whole), "or");
                format!("Add a header such as \"{header}\", or name the columns in order: {flags}.")
            }
            Self::UnclearDate { .. } => "Add --dates day-first or --dates month-first.".into(),
            Self::Nothing(Subject::Scores, _) => {
                "Each line should be a name and a number, such as: Ann Lee 4".into()
            }
            _ => return None,
        })
    }

    /// For a file that was unclear, a line for each.
    pub fn first_rows(&self) -> Option<String> {
        let Self::Unclear { first_rows, .. } = self else { return None };
        Some(joined(
            first_rows.iter().map(|cells| joined(cells.iter().take(8).map(|cell| quoted(cell)), " | ")),
            "\n",
        ))
    }
}

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let most = grouped(MOST_ITEMS as i64);
        let item = |subject: &Subject| match subject {
            Subject::Phrases => "phrase",
            Subject::Scores => "Hi-Lo score",
            Subject::Names => "name",
        };
        match self {
            Self::NotText => write!(f, "is not a text file, nor a workbook that can be read"),
            Self::BadJson(why) => write!(f, "is not valid JSON: {why}"),
            Self::NoSuchSheet(names) => write!(
                f,
                "has no such sheet. It has {}",
                listed(names.iter().map(|name| quoted(name)), "and")
            ),
            Self::NoWords => write!(f, "has no sheet with words"),
            Self::OneLongLine => {
                write!(f, "is one line that is too long for a phrase. Put one phrase on each line")
            }
            Self::Unclear { doubt: Doubt::Columns { of: Role::Score, .. }, .. } => {
                write!(f, "has two columns or more that could be the score")
            }
            Self::Unclear { doubt: Doubt::Columns { of, .. }, .. } => {
                write!(f, "has several columns, and the {of} column can't be told from the others")
            }
            Self::Unclear { doubt: Doubt::Separator(separator), .. } => {
                write!(f, "has a {separator} in some lines only, which may or may not part two columns")
            }
            Self::UnclearDate { line, date } => {
                write!(
                    f,
                    "has the date {} on line {line}, which could be day-first or month-first",
                    quoted(date)
                )
            }
            Self::WrongRoles(subject) => write!(
                f,
                "needs a {} column, and can have the roles {}",
                subject.main_role(),
                listed(subject.roles().iter().chain([&Role::Skip]), "and")
            ),
            Self::Nothing(subject, None) => {
                write!(f, "holds no {0}. Put one {0} on each line", item(subject))
            }
            Self::Nothing(subject, Some(Skipped { line, reason })) => {
                write!(f, "holds no {} that can be used: line {line} {reason}", item(subject))
            }
            Self::TooManyPhrases => write!(f, "has more than {most} phrases, which is the limit"),
            Self::TooManyNames => write!(f, "has more than {MOST_NAMES} names, which is the limit"),
            Self::TooManySkipped => {
                write!(f, "has more than {most} rows that can't be used, which is the limit")
            }
            Self::TooManyRows => write!(f, "has too many rows or cells: the limit is {most} phrases"),
            Self::TooLargeUnpacked => {
                write!(
                    f,
                    "is too large once unpacked: the limit is {} MiB",
                    Subject::Phrases.most_bytes() >> 20
                )
            }
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Skipped line {}, which {}.", self.line, self.reason)
    }
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unusable(why) => why.fmt(f),
            Self::TakenForHeader => write!(f, "was taken for a header, as it is unlike the rows under it"),
            Self::Title => write!(f, "was taken for a title"),
            Self::UnknownLanguage => write!(f, "has a language code that is not known"),
            Self::NoScore => write!(f, "has no name with a number of guesses (1 or more)"),
            Self::NoName => write!(f, "has no name"),
            Self::LongName => write!(f, "has a name over {} characters long", Name::LONGEST),
            Self::BadDate => write!(f, "has a date that can't be read; 2027-03-25 can"),
            Self::OtherBoard => write!(f, "is not a score of the hilo board"),
            Self::Total => write!(f, "is a total, not a player"),
        }
    }
}

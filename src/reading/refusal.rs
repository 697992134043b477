//! Why a file was not read, and what to do about it.

use derive_more::Display;

use super::question::{Answer, Doubt};
use super::{Role, Skipped, Subject};
use crate::text::{grouped, joined, listed, quoted};

pub const MOST_ITEMS: usize = 200_000;
pub const MOST_SHEETS: usize = 100;
pub const MOST_NAMES: usize = 500;
/// calamine lays the sheets of an `.xls` or `.ods` file out in memory, empty cells too.
pub const MOST_CELLS: u64 = 2_000_000;

pub const SPLIT_IT: &str = "Split it into smaller files.";

/// Its words continue a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Display)]
pub enum Rejected {
    #[display("is not a text file, nor a workbook that can be read")]
    NotText,
    #[display("is a workbook that is locked with a password")]
    Password,
    #[display("is a binary workbook (.xlsb), which can't be read")]
    BinaryWorkbook,
    #[display("is not valid JSON: {_0}")]
    BadJson(String),
    #[display("has no such sheet")]
    NoSuchSheet(Vec<String>),
    #[display("has no sheet with words")]
    NoWords,
    #[display("has a sheet, {}, that {_1}", quoted(_0))]
    InSheet(String, Box<Rejected>),
    #[display("has more than {MOST_SHEETS} sheets, which is the limit")]
    TooManySheets,
    #[display("has its words across a row, and their clues in the row below")]
    Sideways,
    /// Each of the `ways` leaves nothing more to ask.
    #[display("{doubt}")]
    Unclear { doubt: Doubt, ways: Vec<Answer>, first_rows: Vec<String> },
    /// The roles that were given don't suit what the file is read for.
    #[display("needs a {} column, and can have the roles {}", _0.main_role(), allowed_roles(*_0))]
    WrongRoles(Subject),
    #[display("{}", nothing_in(*_0, _1.as_ref()))]
    Nothing(Subject, Option<Skipped>),
    #[display("has more than {} phrases, which is the limit", grouped(MOST_ITEMS as i64))]
    TooManyPhrases,
    #[display("has more than {MOST_NAMES} names, which is the limit")]
    TooManyNames,
    #[display("has more than {} rows that can't be used, which is the limit", grouped(MOST_ITEMS as i64))]
    TooManySkipped,
    #[display("has too many rows or cells: the limit is {} phrases", grouped(MOST_ITEMS as i64))]
    TooManyRows,
    #[display("spans more than {} cells, which is the limit", grouped(MOST_CELLS as i64))]
    TooManyCells,
    #[display("is too large once unpacked: the limit is {} MiB", Subject::Phrases.most_bytes() >> 20)]
    TooLargeUnpacked,
}

impl Rejected {
    /// What to do about it that needs no flag.
    pub fn remedy(&self) -> Option<String> {
        Some(match self {
            Self::NoSuchSheet(names) => {
                format!("Its sheets are {}.", listed(names.iter().map(|name| quoted(name)), "and"))
            }
            Self::Password => "Save a copy without the password.".into(),
            Self::BinaryWorkbook => "Save it as .xlsx or .csv.".into(),
            Self::InSheet(_, why) => why.remedy()?,
            Self::Sideways => "Put each word on a row of its own: paste the table again, transposed.".into(),
            Self::Nothing(Subject::Scores, _) => {
                "Each line should be a name and a number, such as: Ann Lee 4".into()
            }
            Self::Nothing(subject, _) => format!("Put one {} on each line.", subject.main_role()),
            Self::TooManyCells => {
                "Copy the words into a new sheet, or delete any stray cell far from them.".into()
            }
            Self::TooManyPhrases
            | Self::TooManyNames
            | Self::TooManySheets
            | Self::TooManyRows
            | Self::TooLargeUnpacked => SPLIT_IT.into(),
            _ => return None,
        })
    }

    /// For a user of the command line, who may need to add a flag.
    pub fn suggestion(&self) -> String {
        match self {
            Self::NotText => {
                "Save it as plain text, CSV or a workbook. If it is text, name its --encoding.".into()
            }
            Self::Unclear { doubt, ways, first_rows } => {
                let header = doubt.header().map(|header| format!("a header such as \"{header}\", or "));
                let width = ways.iter().map(|way| way.recipe.as_flags().len()).max().unwrap_or(0);
                let ways =
                    ways.iter().map(|way| format!("  {:width$}   {}", way.recipe.as_flags(), way.label));
                format!(
                    "{} Add {}one of these:\n{}\nIts first rows:\n{}",
                    doubt.as_a_question(),
                    header.unwrap_or_default(),
                    joined(ways, "\n"),
                    joined(first_rows, "\n")
                )
            }
            Self::InSheet(_, why) => why.suggestion(),
            Self::WrongRoles(_) | Self::TooManySkipped => "Name the columns in order with --columns.".into(),
            _ => self
                .remedy()
                .unwrap_or_else(|| "Open it in the program that made it, and save it again.".into()),
        }
    }
}

fn allowed_roles(subject: Subject) -> String {
    listed(subject.roles().iter().chain([&Role::Skip]), "and")
}

fn nothing_in(subject: Subject, first_skipped: Option<&Skipped>) -> String {
    let item =
        if subject == Subject::Scores { "Hi-Lo score".into() } else { subject.main_role().to_string() };
    match first_skipped {
        None => format!("holds no {item}"),
        Some(Skipped { line, reason }) => format!("holds no {item} that can be used: line {line} {reason}"),
    }
}

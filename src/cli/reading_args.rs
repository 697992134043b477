//! The flags that say how to read a file, wherever one is named.

use clap::{Args, ValueEnum};

use crate::phrases::Language;
use crate::reading::{Charset, Columns, DateOrder, Options, Separator};

#[derive(Args, Clone, Default)]
pub struct ReadingArgs {
    /// The columns in order, such as phrase,clue,category or name,score,date, with - to skip one; or "categories"
    #[arg(long, value_name = "ROLES", allow_hyphen_values = true, help_heading = HEADING)]
    columns: Option<Columns>,
    /// What parts the columns, such as ";" or tab; or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = HEADING)]
    separator: Option<Separator>,
    /// The text's encoding, such as windows-1250
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    encoding: Option<Charset>,
    /// The workbook's sheet, by name or number [default: the first with words]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    sheet: Option<String>,
    /// The language, such as es or tr, whose own letters become tiles of their own
    #[arg(long, value_name = "CODE", help_heading = HEADING)]
    language: Option<Language>,
}

const HEADING: &str = "Reading a file";

impl From<ReadingArgs> for Options {
    fn from(ReadingArgs { columns, separator, encoding, sheet, language }: ReadingArgs) -> Self {
        Self { columns, separator, encoding, sheet, language: language.unwrap_or_default() }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Dates {
    DayFirst,
    MonthFirst,
}

impl From<Dates> for DateOrder {
    fn from(dates: Dates) -> Self {
        match dates {
            Dates::DayFirst => Self::DayFirst,
            Dates::MonthFirst => Self::MonthFirst,
        }
    }
}

//! The flags, and the parsers of their values, that several commands share.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, Error};

use crate::config::Named;
use crate::phrases::Language;
use crate::reading::{Charset, Columns, DateOrder, LoneLines, Recipe, RowSeparator, Shape};
use crate::text::as_a_name;

#[derive(Args, Clone, Default)]
pub struct ReadingArgs {
    /// The columns in order, such as phrase,clue,category or name,score,date, with - to skip one; or "categories"
    #[arg(long, value_name = "ROLES", allow_hyphen_values = true, help_heading = HEADING)]
    columns: Option<Columns>,
    /// What parts the columns, such as ";", tab or newline; or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = HEADING)]
    separator: Option<Shape>,
    /// What parts the rows besides the ends of lines, such as ";"; or blank
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = HEADING)]
    row_separator: Option<RowSeparator>,
    /// How many lines at the top are titles and the header
    #[arg(long, value_name = "N", help_heading = HEADING)]
    skip: Option<u32>,
    /// What a row with one cell is, in a table that has more: phrase, heading, clue or skip
    #[arg(long, value_name = "ROLE", help_heading = HEADING)]
    lone_lines: Option<LoneLines>,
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

impl From<ReadingArgs> for Recipe {
    fn from(flags: ReadingArgs) -> Self {
        Self {
            encoding: flags.encoding,
            sheet: flags.sheet,
            shape: flags.separator,
            row_separator: flags.row_separator,
            skip: flags.skip.map(|lines| lines as usize),
            columns: flags.columns,
            lone_lines: flags.lone_lines,
            dates: None,
            language: flags.language.unwrap_or_default(),
        }
    }
}

pub fn date_order() -> impl TypedValueParser<Value = DateOrder> {
    let order = |name: String| if name == "day-first" { DateOrder::DayFirst } else { DateOrder::MonthFirst };
    PossibleValuesParser::new(["day-first", "month-first"]).map(order)
}

pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = T::NAMES.iter().map(|&(_, name)| name).collect();
    OneOfNames(names).try_map(|name| T::named(&name).ok_or_else(T::allowed))
}

/// Takes every spelling that the config does, and lists the usual ones.
#[derive(Clone)]
pub struct OneOfNames(pub Vec<&'static str>);

impl TypedValueParser for OneOfNames {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, typed: &OsStr) -> Result<String, Error> {
        let name = as_a_name(&typed.to_string_lossy());
        if self.0.contains(&name.as_str()) {
            return Ok(name);
        }
        // Clap's own parser fails too, in clap's words.
        PossibleValuesParser::new(&self.0).parse_ref(command, arg, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

//! How to read a file. The flags, the preview's controls and what a list remembers are all this one value.

use std::str::FromStr;

use derive_more::Display;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString};

use super::{DateOrder, Role, Separator};
use crate::phrases::Language;
use crate::text::joined;

/// A part that is `None` is left for [`suggest`](super::suggest) to fill in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    pub encoding: Option<Charset>,
    /// A name, or a number from 1.
    pub sheet: Option<String>,
    #[serde(rename = "separator")]
    pub shape: Option<Shape>,
    pub row_separator: Option<RowSeparator>,
    /// The lines up to this one are titles and the header.
    pub skip: Option<usize>,
    pub columns: Option<Columns>,
    pub lone_lines: Option<LoneLines>,
    pub dates: Option<DateOrder>,
    pub language: Language,
}

impl Recipe {
    pub fn of_shape(shape: Shape) -> Self {
        Self { shape: Some(shape), ..Self::default() }
    }

    pub fn of_rows(separator: RowSeparator) -> Self {
        Self { row_separator: Some(separator), ..Self::default() }
    }

    pub fn of_skip(lines: usize) -> Self {
        Self { skip: Some(lines), ..Self::default() }
    }

    pub fn of_roles(roles: impl Into<Vec<Role>>) -> Self {
        Self { columns: Some(Columns::Roles(roles.into())), ..Self::default() }
    }

    pub fn of_lone_lines(are: LoneLines) -> Self {
        Self { lone_lines: Some(are), ..Self::default() }
    }

    /// Its own parts, and those of `other` where it has none.
    pub fn over(self, other: &Self) -> Self {
        let other = other.clone();
        Self {
            encoding: self.encoding.or(other.encoding),
            sheet: self.sheet.or(other.sheet),
            shape: self.shape.or(other.shape),
            row_separator: self.row_separator.or(other.row_separator),
            skip: self.skip.or(other.skip),
            columns: self.columns.or(other.columns),
            lone_lines: self.lone_lines.or(other.lone_lines),
            dates: self.dates.or(other.dates),
            language: if self.language.is_unstated() { other.language } else { self.language },
        }
    }

    /// The flags that give it, as they are typed in a shell.
    pub fn as_flags(&self) -> String {
        let flags = [
            ("encoding", self.encoding.map(|it| it.to_string())),
            ("sheet", self.sheet.as_ref().map(|it| format!("{it:?}"))),
            ("separator", self.shape.as_ref().map(Shape::to_string)),
            ("row-separator", self.row_separator.as_ref().map(RowSeparator::to_string)),
            ("skip", self.skip.map(|it| it.to_string())),
            ("columns", self.columns.as_ref().map(Columns::to_string)),
            ("lone-lines", self.lone_lines.map(|it| it.to_string())),
            ("dates", self.dates.map(|it| it.to_string())),
            ("language", (!self.language.is_unstated()).then(|| self.language.code().into())),
        ];
        joined(flags.into_iter().filter_map(|(name, value)| Some(format!("--{name} {}", value?))), " ")
    }
}

/// How lines of text become cells. It shows as `--separator` takes it.
#[derive(Clone, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[display("none")]
    #[serde(rename = "none")]
    WholeLines,
    #[serde(rename = "mark")]
    Columns(Separator),
    #[display("newline")]
    #[serde(rename = "line")]
    ClueUnderWord,
    /// `Word: kettle`, and then `Hint: boils water`.
    #[display("labels")]
    Labelled,
    /// `Animals: otter, heron`
    #[display("lists")]
    Lists,
    /// `Agent 99 4`
    #[display("numbers")]
    NameAndNumbers,
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        Ok(match typed.to_lowercase().as_str() {
            "none" => Self::WholeLines,
            "newline" | "\\n" | "\n" => Self::ClueUnderWord,
            "labels" => Self::Labelled,
            "lists" => Self::Lists,
            "numbers" => Self::NameAndNumbers,
            _ => Self::Columns(typed.parse()?),
        })
    }
}

/// Where a row ends. Only an entry of several lines needs the last three.
#[derive(Clone, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RowSeparator {
    #[display("newline")]
    Line,
    /// It parts rows as well as the ends of lines do.
    Mark(Separator),
    /// An empty line or a ruler.
    #[display("blank")]
    Gap,
    /// A line that ends in a colon, or a heading of Markdown.
    #[display("heading")]
    Heading,
    /// The next line that is not plainly longer than the word.
    #[display("short")]
    ShortLine,
}

impl FromStr for RowSeparator {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.replace("\\r", "").replace('\r', "").replace("\\n", "\n");
        Ok(match text.to_lowercase().as_str() {
            "newline" | "\n" => Self::Line,
            "blank" | "\n\n" => Self::Gap,
            "heading" => Self::Heading,
            "short" => Self::ShortLine,
            _ => Self::Mark(text.trim_matches('\n').parse()?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Columns {
    #[display("{}", joined(_0, ","))]
    Roles(Vec<Role>),
    /// Each column holds phrases, under the name of their category.
    #[display("categories")]
    Categories,
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if typed.trim().eq_ignore_ascii_case("categories") {
            return Ok(Self::Categories);
        }
        typed.split(',').map(str::parse).collect::<Result<_, _>>().map(Self::Roles)
    }
}

/// What a row with one cell is, in a table. In a plain list, it is what the first line of each block is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumIter, EnumString, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum LoneLines {
    #[default]
    Phrase,
    Heading,
    /// More of the clue above it.
    Clue,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, Serialize, Deserialize)]
#[display("{}", _0.name().to_lowercase())]
#[serde(try_from = "String", into = "&str")]
pub struct Charset(pub &'static Encoding);

impl FromStr for Charset {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        Ok(Self(encoding.ok_or("use a name such as utf-8, utf-16le, windows-1250 or macintosh")?))
    }
}

impl TryFrom<String> for Charset {
    type Error = String;

    fn try_from(label: String) -> Result<Self, String> {
        label.parse()
    }
}

impl From<Charset> for &str {
    fn from(charset: Charset) -> Self {
        charset.0.name()
    }
}

//! What a user can say about a file, so that nothing has to be guessed.

use std::str::FromStr;

use derive_more::Display;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::{Role, Separator};
use crate::phrases::Language;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub columns: Option<Columns>,
    pub separator: Option<Separator>,
    pub encoding: Option<Charset>,
    /// A name, or a number from 1.
    pub sheet: Option<String>,
    pub language: Language,
}

/// One part of the [`Options`], which a user can change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Column(usize),
    /// Whether each column is a category.
    Shape,
    Language,
    Sheet,
    Separator,
    Encoding,
}

#[derive(Clone, Debug, PartialEq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Columns {
    #[display("{}", text::joined(_0, ","))]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

//! What a user can say about a file, so that nothing has to be guessed.

use std::fmt;
use std::str::FromStr;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Columns {
    Roles(Vec<Role>),
    /// Each column holds phrases, under the name of their category.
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

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roles(roles) => f.write_str(&text::joined(roles, ",")),
            Self::Categories => f.write_str("categories"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Charset(pub &'static Encoding);

impl FromStr for Charset {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or_else(|| "use a name such as utf-8, utf-16le, windows-1250 or macintosh".into())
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

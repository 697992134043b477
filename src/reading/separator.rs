//! What stands between the cells of a line.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Separator(pub(super) String);

/// A hyphen and the dashes count as one separator, since word processors swap them as people type.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " -- "];
/// A row of them, as long as it may be, leads the eye from a word to its meaning.
pub(super) const DOTS: &str = "...";
/// Columns that were lined up with spaces.
pub(super) const GAP: &str = "  ";
/// As in `kettle (boils water)`.
pub(super) const BRACKET: &str = "(";

const NAMES: [(&str, &str); 11] = [
    ("\t", "tab"),
    (",", "comma"),
    (";", "semicolon"),
    (" - ", "dash"),
    (":", "colon"),
    ("|", "bar"),
    (BRACKET, "bracket"),
    (GAP, "gap"),
    (DOTS, "dots"),
    ("-", "hyphen"),
    (" ", "space"),
];

impl From<&str> for Separator {
    fn from(mark: &str) -> Self {
        Self(mark.into())
    }
}

impl Separator {
    /// The commonest first.
    pub fn usual() -> impl Iterator<Item = Self> {
        let named = NAMES.map(|(mark, _)| mark);
        [&named[..6], &["="], &named[6..]].concat().into_iter().map(Self::from)
    }

    pub fn is_in(&self, line: &str) -> bool {
        self.split_once(line).is_some()
    }

    /// Its byte, if its cells can be quoted as in CSV.
    pub(super) fn as_delimiter(&self) -> Option<u8> {
        if let &[byte @ (b'\t' | b';' | b',' | b'|')] = self.0.as_bytes() { Some(byte) } else { None }
    }

    /// The text before and after its first place in `line`.
    pub(super) fn split_once<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        if let Some(delimiter) = self.as_delimiter() {
            return line.split_once(char::from(delimiter));
        }
        match self.0.as_str() {
            mark if DASHES.contains(&mark) => at_a_dash(line),
            "-" => self.split_loosely(line).or_else(|| line.split_once('-')),
            mark @ (GAP | " ") => line.trim().split_once(mark),
            DOTS => at_dots(line),
            BRACKET => line.trim_end().strip_suffix(')')?.split_once(BRACKET),
            mark => at_a_mark(line, mark),
        }
    }

    /// For a typed line in which a space was left out, or another mark was used.
    pub(super) fn split_loosely<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let is_dash = DASHES.contains(&self.0.as_str()) || self.0 == "-";
        let mut dashes = ["–", "—", " -", "- "].into_iter().filter_map(|dash| line.split_once(dash));
        let mut others =
            [": ", " = ", "\t", " - ", " – "].into_iter().filter_map(|mark| line.split_once(mark));
        let is_a_clue =
            |after: &str| after.trim().starts_with(char::is_lowercase) && self.as_delimiter().is_none();
        let dash = dashes.find(|(before, after)| is_dash && !before.is_empty() && !after.is_empty());
        dash.or_else(|| others.find(|(_, after)| is_a_clue(after)))
    }
}

fn at_a_dash(line: &str) -> Option<(&str, &str)> {
    let dash_at = |at: usize| DASHES.iter().find_map(|dash| line[at..].strip_prefix(dash));
    // Both long dashes start with the byte E2.
    line.as_bytes().windows(2).enumerate().find_map(|(at, pair)| match pair {
        [b' ', b'-' | 0xE2] => Some((&line[..at], dash_at(at)?)),
        _ => None,
    })
}

/// Three dots right after a word are its punctuation.
fn at_dots(line: &str) -> Option<(&str, &str)> {
    let (before, after) = [" ...", "....", "……"].into_iter().find_map(|dots| line.split_once(dots))?;
    let after = after.trim_start_matches(['.', '…']);
    (!before.trim().is_empty() && !after.trim().is_empty()).then_some((before, after))
}

/// The marks of bold text, an address or a time part nothing.
fn at_a_mark<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut places = line.match_indices(mark).map(|(at, _)| (&line[..at], &line[at + mark.len()..]));
    places.find(|(before, after)| match mark {
        "*" => !before.ends_with('*') && !after.starts_with('*'),
        ":" => !(after.starts_with("//") || (before.ends_with(is_digit) && after.starts_with(is_digit))),
        _ => true,
    })
}

impl FromStr for Separator {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(typed));
        match named.map_or(typed, |(mark, _)| mark) {
            "" => Err("give a character such as \";\", or a name such as tab".into()),
            "\\t" => Ok("\t".into()),
            mark => Ok(mark.into()),
        }
    }
}

/// As a flag takes it in a shell.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = crate::text::defuse(&self.0);
        match NAMES.iter().find(|(named, _)| *named == self.0) {
            Some((_, name)) => f.write_str(name),
            None if mark.contains(['$', '\\', '`', '"', '!']) => write!(f, "'{mark}'"),
            None => write!(f, "\"{mark}\""),
        }
    }
}

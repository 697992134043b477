//! What stands between the cells of a line, and how to tell from the lines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Subject;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    /// Each line is one cell.
    None,
    /// A clue is on the line under its word.
    Line,
    Mark(String),
}

/// A hyphen and the dashes count as one separator, since word processors swap them as people type.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " -- "];
const MARKS: [&str; 14] = ["\t", ";", ",", "|", "*", ":", "=", " - ", "–", "—", "→", DOTS, GAP, BRACKET];
/// A row of them, as long as it may be, leads the eye from a word to its meaning.
const DOTS: &str = "...";
/// Columns that were lined up with spaces.
const GAP: &str = "  ";
/// As in `kettle (boils water)`.
const BRACKET: &str = "(";
/// What runs such as `::`, `///` and `->` are made of.
const RUN_PARTS: &str = ":/|*=#~^$%@+_<>-\\";

impl Separator {
    fn usual() -> impl Iterator<Item = Self> {
        MARKS.into_iter().map(|mark| Self::Mark(mark.into()))
    }

    /// All that a user can pick from.
    pub fn choices() -> impl Iterator<Item = Self> {
        let rare = ["-", " "].map(|mark| Self::Mark(mark.into()));
        [Self::None].into_iter().chain(Self::usual()).chain(rare).chain([Self::Line])
    }

    /// Any runs of marks that `lines` have, and then the usual separators.
    pub(super) fn candidates(lines: &[&str], subject: Subject) -> Vec<Self> {
        let mut found = Vec::new();
        for line in lines.iter().take(20) {
            let mut runs = line.split(|c| !RUN_PARTS.contains(c)).filter(|run| (2..=6).contains(&run.len()));
            let run = runs.find(|run| !["://", "**", "**:", ":**", "</"].contains(run));
            found.extend(run.map(|run| Self::Mark(run.into())).filter(|run| !found.contains(run)));
        }
        // Names and scores are often lined up or bracketed, and are read well enough without them.
        let is_wanted = |usual: &Self| subject == Subject::Phrases || !usual.is_last_resort();
        found.into_iter().chain(Self::usual().filter(is_wanted)).collect()
    }

    /// Whether it counts only where no other separator does.
    pub(super) fn is_last_resort(&self) -> bool {
        matches!(self, Self::Mark(mark) if [DOTS, GAP, BRACKET].contains(&mark.as_str()))
    }

    pub(super) fn is_bracket(&self) -> bool {
        matches!(self, Self::Mark(mark) if mark == BRACKET)
    }

    /// Its byte, if its cells can be quoted as in CSV.
    pub(super) fn as_delimiter(&self) -> Option<u8> {
        let Self::Mark(mark) = self else { return None };
        if let &[byte @ (b'\t' | b';' | b',' | b'|')] = mark.as_bytes() { Some(byte) } else { None }
    }

    /// The text before and after its first place in `line`.
    pub(super) fn split_once<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let Self::Mark(mark) = self else { return None };
        if DASHES.contains(&mark.as_str()) {
            let dash_at = |at: usize| DASHES.iter().find_map(|dash| line[at..].strip_prefix(dash));
            let mut pairs = line.as_bytes().windows(2).enumerate();
            // Both long dashes start with the byte E2.
            return pairs.find_map(|(at, pair)| match pair {
                [b' ', b'-' | 0xE2] => Some((&line[..at], dash_at(at)?)),
                _ => None,
            });
        }
        if let Some(delimiter) = self.as_delimiter() {
            return line.split_once(char::from(delimiter));
        }
        if mark == "-" {
            return self.split_loosely(line).or_else(|| line.split_once('-'));
        }
        if mark == GAP {
            return line.trim().split_once(GAP);
        }
        if mark == DOTS {
            // Three dots right after a word are its punctuation.
            let (before, after) =
                [" ...", "....", "……"].into_iter().find_map(|dots| line.split_once(dots))?;
            let after = after.trim_start_matches(['.', '…']);
            return (!before.trim().is_empty() && !after.trim().is_empty()).then_some((before, after));
        }
        if mark == BRACKET {
            return line.trim_end().strip_suffix(')')?.split_once(BRACKET);
        }
        let mut places =
            line.match_indices(mark.as_str()).map(|(at, _)| (&line[..at], &line[at + mark.len()..]));
        let is_digit = |c: char| c.is_ascii_digit();
        // The marks of bold text, an address or a time part nothing.
        places.find(|(before, after)| match mark.as_str() {
            "*" => !before.ends_with('*') && !after.starts_with('*'),
            ":" => !(after.starts_with("//") || (before.ends_with(is_digit) && after.starts_with(is_digit))),
            _ => true,
        })
    }

    /// Like [`Self::split_once`], for a typed line in which a space was left out or another mark was used.
    pub(super) fn split_loosely<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let is_dash = matches!(self, Self::Mark(mark) if DASHES.contains(&mark.as_str()) || mark == "-");
        let mut dashes = ["–", "—", " -", "- "].into_iter().filter_map(|dash| line.split_once(dash));
        let mut others =
            [": ", " = ", "\t", " - ", " – "].into_iter().filter_map(|mark| line.split_once(mark));
        let is_a_clue =
            |after: &str| after.trim().starts_with(char::is_lowercase) && self.as_delimiter().is_none();
        let dash = dashes.find(|(before, after)| is_dash && !before.is_empty() && !after.is_empty());
        dash.or_else(|| others.find(|(_, after)| is_a_clue(after)))
    }

    /// Whether it also serves as punctuation, and this line uses it the way that punctuation is used:
    /// `Ready, Set, Go` or `1,000 Miles`.
    pub(super) fn may_be_punctuation_in(&self, line: &str) -> bool {
        let bytes = line.as_bytes();
        let is_punctuation = |at: usize| match &bytes[at + 1..] {
            [b' ', ..] => true,
            [a, b, c, rest @ ..] => {
                let digits = at > 0 && [&bytes[at - 1], a, b, c].iter().all(|byte| byte.is_ascii_digit());
                digits && bytes[at] == b',' && rest.first().is_none_or(|&next| next == b' ')
            }
            _ => false,
        };
        match (self.as_delimiter(), self) {
            (Some(delimiter @ (b',' | b';')), _) => {
                (0..bytes.len()).filter(|&at| bytes[at] == delimiter).all(is_punctuation)
            }
            (_, Self::Mark(mark)) => {
                DASHES.contains(&mark.as_str())
                    || [":", "=", "-", "–", "—", DOTS, GAP, BRACKET].contains(&mark.as_str())
            }
            (_, Self::None | Self::Line) => false,
        }
    }

    /// As `--separator` takes it in a shell.
    pub fn as_flag(&self) -> String {
        match self {
            Self::Mark(mark) if mark != "\t" && mark != " " => format!("\"{mark}\""),
            _ => self.to_string(),
        }
    }
}

const NAMES: [(&str, &str); 10] = [
    ("\t", "tab"),
    (";", "semicolon"),
    (",", "comma"),
    ("|", "bar"),
    (":", "colon"),
    (" - ", "dash"),
    (" ", "space"),
    (DOTS, "dots"),
    (GAP, "gap"),
    (BRACKET, "bracket"),
];

impl FromStr for Separator {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(typed));
        match named.map_or(typed, |(mark, _)| mark) {
            "" => Err("give a character such as \";\", or tab, or none".into()),
            "\\t" => Ok(Self::Mark("\t".into())),
            none if none.eq_ignore_ascii_case("none") => Ok(Self::None),
            line if line.eq_ignore_ascii_case("newline") || line == "\\n" => Ok(Self::Line),
            mark => Ok(Self::Mark(mark.into())),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Mark(mark) = self else {
            return f.write_str(if *self == Self::Line { "newline" } else { "none" });
        };
        match NAMES.iter().find(|(named, _)| named == mark) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "\"{}\"", crate::text::defuse(mark)),
        }
    }
}

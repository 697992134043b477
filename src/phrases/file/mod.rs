//! Reads a phrase file as people save it: a plain list, or a table out of a spreadsheet.

mod layout;
pub mod rows;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;

use super::encoding::{self, Binary};
use super::{Phrase, Unusable};
use crate::text::grouped;
use layout::Layout;

pub const MOST_BYTES: u64 = 16 << 20;
const MOST_PHRASES: u32 = 200_000;

#[derive(Debug, Default)]
pub struct PhraseFile {
    pub phrases: Vec<Phrase>,
    pub skipped: Vec<Skipped>,
    /// What the reader assumed. Each continues a sentence that starts with the file's name.
    pub notes: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub reason: SkipReason,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SkipReason {
    Unusable(Unusable),
    TakenForHeader,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Rejected {
    Binary,
    AmbiguousColumns { delimiter: u8 },
    NoPhrases { first_skipped: Option<Skipped> },
    TooManyPhrases,
    TooManySkipped,
}

pub fn parse(bytes: Vec<u8>) -> Result<PhraseFile, Rejected> {
    let decoded = encoding::decode(bytes).map_err(|Binary| Rejected::Binary)?;
    let layout = Layout::of(&decoded.text)?;
    let mut file = PhraseFile::default();
    file.notes.extend(decoded.note.map(String::from));
    file.notes.extend(layout.note());
    if let Some(line) = layout.guessed_header {
        file.skipped.push(Skipped { line, reason: SkipReason::TakenForHeader });
    }

    let mut seen = HashSet::new();
    for (line, text, category) in layout.entries(&decoded.text) {
        match Phrase::new(without_list_marker(&text), &category) {
            Ok(phrase) if seen.insert(phrase.fingerprint()) => file.phrases.push(phrase),
            Ok(_repeat) => {}
            Err(why) => file.skipped.push(Skipped { line, reason: SkipReason::Unusable(why) }),
        }
        if file.phrases.len() > MOST_PHRASES as usize {
            return Err(Rejected::TooManyPhrases);
        }
        if file.skipped.len() > MOST_PHRASES as usize {
            return Err(Rejected::TooManySkipped);
        }
    }
    if file.phrases.is_empty() {
        return Err(Rejected::NoPhrases { first_skipped: file.skipped.into_iter().next() });
    }
    Ok(file)
}

/// Drops `1.`, `2)`, `(3)` or a bullet, and leaves `20 Questions` and `3.14 Is Pi` alone.
fn without_list_marker(text: &str) -> &str {
    let text = text.trim();
    if let Some(rest) = text.strip_prefix(['•', '◦', '▪', '‣', '·', '●', '\u{F0B7}']) {
        return rest;
    }
    if let Some(rest) = text.strip_prefix(['-', '*', '+', '–', '—']) {
        return if rest.starts_with(char::is_whitespace) { rest } else { text };
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() == number.len() {
        return text;
    }
    match after_digits.strip_prefix(['.', ')', '\t']) {
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => rest,
        _ => text,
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
            Self::TakenForHeader => write!(f, "was taken for a header, as its category occurs nowhere else"),
        }
    }
}

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let most = grouped(MOST_PHRASES);
        match self {
            Self::Binary => write!(f, "is not a text file. Save it as plain text or CSV"),
            Self::AmbiguousColumns { delimiter } => {
                let between = match delimiter {
                    b'\t' => "<Tab>".into(),
                    other => char::from(*other).to_string(),
                };
                write!(
                    f,
                    "has several columns, and the phrase column can't be told from the others. \
                     Add a header as the first row, such as \"phrase{between}category\" or \"category{between}phrase\""
                )
            }
            Self::NoPhrases { first_skipped: None } => {
                write!(f, "holds no phrase. Put one phrase on each line")
            }
            Self::NoPhrases { first_skipped: Some(Skipped { line, reason }) } => {
                write!(f, "holds no phrase that can be played: line {line} {reason}")
            }
            Self::TooManyPhrases => write!(f, "has more than {most} phrases, which is the limit"),
            Self::TooManySkipped => {
                write!(f, "has more than {most} rows that are not phrases, which is the limit")
            }
        }
    }
}

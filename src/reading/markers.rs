//! The marks that people put around the items of a list: numbers, bullets, quotes and headings.

use std::borrow::Cow;

use super::markup;
use crate::text::{self, is_among};

/// Drops `1.`, `2)`, `(3)`, `d)` or a bullet, and leaves `20 Questions` and `3.14 Is Pi` alone.
pub fn unmarked(text: &str) -> &str {
    let text = text.trim();
    // Most text starts with a word, and this is asked of every cell.
    if text.chars().take(2).all(char::is_alphabetic) {
        return text;
    }
    if let Some(rest) = text.strip_prefix(['•', '◦', '▪', '‣', '·', '●', '\u{F0B7}']) {
        return rest.trim_start();
    }
    // Word's bullets of the second and third level are copied as these.
    if let Some(rest) = text.strip_prefix("o\t").or(text.strip_prefix("\u{A7}\t")) {
        return rest.trim_start();
    }
    if let Some(rest) = text.strip_prefix(['-', '*', '+', '–', '—']) {
        return if rest.starts_with(char::is_whitespace) { rest.trim_start() } else { text };
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    if let [b'a'..=b'z', b')' | b'.', b' ', ..] | [b'A'..=b'Z', b')', b' ', ..] = number.as_bytes() {
        return number[3..].trim_start();
    }
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() == number.len() {
        return text;
    }
    match after_digits.strip_prefix(['.', ')', '\t']) {
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => rest.trim_start(),
        _ => text,
    }
}

pub fn is_marked(line: &str) -> bool {
    unmarked(line).len() != line.trim().len()
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// As "boils water for tea" is than "kettle".
pub fn is_plainly_longer(clue: &str, word: &str) -> bool {
    let (clue, word) = (words(unmarked(clue)), words(unmarked(word)));
    clue >= word + 2 && 2 * clue >= 3 * word
}

pub fn has_full_stop(text: &str) -> bool {
    text.trim_end_matches(['"', '”', ' ']).ends_with(['.', '!', '?'])
}

/// A line such as `Example: I like my kettle.`, or the `Name: ______` of a worksheet.
pub fn is_a_remark(line: &str) -> bool {
    let line = unmarked(line);
    let Some(colon) = line.bytes().take(10).position(|byte| byte == b':') else { return false };
    let (label, rest) = (&line[..colon], line[colon + 1..].trim_start());
    let is_an_example = is_capitalised(label) && is_among("ex e.g. example examples", label);
    (is_an_example && !rest.is_empty()) || (is_among("name date class", label) && rest.starts_with("___"))
}

/// A spreadsheet quotes the cells of its only column when they hold a comma, and YAML quotes at will.
pub fn unquoted(item: &str) -> Cow<'_, str> {
    match item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(cell) if !cell.contains('"') => cell.into(),
        Some(cell) if cell.split("\"\"").all(|part| !part.contains('"')) => cell.replace("\"\"", "\"").into(),
        _ => item.into(),
    }
}

/// `Animals` for `[Animals]`.
pub fn bracketed(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']').filter(|name| !name.contains(['[', ']']))
}

/// A line that only underlines or parts others.
pub fn is_ruler(line: &str) -> bool {
    line.bytes().all(|byte| b"-=|:+*_ ".contains(&byte))
        && ["--", "==", "***", "___"].iter().any(|run| line.contains(run))
}

/// A row with the cell "clue" could be taken for the header again.
fn would_be_misread(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let is_a_mark = is_marked(cell) || cell.starts_with(['#', '[', '*', ':']) || cell.ends_with(':');
    is_a_mark
        || is_a_remark(cell)
        || cell.eq_ignore_ascii_case("clue")
        || markup::removed_from(cell).is_some()
}

/// An apostrophe keeps a cell from being taken for a mark, as it does in a spreadsheet.
pub fn escaped(cell: &str) -> String {
    let apostrophe = if would_be_misread(cell) && !text::looks_like_formula(cell) { "'" } else { "" };
    format!("{apostrophe}{}", text::guarded(cell))
}

/// A cell without its mark and its markup, or with those that [`escaped`] kept.
pub fn bare(cell: &str) -> String {
    match cell.strip_prefix('\'') {
        Some(rest) if text::looks_like_formula(rest) => text::unguarded(cell),
        Some(rest) if would_be_misread(&text::unguarded(rest)) => text::unguarded(rest),
        _ => {
            let item = unmarked(cell);
            text::unguarded(markup::removed_from(item).as_deref().unwrap_or(item))
        }
    }
}

/// `4` for `4 guesses`.
pub fn without_unit(score: &str) -> &str {
    const UNITS: [&str; 7] = ["guess", "guesses", "try", "tries", "attempts", "points", "pts"];
    let is_unit = |word: &str| UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(word));
    score.rsplit_once(' ').filter(|(_, last)| is_unit(last)).map_or(score, |(number, _)| number)
}

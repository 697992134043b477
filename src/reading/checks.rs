//! Looks at what would be played, and turns a reading that looks wrong into a question.

use super::markers::is_marked;
use super::prose::{is_definition, is_foreign, words};
use super::question::Answer;
use super::sheet::SheetRow;
use super::{Doubt, Question, Role, Subject};
use crate::phrases::Phrase;

const SIGNS_OF_CODE: [&str; 12] = ["{", "}", "</", "/>", "](", "\":", "\",", "=\"", "\\", "=>", "://", "::"];

/// Each entry is a phrase and its clue.
pub fn question(entries: &[[String; 2]], roles: &[Role]) -> Option<Question> {
    let share = |has_it: &dyn Fn(&str, &str) -> bool| {
        entries.iter().filter(|[phrase, clue]| has_it(phrase, clue)).count() as f64
            / entries.len().max(1) as f64
    };
    let as_they_are = Answer::roles(roles.into(), "to play them as they are");
    if share(&|phrase, _| SIGNS_OF_CODE.iter().any(|sign| phrase.contains(sign))) >= 0.3 {
        return Some(Question::new(Doubt::Markup, [as_they_are]));
    }
    let is_explanation = |phrase: &str, clue: &str| match words(clue) {
        0 => is_definition(phrase) || phrase.chars().count() > Phrase::LONGEST,
        short if is_definition(phrase) => words(phrase) > short,
        short => words(phrase) >= 3 * short.max(2),
    };
    if entries.len() < 3 || share(&is_explanation) <= 0.5 {
        return None;
    }
    let other = |&role| match role {
        Role::Phrase => Role::Clue,
        Role::Clue => Role::Phrase,
        other => other,
    };
    let swapped = roles.contains(&Role::Clue).then(|| roles.iter().map(other).collect());
    let swapped = swapped.map(|roles| Answer::roles(roles, "to play the other column"));
    Some(Question::new(Doubt::Definitions, swapped.into_iter().chain([as_they_are])))
}

/// Beside numbered words, meanings that are lettered have been shuffled for the pupils to match.
pub fn worksheet(rows: &[SheetRow], roles: &[Role]) -> Option<Question> {
    let clues = roles.iter().position(|&role| role == Role::Clue)?;
    let is_lettered =
        |row: &SheetRow| is_marked(row.cell(clues)) && row.cell(clues).starts_with(char::is_alphabetic);
    let without_clues =
        roles.iter().map(|&role| if role == Role::Clue { Role::Skip } else { role }).collect();
    let answers = [
        Answer::roles(without_clues, "to play the words alone"),
        Answer::roles(roles.into(), "to keep the pairs"),
    ];
    (rows.len() > 2 && rows.iter().all(is_lettered)).then(|| Question::new(Doubt::Worksheet, answers))
}

/// Whether the headings run down the first column, and the words across the rows.
pub fn is_sideways(header: &[String], rows: &[SheetRow]) -> bool {
    let heads = |cell: &str, role| Subject::Phrases.role_headed(cell).is_some_and(|(own, _)| own == role);
    header.len() > 2
        && heads(&header[0], Role::Phrase)
        && rows.len() <= 3
        && rows.iter().any(|row| heads(row.cell(0), Role::Clue))
        && !header[1..].iter().any(|cell| heads(cell, Role::Clue))
}

/// As in `le chien (dog)`, where `la louche (f.)` has a note.
pub fn is_translated(row: &SheetRow) -> bool {
    let inside = row.cell(1);
    is_foreign(row.cell(0))
        && !is_foreign(inside)
        && inside.len() > 2
        && inside.starts_with(char::is_lowercase)
        && !inside.contains('.')
}

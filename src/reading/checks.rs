//! Looks at what would be played, and turns a reading that looks wrong into a question.

use super::prose::{is_definition, words};
use super::question::Answer;
use super::{Doubt, Question, Role};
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

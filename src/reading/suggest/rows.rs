//! Finds the rows of a list that was typed on one line.

use super::evidence::{Evidence, Step, ask, nothing, variety, whole_lines};
use crate::phrases::Phrase;
use crate::reading::document::SAMPLE_ROWS;
use crate::reading::markers::words;
use crate::reading::question::{Answer, Doubt};
use crate::reading::{Recipe, RowSeparator, Shape, Subject};
use crate::text::is_among;

pub fn suggest(evidence: &Evidence) -> Step {
    let (Evidence { recipe, subject, .. }, entries) = (evidence, evidence.entries());
    let ([line], None) = (&entries[..], &recipe.row_separator) else { return nothing() };
    let items = |mark| line.split(mark).filter(|item| !item.trim().is_empty()).take(SAMPLE_ROWS);
    let parted_by = |mark: &str| Recipe::of_rows(RowSeparator::Mark(mark.into()));

    // Quizlet can export `word,clue;word,clue`.
    let are_pairs = |mark: &&str| items(";").count() > 1 && items(";").all(|row| row.contains(mark));
    if *subject == Subject::Phrases && ["\t", ",", ":", " - ", "="].iter().any(are_pairs) {
        return if recipe.shape == Some(Shape::WholeLines) { nothing() } else { Ok(parted_by(";")) };
    }
    match (&recipe.shape, &recipe.columns) {
        (Some(Shape::Columns(mark)), None) if items(&mark.0).count() > 3 => {
            return Ok(parted_by(&mark.0).over(&Recipe::of_shape(Shape::WholeLines)));
        }
        (None, None) if *subject != Subject::Scores => {}
        _ => return nothing(),
    }
    let is_overlong = |text: &str| text.chars().nth(Phrase::LONGEST).is_some();
    let parts_items =
        |mark: &&str| line.contains(mark) && !line.split(mark).take(SAMPLE_ROWS).any(is_overlong);
    let mark = ["\t", ";", ","].into_iter().find(parts_items).unwrap_or(" ");
    let count = items(mark).count();
    if *subject == Subject::Names {
        // Two could be a surname and a first name.
        let are_names = mark != " " && (count > 2 || items(mark).all(|name| words(name) > 1));
        return Ok(if are_names { parted_by(mark) } else { Recipe::of_shape(Shape::WholeLines) });
    }
    let is_a_sentence =
        || variety(items(" ")) < 0.9 || items(" ").any(|word| is_among("a the of and is to", word));
    let has_a_title = mark != " " && items(mark).position(|item| item.contains(": ")) == Some(0);
    let many = if has_a_title { Recipe::of_shape(Shape::Lists) } else { parted_by(mark) };
    match (mark, is_overlong(line)) {
        _ if count < if mark == " " { 6 } else { 4 } => nothing(),
        (" ", false) if is_a_sentence() => nothing(),
        (_, true) if mark != " " || !is_a_sentence() => Ok(many),
        _ => ask(Doubt::OneLine, [Answer::new("Many phrases", many), whole_lines("One phrase")]),
    }
}

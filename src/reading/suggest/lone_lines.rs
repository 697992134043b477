//! Finds what a row with one cell is, in a table that has more.

use super::evidence::{Evidence, Step, ask, nothing, share};
use crate::reading::document::Row;
use crate::reading::markers::{has_full_stop, is_capitalised, is_marked, unmarked, words};
use crate::reading::question::{Answer, Doubt};
use crate::reading::{LoneLines, Recipe, Role, RowSeparator, Shape, Subject};

pub fn suggest(evidence: &Evidence) -> Step {
    let recipe = evidence.recipe;
    if recipe.lone_lines.is_some() || evidence.subject != Subject::Phrases {
        return nothing();
    }
    let table = evidence.table(Recipe::default());
    let rows = table.sample();
    let (likeliest, line, is_sure) = match (table.roles(), &recipe.shape) {
        ([_], _) => in_a_list(&rows),
        (_, Some(Shape::Columns(_))) if recipe.row_separator == Some(RowSeparator::Gap) => {
            (LoneLines::Clue, 0, true)
        }
        (roles, shape) if roles.contains(&Role::Clue) => {
            let is_bare = table.header().is_empty() && matches!(shape, Some(Shape::Columns(_)));
            in_a_table(&rows, is_bare, *shape == Some(Shape::Columns("\t".into())))
        }
        _ => (LoneLines::Phrase, 0, true),
    };
    if is_sure {
        return Ok(Recipe::of_lone_lines(likeliest));
    }
    let mut answers = vec![(LoneLines::Phrase, "A phrase"), (LoneLines::Heading, "A heading")];
    if table.roles().len() > 1 {
        answers
            .extend([(LoneLines::Clue, "More of the clue above"), (LoneLines::Skip, "No part of the list")]);
    }
    answers.sort_by_key(|&(are, _)| are != likeliest);
    ask(
        Doubt::LoneLines(line),
        answers.into_iter().map(|(are, label)| Answer::new(label, Recipe::of_lone_lines(are))),
    )
}

/// What they likeliest are, the first line that is one, and whether it is sure.
type Finding = (LoneLines, usize, bool);

fn blocks(rows: &[Row]) -> Vec<&[Row]> {
    rows.chunk_by(|row, next| row.last_line + 1 == next.line).collect()
}

/// A heading starts each block, and is unlike what is under it.
fn in_a_list(rows: &[Row]) -> Finding {
    let blocks = blocks(rows);
    let heads_each = |is_a_heading: fn(&str) -> bool| {
        let is_headed = |block: &&[Row]| {
            block.len() > 1
                && block.iter().enumerate().all(|(at, row)| is_a_heading(row.cell(0)) == (at == 0))
        };
        blocks.len() > 1 && blocks.iter().all(is_headed)
    };
    if heads_each(|text| !text.contains(char::is_lowercase)) || heads_each(|text| !is_marked(text)) {
        (LoneLines::Heading, 0, true)
    } else if heads_each(is_capitalised) {
        (LoneLines::Heading, rows[0].line, false)
    } else {
        (LoneLines::Phrase, 0, true)
    }
}

/// `is_bare` is for lines of text that have no header.
fn in_a_table(rows: &[Row], is_bare: bool, has_tabs: bool) -> Finding {
    let (wide, lone): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.is_wide());
    let Some(first) = lone.first() else { return (LoneLines::Phrase, 0, true) };
    let text = |row: &Row| unmarked(row.filled().next().unwrap_or_default()).to_owned();
    let are_capitalised = lone.iter().all(|row| is_capitalised(&text(row)) && !has_full_stop(&text(row)));
    let are_among_small_letters = share(&wide, |row| is_capitalised(&text(row))) < 0.2;
    let stand_out = are_capitalised && are_among_small_letters;
    let blocks = blocks(rows);
    let headed =
        blocks.iter().filter(|block| !block[0].is_wide() && block.get(1).is_some_and(Row::is_wide)).count();
    if are_capitalised && headed == lone.len() && (stand_out || (headed > 1 && headed == blocks.len())) {
        return (LoneLines::Heading, first.line, true);
    }
    // A spreadsheet gives a word without a clue its empty cell. Quizlet breaks a clue over lines.
    let unparted: Vec<&&Row> = lone.iter().filter(|row| is_bare && row.cells.len() == 1).collect();
    let longest_answer = wide.iter().map(|row| words(&text(row))).max().unwrap_or(0).max(3);
    let is_long = |row: &&&Row| words(&text(row)) > longest_answer;
    match (unparted.first(), unparted.iter().copied().find(is_long)) {
        _ if stand_out && !rows[0].is_wide() => (LoneLines::Heading, first.line, false),
        (Some(first), _) if has_tabs => (LoneLines::Clue, first.line, false),
        (Some(_), _) if lone.iter().all(|row| is_long(&row) && has_full_stop(&text(row))) => {
            (LoneLines::Skip, 0, true)
        }
        (_, Some(long)) => (LoneLines::Skip, long.line, false),
        (Some(first), _) if are_among_small_letters && is_capitalised(&text(first)) => {
            (LoneLines::Heading, first.line, false)
        }
        _ => (LoneLines::Phrase, 0, true),
    }
}

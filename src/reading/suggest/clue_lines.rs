//! Finds whether each clue is under its word, and where such an entry ends.

use super::evidence::{Evidence, FEWEST_TELLING, Step, ask, share, whole_lines};
use crate::reading::document::terms::{Terms, clue_lines};
use crate::reading::document::{Row, RowKind};
use crate::reading::markers::{has_full_stop, is_plainly_longer};
use crate::reading::question::{Answer, Doubt};
use crate::reading::{Recipe, Role, RowSeparator, Shape};

const STARTS: [RowSeparator; 4] =
    [RowSeparator::Heading, RowSeparator::Gap, RowSeparator::Line, RowSeparator::ShortLine];

/// The entries, if that is what parts them. A heading may have other headings under it, and the first line may be
/// a title.
fn entries(evidence: &Evidence, start: &RowSeparator) -> Vec<Vec<Row>> {
    let terms = Terms::Parted(start.clone());
    let mut groups = terms.groups(evidence.lines().into_iter(), None);
    let first = groups.first().map(|group| group[0].line);
    let may_stand_alone = |row: &Row| row.kind == RowKind::Heading || Some(row.line) == first;
    groups.retain(|group| terms.opens(&group[0]) && (group.len() > 1 || !may_stand_alone(&group[0])));
    groups
}

/// Several lines are one clue only if they read as one sentence or more, and not as a list of sayings.
fn is_explained(entry: &[Row]) -> bool {
    let lines = clue_lines(entry);
    lines.first().is_some_and(|first| is_plainly_longer(first, entry[0].cell(0)))
        && (lines.len() == 1 || (lines.len() <= 4 && lines.iter().any(|line| has_full_stop(line))))
}

pub fn clues_under_words(evidence: &Evidence) -> Option<Step> {
    let starts = evidence.recipe.row_separator.clone().map_or(STARTS.into(), |told| vec![told]);
    let are_swapped = |entry: &Vec<Row>| matches!(&entry[..], [clue, word] if is_plainly_longer(clue.cell(0), word.cell(0)));
    let judged = |start: RowSeparator| {
        let entries = Some(entries(evidence, &start)).filter(|entries| entries.len() >= FEWEST_TELLING)?;
        let explained = share(&entries, |entry| is_explained(entry));
        let in_pairs = share(&entries, |entry| entry.len() == 2 || is_explained(entry));
        let (is_sure, is_possible) = match start {
            RowSeparator::Line => (explained == 1.0, explained >= 0.7 || share(&entries, are_swapped) >= 0.9),
            RowSeparator::ShortLine => (explained == 1.0, explained >= 0.8),
            _ => (explained >= 0.8, in_pairs >= 0.9),
        };
        let recipe = Recipe::of_rows(start).over(&Recipe::of_shape(Shape::ClueUnderWord));
        (is_sure || is_possible).then_some((is_sure, recipe))
    };
    let (is_sure, recipe) = starts.into_iter().filter_map(judged).min_by_key(|(is_sure, _)| !is_sure)?;
    if is_sure {
        return Some(Ok(recipe));
    }
    let above =
        Answer::new("No, each is above its word", Recipe::of_roles([Role::Clue, Role::Phrase]).over(&recipe));
    Some(ask(Doubt::ClueLines, [Answer::new("Yes", recipe), above, whole_lines("No, each line is a phrase")]))
}

/// For a user who says that each clue is under its word.
pub fn likeliest_start(evidence: &Evidence) -> RowSeparator {
    let has_entries = |start: &RowSeparator| {
        let entries = entries(evidence, start);
        entries.len() > 1 && share(&entries, |entry| (2..=5).contains(&entry.len())) >= 0.8
    };
    let plain = clues_under_words(evidence).and_then(|step| step.ok()?.row_separator);
    plain.or_else(|| STARTS.into_iter().find(has_entries)).unwrap_or(RowSeparator::Line)
}

//! Finds how lines of text become cells.

use super::clue_lines::{clues_under_words, likeliest_start};
use super::evidence::{Evidence, FEWEST_TELLING, Step, ask, nothing, share, variety, whole_lines};
use super::header;
use super::separators::{Use, candidates};
use crate::reading::document::{indent, terms};
use crate::reading::markers::{is_capitalised, is_marked, unmarked, words};
use crate::reading::question::{Answer, Doubt};
use crate::reading::{Columns, Recipe, Role, RowSeparator, Shape, Subject};

const LONGEST_TELLING_LINE: usize = 1_000;

pub fn suggest(evidence: &Evidence) -> Step {
    let Evidence { recipe, subject, .. } = *evidence;
    match (evidence.document.lines(), &recipe.shape, &recipe.row_separator) {
        (Some(_), None, _) => {}
        (Some(_), Some(Shape::ClueUnderWord), None) => return Ok(Recipe::of_rows(likeliest_start(evidence))),
        _ => return nothing(),
    }
    let mut lines = evidence.entries();
    // A clue may be wrapped onto indented lines.
    let margin = lines.first().map_or(0, |first| indent(first));
    lines
        .retain(|line| line.len() <= LONGEST_TELLING_LINE && (indent(line) <= margin + 1 || is_marked(line)));
    if subject == Subject::Phrases
        && let Some(sure) =
            dictionary(evidence).or_else(|| labelled(evidence)).or_else(|| lists(evidence, &lines))
    {
        return Ok(sure);
    }
    let mut uses: Vec<Use> = candidates(&lines).into_iter().map(|mark| Use::of(mark, &lines)).collect();
    // Names and scores are often lined up or bracketed, and are read well enough without those.
    uses.retain(|used| used.lines > 0 && (subject == Subject::Phrases || !used.is_a_last_resort()));
    uses.sort_by_key(Use::order);
    let has_a_header = |used: &&Use| header::is_found_in(&evidence.table(used.recipe()));
    let is_shared = |used: &&Use| match subject {
        Subject::Phrases => used.is_shared(),
        // A register has `Otter, Olly`.
        Subject::Names => used.is_shared() && !used.is_a_typed_comma(),
        Subject::Scores => used.is_shared() && used.is_in_every_score(&lines),
    };
    let has_columns = matches!(&recipe.columns, Some(Columns::Roles(roles)) if roles.len() > 1)
        || recipe.columns == Some(Columns::Categories);
    let sure = uses.iter().find(has_a_header).or_else(|| uses.iter().find(is_shared));
    let frequent = uses.iter().find(|used| used.is_frequent());
    if let Some(used) = sure {
        return Ok(used.recipe());
    }
    if subject == Subject::Phrases
        && let Some(step) = clues_under_words(evidence)
    {
        return step;
    }
    match (frequent.or(uses.first().filter(|_| has_columns)), subject) {
        (_, Subject::Scores) => Ok(Recipe::of_shape(Shape::NameAndNumbers)),
        (Some(used), _) if has_columns => Ok(used.recipe()),
        (Some(used), _) => {
            let mut answers = [Answer::new("Yes", used.recipe()), whole_lines("No, keep each line whole")];
            answers.rotate_left(usize::from(subject == Subject::Names));
            ask(Doubt::Separator(used.separator.clone()), answers)
        }
        (None, Subject::Phrases) => odd_shape(&lines),
        (None, Subject::Names) => Ok(Recipe::of_shape(Shape::WholeLines)),
    }
}

/// A count, and then lines such as `kettle/SM`.
fn dictionary(evidence: &Evidence) -> Option<Recipe> {
    let has_flags =
        |line: &&str| line.split_once('/').is_some_and(|(word, _)| !word.contains([' ', ',', ';', '\t']));
    let count =
        evidence.lines().into_iter().next().filter(|first| first.text.trim().parse::<u32>().is_ok())?;
    let recipe = Recipe { skip: Some(count.number), ..Recipe::of_shape(Shape::Columns("/".into())) };
    (share(&evidence.entries(), has_flags) >= 0.2)
        .then(|| recipe.over(&Recipe::of_roles([Role::Phrase, Role::Skip])))
}

fn labelled(evidence: &Evidence) -> Option<Recipe> {
    let (labels, lines) = (terms::labels(evidence.lines().into_iter()), evidence.entries());
    let names =
        |role| labels.iter().any(|label| Subject::Phrases.role_headed(label).is_some_and(|it| it.0 == role));
    let are_known = (names(Role::Phrase) && names(Role::Clue)) || labels == ["front", "back"];
    let recur =
        lines.len() >= 2 * labels.len() && share(&lines, |line| terms::label_in(line).is_some()) > 0.67;
    (are_known && recur).then(|| Recipe::of_shape(Shape::Labelled))
}

/// `Animals: otter, heron` on each line, or words with commas between them that run on from line to line.
fn lists(evidence: &Evidence, lines: &[&str]) -> Option<Recipe> {
    let runs_on = |line: &&str| line.trim_end().ends_with(',') && line.matches(", ").count() >= 3;
    let (last, above) = lines.split_last()?;
    let are_lists = match evidence.recipe.columns {
        None => !above.is_empty() && above.iter().all(runs_on) && !runs_on(last),
        Some(Columns::Categories) => {
            share(lines, |line| {
                line.split_once(':').is_some_and(|(name, items)| !name.contains(',') && items.contains(','))
            }) > 0.5
        }
        Some(Columns::Roles(_)) => false,
    };
    are_lists.then(|| Recipe::of_shape(Shape::Lists))
}

/// Whole lines, unless they are so alike that each may hold more than a phrase.
fn odd_shape(lines: &[&str]) -> Step {
    let split: Vec<Vec<&str>> =
        lines.iter().map(|line| unmarked(line).split_whitespace().collect()).collect();
    let nth = |at: usize| split.iter().filter_map(move |words| words.get(at).copied());
    let have = |count: usize| share(&split, |words| words.len() == count) >= 0.9;
    let at_the_space = |label, roles: [Role; 2]| {
        Answer::new(label, Recipe::of_roles(roles).over(&Recipe::of_shape(Shape::Columns(" ".into()))))
    };
    let whole = whole_lines("One phrase");
    let word_first = at_the_space("An answer, and then its clue", [Role::Phrase, Role::Clue]);
    let each_word =
        Answer::new("Several answers of one word", Recipe::of_rows(RowSeparator::Mark(" ".into())));

    // In `der Apfel` and `to run` the first word repeats. Titles and names often have two words.
    let are_titles = lines.len() < 2 * FEWEST_TELLING && nth(1).any(is_capitalised);
    let is_led_by_a_word = lines.len() >= FEWEST_TELLING && variety(nth(0)) >= 0.8;
    let has_code = |line: &&str| ["{", "</", "\":", "=\"", "\\", "=>"].iter().any(|sign| line.contains(sign));
    let answers = if share(lines, has_code) > 0.5 && lines.len() > 1 {
        vec![whole_lines("One phrase, with its code or markup")]
    } else if !is_led_by_a_word {
        return Ok(whole.recipe);
    } else if have(2) && !are_titles {
        let clue_first = at_the_space("A clue, and then its answer", [Role::Clue, Role::Phrase]);
        let counted = at_the_space("An answer, and something to leave out", [Role::Phrase, Role::Skip]);
        vec![whole, word_first, clue_first, counted, each_word]
    } else if share(lines, |line| words(unmarked(line)) > 3) >= 0.8 && variety(nth(1)) <= 0.5 {
        // As in `kettle a pot that boils water`, or `kettle n. boils water`.
        vec![word_first, whole]
    } else if have(split[0].len())
        && (split[0].len() > 4 || (split[0].len() > 2 && lines.len() > 3 && !are_titles))
    {
        vec![whole, each_word, word_first]
    } else {
        return Ok(whole.recipe);
    };
    ask(Doubt::OddShape, answers)
}

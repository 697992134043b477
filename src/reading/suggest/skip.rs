//! Finds how many rows at the top are titles and the header.

use super::evidence::{Evidence, MOST_TITLES, Step, ask, nothing, share};
use super::header::{self, MOST_WORDS_IN_A_HEADING};
use super::profile::{Profile, has_a_word};
use crate::reading::document::{MOST_COLUMNS, Row};
use crate::reading::markers::{is_capitalised, is_marked, unmarked, words};
use crate::reading::question::{Answer, Doubt};
use crate::reading::roles::folded;
use crate::reading::{Columns, Recipe, Role, Subject};
use crate::text::{is_among, quoted};

/// Other headings, such as "answer" and "solution", are on spelling lists too.
const HEADINGS_OF_A_LIST: &str = "phrase phrases word words term terms vocabulary";
const WORDS_OF_A_TITLE: &str = "class klasse classe clase group register list spelling spellings vocabulary";

pub fn suggest(evidence: &Evidence) -> Step {
    let Evidence { recipe, subject, .. } = *evidence;
    if recipe.skip == Some(0) || evidence.document.header(recipe).is_some() {
        return nothing();
    }
    let table = evidence.table(Recipe::of_roles([Role::Skip; MOST_COLUMNS]));
    let rows = table.sample();
    match (header::known_header(&table, &rows), recipe.skip) {
        (Some(line), None) => return Ok(Recipe::of_skip(line)),
        // Someone who skips a title expects the header under it to be known.
        (Some(line), Some(_)) if rows.first().is_some_and(|row| row.line == line) => {
            return Ok(Recipe::of_skip(line));
        }
        (_, Some(_)) => return nothing(),
        (None, None) => {}
    }
    let (titles, rest) = rows.split_at(titles(&rows));
    let without_it = Recipe::of_skip(titles.last().map_or(0, |title| title.last_line));
    let [first, others @ ..] = rest else { return Ok(without_it) };
    let (text, with_it) =
        (quoted(first.filled().next().unwrap_or_default()), Recipe::of_skip(first.last_line));
    match is_a_header(rest, subject) {
        _ if recipe.columns == Some(Columns::Categories) && first.is_wide() => Ok(with_it),
        Likelihood::Sure if !others.is_empty() => Ok(with_it),
        likelihood @ (Likelihood::Likely | Likelihood::Possible) if !others.is_empty() => {
            let mut answers = [
                Answer::new(format!("Yes, leave out {text}"), with_it),
                Answer::new(format!("No, {text} is on the list"), without_it),
            ];
            answers.rotate_left(usize::from(likelihood == Likelihood::Possible));
            ask(Doubt::Header, answers)
        }
        _ => Ok(without_it),
    }
}

/// How many of the first rows have one cell above a table, or no number above a numbered list.
fn titles(rows: &[Row]) -> usize {
    let is_a_table = share(rows, Row::is_wide) >= 0.5;
    let is_numbered = rows.len() > 2 && share(rows, |row| is_marked(row.cell(0))) >= 0.5;
    let is_unlike = |row: &Row| (is_a_table && !row.is_wide()) || (is_numbered && !is_marked(row.cell(0)));
    let may_be_one = |row: &&Row| is_unlike(row) && (!row.is_wide() || has_a_figure(&row.cells.concat()));
    let (top, rest) = rows.split_at(rows.iter().take(MOST_TITLES).take_while(may_be_one).count());
    // A heading has others like it further down, and a word without a clue looks like the words that have one.
    let are_headings = rest.windows(2).any(|pair| is_unlike(&pair[0]) && !is_unlike(&pair[1]));
    let is_a_word = |row: &Row| {
        let is_like_the_next =
            words(row.cell(0)) == 1 && rest.first().is_some_and(|next| is_capitalised(next.cell(0)));
        row.is_wide() || row.cell(0).starts_with(char::is_lowercase) || is_like_the_next
    };
    let is_above_a_gap =
        |&at: &usize| rows.get(at).is_some_and(|next| next.line > rows[at - 1].last_line + 1);
    if are_headings || top.iter().any(is_a_word) {
        (1..=top.len()).rfind(is_above_a_gap).unwrap_or(0)
    } else {
        top.len()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Likelihood {
    No,
    Possible,
    Likely,
    Sure,
}

/// One reason to think that the first row is a header or a title makes a question, and two make it sure.
fn is_a_header(rows: &[Row], subject: Subject) -> Likelihood {
    let [first, others @ ..] = rows else { return Likelihood::No };
    let is_a_list = !rows.iter().any(Row::is_wide);
    // Whether it is a heading is another question. A category may be called "Phrase" or "Place".
    let has_its_like = |row: &Row| match first.is_wide() {
        true => row.is_wide() && row.cell(0) == first.cell(0) && row.cells != first.cells,
        false => !is_a_list && !row.is_wide(),
    };
    let has_a_score = subject == Subject::Scores && first.is_wide() && !first.filled().all(has_a_word);
    if is_marked(first.cell(0)) || has_a_score || others.iter().any(has_its_like) {
        return Likelihood::No;
    }
    let heads_the_list = match subject {
        Subject::Phrases => is_among(HEADINGS_OF_A_LIST, first.cell(0)),
        _ => subject.role_headed(first.cell(0)).is_some_and(|(role, _)| role == Role::Name),
    };
    let is_named = header::known_headings(first, subject) > 0 && !header::is_about_headings(rows, subject);
    let is_set_apart = others.len() > 1
        && others[0].line > first.last_line + 1
        && others.windows(2).all(|pair| pair[0].last_line + 1 == pair[1].line);
    let is_above_single_words = is_a_list
        && words(first.cell(0)) > 1
        && others.len() > 2
        && share(others, |row| words(unmarked(row.cell(0))) == 1) >= 0.75;
    match (is_unlike_the_others(first, others, subject), is_named || is_set_apart) {
        _ if is_a_list && (heads_the_list || (is_set_apart && is_above_single_words)) => Likelihood::Sure,
        // A row of scores without a score is of no use anyway.
        (is_unlike, _) if subject == Subject::Scores => {
            if is_unlike {
                Likelihood::Sure
            } else {
                Likelihood::No
            }
        }
        (true, true) => Likelihood::Sure,
        (true, false) => Likelihood::Likely,
        (false, _) if is_named && is_capitalised(first.cell(0)) => Likelihood::Likely,
        (false, _) if is_named || (is_set_apart && (others.len() > 4 || subject == Subject::Names)) => {
            Likelihood::Possible
        }
        (false, _) => Likelihood::No,
    }
}

fn is_unlike_the_others(first: &Row, others: &[Row], subject: Subject) -> bool {
    let has_the_only =
        |has_it: fn(&str) -> bool| has_it(first.cell(0)) && !others.iter().any(|row| has_it(row.cell(0)));
    let has_a_titles_word =
        |cell: &str| words(cell) > 1 && folded(cell).split(' ').any(|word| is_among(WORDS_OF_A_TITLE, word));
    let is_a_title = match first.is_wide() {
        true => false,
        false => {
            has_the_only(has_a_titles_word)
                || (is_capitalised(first.cell(0)) && others.iter().all(Row::is_wide))
        }
    };
    let has_capitals = first.filled().all(is_capitalised);
    let is_unlike_its_column = |(at, (cell, column)): (usize, (&String, Profile))| {
        let cells = || others.iter().map(|row| row.cell(at));
        let above_small_letters = has_capitals && column.words > 2 && column.in_small_letters == column.words;
        let above_figures = column.words == 0 && (!column.is_empty() || subject == Subject::Names);
        let above_sentences =
            words(cell) == 1 && column.mean_words >= 3.0 && cells().all(|cell| words(cell) > 1);
        let above_categories = subject == Subject::Phrases
            && column.sorts_the_rows()
            && !cells().any(|other| other.eq_ignore_ascii_case(cell));
        has_a_word(cell)
            && (above_small_letters
                || above_figures
                || (first.is_wide() && (above_sentences || above_categories)))
    };
    let mut columns = first.cells.iter().zip(Profile::all(others, first.cells.len())).enumerate();
    let is_short = first.filled().all(|cell| words(cell) <= MOST_WORDS_IN_A_HEADING);
    is_a_title
        || (has_a_word(first.cell(0)) && has_the_only(has_a_figure))
        || (is_short && columns.any(is_unlike_its_column))
}

fn has_a_figure(cell: &str) -> bool {
    unmarked(cell).contains(|c: char| c.is_ascii_digit())
}

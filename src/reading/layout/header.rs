//! Finds a header by its words or its looks, and the titles above a table or a list.

use super::profile::{Profile, USUAL_CATEGORIES, has_a_word};
use crate::reading::markers::is_marked;
use crate::reading::prose::{is_among, is_capitalised, words};
use crate::reading::roles::{folded, is_other_heading, names_a_language};
use crate::reading::sheet::{RowKind, Sheet, SheetRow};
use crate::reading::{Role, Subject};

const MOST_TITLES: usize = 10;

pub fn find(sample: &[SheetRow], subject: Subject) -> Option<&SheetRow> {
    let is_a_list = sample.iter().filter(|row| row.is_wide()).count() * 2 <= sample.len();
    // A lesson on school words has rows such as "Wort - word" and "Antwort - answer".
    let role_in = |row: &SheetRow, column| subject.role_headed(row.cell(column)).map(|(role, _)| role);
    let is_translated = |row: &&SheetRow| {
        row.cells.len() == 2 && role_in(row, 0).is_some() && role_in(row, 0) == role_in(row, 1)
    };
    if subject == Subject::Phrases && sample.iter().take(MOST_TITLES).filter(is_translated).count() > 1 {
        return None;
    }
    let is_header = |&(place, row): &(usize, &SheetRow)| {
        let exact: Vec<Role> = row.filled().filter_map(|cell| Some(subject.role_headed(cell)?.0)).collect();
        let has_main = exact.contains(&subject.main_role());
        let width = row.filled().count();
        if width == 1 {
            // Below the first line only "Phrase" counts: "word" and "answer" are on spelling lists.
            let is_plain = place == 0 && is_surely_a_heading(row, subject);
            let is_phrase = place < 4 && row.filled().any(|cell| folded(cell) == "phrase");
            return is_a_list && has_main && (is_plain || is_phrase || subject != Subject::Phrases);
        }
        let named: Vec<Role> =
            roles(&row.cells, subject).into_iter().filter(|&role| role != Role::Skip).collect();
        let is_under_titles = sample[..place].iter().all(|title| title.filled().count() < width);
        let has_a_figure = row.filled().any(|cell| cell.parse::<f64>().is_ok_and(f64::is_finite));
        // "term: a part of the school year" is an entry.
        let has_a_sentence = row.filled().any(|cell| words(cell) > 3);
        let has_one_sure_heading =
            (has_main || (exact.len() == 1 && width == 2)) && is_unique(row, sample, subject);
        let reads_as_headings =
            is_known(row, subject) || (!has_a_sentence && (named.len() > 1 || has_one_sure_heading));
        let names_two_roles = has_main && named.len() > 1;
        (names_two_roles && exact.len() > 1)
            || (is_under_titles && (names_two_roles || (reads_as_headings && !has_a_figure)))
    };
    sample.iter().take(MOST_TITLES + 1).enumerate().find(is_header).map(|(_, row)| row)
}

/// Whether each of the row's cells is a heading that is known.
pub fn is_known(row: &SheetRow, subject: Subject) -> bool {
    row.filled().all(|cell| is_other_heading(cell) || subject.role_headed(cell).is_some())
}

/// Whether the row's known heading occurs in no entry, as a category's name would.
fn is_unique(header: &SheetRow, sample: &[SheetRow], subject: Subject) -> bool {
    let column = header.cells.iter().position(|cell| subject.role_headed(cell).is_some()).unwrap_or(0);
    !sample.iter().any(|row| row.cell(column) == header.cell(column) && row.cells != header.cells)
}

/// A list may begin with the word "text" or "solution".
fn is_surely_a_heading(row: &SheetRow, subject: Subject) -> bool {
    const AS_SURE_IN_ANY_CASE: usize = 4;
    let is_sure = |cell: &str| {
        is_capitalised(cell) && !["text", "solution", "expression"].contains(&folded(cell).as_str())
            || subject.role_headed(cell).is_some_and(|(_, place)| place < AS_SURE_IN_ANY_CASE)
    };
    row.filled().all(is_sure)
}

/// Whether a first row whose words are not known is so unlike the others that it must be a header.
pub fn is_unlike_the_others(first: &SheetRow, others: &[&SheetRow], sheet: &Sheet, subject: Subject) -> bool {
    let is_like_an_entry = |(column, cell): (usize, &String)| {
        words(cell) > 3
            || (!cell.is_empty() && others.iter().any(|row| row.cell(column).eq_ignore_ascii_case(cell)))
    };
    let may_be_header = first.is_wide() && others.len() >= 2 && first.filled().all(has_a_word);
    if !may_be_header || first.cells.iter().enumerate().any(is_like_an_entry) {
        return false;
    }
    let profiles = Profile::all(others, 0);
    let columns = || {
        profiles
            .iter()
            .enumerate()
            .map(|(at, profile)| (at, first.cell(at), profile))
            .filter(|it| !it.1.is_empty())
    };
    let is_unlike = |(column, cell, profile): (usize, &str, &Profile)| {
        let is_alone = || {
            let mut below = sheet.rows().filter(|row| row.line > first.line && row.kind == RowKind::Cells);
            !below.any(|row| row.cell(column).to_lowercase() == cell.to_lowercase())
        };
        let holds_categories =
            subject == Subject::Phrases && profile.is_text() && profile.distinct * 2 <= profile.words;
        let holds_sentences = profile.mean_words >= 3.0 && profile.sentences == profile.words;
        profile.numbers.len() + profile.dates == profile.rows
            || (holds_categories && !is_among(USUAL_CATEGORIES, cell) && is_alone())
            || (holds_sentences && words(cell) == 1 && is_capitalised(cell))
            || (names_a_language(cell) && !others.iter().any(|row| names_a_language(row.cell(column))))
    };
    let has_the_only_capitals = others.len() >= 3
        && columns().all(|(_, cell, profile)| {
            is_capitalised(cell) && words(cell) <= 2 && profile.in_small_letters == profile.rows
        });
    has_the_only_capitals || columns().any(is_unlike)
}

/// Each role goes to the column whose heading names it best.
pub fn roles(header: &[String], subject: Subject) -> Vec<Role> {
    let named: Vec<_> = header.iter().map(|cell| subject.role_named(cell)).collect();
    let mut roles = vec![Role::Skip; header.len()];
    for &role in subject.roles() {
        let rank = |column: usize| named[column].filter(|named| named.0 == role).map(|named| named.1);
        let claims = (0..header.len()).filter_map(|column| Some((rank(column)?, column)));
        if let Some((_, column)) = claims.min() {
            roles[column] = role;
        }
    }
    // "Word 1", "Word 2" and so on all hold phrases.
    let unnumbered = |column: usize| folded(&header[column]).replace(char::is_numeric, "");
    if !roles.contains(&Role::Clue)
        && let Some(first) = roles.iter().position(|&role| role == Role::Phrase)
    {
        (first..header.len())
            .filter(|&at| unnumbered(at) == unnumbered(first))
            .for_each(|at| roles[at] = Role::Phrase);
    }
    // Beside "Prénom" or "Vorname", "Nom" and "Name" are the surname.
    let headed = |words: &[&str]| header.iter().position(|cell| words.contains(&folded(cell).as_str()));
    if subject != Subject::Phrases
        && !roles.contains(&Role::Surname)
        && let (Some(first), Some(last)) =
            (headed(&["prenom", "vorname", "first name"]), headed(&["nom", "name"]))
    {
        (roles[first], roles[last]) = (Role::Name, Role::Surname);
    }
    roles
}

/// The line of the last title above a table or a list without a header, or 0.
pub fn last_title(sample: &[SheetRow], subject: Subject) -> usize {
    let leading =
        |is_title: &dyn Fn(&SheetRow) -> bool| sample.iter().take_while(|row| is_title(row)).count();
    let (narrow, wide) = (leading(&|row| !row.is_wide()), sample.iter().filter(|row| row.is_wide()).count());
    let without_clues = if subject == Subject::Phrases { words_without_clues(sample, narrow) } else { 0 };
    let is_item = |row: &SheetRow| row.lost_mark || is_marked(row.cell(0));
    let unmarked = leading(&|row| !is_item(row));
    let marked = sample[unmarked..].iter().take_while(|row| is_item(row)).count();
    let are_marked = marked > 2 && unmarked + marked + 2 >= sample.len();
    let titles = match sample {
        // A title may have a dash in it, like the numbered lines below.
        [first, ..] if first.is_wide() && unmarked == 1 && are_marked && sample[1].lost_mark => unmarked,

        _ if wide * 2 > sample.len() - narrow && wide >= narrow && narrow <= MOST_TITLES => {
            narrow - without_clues
        }
        _ if unmarked <= 4 && unmarked < marked && are_marked => unmarked,
        // A line that stands apart above a class list, or above single words.
        [first, second, .., last] if subject == Subject::Names || is_above_single_words(sample) => {
            usize::from(second.line > first.line + 1 && last.line - second.line == sample.len() - 2)
        }
        _ => 0,
    };
    sample[..titles].last().map_or(0, |title| title.line)
}

/// How many of the `narrow` rows above a table stand right on it and look like its first column.
fn words_without_clues(sample: &[SheetRow], narrow: usize) -> usize {
    let (above, table) = sample.split_at(narrow);
    let is_alike = |cell: &str| {
        let look = |cell: &str| (is_capitalised(cell), is_marked(cell), cell.contains(char::is_numeric));
        table.iter().any(|row| look(row.cell(0)) == look(cell) && words(row.cell(0)) >= words(cell))
    };
    let from_below = (0..narrow)
        .rev()
        .take_while(|&at| sample.get(at + 1).is_some_and(|next| next.line == above[at].line + 1));
    let alike = from_below.take_while(|&at| is_alike(above[at].cell(0))).count();
    // One word with a capital may as well be the title.
    let is_doubtful =
        alike == 1 && is_capitalised(above[narrow - 1].cell(0)) && table.iter().all(SheetRow::is_wide);
    if is_doubtful { 0 } else { alike }
}

/// Whether each row with one cell starts a block, and either every block has one or only they have capitals.
pub fn has_sections(body: &[&SheetRow], starts_after: usize) -> bool {
    let lines_above = [starts_after.saturating_sub(1)].into_iter().chain(body.iter().map(|row| row.line));
    let (wide, narrow): (Vec<_>, Vec<_>) = body.iter().zip(lines_above).partition(|(row, _)| row.is_wide());
    let has_a_capital = |row: &SheetRow| row.filled().next().is_some_and(is_capitalised);
    let capitals = wide.iter().filter(|(row, _)| has_a_capital(row)).count();
    let are_headings =
        narrow.iter().all(|(row, above)| has_a_capital(row) && (row.line > above + 1 || *above == 0));
    let head_every_block = narrow.len() > 1 && wide.iter().all(|(row, above)| row.line == above + 1);
    let stand_out = head_every_block || capitals * 5 < wide.len();
    !narrow.is_empty() && are_headings && wide.len() > narrow.len() && stand_out
}

fn is_above_single_words(sample: &[SheetRow]) -> bool {
    let is_one_word = |row: &SheetRow| !row.cell(0).contains(' ');
    let single_words = sample.iter().filter(|row| is_one_word(row)).count();
    sample.len() > 3 && !is_one_word(&sample[0]) && single_words * 4 >= sample.len() * 3
}

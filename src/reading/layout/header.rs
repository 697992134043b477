//! Finds a header by its words, and the titles above a table or a list.

use crate::reading::markers::is_marked;
use crate::reading::roles::{folded, is_other_heading};
use crate::reading::sheet::SheetRow;
use crate::reading::{Role, Subject};

const MOST_TITLES: usize = 10;

pub fn find(sample: &[SheetRow], subject: Subject) -> Option<&SheetRow> {
    let is_a_list = sample.iter().filter(|row| row.is_wide()).count() * 2 <= sample.len();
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
        let are_all_known =
            row.filled().all(|cell| is_other_heading(cell) || subject.role_headed(cell).is_some());
        let is_under_titles = sample[..place].iter().all(|title| title.filled().count() < width);
        let has_a_figure = row.filled().any(|cell| cell.parse::<f64>().is_ok_and(f64::is_finite));
        // "term: a part of the school year" is an entry.
        let has_a_sentence = row.filled().any(|cell| cell.split_whitespace().count() > 3);
        let has_one_sure_heading =
            (has_main || (exact.len() == 1 && width == 2)) && is_unique(row, sample, subject);
        let reads_as_headings =
            are_all_known || (!has_a_sentence && (named.len() > 1 || has_one_sure_heading));
        let names_two_roles = has_main && named.len() > 1;
        (names_two_roles && exact.len() > 1)
            || (is_under_titles && (names_two_roles || (reads_as_headings && !has_a_figure)))
    };
    sample.iter().take(MOST_TITLES + 1).enumerate().find(is_header).map(|(_, row)| row)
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
        cell.starts_with(char::is_uppercase)
            && !["text", "solution", "expression"].contains(&folded(cell).as_str())
            || subject.role_headed(cell).is_some_and(|(_, place)| place < AS_SURE_IN_ANY_CASE)
    };
    row.filled().all(is_sure)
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
    let unmarked = leading(&|row| !is_marked(row.cell(0)));
    let are_marked = sample[unmarked..].iter().all(|row| is_marked(row.cell(0)));
    let titles = match sample {
        _ if wide * 2 > sample.len() - narrow && wide >= narrow && narrow <= MOST_TITLES => narrow,
        _ if unmarked <= 2 && sample.len() > unmarked + 2 && are_marked => unmarked,
        // A line that stands apart above a class list, or above single words.
        [first, second, .., last] if subject == Subject::Names || is_above_single_words(sample) => {
            usize::from(second.line > first.line + 1 && last.line - second.line == sample.len() - 2)
        }
        _ => 0,
    };
    sample[..titles].last().map_or(0, |title| title.line)
}

fn is_above_single_words(sample: &[SheetRow]) -> bool {
    let is_one_word = |row: &SheetRow| !row.cell(0).contains(' ');
    let single_words = sample.iter().filter(|row| is_one_word(row)).count();
    sample.len() > 3 && !is_one_word(&sample[0]) && single_words * 4 >= sample.len() * 3
}

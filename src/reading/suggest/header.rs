//! Knows a header by its words, and the roles that it gives.

use std::collections::HashSet;

use super::evidence::MOST_TITLES;
use crate::reading::document::Row;
use crate::reading::markers::{is_marked, words};
use crate::reading::roles::{folded, is_other_heading, names_a_language};
use crate::reading::{Role, Subject, Table};

pub const MOST_ROWS_SIDEWAYS: usize = 4;
pub const MOST_WORDS_IN_A_HEADING: usize = 4;

/// How many different headings of the row are known. It is 0 if the row has a sentence or a number.
pub fn known_headings(row: &Row, subject: Subject) -> usize {
    let is_known = |cell: &&str| {
        subject
            .role_named(cell)
            .is_some_and(|_| row.is_wide() || subject.role_headed(cell).is_some() || is_capitalised(cell))
            || (row.is_wide() && (is_other_heading(cell) || names_a_language(cell)))
    };
    let known: HashSet<String> = row.filled().filter(is_known).map(folded).collect();
    let is_an_entry =
        row.filled().any(|cell| words(cell) > MOST_WORDS_IN_A_HEADING || cell.parse::<u32>().is_ok());
    if (is_an_entry && known.len() < 2) || is_marked(row.cell(0)) { 0 } else { known.len() }
}

/// A lesson may be on words such as "question" and "answer", or on the names of languages.
pub fn is_about_headings(rows: &[Row], subject: Subject) -> bool {
    let named = rows.iter().take(MOST_TITLES).filter(|row| known_headings(row, subject) > 1);
    named.map(|row| folded(&row.cells.concat())).collect::<HashSet<_>>().len() > 1
}

fn has_two_roles(row: &Row, subject: Subject) -> bool {
    let roles: Vec<Role> = row.filled().filter_map(|cell| Some(subject.role_headed(cell)?.0)).collect();
    roles.contains(&subject.main_role()) && roles.iter().any(|&role| role != subject.main_role())
}

/// Whether the separator of this table parts one of its first lines into headings such as "word" and "clue".
pub fn names_two_roles(table: &Table) -> bool {
    table.entries().take(MOST_TITLES + 1).any(|row| has_two_roles(&row, table.subject))
}

/// The line of a header that has two known headings or more.
pub fn known_header(table: &Table, rows: &[Row]) -> Option<usize> {
    let (subject, top) = (table.subject, &rows[..rows.len().min(MOST_TITLES + 1)]);
    // A header may start with the sign for "number".
    let mut lines = table
        .lines(&[])
        .take(MOST_TITLES + 1)
        .take_while(|line| rows.first().is_none_or(|row| line.number < row.line));
    if let Some(line) = lines.find(|line| line.cells[0] == "#" && line.cells.len() > 1) {
        return Some(line.number);
    }
    let is_header = |&(at, row): &(usize, &Row)| {
        let as_wide = top[..at].iter().filter(|above| above.filled().count() >= row.filled().count()).count();
        if has_two_roles(row, subject) {
            as_wide <= 1
        } else {
            as_wide == 0 && !is_about_headings(top, subject) && known_headings(row, subject) > 1
        }
    };
    top.iter().enumerate().find(is_header).map(|(_, row)| row.last_line)
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Each role goes to the column whose heading names it best, and to any column of the same heading.
pub fn roles(header: &[String], subject: Subject) -> Vec<Role> {
    // "Word 1" and "Word 2" are the same. "English words" leaves open whether it is the answer.
    let unnumbered = |column: usize| folded(&header[column]).replace(char::is_numeric, "");
    let named: Vec<_> = header
        .iter()
        .map(|cell| subject.role_named(cell).filter(|it| it.0 != Role::Phrase || !names_a_language(cell)))
        .collect();
    let mut roles = vec![Role::Skip; header.len()];
    for &role in subject.roles() {
        let claims =
            (0..header.len()).filter_map(|at| Some((named[at].filter(|named| named.0 == role)?.1, at)));
        let Some((_, best)) = claims.min() else { continue };
        let is_the_same =
            |at: usize| subject == Subject::Phrases && unnumbered(at).trim() == unnumbered(best).trim();
        (0..header.len()).filter(|&at| at == best || is_the_same(at)).for_each(|at| roles[at] = role);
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

/// Whether the headings run down the first column, and the words across the rows.
pub fn is_sideways(table: &Table) -> bool {
    let rows: Vec<Vec<String>> = table.lines(&[]).take(2).map(|line| line.cells).collect();
    let heads = |cell: &str, role| Subject::Phrases.role_headed(cell).is_some_and(|(own, _)| own == role);
    let [first, second, ..] = &rows[..] else { return false };
    let has_clues = |cell: &String| heads(cell, Role::Clue);
    first.len() > 2 && heads(&first[0], Role::Phrase) && has_clues(&second[0]) && !first.iter().any(has_clues)
}

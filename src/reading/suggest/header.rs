//! Knows a header by its words, and the roles that it gives.

use std::collections::HashSet;

use super::evidence::MOST_TITLES;
use crate::reading::document::Row;
use crate::reading::markers::{is_capitalised, is_marked, words};
use crate::reading::roles::{folded, is_other_heading, names_a_language};
use crate::reading::{Role, Subject, Table};
use crate::text::is_among;

const FIRST_NAMES: [&str; 6] = ["first name", "firstname", "forename", "given name", "prenom", "vorname"];
pub const MOST_ROWS_SIDEWAYS: usize = 4;
pub const MOST_WORDS_IN_A_HEADING: usize = 4;

/// How many different headings of the row are known. It is 0 if the row has a sentence or a number.
pub fn known_headings(row: &Row, subject: Subject) -> usize {
    // "a naming word" is a clue.
    let may_mention_one = |cell: &str| is_capitalised(cell) || (row.is_wide() && words(cell) <= 2);
    let is_known = |cell: &&str| {
        subject.role_headed(cell).is_some()
            || (may_mention_one(cell) && subject.role_named(cell).is_some())
            || (row.is_wide()
                && (is_other_heading(cell) || (may_mention_one(cell) && names_a_language(cell))))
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
pub fn is_found_in(table: &Table) -> bool {
    let is_all_known =
        |row: &Row| row.is_wide() && known_headings(row, table.subject) == row.filled().count();
    let mut rows = table.entries().take(MOST_TITLES + 1).enumerate();
    rows.any(|(at, row)| has_two_roles(&row, table.subject) || (at == 0 && is_all_known(&row)))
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

/// Each role goes to the column whose heading names it best.
pub fn roles(header: &[String], subject: Subject) -> Vec<Role> {
    // "English words" leaves open whether it is the answer.
    let named: Vec<_> = header
        .iter()
        .map(|cell| subject.role_named(cell).filter(|it| it.0 != Role::Phrase || !names_a_language(cell)))
        .collect();
    let mut roles = vec![Role::Skip; header.len()];
    for &role in subject.roles() {
        let claims =
            (0..header.len()).filter_map(|at| Some((named[at].filter(|named| named.0 == role)?.1, at)));
        if let Some((_, best)) = claims.min() {
            roles[best] = role;
        }
    }
    // Beside a first name, "Name" and "Nom" are the surname, unless another column is.
    let is_a_first_name = |cell: &String| FIRST_NAMES.iter().any(|ending| folded(cell).ends_with(ending));
    if let Some(first) = header.iter().position(is_a_first_name).filter(|_| subject != Subject::Phrases) {
        let bare = header.iter().position(|cell| is_among("nom name", &folded(cell)));
        if let Some(surname) = roles.iter().position(|&role| role == Role::Surname).or(bare) {
            roles.iter_mut().filter(|role| **role == Role::Name).for_each(|role| *role = Role::Skip);
            (roles[first], roles[surname]) = (Role::Name, Role::Surname);
        }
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

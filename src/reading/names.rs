//! A table as a class list.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::markers::unquoted;
use super::refusal::MOST_NAMES;
use super::roles::{folded, is_total};
use super::{Fate, Found, Rejected, Role, SkipReason, Table};
use crate::games::Name;
use crate::text;

const GRADEBOOK_ROWS: &str = "points possible,possible points,max points,maximum points,max score,out of,\
    test student,class average,median,due date,weight";

/// Nobody is lost: an endless name is shortened, and a second pupil of the same name gets a number.
pub fn read(table: &Table) -> Result<Found<Name>, Rejected> {
    let (mut names, mut taken, mut changes) = (Vec::new(), HashSet::new(), Vec::new());
    let mut account = table.gather(|row, _| {
        let [first, last] =
            [Role::Name, Role::Surname].map(|role| table.plain(&unquoted(&row.text_of(table.roles(), role))));
        let whole = text::tidy(&format!("{} {last}", first_name_first(without_address(&first))));
        let label = whole.split(':').next().unwrap_or_default();
        if is_total(label) || GRADEBOOK_ROWS.split(',').any(|row| row == folded(&whole)) {
            return Ok(Fate::Skipped(SkipReason::NoPupil));
        }
        if whole.is_empty() {
            return Ok(Fate::Skipped(SkipReason::NoName));
        }
        let numbered = |number| if number == 1 { String::new() } else { format!(" {number}") };
        let mut choices = (1..).map_while(|number| Name::in_full(&fitted(&whole, &numbered(number))).ok());
        let Some(name) = choices.find(|name| taken.insert(name.key())) else {
            return Ok(Fate::Skipped(SkipReason::NoName));
        };
        if name.as_str() != whole {
            changes.push(format!("has {} on line {}, who is called {name}", text::quoted(&whole), row.line));
        }
        names.push(name);
        if names.len() > MOST_NAMES { Err(Rejected::TooManyNames) } else { Ok(Fate::Used) }
    })?;
    account.notes.extend(changes);
    table.found(names, account)
}

/// A register has `Otter, Olly`.
fn first_name_first(name: &str) -> String {
    match name.split_once(',') {
        Some((surname, first)) if !["jr", "sr", "ii", "iii"].contains(&folded(first).as_str()) => {
            format!("{first} {surname}")
        }
        _ => name.into(),
    }
}

fn fitted(name: &str, ending: &str) -> String {
    let start: String = name.graphemes(true).take(Name::LONGEST_IN_FULL - ending.len()).collect();
    format!("{}{ending}", start.trim_end())
}

/// A mail program gives `Ann Lee <ann@school.example>`.
fn without_address(name: &str) -> &str {
    let address = name.trim_end().strip_suffix('>').and_then(|name| name.rsplit_once('<'));
    let address = address.filter(|(_, address)| address.contains('@'));
    address.map_or(name, |(name, _)| name.trim_matches([' ', '"']))
}

//! The third step for a class list.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::markers::bare;
use super::refusal::MOST_NAMES;
use super::{Found, ParsedFile, Rejected, Role, SkipReason, Subject};
use crate::games::Name;
use crate::text;

/// Nobody is lost: a long name is shortened, and a second pupil of the same name gets a number.
pub fn read(table: &ParsedFile) -> Result<Found<Name>, Rejected> {
    let (mut found, mut taken) = (table.begin()?, HashSet::new());
    table.titles().try_for_each(|line| found.add(line, Err(SkipReason::Title)))?;
    for row in table.entries() {
        let [first, last] = [Role::Name, Role::Surname].map(|role| bare(&table.layout.text(&row, role)));
        let whole = text::tidy(without_address(&format!("{first} {last}")));
        let numbered = |number| if number == 1 { String::new() } else { format!(" {number}") };
        let mut names = (1..).map_while(|number| Name::new(&fitted(&whole, &numbered(number))).ok());
        let name = names.find(|name| taken.insert(name.key())).filter(|_| !whole.is_empty());
        if let Some(name) = name.as_ref().filter(|name| name.as_str() != whole) {
            let (typed, line) = (text::quoted(&whole), row.line);
            found.notes.push(format!("has {typed} on line {line}, who is called {name}"));
        }
        found.add(row.line, name.ok_or(SkipReason::NoName))?;
        if found.items.len() > MOST_NAMES {
            return Err(Rejected::TooManyNames);
        }
    }
    found.or_nothing(Subject::Names)
}

fn fitted(name: &str, ending: &str) -> String {
    let start: String = name.graphemes(true).take(Name::LONGEST - ending.len()).collect();
    format!("{}{ending}", start.trim_end())
}

/// A mail program gives `Ann Lee <ann@school.example>`.
fn without_address(name: &str) -> &str {
    let address = name.trim_end().strip_suffix('>').and_then(|name| name.rsplit_once('<'));
    let address = address.filter(|(_, address)| address.contains('@'));
    address.map_or(name, |(name, _)| name.trim_matches([' ', '"']))
}

//! One class in plain mode.

use strum::VariantArray;

use super::Classroom;
use crate::app::screens::lesson::{ClassAction, ClassOption, sentences};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::{Command, Data};
use crate::records::Group;

/// More than a week's list. The export has them all.
const MOST_WORDS_SAID: usize = 50;

pub fn of(room: &Classroom, data: &Data) -> Speech {
    let class = room.class(data);
    let title = format!("{}: {}", class.name, sentences::summary(class, data));
    match (room.is_page_open, room.action) {
        (false, _) => Speech::titled(
            title,
            actions(class, data),
            "Number of what to do, /paste for a list of names, or /back",
        ),
        (true, ClassAction::Words) => {
            Speech::titled(title, hardest_words(class, data), "Type e to export the words as CSV, or /back")
        }
        (true, _) => {
            Speech::titled(title, league(class, room.term(data), data), "Number of another term, or /back")
        }
    }
}

fn actions(class: &Group, data: &Data) -> Vec<String> {
    let action = |&action: &ClassAction| match sentences::action(action, class, data) {
        (label, state, does) if state.is_empty() => format!("{label}: {does}"),
        (label, state, does) => format!("{label} ({state}): {does}"),
    };
    let mut lines = sentences::roll(class, data.today);
    lines.extend(ClassOption::VARIANTS.iter().map(|&option| sentences::option(option, &class.habits)));
    lines.extend(numbered(ClassAction::VARIANTS.iter().map(action)));
    lines
}

fn hardest_words(class: &Group, data: &Data) -> Vec<String> {
    let Some(memory) = data.memory(&class.name) else { return Vec::new() };
    memory
        .hardest_first()
        .into_iter()
        .take(MOST_WORDS_SAID)
        .map(|word| sentences::word_in_full(word, data.today))
        .collect()
}

fn league(class: &Group, term: usize, data: &Data) -> Vec<String> {
    let mut lines = vec![sentences::term(term)];
    if let Some(memory) = data.memory(&class.name) {
        lines.extend(memory.league(class, term).iter().map(sentences::league_row));
        lines.extend(memory.pupils(&class.members, term).iter().map(sentences::pupil_row));
    }
    lines
}

pub fn read(room: &Classroom, line: &str, data: &Data) -> Option<Meaning> {
    Some(match (room.is_page_open, room.action, line) {
        (false, _, "/paste") => Meaning::ReadList,
        (false, ..) => Meaning::press(&[pick(line, ClassAction::VARIANTS.len())?]),
        (true, ClassAction::Words, "e" | "export") => Meaning::press(&[Command::Export]),
        (true, ClassAction::Words, _) => return None,
        (true, ..) => Meaning::press(&[pick(line, room.class(data).habits.teaching.term + 1)?]),
    })
}

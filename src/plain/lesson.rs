//! The Lesson screen in plain mode: what it says, what it asks and what a line means.

use strum::VariantArray;

use super::{Meaning, pick, send};
use crate::app::screens::{ClassList, Classroom, Lessons};
use crate::app::wording::class as words;
use crate::app::{ClassAction, ClassOption, Command, Data};

/// More than a week's list. The export has them all.
const MOST_WORDS_SAID: usize = 50;

/// The title, and the lines under it.
pub fn describe(lessons: &Lessons, data: &Data) -> (String, Vec<String>) {
    match lessons {
        Lessons::Class(room) => {
            let kept = room.class(data);
            (format!("{}: {}", kept.name, words::summary(kept, data)), class(room, data))
        }
        Lessons::Classes(_) => {
            let rows = ClassList::rows(data).into_iter().map(|row| words::row(row, data).join(": "));
            (words::CLASSES.into(), (1..).zip(rows).map(|(number, row)| format!("{number}. {row}")).collect())
        }
    }
}

fn class(room: &Classroom, data: &Data) -> Vec<String> {
    let (class, term) = (room.class(data), room.term(data));
    let memory = data.memory(&class.name).into_iter();
    match (room.is_page_open, room.action) {
        (true, ClassAction::Words) => {
            let hardest = memory.flat_map(|memory| memory.hardest_first()).take(MOST_WORDS_SAID);
            hardest.map(|word| words::word_in_full(word, data.today)).collect()
        }
        (true, _) => {
            let teams = memory
                .clone()
                .flat_map(|memory| memory.league(class, term))
                .map(|row| words::league_row(&row));
            let pupils = memory
                .flat_map(|memory| memory.pupils(&class.members, term))
                .map(|row| words::pupil_row(&row));
            [words::term(term)].into_iter().chain(teams).chain(pupils).collect()
        }
        (false, _) => {
            let options = ClassOption::VARIANTS.iter().map(|&option| words::option(option, &class.habits));
            let action = |(number, &action): (usize, &ClassAction)| {
                let (label, state, does) = words::action(action, class, data);
                format!(
                    "{number}. {label}{}: {does}",
                    if state.is_empty() { state } else { format!(" ({state})") }
                )
            };
            words::roll(class, data.today)
                .into_iter()
                .chain(options)
                .chain((1..).zip(ClassAction::VARIANTS).map(action))
                .collect()
        }
    }
}

pub fn prompt(lessons: &Lessons) -> &'static str {
    match lessons {
        Lessons::Classes(_) => words::CLASSES_PROMPT,
        Lessons::Class(room) if !room.is_page_open => words::CLASS_PROMPT,
        Lessons::Class(room) if room.action == ClassAction::Words => words::WORDS_PROMPT,
        Lessons::Class(_) => words::LEAGUE_PROMPT,
    }
}

pub fn meaning(lessons: &Lessons, data: &Data, word: &str) -> Option<Meaning> {
    let Lessons::Class(room) = lessons else {
        return Some(send(&[pick(word, ClassList::rows(data).len())?]));
    };
    Some(match (room.is_page_open, room.action, word) {
        (false, _, "/paste") => Meaning::ReadList,
        (false, ..) => send(&[pick(word, ClassAction::VARIANTS.len())?]),
        (true, ClassAction::Words, "e" | "export") => send(&[Command::Export]),
        (true, ClassAction::Words, _) => return None,
        (true, ..) => send(&[pick(word, room.class(data).habits.teaching.term + 1)?]),
    })
}

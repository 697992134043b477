//! Which game of the day is a first try, and which is practice. A name has one first try at each, and
//! nobody has one once the answers have been shown.

use jiff::civil::Date;

use super::streak::Streaks;
use super::{Origin, Record};

/// Makes a first try practice if its answers have been shown. Returns whether it did.
pub fn spoil_if_shown(record: &mut Record, streaks: &Streaks) -> bool {
    let Some((dealt, _)) = record.first_try() else { return false };
    let is_shown = streaks.shown.contains(&dealt);
    if is_shown {
        record.origin = Origin::Practice(dealt.day);
    }
    is_shown
}

/// Makes a first try practice if its player has had one. Returns whether it did.
pub fn spoil_if_tried(record: &mut Record, streaks: &Streaks) -> bool {
    let Some((dealt, name)) = record.first_try() else { return false };
    let has_tried = streaks.has_tried(&name, dealt);
    if has_tried {
        record.origin = Origin::Practice(dealt.day);
    }
    has_tried
}

/// The save in which the player has begun this first try already. It is continued in place of the new one.
pub fn under_way<'a>(new: &Record, saves: &'a [Record]) -> Option<&'a Record> {
    let (dealt, name) = new.first_try()?;
    let is_the_same_try = |save: &&Record| {
        save.first_try().is_some_and(|(other, player)| other == dealt && player.is_same(&name))
    };
    saves.iter().find(is_the_same_try)
}

/// Whether this is a game of the day, other than a first try, whose answers count as shown already.
pub fn is_practice_of_shown_answers(record: &Record, streaks: &Streaks) -> bool {
    record.day_given_away().is_some_and(|dealt| streaks.shown.contains(&dealt))
}

/// A computer or a seed shows a day's answers to all who could still try them, which nobody can once the
/// day is past.
pub fn shows_answers_to_all(record: &Record, today: impl Fn() -> Date) -> bool {
    let Some(dealt) = record.day_given_away() else { return false };
    let is_for_all = record.origin == Origin::Seed || record.setup.has_a_computer();
    is_for_all && dealt.day >= today()
}

/// Other practice shows the answers only while a first try is open, so that playing again does not cost the
/// rest of the family theirs.
pub fn shows_answers_to_an_open_try(record: &Record, saves: &[Record]) -> bool {
    let Some(dealt) = record.day_given_away() else { return false };
    saves.iter().filter_map(Record::first_try).any(|(tried, _)| tried == dealt)
}

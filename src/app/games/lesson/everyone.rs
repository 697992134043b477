//! The keys and words of a lesson in which every team answers.

use super::{LETTER, ONWARD, pupil, spoken_command};
use crate::app::games::{Intents, Question, as_moves};
use crate::app::{Asks, Binding, Command, Input, Key, PlayView};
use crate::games::lesson::{LessonView, Phase};
use crate::games::{Move, Seat};
use crate::text::{joined, quoted};

pub const TIP: &str = "An empty line shows the answer. Then type /right and the numbers of the teams that had it, as \
    in /right 1 3. /right alone is all of them, and /wrong is none. /letter gives a letter, and /overrule goes back \
    a word.";
const DIGITS: [&str; 9] = ["1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9"];

pub fn question(view: &LessonView, play: &PlayView) -> Question {
    let (words, mut keys) = if view.phase == Phase::Asking {
        let mut keys = vec![Binding::enter("show the answer"), LETTER];
        keys.extend(view.may_overrule.then_some(Binding::new(
            "↑",
            "last word",
            &[(Key::Up, Command::Overrule)],
        )));
        (if play.is_plain { "Enter shows the answer" } else { "Write it down." }, keys)
    } else {
        let keys = vec![
            Binding::digits(DIGITS[view.seats.count().min(DIGITS.len()) - 1], "tick"),
            Binding::new("A", "all", &[(Key::Char('a'), Command::All)]),
            Binding::enter("next word"),
        ];
        (
            if play.is_plain {
                "Who had it? /right and their numbers, or /wrong"
            } else {
                "Tick the teams that had it."
            },
            keys,
        )
    };
    keys.push(ONWARD);
    Question { words: words.into(), asks: Asks::Press, keys }
}

/// Each team under its number, with its writer.
pub fn writers(view: &LessonView, play: &PlayView) -> String {
    let team = |seat: Seat| {
        let writer = pupil(view, seat, play).map(|name| format!(": {name}")).unwrap_or_default();
        format!("{}. {}{writer}", seat.0 + 1, play.name(seat))
    };
    format!("Writing: {}.", joined(view.seats.present().map(team), "; "))
}

pub fn read(view: &LessonView, input: Input) -> Intents {
    let (is_asking, all) = (view.phase == Phase::Asking, view.to_mark.clone());
    match input {
        Input::Command(Command::Confirm) => as_moves([Move::ShowAnswer]),
        Input::Command(Command::Hint) => as_moves([Move::AskForALetter]),
        Input::Command(Command::Overrule) => as_moves([Move::Overrule]),
        Input::Command(Command::All) => {
            as_moves([Move::Tick(if view.ticked == all { Vec::new() } else { all })])
        }
        Input::Command(Command::Pick(digit)) if all.contains(&Seat(digit.wrapping_sub(1))) => {
            let is_ticked = |seat: &Seat| view.ticked.contains(seat) != (seat.0 + 1 == digit);
            as_moves([Move::Tick(all.into_iter().filter(is_ticked).collect())])
        }
        Input::Answer(line) if line.is_empty() && is_asking => as_moves([Move::ShowAnswer]),
        Input::Answer(line) => {
            let ticked = match spoken_command(&line) {
                Some((Command::Right, "" | "all")) => all,
                Some((Command::Right, numbers)) => teams(numbers, &all)?,
                Some((Command::Left, "")) => Vec::new(),
                Some((command, "")) => return read(view, Input::Command(command)),
                None if line.starts_with(|c: char| c.is_ascii_digit()) => teams(&line, &all)?,
                _ => return Err(TIP.into()),
            };
            as_moves(
                is_asking.then_some(Move::ShowAnswer).into_iter().chain([Move::Tick(ticked), Move::Next]),
            )
        }
        _ => Ok(Vec::new()),
    }
}

/// Reads `1 3`, `1,3` or `13`.
fn teams(typed: &str, all: &[Seat]) -> Result<Vec<Seat>, String> {
    let team = |digit: char| {
        let seat = all.iter().find(|seat| digit.to_digit(10) == Some(seat.0 as u32 + 1));
        seat.copied().ok_or_else(|| {
            let numbers = joined(all.iter().map(|seat| seat.0 + 1), " ");
            format!("{} is not a list of teams. Those that answered are {numbers}.", quoted(typed))
        })
    };
    typed.chars().filter(|c| !" ,".contains(*c)).map(team).collect()
}

//! What plain mode asks, and says about its own commands.

use std::ops::RangeInclusive;

use crate::app::{Body, Dialog, PlayView, Wait};
use crate::games::Seat;
use crate::text::{listed, quoted};

pub const COMMANDS: &str = "Commands: /help, /hint, /board (say where things stand), /back, /menu, /quit.";
pub const TICKED: &str = " (ticked)";
pub const CHOICE: &str = "Your choice";
pub const PLAY_AGAIN: &str = "Play again? (y or n; c for the coach, s to change setup)";
pub const PLAY_AGAIN_WITHOUT_A_COACH: &str = "Play again? (y or n; s to change setup)";
pub const SAVES: &str = "Number of a game to continue, d and a number to discard, or /back";
pub const LEADERBOARDS: &str =
    "Type top, player, history, the number of another game, /scores for names and seasons, or /back";
pub const RIVALS: &str = "Number of a rival to play, n for another player, or /back";
pub const TODAY: &str = "Number of a game to play, a past date to practise, n for another player, or /back";
pub const SETTINGS: &str = "Number of a setting to change, or /back";
pub const HOST_MASKED: &str = "Host's secret phrase, hidden as you type [none]";
pub const HOST_UNMASKED: &str = "Host's secret phrase (it will show as you type) [none]";
pub const PEEK: &str = "Type show to check it, again to retype it, or start";
pub const PEEK_CHOICES: &str = "Type show, again or start.";
pub const HOST_CLUE_TIP: &str = "After a host's phrase, /clue and some words give it a clue.";
pub const NO_HINT_NOW: &str = "Hints are for during a game.";
pub const CALENDAR_TIP: &str = "/calendar lists the days that were done and missed.";
pub const CLASS_TIP: &str = "/paste takes a list of names, one on each line.";
pub const DISCARD_TIP: &str = "Type d to discard an unfinished game.";
pub const LINE_TOO_LONG: &str = "That line is too long: the limit is 4 KiB.";
pub const ENDLESS_LIST: &str = "the list has no end";
pub const ENDLESS_LINE: &str = "the input has a line without end, and the limit is 4 KiB";
pub const SAVED: &str = "The game is saved. `guesscade resume` continues it.";

pub fn play(play: &PlayView) -> String {
    let place = play.series_facts().round_number.map(|number| format!("{number}. ")).unwrap_or_default();
    match play.wait {
        Wait::Decider => format!("{} (y or n)", play.series_facts().question.unwrap_or_default()),
        Wait::Choice(_) => play.series_facts().question.unwrap_or_default(),
        Wait::Buzzers => place + &play.question().words,
        _ => place + &turn(play),
    }
}

fn turn(play: &PlayView) -> String {
    format!("{}, {}", play.name(play.view.turn()), play.question().words)
}

pub fn dialog(dialog: &Dialog) -> String {
    match &dialog.body {
        Body::Confirm | Body::Teams(_) => format!("{} (y or n)", dialog.title),
        Body::Choose(_) => "Its number, or /back".into(),
        Body::Tick(_) => "Type numbers to tick or untick, or nothing when done".into(),
        Body::Fill(fields) => match &fields[dialog.at] {
            (label, field) if field.text().is_empty() => (*label).into(),
            (label, field) if fields.len() > 1 && dialog.at > 0 => {
                format!("{label}, or - for none [{}]", field.text())
            }
            (label, field) => format!("{label} [{}]", field.text()),
        },
    }
}

pub fn setup_commands(commands: impl Iterator<Item = &'static str>) -> Option<String> {
    let commands = listed(commands.map(|command| format!("/{command}")), "and");
    (!commands.is_empty())
        .then(|| format!("At any question, type a command and a value to change more: {commands}."))
}

pub fn count(seats: &RangeInclusive<usize>, offer: &str) -> String {
    format!("How many players, {} to {}? [{offer}]", seats.start(), seats.end())
}

pub fn name(seat: Seat, offer: &str) -> String {
    format!("Name of player {} [{offer}]", seat.0 + 1)
}

pub fn packs(offer: &str) -> String {
    format!("Lists, or the path of a file [{offer}]")
}

pub fn host_phrase(phrase: &str) -> String {
    format!("The phrase is: {phrase}")
}

pub fn not_a_command(line: &str) -> String {
    format!("{} is not a command. {COMMANDS}", quoted(line))
}

pub fn not_a_choice(line: &str) -> String {
    format!("{} is not one of the choices.", quoted(line))
}

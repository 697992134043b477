//! How a screen talks in plain mode: what it says, what it asks, and what a typed line means.

use super::{Command, Input};
use crate::games::{Interval, parse_number};
use crate::text::quoted;

/// Longer lists are cut to their first items. Any item can still be chosen by its number.
pub const MOST_LISTED: usize = 20;
pub const CAN_HIDE_TYPING: bool = cfg!(unix);
pub const COMMANDS: &str = "Commands: /help, /hint, /board (say where things stand), /back, /menu, /quit.";

pub struct Speech {
    /// They are said on arriving, and again after each answer unless [`Self::is_said_once`].
    pub lines: Vec<String>,
    pub is_said_once: bool,
    /// Said before the prompt, if the position has changed.
    pub reminder: Vec<String>,
    pub prompt: Prompt,
}

pub enum Prompt {
    Question(String),
    /// Its answer must not show as it is typed.
    Secret(String),
    /// There is nothing to ask until this has been pressed.
    Press(Command),
    /// The screen asks nothing, so it is left once its lines are said.
    Leave,
}

impl Speech {
    pub fn new(lines: Vec<String>, prompt: Prompt) -> Self {
        Self { lines, is_said_once: false, reminder: Vec::new(), prompt }
    }

    /// A title after an empty line, the lines under it, and a question.
    pub fn titled(title: impl ToString, lines: impl IntoIterator<Item = String>, question: &str) -> Self {
        let lines = [String::new(), title.to_string()].into_iter().chain(lines).collect();
        Self::new(lines, Prompt::Question(question.into()))
    }
}

pub fn numbered(items: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    all_numbered(items).take(MOST_LISTED)
}

pub fn all_numbered(items: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    (1..).zip(items).map(|(number, item)| format!("{number}. {item}"))
}

/// What a typed line comes to.
pub enum Meaning {
    /// The same inputs that keys would give.
    Send(Vec<Input>),
    Say(Vec<String>),
    /// The lines that follow are a list, to be pasted.
    ReadList,
    GoHome,
}

impl Meaning {
    pub fn press(commands: &[Command]) -> Self {
        Self::Send(commands.iter().copied().map(Input::Command).collect())
    }

    pub fn answer(line: &str) -> Self {
        Self::Send(vec![Input::Answer(line.into())])
    }

    pub fn say(sentence: impl Into<String>) -> Self {
        Self::Say(vec![sentence.into()])
    }
}

/// The item with that number, in a list of `most`.
pub fn pick(word: &str, most: usize) -> Option<Command> {
    Some(Command::Pick(parse_number(word, Interval::new(1, most as i64)?).ok()? as usize))
}

/// These mean something on every screen, so one that takes any text must leave them alone.
pub fn is_a_usual_command(line: &str) -> bool {
    ["?", "/back", "/board", "/hint"].contains(&line.to_lowercase().as_str())
}

pub fn not_a_command(line: &str) -> String {
    format!("{} is not a command. {COMMANDS}", quoted(line))
}

//! A dialog in plain mode.

use super::{Body, Dialog};
use crate::app::speech::{Meaning, Prompt, Speech, all_numbered, is_a_usual_command, pick};
use crate::app::{Command, Input};

impl Dialog {
    pub(in crate::app) fn speech(&self) -> Speech {
        match &self.body {
            Body::Confirm | Body::Teams(_) => {
                Speech::new(Vec::new(), Prompt::Question(format!("{} (y or n)", self.title)))
            }
            Body::Choose(items) => {
                Speech::titled(&self.title, all_numbered(items.clone()), "Its number, or /back")
            }
            Body::Tick(items) => {
                let item = |(item, is_ticked): &(String, bool)| {
                    if *is_ticked { format!("{item} (ticked)") } else { item.clone() }
                };
                let question = "Type numbers to tick or untick, or nothing when done";
                Speech::titled(&self.title, all_numbered(items.iter().map(item)), question)
            }
            Body::Fill(fields) => {
                let (label, field) = &fields[self.at];
                let question = match (field.text(), self.at) {
                    ("", _) => (*label).into(),
                    (offer, 0) => format!("{label} [{offer}]"),
                    (offer, _) => format!("{label}, or - for none [{offer}]"),
                };
                let lines = if self.at == 0 { vec![self.title.clone()] } else { Vec::new() };
                Speech::new(lines, Prompt::Question(question))
            }
        }
    }

    pub(in crate::app) fn read(&self, line: &str) -> Option<Meaning> {
        if is_a_usual_command(line) {
            return None;
        }
        let fill =
            |text: &str| Meaning::Send(vec![Input::Answer(text.into()), Input::Command(Command::Confirm)]);
        Some(match (&self.body, line.to_lowercase().as_str()) {
            (Body::Confirm, "y" | "yes") | (Body::Fill(_), "") => Meaning::press(&[Command::Confirm]),
            (Body::Confirm, "n" | "no") | (Body::Tick(_), "") => Meaning::press(&[Command::Back]),
            (Body::Confirm | Body::Teams(_), _) => return None,
            (Body::Tick(items), numbers) => {
                let mut commands = Vec::new();
                for number in numbers.split([' ', ',']).filter(|number| !number.is_empty()) {
                    commands.extend([pick(number, items.len())?, Command::Toggle]);
                }
                Meaning::press(&commands)
            }
            (Body::Choose(items), word) => match items.iter().position(|item| item.to_lowercase() == word) {
                Some(at) => Meaning::press(&[Command::Pick(at + 1)]),
                None => Meaning::press(&[pick(word, items.len())?]),
            },
            (Body::Fill(_), "-") => fill(""),
            (Body::Fill(_), _) => fill(line),
        })
    }
}

//! The app as plain mode meets it: whatever is on top speaks, and reads the reply.

use super::screens::play::{HOST_COMMANDS, HostAction};
use super::speech::{COMMANDS, Meaning, Speech, not_a_command};
use super::{App, Command, Slash};
use crate::text::quoted;

impl App {
    pub fn speech(&self) -> Speech {
        match &self.dialog {
            Some(dialog) => dialog.speech(),
            None => self.screen.component().speech(&self.data),
        }
    }

    pub fn read(&self, line: &str) -> Meaning {
        match line.to_lowercase().as_str() {
            "/quit" | "/exit" => Meaning::press(&[Command::Quit]),
            "/help" | "/?" => self.help_in_words(),
            "/menu" => Meaning::GoHome,
            _ => self.read_on_top(line).unwrap_or_else(|| self.read_anywhere(line)),
        }
    }

    fn read_on_top(&self, line: &str) -> Option<Meaning> {
        let of_the_screen = self.screen.component().read(line, &self.data);
        match (&self.dialog, of_the_screen) {
            // A dialog takes all input, but a command can still ask the screen under it to say something.
            (Some(_), Some(said @ Meaning::Say(_))) if line.starts_with('/') => Some(said),
            (Some(dialog), _) => dialog.read(line),
            (None, meaning) => meaning,
        }
    }

    fn read_anywhere(&self, line: &str) -> Meaning {
        let is_for_the_host =
            Slash::parse(line).is_some_and(|slash| slash.name.parse::<HostAction>().is_ok());
        match line.to_lowercase().as_str() {
            "?" => self.help_in_words(),
            "/back" => Meaning::press(&[Command::Back]),
            "/board" => Meaning::Say(self.screen.component().speech(&self.data).lines),
            "/hint" if self.screen.play().is_none() => Meaning::say("Hints are for during a game."),
            _ if self.dialog.is_some() => not_a_choice(line),
            _ if is_for_the_host => Meaning::say("That command is for during a game."),
            _ if line.starts_with('/') => Meaning::say(not_a_command(line)),
            _ => not_a_choice(line),
        }
    }

    fn help_in_words(&self) -> Meaning {
        let sections = self.help_sections().into_iter().map(|(title, text)| format!("{title}: {text}"));
        Meaning::Say(sections.chain([COMMANDS.into(), HOST_COMMANDS.into()]).collect())
    }
}

fn not_a_choice(line: &str) -> Meaning {
    Meaning::say(format!("{} is not one of the choices.", quoted(line)))
}

//! What a screen may read, change and ask for while it handles one message.

use std::time::Duration;

use super::{Clock, Command, Data, Dialog, Effect, Feedback, Flash, History, Task, Tone};
use crate::records::archive::Offset;
use crate::records::{LastSetup, Setup};

pub struct Context<'a> {
    pub data: &'a mut Data,
    pub clock: &'a mut Clock,
    pub feedback: &'a mut Feedback,
    pub(super) dialog: &'a mut Option<Dialog>,
    pub(super) effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    pub fn request(&mut self, task: Task) {
        self.effects.push(Effect::Do(task));
    }

    pub fn ask(&mut self, dialog: Dialog) {
        *self.dialog = Some(dialog);
    }

    pub fn say(&mut self, sentence: String) {
        self.effects.push(Effect::Say(sentence));
    }

    pub fn scroll(&mut self, command: Command) {
        self.effects.push(Effect::Scroll(command));
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.tell(Tone::Warning, text.to_string());
    }

    pub fn tell(&mut self, tone: Tone, text: String) {
        self.say(text.clone());
        self.feedback.flash = Some(Flash { tone, text });
    }

    /// Asks for frames to be drawn for a while.
    pub fn animate(&mut self, length: Duration) {
        if self.data.config.animations {
            self.clock.animate(length);
        }
    }

    pub fn load_history(&mut self) {
        if matches!(self.data.history, History::NotAsked) {
            self.data.history = History::Loading(0);
            self.request(Task::LoadArchive);
        }
    }

    pub fn load_games(&mut self, offsets: Vec<Offset>) {
        if !offsets.iter().all(|offset| self.data.past_games.contains_key(offset)) {
            self.request(Task::LoadGames(offsets));
        }
    }

    pub fn start_game(&mut self, setup: Setup) {
        let last = LastSetup::new(&setup, &self.data.config.setup(setup.game, Vec::new()));
        self.request(Task::Remember(last.into()));
        self.request(Task::Deal { setup: setup.into(), seed: self.data.seed.clone() });
    }
}

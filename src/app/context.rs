//! What a screen may read, change and ask for while it handles one message.

use std::time::Duration;

use super::{Command, Data, Dialog, Effect, History, Task};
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

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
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

    /// Asks for the history and the date, unless they are there already.
    pub fn load_history(&mut self) {
        if self.data.today.is_none() {
            self.request(Task::AskDate);
        }
        if matches!(self.data.history, History::NotAsked) {
            self.data.history = History::Loading(0);
            self.request(Task::LoadArchive);
        }
    }

    /// Asks again for what the classes know, if that may have changed.
    pub fn refresh_memories(&mut self) {
        if self.data.are_memories_old {
            self.request(Task::LoadMemories);
        }
    }

    pub fn load_games(&mut self, offsets: Vec<Offset>) {
        if !offsets.iter().all(|offset| self.data.past_games.contains_key(offset)) {
            self.request(Task::LoadGames(offsets));
        }
    }

    /// Asks first if it is practice that would spoil someone's first try.
    pub fn start_game(&mut self, setup: Setup) {
        let spoilt = self.data.today.and_then(|today| self.data.overview.first_try_spoilt_by(&setup, today));
        match spoilt {
            Some(owner) => {
                let question = format!(
                    "{owner} has yet to finish a first try at this game. If you practise now, that try won't \
                     count. Go on?"
                );
                self.ask(Dialog::before(self.dealing(setup), question))
            }
            None => self.start_at_once(setup),
        }
    }

    pub fn start_at_once(&mut self, setup: Setup) {
        self.request(self.dealing(setup));
    }

    /// Setup will offer it next time. A class has its own screen for that.
    fn dealing(&self, setup: Setup) -> Task {
        let configured = self.data.config.setup(setup.game, Vec::new());
        let remembered = setup.roll_call.is_none().then(|| LastSetup::new(&setup, &configured).into());
        Task::Deal { setup: setup.into(), seed: self.data.seed.clone(), remembered }
    }
}

/// Time since launch.
pub type Moment = Duration;

/// The time as the app has been told it, and how long there is something to animate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: Moment,
    animating_until: Moment,
}

impl Clock {
    /// How far an animation that began at `start` has come, from 0 to 1.
    pub fn progress(self, start: Moment, length: Duration) -> f64 {
        let elapsed = self.now.saturating_sub(start);
        if self.is_animating() { elapsed.div_duration_f64(length).min(1.0) } else { 1.0 }
    }

    pub fn is_animating(self) -> bool {
        self.now < self.animating_until
    }

    pub(super) fn animate(&mut self, length: Duration) {
        self.animating_until = self.now + length;
    }

    pub(super) fn stop_animating(&mut self) {
        self.animating_until = Moment::ZERO;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Warning,
    Advice,
    /// The position has changed.
    News,
}

/// A reply to the last input, shown until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Flash {
    pub tone: Tone,
    pub text: String,
}

/// What the player is being told, apart from the game itself.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    pub flash: Option<Flash>,
    /// Everything that the player has been told about files.
    pub notices: Vec<String>,
    dismissed: usize,
    /// Lines to leave in the terminal after exit.
    pub parting: Vec<String>,
}

impl Feedback {
    pub fn new_notices(&self) -> &[String] {
        &self.notices[self.dismissed..]
    }

    pub(super) fn dismiss_notices(&mut self) {
        self.dismissed = self.notices.len();
    }
}

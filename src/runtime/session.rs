//! The loop between the app and the runtime, which both front ends share.

use std::collections::VecDeque;

use color_eyre::eyre::{Report, Result};

use super::Runtime;
use crate::app::{App, Command, Effect, Message, Moment, Reply};
use crate::text;

/// What is left for a front end to do.
#[derive(Debug, PartialEq)]
pub enum Output {
    Say(String),
    Scroll(Command),
    Quit,
}

pub struct Session {
    pub app: App,
    pub runtime: Runtime,
    output: Vec<Output>,
}

impl Session {
    pub fn new(app: App, runtime: Runtime) -> Self {
        Self { app, runtime, output: Vec::new() }
    }

    /// Like [`Self::send`], for the first message: a failure then ends the program.
    pub fn launch(&mut self, message: Message) -> Result<()> {
        let overview = self.runtime.store.overview();
        self.run(Message::Reply(Reply::Overview(overview)), Moment::ZERO);
        self.run(message, Moment::ZERO).map_or(Ok(()), Err)
    }

    /// Updates the app, and carries out effects until none is left.
    pub fn send(&mut self, message: Message, now: Moment) {
        self.run(message, now);
    }

    /// Also returns the first failure, which the app has been told of.
    fn run(&mut self, message: Message, now: Moment) -> Option<Report> {
        let mut failure = None;
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message, now) {
                match effect {
                    Effect::Say(sentence) => self.output.push(Output::Say(sentence)),
                    Effect::Scroll(command) => self.output.push(Output::Scroll(command)),
                    Effect::Quit => self.output.push(Output::Quit),
                    Effect::Do(task) => match self.runtime.perform(task) {
                        Ok(answer) => messages.extend(answer.map(Message::Reply)),
                        Err(error) => {
                            messages.push_back(Message::Reply(Reply::Failed(text::sentence(&format!(
                                "{error:#}"
                            )))));
                            failure.get_or_insert(error);
                        }
                    },
                }
            }
            let notices = self.runtime.store.notices();
            messages.extend(notices.take_new().into_iter().map(Reply::Notice).map(Message::Reply));
            if messages.is_empty() && notices.is_saving() != self.app.data.is_saving {
                messages.push_back(Message::Reply(Reply::Saving(notices.is_saving())));
            }
        }
        failure
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }
}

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
    Copy(String),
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
        let overview = self.overview();
        self.run(Message::Reply(overview), Moment::ZERO);
        self.run(message, Moment::ZERO).map_or(Ok(()), Err)
    }

    /// Updates the app, and carries out effects until none is left.
    pub fn send(&mut self, message: Message, now: Moment) {
        self.run(message, now);
    }

    /// Also returns the first failure, which the app has been told of.
    fn run(&mut self, message: Message, now: Moment) -> Option<Report> {
        let mut failure = None;
        let mut messages: VecDeque<Message> = self.new_day().into_iter().map(Message::Reply).collect();
        messages.push_back(message);
        let caught_up = self.runtime.store.catch_up();
        messages.extend(caught_up.map(|overview| Message::Reply(Reply::Overview(overview.into()))));
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message, now) {
                match effect {
                    Effect::Say(sentence) => self.output.push(Output::Say(sentence)),
                    Effect::Scroll(command) => self.output.push(Output::Scroll(command)),
                    Effect::Copy(text) => self.output.push(Output::Copy(text)),
                    Effect::Quit => self.output.push(Output::Quit),
                    Effect::Do(task) => match self.runtime.perform(task) {
                        Ok(replies) => messages.extend(replies.into_iter().map(Message::Reply)),
                        Err(error) => {
                            let why = text::sentence(&format!("{error:#}"));
                            // It may have failed because another window has changed something.
                            messages.extend([self.overview(), Reply::Failed(why)].map(Message::Reply));
                            failure.get_or_insert(error);
                        }
                    },
                }
            }
            let notices = self.runtime.store.notices();
            messages.extend(notices.take_new().into_iter().map(Reply::Notice).map(Message::Reply));
            if messages.is_empty() && notices.saving() != self.app.data.saving {
                messages.push_back(Message::Reply(Reply::Saving(notices.saving())));
            }
        }
        failure
    }

    fn overview(&mut self) -> Reply {
        Reply::Overview(self.runtime.store.overview().into())
    }

    /// What the app must hear first, if the day that it knows is over.
    fn new_day(&mut self) -> Vec<Reply> {
        match self.app.data.today.map(|known| (known, self.runtime.store.today())) {
            Some((known, today)) if known != today => vec![Reply::Today(today), self.overview()],
            _ => Vec::new(),
        }
    }

    /// When a front end that draws must send a tick: for the app, or else at midnight.
    pub fn next_tick(&self, now: Moment) -> Option<Moment> {
        self.app.next_tick().or_else(|| Some(now + super::time_left_of(self.app.data.today?)?))
    }

    /// Lets go of the data folder, and tells the app how the last writes went.
    pub fn close(&mut self) {
        self.runtime.store.close();
        if let Some(row) = self.app.row_to_come_back_to()
            && Some(row) != self.app.data.overview.used_last
        {
            self.runtime.store.remember_row(row);
        }
        let saving = self.runtime.store.notices().saving();
        self.send(Message::Reply(Reply::Saving(saving)), self.app.clock.now);
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }
}

//! The line-by-line front end, for screen readers, pipes and dumb terminals. It drives the same
//! app as the full-screen one, and prints what the open screen says where that one draws.

mod lines;
mod masking;

use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};
use std::mem::{Discriminant, discriminant};
use std::time::Instant;

use lines::TypedLine;
use masking::Mask;

use crate::app::speech::{Meaning, Prompt};
use crate::app::{Command, Input, Message, Screen, Tone};
use crate::records::Saving;
use crate::runtime::{Output, Session, note, stdio};
use crate::text;

/// Plays until the player quits or the input ends. A game that was started from the command line
/// ends the program, where one from the menu goes back to it.
pub fn run(session: &mut Session) -> io::Result<()> {
    let mut plain = Plain {
        has_menu: session.app.is_at_home(),
        session,
        out: BufWriter::new(stdio::output()),
        introduced: None,
        notices_told: 0,
        is_done: false,
        started: Instant::now(),
    };
    let mut input = BufReader::new(stdio::input());
    while let Some(question) = plain.next_question()? {
        match plain.ask(&question, &mut input)? {
            TypedLine::End => break,
            TypedLine::TooLong => plain.say("That line is too long: the limit is 4 KiB.")?,
            TypedLine::Text(line) => {
                let meaning = plain.session.app.read(&text::tidy(&line));
                plain.act_on(meaning, &mut input)?
            }
        }
    }

    plain.session.close();
    plain.tell_news()?;
    let app = &plain.session.app;
    if app.leaves_a_save() && app.data.saving != Saving::No {
        plain.say("The game is saved. `guesscade resume` continues it.")?;
    }
    plain.out.flush()
}

struct Plain<'a> {
    session: &'a mut Session,
    out: BufWriter<stdio::Output>,
    /// The screen whose lines have been said.
    introduced: Option<Discriminant<Screen>>,
    notices_told: usize,
    has_menu: bool,
    is_done: bool,
    started: Instant,
}

struct Question {
    words: String,
    is_secret: bool,
}

impl Plain<'_> {
    /// Tells all that has happened, and moves on until there is a question to ask.
    fn next_question(&mut self) -> io::Result<Option<Question>> {
        let mut has_news = false;
        loop {
            has_news |= self.tell_news()?;
            let app = &self.session.app;
            if self.is_done || (app.is_at_home() && !self.has_menu) {
                return Ok(None);
            }
            let speech = app.speech();
            let has_moved_on =
                has_news && app.feedback.flash.as_ref().is_none_or(|flash| flash.tone == Tone::News);
            if app.dialog.is_some() || self.introduce() {
                self.say_all(speech.lines)?;
            }
            let question = match speech.prompt {
                Prompt::Question(words) => Question { words, is_secret: false },
                Prompt::Secret(words) => Question { words, is_secret: true },
                Prompt::Press(command) => {
                    self.send(Input::Command(command));
                    continue;
                }
                Prompt::Leave => {
                    self.send(Input::Command(Command::Back));
                    // The screen behind it has been heard already.
                    self.introduce();
                    continue;
                }
            };
            if has_moved_on {
                self.say_all(speech.reminder)?;
            }
            return Ok(Some(question));
        }
    }

    /// Returns whether the open screen is new to the player.
    fn introduce(&mut self) -> bool {
        let screen = Some(discriminant(&self.session.app.screen));
        std::mem::replace(&mut self.introduced, screen) != screen
    }

    /// Returns whether anything was said.
    fn tell_news(&mut self) -> io::Result<bool> {
        for notice in &self.session.app.feedback.notices[self.notices_told..] {
            self.out.flush()?;
            note(notice);
            self.notices_told += 1;
        }
        let outputs = self.session.take_output();
        for output in &outputs {
            match output {
                Output::Say(sentence) => self.say(sentence)?,
                Output::Scroll(_) | Output::Copy(_) => {}
                Output::Quit => self.is_done = true,
            }
        }
        Ok(outputs.iter().any(|output| matches!(output, Output::Say(_))))
    }

    fn ask(&mut self, question: &Question, input: &mut impl BufRead) -> io::Result<TypedLine> {
        let mask = if question.is_secret { Mask::put_on() } else { None };
        write!(self.out, "{} > ", text::defuse(&question.words))?;
        self.out.flush()?;
        let line = lines::read(input)?;
        // A terminal echoes the end of the line; without one, the next words would join the prompt.
        if mask.is_some() || line == TypedLine::End || !io::stdin().is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    fn act_on(&mut self, meaning: Meaning, input: &mut impl BufRead) -> io::Result<()> {
        match meaning {
            Meaning::Say(lines) => self.say_all(lines)?,
            Meaning::Send(inputs) => self.answer(inputs),
            Meaning::ReadList => {
                self.say("Paste or type the list. End it with a line that has only a full stop.")?;
                self.out.flush()?;
                self.answer(vec![Input::Paste(lines::read_list(input)?)]);
            }
            Meaning::GoHome => {
                self.has_menu = true;
                while !self.session.app.is_at_home() {
                    self.send(Input::Command(Command::Back));
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, inputs: Vec<Input>) {
        if !self.session.app.screen.component().speech(&self.session.app.data).is_said_once {
            self.introduced = None;
        }
        for input in inputs {
            self.send(input);
        }
    }

    fn send(&mut self, input: Input) {
        self.session.send(Message::Input(input), self.started.elapsed());
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{}", text::defuse(line))
    }

    fn say_all(&mut self, lines: Vec<String>) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.say(line))
    }
}

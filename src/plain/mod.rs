//! The line-by-line front end, for screen readers, pipes and dumb terminals. It drives the same
//! app as the full-screen one, and prints where that one draws.

mod describe;
mod grammar;
mod leaderboards;
mod lesson;
mod lines;
mod masking;
mod questions;
mod words;

use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};
use std::mem::{Discriminant, discriminant};
use std::time::Instant;

use lines::TypedLine;

use crate::app::wording::{self, prompts};
use crate::app::{Command, Input, Message, Screen, SetupRow, Tone, Wait};
use crate::games::{Interval, parse_number};
use crate::records::Saving;
use crate::runtime::{Output, Session, note, stdio};
use crate::text;

/// What a typed line comes to.
enum Meaning {
    Send(Vec<Input>),
    Say(Vec<String>),
    /// The lines that follow are a list.
    ReadList,
    Menu,
}

fn send(commands: &[Command]) -> Meaning {
    Meaning::Send(commands.iter().copied().map(Input::Command).collect())
}

/// The item with that number, in a list of `most`.
fn pick(word: &str, most: usize) -> Option<Command> {
    Some(Command::Pick(parse_number(word, Interval::new(1, most as i64)?).ok()? as usize))
}

/// Plays until the player quits or the input ends. A game that was started from the command line
/// ends the program, where one from the menu goes back to it.
pub fn run(session: &mut Session) -> io::Result<()> {
    let has_menu = matches!(session.app.screen, Screen::Menu(_));
    let out = BufWriter::new(stdio::output());
    let mut plain = Plain {
        session,
        out,
        described: None,
        notices_told: 0,
        has_menu,
        is_done: false,
        started: Instant::now(),
    };
    let mut input = BufReader::new(stdio::input());
    while plain.catch_up()? {
        match plain.ask(&mut input)? {
            TypedLine::End => break,
            TypedLine::TooLong => plain.say(prompts::LINE_TOO_LONG)?,
            TypedLine::Text(line) => {
                plain.reply(grammar::meaning(&plain.session.app, &text::tidy(&line)), &mut input)?
            }
        }
    }
    plain.session.close();
    plain.tell_news()?;
    let app = &plain.session.app;
    if matches!(&app.screen, Screen::Play(play) if play.leaves_a_save()) && app.data.saving != Saving::No {
        plain.say(prompts::SAVED)?;
    }
    plain.out.flush()
}

struct Plain<'a> {
    session: &'a mut Session,
    out: BufWriter<stdio::Output>,
    /// The screen that was last introduced.
    described: Option<Discriminant<Screen>>,
    notices_told: usize,
    has_menu: bool,
    is_done: bool,
    started: Instant,
}

impl Plain<'_> {
    /// Shows the prompt and reads the reply, which isn't echoed if it is a secret.
    fn ask(&mut self, input: &mut impl BufRead) -> io::Result<TypedLine> {
        let app = &self.session.app;
        let mask = questions::is_secret(app).then(masking::Mask::put_on).flatten();
        write!(self.out, "{} > ", text::defuse(&questions::prompt(app)))?;
        self.out.flush()?;
        let line = lines::read(input)?;
        // A terminal echoes the end of the line; without one, the next words would join the prompt.
        if mask.is_some() || line == TypedLine::End || !io::stdin().is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    /// Tells all that has happened, and moves on until there is a question to ask. Returns whether
    /// there is one.
    fn catch_up(&mut self) -> io::Result<bool> {
        let mut has_news = false;
        loop {
            has_news |= self.tell_news()?;
            let app = &self.session.app;
            if self.is_done || (!self.has_menu && matches!(app.screen, Screen::Menu(_))) {
                return Ok(false);
            }
            if let Some(dialog) = &app.dialog {
                return self.say_all(describe::dialog(dialog)).map(|()| true);
            }
            if self.described.replace(discriminant(&app.screen)) != Some(discriminant(&app.screen)) {
                self.say_all(describe::screen(app))?;
            }
            let app = &self.session.app;
            match &app.screen {
                Screen::Play(play) if !play.view().asks_a_person() => self.command(Command::Skip),
                Screen::Play(play)
                    if has_news
                        && play.wait() != Wait::Decider
                        && app.feedback.flash.as_ref().is_none_or(|flash| flash.tone == Tone::News) =>
                {
                    return self.say_all(describe::position(&play.view())).map(|()| true);
                }
                // These screens ask nothing, so plain mode leaves them once it has described them.
                Screen::Review(_) | Screen::Report(_) => self.go_back_quietly(),
                // Plain mode has no cursor to leave on a row.
                Screen::Leaderboards(screen) if screen.row.is_some() => self.command(Command::Back),
                _ => return Ok(true),
            }
        }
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
                Output::Scroll(_) => {}
                Output::Quit => self.is_done = true,
            }
        }
        Ok(outputs.iter().any(|output| matches!(output, Output::Say(_))))
    }

    fn go_back_quietly(&mut self) {
        self.command(Command::Back);
        self.described = Some(discriminant(&self.session.app.screen))
            .filter(|_| !matches!(self.session.app.screen, Screen::Menu(_)));
    }

    fn reply(&mut self, reply: Meaning, input: &mut impl BufRead) -> io::Result<()> {
        match reply {
            Meaning::Say(lines) => return self.say_all(lines),
            Meaning::Send(inputs) => {
                let changes_setup = matches!(inputs[..], [Input::Set(..) | Input::Paste(_)]);
                // Playing again may end at once, in results that look like the old ones.
                if !matches!(self.session.app.screen, Screen::Play(_) | Screen::Setup(_)) {
                    self.described = None;
                }
                inputs
                    .into_iter()
                    .for_each(|input| self.session.send(Message::Input(input), self.started.elapsed()));
                if let (Screen::Setup(form), true) = (&self.session.app.screen, changes_setup) {
                    let table = describe::table(form);
                    self.tell_news()?;
                    self.say_all(table)?;
                }
                // There is no question for the start. If the deal fails, the questions begin again.
                for command in [Command::Start, Command::First] {
                    if matches!(&self.session.app.screen, Screen::Setup(form) if form.focus == SetupRow::Start)
                    {
                        self.command(command);
                    }
                }
            }
            Meaning::ReadList => {
                self.say(wording::words::PLAIN_PASTE)?;
                self.out.flush()?;
                let list = lines::read_list(input)?;
                return self.reply(Meaning::Send(vec![Input::Paste(list)]), input);
            }
            Meaning::Menu => {
                self.has_menu = true;
                while !matches!(&self.session.app.screen, Screen::Menu(menu) if !menu.shows_more_games) {
                    self.command(Command::Back);
                }
            }
        }
        Ok(())
    }

    fn command(&mut self, command: Command) {
        self.session.send(Message::Input(Input::Command(command)), self.started.elapsed());
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{}", text::defuse(line))
    }

    fn say_all(&mut self, lines: Vec<String>) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.say(line))
    }
}

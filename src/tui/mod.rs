//! The full-screen front end: one event loop that feeds the app and draws it.

mod ascii;
mod games;
mod input;
mod look;
mod palette;
mod screens;
#[cfg(unix)]
mod signals;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;
mod widgets;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use palette::Colours;
use state::ViewState;
use terminal::FullScreen;

use crate::app::{Command, Input, Message};
use crate::runtime::{Output, Session};

/// A flood of keys still gets a frame this often.
const MOST_EVENTS_PER_FRAME: usize = 1_000;

/// Everything that can wake the event loop.
#[derive(Debug, PartialEq)]
enum Event {
    App(Message),
    Resized,
    /// Ctrl-C.
    Interrupt,
    /// The terminal is gone.
    Closed,
    /// Ctrl-Z.
    #[cfg(unix)]
    SuspendKey,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// A signal that ends the program.
    #[cfg(unix)]
    Signal(i32),
}

/// Why the loop ended.
pub enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// Whether the full screen can be shown and can get keys.
pub fn is_possible() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !is_dumb && input::has_keys() && io::stdout().is_terminal()
}

pub fn run(session: &mut Session) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    // Signals are caught before the terminal changes, so none can leave it changed.
    #[cfg(unix)]
    let signals = signals::catch()?;
    let colours = Colours::of_environment();
    let mut screen = FullScreen::open(colours)?;
    let mut running =
        Loop { colours, launched: Instant::now(), is_too_small: false, view: ViewState::default(), session };
    running.draw(&mut screen)?;

    // Threads start after the first frame, which does not need them.
    #[cfg(unix)]
    signals::forward(signals, &sender);
    input::forward(sender.clone());
    running.session.runtime.loader.mailbox =
        Some(Arc::new(move |reply| drop(sender.send(Event::App(Message::Reply(reply))))));
    // Lets a test see what a panic leaves of the terminal.
    debug_assert!(std::env::var_os("GUESSCADE_TEST_PANIC").is_none(), "a test asked for this panic");
    running.run(&mut screen, &inbox)
}

struct Loop<'a> {
    session: &'a mut Session,
    view: ViewState,
    colours: Colours,
    launched: Instant,
    /// While the window is too small to show the game, the game waits.
    is_too_small: bool,
}

impl Loop<'_> {
    fn run(&mut self, screen: &mut FullScreen, inbox: &Receiver<Event>) -> io::Result<Exit> {
        loop {
            let next_tick =
                if self.is_too_small { None } else { self.session.next_tick(self.launched.elapsed()) };
            let first = match next_tick.map(|due| due.saturating_sub(self.launched.elapsed())) {
                None => inbox.recv().unwrap_or(Event::Closed),
                Some(wait) => inbox.recv_timeout(wait).unwrap_or(Event::App(Message::Tick)),
            };
            for event in std::iter::once(first).chain(inbox.try_iter().take(MOST_EVENTS_PER_FRAME)) {
                if let Some(exit) = self.handle(event, screen)? {
                    return Ok(exit);
                }
            }
            self.draw(screen)?;
        }
    }

    fn handle(&mut self, event: Event, screen: &mut FullScreen) -> io::Result<Option<Exit>> {
        match event {
            Event::App(Message::Key(_) | Message::Input(Input::Paste(_))) if self.is_too_small => {}
            Event::App(message) => self.send(message),
            Event::Interrupt => self.send(Message::Input(Input::Command(Command::Quit))),
            // Drawing finds the new size, and with it whether keys may pass.
            Event::Resized => self.draw(screen)?,
            Event::Closed => return Ok(Some(Exit::Quit)),
            #[cfg(unix)]
            Event::SuspendKey => screen.suspend_job(),
            #[cfg(unix)]
            Event::Suspend => screen.suspend(),
            #[cfg(unix)]
            Event::Continued => screen.reopen()?,
            #[cfg(unix)]
            Event::Signal(signal) => return Ok(Some(Exit::Signal(signal))),
        }
        for output in self.session.take_output() {
            match output {
                Output::Quit => return Ok(Some(Exit::Quit)),
                Output::Scroll(command) => self.view.scroll(&self.session.app, command),
                Output::Copy(text) => screen.copy(&text),
                Output::Say(_) => {}
            }
        }
        Ok(None)
    }

    fn send(&mut self, message: Message) {
        self.session.send(message, self.launched.elapsed());
    }

    fn draw(&mut self, screen: &mut FullScreen) -> io::Result<()> {
        screen.draw(|frame| {
            self.is_too_small = !ui::fits(frame.area());
            ui::draw(frame, &self.session.app, self.colours, &mut self.view);
        })
    }
}

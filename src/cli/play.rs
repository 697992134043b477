//! Opens the arcade in one of its two front ends.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::args::Options;
use super::places::Places;
use super::{note, output};
use crate::app::{App, Launch, Message, wording};
use crate::config::Config;
use crate::games::GameCode;
use crate::runtime::{self, Runtime, Session};
use crate::store::Patience;
use crate::store::advice::Advise;
use crate::{plain, tui};

pub struct Arcade<'a> {
    pub options: &'a Options,
    pub places: &'a Places,
}

impl Arcade<'_> {
    pub fn seed(&self) -> Option<GameCode> {
        self.options.seed.as_deref().map(GameCode::new)
    }

    /// Gives the app as it ended.
    pub fn run(&self, launch: impl FnOnce(&Config, &mut Runtime) -> Result<Launch>) -> Result<App> {
        let (mut config, mut store) = self.places.open()?;
        config.theme = self.options.theme.unwrap_or(config.theme);
        let is_plain = self.options.plain || config.plain || !tui::is_possible();

        config.plain = is_plain;
        store.patience = if is_plain { Patience::Prompt } else { Patience::Frame };
        let mut runtime = Runtime::new(store, self.places.config.clone(), runtime::system_entropy());
        let launch = launch(&config, &mut runtime)?;
        let is_resuming = launch == Launch::Resume;
        let mut session = Session::new(App::new(config, self.seed()), runtime);
        let launched = session.launch(Message::Launch(launch)).and_then(|()| {
            if is_resuming && session.app.is_at_home() {
                return Err(eyre!(wording::NO_SAVE).suggestion("`guesscade` alone opens the menu."));
            }
            Ok(())
        });
        let is_narrated = is_plain && launched.is_ok();
        let ended = launched.and_then(|()| {
            if is_plain {
                plain::run(&mut session).map(|()| tui::Exit::Quit).wrap_err("The game can't go on")
            } else {
                tui::run(&mut session)
                    .wrap_err("The terminal can't be used")
                    .suggestion("--plain plays line by line.")
            }
        });
        session.close();
        // The alternate screen took these with it.
        if !is_narrated {
            let feedback = &session.app.feedback;
            for notice in &feedback.notices {
                note(notice);
            }
            let _ = output::print(|out| {
                Ok(feedback.parting.iter().try_for_each(|line| writeln!(out, "{line}"))?)
            });
        }
        match ended? {
            tui::Exit::Quit => {}
            // Dying of the signal tells the shell what happened.
            #[cfg(unix)]
            tui::Exit::Signal(signal) => signal_hook::low_level::emulate_default_handler(signal)?,
        }
        Ok(session.app)
    }
}

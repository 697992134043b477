//! The commands that play: works out what to launch, and picks a front end.

use std::io::{self, IsTerminal};
use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::args::{Command, Options};
use super::places::Places;
use super::{note, output};
use crate::app::{App, Launch, Message, wording};
use crate::games::GameCode;
use crate::reading::{ParsedFile, Subject};
use crate::records::{FileSource, Source, options};
use crate::runtime::{self, Runtime, Session};
use crate::store::advice::Advise;
use crate::store::{Patience, user_file};
use crate::{plain, tui};

pub fn run(command: Option<Command>, options: &Options, places: Places) -> Result<()> {
    let (mut config, mut store) = places.open()?;
    config.theme = options.theme.unwrap_or(config.theme);
    let is_plain = options.plain || config.plain || !tui::is_possible();

    config.plain = is_plain;
    store.patience = if is_plain { Patience::Prompt } else { Patience::Frame };
    let seed = options.seed.as_deref().map(GameCode::new);
    let mut launch = match command {
        Some(Command::Game(game)) => {
            Launch::Game(super::request::read(*game, &config, seed.as_ref(), &mut store)?.into())
        }
        Some(Command::Resume) => Launch::Resume,
        _ => Launch::Menu,
    };
    let mut runtime = Runtime::new(store, places.config, runtime::system_entropy());
    if let Launch::Game(request) = &launch
        && request.has(&options::LIST)
        && let Err(refusal) = runtime.preload(&request.setup.phrases)
    {
        launch = Launch::Preview(request.clone(), list_to_ask_about(&request.setup.phrases).ok_or(refusal)?);
    }
    let is_resuming = launch == Launch::Resume;
    let mut session = Session::new(App::new(config, seed), runtime);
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
        let _ =
            output::print(|out| Ok(feedback.parting.iter().try_for_each(|line| writeln!(out, "{line}"))?));
    }
    match ended? {
        tui::Exit::Quit => Ok(()),
        // Dying of the signal tells the shell what happened.
        #[cfg(unix)]
        tui::Exit::Signal(signal) => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
    }
}

/// The bytes of a file that was refused as unclear, if someone is there to be asked. A script is not.
fn list_to_ask_about(source: &Source) -> Option<Vec<u8>> {
    let Source::File(FileSource { path, options }) = source else { return None };
    let can_ask = io::stdin().is_terminal() && io::stdout().is_terminal() && Path::new(path).is_file();
    let bytes = can_ask.then(|| user_file::bytes(Path::new(path), Subject::Phrases.most_bytes()))?.ok()?;
    ParsedFile::read(&bytes, Subject::Phrases, options).ok()?.has_a_question().then_some(bytes)
}

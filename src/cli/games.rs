//! The commands that play: works out what to launch.

use std::path::Path;

use color_eyre::eyre::Result;

use super::args::Command;
use super::play::Arcade;
use super::{asking, request};
use crate::app::{Launch, Request, UnclearFile};
use crate::records::{FileSource, Source, options};
use crate::runtime::Runtime;
use crate::store::user_file::UserFile;

pub fn run(command: Option<Command>, arcade: &Arcade) -> Result<()> {
    let ended = arcade.run(|config, runtime| match command {
        Some(Command::Game(game)) => {
            launch(request::read(*game, config, arcade.seed().as_ref(), &mut runtime.store)?, runtime)
        }
        Some(Command::Resume) => Ok(Launch::Resume),
        _ => Ok(Launch::Menu),
    });
    ended.map(drop)
}

/// A file that is refused for a question opens in the preview, if it can be read again.
fn launch(game: Request, runtime: &mut Runtime) -> Result<Launch> {
    let loaded = if game.has(&options::LIST) { runtime.preload(&game.setup.phrases) } else { Ok(()) };
    let Err(refusal) = loaded else { return Ok(Launch::Game(game.into())) };
    match &game.setup.phrases {
        Source::File(FileSource { path, recipe }) if Path::new(path).is_file() => {
            let file = UserFile::open_a_list(Path::new(path), None, recipe, &mut runtime.store)?;
            let unclear = asking::unclear(&file).ok_or(refusal)?;
            Ok(Launch::Preview(UnclearFile { game: Some(game), ..unclear }.into()))
        }
        _ => Err(refusal),
    }
}

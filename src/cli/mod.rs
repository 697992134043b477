//! The command line: reads it, runs the command, and turns how that ended into an exit status.

mod args;
mod asking;
mod check;
mod failure;
mod flags;
mod game_args;
mod games;
mod groups;
mod history;
mod manual;
mod output;
mod phrases;
mod places;
mod play;
mod report;
mod request;
mod scores;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command, ConfigCommand};
use clap::Parser;
use color_eyre::eyre::Result;
use failure::wrong_usage;
use places::Places;
use play::Arcade;

use crate::runtime::note;
use crate::{config, text};

pub fn run() -> ExitCode {
    // First, so that the terminal's own panic hook can wrap this one.
    let _ = color_eyre::config::HookBuilder::blank()
        .display_env_section(false)
        .theme(color_eyre::config::Theme::new())
        .install();
    // Under `ulimit -f` a write would kill the process. With the signal caught, it fails as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // The menu needs no parser, and building one is a good part of the launch.
    let parsed = if std::env::args_os().len() <= 1 { Ok(Cli::default()) } else { Cli::try_parse() };
    let result = match parsed {
        Ok(cli) => execute(cli),
        Err(help) if !help.use_stderr() => output::write(help),
        Err(mistake) => {
            let _ = write!(io::stderr(), "{}", text::defuse(&mistake.to_string()));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if failure::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{}", failure::describe(&error));
            ExitCode::from(failure::status(&error))
        }
    }
}

fn execute(Cli { command, options }: Cli) -> Result<()> {
    let places = Places::new(&options);
    let arcade = &Arcade { options: &options, places: &places };
    match command {
        Some(Command::Scores { change: Some(change), .. }) => {
            places.with_store(|store| scores::change(store, change, arcade))
        }
        Some(Command::Scores { leaderboard, season, output, .. }) => {
            places.with_store(|store| scores::print(store, leaderboard, season, output.format))
        }
        Some(Command::Report { group: Some(class), pupils: true, output }) => {
            places.with_store(|store| report::print_pupils(store, &class, output.format))
        }
        Some(Command::Report { group, output, .. }) => {
            places.with_store(|store| report::print(store, group.as_deref(), output.format))
        }
        Some(Command::Groups(command)) => places.with_store(|store| groups::run(store, command, arcade)),
        Some(Command::History(output)) => places.with_store(|store| history::print(store, output.format)),
        Some(Command::Phrases(command)) => places.with_store(|store| phrases::run(store, command, arcade)),
        Some(Command::Config(ConfigCommand::Path)) => places.print_config_path(),
        Some(Command::Config(ConfigCommand::Default)) => output::write(config::DEFAULT_FILE),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
        Some(Command::Licences) => manual::licences(),
        game => games::run(game, arcade),
    }
}

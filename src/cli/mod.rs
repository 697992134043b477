//! The command line: reads it, runs the command, and turns how that ended into an exit status.

mod args;
mod flags;
mod game_args;
mod groups;
mod history;
mod manual;
mod output;
mod phrases;
mod places;
mod play;
mod report;
mod scores;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command, ConfigCommand};
use clap::Parser;
use color_eyre::Section;
use color_eyre::eyre::{Report, Result};
use derive_more::{Display, Error};
use places::Places;

use crate::runtime::note;
use crate::{config, text};

/// A command line that clap accepts but that makes no sense.
#[derive(Debug, Display, Error)]
struct WrongUsage(#[error(not(source))] String);

fn wrong_usage(why: impl ToString) -> Report {
    WrongUsage(why.to_string()).into()
}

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
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let status = if error.is::<WrongUsage>() { 2 } else { 1 };
            // A mistake in a file is no bug, so it needs no backtrace. The report may quote that file.
            let report = format!("{:?}", error.suppress_backtrace(true));
            let _ = writeln!(io::stderr(), "Error:{}", text::defuse(&report));
            ExitCode::from(status)
        }
    }
}

fn execute(Cli { command, options }: Cli) -> Result<()> {
    let places = Places::new(&options);
    match command {
        Some(Command::Scores { change: Some(change), .. }) => {
            places.with_store(|store| scores::change(store, change))
        }
        Some(Command::Scores { leaderboard, season, output, .. }) => {
            places.with_store(|store| scores::print(store, leaderboard, season, output.format))
        }
        Some(Command::Report { group, output }) => {
            places.with_store(|store| report::print(store, group.as_deref(), output.format))
        }
        Some(Command::Groups(command)) => places.with_store(|store| groups::run(store, command)),
        Some(Command::History(output)) => places.with_store(|store| history::print(store, output.format)),
        Some(Command::Phrases(command)) => places.with_store(|store| phrases::run(store, command)),
        Some(Command::Config(ConfigCommand::Path)) => places.print_config_path(),
        Some(Command::Config(ConfigCommand::Default)) => output::write(config::DEFAULT_FILE),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
        Some(Command::Licences) => manual::licences(),
        game => play::run(game, &options, places),
    }
}

fn is_closed_pipe(error: &Report) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

//! The command line. `--help`, the completions and the man page all come from these definitions.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::flags::{ReadingArgs, date_order, named};
use super::game_args::GameCommand;
use crate::config::Theme;
use crate::reading::DateOrder;

const EXAMPLES: &str = "\
Examples:
  guesscade                                          Open the menu
  guesscade hilo --player Ann                        Play Hi-Lo at once
  guesscade race --player Ann --player cpu:expert    Race a computer
  guesscade phrase --phrases spelling.txt            Use your own word list
  guesscade match --teams 4 --phrases week3.xlsx     A match for a whole class
  guesscade show --phrases food --seed party         The same game on any machine
  guesscade scores --board hilo --format json        Print a leaderboard";

/// A full-screen terminal arcade of guessing games
#[derive(Parser, Default)]
#[command(name = "guesscade", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// Play line by line, for screen readers, pipes and dumb terminals
    #[arg(long, global = true)]
    pub plain: bool,
    /// Deal the game that has this code; any text will do
    #[arg(long, global = true, value_name = "CODE", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Use these colours
    #[arg(long, global = true, value_name = "NAME", value_parser = named::<Theme>())]
    pub theme: Option<Theme>,
    /// Read the settings from this file [env: GUESSCADE_CONFIG]
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Keep scores, history and saves in this folder [env: GUESSCADE_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(Box<GameCommand>),
    /// Continue the latest unfinished game
    Resume,
    /// Print the leaderboards, or look after them
    Scores {
        #[command(subcommand)]
        change: Option<ScoresCommand>,
        /// One leaderboard, such as hilo, race:1..1000 or party [default: all that have scores]
        #[arg(id = "board", long = "board", value_name = "NAME")]
        leaderboard: Option<String>,
        /// A past season, by its title [default: the present one]
        #[arg(long, value_name = "TITLE")]
        season: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print every finished game, oldest first
    History(Output),
    /// Print the words that have been played, hardest first
    Report {
        /// Only this class's games
        #[arg(long, value_name = "NAME")]
        group: Option<String>,
        /// Print each pupil's lessons, turns and right answers instead
        #[arg(long, requires = "group")]
        pupils: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Keep classes, or any other sets of players
    #[command(subcommand)]
    Groups(GroupsCommand),
    /// Show, add, check, export, remove and restore word lists
    #[command(subcommand)]
    Phrases(PhrasesCommand),
    /// Find the config file, or print the defaults
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write the script for
        shell: Shell,
    },
    /// Print the man page
    Man,
    /// Print the licences of the program, its word data and its libraries
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Subcommand)]
pub enum ScoresCommand {
    /// Add Hi-Lo scores from "Name With Spaces 4" lines, or from a table
    Import {
        /// The file of scores
        file: PathBuf,
        /// How to read a date such as 01/04/2027, if no other date tells
        #[arg(long, value_name = "ORDER", value_parser = date_order())]
        dates: Option<DateOrder>,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Take a name off every leaderboard and screen; its games are kept without it
    Remove {
        /// The name, in any case
        #[arg(long, allow_hyphen_values = true)]
        name: String,
    },
    /// Give all of a player's games another name
    Rename {
        /// The name as it is
        old: String,
        /// The name as it should be
        new: String,
        /// If someone has the new name, make the two one player, for good
        #[arg(long)]
        merge: bool,
    },
    /// Start empty leaderboards; --season still shows the old ones
    NewSeason {
        /// The new season's title [default: Season 2, and so on]
        title: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum PhrasesCommand {
    /// Name the bundled and added lists
    List(Output),
    /// Add a phrase file as a list, or update the list of that name
    Add {
        /// A list of phrases, or a table from a spreadsheet
        file: PathBuf,
        /// The list's name [default: the file's]
        #[arg(long)]
        name: Option<String>,
        /// Add each sheet of a workbook as a list named after it, with --name before that if it is given
        #[arg(long, conflicts_with = "sheet")]
        all_sheets: bool,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Remove an added list
    Remove {
        /// The list's name
        name: String,
    },
    /// Bring back a list as it was before it was updated or removed
    Restore {
        /// The list's name
        name: String,
    },
    /// Print a list as CSV, which `phrases add` reads back the same
    Export {
        /// The list's name
        name: String,
    },
    /// Show how a phrase file is read
    Check {
        /// A list of phrases, or a table from a spreadsheet
        file: PathBuf,
        /// Also count the expert's wrong letters for each phrase
        #[arg(long)]
        rate: bool,
        /// Show what became of each line of the file
        #[arg(long, conflicts_with = "rate")]
        lines: bool,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        reading: ReadingArgs,
    },
}

#[derive(Subcommand)]
pub enum GroupsCommand {
    /// Keep a file of names as a class, or update the class of that name
    Add {
        /// The class's name
        name: String,
        /// A name on each line, or a table from a spreadsheet
        file: PathBuf,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// List the classes and their members
    List(Output),
    /// Remove a class; its games are kept
    Remove {
        /// The class's name
        name: String,
        /// Also take its members' names off every leaderboard and game, for good, unless another class has them
        #[arg(long)]
        names: bool,
    },
    /// Bring back a class as it was before it was updated or removed
    Restore {
        /// The class's name
        name: String,
    },
}

#[derive(Subcommand)]
pub enum ConfigCommand {
    /// Print where your config file is, or would be
    Path,
    /// Print every setting with its default and a comment
    Default,
}

#[derive(Args)]
pub struct Output {
    /// How to print it
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Table,
    Json,
    Csv,
}

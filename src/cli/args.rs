//! The command line. `--help`, the completions and the man page all come from these definitions.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::config::{Named, Theme};
use crate::games::{Interval, parse_number};

const EXAMPLES: &str = "\
Examples:
  guesscade                                          Open the menu
  guesscade hilo --player Ann                        Play Hi-Lo at once
  guesscade race --player Ann --player cpu:expert    Race a computer
  guesscade phrase --phrases spelling.txt            Use your own word list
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
    #[arg(long, global = true, value_name = "NAME", value_parser = ThemeParser)]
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
    /// Number Race: a secret number each, and fewest guesses wins
    Race(NumberArgs),
    /// Hi-Lo: one secret number, and a top 10
    Hilo(NumberArgs),
    /// Phrase Board: call letters and score for each tile
    Phrase(PhraseArgs),
    /// Wheel Show: spin, buy a vowel and solve
    Show(PhraseArgs),
    /// Liar: Hi-Lo in which one answer may be a lie
    Liar(Players),
    /// Today's three puzzles
    Daily(Players),
    /// Continue the latest unfinished game
    Resume,
    /// Print the leaderboards, or import Hi-Lo scores
    Scores {
        #[command(subcommand)]
        import: Option<ScoresCommand>,
        /// One board, such as hilo, race:1..1000 or form [default: all that have scores]
        #[arg(long, value_name = "NAME")]
        board: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print every finished game, oldest first
    History(Output),
    /// List, add and check phrase packs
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
}

#[derive(Args)]
pub struct Players {
    /// A name, or cpu:easy, cpu:normal or cpu:expert; once for each seat. Skips setup
    #[arg(long = "player", value_name = "NAME", allow_hyphen_values = true)]
    pub names: Vec<String>,
}

#[derive(Args)]
pub struct NumberArgs {
    #[command(flatten)]
    pub players: Players,
    /// The lowest secret
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = range_end)]
    pub min: Option<i64>,
    /// The highest secret
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = range_end)]
    pub max: Option<i64>,
}

#[derive(Args)]
pub struct PhraseArgs {
    #[command(flatten)]
    pub players: Players,
    /// A phrase file, or one or more packs such as food,travel
    #[arg(long, value_name = "FILE|PACK", value_hint = ValueHint::FilePath)]
    pub phrases: Option<String>,
}

#[derive(Subcommand)]
pub enum ScoresCommand {
    /// Add Hi-Lo scores from "Name With Spaces 4" lines, or from CSV
    Import {
        /// The file of scores
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum PhrasesCommand {
    /// List the bundled and added packs
    List(Output),
    /// Add a phrase file as a pack, or update the pack of that name
    Add {
        /// A list of phrases, or a table from a spreadsheet
        file: PathBuf,
        /// The pack's name [default: the file's]
        #[arg(long)]
        name: Option<String>,
    },
    /// Show how a phrase file is read
    Check {
        /// A list of phrases, or a table from a spreadsheet
        file: PathBuf,
        /// Also count the expert's wrong letters for each phrase
        #[arg(long)]
        rate: bool,
        #[command(flatten)]
        output: Output,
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

fn range_end(typed: &str) -> Result<i64, String> {
    parse_number(typed, Interval::WIDEST).map_err(|_| format!("use a whole number from {}", Interval::WIDEST))
}

/// Takes every spelling that the config does, and lists the usual ones.
#[derive(Clone)]
struct ThemeParser;

impl ThemeParser {
    fn names() -> impl Iterator<Item = &'static str> {
        Theme::NAMES.iter().map(|(_, name)| *name)
    }
}

impl TypedValueParser for ThemeParser {
    type Value = Theme;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        typed: &std::ffi::OsStr,
    ) -> Result<Theme, clap::Error> {
        match Theme::named(&typed.to_string_lossy()) {
            Some(theme) => Ok(theme),
            // This fails too, in clap's own words.
            None => PossibleValuesParser::new(Self::names())
                .parse_ref(command, arg, typed)
                .map(|_| Theme::Default),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = clap::builder::PossibleValue> + '_>> {
        Some(Box::new(Self::names().map(Into::into)))
    }
}

//! A subcommand for each row of the table of games, with the flags that its setup calls for.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueHint};

use super::named::named;
use super::reading_args::ReadingArgs;
use crate::games::board::ClueTiming;
use crate::games::{GameKind, Interval, Occupant, SetupItem, parse_number};

pub struct GameCommand {
    pub game: GameKind,
    pub players: Vec<Occupant>,
    pub range: RangeArgs,
    pub phrases: PhraseArgs,
    pub clues: ClueArgs,
}

#[derive(Args)]
struct PlayerArgs {
    /// A name, or cpu:easy, cpu:normal or cpu:expert; once for each seat. Skips setup
    #[arg(long = "player", value_name = "NAME", allow_hyphen_values = true, value_parser = occupant)]
    players: Vec<Occupant>,
}

#[derive(Args, Default)]
pub struct RangeArgs {
    /// The lowest secret
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = range_end)]
    pub min: Option<i64>,
    /// The highest secret
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = range_end)]
    pub max: Option<i64>,
}

#[derive(Args, Default)]
pub struct PhraseArgs {
    /// A phrase file, or one or more packs such as food,travel
    #[arg(long, value_name = "FILE|PACK", value_hint = ValueHint::FilePath)]
    pub phrases: Option<String>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args, Default)]
pub struct ClueArgs {
    /// When a phrase's clue shows: from the start, after three misses, or never
    #[arg(long, value_name = "WHEN", value_parser = named::<ClueTiming>())]
    pub clues: Option<ClueTiming>,
}

fn occupant(typed: &str) -> Result<Occupant, String> {
    Occupant::parse(typed).map_err(|why| why.to_string())
}

fn range_end(typed: &str) -> Result<i64, String> {
    parse_number(typed, Interval::WIDEST).map_err(|_| format!("use a whole number from {}", Interval::WIDEST))
}

fn game_called(id: &str) -> Option<GameKind> {
    GameKind::all().find(|game| game.id() == id)
}

fn subcommand(game: GameKind) -> Command {
    let info = game.info();
    let with_flags = |command, item: &SetupItem| match item {
        SetupItem::Range => RangeArgs::augment_args(command),
        SetupItem::Packs => PhraseArgs::augment_args(command),
        SetupItem::Clues => ClueArgs::augment_args(command),
        SetupItem::HostPhrase | SetupItem::Start => command,
    };
    let command = info.setup.iter().fold(PlayerArgs::augment_args(Command::new(info.id)), with_flags);
    command.about(format!("{}: {}", info.title, info.blurb.trim_end_matches('.')))
}

impl Subcommand for GameCommand {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(GameKind::all().map(subcommand))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        game_called(name).is_some()
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        fn flags_if<A: FromArgMatches + Default>(
            has_them: bool,
            flags: &ArgMatches,
        ) -> Result<A, clap::Error> {
            if has_them { A::from_arg_matches(flags) } else { Ok(A::default()) }
        }
        let chosen = matches.subcommand().and_then(|(id, flags)| Some((game_called(id)?, flags)));
        let (game, flags) = chosen.ok_or_else(|| clap::Error::new(ErrorKind::InvalidSubcommand))?;
        Ok(Self {
            game,
            players: PlayerArgs::from_arg_matches(flags)?.players,
            range: flags_if(game.offers(SetupItem::Range), flags)?,
            phrases: flags_if(game.offers(SetupItem::Packs), flags)?,
            clues: flags_if(game.offers(SetupItem::Clues), flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

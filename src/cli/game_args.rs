//! A subcommand for each row of the table of games, with a flag for each of its options.

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueHint};

use super::flags::ReadingArgs;
use crate::cli::flags::OneOfNames;
use crate::games::{GameKind, Interval, Occupant, parse_number};
use crate::records::{Control, Flag, GameOption, Setup, Takes, options};

pub struct GameCommand {
    pub game: GameKind,
    pub players: Vec<Occupant>,
    pub range: RangeArgs,
    pub phrases: PhraseArgs,
    pub class: ClassArgs,
    /// The other options whose flags were given, each with its value.
    pub options: Vec<(&'static GameOption, String)>,
}

#[derive(Args)]
struct PlayerArgs {
    /// A name, child:NAME at a party, or cpu:easy, cpu:normal or cpu:expert; once for each seat. Skips setup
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
    /// A phrase file, or one or more lists such as food,travel
    #[arg(long, value_name = "FILE|LIST", value_hint = ValueHint::FilePath)]
    pub phrases: Option<String>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args, Default)]
pub struct ClassArgs {
    /// Seat a class's members, or with --teams deal them into teams. Skips setup
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    /// Play in this many even teams. Skips setup
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=100))]
    pub teams: Option<u16>,
}

fn occupant(typed: &str) -> Result<Occupant, String> {
    Occupant::parse(typed).map_err(|why| why.to_string())
}

fn range_end(typed: &str) -> Result<i64, String> {
    parse_number(typed, Interval::WIDEST).map_err(|_| format!("use a whole number from {}", Interval::WIDEST))
}

fn subcommand(game: GameKind) -> Command {
    let info = game.info();
    let mut command = PlayerArgs::augment_args(Command::new(info.id));
    for option in options::of(game) {
        command = match (&option.flag, option.control) {
            (Some(flag), _) => command.arg(argument(flag, option, game)),
            (None, Control::Range) => RangeArgs::augment_args(command),
            (None, Control::List) => PhraseArgs::augment_args(command),
            (None, Control::Class) => ClassArgs::augment_args(command),
            (None, Control::Row | Control::Nothing | Control::HostPhrase) => command,
        };
    }
    command.about(format!("{}: {}", info.title, info.blurb.trim_end_matches('.')))
}

/// Whatever the flag takes, it gives the text that sets its option.
fn argument(flag: &Flag, option: &'static GameOption, game: GameKind) -> Arg {
    let argument =
        Arg::new(flag.name).long(flag.name).help(flag.help).conflicts_with_all(flag.conflicts_with);
    match flag.takes {
        Takes::Nothing { means } => argument.action(ArgAction::Set).num_args(0).default_missing_value(means),
        Takes::Name(value_name) => {
            argument.value_name(value_name).value_parser(OneOfNames(option.value.names()))
        }
        Takes::NumberUpTo(most) => {
            let number = clap::value_parser!(u32).range(1..=i64::from(most));
            argument.value_name("N").value_parser(number.map(|number| number.to_string()))
        }
        Takes::Text(value_name) => {
            // A bad value is refused here, so that clap can name the flag.
            let checked = move |typed: &str| -> Result<String, String> {
                option.value.set(&mut Setup::new(game, Vec::new()), typed)?;
                Ok(typed.into())
            };
            argument.value_name(value_name).value_parser(checked)
        }
    }
}

impl Subcommand for GameCommand {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(GameKind::all().map(subcommand))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        GameKind::all().any(|game| game.id() == name)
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
        let chosen = matches.subcommand().and_then(|(id, flags)| Some((GameKind::called(id)?, flags)));
        let (game, flags) = chosen.ok_or_else(|| clap::Error::new(ErrorKind::InvalidSubcommand))?;
        let given = |option: &'static GameOption| {
            Some((option, flags.get_one::<String>(option.flag.as_ref()?.name)?.clone()))
        };
        Ok(Self {
            game,
            players: PlayerArgs::from_arg_matches(flags)?.players,
            range: flags_if(options::RANGE.is_for(game), flags)?,
            phrases: flags_if(options::LIST.is_for(game), flags)?,
            class: flags_if(options::CLASS.is_for(game), flags)?,
            options: options::of(game).into_iter().filter_map(given).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

//! A subcommand for each row of the table of games, with the flags that its setup calls for.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueHint};
use jiff::civil::Date;

use super::flags::{ReadingArgs, named};
use crate::app::wording;
use crate::games::plan::{self, MOST_ROUNDS, Plan, WordOrder};
use crate::games::teaching::{Direction, MOST_MINUTES, Teaching, Turns, WordChoice};
use crate::games::{
    ClueTiming, GameKind, Interval, Occupant, SetupItem, Tier, TurnRule, occasion, parse_number,
};
use crate::strategy::difficulty::Difficulty;

pub struct GameCommand {
    pub game: GameKind,
    pub players: Vec<Occupant>,
    pub range: RangeArgs,
    pub phrases: PhraseArgs,
    pub clues: ClueArgs,
    pub class: ClassArgs,
    pub plan: PlanArgs,
    pub pace: PaceArgs,
    pub difficulty: DifficultyArgs,
    pub day: DayArgs,
    pub teaching: TeachingArgs,
    pub length: LengthArgs,
    pub audience: AudienceArgs,
    pub hard: HardArgs,
    pub tier: TierArgs,
    pub of_the_day: OfTheDayArgs,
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
    /// A phrase file, or one or more lists such as food,travel
    #[arg(long, value_name = "FILE|LIST", value_hint = ValueHint::FilePath)]
    pub phrases: Option<String>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args, Default)]
pub struct ClueArgs {
    /// When a phrase's clue shows: from the start, after three misses, never, or auto to suit the game
    #[arg(long, value_name = "WHEN", value_parser = named::<ClueTiming>())]
    pub clues: Option<ClueTiming>,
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

#[derive(Args, Default, PartialEq)]
pub struct PlanArgs {
    /// The games to cycle through, such as phrase,race,tossup [default: a mix of five]
    #[arg(long, value_name = "GAMES", value_parser = games)]
    games: Option<Games>,
    /// How many rounds [default: so that everyone opens equally often]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_ROUNDS as i64))]
    rounds: Option<u16>,
    /// Play the list from the top: all of it, unless --rounds says less
    #[arg(long)]
    in_order: bool,
    /// When a Phrase Board turn ends [default: one-letter]
    #[arg(long, value_name = "RULE", value_parser = named::<TurnRule>())]
    turn: Option<TurnRule>,
}

/// Clap would take a bare `Vec` for a flag that is given many times.
#[derive(Clone, PartialEq)]
struct Games(Vec<GameKind>);

impl PlanArgs {
    /// `None` if no flag was given.
    pub fn plan(self) -> Option<Plan> {
        (self != Self::default()).then(|| Plan {
            games: self.games.map_or(Plan::of_a_match().games, |games| games.0),
            rounds: self.rounds.map(usize::from),
            order: if self.in_order { WordOrder::InOrder } else { WordOrder::Shuffled },
            turns: self.turn.unwrap_or(Plan::of_a_match().turns),
        })
    }
}

#[derive(Args, Default)]
pub struct PaceArgs {
    /// In Toss-Up, turn each tile with Enter, and not by the clock
    #[arg(long)]
    pub untimed: bool,
}

#[derive(Args, Default)]
pub struct DifficultyArgs {
    /// Only phrases that cost the expert no wrong letter (easy), one (medium) or more (hard)
    #[arg(long, value_name = "LEVEL", value_parser = named::<Difficulty>())]
    pub difficulty: Option<Difficulty>,
}

#[derive(Args, Default)]
pub struct DayArgs {
    /// Play a past day's, for practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    pub day: Option<Date>,
}

#[derive(Args, Default)]
pub struct TeachingArgs {
    /// Ask the words that are due, from all the lists of the --group or the one --player
    #[arg(long, conflicts_with = "phrases")]
    review: bool,
    /// Show each word, and ask for its clue
    #[arg(long)]
    reverse: bool,
    /// Ask the words from the top of the list
    #[arg(long)]
    in_order: bool,
    /// Ask words again until every team has opened as many
    #[arg(long)]
    even_turns: bool,
    /// End after the round of turns in which this time runs out
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_MINUTES)))]
    minutes: Option<u32>,
}

impl TeachingArgs {
    pub fn plan(&self) -> Option<Plan> {
        self.in_order.then(|| Plan { order: WordOrder::InOrder, ..Plan::default() })
    }

    /// `None` if none of its flags was given.
    pub fn teaching(&self) -> Option<Teaching> {
        let teaching = Teaching {
            direction: if self.reverse { Direction::Reversed } else { Direction::Usual },
            words: if self.review { WordChoice::Review } else { WordChoice::List },
            minutes: self.minutes,
            turns: if self.even_turns { Turns::Even } else { Turns::AsTheWordsAllow },
            ..Teaching::default()
        };
        Some(teaching).filter(|&teaching| teaching != Teaching::default())
    }
}

#[derive(Args, Default)]
pub struct LengthArgs {
    /// About how long to play [default: 30]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(occasion::MOST_MINUTES)))]
    pub minutes: Option<u32>,
}

#[derive(Args, Default)]
pub struct AudienceArgs {
    /// Children are playing, so make it easier
    #[arg(long)]
    pub children: bool,
}

#[derive(Args, Default)]
pub struct HardArgs {
    /// Each guess must fit all the marks so far
    #[arg(long)]
    pub hard: bool,
}

#[derive(Args, Default)]
pub struct TierArgs {
    /// The tier, from 1 to 8. One that you have not opened is unranked
    #[arg(long, value_name = "N", value_parser = tier, conflicts_with_all = ["daily", "day"])]
    pub tier: Option<Tier>,
}

#[derive(Args, Default)]
pub struct OfTheDayArgs {
    /// Play today's, which is the same for everyone
    #[arg(long)]
    pub daily: bool,
}

fn tier(typed: &str) -> Result<Tier, &'static str> {
    Tier::try_from(typed.parse::<u8>().unwrap_or(0))
}

fn day(typed: &str) -> Result<Date, &'static str> {
    typed.parse().map_err(|_| "write the year, month and day, as in 2027-01-04")
}

fn games(typed: &str) -> Result<Games, String> {
    plan::parse_games(typed).map(Games).map_err(wording::no_match_game)
}

fn occupant(typed: &str) -> Result<Occupant, String> {
    Occupant::parse(typed).map_err(|why| why.to_string())
}

fn range_end(typed: &str) -> Result<i64, String> {
    parse_number(typed, Interval::WIDEST).map_err(|_| format!("use a whole number from {}", Interval::WIDEST))
}

fn subcommand(game: GameKind) -> Command {
    let info = game.info();
    let with_flags = |command, item: &SetupItem| match item {
        SetupItem::Range => RangeArgs::augment_args(command),
        SetupItem::Packs => PhraseArgs::augment_args(command),
        SetupItem::Clues => ClueArgs::augment_args(command),
        SetupItem::Class => ClassArgs::augment_args(command),
        SetupItem::Plan => PlanArgs::augment_args(command),
        SetupItem::Pace => PaceArgs::augment_args(command),
        SetupItem::Difficulty => DifficultyArgs::augment_args(command),
        SetupItem::Day => DayArgs::augment_args(command),
        SetupItem::Teaching => TeachingArgs::augment_args(command),
        SetupItem::Length => LengthArgs::augment_args(command),
        SetupItem::Audience => AudienceArgs::augment_args(command),
        SetupItem::Hard => HardArgs::augment_args(command),
        SetupItem::Tier => TierArgs::augment_args(command),
        SetupItem::OfTheDay => DayArgs::augment_args(OfTheDayArgs::augment_args(command)),
        SetupItem::HostPhrase | SetupItem::Games | SetupItem::Start => command,
    };
    let items = info.setup.iter().chain(info.flags);
    let command = items.fold(PlayerArgs::augment_args(Command::new(info.id)), with_flags);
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
        GameKind::called(name).is_some()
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
        Ok(Self {
            game,
            players: PlayerArgs::from_arg_matches(flags)?.players,
            range: flags_if(game.offers(SetupItem::Range), flags)?,
            phrases: flags_if(game.offers(SetupItem::Packs), flags)?,
            clues: flags_if(game.offers(SetupItem::Clues), flags)?,
            class: flags_if(game.offers(SetupItem::Class), flags)?,
            plan: flags_if(game.offers(SetupItem::Plan), flags)?,
            pace: flags_if(game.offers(SetupItem::Pace), flags)?,
            difficulty: flags_if(game.offers(SetupItem::Difficulty), flags)?,
            day: flags_if(GameKind::TODAY.contains(&game), flags)?,
            hard: flags_if(game.offers(SetupItem::Hard), flags)?,
            tier: flags_if(game.offers(SetupItem::Tier), flags)?,
            of_the_day: flags_if(game.offers(SetupItem::OfTheDay), flags)?,
            teaching: flags_if(game.teaches(), flags)?,
            length: flags_if(game.offers(SetupItem::Length), flags)?,
            audience: flags_if(game.offers(SetupItem::Audience), flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

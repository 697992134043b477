//! What each screen asks in plain mode, and what a line in reply means.

use super::describe;
use super::masking::Mask;
use crate::app::screens::{Item, Next, Question, Row, SetupForm};
use crate::app::{App, Command, Input, Screen, wording};
use crate::config::Setting;
use crate::games::Interval;
use crate::text::quoted;

pub const COMMANDS: &str = "Commands: /help, /hint, /board (say where things stand), /back, /menu, /quit.";

pub enum Reply {
    Send(Vec<Input>),
    Say(Vec<String>),
    Menu,
}

pub fn is_secret(app: &App) -> bool {
    matches!(&app.screen, Screen::Setup(form) if form.focus == Row::Host)
}

pub fn prompt(app: &App) -> String {
    match &app.screen {
        Screen::Setup(form) => setup_prompt(form),
        Screen::Play(play) => {
            let aside = match play.question() {
                Question::Solution if !play.can_cancel() => ", or 0 to give up a try",
                _ => "",
            };
            format!("{}, {}{aside}", play.record.name(play.shown().view().turn()), wording::question(play))
        }
        Screen::Results(_) => "Play again? (y or n; c for the coach, s to change setup)".into(),
        Screen::Saves(list) if list.is_asking => "Discard it for good? (y or n)".into(),
        Screen::Saves(_) => "Number of a game to continue, d and a number to discard, or /back".into(),
        Screen::Statistics(_) => "Number of another player, or /back".into(),
        Screen::History(_) => "Number of a game to replay, or /back".into(),
        Screen::Settings(_) => "Number of a setting to change, or /back".into(),
        Screen::Menu(_) | Screen::Review(_) | Screen::Leaderboards(_) => "Your choice".into(),
    }
}

fn setup_prompt(form: &SetupForm) -> String {
    let offer = form.field(form.focus).map_or("", |field| field.text());
    match form.focus {
        Row::Count => format!("How many players, 1 to {}? [{offer}]", form.seats.len()),
        Row::Seat(seat) => {
            let players = form.players(seat.0 + 1).unwrap_or_default();
            format!(
                "Name of player {} [{}]",
                seat.0 + 1,
                players.last().map_or(offer, |player| player.name.as_str())
            )
        }
        Row::Min => format!("Minimum [{offer}]"),
        Row::Max => format!("Maximum [{offer}]"),
        Row::Packs => format!("Phrase packs [{}]", wording::source(&form.phrases)),
        Row::Host if Mask::IS_AVAILABLE => "Host's secret phrase, hidden as you type [none]".into(),
        Row::Host => "Host's secret phrase (it will show as you type) [none]".into(),
        Row::Peek | Row::Start => "Type show to check it, again to retype it, or start".into(),
    }
}

pub fn reply(app: &App, line: &str) -> Reply {
    let send = |commands: &[Command]| Reply::Send(commands.iter().copied().map(Input::Command).collect());
    let word = line.to_lowercase();
    match (word.as_str(), &app.screen) {
        ("/quit" | "/exit", _) => send(&[Command::Quit]),
        ("/help" | "/?", _) => Reply::Say(describe::help(app)),
        ("?", screen) if !matches!(screen, Screen::Setup(_)) => Reply::Say(describe::help(app)),
        ("/menu", _) => Reply::Menu,
        ("/back", Screen::Setup(form)) if form.focus != form.rows()[0] => send(&[Command::Up]),
        ("/back", _) => send(&[Command::Back]),
        ("/board", Screen::Play(play)) => Reply::Say(describe::table(play)),
        ("/board", _) => Reply::Say(describe::screen(app)),
        ("/hint", Screen::Play(_)) => send(&[Command::Hint]),
        ("/hint", _) => Reply::Say(vec!["Hints are for during a game.".into()]),
        ("/coach", Screen::Results(_)) => send(&[Command::Coach]),
        _ if line.starts_with('/') && !is_secret(app) => {
            Reply::Say(vec![format!("{} is not a command. {COMMANDS}", quoted(line))])
        }
        (_, Screen::Setup(_) | Screen::Play(_)) => Reply::Send(vec![Input::Line(line.into())]),
        _ => match choice(app, &word) {
            Some(commands) => send(&commands),
            None => Reply::Say(vec![format!("{} is not one of the choices.", quoted(line))]),
        },
    }
}

/// The commands that a word stands for, on a screen that offers a list.
fn choice(app: &App, word: &str) -> Option<Vec<Command>> {
    let world = &app.world;
    let pick = |word: &str, most: usize| {
        let number = crate::games::parse_number(word, Interval::new(1, most as i64)?).ok()?;
        Some(Command::Pick(number as usize))
    };
    let next = |next| Some(vec![Command::Pick(1 + Next::ALL.iter().position(|&other| other == next)?)]);
    match (&app.screen, word) {
        (Screen::Menu(_), "q" | "quit") => Some(vec![Command::Quit]),
        (Screen::Menu(_), _) => {
            let is_named = |item: &Item| {
                word == item.shortcut().to_string()
                    || word == item.label().to_lowercase()
                    || matches!(item, Item::Game(game) if game.id() == word)
            };
            Item::all(world).into_iter().find(is_named).map(|item| vec![item.command()])
        }
        (Screen::Results(_), "y" | "yes") => next(Next::Again),
        (Screen::Results(_), "n" | "no") => Some(vec![Command::Back]),
        (Screen::Results(_), "c" | "coach") => next(Next::Coach),
        (Screen::Results(_), "s" | "setup") => next(Next::Setup),
        (Screen::Saves(list), "y" | "yes") if list.is_asking => Some(vec![Command::Confirm]),
        (Screen::Saves(list), _) if list.is_asking => matches!(word, "n" | "no").then(|| vec![Command::Back]),
        (Screen::Saves(_), _) => match word.strip_prefix('d') {
            Some(number) => Some(vec![pick(number, world.overview.saves.len())?, Command::Discard]),
            None => Some(vec![pick(word, world.overview.saves.len())?, Command::Confirm]),
        },
        (Screen::Statistics(_), _) => Some(vec![pick(word, world.archive()?.players.len())?]),
        (Screen::History(_), _) => Some(vec![pick(word, world.archive()?.games.len())?, Command::Confirm]),
        (Screen::Settings(_), _) => Some(vec![pick(word, Setting::ALL.len())?, Command::Right]),
        _ => None,
    }
}

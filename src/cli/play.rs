//! The commands that play: works out what to launch, and picks a front end.

use std::io::{self, IsTerminal};
use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::args::{Command, Options};
use super::game_args::GameCommand;
use super::places::Places;
use super::{groups, note, output, wrong_usage};
use crate::app::{App, Launch, Message, Request, Screen, wording};
use crate::config::Config;
use crate::games::{Audience, GameCode, GameKind, GuessRule, Interval, Occupant, Player, SetupItem};
use crate::phrases::packs::PackName;
use crate::reading::{ParsedFile, Subject};
use crate::records::{FileSource, RollCall, Source, TilePace, dealer};
use crate::runtime::{self, Runtime, Session};
use crate::store::advice::Advise;
use crate::store::{Patience, Store, user_file};
use crate::text::{self, count, grouped};
use crate::{plain, reading, tui};

pub fn run(command: Option<Command>, options: &Options, places: Places) -> Result<()> {
    let (mut config, mut store) = places.open()?;
    config.theme = options.theme.unwrap_or(config.theme);
    let is_plain = options.plain || config.plain || !tui::is_possible();

    config.plain = is_plain;
    store.patience = if is_plain { Patience::Prompt } else { Patience::Frame };
    let seed = options.seed.as_deref().map(GameCode::new);
    let mut launch = match command {
        Some(Command::Game(game)) => Launch::Game(request(*game, &config, seed.as_ref(), &mut store)?.into()),
        Some(Command::Resume) => Launch::Resume,
        _ => Launch::Menu,
    };
    let mut runtime = Runtime::new(store, places.config, runtime::system_entropy());
    if let Launch::Game(request) = &launch
        && let Some(source) = &request.phrases
        && let Err(refusal) = runtime.preload(source)
    {
        launch = Launch::Preview(request.clone(), list_to_ask_about(source).ok_or(refusal)?);
    }
    let is_resuming = launch == Launch::Resume;
    let mut session = Session::new(App::new(config, seed), runtime);
    let launched = session.launch(Message::Launch(launch)).and_then(|()| match session.app.screen {
        Screen::Menu(_) if is_resuming => {
            Err(eyre!(wording::NO_SAVE).suggestion("`guesscade` alone opens the menu."))
        }
        _ => Ok(()),
    });
    let is_narrated = is_plain && launched.is_ok();
    let ended = launched.and_then(|()| match is_plain {
        true => plain::run(&mut session).map(|()| tui::Exit::Quit).wrap_err("The game can't go on"),
        false => tui::run(&mut session)
            .wrap_err("The terminal can't be used")
            .suggestion("--plain plays line by line."),
    });

    session.close();
    // The alternate screen took these with it.
    if !is_narrated {
        let feedback = &session.app.feedback;
        feedback.notices.iter().for_each(note);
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

fn request(
    command: GameCommand,
    config: &Config,
    seed: Option<&GameCode>,
    store: &mut Store,
) -> Result<Request> {
    let GameCommand {
        game,
        players,
        range: ends,
        phrases,
        clues,
        class,
        plan,
        pace,
        difficulty,
        day,
        teaching,
        length,
        audience,
        hard,
        tier,
        of_the_day,
    } = command;
    let is_of_the_day = of_the_day.daily || (day.day.is_some() && game.offers(SetupItem::OfTheDay));
    if is_of_the_day
        && (players.len() > 1 || class.group.is_some() || class.teams.is_some() || phrases.phrases.is_some())
    {
        let why = "The game of the day is for one player, with the bundled words.";
        return Err(wrong_usage(why).suggestion("Name one --player and no --phrases, or leave out --daily."));
    }
    let group = class.group.map(|typed| groups::find(store, &typed)).transpose()?;

    let code = seed.cloned().unwrap_or_else(|| GameCode::random(&mut runtime::system_entropy()));
    let teams = class.teams.map(usize::from);
    let roll_call = (group.is_some() && game.teaches() && players.is_empty()).then_some(RollCall { teams });
    let players = match &group {
        // The class is seated as the game is dealt. This only checks that it can make those teams.
        Some(class) if roll_call.is_some() => {
            if teams.is_some_and(|teams| teams != class.teams.len()) {
                seat(game, class.members.iter().cloned().map(Occupant::Named).collect(), teams, &code)?;
            }
            Vec::new()
        }
        // Pupils who are named play for the class, without the others.
        Some(class) if !game.teaches() => seat(
            game,
            class.members.iter().cloned().map(Occupant::Named).chain(players).collect(),
            teams,
            &code,
        )?,
        _ => seat(game, players, teams, &code)?,
    };
    let reading: reading::Options = phrases.reading.into();
    let phrases = phrases.phrases.map(|typed| source(&typed, &reading, store)).transpose()?;
    if reading != reading::Options::default() && !matches!(phrases, Some(Source::File(_))) {
        let why = "The flags for reading need a file, since a kept list remembers how it was read.";
        return Err(wrong_usage(why).suggestion("Name one with --phrases FILE."));
    }
    Ok(Request {
        game,
        players,
        roll_call,
        range: range(config.setup(game, Vec::new()).range, ends.min, ends.max)?,
        phrases,
        clues: clues.clues,
        difficulty: difficulty.difficulty,
        day: day.day,
        plan: plan.plan().or(teaching.plan()),
        teaching: teaching.teaching(),
        minutes: length.minutes,
        guesses: hard.hard.then_some(GuessRule::Fitting),
        tier: tier.tier,
        is_of_the_day,
        audience: audience.children.then_some(Audience::Children),
        pace: pace.untimed.then_some(TilePace::Untimed),
        group: group.map(|group| group.name),
    })
}

/// The people are dealt into the teams, and a computer keeps a seat of its own.
fn seat(game: GameKind, named: Vec<Occupant>, teams: Option<usize>, code: &GameCode) -> Result<Vec<Player>> {
    let mut players = Player::seat_all(named).map_err(|(_, why)| wrong_usage(why))?;
    if let Some(teams) = teams {
        let (people, computers): (Vec<Player>, Vec<Player>) =
            players.into_iter().partition(|player| player.computer.is_none());
        if (1..teams).contains(&people.len()) {
            return Err(wrong_usage(format!("{} can't make {teams} teams.", count(people.len(), "player")))
                .suggestion("Add players, or ask for fewer --teams."));
        }
        let names = people.into_iter().map(|player| player.name).collect();
        players = [dealer::teams(teams, names, code), computers].concat();
    }
    let (least, most, title) = (*game.info().seats.start(), game.most_seats(), game.title());
    match players.len() {
        seats if seats > most => {
            let way_out = if most > 1 { "--teams N deals them into teams." } else { "Name one --player." };
            Err(wrong_usage(format!("{title} takes at most {}, not {seats}.", count(most, "player")))
                .suggestion(way_out))
        }
        seats if (1..least).contains(&seats) => {
            Err(wrong_usage(format!("{title} takes at least {}.", count(least, "player")))
                .suggestion("Add a --player, such as cpu:normal."))
        }
        _ => Ok(players),
    }
}

fn range(configured: Interval, min: Option<i64>, max: Option<i64>) -> Result<Option<Interval>> {
    if min.or(max).is_none() {
        return Ok(None);
    }
    let (min, max) = (min.unwrap_or(configured.min()), max.unwrap_or(configured.max()));
    let why = format!("The minimum ({}) must not be above the maximum ({}).", grouped(min), grouped(max));
    Interval::new(min, max)
        .map(Some)
        .ok_or_else(|| wrong_usage(why).suggestion("Lower --min, or raise --max."))
}

/// A file of that name comes before a pack, but a folder does not.
fn source(typed: &str, options: &reading::Options, store: &mut Store) -> Result<Source> {
    let path = Path::new(typed);
    let known = store.pack_names();
    let pack = |word: &str| {
        let is_known =
            |name: &PackName| name.is_bundled() || known.as_ref().is_ok_and(|known| known.contains(name));
        PackName::new(word).filter(|name| is_known(name) && !word.contains(['.', '/', '\\']))
    };
    match typed.split([',', '+']).map(pack).collect::<Option<Vec<PackName>>>() {
        Some(names) if !path.is_file() => Ok(Source::packs(names)),
        _ if path.exists() => {
            let path = std::path::absolute(path)?.to_string_lossy().into();
            Ok(Source::File(FileSource { path, options: options.clone() }))
        }
        _ if typed.eq_ignore_ascii_case("all") => Ok(Source::AllBundled),
        _ => Err(eyre!("There is no file or list called \"{typed}\".")).suggestion(match path.extension() {
            Some(_) => "Check the file's name, and the folder that you are in.".into(),
            None => {
                format!("The lists are {}.", text::listed(known.wrap_err("The lists can't be read")?, "and"))
            }
        }),
    }
}

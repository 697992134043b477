//! Turns the flags of a game into a request, or says what is wrong with them.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::game_args::GameCommand;
use super::{groups, wrong_usage};
use crate::app::Request;
use crate::config::Config;
use crate::games::teaching::WordChoice;
use crate::games::{GameCode, GameKind, Interval, Occupant, Player};
use crate::phrases::packs::PackName;
use crate::records::{FileSource, RollCall, Source, dealer, options};
use crate::store::Store;
use crate::store::advice::Advise;
use crate::text::{self, count, grouped};
use crate::{reading, runtime};

pub fn read(
    command: GameCommand,
    config: &Config,
    seed: Option<&GameCode>,
    store: &mut Store,
) -> Result<Request> {
    let GameCommand { game, players, range: ends, phrases, class, options: given } = command;
    let mut request = Request::new(game);
    for (option, typed) in given {
        request.choose(option, &typed).map_err(wrong_usage)?;
    }
    // Only a game of the day has past days.
    if request.has(&options::DAY) && options::OF_THE_DAY.is_for(game) {
        request.choose(&options::OF_THE_DAY, "yes").map_err(wrong_usage)?;
    }
    if request.setup.is_of_the_day
        && (players.len() > 1 || class.group.is_some() || class.teams.is_some() || phrases.phrases.is_some())
    {
        let why = "The game of the day is for one player, with the bundled words.";
        return Err(wrong_usage(why).suggestion("Name one --player and no --phrases, or leave out --daily."));
    }
    let group = class.group.map(|typed| groups::find(store, &typed)).transpose()?;

    let code = seed.cloned().unwrap_or_else(|| GameCode::random(&mut runtime::system_entropy()));
    let teams = class.teams.map(usize::from);
    let roll_call =
        (group.is_some() && game == GameKind::Lesson && players.is_empty()).then_some(RollCall { teams });
    let players = match &group {
        // The class is seated as the game is dealt. This only checks that it can make those teams.
        Some(class) if roll_call.is_some() => {
            if teams.is_some_and(|teams| teams != class.teams.len()) {
                seat(game, class.names().into_iter().map(Occupant::Named).collect(), teams, &code)?;
            }
            Vec::new()
        }
        // Pupils who are named play for the class, without the others.
        Some(class) if game != GameKind::Lesson => {
            seat(game, class.names().into_iter().map(Occupant::Named).chain(players).collect(), teams, &code)?
        }
        _ => seat(game, players, teams, &code)?,
    };
    let reading: reading::Recipe = phrases.reading.into();
    let phrases = phrases.phrases.map(|typed| source(&typed, &reading, store)).transpose()?;
    if reading != reading::Recipe::default() && !matches!(phrases, Some(Source::File(_))) {
        let why = "The flags for reading need a file, since a kept list remembers how it was read.";
        return Err(wrong_usage(why).suggestion("Name one with --phrases FILE."));
    }
    if let Some(source) = phrases {
        request.choose_phrases(source);
        if request.has(&options::REVIEW) {
            request.setup.choices.teaching.words = WordChoice::WarmUp;
        }
    }
    if let Some(range) = range(config.setup(game, Vec::new()).range, ends.min, ends.max)? {
        request.given.push(&options::RANGE);
        request.setup.range = range;
    }
    if let Some(group) = group {
        request.given.push(&options::CLASS);
        request.setup.group = Some(group.name);
    }
    request.setup.players = players;
    request.setup.roll_call = roll_call;
    Ok(request)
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
        let mut teams = dealer::teams(teams, people.iter().map(|player| player.name.clone()).collect(), code);
        for team in &mut teams {
            team.is_child =
                people.iter().any(|person| person.is_child && team.members.contains(&person.name));
        }
        players = [teams, computers].concat();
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
fn source(typed: &str, recipe: &reading::Recipe, store: &mut Store) -> Result<Source> {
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
            Ok(Source::File(FileSource { path, recipe: recipe.clone() }))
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

//! `guesscade history`. Scripts rely on these field names; add to them, but never rename one.

use std::cell::OnceCell;

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::output::{self, Cell, Streamed, number, text};
use crate::games::digits::Digits;
use crate::games::gauntlet::StageProgress;
use crate::games::number::Candidates;
use crate::games::trial::StageKind;
use crate::games::{self, Game, GameKind, Interval, Name, Rules, Seat, View, series};
use crate::records::{GameCode, Outcome, Record, Standing};
use crate::store::Store;
use crate::strategy::coach;
use crate::text::joined;

#[derive(Serialize)]
struct Entry {
    date: Date,
    code: GameCode,
    ranked: bool,
    #[serde(flatten)]
    played: Played,
}

/// A game, or one round of a match.
#[derive(Serialize)]
struct Played {
    game: GameKind,
    players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phrase: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    phrases: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<Vec<Played>>,
    #[serde(flatten)]
    run: Option<Run>,
}

#[derive(Serialize)]
struct Run {
    lives: u32,
    stages: Vec<RunStage>,
}

#[derive(Serialize)]
struct RunStage {
    trial: StageKind,
    allowance: u32,
    used: u32,
    lives_lost: u32,
    cleared: bool,
}

#[derive(Serialize)]
struct Cracking {
    secret: Digits,
    guesses: Vec<Digits>,
    solved: bool,
}

#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    standing: Standing,

    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<Name>,
    #[serde(flatten)]
    cracking: Option<Cracking>,
    #[serde(flatten)]
    search: Option<Search>,
}

/// One game of a daily.
#[derive(Serialize)]
struct Part {
    game: GameKind,
    score: u32,
    #[serde(flatten)]
    search: Option<Search>,
}

#[derive(Serialize)]
struct Search {
    secret: i64,
    guesses: Vec<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
    /// The guess, counted from 1, that was answered with a lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    lie: Option<usize>,
}

fn cracking(game: &Game, seat: Seat) -> Option<Cracking> {
    let Game::Codebreaker(game) = game else { return None };
    Some(Cracking {
        secret: game.view().secret?,
        guesses: game.view().guesses_of(seat).collect(),
        solved: game.view().cracker() == Some(seat),
    })
}

fn run(game: &Game) -> Option<Run> {
    let Game::Gauntlet(game) = game else { return None };
    let stage = |fought: &StageProgress| RunStage {
        trial: fought.terms.trial,
        allowance: fought.terms.allowance,
        used: fought.used,
        lives_lost: fought.lives_lost,
        cleared: fought.is_cleared,
    };
    Some(Run { lives: game.run().lives, stages: game.run().stages.iter().map(stage).collect() })
}

fn search(game: &Game, seat: usize) -> Option<Search> {
    let View::Numbers(view) = game.summary()? else { return None };
    let lane = view.lanes.get(seat)?;
    let worth = matches!(lane.candidates, Candidates::Range(_)).then(|| coach::sum(view.range, lane));
    Some(Search {
        secret: lane.secret()?,
        guesses: lane.guesses.iter().map(|guess| guess.number).collect(),
        cost: worth.map(|worth| worth.cost),
        luck: worth.map(|worth| worth.luck),
        lie: lane.lie(),
    })
}

/// `game` is `None` if the record does not follow the rules.
fn played(
    kind: GameKind,
    game: Option<&Game>,
    standings: Vec<Standing>,
    players: &[games::Player],
) -> Played {
    let player = |(seat, standing): (usize, Standing)| Player {
        standing: Standing { computer: players.get(seat).and_then(|player| player.computer), ..standing },
        cracking: game.and_then(|game| cracking(game, Seat(seat))),
        members: players.get(seat).map(|player| player.members.clone()).unwrap_or_default(),
        search: game.and_then(|game| search(game, seat)),
    };
    let summary = game.and_then(Game::summary);
    let range = if let (Some(View::Numbers(view)), Rules::Search) = (summary, kind.info().rules) {
        Some(view.range)
    } else {
        None
    };
    let phrases: Vec<String> =
        summary.and(game).map(Game::phrases).iter().flatten().map(|phrase| phrase.text().into()).collect();
    let is_one_board = matches!(summary, Some(View::PhraseBoard(_)));
    let round = |round: &series::Round| {
        played(round.kind, Some(&round.game), Standing::all(players, &round.game), players)
    };
    Played {
        game: kind,
        players: standings.into_iter().enumerate().map(player).collect(),
        min: range.map(Interval::min),
        max: range.map(Interval::max),
        phrase: phrases.first().filter(|_| is_one_board).cloned(),
        phrases: if is_one_board { Vec::new() } else { phrases },
        parts: match game {
            Some(Game::Daily(day)) => day
                .series()
                .rounds()
                .zip(day.tallies())
                .map(|(part, score)| Part { game: part.kind, score, search: search(&part.game, 0) })
                .collect(),
            _ => Vec::new(),
        },
        run: game.and_then(run),
        rounds: match game {
            Some(Game::Match(game)) => Some(game.rounds_played().map(round).collect()),
            _ => None,
        },
    }
}

fn entry(outcome: Outcome, record: Record) -> Entry {
    let played = played(outcome.game, record.replay().as_ref(), outcome.players, &record.players());
    Entry { date: outcome.date, code: record.code, ranked: outcome.leaderboard.is_some(), played }
}

pub fn print(store: &mut Store, format: Format) -> Result<()> {
    let history = store.history();
    let failure = OnceCell::new();
    let entries = || {
        let games = history.games().map_err(|error| failure.set(error)).into_iter().flatten();
        games
            .map_while(|game| game.map_err(|error| failure.set(error)).ok())
            .map(|(outcome, record, _)| entry(outcome, record))
    };
    let check = || failure.get().cloned().map_or(Ok(()), Err).wrap_err("The history can't be read");
    let is_empty = entries().next().is_none();
    check()?;
    if is_empty && format == Format::Table {
        return output::say("No finished games yet.");
    }
    let row = |place: usize, entry: &Entry, player: &Player| -> Vec<Cell> {
        let (Standing { name, rank, score, .. }, search) = (&player.standing, player.search.as_ref());
        let guesses = joined(search.into_iter().flat_map(|search| &search.guesses), " ");
        let code = player.cracking.as_ref();
        vec![
            number(place),
            text(entry.date),
            text(entry.played.game.id()),
            text(&entry.code),
            text(name),
            number(rank),
            number(score),
            code.map_or_else(
                || number(joined(search.map(|search| search.secret), "")),
                |code| text(code.secret),
            ),
            if let Some(code) = code {
                text(joined(&code.guesses, " "))
            } else if guesses.contains(' ') || format == Format::Table {
                text(guesses)
            } else {
                number(guesses)
            },
            text(joined(entry.played.phrase.iter().chain(&entry.played.phrases), " / ")),
        ]
    };
    let headings = ["number", "date", "game", "code", "name", "rank", "score", "secret", "guesses", "phrase"];
    let rows = || {
        let rows_of = |(place, entry): (usize, Entry)| -> Vec<_> {
            entry.played.players.iter().map(|player| row(place, &entry, player)).collect()
        };
        (1..).zip(entries()).flat_map(rows_of)
    };
    output::report(format, &Streamed(entries), &headings, rows)?;
    store.repair_history();
    check()
}

//! `guesscade history`. Scripts rely on these field names; add to them, but never rename one.

use std::cell::OnceCell;

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::output::{self, Cell, Streamed, number, text};
use crate::games::number::Candidates;
use crate::games::{Deal, Game, GameKind, Interval, Level, View, daily};
use crate::records::{Code, Outcome, Record, Standing};
use crate::store::Store;
use crate::strategy::coach;
use crate::text::joined;

#[derive(Serialize)]
struct Entry {
    game: GameKind,
    date: Date,
    code: Code,
    ranked: bool,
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
}

#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    standing: Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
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

fn search(game: &Game, seat: usize) -> Option<Search> {
    let View::Number(view) = game.view() else { return None };
    let lane = view.lanes.get(seat)?;
    let worth = matches!(lane.candidates, Candidates::Range(_)).then(|| coach::sum(view.range, lane));
    Some(Search {
        secret: lane.found()?,
        guesses: lane.guesses.iter().map(|guess| guess.number).collect(),
        cost: worth.map(|worth| worth.cost),
        luck: worth.map(|worth| worth.luck),
        lie: lane.lie(),
    })
}

fn phrase_of(deal: &Deal) -> Option<String> {
    match deal {
        Deal::Phrase { phrase, .. } => Some(phrase.text().into()),
        Deal::Daily(parts) => parts.iter().find_map(phrase_of),
        _ => None,
    }
}

fn entry(outcome: Outcome, record: Record) -> Entry {
    // Only searches need the game played through.
    let game = matches!(record.deal, Deal::Numbers { .. } | Deal::Liar { .. } | Deal::Daily(_))
        .then(|| record.replay())
        .flatten();
    let player = |(seat, standing)| Player {
        standing,
        computer: record.setup.players.get(seat).and_then(|player: &crate::games::Player| player.computer),
        search: game.as_ref().and_then(|game| search(game, seat)),
    };
    let parts = match &game {
        Some(Game::Daily(day)) => {
            let parts = daily::PARTS.into_iter().zip(day.tallies()).zip(day.parts());
            parts.map(|((game, score), part)| Part { game, score, search: search(part, 0) }).collect()
        }
        _ => Vec::new(),
    };
    Entry {
        game: outcome.game,
        date: outcome.date,
        ranked: outcome.board.is_some(),
        players: outcome.players.into_iter().enumerate().map(player).collect(),
        min: outcome.range.map(Interval::min),
        max: outcome.range.map(Interval::max),
        phrase: phrase_of(&record.deal),
        phrases: match &record.deal {
            Deal::Show { phrases, .. } => phrases.iter().map(|phrase| phrase.text().into()).collect(),
            _ => Vec::new(),
        },
        parts,
        code: record.code,
    }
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
        let (Standing { name, rank, score }, search) = (&player.standing, player.search.as_ref());
        let guesses = joined(search.into_iter().flat_map(|search| &search.guesses), " ");
        vec![
            number(place),
            text(entry.date),
            text(entry.game.id()),
            text(&entry.code),
            text(name),
            number(rank),
            number(score),
            number(joined(search.map(|search| search.secret), "")),
            if guesses.contains(' ') || format == Format::Table { text(guesses) } else { number(guesses) },
            text(joined(entry.phrase.iter().chain(&entry.phrases), " / ")),
        ]
    };
    let headings = ["number", "date", "game", "code", "name", "rank", "score", "secret", "guesses", "phrase"];
    let rows = || {
        let rows_of = |(place, entry): (usize, Entry)| -> Vec<_> {
            entry.players.iter().map(|player| row(place, &entry, player)).collect()
        };
        (1..).zip(entries()).flat_map(rows_of)
    };
    output::report(format, &Streamed(entries), &headings, rows)?;
    store.repair_history();
    check()
}

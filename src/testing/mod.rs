//! What the unit tests share.

mod arcade;
mod structure;

use std::collections::BTreeSet;

pub use arcade::{Arcade, random_key};
use jiff::civil::{Date, date};
use proptest::test_runner::{Config as Cases, RngSeed};

use crate::config::{self, Config};
use crate::games::{
    DayGame, Dice, Game, GameCode, GameKind, Interval, Level, Move, Name, Occupant, Player, Rules, ranks,
};
use crate::phrases::Phrase;
use crate::records::{
    GameId, LeaderboardName, Origin, Outcome, Record, Setup, Standing, Unranked, counts_for, dealer, options,
};

pub const DAY: Date = date(2027, 3, 14);

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Cases {
    Cases { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Cases::default() }
}

pub fn daily(day: Date) -> DayGame {
    DayGame { game: GameKind::Daily, day }
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn pack_of(phrases: Vec<Phrase>) -> crate::records::kept::Pack {
    crate::records::kept::Pack { phrases, ..Default::default() }
}

/// As a user's list has it.
pub fn entry(text: &str) -> Phrase {
    Phrase::entry(text, "", crate::phrases::Language::Unstated).unwrap()
}

pub fn phrase(text: &str) -> Phrase {
    Phrase::new(text, "").unwrap()
}

pub fn players(typed: &[&str]) -> Vec<Player> {
    Player::seat_all(typed.iter().map(|typed| Occupant::parse(typed).unwrap()).collect()).unwrap()
}

pub fn setup(game: GameKind, typed: &[&str]) -> Setup {
    Setup::new(game, players(typed))
}

pub fn defaults() -> Config {
    config::parse("").unwrap().config
}

/// A ranked game that has not begun.
pub fn record_from(pool: &[Phrase], setup: Setup, code: &str) -> Record {
    let id = GameId::random(&mut Dice::new(crate::text::stable_hash(code)));
    let (code, setup) = (GameCode::new(code), setup.settled());
    Record {
        id,
        deal: dealer::deal(
            &setup,
            &code,
            if setup.needs_phrases() { pool } else { &[] },
            &Default::default(),
        )
        .unwrap(),
        code,
        origin: Origin::Random,
        rules: Rules::LATEST,
        setup,
        moves: Default::default(),
        list: None,
    }
}

pub fn record(setup: Setup, code: &str) -> Record {
    record_from(&[phrase("Tea for Two")], setup, code)
}

/// The move that a computer would make, or the dealer's.
pub fn next_move(record: &Record, game: &Game) -> Option<Move> {
    dealer::automatic(record, game, Some(Level::Normal))
}

pub fn played_out(mut record: Record) -> Record {
    let mut game = record.replay().unwrap();
    while let Some(mv) = next_move(&record, &game) {
        game = game.apply(&mv).unwrap().0;
        record.moves.push(mv);
        assert!(record.moves.len() < 10_000, "the game does not end");
    }
    record
}

pub fn outcome(id: usize, game: GameKind, scores: &[(&str, u32)]) -> Outcome {
    let ranks = ranks(scores.iter().map(|&(_, score)| game.better().sign() * i64::from(score)));
    Outcome {
        id: id.to_string().try_into().unwrap(),
        game,
        date: DAY,
        players: scores
            .iter()
            .zip(ranks)
            .map(|(&(player, score), rank)| Standing::new(name(player), rank, score))
            .collect(),
        leaderboard: Some(LeaderboardName::default_of(game)),
        range: options::RANGE.is_for(game).then_some(Interval::CLASSIC),
        first_try: None,
        file: None,
        is_for_family: false,
        is_rated: false,
        duel: None,
        is_unlisted: false,
        is_given_up: false,
        has_no_winner: false,
        lives: None,
        points: None,
        opens: None,
        taught: None,
    }
}

pub type Transitions = BTreeSet<(String, String)>;

/// The arrows of the Mermaid chart under `heading`, between the ids of their states.
pub fn chart(document: &str, heading: &str) -> Transitions {
    let section = document.split_once(&format!("## {heading}\n")).expect(heading).1;
    let chart = section.split("```").nth(1).unwrap();
    let id = |node: &str| {
        node.rsplit('|').next().unwrap().trim().split(['[', '(', '{']).next().unwrap().to_owned()
    };
    let arrows = chart.lines().filter_map(|line| line.split_once("-->"));
    arrows.map(|(from, to)| (id(from), id(to))).collect()
}

pub fn unranked(record: &Record) -> Option<Unranked> {
    counts_for(record, &record.replay().unwrap()).leaderboard.err()
}

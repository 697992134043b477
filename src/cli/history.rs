//! `guesscade history`. Scripts rely on these field names; add to them, but never rename one.

use std::cell::OnceCell;

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::output::{self, Cell, Streamed, number, text};
use crate::games::closest::about::Interview;
use crate::games::codebreaker::Digits;
use crate::games::hot::{Hand, Take};
use crate::games::numbers::Lane;
use crate::games::series::Round;
use crate::games::series::gauntlet::{StageKind, StageProgress};
use crate::games::teaching::Grasp;
use crate::games::{
    Game, GameCode, GameKind, Interval, Name, Player, Points, Seat, SeriesView, Tier, View, word_code,
};
use crate::phrases::Phrase;
use crate::records::{Outcome, Record, Standing, options};
use crate::store::Store;
use crate::strategy::numbers::coach;
use crate::strategy::numbers::par::CostAndLuck;
use crate::text::joined;

#[derive(Serialize)]
struct Entry {
    date: Date,
    code: GameCode,
    ranked: bool,
    given_up: bool,
    #[serde(flatten)]
    played: Played,
}

/// A game, or one round of a match.
#[derive(Serialize)]
struct Played {
    game: GameKind,
    players: Vec<Seated>,
    #[serde(flatten)]
    details: Details,
    #[serde(flatten)]
    rounds: Option<Rounds>,
}

/// What was to be guessed.
#[derive(Default, Serialize)]
struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phrase: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    phrases: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<AskedWord>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    questions: Vec<AskedAbout>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    secrets: Vec<i64>,
    /// In seat order.
    #[serde(skip)]
    guesses: Vec<Guesses>,
}

impl Details {
    fn all_phrases(&self) -> impl Iterator<Item = &String> {
        self.phrase.iter().chain(&self.phrases).chain(self.words.iter().flatten().map(|word| &word.phrase))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Rounds {
    Daily { parts: Vec<Part> },
    Match { rounds: Vec<Played> },
    Gauntlet { tier: Tier, lives: u32, points: Points, stages: Vec<Stage> },
}

#[derive(Serialize)]
struct Stage {
    trial: StageKind,
    allowance: u32,
    used: u32,
    lives_lost: u32,
    cleared: bool,
    harder: bool,
}

#[derive(Serialize)]
struct Seated {
    #[serde(flatten)]
    standing: Standing,
    /// What a round added to their total.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Points>,
    #[serde(flatten)]
    guesses: Option<Guesses>,
}

#[derive(Serialize)]
struct AskedWord {
    phrase: String,
    result: Grasp,
}

#[derive(Serialize)]
struct AskedAbout {
    question: String,
    about: Name,
}

#[derive(Clone, Serialize)]
struct Taken {
    from: i64,
    to: i64,
    went_off: bool,
}

/// One game of a daily.
#[derive(Serialize)]
struct Part {
    game: GameKind,
    score: u32,
    #[serde(flatten)]
    guesses: Option<Guesses>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Guesses {
    Digits {
        secret: Digits,
        guesses: Vec<Digits>,
        solved: bool,
    },
    /// One of each for every puzzle. Someone who missed a puzzle has no guess for it.
    Estimates {
        answers: Vec<i64>,
        guesses: Vec<Option<i64>>,
    },
    Takes {
        takes: Vec<Taken>,
    },
    Words {
        secret: String,
        guesses: Vec<String>,
        marks: Vec<String>,
        solved: bool,
    },
    Numbers {
        secret: i64,
        guesses: Vec<i64>,
        #[serde(flatten)]
        worth: Option<CostAndLuck>,
        /// The guess, counted from 1, that was answered with a lie.
        #[serde(skip_serializing_if = "Option::is_none")]
        lie: Option<usize>,
    },
}

fn details(kind: GameKind, round: &Round, players: &[Player]) -> Details {
    let phrases = || round.reducer().phrases().into_iter().map(|phrase| phrase.text().into());
    match round.view() {
        View::Numbers(view) => {
            let guesses = |lane: &Lane| {
                Some(Guesses::Numbers {
                    secret: lane.secret()?,
                    guesses: lane.guesses.iter().map(|guess| guess.number).collect(),
                    worth: (!lane.is_lied_to()).then(|| coach::sum(view.range, lane)),
                    lie: lane.lie(),
                })
            };
            let range = options::RANGE.is_for(kind).then_some(view.range);
            Details {
                min: range.map(Interval::min),
                max: range.map(Interval::max),
                guesses: view.lanes.iter().map_while(guesses).collect(),
                ..Details::default()
            }
        }
        View::Codebreaker(view) => {
            let guesses = |seat| {
                Some(Guesses::Digits {
                    secret: view.secret?,
                    guesses: view.guesses_of(seat).collect(),
                    solved: round.reducer().has_succeeded(seat),
                })
            };
            Details { guesses: view.seats.all().map_while(guesses).collect(), ..Details::default() }
        }
        View::Closest(view) => {
            let guesses = |seat| Guesses::Estimates {
                answers: view.showdowns.iter().map(|showdown| showdown.answer).collect(),
                guesses: view.showdowns.iter().map(|showdown| Some(showdown.of(seat)?.guess)).collect(),
            };
            let interviews = view.showdowns.iter().filter_map(|showdown| showdown.topic.interview());
            let asked = |one: &Interview| AskedAbout {
                question: one.words(players),
                about: one.person(players).clone(),
            };
            Details {
                questions: interviews.map(asked).collect(),
                guesses: view.seats.all().map(guesses).collect(),
                ..Details::default()
            }
        }
        View::Hot(view) => {
            let hands = || view.earlier_hands.iter().chain([&view.hand]);
            let takes =
                |seat| Guesses::Takes { takes: hands().flat_map(|hand| taken_by(seat, hand)).collect() };
            Details {
                secrets: hands().filter_map(|hand| hand.secret).collect(),
                guesses: view.seats.all().map(takes).collect(),
                ..Details::default()
            }
        }
        View::WordCode(view) => {
            let guesses = |seat| {
                Some(Guesses::Words {
                    secret: view.secret.as_ref()?.to_string(),
                    guesses: view.guesses_of(seat).map(|guess| guess.to_string()).collect(),
                    marks: view
                        .tries
                        .iter()
                        .filter(|one| one.seat == seat)
                        .map(|one| word_code::signs(&one.answer))
                        .collect(),
                    solved: round.reducer().has_succeeded(seat),
                })
            };
            Details { guesses: view.seats.all().map_while(guesses).collect(), ..Details::default() }
        }
        View::Lesson(_) => {
            let asked =
                |(phrase, result): (Phrase, Grasp)| AskedWord { phrase: phrase.text().into(), result };
            Details {
                words: round.taught().map(|taught| taught.words.into_iter().map(asked).collect()),
                ..Details::default()
            }
        }
        View::PhraseBoard(_) => Details { phrase: phrases().next(), ..Details::default() },
        View::WheelShow(_) | View::TossUp(_) => {
            Details { phrases: phrases().collect(), ..Details::default() }
        }
    }
}

fn taken_by(seat: Seat, hand: &Hand) -> impl Iterator<Item = Taken> {
    let taken = |take: &Take| Taken {
        from: take.numbers.min(),
        to: take.numbers.max(),
        went_off: hand.bang() == Some(take),
    };
    hand.takes.iter().filter(move |take| take.seat == seat).map(taken)
}

fn rounds(game: &Game, players: &[Player]) -> Option<Rounds> {
    let part = |(part, score): (&Round, u32)| Part {
        game: part.kind,
        score,
        guesses: details(part.kind, part, players).guesses.pop(),
    };
    let round = |(round, gains): (&Round, &Vec<Points>)| {
        let mut played = played(round.kind, Some(round), Standing::all(players, round.reducer()), players);
        for (player, &gain) in played.players.iter_mut().zip(gains) {
            player.points = Some(gain);
        }
        played
    };
    let stage = |stage: &StageProgress| Stage {
        trial: stage.rules.kind,
        allowance: stage.rules.allowance,
        used: stage.used,
        lives_lost: stage.lives_lost,
        cleared: stage.is_cleared,
        harder: stage.rules.is_harder,
    };
    Some(match game.series().series_view() {
        SeriesView::Single => return None,
        SeriesView::Daily(daily) => {
            Rounds::Daily { parts: game.series().rounds().iter().zip(daily.scores).map(part).collect() }
        }
        SeriesView::Match(view) => {
            let gains = view.earlier_gains.iter().chain([&view.gains]);
            Rounds::Match {
                rounds: game.series().rounds_played().into_iter().zip(gains).map(round).collect(),
            }
        }
        SeriesView::Gauntlet(run) => Rounds::Gauntlet {
            tier: run.tier,
            lives: run.lives,
            points: run.points,
            stages: run.stages.iter().map(stage).collect(),
        },
    })
}

fn played(game: GameKind, round: Option<&Round>, standings: Vec<Standing>, players: &[Player]) -> Played {
    let details = round.map(|round| details(game, round, players)).unwrap_or_default();
    let seated = |(seat, standing): (usize, Standing)| Seated {
        standing: Standing {
            computer: players.get(seat).and_then(|player| player.computer),
            members: players.get(seat).map(|player| player.members.clone()).unwrap_or_default(),
            ..standing
        },
        points: None,
        guesses: details.guesses.get(seat).cloned(),
    };
    Played { game, players: standings.into_iter().enumerate().map(seated).collect(), details, rounds: None }
}

fn entry(outcome: Outcome, record: Record) -> Entry {
    // A record that does not follow the rules is listed with its standings only.
    let (game, players) = (record.replay(), record.players());
    let played = Played {
        rounds: game.as_ref().and_then(|game| rounds(game, &players)),
        ..played(
            outcome.game,
            game.as_ref().and_then(|game| game.series().summary()),
            outcome.players,
            &players,
        )
    };
    let (ranked, given_up) = (outcome.leaderboard.is_some(), record.is_given_up());
    Entry { date: outcome.date, code: record.code, ranked, given_up, played }
}

pub fn print(store: &mut Store, format: Format) -> Result<()> {
    let (history, today) = (store.history(), store.today());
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
    let row = |place: usize, entry: &Entry, player: &Seated| -> Vec<Cell> {
        let (Standing { name, rank, score, .. }, details) = (&player.standing, &entry.played.details);
        let is_secret = entry.code.is_secret_on(today);
        let shown_guesses = if is_secret { None } else { player.guesses.as_ref() };
        let phrases = if is_secret { String::new() } else { joined(details.all_phrases(), " / ") };
        let (secret, guesses) = match shown_guesses {
            Some(Guesses::Digits { secret, guesses, .. }) => (text(secret), text(joined(guesses, " "))),
            Some(Guesses::Numbers { secret, guesses, .. })
                if guesses.len() == 1 && format != Format::Table =>
            {
                (number(secret), number(guesses[0]))
            }
            Some(Guesses::Numbers { secret, guesses, .. }) => (number(secret), text(joined(guesses, " "))),
            Some(Guesses::Estimates { answers, guesses }) => {
                let guesses = guesses.iter().map(|guess| guess.map_or("-".into(), |guess| guess.to_string()));
                (text(joined(answers, " ")), text(joined(guesses, " ")))
            }
            Some(Guesses::Words { secret, guesses, .. }) => (text(secret), text(joined(guesses, " "))),
            Some(Guesses::Takes { .. }) | None => (number(""), text("")),
        };
        vec![
            number(place),
            text(entry.date),
            text(entry.played.game.id()),
            text(&entry.code),
            text(name),
            number(rank),
            number(score),
            secret,
            guesses,
            text(phrases),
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

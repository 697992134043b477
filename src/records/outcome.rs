//! How a game ended. It is stored beside the record, so that lists and statistics need no replay.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::taught::Taught;
use super::{GameId, Ladder, LeaderboardKey, LeaderboardName, ListFile, Record, Score};
use crate::games::{GameKind, Interval, Level, Name, Player, Reducer, Rules, Seat, SetupItem, Tier};
use crate::records::counts_for;
use crate::strategy::letters::misses_over_expert;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: GameId,
    pub game: GameKind,
    /// When it was finished. A game of the day has its own day instead.
    pub date: Date,
    /// In seat order.
    pub players: Vec<Standing>,
    /// The leaderboard that the scores count for; none for an unranked game.
    #[serde(rename = "board", default, skip_serializing_if = "Option::is_none")]
    pub leaderboard: Option<LeaderboardName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ListFile>,
    /// The range that the secret numbers were drawn from.
    #[serde(rename = "span", default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Interval>,
    /// The day whose first try it is. It adds to the player's streak unless it was given up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rated: bool,
    /// Whether the rules keep its scores out of the top 10, as they do after a loss.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unlisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_given_up: bool,
    /// Whether several played, and none of them scored or found a secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_no_winner: bool,
    /// The lives that were left, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    /// Points beside the score, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// The tier that it opens for its player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens: Option<Tier>,
    /// For the phrase form: its wrong letters, less the expert's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub over_expert: Option<i64>,
    /// What it counts as on its form ladder, if it was given up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_up_score: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taught: Option<Box<Taught>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    pub rank: usize,
    pub score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// Whether they took help, which counts as a loss for their rating.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    /// Whether they joined a game that had begun. Nobody's rating takes account of them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub came_late: bool,
    /// The name that form and rating go by, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began_as: Option<Name>,
    /// Those of a team, where a ladder counts the game for each of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Name>,
}

impl Standing {
    pub fn new(name: Name, rank: usize, score: u32) -> Self {
        Self {
            name,
            rank,
            score,
            computer: None,
            gave_up: false,
            came_late: false,
            began_as: None,
            members: Vec::new(),
        }
    }

    pub fn name_on_ladders(&self) -> &Name {
        self.began_as.as_ref().unwrap_or(&self.name)
    }

    /// In seat order.
    pub fn all(players: &[Player], game: &dyn Reducer) -> Vec<Self> {
        let seated = players.iter().zip(game.scores()).zip(game.ranks());
        seated
            .map(|((player, score), rank)| Self {
                computer: player.computer,
                ..Self::new(player.name.clone(), rank, score)
            })
            .collect()
    }
}

impl Outcome {
    /// `None` unless the record is of a whole game.
    pub fn of(record: &Record, today: impl Fn() -> Date) -> Option<Self> {
        let game = record.replay().filter(|game| game.is_over())?;
        let (setup, counts) = (&record.setup, counts_for(record, &game));
        let mut players = Standing::all(&record.players(), &*game);
        for (seat, (standing, name)) in players.iter_mut().zip(record.names_at_first_play()).enumerate() {
            standing.gave_up = counts.given_up.seats.contains(&Seat(seat));

            standing.began_as = Some(name).filter(|name| {
                !name.is_same(&standing.name) && counts.is_at_stake() && record.rules > Rules::First
            });
        }
        for standing in players.iter_mut().skip(setup.players.len()) {
            standing.came_late = record.rules > Rules::First;
        }
        if setup.game == Ladder::Family.game() {
            players
                .iter_mut()
                .zip(record.players())
                .for_each(|(standing, player)| standing.members = player.members);
        }
        Some(Self {
            id: record.id.clone(),
            game: setup.game,
            date: record.origin.day().unwrap_or_else(today),
            players,
            leaderboard: counts.leaderboard.ok(),
            file: record.leaderboard().file,
            // A search that was given up says nothing of how many guesses one takes.
            range: (setup.game.offers(SetupItem::Range) && !counts.is_steered).then_some(setup.range),
            first_try: record.first_try().map(|(dealt, _)| dealt.day),
            is_rated: counts.rating.is_ok(),
            is_unlisted: !counts.top_ten,
            is_given_up: record.is_given_up(),
            has_no_winner: game.seats().count() > 1 && game.winners().is_empty(),
            lives: game.lives(),
            points: game.run_points(),
            opens: counts.opens,
            over_expert: counts
                .form
                .filter(|_| counts.given_up.score.is_none())
                .and_then(|_| misses_over_expert(game.current())),
            given_up_score: counts.form.and(counts.given_up.score),
            taught: Taught::of(record, &game).map(Box::new),
        })
    }

    /// An outcome of an older format lacks some fields, so they are filled in from its record.
    pub fn completed_from(mut self, record: &Record) -> Self {
        for (standing, player) in self.players.iter_mut().zip(&record.setup.players) {
            standing.computer = player.computer;
        }
        let is_before_tiers = record.rules == Rules::First && record.setup.game.offers(SetupItem::Tier);
        let opens =
            self.opens.or_else(|| counts_for(record, &is_before_tiers.then(|| record.replay())??).opens);
        Self { file: record.leaderboard().file, opens, ..self }
    }

    pub fn leaderboard_key(&self) -> Option<LeaderboardKey> {
        Some(LeaderboardKey { name: self.leaderboard.clone()?, file: self.file.clone() })
    }

    /// As a leaderboard would list them, in seat order.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        let score = |standing: &Standing| Score {
            name: standing.name.clone(),
            score: standing.score,
            date: self.date,
            id: self.id.clone(),
            lives: self.lives,
            points: self.points,
        };
        self.players.iter().filter(|_| !self.is_unlisted).map(score)
    }
}

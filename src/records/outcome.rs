//! How a game ended. It is stored beside the record, so that lists and statistics need no replay.
//! It is final: no later rule judges a stored game again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lessons::Taught;
use super::{
    Duel, DuelResult, GameId, LeaderboardKey, LeaderboardName, ListFile, Record, Score, counts_for,
    is_steered, options,
};
use crate::games::series::gauntlet::STAGES;
use crate::games::{GameKind, Interval, Level, Name, Player, Reducer, Rules, Tier};

/// A field that is `None` or `false` is left out of the file. One that an older format lacks reads the same.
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
    /// The user's list that was played, since each list has a leaderboard of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ListFile>,
    /// The range that the secret numbers were drawn from.
    #[serde(rename = "span", default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Interval>,
    /// The day whose first try it is. It adds to the player's streak unless it was given up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<Date>,
    /// Whether it counts for the family table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_for_family: bool,
    /// Only formats 2 and 3 wrote this. Finishing ahead of a computer won its rung.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rated: bool,
    /// How it ended, if it was one of the games for a rung.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duel: Option<Duel>,
    /// Whether the rules keep its scores out of the top 10, as they do after a loss.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unlisted: bool,
    /// Whether someone who played alone asked for an answer or ended the game.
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
    /// What was asked and how each pupil did, for what a class knows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taught: Option<Box<Taught>>,
}

/// How one player or team finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    /// From 1. Players who are level share a rank.
    pub rank: usize,
    pub score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// Only format 3 wrote this. A player who had taken help won no rung.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    /// Only format 3 wrote this. A latecomer neither won a rung nor counted as beaten.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub came_late: bool,
    /// Only format 3 wrote this. A rung went to the name that a player began with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began_as: Option<Name>,
    /// Those of a team, where the family table counts the game for each of them.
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

    /// Its members, or else the player alone.
    pub fn people(&self) -> &[Name] {
        if self.members.is_empty() { std::slice::from_ref(&self.name) } else { &self.members }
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
    /// `None` unless the record is of a whole game. `today` is called only if the game has no day of its own.
    pub fn of(record: &Record, today: impl Fn() -> Date) -> Option<Self> {
        let game = record.replay()?;
        if !game.is_over() {
            return None;
        }
        let counts = counts_for(record, &game);
        let mut players = Standing::all(&record.players(), game.series());
        if counts.family_table {
            for (standing, player) in players.iter_mut().zip(record.players()) {
                standing.members = player.members;
            }
        }
        let setup = &record.setup;
        Some(Self {
            id: record.id.clone(),
            game: setup.game,
            date: record.origin.day().unwrap_or_else(today),
            players,
            leaderboard: counts.leaderboard.ok(),
            file: record.leaderboard().file,
            // A search that was given up says nothing of how many guesses one takes.
            range: (options::RANGE.is_for(setup.game) && !is_steered(record)).then_some(setup.range),
            first_try: record.first_try().map(|(dealt, _)| dealt.day),
            is_for_family: counts.family_table,
            is_rated: false,
            duel: counts.rung.map(|level| Duel { level, result: DuelResult::of(record, &game) }),
            is_unlisted: !game.series().is_for_top_ten(),
            is_given_up: record.is_given_up(),
            has_no_winner: game.seats().count() > 1 && game.series().winners().is_empty(),
            lives: game.series().lives(),
            points: game.series().run_points(),
            opens: counts.opens,
            taught: Taught::of(record, &game).map(Box::new),
        })
    }

    /// An outcome of an older format lacks some fields, so they are filled in from its record.
    pub fn completed_from(mut self, record: &Record) -> Self {
        for (standing, player) in self.players.iter_mut().zip(&record.setup.players) {
            standing.computer = player.computer;
        }
        if self.is_a_gauntlet_cleared_before_tiers(record) {
            self.opens = Tier::FIRST.next();
        }
        if self.is_a_ranked_party_with_a_winner() {
            self.is_for_family = true;
        }
        if self.file.is_none() {
            self.file = record.leaderboard().file;
        }
        self
    }

    /// Formats 1 and 2 had no tiers. A ranked run that was cleared then counts as one of the first tier.
    fn is_a_gauntlet_cleared_before_tiers(&self, record: &Record) -> bool {
        let is_before_tiers = record.rules == Rules::First && self.game == GameKind::Gauntlet;
        let is_cleared = self.players.iter().any(|standing| standing.score == STAGES as u32);
        is_before_tiers && is_cleared && self.leaderboard.is_some()
    }

    /// Format 3 had no `is_for_family`. It gave a party a leaderboard to say that it counted.
    fn is_a_ranked_party_with_a_winner(&self) -> bool {
        self.game == GameKind::Party && self.leaderboard.is_some() && !self.has_no_winner
    }

    pub fn leaderboard_key(&self) -> Option<LeaderboardKey> {
        Some(LeaderboardKey { name: self.leaderboard.clone()?, file: self.file.clone() })
    }

    /// As a leaderboard would list them, in seat order. An unlisted game has none.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        let score = |standing: &Standing| Score {
            name: standing.name.clone(),
            score: standing.score,
            date: self.date,
            id: self.id.clone(),
            lives: self.lives,
            points: self.points,
        };
        let listed: &[Standing] = if self.is_unlisted { &[] } else { &self.players };
        listed.iter().map(score)
    }
}

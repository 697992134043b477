//! What one pass over the history keeps: where each game is, and each player's statistics.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::leaderboard::Scores;
use super::statistics::{Rivalry, Statistics};
use super::streak::TryResult;
use super::{GameId, Outcome, Record, Standing};
use crate::games::{DayGame, GameKind, Name};

/// How many of a player's games alone their page compares with the expert's.
const SOLO_GAMES: usize = 60;

/// Where a game is in the history file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(pub u64);

/// Changes whenever the history file does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    pub modified: (u64, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub outcome: Outcome,
    pub record: Record,
}

impl PastGame {
    /// `None` unless the record is of a whole game.
    pub fn of(record: Record, today: impl Fn() -> Date) -> Option<Self> {
        Some(Self { outcome: Outcome::of(&record, today)?, record })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// By the game that each is filed under.
    pub games: BTreeMap<GameKind, GameArchive>,
    on_leaderboards: HashMap<GameId, Option<Offset>>,
    /// By the key of the player's name.
    first_tries: HashMap<String, BTreeMap<DayGame, (TryResult, Offset)>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameArchive {
    /// Oldest first.
    pub offsets: Vec<Offset>,
    /// Whoever has played most comes first.
    pub players: Vec<Statistics>,
    /// The latest games that each played alone, the latest first, by the key of their name.
    solo_games: HashMap<String, VecDeque<Offset>>,
}

impl Archive {
    /// Only the games on a leaderboard can be found by their id.
    pub fn offset_of(&self, id: &GameId) -> Option<Offset> {
        *self.on_leaderboards.get(id)?
    }

    pub fn first_try(&self, name: &Name, dealt: DayGame) -> Option<(TryResult, Offset)> {
        self.first_tries.get(&name.key())?.get(&dealt).copied()
    }

    /// The latest first.
    pub fn solo_games(&self, game: GameKind, name: &Name) -> Vec<Offset> {
        let own = self.games.get(&game).and_then(|archive| archive.solo_games.get(&name.key()));
        own.into_iter().flatten().copied().collect()
    }
}

pub struct ArchiveBuilder {
    archive: Archive,
    games: BTreeMap<GameKind, GameBuilder>,
}

impl ArchiveBuilder {
    pub fn new(scores: &Scores) -> Self {
        let listed =
            scores.seasons().flat_map(Scores::leaderboards).flat_map(|leaderboard| &leaderboard.scores);
        let on_leaderboards = listed.map(|score| (score.id.clone(), None)).collect();
        Self { archive: Archive { on_leaderboards, ..Archive::default() }, games: BTreeMap::new() }
    }

    pub fn add(&mut self, outcome: &Outcome, offset: Offset) {
        let game = self.games.entry(outcome.game.filed_under()).or_default();
        game.archive.offsets.push(offset);
        if let Some(place) = self.archive.on_leaderboards.get_mut(&outcome.id) {
            *place = Some(offset);
        }
        if let [alone @ Standing { computer: None, .. }] = &outcome.players[..] {
            if outcome.game.info().can_be_played_apart && !alone.name.is_removed() {
                let player = game.place_of(&alone.name);
                let own = game.solo_games.entry(player).or_default();
                own.push_front(offset);
                own.truncate(SOLO_GAMES);
            }
            if let Some(day) = outcome.first_try {
                let own = self.archive.first_tries.entry(alone.name.key()).or_default();
                own.entry(DayGame { game: outcome.game, day }).or_insert((TryResult::of(outcome), offset));
            }
        }
        // Each class has a "Team 1" of its own, and its own league for it.
        if !outcome.taught.as_ref().is_some_and(|taught| taught.is_in_teams) {
            game.count(outcome);
        }
    }

    pub fn finish(self) -> Archive {
        let games = self.games.into_iter().map(|(game, builder)| (game, builder.finish())).collect();
        Archive { games, ..self.archive }
    }
}

#[derive(Default)]
struct GameBuilder {
    archive: GameArchive,
    /// Looked up first, because folding the case of every name would dominate a long history.
    by_spelling: HashMap<String, usize>,
    by_key: HashMap<String, usize>,
    /// Games won, drawn and lost, by the places of a player and of a rival among the players.
    against: BTreeMap<(usize, usize), [usize; 3]>,
    /// By the place of the player.
    solo_games: BTreeMap<usize, VecDeque<Offset>>,
}

impl GameBuilder {
    fn count(&mut self, outcome: &Outcome) {
        let mut seated = Vec::new();
        for (seat, standing) in outcome.players.iter().enumerate() {
            for name in standing.people().iter().filter(|name| !name.is_removed()) {
                let player = self.place_of(name);
                self.archive.players[player].name.clone_from(name);
                self.archive.players[player].count(outcome, standing);
                seated.push((player, seat, standing.rank));
            }
        }
        for &(player, seat, rank) in &seated {
            for &(rival, _, rivals_rank) in seated.iter().filter(|other| other.0 != player && other.1 != seat)
            {
                let [won, drawn, lost] = self.against.entry((player, rival)).or_default();
                *match rank.cmp(&rivals_rank) {
                    Ordering::Less => won,
                    Ordering::Equal => drawn,
                    Ordering::Greater => lost,
                } += 1;
            }
        }
    }

    fn place_of(&mut self, name: &Name) -> usize {
        if let Some(&place) = self.by_spelling.get(name.as_str()) {
            return place;
        }
        let place = *self.by_key.entry(name.key()).or_insert_with(|| {
            self.archive.players.push(Statistics::new(name.clone()));
            self.archive.players.len() - 1
        });
        self.by_spelling.insert(name.to_string(), place);
        place
    }

    fn finish(self) -> GameArchive {
        let Self { mut archive, against, solo_games, .. } = self;
        archive.solo_games =
            solo_games.into_iter().map(|(player, own)| (archive.players[player].name.key(), own)).collect();
        for ((player, rival), [won, drawn, lost]) in against {
            let name = archive.players[rival].name.clone();
            archive.players[player].rivals.push(Rivalry { name, won, drawn, lost });
        }
        for player in &mut archive.players {
            player.rivals.sort_by_key(|rival| Reverse(rival.games()));
        }
        archive.players.sort_by_key(|player| Reverse(player.played));
        archive
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Interval;
    use crate::testing::{name, outcome};

    fn players_of(game: GameKind, outcomes: impl IntoIterator<Item = Outcome>) -> Vec<Statistics> {
        let mut builder = ArchiveBuilder::new(&Scores::default());
        for outcome in outcomes {
            builder.add(&outcome, Offset(0));
        }
        builder.finish().games.remove(&game).unwrap().players
    }

    #[test]
    fn a_players_page_counts_wins_streaks_guesses_and_rivals() {
        let races = [(3, 9), (5, 5), (30, 4), (3, 4)];
        let race = |(ann, bo)| {
            outcome(0, GameKind::Race, &[(if ann == 5 { "ANN" } else { "Ann" }, ann), ("Bo", bo)])
        };
        let ann = &players_of(GameKind::Race, races.map(race))[0];
        assert_eq!((ann.played, ann.successes, ann.streak, ann.best_streak), (4, 3, 1, 2));
        assert_eq!(ann.rivals, [Rivalry { name: name("Bo"), won: 2, drawn: 1, lost: 1 }]);
        let scores = ann.scores().unwrap();
        assert_eq!((scores.best, scores.mean()), (Some(3), Some(10.25)));
        assert_eq!(scores.spread, [0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn the_mean_is_of_the_last_ten_on_one_range_and_leaves_out_help() {
        let hilo = |guesses| outcome(0, GameKind::Hilo, &[("Ann", guesses)]);
        let wide = Outcome { range: Some(Interval::WIDEST), ..hilo(30) };
        let helped = Outcome { leaderboard: None, ..hilo(1) };
        let given_up = Outcome { is_given_up: true, range: None, ..helped.clone() };
        let games = [vec![hilo(50), wide], vec![hilo(6); 10], vec![helped, given_up]].concat();
        let ann = &players_of(GameKind::Hilo, games)[0];
        let scores = ann.scores().unwrap();
        assert_eq!((ann.played, ann.successes, scores.mean(), scores.losses), (14, 13, Some(6.0), 1));
    }

    #[test]
    fn a_match_is_filed_under_parties_and_counts_for_each_member_of_a_team() {
        let mut game = outcome(0, GameKind::Match, &[("Team 1", 1), ("Cy", 2)]);
        game.players[0].members = vec![name("Ann"), name("Bo")];
        let players = players_of(GameKind::Party, [game]);
        let rivals: Vec<_> = players.iter().map(|own| (own.name.as_str(), own.rivals.len())).collect();
        assert_eq!(rivals, [("Ann", 1), ("Bo", 1), ("Cy", 2)]);
    }
}

//! The little that the menu needs to know of the data folder.

use jiff::civil::Date;

use super::archive::Stamp;

use super::leaderboard::Scores;
use super::{Forfeit, GameId, Group, LastSetup, Origin, Record, Setup};
use crate::games::{Game, GameKind, Name, Player, Rules, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    pub scores: Scores,
    pub history: Stamp,
    /// Unfinished games that no window has open, the latest first.
    pub saves: Vec<SavedGame>,
    /// One for each game that has been played, the latest last.
    pub setups: Vec<LastSetup>,
    pub groups: Vec<Group>,
    /// The longest streak that is still alive.
    pub streak: Option<(Name, u32)>,
    /// Whether the player of that streak has finished today's.
    pub is_today_done: bool,
}

impl Overview {
    /// Asks for the date only if there is a streak, since time zones take a while to load.
    pub fn with_streak(self, today: impl Fn() -> Date) -> Self {
        let today = (!self.scores.streaks.players.is_empty()).then(today);
        let alive = self
            .scores
            .streaks
            .players
            .iter()
            .filter_map(|streak| Some((&streak.name, streak.days_on(today?), streak.has_played(today?))));
        let longest =
            alive.filter(|&(_, days, _)| days > 0).max_by_key(|&(_, days, is_done)| (days, is_done));
        Self {
            streak: longest.map(|(name, days, _)| (name.clone(), days)),
            is_today_done: longest.is_some_and(|(.., is_done)| is_done),
            ..self
        }
    }

    pub fn count_abandoned_games(&mut self) {
        let saves = self.saves.iter().filter(|save| save.rules > Rules::First);
        self.scores
            .ladders
            .count_abandoned(&saves.filter_map(|save| save.forfeit.as_ref()).collect::<Vec<_>>());
    }

    pub fn has_begun_first_try(&self, name: &Name, day: Date) -> bool {
        let mut under_way = self.saves.iter().filter(|save| save.origin == Origin::FirstTry(day));
        self.scores.streaks.has_tried(name, day) || under_way.any(|save| save.players[0].name.is_same(name))
    }

    pub fn group(&self, name: Option<&Name>) -> Option<&Group> {
        self.groups.iter().find(|group| name.is_some_and(|name| name.is_same(&group.name)))
    }

    /// The first person of the last game that had one.
    pub fn last_person(&self) -> Option<&Name> {
        let mut players = self.setups.iter().rev().flat_map(|setup| &setup.players);
        players
            .find(|player| player.computer.is_none() && player.members.is_empty())
            .map(|player| &player.name)
    }
}

/// Whether what is played is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Yes,
    /// Moves are saved, but another copy holds the folder, so finished games can't be counted yet.
    Waiting,
    No,
}

/// An unfinished game, as far as anyone may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: GameKind,
    pub players: Vec<Player>,
    pub origin: Origin,
    /// The players' own moves.
    pub plays: usize,
    /// The day of the last move.
    pub date: Date,
    position: Game,
    /// What discarding it would count as.
    pub forfeit: Option<Forfeit>,
    pub rules: Rules,
    pub setup: Setup,
}

impl SavedGame {
    pub fn new(record: Record, date: Date) -> Option<Self> {
        let position = record.replay()?;
        Some(Self {
            forfeit: Forfeit::of(&record, &position, date),
            rules: record.rules,
            position,
            plays: record.kept_moves().iter().filter(|mv| mv.is_a_play()).count(),
            players: record.players(),
            id: record.id,
            game: record.setup.game,
            origin: record.origin,
            setup: record.setup,
            date,
        })
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }
}

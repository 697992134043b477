//! The little that the menu needs to know of the data folder.

use jiff::civil::Date;

use super::archive::Stamp;

use super::leaderboard::Scores;
use super::{GameId, Group, Groups, LastSetup, MenuItem, Origin, Record, Setup};
use crate::games::{DayGame, Game, GameCode, GameKind, Name, Player, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    pub scores: Scores,
    pub history: Stamp,
    /// Unfinished games that no window has open, the latest first.
    pub saves: Vec<SavedGame>,
    /// One for each game that has been played, the latest last.
    pub setups: Vec<LastSetup>,
    pub groups: Groups,
    pub used_last: Option<MenuItem>,
    /// Known only if there is a streak, an absence or a game of the day under way.
    pub today: Option<Date>,
}

impl Overview {
    /// Asks for the date only if it is needed, since time zones take a while to load.
    pub fn with_date(self, today: impl Fn() -> Date) -> Self {
        let is_needed = !self.scores.streaks.players.is_empty()
            || self.saves.iter().any(|save| save.code.day().is_some())
            || self
                .groups
                .present
                .iter()
                .flat_map(|group| &group.pupils)
                .any(|pupil| pupil.absent_on.is_some());
        Self { today: is_needed.then(today), ..self }
    }

    pub fn is_under_way(&self, name: &Name, DayGame { game, day }: DayGame) -> bool {
        self.saves.iter().any(|save| {
            save.game == game && save.origin == Origin::FirstTry(day) && save.players[0].name.is_same(name)
        })
    }

    /// Whose saved first try would be practice, once this game has shown its answers.
    pub fn first_try_spoilt_by(&self, setup: &Setup, today: Date) -> Option<&Name> {
        let dealt = DayGame { game: setup.game, day: setup.day.unwrap_or(today) };
        let has_tried = |player: &Player| self.scores.streaks.has_tried(&player.name, dealt);
        let is_practice = dealt.day < today || setup.has_a_computer() || setup.players.iter().any(has_tried);
        let open = self
            .saves
            .iter()
            .find(|save| save.game == dealt.game && save.origin == Origin::FirstTry(dealt.day))?;
        (setup.is_dealt_by_the_day() && is_practice).then(|| &open.players[0].name)
    }

    pub fn has_begun_first_try(&self, name: &Name, dealt: DayGame) -> bool {
        self.scores.streaks.has_tried(name, dealt) || self.is_under_way(name, dealt)
    }

    pub fn group(&self, name: Option<&Name>) -> Option<&Group> {
        self.groups.called(name?)
    }

    /// The class that a game was set up for, if it is still kept.
    pub fn class_of(&self, setup: &Setup) -> Option<&Group> {
        self.groups.with_id(setup.class_id()?)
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
    pub code: GameCode,
    /// The players' own moves.
    pub plays: usize,
    /// The day of the last move.
    pub date: Date,
    position: Game,
    pub setup: Setup,
}

impl SavedGame {
    pub fn new(record: Record, date: Date) -> Option<Self> {
        let position = record.replay()?;
        Some(Self {
            position,
            plays: record.kept_moves().iter().filter(|mv| mv.is_a_play()).count(),
            players: record.players(),
            id: record.id,
            game: record.setup.game,
            origin: record.origin,
            code: record.code,
            setup: record.setup,
            date,
        })
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }
}

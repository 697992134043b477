//! The things that screens offer. The screens act on them, and the wording names them.

use strum::{EnumIter, EnumString, VariantArray};

use crate::games::{GameKind, Seat};
use crate::records::streak::TryResult;
use crate::records::{Control, GameOption, Group, Origin, Record, options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupRow {
    Count,
    Seat(Seat),
    Min,
    Max,
    Packs,
    Host,
    HostClue,
    /// Lets the host see what they typed.
    Peek,
    Group,
    Teams,
    Option(&'static GameOption),
    Start,
}

impl SetupRow {
    pub const GAMES: Self = Self::Option(&options::PARTY_GAMES);
    pub const TIER: Self = Self::Option(&options::TIER);
    pub const DAY: Self = Self::Option(&options::DAY);
    pub const CLUES: Self = Self::Option(&options::CLUES);

    pub fn of(option: &'static GameOption) -> Vec<Self> {
        match option.control {
            Control::Row => vec![Self::Option(option)],
            Control::Nothing => Vec::new(),
            Control::Range => vec![Self::Min, Self::Max],
            Control::List => vec![Self::Packs],
            Control::HostPhrase => vec![Self::Host, Self::HostClue, Self::Peek],
            Control::Class => vec![Self::Group, Self::Teams],
        }
    }

    /// The plain-mode command that sets this row, unless it is asked for.
    pub fn command(self) -> Option<&'static str> {
        match self {
            Self::HostClue => Some("clue"),
            Self::Group => Some("group"),
            Self::Teams => Some("teams"),
            Self::Option(option) if option.question.is_none() => Some(option.name),
            _ => None,
        }
    }

    pub fn opens_a_dialog(self) -> bool {
        self == Self::Packs || self == Self::GAMES
    }

    /// Enter passes over the others.
    pub fn is_asked_for(self) -> bool {
        self.command().is_none()
    }
}

/// What the host's menu offers, in the order of their digits. Each name is also a command of plain mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum HostAction {
    Undo,
    Reveal,
    End,
    Skip,
    Add,
    Drop,
    Rename,
    Points,
    Accept,
}

impl HostAction {
    /// It is the same in every game, whichever other actions are on offer.
    pub fn digit(self) -> usize {
        self as usize + 1
    }
}

/// A row of the list on the Leaderboards screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameKind),
    /// The leaderboards that no game counts for any more.
    Closed,
}

/// What the Leaderboards screen shows of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    TopTen,
    Player,
    History,
}

/// What can be done to the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    Remove,
    Rename,
    NewSeason,
    PastSeasons,
}

impl Upkeep {
    pub const ALL: [Self; 4] = [Self::Remove, Self::Rename, Self::NewSeason, Self::PastSeasons];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    Again,
    Coach,
    Setup,
    TopTen,
    Words,
    Today,
}

impl AfterGame {
    /// In the order of their digits.
    pub fn of(record: &Record, has_words: bool) -> &'static [Self] {
        let game = record.setup.game;
        match record.origin {
            _ if game == GameKind::Lesson => &[Self::Words, Self::Again, Self::Setup],
            _ if has_words => &[Self::Again, Self::Setup, Self::TopTen, Self::Words],
            _ if game.has_rounds() => &[Self::Again, Self::Setup, Self::TopTen],
            Origin::FirstTry(_) => &[Self::Again, Self::Coach, Self::Setup, Self::TopTen, Self::Today],
            _ => &[Self::Again, Self::Coach, Self::Setup, Self::TopTen],
        }
    }
}

/// What can be done with a class, in the order of their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ClassAction {
    Start,
    Review,
    NewList,
    Absent,
    Options,
    Words,
    League,
    Teams,
    Roster,
    NewTerm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ClassOption {
    Direction,
    Order,
    Minutes,
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TeamsChange {
    Move,
    Rename,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum RosterChange {
    File,
    Add,
    Remove,
    RemoveClass,
    Restore,
}

/// What a dialog about a class asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassQuestion {
    Name,
    /// The first question of an action.
    Action(ClassAction),
    Minutes,
    Teams(TeamsChange),
    /// For the member in this place.
    NewTeamOf(usize),
    /// For the team in this place.
    NewNameOf(usize),
    Roster(RosterChange),
    ReplaceRoster,
    /// Which of the removed classes comes back.
    BringBack,
}

/// A row of the list of classes.
#[derive(Clone, Copy)]
pub enum ClassRow<'a> {
    Class(&'a Group),
    New,
    NoClass,
    BringBack,
}

/// Where a player stands with one of the games of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Waiting,
    UnderWay,
    /// With the result, if that is still known.
    Tried(Option<TryResult>),
    /// The day is past, or its answers have been shown.
    Practice,
}

//! What goes into [`App::update`](super::App::update), and what comes out.

use super::{Command, Key};
use crate::config::{Config, Setting};
use crate::games::{GameKind, Interval, Move, Player};
use crate::phrases::packs::PackInfo;
use crate::records::statistics::{Archive, Offset};
use crate::records::{Code, GameId, LastSetup, Outcome, Overview, Record, Setup, Source};

/// Time since launch.
pub type Moment = std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Launch(Launch),
    Key(Key),
    /// Input that needs no key table: a pasted text, or a line of plain mode.
    Input(Input),
    /// Time has passed.
    Tick,
    /// How many rows of the last frame did not fit, and can be scrolled to.
    Overflow(usize),

    // The runtime's answers.
    Overview(Overview),
    Opened(Box<Record>),
    Counted(Box<Outcome>, Overview),
    Packs(Vec<PackInfo>),
    Archive(Archive),
    Recalled(Box<Record>),
    Failed(String),
    Notice(String),
    Saving(bool),
}

/// What a screen gets to handle.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Command(Command),
    /// A key that is no command on this screen.
    Typed(Key),
    Paste(String),
    /// A whole answer to the question that the screen is asking.
    Line(String),
}

/// What the command line asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Menu,
    Resume,
    /// With no players, setup opens first.
    Game {
        game: GameKind,
        players: Vec<Player>,
        range: Option<Interval>,
        phrases: Option<Source>,
    },
}

/// Effects are values, so that tests can compare them.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Do(Task),
    /// For a front end that narrates. One that draws finds the same words in the state.
    Say(String),
    Quit,
}

/// Work for the runtime.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Deal {
        setup: Setup,
        seed: Option<Code>,
    },
    Remember(LastSetup),
    Resume(GameId),
    Discard(GameId),
    Save(Move),
    Finish(Record),
    /// Lets go of the game in play, and reads the overview again.
    Refresh,
    ListPacks,
    LoadArchive,
    LoadRecord(GameId, Offset),
    WriteSetting(Setting, Config),
}

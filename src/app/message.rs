//! What goes into [`App::update`](super::App::update), and what comes out.

use super::{Action, Command, Key};
use crate::config::{Config, Setting};
use crate::games::{GameKind, Interval, Move, Player};
use crate::phrases::packs::PackInfo;
use crate::records::archive::{Archive, Offset, PastGame};
use crate::records::{Code, GameId, LastSetup, Outcome, Overview, Record, Saving, Setup, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Launch(Launch),
    Key(Key),
    /// Input that needs no key table: a pasted text, or what a line of plain mode means.
    Input(Input),
    /// Time has passed.
    Tick,
    Reply(Reply),
}

/// What the runtime reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Overview(Overview),
    Opened(Box<Record>),
    Counted(Box<Outcome>, Overview),
    Packs(Vec<PackInfo>),
    /// The percent of the history that has been read.
    Progress(u8),
    Archive(Archive),
    Games(Vec<(Offset, PastGame)>),
    Failed(String),
    Notice(String),
    Saving(Saving),
}

/// What a screen gets to handle.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Command(Command),
    /// A key that is no command on this screen.
    Typed(Key),
    Paste(String),
    /// The whole text for the field or question in focus, confirmed.
    Answer(String),
    /// A Wheel Show action, perhaps with the vowel or the solution that it asks for.
    Act(Action, Option<String>),
    Phrases(Source),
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
    /// For a front end that draws. Only it knows how much is out of view.
    Scroll(Command),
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
    Finish(Box<Record>),
    /// Lets go of the game in play, and reads the overview again.
    Refresh,
    ListPacks,
    LoadArchive,
    LoadGames(Vec<Offset>),
    WriteSetting(Setting, Config),
}

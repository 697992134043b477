//! What goes into [`App::update`](super::App::update), and what comes out.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::markbook::Markbook;
use super::{Command, Key, Request};
use crate::config::{Config, Setting};
use crate::games::{GameCode, Move, Name};
use crate::phrases::Phrase;
use crate::phrases::packs::{PackInfo, PackName};
use crate::reading::{Recipe, Remembered, Subject};
use crate::records::archive::{Archive, Offset, PastGame};
use crate::records::kept::{PackChange, Workbook};
use crate::records::lessons::{Learner, Memory};
use crate::records::{
    Amended, GameId, GroupOrder, LastSetup, NameChange, Overview, Record, Saving, Setup, Source, Turnover,
};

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
    Overview(Box<Overview>),
    Opened(Box<Record>),
    Counted(Box<PastGame>, Box<Overview>),
    Packs {
        present: Vec<PackInfo>,
        previous: Vec<PackName>,
        recipes: Vec<(PackName, Remembered)>,
    },
    PacksChanged {
        news: String,
        can_be_undone: bool,
    },
    Words(WordsReply),
    Today(Date),
    Amended(NameChange, Amended),
    GroupChanged(GroupOrder, Turnover),
    Discarded(Box<Overview>),
    /// The percent of the history that has been read.
    Progress(u8),
    Archive(Archive),
    Memories(Vec<(Option<Learner>, Memory)>),
    Games(Vec<(Offset, PastGame)>),
    Done(String),
    Failed(String),
    Notice(String),
    Saving(Saving),
}

/// What a screen is told of, though the player did not do it.
pub enum Happening {
    /// The moment that the screen asked for has come, or a frame of an animation.
    Tick,
    /// The screen has come to the front, or what it shows has been read again.
    Shown,
    Counted(Box<PastGame>),
    Discarded,
    /// The games of the history that it asked for have been read.
    GamesLoaded,
    GroupChanged(GroupOrder, Turnover),
    Words(WordsReply),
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
    Phrases(Source),
    /// From the preview of a class list.
    Names(Vec<Name>),
    /// A command of plain mode that the screen has said it knows.
    Slash(Slash),
    /// To the dialog that the screen opened last.
    Answered(Answer),
}

/// A line such as `/rename Ann Anna`.
#[derive(Clone, Debug, PartialEq)]
pub struct Slash {
    /// In lower case.
    pub name: String,
    pub rest: String,
}

impl Slash {
    pub fn parse(line: &str) -> Option<Self> {
        let command = line.strip_prefix('/')?;
        let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
        Some(Self { name: name.to_lowercase(), rest: rest.into() })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Yes,
    Chosen(usize),
    Ticked(Vec<bool>),
    Texts(Vec<String>),
}

impl Answer {
    pub fn text(&self, field: usize) -> &str {
        if let Self::Texts(texts) = self { texts.get(field).map_or("", |text| text.trim()) } else { "" }
    }
}

/// What the command line asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Menu,
    Resume,
    Game(Box<Request>),
    Preview(Box<UnclearFile>),
}

/// A file that a command has a question about.
#[derive(Clone, Debug, PartialEq)]
pub struct UnclearFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub subject: Subject,
    pub told: Recipe,
    /// The game that is to be played with it.
    pub game: Option<Request>,
}

/// Effects are values, so that tests can compare them.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Do(Task),
    /// For a front end that narrates. One that draws finds the same words in the state.
    Say(String),
    /// For a front end that draws. Only it knows how much is out of view.
    Scroll(Command),
    /// For a front end that can ask its terminal to put a text on the clipboard.
    Copy(String),
    Quit,
}

/// Work for the runtime.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Deal {
        setup: Box<Setup>,
        seed: Option<GameCode>,
        /// What setup will offer next time, if the game starts.
        remembered: Option<Box<LastSetup>>,
    },
    Resume(GameId),
    Discard(GameId),
    /// Ends a saved game, and counts it as given up.
    Forfeit(GameId),
    Save(Move),
    Finish(Box<Record>),
    /// Lets go of the game in play, and reads the overview again.
    Refresh,
    ChangeGroup(GroupOrder),
    /// What each class knows.
    LoadMemories,
    DeleteLesson(GameId),
    Export(Box<Markbook>),
    Amend(NameChange),
    BeginSeason(String),
    AskDate,
    ListPacks,
    Words(WordsTask),
    LoadArchive,
    LoadGames(Vec<Offset>),
    WriteSetting(Setting, Box<Config>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WordsTask {
    /// Lists a folder or reads a file, whichever it is.
    Browse(PathBuf),
    /// Lists the folder from which a file was last opened.
    OpenBrowser,
    OpenPack(PackName),
    ChangePack(PackName, PackChange),
    KeepSheets(Workbook),
}

/// What comes of a [`WordsTask`].
#[derive(Clone, Debug, PartialEq)]
pub enum WordsReply {
    Folder(PathBuf, Vec<FolderEntry>),
    File(Vec<u8>, PathBuf),
    Pack(PackName, Vec<Phrase>),
    Changed(PackName, Vec<Phrase>),
    Kept,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FolderEntry {
    pub name: PathBuf,
    pub is_folder: bool,
    /// Only for a file that the user may want to open.
    pub saved_at: Option<Timestamp>,
}

impl FolderEntry {
    pub fn label(&self) -> String {
        let is_a_drive = self.name.has_root();
        crate::text::tidy(&self.name.to_string_lossy()) + if self.is_folder && !is_a_drive { "/" } else { "" }
    }
}

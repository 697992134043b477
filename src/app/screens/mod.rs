//! The screens. Each has its state, its keys and its sentences here, and its widget in `tui/screens/`.

pub mod leaderboards;
pub mod lesson;
pub mod menu;
pub mod play;
pub mod report;
pub mod results;
pub mod review;
pub mod rivals;
pub mod saves;
pub mod settings;
pub mod setup;
pub mod today;
pub mod words;

use leaderboards::Leaderboards;
use lesson::{ClassLesson, ClassList, Classroom};
use menu::Menu;
use play::Play;
use report::WordReport;
use results::Results;
use review::Review;
use rivals::Rivals;
use saves::SaveList;
use settings::SettingsPage;
use setup::SetupForm;
use today::Today;
use words::{Browser, Editor, Preview, Shelf};

use super::speech::{Meaning, Speech};
use super::wording::{self, Section};
use super::{Binding, Context, Data, Happening, Input, Launch, Moment, Task, Wait, WordsReply};
use crate::games::{GameKind, Player};
use crate::records::Record;

/// What every screen does.
pub trait Component {
    /// The keys that work now, the most important first. Dispatch, the key bar and help all read this list.
    fn bindings(&self, data: &Data) -> Vec<Binding>;

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled;

    /// What plain mode says and asks, where the full screen draws.
    fn speech(&self, data: &Data) -> Speech;

    /// What a line of plain mode means here. `None` if it means nothing.
    fn read(&self, line: &str, data: &Data) -> Option<Meaning>;

    fn help(&self, data: &Data) -> Vec<Section> {
        wording::help_on_all_games(data)
    }

    /// When the screen wants a [`Happening::Tick`].
    fn next_tick(&self, _: &Data, _now: Moment) -> Option<Moment> {
        None
    }

    fn react(&mut self, _: Happening, _: &mut Context) -> Handled {
        Ok(Go::Stay)
    }
}

/// The error of each is a warning for the player, who stays where they are.
pub type Handled = Result<Go, String>;
type Attempt = Result<(), String>;

/// Where a screen sends the player.
pub enum Go {
    Stay,
    /// Esc will come back here.
    Open(Screen),
    Swap(Screen),
    /// Esc will go from there to the menu.
    Only(Screen),
    Back,
    /// Back, with an input for the screen that is there.
    BackWith(Input),
    Home,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Setup(Box<SetupForm>),
    Play(Box<Play>),
    Results(Box<Results>),
    Review(Box<Review>),
    Report(Box<WordReport>),
    Leaderboards(Leaderboards),
    Saves(SaveList),
    Today(Today),
    Rivals(Rivals),
    Settings(SettingsPage),
    Classes(ClassList),
    Classroom(Box<Classroom>),
    ClassLesson(Box<ClassLesson>),
    Shelf(Shelf),
    Browser(Browser),
    Preview(Box<Preview>),
    Editor(Editor),
}

impl Screen {
    pub fn component(&self) -> &dyn Component {
        match self {
            Self::Menu(screen) => screen,
            Self::Setup(screen) => screen.as_ref(),
            Self::Play(screen) => screen.as_ref(),
            Self::Results(screen) => screen.as_ref(),
            Self::Review(screen) => screen.as_ref(),
            Self::Report(screen) => screen.as_ref(),
            Self::Leaderboards(screen) => screen,
            Self::Saves(screen) => screen,
            Self::Today(screen) => screen,
            Self::Rivals(screen) => screen,
            Self::Settings(screen) => screen,
            Self::Classes(screen) => screen,
            Self::Classroom(screen) => screen.as_ref(),
            Self::ClassLesson(screen) => screen.as_ref(),
            Self::Shelf(screen) => screen,
            Self::Browser(screen) => screen,
            Self::Preview(screen) => screen.as_ref(),
            Self::Editor(screen) => screen,
        }
    }

    pub(super) fn component_mut(&mut self) -> &mut dyn Component {
        match self {
            Self::Menu(screen) => screen,
            Self::Setup(screen) => screen.as_mut(),
            Self::Play(screen) => screen.as_mut(),
            Self::Results(screen) => screen.as_mut(),
            Self::Review(screen) => screen.as_mut(),
            Self::Report(screen) => screen.as_mut(),
            Self::Leaderboards(screen) => screen,
            Self::Saves(screen) => screen,
            Self::Today(screen) => screen,
            Self::Rivals(screen) => screen,
            Self::Settings(screen) => screen,
            Self::Classes(screen) => screen,
            Self::Classroom(screen) => screen.as_mut(),
            Self::ClassLesson(screen) => screen.as_mut(),
            Self::Shelf(screen) => screen,
            Self::Browser(screen) => screen,
            Self::Preview(screen) => screen.as_mut(),
            Self::Editor(screen) => screen,
        }
    }

    /// The game in play, if there is one.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            Self::ClassLesson(lesson) => Some(&lesson.play),
            _ => None,
        }
    }

    /// Those of the game that it shows, if it shows one.
    pub fn players(&self) -> &[Player] {
        match self {
            Self::Results(results) => &results.ending.players,
            Self::Review(review) => &review.ending.players,
            other => other.play().map_or(&[], Play::players),
        }
    }

    /// Whether it has sent the player to another screen for this.
    pub(super) fn awaits(&self, reply: &WordsReply) -> bool {
        match self {
            Self::Classroom(room) => room.awaits(reply),
            Self::Setup(_) => matches!(reply, WordsReply::File(..)),
            _ => false,
        }
    }

    /// What a key that is still held from the last move would dismiss unread.
    pub(super) fn ending(&self) -> Option<EndOf> {
        if let Self::Results(results) = self {
            return Some(if results.last_look.is_some() { EndOf::Round } else { EndOf::Game });
        }
        match self.play()?.wait() {
            Wait::Next | Wait::Decider | Wait::Choice(_) | Wait::Verdict => Some(EndOf::Round),
            _ => None,
        }
    }
}

#[derive(PartialEq, PartialOrd)]
pub(super) enum EndOf {
    Round,
    Game,
}

pub(super) fn launch(launch: Launch, context: &mut Context) -> Go {
    match launch {
        Launch::Menu => {}
        Launch::Resume => saves::continue_latest(context),
        Launch::Preview(file) => return Go::Swap(Preview::for_a_command(*file)),
        Launch::Game(request) if request.setup.players.is_empty() && request.setup.roll_call.is_none() => {
            return Go::Swap(SetupForm::open(*request, context));
        }
        Launch::Game(request) => {
            let configured = context.data.config.setup(request.setup.game, Vec::new());
            context.start_at_once(request.laid_over(configured));
        }
    }
    Go::Stay
}

/// For a game from a list, which anyone may have picked. A lesson has results to go over.
fn replay(record: Record, context: &mut Context) -> Handled {
    if context.data.keeps_secret(&record.code) {
        return Err(wording::STILL_SECRET.into());
    }
    if record.setup.game == GameKind::Lesson {
        Results::reopen(record, context)
    } else {
        Review::open(record)
    }
}

/// Today and the results lead to each other, so one of them goes by way of this.
fn results_again(record: Record, context: &Context) -> Handled {
    Results::reopen(record, context)
}

pub(super) fn open_game(record: Record, context: &mut Context) -> Go {
    let Some(play) = Play::open(record, context) else { return Go::Home };
    if let Some(results) = results_of(&play, context) {
        return results;
    }
    if ClassLesson::is_needed_for(&play) {
        return Go::Swap(ClassLesson::open(play, context));
    }
    Go::Swap(Screen::Play(play.into()))
}

/// Has a finished game counted, and leads to its results. `None` while the game goes on.
fn results_of(play: &Play, context: &mut Context) -> Option<Go> {
    let ending = play.ending()?;
    context.request(Task::Finish(ending.record.clone().into()));
    Some(Go::Swap(Results::open(ending, play, context)))
}

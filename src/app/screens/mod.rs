//! The screens: the state of each, its keys, and what it does with input.

mod leaderboards;
mod lesson;
mod menu;
mod play;
mod report;
mod results;
mod review;
mod rivals;
mod saves;
mod settings;
mod setup;
mod today;
pub mod words;

pub use leaderboards::{Leaderboards, Shown};
pub use lesson::{ClassList, Classroom, Lessons};
pub use menu::Menu;
pub use play::Play;
pub use report::WordReport;
pub use results::{CONFETTI_TIME, COUNT_UP_TIME, Results};
pub use review::Review;
pub use rivals::Rivals;
pub use saves::SaveList;
pub use settings::SettingsPage;
pub use setup::SetupForm;
pub use today::Today;
pub use words::Words;

use super::{Binding, Context, Data, GameSettings, Input, Launch, Moment, Task, Wait, WordsReply, wording};
use crate::games::{GameKind, ScorePer};
use crate::records::archive::PastGame;
use crate::records::{GroupOrder, Record, Turnover};

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Saves(SaveList),
    Today(Today),
    Rivals(Rivals),
    Lessons(Lessons),
    Setup(Box<SetupForm>),
    Play(Box<Play>),
    Results(Box<Results>),
    Review(Box<Review>),
    Leaderboards(Leaderboards),
    Settings(SettingsPage),
    Words(Box<Words>),
    Report(Box<WordReport>),
}

/// What a screen tried to do. The error is a warning for the player.
type Attempt = Result<(), String>;

/// Where a screen sends the player.
pub(super) enum Go {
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

pub(super) fn launch(launch: Launch, context: &mut Context) -> Go {
    match launch {
        Launch::Menu => {}
        Launch::Resume => saves::continue_latest(context),
        Launch::Preview(request, bytes) => return Go::Swap(words::Preview::before_a_game(request, bytes)),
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

pub(super) fn play(record: Record, context: &mut Context) -> Go {
    let Some(play) = Play::open(record, context) else { return Go::Home };
    results_of(&play, context).unwrap_or_else(|| Go::Swap(Screen::Play(play.into())))
}

/// For a game from a list, which anyone may have picked. A lesson has results to go over.
fn replay(record: Option<Record>, context: &mut Context) -> Go {
    match record {
        None => context.warn(wording::NO_GAME_TO_REPLAY),
        Some(record) if context.data.keeps_secret(&record.code) => context.warn(wording::STILL_SECRET),
        Some(record) if record.setup.game == GameKind::Lesson => return Results::reopen(record, context),
        Some(record) => return Review::open(record, context),
    }
    Go::Stay
}

/// `None` while the game goes on.
fn results_of(play: &Play, context: &mut Context) -> Option<Go> {
    let ending = play.ending()?;
    context.request(Task::Finish(ending.record.clone().into()));
    Some(Go::Swap(Results::open(ending, play, context)))
}

impl Screen {
    pub fn bindings(&self, data: &Data) -> Vec<Binding> {
        match self {
            Self::Menu(menu) => menu.bindings(data),
            Self::Rivals(_) => Rivals::bindings(),
            Self::Today(_) => Today::bindings(),
            Self::Lessons(lessons) => lessons.bindings(),
            Self::Saves(_) => SaveList::bindings(),
            Self::Setup(form) => form.bindings(),
            Self::Play(play) => play.bindings(),
            Self::Results(results) => results.bindings(),
            Self::Report(_) => WordReport::bindings(),
            Self::Review(review) => review.bindings(),
            Self::Leaderboards(page) => page.bindings(data),
            Self::Settings(_) => SettingsPage::bindings(),
            Self::Words(words) => words.bindings(),
        }
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        match (self, input) {
            (Self::Menu(menu), Input::Command(command)) => menu.handle(command, context),
            (Self::Setup(form), input) => form.handle(input, context),
            (Self::Play(play), input) => {
                let go = play.handle(input, context);
                results_of(play, context).unwrap_or(go)
            }
            (Self::Words(words), input) => words.handle(input, context),
            (Self::Saves(list), Input::Command(command)) => list.handle(command, context),
            (Self::Lessons(lessons), input) => lessons.handle(input, context),
            (Self::Today(today), input) => today.handle(input, context),
            (Self::Rivals(rivals), input) => rivals.handle(input, context),
            (Self::Results(results), Input::Command(command)) => results.handle(command, context),
            (Self::Review(review), Input::Command(command)) => review.handle(command, context),
            (Self::Leaderboards(page), input) => page.handle(input, context),
            (Self::Report(report), Input::Command(command)) => report.handle(command, context),
            (Self::Settings(page), Input::Command(command)) => page.handle(command, context),
            _ => Go::Stay,
        }
    }

    /// When the screen wants a tick.
    pub(super) fn next_tick(&self, data: &Data, now: Moment) -> Option<Moment> {
        match self {
            Self::Play(play) => play.next_tick(data, now),
            Self::Results(results) => results.next_tick(),
            _ => None,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Go {
        match self {
            Self::Play(play) => {
                play.tick(context);
                return results_of(play, context).unwrap_or(Go::Stay);
            }
            Self::Results(results) => results.tick(context),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Go {
        match self {
            Self::Words(words) => words.receive(reply, context),
            Self::Lessons(lessons) => lessons.receive(reply, context),
            Self::Setup(_) => SetupForm::receive(reply),
            _ => Go::Stay,
        }
    }

    /// Whether it has sent the player to another screen for this.
    pub(super) fn awaits(&self, reply: &WordsReply) -> bool {
        match self {
            Self::Lessons(lessons) => lessons.awaits(reply),
            Self::Setup(_) => matches!(reply, WordsReply::File(..)),
            _ => false,
        }
    }

    pub(super) fn game_counted(&mut self, game: PastGame, context: &mut Context) -> Go {
        if let Self::Results(results) = self {
            results.counted(game, context);
        }
        Go::Stay
    }

    pub(super) fn group_changed(
        &mut self,
        order: &GroupOrder,
        turnover: Turnover,
        context: &mut Context,
    ) -> Go {
        if let Self::Lessons(lessons) = self {
            lessons.group_changed(order, turnover, context);
        }
        Go::Stay
    }

    pub(super) fn save_discarded(&mut self, context: &Context) -> Go {
        if let Self::Saves(list) = self { list.discarded(context) } else { Go::Stay }
    }

    /// Asks for whatever the screen shows of the history and does not have yet.
    pub(super) fn load_history(&mut self, context: &mut Context) -> Go {
        match self {
            Self::Leaderboards(page) => page.load_games_in_view(context),
            Self::Lessons(_) => {}
            _ => return Go::Stay,
        }
        if context.data.today.is_none() {
            context.request(Task::AskDate);
        }
        context.load_history();
        Go::Stay
    }

    /// The game that this screen is about.
    pub(super) fn settings(&self) -> Option<GameSettings> {
        match self {
            Self::Setup(form) => Some(form.settings()),
            Self::Lessons(_) => Some(GameSettings::standard(GameKind::Lesson, ScorePer::default())),
            Self::Play(play) => Some(play.view().settings()),
            Self::Results(results) => Some(GameSettings::of(&results.ending.record.setup)),
            Self::Review(review) => Some(GameSettings::of(&review.ending.record.setup)),
            Self::Menu(_)
            | Self::Saves(_)
            | Self::Rivals(_)
            | Self::Today(_)
            | Self::Leaderboards(_)
            | Self::Settings(_)
            | Self::Words(_)
            | Self::Report(_) => None,
        }
    }

    /// What a key that is still held from the last move would dismiss unread.
    pub(super) fn ending(&self) -> Option<EndOf> {
        match self {
            Self::Results(results) if results.last_look.is_none() => Some(EndOf::Game),
            Self::Results(_) => Some(EndOf::Round),
            Self::Play(play) => {
                matches!(play.wait(), Wait::Next | Wait::Decider | Wait::Choice(_) | Wait::Verdict)
                    .then_some(EndOf::Round)
            }
            _ => None,
        }
    }
}

#[derive(PartialEq, PartialOrd)]
pub(super) enum EndOf {
    Round,
    Game,
}

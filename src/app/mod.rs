//! The state machine of screens. [`App::update`] is the only way in: it takes a message and the
//! time, changes the state, and returns what should be done in the outside world.

mod choices;
mod commands;
mod context;
mod data;
mod dialog;
mod ending;
mod field;
pub mod games;
mod message;
mod play_view;
mod request;
pub mod screens;
#[cfg(test)]
mod tests;
mod top_ten;
pub mod wording;

use std::time::Duration;

pub use choices::{
    AfterGame, ClassAction, ClassOption, ClassQuestion, ClassRow, DayState, HostAction, Page, RosterChange,
    SetupRow, Subject, TeamsChange, Upkeep,
};
pub use commands::{Binding, Command, Key};
use context::Context;
pub use context::{Clock, Feedback, Flash, Moment, Tone};
pub use data::{Data, History, Tally};
use dialog::Progress;
pub use dialog::{Body, Dialog};
pub use ending::{Award, Ending, Mention, Mood, Summary};
pub use field::Field;
pub use message::{
    Answer, Effect, FolderEntry, Input, Launch, Message, Reply, Task, Topic, WordsReply, WordsTask,
};
pub use play_view::{Asks, Draft, FLIP_TIME, GameSettings, Pause, PlayView, SPIN_TIME, Stroke, Wait};
pub use request::Request;
pub use screens::Screen;
use screens::{Go, Menu};
pub use top_ten::{Place, TopTen};

use crate::config::Config;
use crate::games::{GameCode, GameKind};
use crate::reading;
pub use crate::records::MenuItem;
use crate::records::{Amended, Finding, NameChange, Saving};
use crate::text::joined;

pub const LONGEST_PASTE: usize = reading::Subject::Phrases.most_bytes() as usize;

const MOST_NOTICES_IN_HELP: usize = 10;
const FRAME: Duration = Duration::from_millis(33);
/// How often a folder that another copy holds is tried again.
const RETRY: Duration = Duration::from_millis(500);
/// Longer than keyboards wait before they start to repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// Longer than the gap between repeats.
const NEXT_REPEAT: Duration = Duration::from_millis(200);

#[derive(Clone, Debug)]
pub struct App {
    pub screen: Screen,
    /// The screens that Esc goes back to.
    behind: Vec<Screen>,
    /// Help lies over whichever screen is open, and pauses it.
    pub is_help_open: bool,
    /// So does a dialog.
    pub dialog: Option<Dialog>,
    pub data: Data,
    pub clock: Clock,
    pub feedback: Feedback,
    /// A key that ended a game or a board, and until when it counts as still held down.
    held: Option<(Key, Moment)>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(config: Config, seed: Option<GameCode>) -> Self {
        Self {
            screen: Screen::Menu(Menu::default()),
            behind: Vec::new(),
            is_help_open: false,
            dialog: None,
            data: Data::new(config, seed),
            clock: Clock::default(),
            feedback: Feedback::default(),
            held: None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message, now: Moment) -> Vec<Effect> {
        self.clock.now = now;
        match message {
            Message::Launch(launch) => self.on_screen(|_, context| screens::launch(launch, context)),
            Message::Key(key) => self.press(key),
            Message::Input(input) => self.handle(input),
            Message::Tick if self.is_paused() => {}
            Message::Tick => self.on_screen(Screen::tick),
            Message::Reply(reply) => self.receive(reply),
        }
        std::mem::take(&mut self.effects)
    }

    /// The keys that work now, the most important first.
    pub fn bindings(&self) -> Vec<Binding> {
        const CLOSE_HELP: &[(Key, Command)] = &[
            (Key::Esc, Command::Back),
            (Key::Enter, Command::Back),
            (Key::F1, Command::Back),
            (Key::Char('?'), Command::Back),
        ];
        if self.is_help_open {
            vec![Binding::SCROLL, Binding::new("Esc", wording::keys::CLOSE, CLOSE_HELP)]
        } else {
            self.bindings_under_help()
        }
    }

    pub fn bindings_under_help(&self) -> Vec<Binding> {
        self.dialog.as_ref().map_or_else(|| self.screen.bindings(&self.data), Dialog::bindings)
    }

    /// When the app next needs a [`Message::Tick`]. While nothing moves, that is never.
    pub fn next_tick(&self) -> Option<Moment> {
        let frame = self.clock.is_animating().then(|| self.clock.now + FRAME);
        let retry = (self.data.saving == Saving::Waiting).then(|| self.clock.now + RETRY);
        frame
            .into_iter()
            .chain(retry)
            .chain(self.screen.next_tick(&self.data, self.clock.now))
            .min()
            .filter(|_| !self.is_paused())
    }

    /// The rules that help shows: those of the game on screen, with its settings.
    pub fn help_sections(&self) -> Vec<(&'static str, String)> {
        let own = match &self.screen {
            Screen::Play(play) => wording::teams(play.players()).map(|teams| (wording::labels::TEAMS, teams)),
            Screen::Today(_) => Some((wording::labels::TODAY, wording::today::HELP.into())),
            Screen::Rivals(_) => Some((wording::menu_label(MenuItem::Rivals), wording::RIVALS_HELP.into())),
            Screen::Lessons(_) => Some((GameKind::Lesson.title(), wording::class::HELP.into())),
            Screen::Leaderboards(_) => {
                Some((wording::menu_label(MenuItem::Leaderboards), wording::leaderboards::HELP.into()))
            }
            Screen::Words(_) => Some((wording::menu_label(MenuItem::Words), wording::words::HELP.into())),
            _ => None,
        };
        // During a game there is room for only the start of a notice.
        let is_playing = matches!(self.screen, Screen::Play(_)) && !self.data.config.plain;
        let notices = self.feedback.notices.iter().rev().take(MOST_NOTICES_IN_HELP).filter(|_| is_playing);
        let notices = Some(joined(notices, "\n")).filter(|notices| !notices.is_empty());
        notices
            .map(|notices| (wording::labels::NOTICES, notices))
            .into_iter()
            .chain(own)
            .chain(wording::help(self.screen.settings(), self.data.config.score_per))
            .collect()
    }

    /// A game that is left unfinished is on the Continue row from then on.
    pub fn row_to_come_back_to(&self) -> Option<MenuItem> {
        match &self.screen {
            Screen::Play(play) if play.leaves_a_save() => Some(MenuItem::Continue),
            _ => self.data.used_last,
        }
    }

    fn is_paused(&self) -> bool {
        self.is_help_open || self.dialog.is_some()
    }

    fn press(&mut self, key: Key) {
        let now = self.clock.now;
        match self.held.take() {
            Some((held, until)) if held == key && now < until => {
                self.held = Some((key, until.max(now + NEXT_REPEAT)))
            }
            _ => {
                let command = self.bindings().iter().find_map(|binding| binding.command_for(key));
                let before = self.screen.ending();
                self.handle(command.map_or(Input::Typed(key), Input::Command));
                if self.screen.ending() > before && key != Key::Esc {
                    self.held = Some((key, now + FIRST_REPEAT));
                }
            }
        }
    }

    fn handle(&mut self, input: Input) {
        self.feedback.dismiss_notices();
        match (self.is_help_open, input) {
            (_, Input::Command(Command::Quit)) => self.go(Go::Quit),
            (true, Input::Command(Command::Back)) => self.is_help_open = false,
            (true, Input::Command(command)) => self.effects.push(Effect::Scroll(command)),
            (true, _) => {}
            (false, Input::Command(Command::Help)) => self.is_help_open = true,
            (false, Input::Paste(text)) if text.len() > LONGEST_PASTE => {
                self.tell(Tone::Warning, wording::words::paste_too_large(reading::Subject::Phrases))
            }
            (false, input) => {
                self.feedback.flash = None;
                match self.dialog.take() {
                    Some(dialog) => self.handle_in(dialog, input),
                    None => self.on_screen(|screen, context| screen.handle(input, context)),
                }
            }
        }
    }

    fn handle_in(&mut self, mut dialog: Dialog, input: Input) {
        match dialog.handle(input) {
            Progress::Open => self.dialog = Some(dialog),
            Progress::Cancelled => {}
            Progress::Left => self.go(Go::Home),
            Progress::Answered(Topic::Task, _) => {
                self.effects.extend(dialog.task.map(|task| Effect::Do(*task)))
            }
            Progress::Answered(topic, answer) => {
                self.on_screen(|screen, context| screen.handle(Input::Answered(topic, answer), context));
                // What was typed stays, to be mended.
                let is_refused =
                    self.feedback.flash.as_ref().is_some_and(|flash| flash.tone == Tone::Warning);
                if is_refused && matches!(dialog.body, Body::Fill(_)) {
                    self.dialog = Some(dialog);
                }
            }
        }
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Overview(overview) => {
                self.data.set_overview(*overview);
                self.on_screen(Screen::load_history);
            }
            Reply::Opened(record) => {
                match self.screen {
                    Screen::Rivals(_) | Screen::Results(_) => {}
                    _ => self.data.used_last = Some(MenuItem::of(&record.setup)),
                }
                self.behind.clear();
                self.on_screen(|_, context| screens::play(*record, context));
            }
            Reply::Counted(game, overview) => {
                self.data.set_overview(*overview);
                self.on_screen(|screen, context| screen.game_counted(*game, context));
            }
            Reply::Packs { present, previous } => {
                (self.data.packs, self.data.previous_packs) = (present, previous)
            }
            Reply::Words(reply) => {
                // A screen that sent the player to find a file gets them back with it.
                let sender = self.behind.iter().position(|screen| screen.awaits(&reply));
                if let Some(sender) = sender.and_then(|at| self.behind.drain(at..).next()) {
                    self.screen = sender;
                }
                self.on_screen(|screen, context| screen.receive(reply, context))
            }
            Reply::PacksChanged { news, can_be_undone } => {
                let how = can_be_undone.then(|| wording::words::how_to_restore(self.data.config.plain));
                self.tell(Tone::Advice, joined([news].into_iter().chain(how), " "))
            }
            Reply::Done(news) => self.tell(Tone::Advice, news),
            Reply::Amended(change, amended) => self.names_changed(change, &amended),
            Reply::GroupChanged(order, turnover) => {
                self.on_screen(|screen, context| screen.group_changed(&order, turnover, context))
            }
            Reply::Discarded(overview) => {
                self.data.set_overview(*overview);
                self.on_screen(|screen, context| screen.save_discarded(context));
            }
            Reply::Today(today) => self.data.today = Some(today),
            Reply::Progress(percent) => {
                if let History::Loading(done) = &mut self.data.history {
                    *done = percent;
                }
            }
            // The file has changed since it was asked for.
            Reply::Archive(_) if matches!(self.data.history, History::NotAsked) => {}
            Reply::Archive(archive) => {
                self.data.history = History::Loaded(archive);
                self.on_screen(Screen::load_history);
            }
            Reply::Games(games) => self.data.past_games = games.into_iter().collect(),
            Reply::Failed(why) => self.tell(Tone::Warning, why),
            Reply::Notice(notice) => self.feedback.notices.push(notice),
            Reply::Saving(saving) => self.data.saving = saving,
        }
    }

    /// Only the store can tell that a name is taken, so that is asked about afterwards.
    fn names_changed(&mut self, change: NameChange, amended: &Amended) {
        let news = wording::amended(&change, amended);
        match (change, amended.finding) {
            (NameChange::Rename { old, new, .. }, Finding::WouldMerge) => {
                let question = wording::confirm_merging(&old, &new);
                let merge = Task::Amend(NameChange::Rename { old, new, may_merge: true });
                self.dialog = Some(Dialog::before(merge, question));
            }
            (_, Finding::Changed) => {
                self.data.tally = Tally::default();
                self.tell(Tone::Advice, news);
            }
            _ => self.tell(Tone::Warning, news),
        }
    }

    fn tell(&mut self, tone: Tone, text: String) {
        self.on_screen(|_, context| {
            context.tell(tone, text);
            Go::Stay
        });
    }

    /// Lets the open screen act, and goes where it says.
    fn on_screen(&mut self, act: impl FnOnce(&mut Screen, &mut Context) -> Go) {
        let Self { screen, data, clock, feedback, dialog, effects, .. } = self;
        let go = act(screen, &mut Context { data, clock, feedback, dialog, effects });
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Quit => return self.effects.push(Effect::Quit),
            Go::Open(screen) => self.behind.push(std::mem::replace(&mut self.screen, screen)),
            Go::Swap(screen) => self.screen = screen,
            Go::Only(screen) => (self.screen, self.behind) = (screen, Vec::new()),
            Go::Back => match self.behind.pop() {
                Some(screen) => self.screen = screen,
                None => return self.go(Go::Home),
            },
            Go::BackWith(input) => {
                self.go(Go::Back);
                return self.on_screen(|screen, context| screen.handle(input, context));
            }
            Go::Home => {
                self.behind.clear();
                self.data.used_last = self.row_to_come_back_to();
                self.screen = Screen::Menu(Menu::default());
            }
        }
        if matches!(self.screen, Screen::Menu(_)) {
            self.clock.stop_animating();
            // Other windows may have played meanwhile.
            self.effects.push(Effect::Do(Task::Refresh));
        }
        self.on_screen(Screen::load_history);
    }
}

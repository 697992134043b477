//! The state machine of screens. [`App::update`] is the only way in: it takes a message and the
//! time, changes the state, and returns what should be done in the outside world.

mod appraisal;
mod commands;
mod context;
mod conversation;
mod data;
mod dialog;
mod ending;
mod field;
mod finder;
pub mod games;
pub mod markbook;
mod message;
mod play_view;
mod request;
pub mod screens;
mod share;
pub mod speech;
#[cfg(test)]
mod tests;
mod top_ten;
pub mod wording;

use std::time::Duration;

pub use appraisal::Appraisal;
pub use commands::{Binding, Command, Key};
use context::Context;
pub use context::{Clock, Feedback, Flash, Moment, Tone};
pub use data::{Data, History, Tally};
use dialog::Progress;
pub use dialog::{Body, Dialog};
pub use ending::{Award, Ending, Mention, Mood, Summary};
pub use field::Field;
pub use message::{
    Answer, Effect, FolderEntry, Happening, Input, Launch, Message, Reply, Slash, Task, UnclearFile,
    WordsReply, WordsTask,
};
pub use play_view::{Asks, Draft, FLIP_TIME, GameSettings, Pause, PlayView, SPIN_TIME, Stroke, Wait};
pub use request::Request;
pub use screens::Screen;
use screens::menu::Menu;
use screens::{Component, Go, Handled};
pub use share::ShareLine;
pub use top_ten::{Place, TopTen};
use wording::Section;

use crate::config::Config;
use crate::games::GameCode;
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
            Message::Launch(launch) => self.on_screen(|_, context| Ok(screens::launch(launch, context))),
            Message::Key(key) => self.press(key),
            Message::Input(input) => self.handle(input),
            Message::Tick if self.is_paused() => {}
            Message::Tick => self.tell_the_screen(Happening::Tick),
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
            vec![Binding::SCROLL, Binding::new("Esc", "close", CLOSE_HELP)]
        } else {
            self.bindings_under_help()
        }
    }

    pub fn bindings_under_help(&self) -> Vec<Binding> {
        self.dialog.as_ref().map_or_else(|| self.screen.component().bindings(&self.data), Dialog::bindings)
    }

    /// When the app next needs a [`Message::Tick`]. While nothing moves, that is never.
    pub fn next_tick(&self) -> Option<Moment> {
        if self.is_paused() {
            return None;
        }
        let frame = self.clock.is_animating().then(|| self.clock.now + FRAME);
        let retry = (self.data.saving == Saving::Waiting).then(|| self.clock.now + RETRY);
        let of_the_screen = self.screen.component().next_tick(&self.data, self.clock.now);
        [frame, retry, of_the_screen].into_iter().flatten().min()
    }

    pub fn help_sections(&self) -> Vec<Section> {
        let mut sections = self.screen.component().help(&self.data);
        // During a game there is room for only the start of a notice.
        if self.screen.play().is_some() && !self.data.config.plain && !self.feedback.notices.is_empty() {
            let latest = self.feedback.notices.iter().rev().take(MOST_NOTICES_IN_HELP);
            sections.insert(0, ("Notices", joined(latest, "\n")));
        }
        sections
    }

    pub fn is_at_home(&self) -> bool {
        matches!(&self.screen, Screen::Menu(menu) if !menu.shows_more_games)
    }

    pub fn leaves_a_save(&self) -> bool {
        self.screen.play().is_some_and(|play| play.leaves_a_save())
    }

    /// A game that is left unfinished is on the Continue row from then on.
    pub fn row_to_come_back_to(&self) -> Option<MenuItem> {
        if self.leaves_a_save() { Some(MenuItem::Continue) } else { self.data.used_last }
    }

    fn is_paused(&self) -> bool {
        self.is_help_open || self.dialog.is_some()
    }

    fn press(&mut self, key: Key) {
        let now = self.clock.now;
        if let Some((held, until)) = self.held.take()
            && held == key
            && now < until
        {
            self.held = Some((key, until.max(now + NEXT_REPEAT)));
            return;
        }
        let command = self.bindings().iter().find_map(|binding| binding.command_for(key));
        let before = self.screen.ending();
        self.handle(command.map_or(Input::Typed(key), Input::Command));
        if self.screen.ending() > before && key != Key::Esc {
            self.held = Some((key, now + FIRST_REPEAT));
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
                self.tell(Tone::Warning, wording::paste_too_large())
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
            Progress::Answered(answer) => {
                if let Some(task) = dialog.task {
                    return self.effects.push(Effect::Do(*task));
                }
                self.on_screen(|screen, context| screen.handle(Input::Answered(answer), context));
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
                self.tell_the_screen(Happening::Shown);
            }
            Reply::Opened(record) => {
                // A game that is started from the results keeps the menu's row where it was.
                if !matches!(self.screen, Screen::Results(_)) {
                    self.data.used_last = Some(MenuItem::of(&record.setup));
                }
                self.behind.clear();
                self.on_screen(|_, context| Ok(screens::open_game(*record, context)));
            }
            Reply::Counted(game, overview) => {
                self.data.set_overview(*overview);
                self.tell_the_screen(Happening::Counted(game));
            }
            Reply::Packs { present, previous, recipes } => {
                self.data.recipes = recipes;
                self.data.packs = present;
                self.data.previous_packs = previous;
            }
            Reply::Words(reply) => {
                // A screen that sent the player to find a file gets them back with it.
                let sender = self.behind.iter().position(|screen| screen.awaits(&reply));
                if let Some(sender) = sender.and_then(|at| self.behind.drain(at..).next()) {
                    self.screen = sender;
                }
                self.tell_the_screen(Happening::Words(reply))
            }
            Reply::PacksChanged { news, can_be_undone } => {
                let how = can_be_undone.then(|| wording::how_to_restore(self.data.config.plain));
                self.tell(Tone::Advice, joined([news].into_iter().chain(how), " "))
            }
            Reply::Done(news) => self.tell(Tone::Advice, news),
            Reply::Amended(change, amended) => self.names_changed(change, &amended),
            Reply::GroupChanged(order, turnover) => {
                self.tell_the_screen(Happening::GroupChanged(order, turnover))
            }
            Reply::Discarded(overview) => {
                self.data.set_overview(*overview);
                self.tell_the_screen(Happening::Discarded);
            }
            Reply::Memories(memories) => {
                self.data.are_memories_old = false;
                self.data.memories =
                    memories.into_iter().filter_map(|(whose, it)| Some((whose?, it))).collect()
            }
            Reply::Today(today) => {
                self.data.are_memories_old |= self.data.today.replace(today) != Some(today)
            }
            Reply::Progress(percent) => {
                if let History::Loading(done) = &mut self.data.history {
                    *done = percent;
                }
            }
            // The file has changed since it was asked for.
            Reply::Archive(_) if matches!(self.data.history, History::NotAsked) => {}
            Reply::Archive(archive) => {
                self.data.history = History::Loaded(archive);
                self.tell_the_screen(Happening::Shown);
            }
            Reply::Games(games) => {
                self.data.past_games = games.into_iter().collect();
                self.tell_the_screen(Happening::GamesLoaded);
            }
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
            Ok(Go::Stay)
        });
    }

    fn tell_the_screen(&mut self, happening: Happening) {
        self.on_screen(|screen, context| screen.react(happening, context));
    }

    /// Lets the open screen act, and goes where it says.
    fn on_screen(&mut self, act: impl FnOnce(&mut dyn Component, &mut Context) -> Handled) {
        let Self { screen, data, clock, feedback, dialog, effects, .. } = self;
        let mut context = Context { data, clock, feedback, dialog, effects };
        match act(screen.component_mut(), &mut context) {
            Ok(go) => self.go(go),
            Err(warning) => context.warn(warning),
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Quit => return self.effects.push(Effect::Quit),
            Go::Open(screen) => self.behind.push(std::mem::replace(&mut self.screen, screen)),
            Go::Swap(screen) => self.screen = screen,
            Go::Only(screen) => {
                self.behind.clear();
                self.screen = screen;
            }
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
        self.tell_the_screen(Happening::Shown);
    }
}

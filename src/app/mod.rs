//! The state machine of screens. [`App::update`] is the only way in: it takes a message and the
//! time, changes the state, and returns what should be done in the outside world.

mod commands;
mod field;
mod message;
pub mod screens;
#[cfg(test)]
mod tests;
pub mod wording;
mod world;

use std::time::Duration;

pub use commands::{Binding, Command, Key};
pub use field::Field;
pub use message::{Effect, Input, Launch, Message, Moment, Task};
pub use screens::Screen;
use screens::{Go, Menu, Play, Review, SetupForm};
pub use world::{History, Scroll, Tally, Tone, World};

use crate::config::Config;
use crate::games::Interval;
use crate::records::{Code, Record, Setup};

const FRAME: Duration = Duration::from_millis(33);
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
    pub help: Option<Scroll>,
    pub world: World,
    /// A key that ended a game or a board, and until when it counts as still held down.
    held: Option<(Key, Moment)>,
}

impl App {
    pub fn new(config: Config, seed: Option<Code>) -> Self {
        Self {
            screen: Screen::Menu(Menu::default()),
            behind: Vec::new(),
            help: None,
            world: World::new(config, seed),
            held: None,
        }
    }

    pub fn update(&mut self, message: Message, now: Moment) -> Vec<Effect> {
        self.world.now = now;
        let go = match message {
            Message::Launch(launch) => self.launch(launch),
            Message::Key(key) => {
                self.press(key);
                Go::Stay
            }
            Message::Input(input) => self.handle(input),
            Message::Tick => match &mut self.screen {
                Screen::Play(play) if self.help.is_none() => play.tick(&mut self.world),
                _ => Go::Stay,
            },
            Message::Opened(record) => {
                self.behind.clear();
                Play::open(*record, &mut self.world)
                    .map_or(Go::Home, |play| Go::Swap(Screen::Play(play.into())))
            }
            Message::Recalled(record) => Review::open(*record, &mut self.world),
            news => {
                self.receive(news);
                Go::Stay
            }
        };
        self.go(go);
        std::mem::take(&mut self.world.effects)
    }

    /// The keys that work now, the most important first.
    pub fn bindings(&self) -> Vec<Binding> {
        const CLOSE_HELP: &[(Key, Command)] = &[
            (Key::Esc, Command::Back),
            (Key::Enter, Command::Back),
            (Key::F1, Command::Back),
            (Key::Char('?'), Command::Back),
        ];
        match self.help {
            Some(_) => vec![Binding::up_down("scroll"), Binding::new("Esc", "close", CLOSE_HELP)],
            None => self.screen.bindings(&self.world),
        }
    }

    /// When the app next needs a [`Message::Tick`]. While nothing moves, that is never.
    pub fn next_tick(&self) -> Option<Moment> {
        let world = &self.world;
        let frame = (world.now < world.animating_until).then(|| world.now + FRAME);
        let due = match &self.screen {
            Screen::Play(play) => play.due(world),
            _ => None,
        };
        frame.into_iter().chain(due).min().filter(|_| self.help.is_none())
    }

    /// The rules that help shows: those of the game on screen, with its settings.
    pub fn help_sections(&self) -> Vec<(&'static str, String)> {
        match (&self.screen, self.screen.record()) {
            (Screen::Setup(form), _) => {
                wording::help(Some(form.game), form.range_offered(), self.world.config.score_per)
            }
            (_, Some(Record { setup, .. })) => wording::help(Some(setup.game), setup.range, setup.score_per),
            _ => wording::help(None, Interval::CLASSIC, self.world.config.score_per),
        }
    }

    fn launch(&mut self, launch: Launch) -> Go {
        let world = &mut self.world;
        match launch {
            Launch::Menu => {}
            Launch::Resume => screens::continue_latest(world),
            Launch::Game { game, players, range, phrases } if players.is_empty() => {
                return Go::Swap(Screen::Setup(SetupForm::open(game, range, phrases, world)));
            }
            Launch::Game { game, players, range, phrases } => {
                let setup = world.config.setup(game, players);
                world.start_game(Setup {
                    range: range.unwrap_or(setup.range),
                    phrases: phrases.unwrap_or(setup.phrases),
                    ..setup
                });
            }
        }
        Go::Stay
    }

    fn press(&mut self, key: Key) {
        let now = self.world.now;
        match self.held.take() {
            Some((held, until)) if held == key && now < until => {
                self.held = Some((key, until.max(now + NEXT_REPEAT)))
            }
            _ => {
                let command = self.bindings().iter().find_map(|binding| binding.command_for(key));
                let was_an_ending = self.screen.shows_an_ending();
                let go = self.handle(command.map_or(Input::Typed(key), Input::Command));
                self.go(go);
                if !was_an_ending && self.screen.shows_an_ending() && key != Key::Esc {
                    self.held = Some((key, now + FIRST_REPEAT));
                }
            }
        }
    }

    fn handle(&mut self, input: Input) -> Go {
        self.world.notices_seen = self.world.notices.len();
        match (&mut self.help, input) {
            (_, Input::Command(Command::Quit)) => return Go::Quit,
            (Some(_), Input::Command(Command::Back)) => self.help = None,
            (Some(scroll), Input::Command(command)) => scroll.apply(command),
            (Some(_), _) => {}
            (None, Input::Command(Command::Help)) => self.help = Some(Scroll::default()),
            (None, input) => {
                self.world.flash = None;
                return self.screen.handle(input, &mut self.world);
            }
        }
        Go::Stay
    }

    fn receive(&mut self, news: Message) {
        let world = &mut self.world;
        match news {
            Message::Overflow(rows) => {
                let scroll = self.help.as_mut().unwrap_or(&mut world.scroll);
                *scroll = Scroll { offset: scroll.offset.min(rows), limit: rows };
            }
            Message::Overview(overview) => world.overview = overview,
            Message::Counted(outcome, overview) => {
                world.overview = overview;
                world.history = History::NotAsked;
                if let Screen::Results(results) = &mut self.screen {
                    results.counted(&outcome, world);
                }
            }
            Message::Packs(packs) => world.packs = packs,
            // An archive that nobody is waiting for any more may be out of date.
            Message::Archive(archive) if matches!(world.history, History::Loading) => {
                world.history = History::Loaded(archive);
                if let Screen::Statistics(statistics) = &mut self.screen {
                    statistics.refresh(world);
                }
            }
            Message::Failed(why) => world.warn(why),
            Message::Notice(notice) => world.notices.push(notice),
            Message::Saving(is_saving) => world.is_saving = is_saving,
            _ => {}
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Quit => return self.world.effects.push(Effect::Quit),
            Go::Open(screen) => self.behind.push(std::mem::replace(&mut self.screen, screen)),
            Go::Swap(screen) => self.screen = screen,
            Go::Back => match self.behind.pop() {
                Some(screen) => self.screen = screen,
                None => return self.go(Go::Home),
            },
            Go::Home => {
                self.behind.clear();
                self.screen = Screen::Menu(Menu::default());
            }
        }
        self.world.scroll = Scroll::default();
        if matches!(self.screen, Screen::Menu(_)) {
            // Other windows may have played meanwhile.
            self.world.history = History::NotAsked;
            self.world.animating_until = Moment::ZERO;
            self.world.request(Task::Refresh);
        }
    }
}

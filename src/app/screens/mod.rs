//! The screens: the state of each, its keys, and what it does with input.

mod browse;
mod menu;
mod pack_picker;
mod play;
mod play_input;
mod results;
mod review;
mod saves;
mod settings;
mod setup;

pub use browse::{HistoryList, Leaderboards, StatisticsPage};
pub use menu::{Item, Menu};
pub use pack_picker::PackPicker;
pub use play::{FLIP_TIME, Play, SPIN_TIME, Wait};
pub use play_input::{Action, Question};
pub use results::{CONFETTI_TIME, COUNT_UP_TIME, Next, Results};
pub use review::{Review, Step};
pub use saves::{SaveList, continue_latest};
pub use settings::SettingsPage;
pub use setup::{Row, SetupForm};

use super::{Binding, Input, World};
use crate::records::Record;

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Saves(SaveList),
    Setup(SetupForm),
    Play(Box<Play>),
    Results(Results),
    Review(Review),
    Leaderboards(Leaderboards),
    Statistics(StatisticsPage),
    History(HistoryList),
    Settings(SettingsPage),
}

/// Where a screen sends the player.
pub enum Go {
    Stay,
    /// Esc will come back here.
    Open(Screen),
    Swap(Screen),
    Back,
    Home,
    Quit,
}

impl Screen {
    pub fn bindings(&self, world: &World) -> Vec<Binding> {
        match self {
            Self::Menu(_) => Menu::bindings(),
            Self::Saves(list) => list.bindings(),
            Self::Setup(form) => form.bindings(),
            Self::Play(play) => play.bindings(),
            Self::Results(_) => Results::bindings(world),
            Self::Review(review) => review.bindings(world),
            Self::Leaderboards(_) => Leaderboards::bindings(),
            Self::Statistics(_) => StatisticsPage::bindings(world),
            Self::History(_) => HistoryList::bindings(),
            Self::Settings(_) => SettingsPage::bindings(),
        }
    }

    pub(super) fn handle(&mut self, input: Input, world: &mut World) -> Go {
        match (self, input) {
            (Self::Setup(form), input) => form.handle(input, world),
            (Self::Play(play), input) => play.handle(input, world),
            (Self::Menu(menu), Input::Command(command)) => menu.handle(command, world),
            (Self::Saves(list), Input::Command(command)) => list.handle(command, world),
            (Self::Results(results), Input::Command(command)) => results.handle(command, world),
            (Self::Review(review), Input::Command(command)) => review.handle(command, world),
            (Self::Leaderboards(boards), Input::Command(command)) => boards.handle(command, world),
            (Self::Statistics(page), Input::Command(command)) => page.handle(command, world),
            (Self::History(list), Input::Command(command)) => list.handle(command, world),
            (Self::Settings(page), Input::Command(command)) => page.handle(command, world),
            _ => Go::Stay,
        }
    }

    /// The game that this screen is about.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Play(play) => Some(&play.record),
            Self::Results(Results { record, .. }) | Self::Review(Review { record, .. }) => Some(record),
            _ => None,
        }
    }

    /// Whether a key that is still held from the last move would dismiss something unread.
    pub(super) fn shows_an_ending(&self) -> bool {
        match self {
            Self::Results(_) => true,
            Self::Play(play) => play.wait() == Wait::NextBoard,
            _ => false,
        }
    }
}

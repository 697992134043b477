//! The main menu.

use super::saves::continue_latest;
use super::{
    Go, HistoryList, Leaderboards, SaveList, Screen, SettingsPage, SetupForm, StatisticsPage, Words,
};
use crate::app::wording::keys;
use crate::app::{Binding, Command, Context, Input, Key, MenuItem, Request};

#[derive(Clone, Debug, Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    /// The items change as games are saved and finished.
    pub fn selected(&self, items: &[MenuItem]) -> usize {
        self.selected.min(items.len() - 1)
    }

    pub(super) fn bindings() -> Vec<Binding> {
        const LEAVE: &[(Key, Command)] = &[(Key::Esc, Command::Back), (Key::Char('q'), Command::Back)];
        vec![
            Binding::enter(keys::OPEN),
            Binding::up_down(keys::CHOOSE),
            Binding::typing("0-9", keys::JUMP),
            Binding::HELP,
            Binding::new("Esc", keys::QUIT, LEAVE),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let items = MenuItem::all(&context.data.overview);
        let chosen = match input {
            Input::Command(Command::Back) => return Go::Quit,
            Input::Command(command) => {
                self.selected = command.moved(self.selected(&items), items.len());
                (command == Command::Confirm).then_some(self.selected)
            }
            Input::Typed(Key::Char(key)) => {
                items.iter().position(|item| item.shortcut().eq_ignore_ascii_case(&key))
            }
            _ => None,
        };
        let Some(chosen) = chosen else { return Go::Stay };
        self.selected = chosen;
        Go::Open(match items[chosen] {
            MenuItem::Continue => {
                continue_latest(context);
                return Go::Stay;
            }
            MenuItem::Saves => Screen::Saves(SaveList::default()),
            MenuItem::Game(game) => SetupForm::open(Request::new(game), context),
            MenuItem::Words => Words::open(context),
            MenuItem::Leaderboards => Leaderboards::open(None, context.data),
            MenuItem::Statistics => Screen::Statistics(StatisticsPage::default()),
            MenuItem::History => Screen::History(HistoryList::default()),
            MenuItem::Settings => Screen::Settings(SettingsPage::default()),
        })
    }
}

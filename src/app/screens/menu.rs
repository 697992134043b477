//! The main menu, and its page of more games.

use super::saves::continue_latest;
use super::{Go, Leaderboards, Lessons, Rivals, SaveList, Screen, SettingsPage, SetupForm, Today, Words};
use crate::app::wording::keys;
use crate::app::{Binding, Command, Context, Input, Key, MenuItem, Request};
use crate::records::Overview;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuPage {
    #[default]
    Main,
    MoreGames,
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub page: MenuPage,
    /// Not a place, since the items change as games are saved and finished.
    selected: Option<MenuItem>,
    /// What was last opened. The main page lists it even if it is one of the more games.
    latest: Option<MenuItem>,
}

impl Menu {
    pub(in crate::app) fn after(item: Option<MenuItem>) -> Self {
        Self { page: MenuPage::Main, selected: item, latest: item }
    }

    pub fn items(&self, overview: &Overview) -> Vec<MenuItem> {
        let mut items = MenuItem::all(overview);
        items.retain(|&item| match self.page {
            MenuPage::Main => !item.is_among_more_games() || self.latest == Some(item),
            MenuPage::MoreGames => item.is_among_more_games(),
        });
        items
    }

    pub fn selected(&self, items: &[MenuItem]) -> usize {
        items.iter().position(|&item| Some(item) == self.selected).unwrap_or(0)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        vec![
            Binding::enter(keys::OPEN),
            Binding::up_down(keys::CHOOSE),
            Binding::typing("0-9", keys::JUMP),
            Binding::unlisted(&[(Key::Char('q'), Command::Quit)]),
            Binding::HELP,
            Binding::escape(if self.page == MenuPage::Main { keys::QUIT } else { keys::BACK }),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let items = self.items(&context.data.overview);
        match input {
            Input::Command(Command::Back) if self.page == MenuPage::Main => return Go::Quit,
            Input::Command(Command::Back) => {
                (self.page, self.selected) = (MenuPage::Main, Some(MenuItem::MoreGames))
            }
            Input::Command(Command::Confirm) => return self.open(items[self.selected(&items)], context),
            Input::Command(command) => {
                self.selected = Some(items[command.moved(self.selected(&items), items.len())])
            }
            Input::Typed(Key::Char(key)) => {
                let mut all = MenuItem::all(&context.data.overview).into_iter();
                if let Some(item) = all.find(|item| item.shortcut().eq_ignore_ascii_case(&key)) {
                    return self.open(item, context);
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn open(&mut self, item: MenuItem, context: &mut Context) -> Go {
        if !self.items(&context.data.overview).contains(&item) {
            *self = Self::after(Some(item));
        }
        self.selected = Some(item);
        Go::Open(match item {
            MenuItem::Continue => {
                continue_latest(context);
                return Go::Stay;
            }
            MenuItem::MoreGames => {
                self.page = MenuPage::MoreGames;
                return Go::Stay;
            }
            MenuItem::Saves => Screen::Saves(SaveList::default()),
            MenuItem::Game(game) if game.teaches() => Lessons::open(None, context),
            MenuItem::Game(game) => SetupForm::open(Request::new(game), context),
            MenuItem::Today => Screen::Today(Today::open(context)),
            MenuItem::Rivals => Screen::Rivals(Rivals::open(context.data)),
            MenuItem::Words => Words::open(context),
            MenuItem::Leaderboards => Leaderboards::open(None, context.data),
            MenuItem::Settings => Screen::Settings(SettingsPage::default()),
        })
    }
}

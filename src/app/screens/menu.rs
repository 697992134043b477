//! The main menu, and its page of more games.

use super::{
    Go, Leaderboards, Lessons, Rivals, SaveList, Screen, SettingsPage, SetupForm, Today, Words, saves,
};
use crate::app::wording::keys;
use crate::app::{Binding, Command, Context, Data, Key, MenuItem, Request, Task};
use crate::games::GameKind;

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub shows_more_games: bool,
    /// Not a place, since Continue comes and goes. Until the cursor moves, it is the row that was used last.
    selected: Option<MenuItem>,
}

impl Menu {
    pub fn items(&self, data: &Data) -> Vec<MenuItem> {
        if self.shows_more_games {
            return MenuItem::MORE_GAMES.into();
        }
        let unfinished = (!data.overview.saves.is_empty()).then_some(MenuItem::Continue);
        unfinished.into_iter().chain(MenuItem::MAIN).collect()
    }

    pub fn selected(&self, data: &Data) -> MenuItem {
        let items = self.items(data);
        let its_page =
            data.used_last.filter(|item| MenuItem::MORE_GAMES.contains(item)).map(|_| MenuItem::MoreGames);
        let mut wanted = [self.selected, data.used_last, its_page].into_iter().flatten();
        wanted.find(|item| items.contains(item)).unwrap_or(items[0])
    }

    pub(super) fn bindings(&self, data: &Data) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::enter(keys::OPEN),
            Binding::up_down(keys::CHOOSE),
            Binding::digits(if self.shows_more_games { "1-8" } else { "0-9" }, keys::JUMP),
        ];
        if self.selected(data) == MenuItem::Continue {
            bindings.insert(1, Binding::delete(keys::DISCARD));
        }
        bindings.extend([
            Binding::unlisted(&[(Key::Char('q'), Command::Quit)]),
            Binding::HELP,
            Binding::escape(if self.shows_more_games { keys::BACK } else { keys::QUIT }),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let (items, selected) = (self.items(context.data), self.selected(context.data));
        match command {
            Command::Back if self.shows_more_games => {
                *self = Self { shows_more_games: false, selected: Some(MenuItem::MoreGames) }
            }
            Command::Back => return Go::Quit,
            Command::Confirm => return self.open(selected, context),
            Command::Pick(digit) => {
                if let Some(&item) = items.iter().find(|item| item.digit() == Some(digit)) {
                    return self.open(item, context);
                }
            }
            Command::Discard => match &context.data.overview.saves[..] {
                [only] => saves::ask_to_discard(&only.clone(), context),
                _ => return self.open(MenuItem::Continue, context),
            },
            _ => self.selected = Some(command.next_of(&items, &selected)),
        }
        Go::Stay
    }

    fn open(&mut self, item: MenuItem, context: &mut Context) -> Go {
        self.selected = Some(item);
        let screen = match item {
            MenuItem::MoreGames => {
                self.shows_more_games = true;
                return Go::Stay;
            }
            MenuItem::Continue => match &context.data.overview.saves[..] {
                [only] => {
                    context.request(Task::Resume(only.id.clone()));
                    return Go::Stay;
                }
                _ => Screen::Saves(SaveList::default()),
            },
            MenuItem::Game(game) if game == GameKind::Lesson => Lessons::open(None, context),
            MenuItem::Game(game) => SetupForm::open(Request::new(game), context),
            MenuItem::Today => Screen::Today(Today::open(context)),
            MenuItem::Rivals => Screen::Rivals(Rivals::open(context.data)),
            MenuItem::Words => Words::open(context),
            MenuItem::Leaderboards => Leaderboards::open(None, context.data),
            MenuItem::Settings => Screen::Settings(SettingsPage::default()),
        };
        context.data.used_last = Some(item);
        Go::Open(screen)
    }
}

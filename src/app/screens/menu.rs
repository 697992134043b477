//! The main menu.

use super::{
    Go, HistoryList, Leaderboards, SaveList, Screen, SettingsPage, SetupForm, StatisticsPage, continue_latest,
};
use crate::app::{Binding, Command, Key, World, wording};
use crate::games::GameKind;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Saves,
    Game(GameKind),
    Leaderboards,
    Statistics,
    History,
    Settings,
}

impl Item {
    pub fn all(world: &World) -> Vec<Self> {
        let saves = world.overview.saves.len();
        let unfinished = [Self::Continue, Self::Saves].into_iter().take(saves);
        unfinished.chain(Self::numbered()).collect()
    }

    /// The items that are always there, so that their digits never change.
    fn numbered() -> impl Iterator<Item = Self> {
        GameKind::all().map(Self::Game).chain([
            Self::Leaderboards,
            Self::Statistics,
            Self::History,
            Self::Settings,
        ])
    }

    /// The key that picks this item.
    pub fn shortcut(self) -> char {
        match self {
            Self::Continue => 'c',
            Self::Saves => 's',
            _ => Self::numbered()
                .zip("1234567890".chars())
                .find(|(item, _)| *item == self)
                .map_or(' ', |(_, digit)| digit),
        }
    }

    /// The command that its shortcut is bound to.
    pub fn command(self) -> Command {
        match (self, self.shortcut().to_digit(10)) {
            (_, Some(digit)) => Command::Pick(digit as usize),
            (Self::Saves, None) => Command::Saves,
            (_, None) => Command::Continue,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Saves => "Saved games",
            Self::Game(game) => game.title(),
            Self::Leaderboards => "Leaderboards",
            Self::Statistics => "Statistics",
            Self::History => "History",
            Self::Settings => "Settings",
        }
    }

    pub fn blurb(self, world: &World) -> String {
        let saves = &world.overview.saves;
        match (self, &world.overview.streak) {
            (Self::Continue, _) => saves.first().map(wording::saved_game).unwrap_or_default(),
            (Self::Saves, _) => {
                format!("Continue or discard any of {}.", text::count(saves.len(), "unfinished game"))
            }
            (Self::Game(GameKind::Daily), Some((name, days))) => {
                format!("Today's three puzzles. {name} is on a {days}-day streak.")
            }
            (Self::Game(game), _) => wording::blurb(game).into(),
            (Self::Leaderboards, _) => "The top 10 of every game.".into(),
            (Self::Statistics, _) => "Wins, guesses against par, and who beats whom.".into(),
            (Self::History, _) => "Replay any finished game with the coach.".into(),
            (Self::Settings, _) => "Themes, animations and the computers' pace.".into(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn selected(&self, world: &World) -> usize {
        self.selected.min(Item::all(world).len() - 1)
    }

    pub(super) fn bindings() -> Vec<Binding> {
        const LEAVE: &[(Key, Command)] = &[(Key::Esc, Command::Back), (Key::Char('q'), Command::Back)];
        const UNFINISHED: &[(Key, Command)] =
            &[(Key::Char('c'), Command::Continue), (Key::Char('s'), Command::Saves)];
        vec![
            Binding::enter("open"),
            Binding::up_down("choose"),
            Binding::digits("0-9", "jump"),
            Binding::unlisted(UNFINISHED),
            Binding::HELP,
            Binding::new("Esc", "quit", LEAVE),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let items = Item::all(world);
        self.selected = command.moved(self.selected(world), items.len());
        let chosen = match command {
            Command::Back => return Go::Quit,
            Command::Confirm => Some(items[self.selected]),
            _ => items.iter().copied().find(|item| item.command() == command),
        };
        let Some(chosen) = chosen else { return Go::Stay };
        self.selected = items.iter().position(|&item| item == chosen).unwrap_or(self.selected);
        Go::Open(match chosen {
            Item::Continue => {
                continue_latest(world);
                return Go::Stay;
            }
            Item::Saves => Screen::Saves(SaveList::default()),
            Item::Game(game) => Screen::Setup(SetupForm::open(game, None, None, world)),
            Item::Leaderboards => Screen::Leaderboards(Leaderboards::open(None, world)),
            Item::Statistics => Screen::Statistics(StatisticsPage::open(world)),
            Item::History => Screen::History(HistoryList::open(world)),
            Item::Settings => Screen::Settings(SettingsPage::default()),
        })
    }
}

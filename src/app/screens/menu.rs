//! The main menu.

use super::saves::continue_latest;
use super::{
    Go, HistoryList, Leaderboards, SaveList, Screen, SettingsPage, SetupForm, StatisticsPage, Words,
};
use crate::app::wording::{self, keys, labels};
use crate::app::{Binding, Command, Context, Dialog, Input, Key, MenuItem, Request, Topic};
use crate::games::{Name, Occupant, Player};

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
            Input::Answered(Topic::Rival, answer) => {
                challenge(answer.text(0), context);
                None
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
            MenuItem::Rival => {
                let name = context.data.overview.last_person().map(Name::to_string).unwrap_or_default();
                context.ask(Dialog::fill(Topic::Rival, wording::WHO_CHALLENGES, &[(labels::NAME, &name)]));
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

/// Starts the game against the next computer that this person has to beat.
fn challenge(typed: &str, context: &mut Context) {
    let seated = Occupant::parse(typed).and_then(|person| Player::joining(&[], person)).and_then(|person| {
        let rating = context.data.overview.scores.ladders.rating_of(&person.name);
        let rival = Player::joining(std::slice::from_ref(&person), Occupant::Computer(rating.next_rival()))?;
        let (game, does_the_rival_open) = rating.next_game();
        let players = if does_the_rival_open { vec![rival, person] } else { vec![person, rival] };
        Ok(context.data.config.setup(game, players))
    });
    match seated {
        Ok(setup) => context.start_game(setup),
        Err(why) => context.warn(why),
    }
}

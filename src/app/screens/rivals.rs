//! The ladder of computer rivals, and the games against them.

use super::Go;
use crate::app::wording::{self, keys, labels};
use crate::app::{Binding, Command, Context, Data, Dialog, Input, Key, Topic};
use crate::games::{Name, Occupant, Player};
use crate::records::Setup;
use crate::records::rivals::{Climb, Rival};

#[derive(Clone, Debug)]
pub struct Rivals {
    /// Whose ladder it is. Nobody's, until someone has played.
    pub person: Option<Name>,
    pub selected: Rival,
    /// Whether the name that is being asked for is all that a game still needs.
    is_starting: bool,
}

impl Rivals {
    pub fn open(data: &Data) -> Self {
        Self::of(data.overview.last_person().cloned(), data)
    }

    fn of(person: Option<Name>, data: &Data) -> Self {
        let selected = data.overview.scores.rungs.of(person.as_ref()).lowest_unbeaten();
        Self { person, selected, is_starting: false }
    }

    pub fn climb(&self, data: &Data) -> Climb {
        data.overview.scores.rungs.of(self.person.as_ref())
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::PLAY),
            Binding::up_down(keys::GAME),
            Binding::left_right(keys::LEVEL),
            Binding::new("N", keys::OTHER_PLAYER, &[(Key::Char('n'), Command::Rename)]),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        match input {
            Input::Command(Command::Back) => return Go::Back,
            Input::Command(Command::Confirm) if self.person.is_some() => self.start(context),
            Input::Command(command @ (Command::Confirm | Command::Rename)) => {
                self.is_starting = command == Command::Confirm;
                ask_who(wording::WHO_CHALLENGES, self.person.clone(), context);
            }
            Input::Command(command) => self.select(command),
            Input::Answered(Topic::Person, answer) => match person_called(answer.text(0)) {
                Ok(person) if self.is_starting => {
                    self.person = Some(person);
                    self.start(context);
                }
                Ok(person) => *self = Self::of(Some(person), context.data),
                Err(why) => context.warn(why),
            },
            _ => {}
        }
        Go::Stay
    }

    fn select(&mut self, command: Command) {
        let mut rivals = Rival::all();
        rivals.retain(|rival| match command {
            Command::Pick(_) => true,
            Command::Left | Command::Right => rival.game == self.selected.game,
            _ => rival.level == self.selected.level,
        });
        let at = rivals.iter().position(|&rival| rival == self.selected).unwrap_or(0);
        self.selected = rivals[command.moved(at, rivals.len())];
    }

    /// The config's range and phrases are left out, since only the standard game wins a rung.
    fn start(&self, context: &mut Context) {
        let Some(person) = self.person.clone() else { return };
        let Rival { game, level } = self.selected;
        let mut players = vec![Player::new(person, None)];
        players.extend(Player::joining(&players, Occupant::Computer(level)));
        let Setup { score_per, pace, .. } = context.data.config.setup(game, Vec::new());
        context.start_at_once(Setup { score_per, pace, ..Setup::new(game, players) });
    }
}

pub(super) fn ask_who(question: &str, offer: Option<Name>, context: &mut Context) {
    let offer = offer.as_ref().map_or("", Name::as_str);
    context.ask(Dialog::fill(Topic::Person, question, &[(labels::NAME, offer)]));
}

pub(super) fn person_called(typed: &str) -> Result<Name, String> {
    let player = Occupant::parse(typed).and_then(|occupant| Player::joining(&[], occupant));
    match player.map_err(|why| why.to_string())? {
        Player { name, computer: None, .. } => Ok(name),
        Player { computer: Some(_), .. } => Err(wording::NOT_FOR_COMPUTERS.into()),
    }
}

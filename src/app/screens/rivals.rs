//! The ladder of computer rivals, and the games against them.

use super::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{Binding, Command, Context, Data, Dialog, Input, Key, MenuItem};
use crate::games::{GameKind, Name, Occupant, Player};
use crate::records::rivals::{Climb, Rival};
use crate::records::{Setup, options};

const RIVALS_HELP: &str = "Each game has an easy, a normal and an expert computer to beat, in any order. A win \
    counts for the levels below too. A game in which you take help wins no rung. A computer can't read \
    clues, so none show.";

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

impl Component for Rivals {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::enter("play"),
            Binding::up_down("game"),
            Binding::left_right("level"),
            Binding::new("N", "other player", &[(Key::Char('n'), Command::Rename)]),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) if self.person.is_some() => self.start(context),
            Input::Command(command @ (Command::Confirm | Command::Rename)) => {
                self.is_starting = command == Command::Confirm;
                ask_who("Who takes on the rivals?", self.person.clone(), context);
            }
            Input::Command(command) => self.select(command),
            Input::Answered(answer) if self.is_starting => {
                self.person = Some(person_called(answer.text(0))?);
                self.start(context);
            }
            Input::Answered(answer) => *self = Self::of(Some(person_called(answer.text(0))?), context.data),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let climb = self.climb(data);
        let title = format!("{}: {}", rivals_title(self.person.as_ref()), rivals_beaten(&climb));
        let rivals = Rival::all().into_iter().map(|rival| state_of(rival, &climb));
        Speech::titled(title, numbered(rivals), "Number of a rival to play, n for another player, or /back")
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        Some(match line.to_lowercase().as_str() {
            "n" | "name" => Meaning::press(&[Command::Rename]),
            number => Meaning::press(&[pick(number, Rival::all().len())?, Command::Confirm]),
        })
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        wording::help_with(labels::menu_label(MenuItem::Rivals), RIVALS_HELP, data)
    }
}

pub(super) fn ask_who(question: &str, offer: Option<Name>, context: &mut Context) {
    let offer = offer.as_ref().map_or("", Name::as_str);
    context.ask(Dialog::fill(question, &[(labels::NAME, offer)]));
}

pub(super) fn person_called(typed: &str) -> Result<Name, String> {
    let player = Occupant::parse(typed).and_then(|occupant| Player::joining(&[], occupant));
    match player.map_err(|why| why.to_string())? {
        Player { name, computer: None, .. } => Ok(name),
        Player { computer: Some(_), .. } => Err("That is for people: type a person's name.".into()),
    }
}

pub fn rivals_beaten(climb: &Climb) -> String {
    format!("{} of {} beaten", climb.rivals_beaten(), Rival::all().len())
}

pub fn rivals_after_a_game(climb: &Climb) -> String {
    let next @ Rival { game, level } = climb.lowest_unbeaten();
    if climb.has_beaten(next) {
        return "You have beaten every rival.".into();
    }
    format!("Rivals: {}. L leads to the next, {} at {}.", rivals_beaten(climb), level.name(0), game.title())
}

/// What the game is, and how it differs against a computer.
pub fn rival_game(game: GameKind) -> String {
    let clues = if options::CLUES.is_for(game) { " No clues, for fairness." } else { "" };
    format!("{}{clues}", game.info().blurb)
}

pub fn rivals_title(person: Option<&Name>) -> String {
    person.map_or(labels::menu_label(MenuItem::Rivals).into(), |name| format!("{name}'s rivals"))
}

pub fn state_of(rival @ Rival { game, level }: Rival, climb: &Climb) -> String {
    let state = if climb.has_beaten(rival) { "beaten" } else { "still to beat" };
    format!("{} against {}: {state}.", game.title(), level.name(0))
}

//! The ladder of computer rivals, and the games against them.

use super::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{Binding, Command, Context, Data, Dialog, Input, Key, MenuItem, Task};
use crate::games::{Game, GameKind, Name, Occupant, Player};
use crate::records::rivals::{Bout, Climb, GAMES_FOR_A_RUNG, Rival};
use crate::records::{DuelResult, Effort, RivalGame, Setup};
use crate::text::count;

const RIVALS_HELP: &str = "Each game has an easy, a normal and an expert computer to beat, in that order. A rung \
    is three games. A win gives a point and a draw a half, and two points take the rung. A hint, an undo or a \
    discard loses that game. A computer can't read clues, so none show.";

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
        let selected = data.overview.scores.rungs.of(person.as_ref()).next();
        Self { person, selected, is_starting: false }
    }

    pub fn climb(&self, data: &Data) -> Climb {
        data.overview.scores.rungs.of(self.person.as_ref())
    }

    /// `↑` and `↓` go to the highest open rung of another game.
    fn select(&mut self, command: Command, data: &Data) {
        self.selected = match command {
            Command::Pick(_) => command.next_of(&Rival::all(), &self.selected),
            Command::Left | Command::Right => command.next_of(&Rival::at(self.selected.game), &self.selected),
            _ => self.climb(data).next_at(command.next_of(&GameKind::RIVALS, &self.selected.game)),
        };
    }

    fn start(&self, context: &mut Context) -> Handled {
        let (climb, rival) = (self.climb(context.data), self.selected);
        match &self.person {
            Some(person) if climb.is_open(rival) => play(rival, person, context),
            _ => return Err(format!("Beat {} first.", labels::computer(climb.next_at(rival.game).level))),
        }
        Ok(Go::Stay)
    }
}

/// A game that was left goes on, so that leaving can't undo a loss.
pub(super) fn play(rival: Rival, person: &Name, context: &mut Context) {
    let mut saves = context.data.overview.saves.iter();
    if let Some(left) =
        saves.find(|save| Rival::of(&save.setup) == Some(rival) && save.players[0].name.is_same(person))
    {
        return context.request(Task::Resume(left.id.clone()));
    }
    let Setup { score_per, pace, .. } = context.data.config.setup(rival.game, Vec::new());
    context.start_at_once(Setup { score_per, pace, ..rival.setup(person.clone()) });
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
            Input::Command(Command::Confirm) if self.person.is_some() => return self.start(context),
            Input::Command(command @ (Command::Confirm | Command::Rename)) => {
                self.is_starting = command == Command::Confirm;
                ask_who("Who takes on the rivals?", self.person.clone(), context);
            }
            Input::Command(command) => self.select(command, context.data),
            Input::Answered(answer) if self.is_starting => {
                self.person = Some(person_called(answer.text(0))?);
                return self.start(context);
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

/// How a game against that rival is won.
pub fn terms(Rival { game, level }: Rival) -> String {
    let (rival, aim) = (labels::computer(level), format!("Win 2 of {GAMES_FOR_A_RUNG}."));
    if !game.info().can_be_played_apart {
        return format!("You play {rival} head to head. {aim}");
    }
    let unit = if game.boards() > 0 { "misses" } else { "guesses" };
    format!("{rival} solves the same secret apart. Fewest {unit} wins. {aim}")
}

/// All that shows of a rival's game until the player's `own` is over.
pub fn progress(rival: &RivalGame, own: &Game) -> String {
    let (so_far, is_over) = rival.in_step_with(own);
    let progress = match (rival.effort(), is_over) {
        (Effort::Misses(_), true) => format!("done, {}", count(so_far, "miss")),
        (Effort::Misses(_), false) => count(so_far, "miss") + " so far",
        (Effort::Unsolved, true) => "out of tries".into(),
        (_, true) => format!("found it in {so_far}"),
        (_, false) => count(so_far, "guess") + " so far",
    };
    format!("{}: {progress}", labels::computer(rival.level))
}

/// The person's points first, as in `1.5-0.5`.
pub fn points(bout: &Bout) -> String {
    let [own, theirs] = bout.halves().map(|halves| halves as f64 / 2.0);
    format!("{own}-{theirs}")
}

/// For the results of a game that has just been counted.
pub fn after_a_game(rival: Rival, climb: &Climb) -> Option<String> {
    let (bout, name) = (climb.latest_bout(rival)?, labels::computer(rival.level));
    let (number, points) = (bout.games.len(), points(bout));
    let game = match bout.games.last()? {
        DuelResult::Won => format!("You win game {number}."),
        DuelResult::Drawn => format!("Game {number} is a draw."),
        DuelResult::Lost => format!("{name} wins game {number}."),
        DuelResult::Forfeited => format!("{name} wins game {number}, since you took help or gave up."),
    };
    let next = climb.next_at(rival.game).level;
    Some(match (bout.is_over(), bout.is_won()) {
        (false, _) => format!("{game} It stands {points}."),
        (true, false) => format!("{game} At {points}, the rung's 2 points are out of reach."),
        (true, true) if next == rival.level => format!("{game} The rung is yours, {points}!"),
        (true, true) => format!("{game} The rung is yours, {points}! {} is next.", labels::computer(next)),
    })
}

pub fn rivals_title(person: Option<&Name>) -> String {
    person.map_or(labels::menu_label(MenuItem::Rivals).into(), |name| format!("{name}'s rivals"))
}

pub fn state_of(rival @ Rival { game, level }: Rival, climb: &Climb) -> String {
    let state = match climb.bout_under_way(rival) {
        Some(bout) => format!("{} after {}", points(bout), count(bout.games.len(), "game")),
        None if climb.has_beaten(rival) => "beaten".into(),
        None if climb.is_open(rival) => "still to beat".into(),
        None => "not open yet".into(),
    };
    format!("{} against {}: {state}.", game.title(), level.name(0))
}

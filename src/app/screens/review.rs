//! The coach: a finished game move by move, then a summing-up. History's replay is the same screen.

use super::{Go, Screen};
use crate::app::{Binding, Command, Key, World};
use crate::games::{Event, Game, Seat};
use crate::records::Record;
use crate::strategy::coach::{self, Note};

/// A player's move, with the table on each side of it.
#[derive(Clone, Debug)]
pub struct Step {
    pub before: Game,
    pub after: Game,
    pub events: Vec<Event>,
    pub was_the_lie: bool,
}

impl Step {
    pub fn seat(&self) -> Seat {
        self.before.view().turn()
    }

    pub fn note(&self) -> Option<Note> {
        coach::note(self.before.view(), self.events.first()?)
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    pub ending: Game,
    pub steps: Vec<Step>,
    /// One past the last step is the summing-up.
    pub at: usize,
    /// The note on the step in view, which may have taken a search of the word list.
    pub note: Option<Note>,
}

impl Review {
    pub(in crate::app) fn open(record: Record, world: &mut World) -> Go {
        let (Some(mut before), Some(ending)) = (record.opening(), record.replay()) else {
            world.warn("That game's record is damaged and can't be replayed.");
            return Go::Stay;
        };
        let mut steps = Vec::new();
        for (mv, (after, events)) in record.moves.iter().zip(record.steps()) {
            let before = std::mem::replace(&mut before, after.clone());
            if mv.is_a_play() {
                let was_the_lie = matches!(before.current(), Game::Number(game) if game.would_lie_to(mv));
                steps.push(Step { before, after, events, was_the_lie });
            }
        }
        let note = steps.first().and_then(Step::note);
        Go::Open(Screen::Review(Self { record, ending, steps, at: 0, note }))
    }

    pub(super) fn bindings(&self, world: &World) -> Vec<Binding> {
        const ONWARD: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        let up_down = match self.steps.get(self.at) {
            _ if world.scroll.limit > 0 => Some("scroll"),
            Some(_) if self.record.setup.players.len() > 1 => Some("same player"),
            _ => None,
        };
        let mut bindings = vec![Binding::left_right("step"), Binding::unlisted(ONWARD)];
        bindings.extend([
            Binding::new("End", "summing-up", &[(Key::Home, Command::First), (Key::End, Command::Last)]),
            up_down.map_or(Binding::unlisted(&[]), Binding::up_down),
            Binding::HELP,
            Binding::escape("back"),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let seat = self.steps.get(self.at).map(Step::seat);
        let is_own = |at: &usize| Some(self.steps[*at].seat()) == seat;
        self.at = match command {
            Command::Back => return Go::Back,
            Command::Up | Command::Down | Command::PageUp | Command::PageDown if world.scroll.limit > 0 => {
                world.scroll.apply(command);
                return Go::Stay;
            }
            Command::Up => (0..self.at).rfind(is_own).unwrap_or(self.at),
            Command::Down => (self.at + 1..self.steps.len()).find(is_own).unwrap_or(self.steps.len()),
            _ => command.moved_within(self.at, self.steps.len() + 1),
        };
        self.note = self.steps.get(self.at).and_then(Step::note);
        world.scroll.offset = 0;
        Go::Stay
    }
}

//! The coach: a finished game move by move, then a summing-up. History's replay is the same screen.

use super::{Go, Screen};
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Key};
use crate::games::{Event, Game, Player, Seat, View};
use crate::records::Record;
use crate::strategy::coach::{self, Note};
use crate::strategy::swings::{Swing, Swings};

/// A player's move, with the game on each side of it.
#[derive(Clone, Debug)]
pub struct Step {
    pub before: Game,
    pub after: Game,
    pub events: Vec<Event>,
    pub was_the_lie: bool,
}

impl Step {
    /// One at a time, since each holds two whole games.
    pub fn all(record: &Record) -> impl Iterator<Item = Self> {
        let mut game = record.opening();
        record.kept_moves().into_iter().zip(record.steps()).filter_map(move |(mv, (after, events))| {
            let before = game.replace(after.clone()).filter(|_| mv.is_a_play())?;
            let was_the_lie = before.current().lies_to(mv);
            Some(Self { before, after, events, was_the_lie })
        })
    }

    pub fn seat(&self) -> Seat {
        self.events.first().and_then(Event::seat).unwrap_or(self.before.view().turn())
    }

    pub fn note(&self) -> Option<Note> {
        coach::note(self.before.view(), self.events.first()?)
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    pub players: Vec<Player>,
    pub ending: Game,
    /// What each player's move did first.
    pub moves: Vec<Event>,
    pub swings: Vec<Swing>,
    /// One past the last move is the summing-up.
    pub at: usize,
    /// The move in view, and its note, which may have taken a search of the word list.
    pub step: Option<(Step, Option<Note>)>,
}

impl Review {
    pub(super) fn open(record: Record, context: &mut Context) -> Go {
        let Some(ending) = record.replay() else {
            context.warn(wording::DAMAGED_RECORD);
            return Go::Stay;
        };
        let (mut moves, mut swings) = (Vec::new(), Swings::default());
        for step in Step::all(&record) {
            if let View::WheelShow(before) = step.before.view() {
                step.events.iter().for_each(|event| swings.add(before, event));
            }
            moves.extend(step.events.into_iter().next());
        }
        let mut review = Self {
            players: record.players_and_guest(&ending),
            record,
            ending,
            moves,
            swings: swings.largest_first(),
            at: 0,
            step: None,
        };
        review.go_to(0);
        Go::Open(Screen::Review(review.into()))
    }

    pub fn told(&self, event: &Event) -> String {
        wording::event(self.record.setup.game, &self.players, event)
    }

    pub fn summing_up(&self) -> Vec<(Seat, String)> {
        wording::summing_up(&self.record, &self.ending, &self.swings)
    }

    fn go_to(&mut self, at: usize) {
        self.at = at;
        self.step = Step::all(&self.record).nth(at).map(|step| {
            let note = step.note();
            (step, note)
        });
    }

    fn steps_by_player(&self) -> bool {
        self.step.is_some() && self.ending.seats().count() > 1
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const ONWARD: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        const ENDS: &[(Key, Command)] = &[(Key::Home, Command::First), (Key::End, Command::Last)];
        let mut bindings = vec![
            Binding::left_right(keys::STEP),
            Binding::unlisted(ONWARD),
            Binding::new("End", keys::SUMMING_UP, ENDS),
        ];
        if self.steps_by_player() {
            bindings.extend([Binding::PAGE, Binding::up_down(keys::SAME_PLAYER)]);
        } else {
            bindings.push(Binding::SCROLL);
        }
        bindings.extend([Binding::HELP, Binding::escape(keys::BACK)]);
        bindings
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let is_own = |at: &usize| self.moves[*at].seat() == self.moves[self.at].seat();
        match command {
            Command::Back => return Go::Back,
            Command::Up if self.steps_by_player() => {
                self.go_to((0..self.at).rfind(is_own).unwrap_or(self.at))
            }
            Command::Down if self.steps_by_player() => {
                self.go_to((self.at + 1..self.moves.len()).find(is_own).unwrap_or(self.moves.len()));
            }
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => {
                context.scroll(command);
                return Go::Stay;
            }
            _ => self.go_to(command.moved_within(self.at, self.moves.len() + 1)),
        }
        context.scroll(Command::First);
        Go::Stay
    }
}

//! A game in play: making moves, saving them, and pacing the computer players and the wheel.

use std::time::Duration;

use super::play_input::Mode;
use super::{Go, Results, Screen};
use crate::app::{Field, Moment, Task, World, wording};
use crate::games::wheel::Wedge;
use crate::games::{Awaiting, Event, Game, Level, Move, Refusal, Seat};
use crate::records::{Origin, Record, dealer};
use crate::strategy::{self, Choice};

pub const FLIP_TIME: Duration = Duration::from_millis(450);
/// The wheel rests on its wedge for the last part of this.
pub const SPIN_TIME: Duration = Duration::from_millis(2200);
const LOG_LENGTH: usize = 12;

/// What the screen is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Person(Seat),
    Computer(Level),
    Wheel,
    NextBoard,
}

/// A spin that is already made and saved, while the screen still shows the table before it.
#[derive(Clone, Debug)]
pub struct Spin {
    before: Game,
    pub to: Wedge,
    events: Vec<Event>,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub record: Record,
    game: Game,
    pub spin: Option<Spin>,
    /// The number, or the letters of a solve, being typed.
    pub entry: Field,
    pub(super) mode: Mode,
    /// The latest events on this board, oldest first.
    pub log: Vec<Event>,
    /// The table before the last move, from which tiles flip.
    pub before: Option<Game>,
    pub moved_at: Moment,
}

impl Play {
    pub(in crate::app) fn open(record: Record, world: &mut World) -> Option<Self> {
        let game = record.replay().filter(|game| !game.is_over())?;
        let mut log = Vec::new();
        record.steps().for_each(|(_, events)| add_to_log(&mut log, events));
        if record.origin == Origin::Seed && world.seed.as_ref() == Some(&record.code) {
            world.seed = Some(record.code.following());
        }
        let mut play = Self {
            record,
            game,
            spin: None,
            entry: Field::default(),
            mode: Mode::default(),
            log,
            before: None,
            moved_at: world.now,
        };
        wording::opening(&play.record, &play.game).into_iter().for_each(|line| world.say(line));
        play.draw_worth(world);
        Some(play)
    }

    /// The table as the players may see it now.
    pub fn shown(&self) -> &Game {
        self.spin.as_ref().map_or(&self.game, |spin| &spin.before)
    }

    /// Whether nobody has moved yet in this game, or in this part of the daily.
    pub fn is_at_start(&self) -> bool {
        self.news().next().is_none()
    }

    /// The log, without the events that only say whose turn or which part it is.
    pub fn news(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.log.iter().filter(|event| !matches!(event, Event::TurnBegan { .. } | Event::PartBegan(_)))
    }

    pub fn wait(&self) -> Wait {
        match self.game.awaiting() {
            _ if self.spin.is_some() => Wait::Wheel,
            Awaiting::Player(seat) => {
                self.record.setup.players[seat.0].computer.map_or(Wait::Person(seat), Wait::Computer)
            }
            _ => Wait::NextBoard,
        }
    }

    /// When the wait ends by itself.
    pub(in crate::app) fn due(&self, world: &World) -> Option<Moment> {
        let players = &self.record.setup.players;
        let computers = players.iter().filter(|player| player.computer.is_some()).count();
        let thinking = world.config.computer_pace.thinking_time();
        let wait = match self.wait() {
            Wait::Person(_) => return None,
            Wait::Wheel => SPIN_TIME,
            // Time to read the directions.
            Wait::Computer(_) if self.is_at_start() => thinking * 3,
            // A crowd of computers shares the time that five would take.
            Wait::Computer(_) => thinking * 5 / computers.max(5) as u32,
            Wait::NextBoard if computers == players.len() => thinking * 3,
            Wait::NextBoard => return None,
        };
        Some(self.moved_at + wait)
    }

    pub(in crate::app) fn tick(&mut self, world: &mut World) -> Go {
        if self.due(world).is_some_and(|due| due <= world.now) {
            self.end_wait(world);
        }
        self.next_screen(world)
    }

    /// Does whatever the screen was waiting to do.
    pub(super) fn end_wait(&mut self, world: &mut World) {
        let choice = match self.wait() {
            Wait::Person(_) => None,
            Wait::Wheel => return self.land(world),
            Wait::NextBoard => Some(Choice::Move(Move::Next)),
            Wait::Computer(level) => {
                strategy::choose(self.game.view(), level, &mut self.record.computer_dice())
            }
        };
        if let Some(choice) = choice {
            let made = self.choose(choice, world);
            debug_assert_eq!(made, Ok(()), "a computer player's move was refused");
        }
    }

    /// Runs on to the next thing that a person has to do or see.
    pub(super) fn hurry(&mut self, world: &mut World) {
        while matches!(self.wait(), Wait::Computer(_) | Wait::Wheel) {
            self.end_wait(world);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, world: &mut World) -> Result<(), Refusal> {
        let mv = match choice {
            Choice::Move(mv) => mv,
            Choice::Spin => dealer::spin(&self.record),
        };
        let before = self.game.clone();
        let events = self.make(mv.clone(), world)?;
        if mv == Move::Hint {
            return Ok(());
        }
        (self.entry, self.mode, self.moved_at) = (Field::default(), Mode::default(), world.now);
        match mv {
            Move::Spin(to) if world.config.animations => {
                self.spin = Some(Spin { before, to, events });
                world.animate(SPIN_TIME);
            }
            _ => {
                if before.view().board().map(|board| &board.tiles)
                    != self.game.view().board().map(|board| &board.tiles)
                {
                    world.animate(FLIP_TIME);
                }
                self.before = (mv != Move::Next).then_some(before);
                self.announce(events, world);
                self.draw_worth(world);
            }
        }
        Ok(())
    }

    fn make(&mut self, mv: Move, world: &mut World) -> Result<Vec<Event>, Refusal> {
        let (game, events) = self.game.apply(&mv)?;
        self.game = game;
        self.record.moves.push(mv.clone());
        world.request(Task::Save(mv));
        Ok(events)
    }

    fn draw_worth(&mut self, world: &mut World) {
        if let Awaiting::Worth { last } = self.game.awaiting()
            && let Ok(events) = self.make(dealer::worth(&self.record, last), world)
        {
            self.announce(events, world);
        }
    }

    fn land(&mut self, world: &mut World) {
        if let Some(spin) = self.spin.take() {
            (self.before, self.moved_at, world.animating_until) = (None, world.now, world.now);
            self.announce(spin.events, world);
        }
    }

    fn announce(&mut self, events: Vec<Event>, world: &mut World) {
        events.iter().for_each(|event| world.say(wording::event(&self.record, event)));
        add_to_log(&mut self.log, events);
    }

    pub(super) fn next_screen(&self, world: &mut World) -> Go {
        if !self.game.is_over() {
            return Go::Stay;
        }
        world.request(Task::Finish(self.record.clone()));
        Go::Swap(Screen::Results(Results::open(
            self.record.clone(),
            self.game.clone(),
            self.log.last(),
            world,
        )))
    }
}

fn add_to_log(log: &mut Vec<Event>, events: Vec<Event>) {
    if matches!(
        events.first(),
        Some(Event::PartBegan(_) | Event::RoundBegan { .. } | Event::BonusBegan { .. })
    ) {
        log.clear();
    }
    log.extend(events);
    log.drain(..log.len().saturating_sub(LOG_LENGTH));
}

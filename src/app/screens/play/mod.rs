//! A game in play: making moves, saving them, and pacing the computer players and the wheel.

mod input;

use super::{Go, Results};
use crate::app::{
    Context, Data, Ending, FLIP_TIME, Field, Moment, Part, Round, SPIN_TIME, Task, Wait, wording,
};
use crate::games::wheel::Wedge;
use crate::games::{Awaiting, Event, Game, Measure, Move, Refusal};
use crate::phrases::Letter;
use crate::records::{Origin, Record, dealer};
use crate::strategy::{self, Choice};

const MOST_NEWS: usize = 40;

/// A spin that is already made and saved, while the screen still shows the game before it.
#[derive(Clone, Debug)]
struct Spin {
    before: Game,
    to: Wedge,
    events: Vec<Event>,
}

/// How far a Wheel Show player has come in saying what they want.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Undecided,
    Pointing(usize),
    Buying,
    Solving,
}

/// The fields hold the secrets, and so are private. Front ends get a [`Round`].
#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
    spin: Option<Spin>,
    /// The number or the solve being typed.
    entry: Field,
    mode: Mode,
    /// The letter of the alphabet on screen that Enter calls.
    pointed: Option<Letter>,
    news: Vec<Event>,
    previous: Option<Game>,
    moved_at: Moment,
}

impl Play {
    pub(super) fn open(record: Record, context: &mut Context) -> Option<Self> {
        let mut play = Self {
            game: record.opening()?,
            record,
            spin: None,
            entry: Field::default(),
            mode: Mode::default(),
            pointed: None,
            news: Vec::new(),
            previous: None,
            moved_at: context.clock.now,
        };
        for mv in std::mem::take(&mut play.record.moves) {
            let events = play.apply(mv).ok()?;
            play.add_news(events);
        }
        if play.game.is_over() {
            return None;
        }
        let Record { origin, code, .. } = &play.record;
        if *origin == Origin::Seed && context.data.seed.as_ref() == Some(code) {
            context.data.seed = Some(code.following());
        }
        context.clock.stop_animating();
        wording::opening(&play.record, &play.game).into_iter().for_each(|line| context.say(line));
        play.draw_worth(context);
        Some(play)
    }

    pub fn round(&self) -> Round<'_> {
        let setup = &self.record.setup;
        let is_first_try = matches!(self.record.origin, Origin::FirstTry(_));
        Round {
            game: setup.game,
            players: &setup.players,
            range: setup.range,
            score_per: setup.score_per,
            leaderboard: self.record.board(),
            part: match self.shown() {
                Game::Daily(daily) => {
                    Some(Part { place: daily.place(), tallies: daily.tallies(), is_first_try })
                }
                Game::Number(_) | Game::Phrase(_) | Game::Show(_) => None,
            },
            view: self.shown().view(),
            previous: self.previous.as_ref().filter(|_| self.spin.is_none()).map(Game::view),
            moved_at: self.moved_at,
            news: &self.news,
            wait: self.wait(),
            question: self.question(),
            can_cancel: self.can_cancel(),
            entry: &self.entry,
            pointed: self.pointed,
        }
    }

    #[cfg(test)]
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as the players may see it now.
    fn shown(&self) -> &Game {
        self.spin.as_ref().map_or(&self.game, |spin| &spin.before)
    }

    pub fn wait(&self) -> Wait {
        match (&self.spin, self.game.awaiting()) {
            (Some(spin), _) => Wait::Wheel(spin.to),
            (None, Awaiting::Player(seat)) => {
                self.record.setup.players[seat.0].computer.map_or(Wait::Person(seat), Wait::Computer)
            }
            (None, _) => Wait::NextBoard,
        }
    }

    /// When the wait ends by itself.
    pub(super) fn due(&self, data: &Data) -> Option<Moment> {
        let players = &self.record.setup.players;
        let computers = players.iter().filter(|player| player.computer.is_some()).count();
        let thinking = data.config.computer_pace.thinking_time();
        let wait = match self.wait() {
            Wait::Person(_) => return None,
            Wait::Wheel(_) => SPIN_TIME,
            // Time to read the directions.
            Wait::Computer(_) if self.news.is_empty() => thinking * 3,
            // A crowd of computers shares the time that five would take.
            Wait::Computer(_) => thinking * 5 / computers.max(5) as u32,
            Wait::NextBoard if computers == players.len() => thinking * 3,
            Wait::NextBoard => return None,
        };
        Some(self.moved_at + wait)
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Go {
        if self.due(context.data).is_some_and(|due| due <= context.clock.now) {
            self.end_wait(context);
        }
        self.next_screen(context)
    }

    /// Does whatever the screen was waiting to do.
    fn end_wait(&mut self, context: &mut Context) {
        let choice = match self.wait() {
            Wait::Person(_) => None,
            Wait::Wheel(_) => return self.land(context),
            Wait::NextBoard => Some(Choice::Move(Move::Next)),
            Wait::Computer(level) => {
                strategy::choose(self.game.view(), level, &mut self.record.computer_dice())
            }
        };
        if let Some(choice) = choice {
            let made = self.choose(choice, context);
            debug_assert_eq!(made, Ok(()));
        }
    }

    /// Runs on to the next thing that a person has to do or see.
    fn hurry(&mut self, context: &mut Context) {
        while matches!(self.wait(), Wait::Computer(_) | Wait::Wheel(_)) {
            self.end_wait(context);
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Result<(), Refusal> {
        let mv = match choice {
            Choice::Move(mv) => mv,
            Choice::Spin => dealer::spin(&self.record),
        };
        let events = self.make(mv.clone(), context)?;
        if mv == Move::Hint {
            return Ok(());
        }
        self.pointed = None;
        (self.entry, self.mode, self.moved_at) = (Field::default(), Mode::default(), context.clock.now);
        match (mv, &self.previous) {
            (Move::Spin(to), Some(before)) if context.data.config.animations => {
                self.spin = Some(Spin { before: before.clone(), to, events });
                context.animate(SPIN_TIME);
            }
            (_, before) => {
                let hidden = |game: &Game| game.view().board().map(|board| board.hidden());
                if before.as_ref().is_some_and(|before| hidden(before) != hidden(&self.game)) {
                    context.animate(FLIP_TIME);
                }
                self.announce(events, context);
                if let Some(leader) = self.round().new_leader() {
                    context.say(wording::takes_the_lead(self.record.name(leader).as_str()));
                }
                self.draw_worth(context);
            }
        }
        Ok(())
    }

    fn make(&mut self, mv: Move, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        let events = self.apply(mv.clone())?;
        context.request(Task::Save(mv));
        Ok(events)
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let (game, events) = self.game.apply(&mv)?;
        let before = std::mem::replace(&mut self.game, game);
        if mv == Move::Next {
            self.previous = None;
            self.news.clear();
        } else if mv.is_a_play() {
            self.previous = Some(before);
        }
        self.record.moves.push(mv);
        Ok(events)
    }

    fn draw_worth(&mut self, context: &mut Context) {
        if let Awaiting::Worth { last } = self.game.awaiting()
            && let Ok(events) = self.make(dealer::worth(&self.record, last), context)
            && self.record.setup.game.info().measure == Measure::Points
        {
            self.announce(events, context);
        }
    }

    fn land(&mut self, context: &mut Context) {
        if let Some(spin) = self.spin.take() {
            self.moved_at = context.clock.now;
            context.clock.stop_animating();
            self.announce(spin.events, context);
        }
    }

    fn announce(&mut self, events: Vec<Event>, context: &mut Context) {
        events.iter().for_each(|event| context.say(wording::event(&self.record.setup, event)));
        self.add_news(events);
    }

    /// Whose turn and which part it is shows elsewhere on the screen.
    fn add_news(&mut self, events: Vec<Event>) {
        self.news.extend(
            events
                .into_iter()
                .filter(|event| !matches!(event, Event::TurnBegan { .. } | Event::PartBegan(_))),
        );
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    fn next_screen(&self, context: &mut Context) -> Go {
        if !self.game.is_over() {
            return Go::Stay;
        }
        context.request(Task::Finish(self.record.clone().into()));
        let ending = Ending::new(self.record.clone(), self.game.clone(), self.news.last().cloned());
        Go::Swap(Results::open(ending, context))
    }
}

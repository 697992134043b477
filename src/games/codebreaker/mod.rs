//! Codebreaker: four different digits, and pegs for an answer. Several players share one code.

mod digits;

pub use digits::{BadDigits, Digits, LENGTH, Pegs};
use rpds::VectorSync;

use crate::dice::Dice;
use crate::games::{
    Aid, Applied, Awaiting, Deal, Event, GameOptions, Move, Order, Reducer, Refusal, Rules, Seat, Seats,
    Twist, View,
};

pub const TRIES_ALONE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub seat: Seat,
    pub guess: Digits,
    pub pegs: Pegs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodebreakerView {
    pub tries: VectorSync<Try>,
    pub seats: Seats,

    /// Only someone who plays alone can run out of tries.
    pub most_tries: Option<usize>,
    /// The first digit, if a perk tells it.
    pub first_digit: Option<u8>,
    /// The digits that are struck out on the notepad. They have no effect on the game.
    pub struck: [bool; 10],
    /// Once the game is over.
    pub secret: Option<Digits>,
}

impl CodebreakerView {
    pub fn cracker(&self) -> Option<Seat> {
        self.tries.last().filter(|last| Some(last.guess) == self.secret).map(|last| last.seat)
    }

    pub fn guesses_of(&self, seat: Seat) -> impl Iterator<Item = Digits> {
        self.tries.iter().filter(move |one| one.seat == seat).map(|one| one.guess)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodebreakerEvent {
    Tried(Try),
    CodeShown(Digits),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Codebreaker {
    view: CodebreakerView,
    secret: Digits,
}

impl Codebreaker {
    pub fn new(secret: Digits, options: &GameOptions) -> Self {
        let view = CodebreakerView {
            tries: VectorSync::new_sync(),
            seats: options.seats.clone(),
            most_tries: (options.seats.count() == 1 && options.twist != Some(Twist::EndlessTries))
                .then_some(TRIES_ALONE),
            first_digit: options.aids.contains(&Aid::FirstDigit).then(|| secret.digits()[0]),
            struck: [false; 10],
            secret: None,
        };
        Self { view, secret }
    }

    fn answer(&mut self, seat: Seat, guess: Digits) -> Vec<Event> {
        let one = Try { seat, guess, pegs: guess.pegs(self.secret) };
        self.view.tries.push_back_mut(one);
        let mut events = vec![Event::by(seat, CodebreakerEvent::Tried(one))];
        if guess == self.secret {
            self.view.secret = Some(guess);
        } else if self.view.most_tries == Some(self.view.tries.len()) {
            events.push(self.give_up());
        } else {
            self.view.seats.pass_turn();
        }
        events
    }

    fn give_up(&mut self) -> Event {
        self.view.secret = Some(self.secret);
        Event::of(CodebreakerEvent::CodeShown(self.secret))
    }
}

impl Reducer for Codebreaker {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (self.awaiting(), mv) {
            (Awaiting::Player(_), &Move::Try(guess))
                if self.view.seats.rules() > Rules::First
                    && self.view.tries.iter().any(|one| one.guess == guess) =>
            {
                return Err(Refusal::AlreadyTried(guess));
            }
            (Awaiting::Player(seat), &Move::Try(guess)) => self.answer(seat, guess),
            (Awaiting::Player(_), &Move::Strike(digit @ ..10)) => {
                self.view.struck[usize::from(digit)] ^= true;
                Vec::new()
            }
            _ => return Err(Refusal::NotNow),
        };
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.seats.move_on_after(order);
        view.most_tries = view.most_tries.filter(|_| view.seats.count() == 1);
        Ok(matches!(order, Order::Reveal | Order::End).then(|| self.give_up()).into_iter().collect())
    }

    fn awaiting(&self) -> Awaiting {
        if self.view.secret.is_some() { Awaiting::Nothing } else { Awaiting::Player(self.view.seats.turn()) }
    }

    fn scores(&self) -> Vec<u32> {
        self.view.seats.all().map(|seat| self.view.guesses_of(seat).count() as u32).collect()
    }

    fn ranks(&self) -> Vec<usize> {
        self.view.seats.ranks(self.view.seats.all().map(|seat| self.view.cracker() == Some(seat)))
    }

    fn view(&self) -> View<'_> {
        View::Codebreaker(&self.view)
    }

    fn has_succeeded(&self, seat: Seat) -> bool {
        self.view.cracker() == Some(seat)
    }

    /// In company, a player also learns from the guesses of the others.
    fn is_for_top_ten(&self) -> bool {
        self.view.seats.count() == 1 && self.view.cracker().is_some()
    }
}

pub fn deal(dice: &mut Dice) -> Option<Deal> {
    dice.pick(&Digits::all().collect::<Vec<_>>()).map(Deal::Codebreaker)
}

//! Codebreaker: four different digits, and pegs for an answer. Several players share one code.

use rpds::VectorSync;

use super::digits::{Digits, Pegs};
use super::trial::Aid;
use super::{Applied, Awaiting, Event, GameOptions, Move, Order, Refusal, Seat, Seats, ranks};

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
    pub turn: Seat,
    /// Only for one player, outside the Gauntlet.
    pub most_tries: Option<usize>,
    /// The first digit, if a perk tells it.
    pub first_digit: Option<u8>,
    /// The notepad, by digit. The rules make nothing of it.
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
pub struct Codebreaker {
    view: CodebreakerView,
    secret: Digits,
}

impl Codebreaker {
    pub fn new(secret: Digits, options: &GameOptions) -> Self {
        let view = CodebreakerView {
            tries: VectorSync::new_sync(),
            seats: options.seats.clone(),
            turn: options.seats.first_from(options.opener),
            most_tries: (options.seats.count() == 1 && options.trial.is_none()).then_some(TRIES_ALONE),
            first_digit: options.aids.contains(&Aid::FirstDigit).then(|| secret.digits()[0]),
            struck: [false; 10],
            secret: None,
        };
        Self { view, secret }
    }

    pub fn view(&self) -> &CodebreakerView {
        &self.view
    }

    pub fn awaiting(&self) -> Awaiting {
        if self.view.secret.is_some() { Awaiting::Nothing } else { Awaiting::Player(self.view.turn) }
    }

    pub fn scores(&self) -> Vec<u32> {
        self.view.seats.all().map(|seat| self.view.guesses_of(seat).count() as u32).collect()
    }

    pub fn ranks(&self) -> Vec<usize> {
        ranks(self.view.seats.all().map(|seat| self.view.cracker() == Some(seat)))
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let mut next = self.clone();
        let events = match (self.awaiting(), mv) {
            (Awaiting::Player(seat), &Move::Try(guess)) => next.answer(seat, guess),
            (Awaiting::Player(_), &Move::Strike(digit @ ..10)) => {
                next.view.struck[usize::from(digit)] ^= true;
                Vec::new()
            }
            _ => return Err(Refusal::NotNow),
        };
        Ok((next, events))
    }

    fn answer(&mut self, seat: Seat, guess: Digits) -> Vec<Event> {
        let one = Try { seat, guess, pegs: guess.pegs(self.secret) };
        self.view.tries.push_back_mut(one);
        let mut events = vec![Event::Tried(one)];
        if guess == self.secret {
            self.view.secret = Some(guess);
        } else if self.view.most_tries == Some(self.view.tries.len()) {
            events.push(self.give_up());
        } else {
            self.view.turn = self.view.seats.after(seat);
        }
        events
    }

    fn give_up(&mut self) -> Event {
        self.view.secret = Some(self.secret);
        Event::CodeShown(self.secret)
    }

    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let mut next = self.clone();
        let view = &mut next.view;
        view.seats.obey(order)?;
        view.turn = view.seats.first_from(view.turn.0 + usize::from(*order == Order::Skip));
        view.most_tries = view.most_tries.filter(|_| view.seats.count() == 1);
        let events = matches!(order, Order::Reveal | Order::End).then(|| next.give_up());
        Ok((next, events.into_iter().collect()))
    }
}

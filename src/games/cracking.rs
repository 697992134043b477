//! What the games have in common in which all players crack one secret, try by try.

use rpds::VectorSync;

use crate::games::{Awaiting, GameOptions, Order, Refusal, Seat, Seats, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try<Guess, Answer> {
    pub seat: Seat,
    pub guess: Guess,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cracking<Guess, Answer> {
    pub tries: VectorSync<Try<Guess, Answer>>,
    pub seats: Seats,
    /// Only someone who plays alone can run out of tries.
    pub most_tries: Option<usize>,
    /// Once the game is over.
    pub secret: Option<Guess>,
}

impl<Guess: Clone + PartialEq, Answer> Cracking<Guess, Answer> {
    pub fn new(tries_alone: usize, options: &GameOptions) -> Self {
        let is_limited = options.seats.count() == 1 && options.twist != Some(Twist::EndlessTries);
        Self {
            tries: VectorSync::new_sync(),
            seats: options.seats.clone(),
            most_tries: is_limited.then_some(tries_alone),
            secret: None,
        }
    }

    pub fn cracker(&self) -> Option<Seat> {
        self.tries.last().filter(|last| Some(&last.guess) == self.secret.as_ref()).map(|last| last.seat)
    }

    pub fn guesses_of(&self, seat: Seat) -> impl Iterator<Item = Guess> {
        self.tries.iter().filter(move |one| one.seat == seat).map(|one| one.guess.clone())
    }

    pub fn has_tried(&self, guess: &Guess) -> bool {
        self.tries.iter().any(|one| one.guess == *guess)
    }

    /// Whether it is over, and nobody cracked it.
    pub fn has_held(&self) -> bool {
        self.secret.is_some() && self.cracker().is_none()
    }

    pub(super) fn add(&mut self, one: Try<Guess, Answer>, secret: &Guess) {
        let is_right = one.guess == *secret;
        self.tries.push_back_mut(one);
        if is_right || self.most_tries == Some(self.tries.len()) {
            self.secret = Some(secret.clone());
        } else {
            self.seats.pass_turn();
        }
    }

    pub(super) fn obey(&mut self, order: &Order, secret: &Guess) -> Result<(), Refusal> {
        self.seats.obey(order)?;
        self.seats.move_on_after(order);
        if self.seats.count() > 1 {
            self.most_tries = None;
        }
        self.secret = matches!(order, Order::Reveal | Order::End).then(|| secret.clone());
        Ok(())
    }

    pub(super) fn awaiting(&self) -> Awaiting {
        if self.secret.is_some() { Awaiting::Nothing } else { Awaiting::Player(self.seats.turn()) }
    }

    pub(super) fn scores(&self) -> Vec<u32> {
        self.seats.all().map(|seat| self.guesses_of(seat).count() as u32).collect()
    }

    pub(super) fn ranks(&self) -> Vec<usize> {
        self.seats.ranks(self.seats.all().map(|seat| self.cracker() == Some(seat)))
    }

    /// In company, a player also learns from the guesses of the others.
    pub(super) fn is_for_top_ten(&self) -> bool {
        self.seats.count() == 1 && self.cracker().is_some()
    }
}

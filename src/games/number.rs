//! Number Race, Hi-Lo and Liar. Hi-Lo is a race of one, and Liar is Hi-Lo with one false answer.

use std::cmp::Ordering;

use rpds::Vector;

use super::suspects::Suspects;
use super::{Applied, Awaiting, Event, Move, Refusal, Seat, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    TooLow,
    TooHigh,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub number: i64,
    pub answer: Answer,
}

/// The numbers that a player's secret may still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Open {
    Range(Span),
    Suspects(Suspects),
}

impl Open {
    pub fn contains(self, number: i64) -> bool {
        match self {
            Self::Range(span) => span.contains(number),
            Self::Suspects(suspects) => suspects.lies_needed(number).is_some(),
        }
    }

    pub fn after(self, guess: Guess) -> Self {
        match self {
            Self::Range(span) => {
                let narrowed = match guess.answer {
                    Answer::TooLow => span.within(guess.number + 1, i64::MAX),
                    Answer::TooHigh => span.within(i64::MIN, guess.number - 1),
                    Answer::Correct => span.within(guess.number, guess.number),
                };
                Self::Range(narrowed.unwrap_or(span))
            }
            Self::Suspects(suspects) => Self::Suspects(suspects.after(guess)),
        }
    }
}

/// One player's progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// A persistent vector, so that copying a state costs the same however long the game runs.
    pub guesses: Vector<Guess>,
    pub open: Open,
}

impl Lane {
    /// The secret, once it has been guessed.
    pub fn found(&self) -> Option<i64> {
        self.guesses.last().filter(|guess| guess.answer == Answer::Correct).map(|guess| guess.number)
    }

    pub fn wrong_guesses(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| guess.answer != Answer::Correct)
    }

    /// Which guess, counted from 1, was answered with a lie. Anyone can tell once the secret is out.
    pub fn lie(&self) -> Option<usize> {
        let secret = self.found()?;
        self.guesses
            .iter()
            .position(|guess| guess.answer != true_answer(guess.number, secret))
            .map(|at| at + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumberView {
    pub span: Span,
    pub lanes: Vec<Lane>,
    pub turn: Seat,
}

impl NumberView {
    /// The lane of the player to move.
    pub fn lane(&self) -> &Lane {
        &self.lanes[self.turn.0]
    }

    pub fn round(&self) -> usize {
        self.lane().guesses.len() + usize::from(self.lane().found().is_none())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumberGame {
    view: NumberView,
    secrets: Vec<i64>,
    /// The guess, counted from 1, that gets the false answer.
    lie: Option<usize>,
}

impl NumberGame {
    pub fn honest(span: Span, secrets: &[i64]) -> Option<Self> {
        Self::new(span, Open::Range(span), secrets, None)
    }

    pub fn lying(secret: i64, lie: usize) -> Option<Self> {
        Self::new(Span::CLASSIC, Open::Suspects(Suspects::ALL), &[secret], Some(lie))
    }

    fn new(span: Span, open: Open, secrets: &[i64], lie: Option<usize>) -> Option<Self> {
        let lanes = vec![Lane { guesses: Vector::new(), open }; secrets.len()];
        let game = Self { view: NumberView { span, lanes, turn: Seat(0) }, secrets: secrets.to_vec(), lie };
        secrets.iter().all(|&secret| span.contains(secret)).then_some(game)
    }

    pub fn view(&self) -> &NumberView {
        &self.view
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.view.lane().found() {
            None => Awaiting::Player(self.view.turn),
            Some(_) => Awaiting::Nothing,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let (&Move::Guess(number), Awaiting::Player(seat)) = (mv, self.awaiting()) else {
            return Err(Refusal::NotNow);
        };
        if !self.view.span.contains(number) {
            return Err(Refusal::OutOfRange(self.view.span));
        }
        let guess = Guess { number, answer: self.answer(seat, number) };
        let was_ruled_out = !self.view.lane().open.contains(number);

        let mut next = self.clone();
        let lane = &mut next.view.lanes[seat.0];
        lane.guesses.push_back_mut(guess);
        lane.open = lane.open.after(guess);
        next.view.turn = next.still_searching_after(seat).unwrap_or(seat);
        Ok((next, vec![Event::Guessed { seat, guess, was_ruled_out }]))
    }

    /// For looking back on a finished game; this is not part of the public view.
    pub fn would_lie_to(&self, mv: &Move) -> bool {
        let seat = self.view.turn;
        matches!(*mv, Move::Guess(number) if self.answer(seat, number) != true_answer(number, self.secrets[seat.0]))
    }

    fn answer(&self, seat: Seat, number: i64) -> Answer {
        let is_lie = self.lie == Some(self.view.round());
        match true_answer(number, self.secrets[seat.0]) {
            Answer::TooLow if is_lie => Answer::TooHigh,
            Answer::TooHigh if is_lie => Answer::TooLow,
            truth => truth,
        }
    }

    fn still_searching_after(&self, seat: Seat) -> Option<Seat> {
        let lanes = &self.view.lanes;
        (1..=lanes.len())
            .map(|step| Seat((seat.0 + step) % lanes.len()))
            .find(|seat| lanes[seat.0].found().is_none())
    }
}

pub fn true_answer(number: i64, secret: i64) -> Answer {
    match number.cmp(&secret) {
        Ordering::Less => Answer::TooLow,
        Ordering::Greater => Answer::TooHigh,
        Ordering::Equal => Answer::Correct,
    }
}

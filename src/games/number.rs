//! Number Race, Hi-Lo and Liar. Hi-Lo is a race of one, and Liar is Hi-Lo with one false answer.

use std::cmp::Reverse;

use rpds::VectorSync;

use super::guess::{Guess, Response, true_response};
use super::suspects::{Lies, Suspects};
use super::trial::{Aid, StageKind};
use super::{Applied, Awaiting, Event, GameOptions, Interval, Move, Order, Refusal, Seat, Seats, ranks};

/// The numbers that a player's secret may still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    Range(Interval),
    Suspects(Suspects),
}

impl Candidates {
    pub fn contains(self, number: i64) -> bool {
        match self {
            Self::Range(range) => range.contains(number),
            Self::Suspects(suspects) => suspects.lies_needed(number).is_some(),
        }
    }

    /// The fewest lies that any of `numbers` needs to be the secret; `None` if none can be.
    pub fn fewest_lies(self, numbers: Interval) -> Option<Lies> {
        match self {
            Self::Range(range) => range.within(numbers.min(), numbers.max()).map(|_| Lies::None),
            Self::Suspects(suspects) => {
                (numbers.min()..=numbers.max()).filter_map(|number| suspects.lies_needed(number)).min()
            }
        }
    }

    pub fn after(self, guess: Guess) -> Self {
        match self {
            Self::Range(range) => {
                let narrowed = match guess.response {
                    Response::TooLow => range.within(guess.number + 1, i64::MAX),
                    Response::TooHigh => range.within(i64::MIN, guess.number - 1),
                    Response::Correct => range.within(guess.number, guess.number),
                };
                Self::Range(narrowed.unwrap_or(range))
            }
            Self::Suspects(suspects) => Self::Suspects(suspects.after(guess)),
        }
    }
}

/// One player's progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// A persistent vector, so that copying a state costs the same however long the game runs.
    pub guesses: VectorSync<Guess>,
    pub candidates: Candidates,
    /// The secret, if it was given up.
    pub revealed: Option<i64>,
}

impl Lane {
    fn new(candidates: Candidates) -> Self {
        Self { guesses: VectorSync::new_sync(), candidates, revealed: None }
    }

    /// Once it is out, either way.
    pub fn secret(&self) -> Option<i64> {
        self.found().or(self.revealed)
    }

    /// The secret, once it has been guessed.
    pub fn found(&self) -> Option<i64> {
        self.guesses.last().filter(|guess| guess.response == Response::Correct).map(|guess| guess.number)
    }

    pub fn wrong_guesses(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| guess.response != Response::Correct)
    }

    /// Which guess, counted from 1, was answered with a lie. Anyone can tell once the secret is out.
    pub fn lie(&self) -> Option<usize> {
        let secret = self.secret()?;
        self.guesses
            .iter()
            .position(|guess| guess.response != true_response(guess.number, secret))
            .map(|at| at + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumbersView {
    pub range: Interval,
    pub lanes: Vec<Lane>,
    pub seats: Seats,
    pub turn: Seat,
    /// Whether each answer comes after the next guess, and the wrong guess that waits for its answer.
    pub is_late: bool,
    pub unanswered: Option<i64>,
    /// What a perk tells: a divisor, and what is left of the secret after dividing by it.
    pub remainder: Option<(i64, i64)>,
}

impl NumbersView {
    /// The lane of the player to move.
    pub fn lane(&self) -> &Lane {
        &self.lanes[self.turn.0]
    }

    /// Each guess of a player, with the candidates before it.
    pub fn search(&self, seat: Seat) -> impl Iterator<Item = (Candidates, Guess)> {
        let lane = &self.lanes[seat.0];
        let start = match lane.candidates {
            Candidates::Range(_) => Candidates::Range(self.range),
            Candidates::Suspects(_) => Candidates::Suspects(Suspects::ALL),
        };
        lane.guesses
            .iter()
            .scan(start, |left, &guess| Some((std::mem::replace(left, left.after(guess)), guess)))
    }

    pub fn round(&self) -> usize {
        self.lane().guesses.len()
            + usize::from(self.lane().secret().is_none())
            + usize::from(self.unanswered.is_some())
    }

    /// Whether a twist or a perk makes best play other than halving.
    pub fn is_twisted(&self) -> bool {
        self.is_late || self.remainder.is_some()
    }

    pub fn has_the_remainder(&self, number: i64) -> bool {
        self.remainder.is_none_or(|(divisor, remainder)| number.rem_euclid(divisor) == remainder)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    view: NumbersView,
    secrets: Vec<i64>,
    /// The guess, counted from 1, that gets the false answer.
    lie: Option<usize>,
}

impl Numbers {
    pub fn honest(range: Interval, secrets: &[i64], options: &GameOptions) -> Option<Self> {
        Self::new(range, Candidates::Range(range), secrets, options)
    }

    pub fn lying(secret: i64, lie: usize, options: &GameOptions) -> Option<Self> {
        Some(Self {
            lie: Some(lie),
            ..Self::new(Interval::CLASSIC, Candidates::Suspects(Suspects::ALL), &[secret], options)?
        })
    }

    fn new(range: Interval, candidates: Candidates, secrets: &[i64], options: &GameOptions) -> Option<Self> {
        let (seats, turn) = (options.seats.clone(), options.seats.first_from(options.opener));
        let secrets = secrets
            .get(..seats.count())
            .filter(|secrets| secrets.iter().all(|&secret| range.contains(secret)))?;
        let divisor = options
            .aids
            .iter()
            .filter_map(|aid| if let Aid::Remainder(divisor) = *aid { Some(divisor) } else { None })
            .max();
        let view = NumbersView {
            range,
            lanes: vec![Lane::new(candidates); seats.count()],
            seats,
            turn,
            is_late: options.trial == Some(StageKind::Late),
            unanswered: None,
            remainder: divisor.map(|divisor| (divisor, secrets[0].rem_euclid(divisor))),
        };
        Some(Self { view, secrets: secrets.into(), lie: None })
    }

    /// Whoever found their secret is ahead of whoever did not.
    pub fn ranks(&self) -> Vec<usize> {
        ranks(self.view.lanes.iter().map(|lane| lane.found().map(|_| Reverse(lane.guesses.len()))))
    }

    pub fn view(&self) -> &NumbersView {
        &self.view
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.view.lane().secret() {
            None => Awaiting::Player(self.view.turn),
            Some(_) => Awaiting::Nothing,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let (&Move::Guess(number), Awaiting::Player(seat)) = (mv, self.awaiting()) else {
            return Err(Refusal::NotNow);
        };
        if !self.view.range.contains(number) {
            return Err(Refusal::OutOfRange(self.view.range));
        }
        let mut next = self.clone();
        let earlier = next.view.unanswered.take().map(|earlier| next.tell(seat, earlier));
        let own = if self.view.is_late && number != self.secrets[seat.0] {
            next.view.unanswered = Some(number);
            Event::Held { seat, number }
        } else {
            next.tell(seat, number)
        };
        next.give_turn_from(seat.0 + 1);
        // An answer is the latest news.
        let events = if next.view.unanswered.is_some() { [Some(own), earlier] } else { [earlier, Some(own)] };
        Ok((next, events.into_iter().flatten().collect()))
    }

    fn tell(&mut self, seat: Seat, number: i64) -> Event {
        let guess = Guess { number, response: self.answer(seat, number) };
        let lane = &mut self.view.lanes[seat.0];
        let was_ruled_out = !lane.candidates.contains(number) && !self.view.is_late;
        lane.guesses.push_back_mut(guess);
        lane.candidates = lane.candidates.after(guess);
        Event::Guessed { seat, guess, was_ruled_out }
    }

    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let (mut next, turn, range) = (self.clone(), self.view.turn, self.view.range);
        next.view.seats.obey(order)?;
        let events = match *order {
            Order::Add { secret, .. } if !range.contains(secret) => return Err(Refusal::OutOfRange(range)),
            Order::Add { secret, .. } => {
                next.secrets.push(secret);
                next.view.lanes.push(Lane::new(Candidates::Range(range)));
                Vec::new()
            }
            Order::Reveal => next.reveal(turn).into_iter().collect(),
            Order::End => self.view.seats.all().filter_map(|seat| next.reveal(seat)).collect(),
            _ => Vec::new(),
        };
        next.give_turn_from(turn.0 + usize::from(*order == Order::Skip));
        Ok((next, events))
    }

    /// For looking back on a finished game; this is not part of the public view.
    pub fn would_lie_to(&self, mv: &Move) -> bool {
        let seat = self.view.turn;
        matches!(*mv, Move::Guess(number) if self.answer(seat, number) != true_response(number, self.secrets[seat.0]))
    }

    fn answer(&self, seat: Seat, number: i64) -> Response {
        let is_lie = self.lie == Some(self.view.round());
        match true_response(number, self.secrets[seat.0]) {
            Response::TooLow if is_lie => Response::TooHigh,
            Response::TooHigh if is_lie => Response::TooLow,
            truth => truth,
        }
    }

    /// If nobody at the table is still searching, the secrets of those who left come out too.
    fn give_turn_from(&mut self, start: usize) {
        let searching =
            self.view.seats.round_from(start).find(|seat| self.view.lanes[seat.0].secret().is_none());
        match searching {
            Some(seat) => self.view.turn = seat,
            None => self.view.seats.all().for_each(|seat| _ = self.reveal(seat)),
        }
    }

    fn reveal(&mut self, seat: Seat) -> Option<Event> {
        let (lane, secret) = (&mut self.view.lanes[seat.0], self.secrets[seat.0]);
        lane.secret().is_none().then(|| {
            lane.revealed = Some(secret);
            Event::SecretShown { seat, secret }
        })
    }
}

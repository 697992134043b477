//! Hot Number: take as many numbers as you dare, and hope that the secret is not among them.

use std::sync::Arc;

use crate::games::{
    Applied, Awaiting, Deal, Dealer, End, Event, GameOptions, Interval, Move, Order, Points, Purpose,
    Reducer, Refusal, Seat, Seats, View,
};

pub const NUMBERS: Interval = Interval::CLASSIC;
/// So many turns fill two and a half minutes.
const TURNS_IN_ALL: usize = 24;

impl End {
    /// `None` unless the count is at least one, and there are so many.
    pub fn of(self, left: Interval, count: i64) -> Option<Interval> {
        match self {
            _ if !(1..=left.size()).contains(&count) => None,
            Self::Low => Interval::new(left.min(), left.min() + count - 1),
            Self::High => Interval::new(left.max() + 1 - count, left.max()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub seat: Seat,
    pub end: End,
    pub numbers: Interval,
}

/// One deal of the numbers, and what was taken from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    pub takes: Vec<Take>,
    /// Once it is out.
    pub secret: Option<i64>,
}

impl Hand {
    /// The take in which the secret went off.
    pub fn bang(&self) -> Option<&Take> {
        self.takes.last().filter(|take| self.secret.is_some_and(|secret| take.numbers.contains(secret)))
    }

    pub fn left(&self) -> Interval {
        let rest = |left: Interval, take: &Take| match take.end {
            End::Low => Interval::new(take.numbers.max() + 1, left.max()).unwrap_or(left),
            End::High => Interval::new(left.min(), take.numbers.min() - 1).unwrap_or(left),
        };
        self.takes.iter().fold(NUMBERS, rest)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HotView {
    pub seats: Seats,
    pub scores: Vec<Points>,
    pub hand: Hand,
    pub earlier_hands: Vec<Hand>,
    /// From 1. Everyone has one turn in each.
    pub lap: usize,
    pub laps: usize,
    /// Those who have had their turn in this lap.
    pub done: Vec<Seat>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HotEvent {
    Took {
        numbers: Interval,
        out_of: i64,
    },
    WentOff {
        numbers: Interval,
        secret: i64,
        lost: Points,
    },
    /// The secret of a hand that ends without a bang.
    Disclosed {
        secret: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hot {
    view: HotView,
    secrets: Arc<[i64]>,
    opener: Seat,
}

impl Hot {
    pub fn new(secrets: &[i64], laps: usize, options: &GameOptions) -> Option<Self> {
        let view = HotView {
            seats: options.seats.clone(),
            scores: vec![0; options.seats.count()],
            hand: Hand::default(),
            earlier_hands: Vec::new(),
            lap: 1,
            laps,
            done: Vec::new(),
            is_over: false,
        };
        let is_sound = !secrets.is_empty() && secrets.iter().all(|&secret| NUMBERS.contains(secret));
        is_sound.then(|| Self { view, secrets: secrets.into(), opener: options.seats.turn() })
    }

    fn secret(&self) -> i64 {
        self.secrets[self.view.earlier_hands.len() % self.secrets.len()]
    }

    fn take(&mut self, end: End, count: i64) -> Applied {
        let (secret, view) = (self.secret(), &mut self.view);
        let (seat, left) = (view.seats.turn(), view.hand.left());
        let counts = Interval::new(1, left.size()).unwrap_or(NUMBERS);
        let numbers = end.of(left, count).ok_or(Refusal::OutOfRange(counts))?;
        view.hand.takes.push(Take { seat, end, numbers });
        view.done.push(seat);
        let event = if numbers.contains(secret) {
            view.hand.secret = Some(secret);
            HotEvent::WentOff { numbers, secret, lost: std::mem::take(&mut view.scores[seat.0]) }
        } else {
            view.scores[seat.0] += count as Points;
            HotEvent::Took { numbers, out_of: left.size() }
        };
        Ok(vec![Event::by(seat, event)])
    }

    fn disclose(&mut self) -> Option<Event> {
        let secret = self.secret();
        self.view.hand.secret.replace(secret).is_none().then(|| Event::of(HotEvent::Disclosed { secret }))
    }

    /// Gives the turn to the next player, with fresh numbers if the secret is out.
    fn go_on(&mut self) -> Option<Event> {
        let view = &mut self.view;
        if view.seats.present().all(|seat| view.done.contains(&seat)) && view.lap < view.laps {
            view.lap += 1;
            view.done.clear();
        }
        let next = view.seats.round_from(self.opener.0).find(|seat| !view.done.contains(seat));
        let Some(seat) = next.filter(|_| !view.is_over) else {
            view.is_over = true;
            return self.disclose();
        };
        view.seats.give_turn(seat);
        if view.hand.secret.is_some() {
            view.earlier_hands.push(std::mem::take(&mut view.hand));
        }
        None
    }
}

impl Reducer for Hot {
    fn apply(&mut self, mv: &Move) -> Applied {
        let (&Move::Take(end, count), false) = (mv, self.view.is_over) else { return Err(Refusal::NotNow) };
        let mut events = self.take(end, count)?;
        events.extend(self.go_on());
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.scores.resize(view.seats.count(), 0);
        let mut events = Vec::new();
        match order {
            Order::Skip => view.done.push(view.seats.turn()),
            Order::End => view.is_over = true,
            Order::Reveal => events.extend(self.disclose()),
            _ => {}
        }
        events.extend(self.go_on());
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        if self.view.is_over { Awaiting::Nothing } else { Awaiting::Player(self.view.seats.turn()) }
    }

    fn view(&self) -> View<'_> {
        View::Hot(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn is_for_top_ten(&self) -> bool {
        false
    }
}

pub fn laps(seats: usize) -> usize {
    (TURNS_IN_ALL / seats).clamp(2, 5)
}

/// There is a secret for each turn, since each may go off.
pub fn deal(&Dealer { code, players, .. }: &Dealer) -> Deal {
    let (laps, mut dice) = (laps(players.len()), code.dice(Purpose::Secret, 0));
    Deal::Hot { secrets: (0..laps * players.len()).map(|_| dice.within(NUMBERS)).collect(), laps }
}

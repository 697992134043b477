//! Closest: everyone estimates one number in secret, and points go by closeness.

mod puzzle;

use std::ops::Range;
use std::sync::Arc;

pub use puzzle::{FULL_POINTS, GARDEN, HARDEST, Picture, Pour, Puzzle, SKY, Shape, Spot, Sum, WORM};

use crate::games::{
    Applied, Awaiting, Deal, Dealer, Event, GameOptions, Move, Order, Points, Purpose, Reducer, Refusal,
    Seat, Seats, View,
};

pub const PUZZLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The question shows, and the picture waits until everyone is looking.
    Ready,
    Guessing,
    Shown,
    Over,
}

/// How a puzzle came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Showdown {
    pub answer: i64,
    /// Of those who guessed, the closest first.
    pub estimates: Vec<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub seat: Seat,
    pub guess: i64,
    pub away: i64,
    pub points: Points,
}

impl Showdown {
    pub fn of(&self, seat: Seat) -> Option<&Estimate> {
        self.estimates.iter().find(|estimate| estimate.seat == seat)
    }

    pub fn closest(&self) -> &[Estimate] {
        self.estimates.chunk_by(|a, b| a.away == b.away).next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClosestView {
    pub phase: Phase,
    /// Its answer is there to be seen, for whoever can count fast enough.
    pub puzzle: Puzzle,
    /// From 1.
    pub number: usize,
    pub puzzles: usize,
    pub seats: Seats,
    pub scores: Vec<Points>,
    /// Those who have guessed at this puzzle, or were skipped.
    pub done: Vec<Seat>,
    /// One for each puzzle whose answer is out.
    pub showdowns: Vec<Showdown>,
}

impl ClosestView {
    /// That of the puzzle in play.
    pub fn showdown(&self) -> Option<&Showdown> {
        self.showdowns.get(self.number - 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClosestEvent {
    Asked {
        number: usize,
        puzzles: usize,
    },
    /// Only the coach may tell the guess.
    Guessed {
        guess: i64,
    },
    Answered {
        answer: i64,
    },
    Scored {
        estimate: Estimate,
        answer: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closest {
    view: ClosestView,
    puzzles: Arc<[Puzzle]>,
    hidden_guesses: Vec<(Seat, i64)>,
    opener: Seat,
}

impl Closest {
    pub fn new(puzzles: &Arc<[Puzzle]>, options: &GameOptions) -> Option<Self> {
        let view = ClosestView {
            phase: Phase::Ready,
            puzzle: puzzles.first()?.clone(),
            number: 1,
            puzzles: puzzles.len(),
            seats: options.seats.clone(),
            scores: vec![0; options.seats.count()],
            done: Vec::new(),
            showdowns: Vec::new(),
        };
        Some(Self {
            view,
            puzzles: puzzles.clone(),
            hidden_guesses: Vec::new(),
            opener: options.seats.turn(),
        })
    }

    /// After the last guess, the answer comes out.
    fn ask_the_next_player(&mut self) -> Vec<Event> {
        let view = &mut self.view;
        let Some(seat) = view.seats.round_from(self.opener.0).find(|seat| !view.done.contains(seat)) else {
            return self.show();
        };
        view.seats.give_turn(seat);
        Vec::new()
    }

    fn show(&mut self) -> Vec<Event> {
        let (view, guesses) = (&mut self.view, self.hidden_guesses.drain(..));
        let answer = view.puzzle.answer();
        let judge = |(seat, guess): (Seat, i64)| Estimate {
            seat,
            guess,
            away: (guess - answer).abs(),
            points: view.puzzle.points(guess),
        };
        let mut estimates: Vec<Estimate> = guesses.map(judge).collect();
        estimates.sort_by_key(|estimate| estimate.away);

        let mut events = vec![Event::of(ClosestEvent::Answered { answer })];
        for &estimate in &estimates {
            view.scores[estimate.seat.0] += estimate.points;
            events.push(Event::by(estimate.seat, ClosestEvent::Scored { estimate, answer }));
        }
        view.showdowns.push(Showdown { answer, estimates });
        view.phase = Phase::Shown;
        events
    }
}

impl Reducer for Closest {
    fn apply(&mut self, mv: &Move) -> Applied {
        let view = &mut self.view;
        let mut events = Vec::new();
        match (view.phase, mv) {
            (Phase::Ready, Move::Next) => {
                view.phase = Phase::Guessing;
                events.push(Event::of(ClosestEvent::Asked { number: view.number, puzzles: view.puzzles }));
                events.extend(self.ask_the_next_player());
            }
            (Phase::Guessing, &Move::Guess(guess)) if !view.puzzle.range().contains(guess) => {
                return Err(Refusal::OutOfRange(view.puzzle.range()));
            }
            (Phase::Guessing, &Move::Guess(guess)) => {
                let seat = view.seats.turn();
                view.done.push(seat);
                self.hidden_guesses.push((seat, guess));
                events.push(Event::by(seat, ClosestEvent::Guessed { guess }));
                events.extend(self.ask_the_next_player());
            }
            (Phase::Shown, Move::Next) if view.number == view.puzzles => view.phase = Phase::Over,
            (Phase::Shown, Move::Next) => {
                view.puzzle = self.puzzles[view.number].clone();
                view.number += 1;
                view.done.clear();
                view.phase = Phase::Ready;
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.scores.resize(view.seats.count(), 0);
        Ok(match (order, view.phase) {
            (Order::End, _) => {
                view.phase = Phase::Over;
                Vec::new()
            }
            (Order::Reveal, Phase::Guessing) => self.show(),
            (_, Phase::Guessing) => {
                if *order == Order::Skip {
                    view.done.push(view.seats.turn());
                }
                self.ask_the_next_player()
            }
            (Order::Skip | Order::Reveal, _) => return Err(Refusal::NotNow),
            _ => Vec::new(),
        })
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Ready | Phase::Shown => Awaiting::Next,
            Phase::Guessing => Awaiting::Player(self.view.seats.turn()),
            Phase::Over => Awaiting::Nothing,
        }
    }

    fn view(&self) -> View<'_> {
        View::Closest(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

pub fn deal(dealer: &Dealer) -> Deal {
    deal_part(dealer, 0..PUZZLES, PUZZLES)
}

/// Some of a run of `all` puzzles, in which the kinds take turns and each is a little harder.
pub fn deal_part(&Dealer { code, audience, .. }: &Dealer, part: Range<usize>, all: usize) -> Deal {
    let makers = code.dice(Purpose::Tiles, 0).shuffled(puzzle::MAKERS.into());
    let make = |place: usize| {
        let hardness = (place * (HARDEST + 1) / all).min(HARDEST);
        puzzle::make(makers[place % makers.len()], hardness, audience, &mut code.dice(Purpose::Secret, place))
    };
    Deal::Closest(part.map(make).collect())
}

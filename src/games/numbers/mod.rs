//! Number Race, Hi-Lo and Liar. Hi-Lo is a race of one, and Liar is Hi-Lo with one false answer.

mod search;

use std::cmp::Reverse;

pub use search::{Candidates, Guess, Lane, Lies, Response, Suspects, guesses_needed, reaches, true_response};

use crate::games::{
    Aid, Applied, Awaiting, Deal, Dealer, Event, GameOptions, Interval, Move, Order, Purpose, Reducer,
    Refusal, Seat, Seats, Twist, View,
};

/// A late lie would seldom be told: most games are over by then.
pub const LATEST_LIE: usize = 8;
/// Best play finds the liar's secret within this many guesses.
pub const SURE_WIN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct NumbersView {
    pub range: Interval,
    pub lanes: Vec<Lane>,
    pub seats: Seats,

    /// Whether each answer comes after the next guess, and the wrong guess that waits for its answer.
    pub is_late: bool,
    pub unanswered: Option<i64>,
    /// The Gauntlet's perks can give this away.
    pub remainder: Option<Remainder>,
}

/// What is left of the secret after dividing: by 2 for its parity, or by 10 for its last digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remainder {
    pub divisor: i64,
    pub left: i64,
}

impl Remainder {
    fn of(number: i64, divisor: i64) -> Self {
        Self { divisor, left: number.rem_euclid(divisor) }
    }
}

impl NumbersView {
    /// The lane of the player to move.
    pub fn lane(&self) -> &Lane {
        &self.lanes[self.seats.turn().0]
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

    /// Whether a twist or a perk applies, so that halving the range is not the best play.
    pub fn is_twisted(&self) -> bool {
        self.is_late || self.remainder.is_some()
    }

    pub fn has_the_remainder(&self, number: i64) -> bool {
        self.remainder.is_none_or(|known| Remainder::of(number, known.divisor) == known)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum NumbersEvent {
    Guessed {
        guess: Guess,
        was_ruled_out: bool,
    },
    /// A wrong guess whose answer comes after the next.
    Held {
        number: i64,
    },
    SecretShown {
        secret: i64,
    },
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
        let seats = options.seats.clone();
        let secrets = secrets.get(..seats.count())?;
        if !secrets.iter().all(|&secret| range.contains(secret)) {
            return None;
        }
        let divisor = options
            .aids
            .iter()
            .filter_map(|aid| if let Aid::Remainder(divisor) = *aid { Some(divisor) } else { None })
            .max();
        let view = NumbersView {
            range,
            lanes: vec![Lane::new(candidates); seats.count()],
            seats,
            is_late: options.twist == Some(Twist::LateAnswers),
            unanswered: None,
            remainder: divisor.map(|divisor| Remainder::of(secrets[0], divisor)),
        };
        Some(Self { view, secrets: secrets.into(), lie: None })
    }

    fn tell(&mut self, seat: Seat, number: i64) -> Event {
        let guess = Guess { number, response: self.respond(seat, number) };
        let lane = &mut self.view.lanes[seat.0];
        let was_ruled_out = !lane.candidates.contains(number) && !self.view.is_late;
        lane.guesses.push_back_mut(guess);
        lane.candidates = lane.candidates.after(guess);
        Event::by(seat, NumbersEvent::Guessed { guess, was_ruled_out })
    }

    fn respond(&self, seat: Seat, number: i64) -> Response {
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
            Some(seat) => self.view.seats.give_turn(seat),
            None => {
                for seat in self.view.seats.all() {
                    self.reveal(seat);
                }
            }
        }
    }

    fn reveal(&mut self, seat: Seat) -> Option<Event> {
        let (lane, secret) = (&mut self.view.lanes[seat.0], self.secrets[seat.0]);
        lane.secret().is_none().then(|| {
            lane.revealed = Some(secret);
            Event::by(seat, NumbersEvent::SecretShown { secret })
        })
    }

    pub fn lies_to(&self, mv: &Move) -> bool {
        let seat = self.view.seats.turn();
        matches!(*mv, Move::Guess(number) if self.respond(seat, number) != true_response(number, self.secrets[seat.0]))
    }
}

impl Reducer for Numbers {
    fn apply(&mut self, mv: &Move) -> Applied {
        let (&Move::Guess(number), Awaiting::Player(seat)) = (mv, self.awaiting()) else {
            return Err(Refusal::NotNow);
        };
        if !self.view.range.contains(number) {
            return Err(Refusal::OutOfRange(self.view.range));
        }
        let earlier = self.view.unanswered.take().map(|earlier| self.tell(seat, earlier));
        let own = if self.view.is_late && number != self.secrets[seat.0] {
            self.view.unanswered = Some(number);
            Event::by(seat, NumbersEvent::Held { number })
        } else {
            self.tell(seat, number)
        };
        self.give_turn_from(seat.0 + 1);
        // Once the number is found, the answer to the guess before is no news.
        match earlier {
            Some(earlier) if self.view.unanswered.is_some() => Ok(vec![own, earlier]),
            _ => Ok(vec![own]),
        }
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let (turn, range) = (self.view.seats.turn(), self.view.range);
        self.view.seats.obey(order)?;
        let events = match *order {
            Order::Add { secret, .. } if !range.contains(secret) => return Err(Refusal::OutOfRange(range)),
            Order::Add { secret, .. } => {
                self.secrets.push(secret);
                self.view.lanes.push(Lane::new(Candidates::Range(range)));
                Vec::new()
            }
            Order::Reveal => self.reveal(turn).into_iter().collect(),
            Order::End => self.view.seats.all().filter_map(|seat| self.reveal(seat)).collect(),
            _ => Vec::new(),
        };
        self.give_turn_from(turn.0 + usize::from(*order == Order::Skip));
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.lane().secret() {
            None => Awaiting::Player(self.view.seats.turn()),
            Some(_) => Awaiting::Nothing,
        }
    }

    /// Whoever found their secret is ahead of whoever did not.
    fn ranks(&self) -> Vec<usize> {
        self.view
            .seats
            .ranks(self.view.lanes.iter().map(|lane| lane.found().map(|_| Reverse(lane.guesses.len()))))
    }

    fn distance(&self, seat: Seat) -> u64 {
        self.view.lanes[seat.0].guesses.iter().map(|guess| guess.number.abs_diff(self.secrets[seat.0])).sum()
    }

    fn view(&self) -> View<'_> {
        View::Numbers(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.lanes.iter().map(|lane| lane.guesses.len() as u32).collect()
    }

    fn has_succeeded(&self, seat: Seat) -> bool {
        self.view.lanes.get(seat.0).is_some_and(|lane| lane.found().is_some())
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

pub fn deal(dealer: &Dealer) -> Deal {
    Deal::Numbers {
        range: dealer.range,
        secrets: (0..dealer.seats).map(|seat| dealer.secret(seat)).collect(),
    }
}

pub fn deal_liar(Dealer { code, .. }: &Dealer) -> Deal {
    Deal::Liar {
        secret: code.dice(Purpose::Secret, 1).within(Interval::CLASSIC),
        lie: 1 + code.dice(Purpose::Lie, 0).below(LATEST_LIE),
    }
}

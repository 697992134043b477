//! Who is at the table as players leave and come late, and whose turn it is.

use crate::games::{Order, Points, Refusal, Rules, Seat, ranks};

#[derive(Clone, Debug, PartialEq)]
pub struct Seats {
    /// At least one player is always present.
    present: Vec<bool>,
    most: usize,
    turn: Seat,
    had_a_turn: Vec<Seat>,
    rules: Rules,
}

impl Seats {
    pub fn new(count: usize, most: usize) -> Self {
        Self {
            present: vec![true; count.max(1)],
            most,
            turn: Seat(0),
            had_a_turn: Vec::new(),
            rules: Rules::LATEST,
        }
    }

    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether a miss lowers the value in play, since there is nobody to lose the turn to.
    pub fn do_misses_lower_the_value(&self) -> bool {
        self.count() == 1 && self.rules > Rules::First
    }

    /// The same table, with the others sitting out.
    pub fn only(&self, seats: &[Seat]) -> Self {
        Self { present: self.all().map(|seat| seats.contains(&seat)).collect(), ..self.clone() }
    }

    pub fn count(&self) -> usize {
        self.present.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.count()).map(Seat)
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.present.get(seat.0) == Some(&true)
    }

    pub fn present(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.has(seat))
    }

    fn may_win(&self, seat: Seat) -> bool {
        self.has(seat) || self.rules == Rules::First
    }

    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.may_win(seat))
    }

    /// The player who has more points than any other.
    pub fn sole_leader(&self, points: &[Points]) -> Option<Seat> {
        let of = |seat: Seat| points.get(seat.0).copied().unwrap_or(0);
        let most = self.contenders().map(of).max().filter(|&most| most > 0 && points.len() > 1)?;
        let mut leaders = self.contenders().filter(|&seat| of(seat) == most);
        let leader = leaders.next()?;
        if leaders.next().is_some() { None } else { Some(leader) }
    }

    /// The rank of each seat's merit, with those who can't win below the others.
    pub fn ranks<T: Ord>(&self, merits: impl IntoIterator<Item = T>) -> Vec<usize> {
        ranks(self.all().map(|seat| self.may_win(seat)).zip(merits))
    }

    /// The players who are present, going round from `start`. A `start` past the last seat wraps round.
    pub fn round_from(&self, start: usize) -> impl Iterator<Item = Seat> {
        (0..self.count()).map(move |step| Seat((start + step) % self.count())).filter(|&seat| self.has(seat))
    }

    /// The same table, where the first player from `start` on is to move.
    pub fn opened_by(&self, start: usize) -> Self {
        Self { turn: self.first_from(start), ..self.clone() }
    }

    fn first_from(&self, start: usize) -> Seat {
        self.round_from(start).next().unwrap_or(Seat(0))
    }

    /// The player to move, or the one who moved last if nobody is to.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn give_turn(&mut self, seat: Seat) {
        self.turn = seat;
    }

    pub fn pass_turn(&mut self) {
        if !self.has_had_a_turn(self.turn) {
            self.had_a_turn.push(self.turn);
        }
        self.turn = self.first_from(self.turn.0 + 1);
    }

    pub fn has_had_a_turn(&self, seat: Seat) -> bool {
        self.had_a_turn.contains(&seat)
    }

    pub fn have_all_had_a_turn(&self) -> bool {
        self.present().all(|seat| self.has_had_a_turn(seat))
    }

    /// Passes the turn on if the order has skipped or dropped the player to move.
    pub fn move_on_after(&mut self, order: &Order) {
        match order {
            Order::Skip => self.pass_turn(),
            _ => self.turn = self.first_from(self.turn.0),
        }
    }

    pub fn obey(&mut self, order: &Order) -> Result<(), Refusal> {
        match *order {
            Order::Drop(seat)
            | Order::Return(seat)
            | Order::Rename(seat, _)
            | Order::Points(seat, _)
            | Order::Join(seat, _)
            | Order::Excuse(seat, _)
                if seat.0 >= self.count() =>
            {
                return Err(Refusal::NotNow);
            }
            Order::Drop(seat) if !self.has(seat) => return Err(Refusal::NotNow),
            Order::Return(seat) if self.has(seat) => return Err(Refusal::NotNow),
            Order::Drop(_) | Order::Skip if self.present().count() == 1 => return Err(Refusal::LastPlayer),
            Order::Add { .. } if self.count() >= self.most => return Err(Refusal::TableFull(self.most)),
            Order::Drop(seat) => self.present[seat.0] = false,
            Order::Return(seat) => self.present[seat.0] = true,
            Order::Add { .. } => self.present.push(true),
            Order::Skip
            | Order::Rename(..)
            | Order::Join(..)
            | Order::Excuse(..)
            | Order::Points(..)
            | Order::Reveal
            | Order::End => {}
        }
        Ok(())
    }
}

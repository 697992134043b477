//! Who is at the table as players leave and come late, and whose turn it is.

use crate::games::{Order, Player, Points, Refusal, Rules, Seat, Sitter, ranks};

/// A seat is never taken away. One whose player has left stays empty, so a `Seat` means the same player all
/// through a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seats {
    /// For each seat, whether its player is at the table. At least one always is.
    present: Vec<bool>,
    sitters: Vec<Sitter>,
    /// How many seats there may be, with those of latecomers.
    most_seats: usize,
    turn: Seat,
    had_a_turn: Vec<Seat>,
    /// They travel with the seats because they decide who may win, and every reducer has seats to ask.
    rules: Rules,
}

impl Seats {
    pub fn new(count: usize, most_seats: usize) -> Self {
        Self {
            present: vec![true; count.max(1)],
            sitters: vec![Sitter::GrownUp; count.max(1)],
            most_seats,
            turn: Seat(0),
            had_a_turn: Vec::new(),
            rules: Rules::LATEST,
        }
    }

    pub fn of(players: &[Player], most_seats: usize) -> Self {
        let mut seats = Self::new(players.len(), most_seats);
        for (sitter, player) in seats.sitters.iter_mut().zip(players) {
            *sitter = player.sitter();
        }
        seats
    }

    pub fn sitter(&self, seat: Seat) -> Sitter {
        self.sitters[seat.0]
    }

    /// The same table, under the rules that a record was played by.
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A lone player has nobody to lose the turn to, so a miss costs value. By the first rules it was free.
    pub fn do_misses_lower_the_value(&self) -> bool {
        self.count() == 1 && self.rules > Rules::First
    }

    /// The same table, with the others sitting out.
    pub fn only(&self, seats: &[Seat]) -> Self {
        Self { present: self.all().map(|seat| seats.contains(&seat)).collect(), ..self.clone() }
    }

    /// With the seats of those who have left.
    pub fn count(&self) -> usize {
        self.present.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.count()).map(Seat)
    }

    /// Whether that seat's player is at the table.
    pub fn has(&self, seat: Seat) -> bool {
        self.present.get(seat.0) == Some(&true)
    }

    pub fn present(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.has(seat))
    }

    /// By the first rules, a player who had left could still win.
    fn may_win(&self, seat: Seat) -> bool {
        self.has(seat) || self.rules == Rules::First
    }

    /// Those who may win.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.may_win(seat))
    }

    /// The contender who has more points than any other. Nobody leads with no points, or with no rival.
    pub fn sole_leader(&self, points: &[Points]) -> Option<Seat> {
        let points_of = |seat: Seat| points.get(seat.0).copied().unwrap_or(0);
        let most = self.contenders().map(points_of).max()?;
        if most == 0 || points.len() < 2 {
            return None;
        }
        let mut leaders = self.contenders().filter(|&seat| points_of(seat) == most);
        let leader = leaders.next()?;
        let is_tied = leaders.next().is_some();
        if is_tied { None } else { Some(leader) }
    }

    /// The rank of each seat, from 1 for the highest merit. Those who have left rank below every contender,
    /// and among themselves by merit. By the first rules they are contenders too.
    pub fn ranks<T: Ord>(&self, merits: impl IntoIterator<Item = T>) -> Vec<usize> {
        // Pairs compare by their first part first, and `false` is less than `true`.
        let may_win = self.all().map(|seat| self.may_win(seat));
        ranks(may_win.zip(merits))
    }

    /// The players who are present, going round from `start`. A `start` past the last seat wraps round.
    pub fn round_from(&self, start: usize) -> impl Iterator<Item = Seat> {
        (0..self.count()).map(move |step| Seat((start + step) % self.count())).filter(|&seat| self.has(seat))
    }

    /// The same table, where the first player from `start` on is to move.
    pub fn opened_by(&self, start: usize) -> Self {
        Self { turn: self.first_present_from(start), ..self.clone() }
    }

    fn first_present_from(&self, start: usize) -> Seat {
        self.round_from(start).next().unwrap_or(Seat(0))
    }

    /// The player to move, or the one who moved last if nobody is to.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Unlike `pass_turn`, this does not count the turn that ends as had.
    pub fn give_turn(&mut self, seat: Seat) {
        self.turn = seat;
    }

    /// Ends this turn, and gives the next to the next player who is present.
    pub fn pass_turn(&mut self) {
        if !self.has_had_a_turn(self.turn) {
            self.had_a_turn.push(self.turn);
        }
        self.turn = self.first_present_from(self.turn.0 + 1);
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
            _ => self.turn = self.first_present_from(self.turn.0),
        }
    }

    /// Seats or unseats a player, if the order says so. It leaves the turn to `move_on_after`.
    pub fn obey(&mut self, order: &Order) -> Result<(), Refusal> {
        self.check(order)?;
        match *order {
            Order::Drop(seat) => self.present[seat.0] = false,
            Order::Return(seat) => self.present[seat.0] = true,
            Order::Add { ref player, .. } => {
                self.present.push(true);
                self.sitters.push(player.sitter());
            }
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

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        if let Some(seat) = seat_named_in(order)
            && seat.0 >= self.count()
        {
            return Err(Refusal::NotNow);
        }
        match *order {
            Order::Drop(seat) if !self.has(seat) => Err(Refusal::NotNow),
            Order::Return(seat) if self.has(seat) => Err(Refusal::NotNow),
            Order::Drop(_) | Order::Skip if self.present().count() == 1 => Err(Refusal::LastPlayer),
            Order::Add { .. } if self.count() >= self.most_seats => Err(Refusal::TableFull(self.most_seats)),
            _ => Ok(()),
        }
    }
}

fn seat_named_in(order: &Order) -> Option<Seat> {
    match *order {
        Order::Drop(seat)
        | Order::Return(seat)
        | Order::Rename(seat, _)
        | Order::Points(seat, _)
        | Order::Join(seat, _)
        | Order::Excuse(seat, _) => Some(seat),
        Order::Add { .. } | Order::Skip | Order::Reveal | Order::End => None,
    }
}

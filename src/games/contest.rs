//! Match: rounds of the games for several, with a rotating opener and one table of totals.

use std::sync::Arc;

use super::series::{Round, Series};
use super::{
    Applied, Awaiting, Better, Event, GameKind, GameOptions, Move, Order, Points, Refusal, RoundDeal, Rules,
    Seat, Seats, View, ranks,
};

pub const MOST_ROUNDS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Every round is this game, and its scores add up.
    Sum(GameKind),
    /// A point for playing, and one for each player beaten.
    Places,
    /// Every round is Codebreaker, where guesses say nothing of who won.
    Cracks,
}

impl Scoring {
    pub fn of(games: impl IntoIterator<Item = GameKind>) -> Self {
        let mut games = games.into_iter();
        match games.next().filter(|&first| games.all(|game| game == first)) {
            None => Self::Places,
            Some(game) if game.info().rules == Rules::Code => Self::Cracks,
            Some(game) => Self::Sum(game),
        }
    }

    pub fn better(self) -> Better {
        match self {
            Self::Sum(game) => game.better(),
            Self::Places | Self::Cracks => Better::Higher,
        }
    }
}

/// Where a match stands. The lists are in seat order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    /// From 1. A deciding round comes after the last.
    pub round: usize,
    pub rounds: usize,
    pub scoring: Scoring,
    pub seats: Seats,
    pub totals: Vec<Points>,
    /// What the current round has added, once it is over.
    pub gains: Vec<Points>,
    pub ranks: Vec<usize>,
    pub ranks_before: Vec<usize>,
    pub is_between_rounds: bool,
    pub next_game: Option<GameKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    series: Series,
    rounds: Arc<[RoundDeal]>,
    options: GameOptions,
    scoring: Scoring,
    /// How many rounds pass before the games and the openers come round together.
    lap: usize,
    /// The totals before the current round, with head starts and the host's points.
    banked: Vec<i64>,
    /// How many deciding rounds each player has reached.
    deciders: Vec<usize>,
    ending: Option<Ending>,
}

/// When the host ended the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    BetweenRounds,
    InARound,
}

impl Match {
    pub fn new(rounds: &Arc<[RoundDeal]>, opener: usize, options: &GameOptions) -> Option<Self> {
        let (scoring, seats) = (Scoring::of(rounds.iter().map(|round| round.game)), options.seats.count());
        let options = GameOptions { opener: opener % seats, ..options.clone() };
        let repeats_after =
            |&rounds_on: &usize| rounds.iter().zip(&rounds[rounds_on..]).all(|(a, b)| a.game == b.game);
        let lap =
            (seats..rounds.len()).step_by(seats).find(repeats_after).filter(|_| scoring == Scoring::Places);
        let head_start =
            |seat| scoring.better().sign() * i64::from(options.head_starts.get(seat).copied().unwrap_or(0));
        Some(Self {
            series: Series::start(rounds.first()?, &options)?,
            rounds: rounds.clone(),
            scoring,
            lap: lap.unwrap_or(MOST_ROUNDS),
            banked: (0..seats).map(head_start).collect(),
            deciders: vec![0; seats],
            ending: None,
            options,
        })
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// Without a last one that the host ended before anyone had moved.
    pub fn rounds_played(&self) -> impl Iterator<Item = &Round> {
        let is_void = self.ending == Some(Ending::InARound) && !self.series.current().has_begun;
        self.series.rounds().take(self.series.place() + usize::from(!is_void))
    }

    pub fn seats(&self) -> &Seats {
        &self.options.seats
    }

    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard {
            round: self.series.place() + 1,
            rounds: self.rounds.len(),
            scoring: self.scoring,
            seats: self.options.seats.clone(),
            totals: self.totals(),
            gains: self.gains(),
            ranks: self.ranks(),
            ranks_before: self.ranks_of(&self.banked),
            is_between_rounds: self.series.is_between_rounds(),
            next_game: self.rounds.get(self.series.place() + 1).map(|round| round.game),
        }
    }

    pub fn totals(&self) -> Vec<Points> {
        self.sums().into_iter().map(|sum| sum.clamp(0, Points::MAX.into()) as Points).collect()
    }

    pub fn ranks(&self) -> Vec<usize> {
        self.ranks_of(&self.sums())
    }

    fn ranks_of(&self, sums: &[i64]) -> Vec<usize> {
        ranks(
            self.deciders
                .iter()
                .zip(sums)
                .map(|(deciders, sum)| (deciders, self.scoring.better().sign() * sum.max(&0))),
        )
    }

    fn sums(&self) -> Vec<i64> {
        self.banked.iter().zip(self.gains()).map(|(banked, gain)| banked + i64::from(gain)).collect()
    }

    /// Of a round that was cut short, only points already scored can count.
    fn gains(&self) -> Vec<Points> {
        let (round, better) = (self.series.current(), self.scoring.better());
        let (view, scores, ranks) = (round.game.view(), round.game.scores(), round.game.ranks());
        let adds_scores = self.scoring == Scoring::Sum(round.kind);
        let is_cut_short =
            self.ending == Some(Ending::InARound) && !(adds_scores && better == Better::Higher);
        let (seated, is_deciding) = (view.seats(), self.series.place() >= self.rounds.len());
        let worst = scores.iter().max().copied().unwrap_or(0);
        let gain = |seat: Seat| match view {
            _ if is_cut_short || !round.game.is_over() || (is_deciding && !seated.has(seat)) => 0,
            // Missing a round, or giving it up, must not pay.
            View::Numbers(view)
                if adds_scores && view.lanes.get(seat.0).is_none_or(|lane| lane.found().is_none()) =>
            {
                worst + 1
            }
            View::Codebreaker(view) if self.scoring == Scoring::Cracks => {
                Points::from(view.cracker() == Some(seat))
            }
            _ if adds_scores => scores.get(seat.0).copied().unwrap_or(0),
            _ if !seated.has(seat) => 0,
            _ if is_deciding => Points::from((ranks[seat.0] == 1) == (better == Better::Higher)),
            _ => 1 + seated.present().filter(|other| ranks[other.0] > ranks[seat.0]).count() as Points,
        };
        self.options.seats.all().map(gain).collect()
    }

    /// Those at the table who share the first place.
    fn leaders(&self) -> Vec<Seat> {
        let ranks = self.ranks();
        self.options.seats.present().filter(|seat| ranks[seat.0] == 1).collect()
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.series.current().game.awaiting() {
            Awaiting::Nothing if self.ending.is_some() => Awaiting::Nothing,
            Awaiting::Nothing if self.series.place() + 1 < self.rounds.len() => Awaiting::Next,
            Awaiting::Nothing if self.leaders().len() > 1 => Awaiting::Decider,
            other => other,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let (mut next, place) = (self.clone(), self.series.place() + 1);
        // After each lap the opener moves on by one more, or each would always open the same game.
        let options =
            GameOptions { opener: self.options.opener + place + place / self.lap, ..self.options.clone() };
        let events = match (self.series.is_between_rounds().then(|| self.awaiting()), mv) {
            (Some(Awaiting::Next), Move::Next) => next.begin(&self.rounds[place], &options)?,
            (Some(Awaiting::Decider), Move::Decide(stage)) => {
                let leaders = self.leaders();
                leaders.iter().for_each(|seat| next.deciders[seat.0] += 1);
                next.begin(stage, &GameOptions { seats: options.seats.only(&leaders), ..options })?
            }
            _ => next.series.apply(mv)?,
        };
        Ok((next, events))
    }

    fn begin(&mut self, stage: &RoundDeal, options: &GameOptions) -> Result<Vec<Event>, Refusal> {
        self.banked = self.sums();
        self.series.go_on_to(stage, options)
    }

    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let mut next = self.clone();
        next.options.seats.obey(order)?;
        let is_deciding = self.series.place() >= self.rounds.len();
        match *order {
            Order::Add { .. } | Order::Return(_) if is_deciding => return Err(Refusal::NotNow),
            Order::Drop(seat) if !self.series.current().game.seats().has(seat) => {
                return Ok((next, Vec::new()));
            }
            Order::Points(seat, points) => {
                // Nobody goes into a debt that later rounds would have to pay off unseen.
                let least = -i64::from(self.gains()[seat.0]);
                next.banked[seat.0] =
                    (self.banked[seat.0] + self.scoring.better().sign() * points).max(least);
                return Ok((next, Vec::new()));
            }
            Order::Add { .. } => {
                let level_with_the_last =
                    self.banked.iter().max().filter(|_| self.scoring.better() == Better::Lower);
                next.banked.push(level_with_the_last.copied().unwrap_or(0));
                next.deciders.push(0);
            }
            Order::End if self.series.is_between_rounds() => next.ending = Some(Ending::BetweenRounds),
            Order::End => next.ending = Some(Ending::InARound),
            Order::Skip | Order::Drop(_) | Order::Return(_) | Order::Rename(..) | Order::Reveal => {}
        }
        next.series.obey(order).map(|events| (next, events))
    }
}

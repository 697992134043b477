//! Match: rounds of the games for several, with a rotating opener and one table of totals.

pub mod lineup;
pub mod party;

use std::sync::Arc;

use rpds::VectorSync;

use crate::games::dealing::draw_phrases;
use crate::games::plan::{MOST_ROUNDS, WordOrder};
use crate::games::series::{Round, Rounds, Series};
use crate::games::{
    Applied, Awaiting, Better, Deal, Dealer, GameCode, GameKind, GameOptions, Move, Order, Points, Purpose,
    Reducer, Refusal, RoundDeal, Seat, Seats, SeriesView, View, closest,
};
use crate::phrases::with_their_kin;

/// Deciding rounds that are dealt beforehand, if the list allows. After them comes a race.
const SPARE_ROUNDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Every round is this game, and its scores add up.
    Sum(GameKind),
    /// A point for playing, and one for each player beaten.
    Places,
    /// A point for each round won. This is for a game whose scores do not say who won, such as a shared code.
    Wins,
    /// By place too, but the last round counts double, and whoever comes late starts level with the last.
    Party,
}

impl Scoring {
    pub fn of(games: impl IntoIterator<Item = GameKind>) -> Self {
        let mut games = games.into_iter();
        match games.next().filter(|&first| games.all(|game| game == first)) {
            None => Self::Places,
            Some(game) if game.info().shares_one_secret => Self::Wins,
            Some(game) => Self::Sum(game),
        }
    }

    pub fn better(self) -> Better {
        match self {
            Self::Sum(game) => game.better(),
            Self::Places | Self::Wins | Self::Party => Better::Higher,
        }
    }
}

/// Where a match stands. The lists are in seat order.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchView {
    /// From 1. A deciding round comes after the last.
    pub round: usize,
    pub rounds: usize,
    pub scoring: Scoring,
    pub seats: Seats,
    pub totals: Vec<Points>,
    /// What the current round has added, once it is over.
    pub gains: Vec<Points>,
    /// What each round before it added.
    pub earlier_gains: VectorSync<Vec<Points>>,
    pub ranks: Vec<usize>,
    /// Places gained in this round, negative for places lost.
    pub climbs: Vec<isize>,
    /// There are none if nobody scored or found the secret.
    pub round_winners: Vec<Seat>,
    pub is_between_rounds: bool,
    /// Whether the round before was another game.
    pub is_a_new_game: bool,
    pub tie_break: Option<party::TieBreak>,
    pub next_game: Option<GameKind>,
}

impl MatchView {
    pub fn counts_double(&self) -> bool {
        self.scoring == Scoring::Party && self.round == self.rounds
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rounds: Rounds,
    planned: Arc<[RoundDeal]>,
    spares: Arc<[RoundDeal]>,
    /// The seat that opened the first round.
    opener: usize,
    options: GameOptions,
    scoring: Scoring,
    /// How many rounds pass before the games and the openers come round together.
    lap: usize,
    /// The totals before the current round, with head starts and the host's points.
    banked: Vec<i64>,
    /// As they were when the round began. The host's points must not change what a round gave.
    at_the_start: Vec<i64>,
    earlier_gains: VectorSync<Vec<Points>>,
    /// Those who were at the table when the round began.
    starters: Vec<Seat>,
    /// How many deciding rounds each player has reached.
    deciders: Vec<usize>,
    ending: Option<Ended>,
}

/// When the host ended the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ended {
    BetweenRounds,
    InARound,
}

impl Match {
    pub fn new(
        kind: GameKind,
        rounds: &Arc<[RoundDeal]>,
        spares: &[RoundDeal],
        opener: usize,
        options: &GameOptions,
    ) -> Option<Self> {
        let (games, seats) = (rounds.iter().map(|round| round.game), options.seats.count());
        let scoring = if kind == GameKind::Party { Scoring::Party } else { Scoring::of(games) };
        let options = GameOptions { seats: options.seats.opened_by(opener), ..options.clone() };
        let repeats_after =
            |&rounds_on: &usize| rounds.iter().zip(&rounds[rounds_on..]).all(|(a, b)| a.game == b.game);
        let lap = if scoring == Scoring::Places {
            (seats..rounds.len()).step_by(seats).find(repeats_after)
        } else {
            None
        };
        let head_start =
            |seat| scoring.better().sign() * i64::from(options.head_starts.get(seat).copied().unwrap_or(0));
        Some(Self {
            rounds: Rounds::start(rounds.first()?, &options)?,
            planned: rounds.clone(),
            spares: spares.into(),
            opener: opener % seats,
            scoring,
            lap: lap.unwrap_or(MOST_ROUNDS),
            banked: (0..seats).map(head_start).collect(),
            at_the_start: vec![0; seats],
            earlier_gains: VectorSync::new_sync(),
            starters: Vec::new(),
            deciders: vec![0; seats],
            ending: None,
            options,
        })
    }

    fn ranks_of(&self, sums: &[i64]) -> Vec<usize> {
        self.options.seats.ranks(
            self.deciders
                .iter()
                .zip(sums)
                .map(|(deciders, sum)| (deciders, self.scoring.better().sign() * sum.max(&0))),
        )
    }

    /// Only those who began the round are compared, so a latecomer moves nobody. The first has no climbs.
    fn climbs(&self) -> Vec<isize> {
        let (before, now) = (self.ranks_of(&self.banked), self.ranks());
        let ahead = |ranks: &[usize], seat: Seat| {
            self.starters.iter().filter(|other| ranks[other.0] < ranks[seat.0]).count() as isize
        };
        let climb =
            |seat| if self.starters.contains(&seat) { ahead(&before, seat) - ahead(&now, seat) } else { 0 };
        self.options.seats.all().map(climb).collect()
    }

    /// The totals, with what the current round has added.
    fn sums(&self) -> Vec<i64> {
        self.banked.iter().zip(self.gains()).map(|(banked, gain)| banked + i64::from(gain)).collect()
    }

    /// Whether the planned rounds are over, and this one is played to break a tie.
    fn is_deciding(&self) -> bool {
        self.rounds.place() >= self.planned.len()
    }

    /// What the current round adds to each seat's total. That is nothing until it is over.
    fn gains(&self) -> Vec<Points> {
        let nothing = vec![0; self.options.seats.count()];
        if !self.rounds.current().is_over() {
            return nothing;
        }
        if self.scoring == Scoring::Party && !self.is_deciding() {
            return self.gains_at_a_party();
        }
        // Of a round that was cut short, only points already scored can count.
        let adds_points = self.adds_scores() && self.scoring.better() == Better::Higher;
        if self.ending == Some(Ended::InARound) && !adds_points {
            return nothing;
        }
        self.options.seats.all().map(|seat| self.gain_of(seat)).collect()
    }

    fn gains_at_a_party(&self) -> Vec<Points> {
        let is_the_last = self.rounds.place() + 1 == self.planned.len();
        let times = if is_the_last { party::LAST_ROUND_TIMES } else { 1 };
        let points = party::points(self.rounds.current().reducer(), &self.at_the_start);
        self.options.seats.all().map(|seat| times * points.get(seat.0).unwrap_or(&0)).collect()
    }

    /// Whether the round's own scores go into the totals. Those of a deciding round of another game don't.
    fn adds_scores(&self) -> bool {
        self.scoring == Scoring::Sum(self.rounds.current().kind)
    }

    fn gain_of(&self, seat: Seat) -> Points {
        let round = self.rounds.current();
        let sits_out = self.is_deciding() && !round.reducer().seats().has(seat);
        if sits_out {
            0
        } else if self.scoring == Scoring::Wins && round.kind.info().shares_one_secret {
            Points::from(round.reducer().has_succeeded(seat))
        } else if self.adds_scores() {
            self.gain_by_score(seat)
        } else {
            self.gain_by_place(seat)
        }
    }

    fn gain_by_score(&self, seat: Seat) -> Points {
        let round = self.rounds.current().reducer();
        let scores = round.scores();
        if self.scoring.better() == Better::Lower && !round.has_succeeded(seat) {
            // Missing a round, or giving it up, must not pay.
            let worst = scores.iter().max().copied().unwrap_or(0);
            return worst + 1;
        }
        scores.get(seat.0).copied().unwrap_or(0)
    }

    fn gain_by_place(&self, seat: Seat) -> Points {
        let round = self.rounds.current().reducer();
        if !round.seats().has(seat) {
            return 0;
        }
        let ranks = round.ranks();
        if self.is_deciding() {
            // One point breaks the tie. Where the lowest total is best, it goes to those who lost.
            let has_won = ranks[seat.0] == 1;
            return match self.scoring.better() {
                Better::Higher => Points::from(has_won),
                Better::Lower => Points::from(!has_won),
            };
        }
        let beaten = round.seats().present().filter(|other| ranks[other.0] > ranks[seat.0]).count();
        1 + beaten as Points
    }

    /// At a party, for someone who has come late or come back.
    fn bring_level_with_the_last(&mut self, seat: Seat) {
        if self.scoring != Scoring::Party {
            return;
        }
        let sums = self.sums();
        let others = self.options.seats.present().filter(|&other| other != seat);
        if let Some(last) = others.map(|other| sums[other.0]).min() {
            self.banked[seat.0] += (last - sums[seat.0]).max(0);
        }
    }

    /// Those at the table who share the first place.
    fn leaders(&self) -> Vec<Seat> {
        let ranks = self.ranks();
        self.options.seats.present().filter(|seat| ranks[seat.0] == 1).collect()
    }

    fn begin(&mut self, round: &RoundDeal, seats: Seats) -> Applied {
        let place = self.rounds.place() + 1;
        // After each lap the opener moves on by one more, or each would always open the same game.
        let seats = seats.opened_by(self.opener + place + place / self.lap);
        self.earlier_gains.push_back_mut(self.gains());
        self.banked = self.sums();
        self.at_the_start.clone_from(&self.banked);
        self.starters = self.options.seats.present().collect();
        let seats = if self.scoring == Scoring::Party {
            party::opened_by_the_last(&seats, &self.banked)
        } else {
            seats
        };
        self.rounds.go_on_to(round, &GameOptions { seats, ..self.options.clone() })
    }
}

impl Reducer for Match {
    fn apply(&mut self, mv: &Move) -> Applied {
        if !self.rounds.is_over() {
            return self.rounds.apply(mv);
        }
        match (self.awaiting(), mv) {
            (Awaiting::Next, Move::Next) => {
                self.begin(&self.planned[self.rounds.place() + 1].clone(), self.options.seats.clone())
            }
            (Awaiting::Decider, Move::Decide(round)) => {
                let leaders = self.leaders();
                for seat in &leaders {
                    self.deciders[seat.0] += 1;
                }
                self.begin(round, self.options.seats.only(&leaders))
            }
            _ => self.rounds.apply(mv),
        }
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.options.seats.obey(order)?;
        match *order {
            Order::Add { .. } | Order::Return(_) if self.is_deciding() => return Err(Refusal::NotNow),
            Order::Drop(seat) if !self.rounds.current().reducer().seats().has(seat) => {
                return Ok(Vec::new());
            }
            Order::Points(seat, points) => {
                // A total stops at 0. Otherwise later rounds would pay off a debt that nobody can see.
                let least = -i64::from(self.gains()[seat.0]);
                self.banked[seat.0] =
                    (self.banked[seat.0] + self.scoring.better().sign() * points).max(least);
                return Ok(Vec::new());
            }
            Order::Add { .. } => {
                let start = match self.scoring.better() {
                    Better::Higher => 0,
                    // Here 0 would be the lead, so they start level with the last.
                    Better::Lower => self.banked.iter().copied().max().unwrap_or(0),
                };
                self.banked.push(start);
                self.deciders.push(0);
                self.at_the_start.push(0);
                self.bring_level_with_the_last(Seat(self.banked.len() - 1));
            }
            Order::End if self.rounds.is_over() => self.ending = Some(Ended::BetweenRounds),
            Order::End => self.ending = Some(Ended::InARound),
            Order::Return(seat) => self.bring_level_with_the_last(seat),
            Order::Skip
            | Order::Drop(_)
            | Order::Join(..)
            | Order::Excuse(..)
            | Order::Rename(..)
            | Order::Reveal => {}
        }
        self.rounds.obey(order)
    }

    fn awaiting(&self) -> Awaiting {
        match self.rounds.current().reducer().awaiting() {
            Awaiting::Nothing if self.ending.is_some() => Awaiting::Nothing,
            Awaiting::Nothing if self.rounds.place() + 1 < self.planned.len() => Awaiting::Next,
            Awaiting::Nothing if self.leaders().len() > 1 => Awaiting::Decider,
            other => other,
        }
    }

    fn scores(&self) -> Vec<Points> {
        self.sums().into_iter().map(|sum| sum.clamp(0, Points::MAX.into()) as Points).collect()
    }

    fn ranks(&self) -> Vec<usize> {
        self.ranks_of(&self.sums())
    }

    fn view(&self) -> View<'_> {
        self.rounds.view()
    }

    fn seats(&self) -> &Seats {
        &self.options.seats
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

impl Series for Match {
    fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    fn series_view(&self) -> SeriesView {
        SeriesView::Match(MatchView {
            round: self.rounds.place() + 1,
            rounds: self.planned.len(),
            scoring: self.scoring,
            seats: self.options.seats.clone(),
            totals: self.scores(),
            ranks: self.ranks(),
            climbs: self.climbs(),
            round_winners: self.rounds.winners(),
            is_between_rounds: self.rounds.is_over(),
            is_a_new_game: self.rounds.previous().is_none_or(|last| last.kind != self.rounds.current().kind),
            tie_break: party::tie_break(self.rounds.current().reducer()),
            next_game: self.planned.get(self.rounds.place() + 1).map(|round| round.game),
            gains: self.gains(),
            earlier_gains: self.earlier_gains.clone(),
        })
    }

    /// A last round that the host ended before anyone had moved is left out.
    fn rounds_played(&self) -> Vec<&Round> {
        let is_void = self.ending == Some(Ended::InARound) && !self.rounds.current().has_begun;
        self.rounds.iter().take(self.rounds.place() + usize::from(!is_void)).collect()
    }

    fn deciding_round(&self, dealer: &Dealer) -> Option<RoundDeal> {
        let place = self.rounds.place() + 1;
        let spare = self.spares.get(place.checked_sub(self.planned.len())?);
        spare
            .cloned()
            .or_else(|| deal_round(GameKind::Race, self.rounds.iter().map(|round| round.kind), dealer))
    }

    fn code_of_round(&self, code: &GameCode) -> GameCode {
        code.of_round(self.rounds.place())
    }
}

pub fn deal(dealer @ &Dealer { code, pool, plan, seats, .. }: &Dealer) -> Option<Deal> {
    let planned = plan.count_rounds(seats, pool.len()).ok()?;
    let games = plan.cycle().take(planned + SPARE_ROUNDS);
    let boards = games.clone().map(GameKind::boards_in_a_match).sum::<usize>().min(pool.len());
    let drawn = match plan.order {
        WordOrder::InOrder => pool[..boards].to_vec(),
        WordOrder::Shuffled => draw_phrases(code, boards, pool).unwrap_or_default(),
    };
    let drawn = with_their_kin(&drawn, pool);
    let mut left = &drawn[..];
    let round = |(place, game): (usize, GameKind)| {
        let boards = if place + 1 == planned {
            game.boards_in_a_match().min(left.len())
        } else {
            game.boards_in_a_match()
        };
        // Those who tie may be too few to be asked about each other.
        let game = if place >= planned && game == GameKind::About { GameKind::Closest } else { game };
        deal_round(game, plan.cycle().take(place), &Dealer { phrases: left.split_off(..boards)?, ..*dealer })
    };
    let mut rounds: Vec<RoundDeal> = games.enumerate().map_while(round).collect();
    let spares = rounds.split_off(planned.min(rounds.len()));
    // Opening is worth more in some games than in others, so in a mix the first opener is drawn.
    let is_mixed = Scoring::of(rounds.iter().map(|round| round.game)) == Scoring::Places;
    let opener = if is_mixed { code.dice(Purpose::Opener, 0).below(seats) } else { 0 };
    Some(Deal::Match { rounds: rounds.into(), spares, opener })
}

/// Every seat gets a secret, in case someone comes late.
fn deal_round(game: GameKind, earlier: impl Iterator<Item = GameKind>, dealer: &Dealer) -> Option<RoundDeal> {
    if game == GameKind::About {
        let lap = earlier.filter(|&other| other == game).count();
        return Some(RoundDeal { game, deal: closest::deal_questions(dealer, lap) });
    }
    let code = &dealer.code.of_round(earlier.count());
    let dealer = Dealer { code, seats: GameKind::Match.most_seats(), ..*dealer };
    Some(RoundDeal { game, deal: crate::games::deal(game, &dealer)? })
}

//! The daily: three solo games in a row, scored together.

use std::sync::Arc;

use crate::games::series::{Round, Rounds, Series};
use crate::games::{
    Applied, Awaiting, Deal, Dealer, GameKind, GameOptions, Interval, LetterValues, Move, Order, Reducer,
    RoundDeal, Seats, SeriesView, View,
};

pub const PARTS: [GameKind; 3] = [GameKind::Hilo, GameKind::Liar, GameKind::Phrase];

#[derive(Clone, Debug, PartialEq)]
pub struct DailyView {
    /// What each part so far adds to the score: guesses for a number, wrong letters for the phrase.
    pub scores: Vec<u32>,
    pub given_up: [bool; PARTS.len()],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    rounds: Rounds,
    parts: Arc<[RoundDeal]>,
    options: GameOptions,
    given_up: [bool; PARTS.len()],
    is_ended: bool,
}

impl Daily {
    pub fn new(deals: &[Deal], options: &GameOptions) -> Option<Self> {
        let options = &GameOptions { values: LetterValues::Ignored, ..options.clone() };
        let parts: Arc<[RoundDeal]> =
            PARTS.iter().zip(deals).map(|(&game, deal)| RoundDeal { game, deal: deal.clone() }).collect();
        let is_whole =
            deals.len() == PARTS.len() && parts.iter().all(|part| Rounds::start(part, options).is_some());
        if !is_whole {
            return None;
        }
        Some(Self {
            rounds: Rounds::start(parts.first()?, options)?,
            parts,
            options: options.clone(),
            given_up: [false; PARTS.len()],
            is_ended: false,
        })
    }

    fn part_scores(&self) -> Vec<u32> {
        let score = |part: &Round| {
            part.view()
                .board()
                .map_or_else(|| part.reducer().scores()[0], |board| board.misses().count() as u32)
        };
        self.rounds.iter().map(score).collect()
    }
}

impl Reducer for Daily {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (self.awaiting(), mv) {
            (Awaiting::Next, Move::Next) => {
                self.rounds.go_on_to(&self.parts[self.rounds.place() + 1], &self.options)?
            }
            _ => self.rounds.apply(mv)?,
        };
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.is_ended = *order == Order::End;
        self.given_up[self.rounds.place()] |=
            matches!(order, Order::Reveal | Order::End) && !self.rounds.is_over();
        self.options.seats.obey(order)?;
        self.rounds.obey(order)
    }

    fn awaiting(&self) -> Awaiting {
        match self.rounds.current().reducer().awaiting() {
            Awaiting::Nothing if self.rounds.place() + 1 < PARTS.len() && !self.is_ended => Awaiting::Next,
            other => other,
        }
    }

    fn view(&self) -> View<'_> {
        self.rounds.view()
    }

    fn seats(&self) -> &Seats {
        &self.options.seats
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.part_scores().iter().sum()]
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

impl Series for Daily {
    fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    fn series_view(&self) -> SeriesView {
        SeriesView::Daily(DailyView { scores: self.part_scores(), given_up: self.given_up })
    }

    fn summary(&self) -> Option<&Round> {
        Some(self.rounds.current())
    }
}

pub fn deal(dealer: &Dealer) -> Option<Deal> {
    let dealer = Dealer { range: Interval::CLASSIC, ..*dealer };
    PARTS.into_iter().map(|part| crate::games::deal(part, &dealer)).collect::<Option<_>>().map(Deal::Daily)
}

//! The daily: three solo games in a row, scored together.

use std::sync::Arc;

use super::series::{Round, Series};
use super::{Applied, Awaiting, Deal, GameKind, GameOptions, Move, Order, RoundDeal, View};

pub const PARTS: [GameKind; 3] = [GameKind::Hilo, GameKind::Liar, GameKind::Phrase];

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    series: Series,
    parts: Arc<[RoundDeal]>,
    options: GameOptions,
    is_ended: bool,
}

impl Daily {
    pub fn new(deals: &[Deal], options: &GameOptions) -> Option<Self> {
        let parts: Arc<[RoundDeal]> =
            PARTS.iter().zip(deals).map(|(&game, deal)| RoundDeal { game, deal: deal.clone() }).collect();
        let is_whole =
            deals.len() == PARTS.len() && parts.iter().all(|part| Series::start(part, options).is_some());
        Some(Self {
            series: Series::start(parts.first().filter(|_| is_whole)?, options)?,
            parts,
            options: options.clone(),
            is_ended: false,
        })
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// What each part so far adds to the score: guesses for a number, wrong letters for the phrase.
    pub fn tallies(&self) -> Vec<u32> {
        let tally = |part: &Round| match part.game.view() {
            View::Numbers(view) => view.lane().guesses.len(),
            other => other.board().map_or(0, |board| board.misses().count()),
        };
        self.series.rounds().map(|part| tally(part) as u32).collect()
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.series.current().game.awaiting() {
            Awaiting::Nothing if self.series.place() + 1 < PARTS.len() && !self.is_ended => Awaiting::Next,
            other => other,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let mut next = self.clone();
        let events = match (self.awaiting(), mv) {
            (Awaiting::Next, Move::Next) => {
                next.series.go_on_to(&self.parts[self.series.place() + 1], &self.options)?
            }
            _ => next.series.apply(mv)?,
        };
        Ok((next, events))
    }

    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let mut next = Self { is_ended: *order == Order::End, ..self.clone() };
        next.options.seats.obey(order)?;
        next.series.obey(order).map(|events| (next, events))
    }
}

//! The daily: three solo games in a row, scored together.

use super::{Applied, Awaiting, Deal, Event, Game, GameKind, Move, Refusal, View};

pub const PARTS: [GameKind; 3] = [GameKind::Hilo, GameKind::Liar, GameKind::Phrase];

#[derive(Clone, Debug, PartialEq)]
pub struct DailyGame {
    parts: Vec<Game>,
    current: usize,
}

impl DailyGame {
    pub fn new(deals: &[Deal]) -> Option<Self> {
        let parts = PARTS.iter().zip(deals).map(|(&kind, deal)| Game::new(kind, deal, &super::House::of(1)));
        let parts: Vec<Game> = parts.collect::<Option<_>>()?;
        (deals.len() == PARTS.len()).then_some(Self { parts, current: 0 })
    }

    pub fn parts(&self) -> &[Game] {
        &self.parts
    }

    pub fn current(&self) -> &Game {
        &self.parts[self.current]
    }

    /// The place of the part in play among [`PARTS`].
    pub fn place(&self) -> usize {
        self.current
    }

    /// What each part adds to the score: guesses for a number, wrong letters for the phrase.
    pub fn tallies(&self) -> Vec<u32> {
        let tally = |part: &Game| match part.view() {
            View::Number(view) => view.lane().guesses.len(),
            other => other.board().map_or(0, |board| board.misses().count()),
        };
        self.parts.iter().map(|part| tally(part) as u32).collect()
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.current().awaiting() {
            Awaiting::Nothing if self.current + 1 < PARTS.len() => Awaiting::Next,
            other => other,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let mut next = self.clone();
        let events = match (self.awaiting(), mv) {
            (Awaiting::Next, Move::Next) => {
                next.current += 1;
                vec![Event::PartBegan(PARTS[next.current])]
            }
            (Awaiting::Next, _) => return Err(Refusal::NotNow),
            _ => {
                let (part, events) = self.current().apply(mv)?;
                next.parts[self.current] = part;
                events
            }
        };
        Ok((next, events))
    }
}

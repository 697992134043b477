//! Games one after another. Each format that stands on this says what comes next, and how it all adds up.

use rpds::VectorSync;

use super::{Applied, Event, Game, GameKind, GameOptions, Move, Order, Refusal, RoundDeal};

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// A persistent vector, so that a move costs the same however long the series runs.
    past: VectorSync<Round>,
    current: Box<Round>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub kind: GameKind,
    pub game: Game,
    /// Whether any player has moved in it.
    pub has_begun: bool,
}

impl Round {
    fn new(stage: &RoundDeal, options: &GameOptions) -> Option<Box<Self>> {
        let game = Game::new(stage.game, &stage.deal, options).filter(|game| game.series().is_none())?;
        Some(Self { kind: stage.game, game, has_begun: false }.into())
    }
}

impl Series {
    pub fn start(stage: &RoundDeal, options: &GameOptions) -> Option<Self> {
        Some(Self { past: VectorSync::new_sync(), current: Round::new(stage, options)? })
    }

    pub fn go_on_to(&mut self, stage: &RoundDeal, options: &GameOptions) -> Result<Vec<Event>, Refusal> {
        let next = Round::new(stage, options).ok_or(Refusal::NotNow)?;
        self.past.push_back_mut(*std::mem::replace(&mut self.current, next));
        Ok(vec![Event::RoundOpened])
    }

    pub fn current(&self) -> &Round {
        &self.current
    }

    /// The current round's, from 0.
    pub fn place(&self) -> usize {
        self.past.len()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().chain([self.current()])
    }

    pub fn is_between_rounds(&self) -> bool {
        self.current.game.is_over()
    }

    pub fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        let events = self.take(self.current.game.apply(mv))?;
        self.current.has_begun |= mv.is_a_play();
        Ok(events)
    }

    /// Between rounds there is nothing to skip or reveal, and the rest concerns only the format.
    pub fn obey(&mut self, order: &Order) -> Result<Vec<Event>, Refusal> {
        match (self.is_between_rounds(), order) {
            (true, Order::Skip | Order::Reveal) => Err(Refusal::NotNow),
            (true, _) => Ok(Vec::new()),
            (false, _) => self.take(self.current.game.obey(order)),
        }
    }

    fn take(&mut self, applied: Applied<Game>) -> Result<Vec<Event>, Refusal> {
        let (game, events) = applied?;
        self.current.game = game;
        Ok(events)
    }
}

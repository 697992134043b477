//! The rounds of a series so far. By themselves they are a single game: a series of one round.

use rpds::VectorSync;

use crate::games::series::Series;
use crate::games::teaching::Asked;
use crate::games::{
    Applied, Awaiting, Event, GameKind, GameOptions, Move, Order, Reducer, Refusal, RoundDeal, Seat,
    SeriesView, SingleGame, View, What,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub kind: GameKind,
    game: SingleGame,
    /// Whether any player has moved in it.
    pub has_begun: bool,
}

impl Round {
    fn new(dealt: &RoundDeal, options: &GameOptions) -> Option<Box<Self>> {
        if !dealt.deal.is_for(dealt.game) {
            return None;
        }
        let game = SingleGame::new(&dealt.deal, options)?;
        Some(Self { kind: dealt.game, game, has_begun: false }.into())
    }

    /// The rules of the game that is played in it.
    pub fn reducer(&self) -> &dyn Reducer {
        self.game.reducer()
    }

    pub fn view(&self) -> View<'_> {
        self.reducer().view()
    }

    pub fn is_over(&self) -> bool {
        self.reducer().is_over()
    }

    /// Those who may buzz, while [`Awaiting::Buzzers`].
    pub fn buzzers(&self) -> Vec<Seat> {
        let SingleGame::TossUp(game) = &self.game else { return Vec::new() };
        game.buzzers()
    }

    /// What a lesson has asked so far.
    pub fn taught(&self) -> Option<Asked> {
        let SingleGame::Lesson(lesson) = &self.game else { return None };
        Some(lesson.taught())
    }

    /// Whether this move gets a false answer. That is a secret, for looking back.
    pub fn lies_to(&self, mv: &Move) -> bool {
        matches!(&self.game, SingleGame::Numbers(game) if game.lies_to(mv))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rounds {
    /// A persistent vector, so that a move costs the same however long the series runs.
    past: VectorSync<Round>,
    current: Box<Round>,
}

impl Rounds {
    pub fn start(first: &RoundDeal, options: &GameOptions) -> Option<Self> {
        Some(Self { past: VectorSync::new_sync(), current: Round::new(first, options)? })
    }

    pub fn go_on_to(&mut self, next: &RoundDeal, options: &GameOptions) -> Applied {
        let next = Round::new(next, options).ok_or(Refusal::NotNow)?;
        self.past.push_back_mut(*std::mem::replace(&mut self.current, next));
        Ok(vec![Event::of(What::RoundOpened)])
    }

    pub fn current(&self) -> &Round {
        &self.current
    }

    pub fn previous(&self) -> Option<&Round> {
        self.past.last()
    }

    /// The place of the current round, counted from 0.
    pub fn place(&self) -> usize {
        self.past.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().chain([self.current()])
    }
}

/// Each answer is that of the current round.
impl Reducer for Rounds {
    fn apply(&mut self, mv: &Move) -> Applied {
        self.current.has_begun |= mv.is_a_play();
        self.current.game.reducer_mut().apply(mv)
    }

    /// Between rounds there is nothing to skip or reveal, and the other orders concern only the series.
    fn obey(&mut self, order: &Order) -> Applied {
        match (self.is_over(), order) {
            (_, Order::Points(..)) if self.current.kind != GameKind::Lesson => Err(Refusal::OnlyInAMatch),
            (true, Order::Skip | Order::Reveal) => Err(Refusal::NotNow),
            (true, _) => Ok(Vec::new()),
            (false, _) => self.current.game.reducer_mut().obey(order),
        }
    }

    fn awaiting(&self) -> Awaiting {
        self.current.reducer().awaiting()
    }

    fn view(&self) -> View<'_> {
        self.current.view()
    }

    fn scores(&self) -> Vec<u32> {
        self.current.reducer().scores()
    }

    fn ranks(&self) -> Vec<usize> {
        self.current.reducer().ranks()
    }

    fn has_succeeded(&self, seat: Seat) -> bool {
        self.current.reducer().has_succeeded(seat)
    }

    fn is_for_top_ten(&self) -> bool {
        self.current.reducer().is_for_top_ten()
    }
}

impl Series for Rounds {
    fn rounds(&self) -> &Rounds {
        self
    }

    fn series_view(&self) -> SeriesView {
        SeriesView::Single
    }

    fn summary(&self) -> Option<&Round> {
        Some(self.current())
    }
}

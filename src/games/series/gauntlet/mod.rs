//! The Gauntlet: twelve solo stages, with lives that carry over and a choice after each.

mod deal;
mod perks;
mod run;
mod stages;

use std::sync::Arc;

pub use deal::deal;
pub use perks::{Perk, SHIELD};
pub use run::{
    FIRST_LIVES, FLAWLESS, HARDER_POINTS, LIGHT_PACK, MOST_CARRIED, Offer, Run, SPARE_POINTS, STAGE_POINTS,
    StageProgress,
};
pub use stages::{StageKind, StageRules};

use crate::games::board::BoardEvent;
use crate::games::series::{Rounds, Series};
use crate::games::{
    Applied, Awaiting, Event, GameOptions, Level, Move, Order, Points, Reducer, Refusal, Seat, Seats,
    SeriesView, StageDeal, StageOption, View, What,
};

pub const STAGES: usize = 12;

pub fn is_boss(stage: usize) -> bool {
    stage.is_multiple_of(4)
}

#[derive(Clone, Debug, PartialEq)]
pub enum GauntletEvent {
    LivesLost { lost: u32, lives: u32 },
    LivesGained { gained: u32, lives: u32 },
    DuelLost,
    StageCleared { stage: usize },
    PerkTaken(Perk),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauntlet {
    rounds: Rounds,
    deals: Arc<[StageDeal]>,
    run: Run,
    options: GameOptions,
}

impl Gauntlet {
    pub fn new(deals: &Arc<[StageDeal]>, options: &GameOptions) -> Option<Self> {
        let is_whole = deals.len() == STAGES
            && deals.iter().all(|dealt| !dealt.options.is_empty() && dealt.perks.contains(&Perk::Heart));
        if !is_whole {
            return None;
        }
        let StageOption { rules, round } = &deals[0].options[0];
        let mut run = Run::new(options.choices.tier, options.seats.rules());
        Some(Self {
            rounds: Rounds::start(round, &run.enter(*rules, options))?,
            deals: deals.clone(),
            run,
            options: options.clone(),
        })
    }

    fn take(&mut self, perk: Perk) -> Vec<Event> {
        let gained = self.run.take(perk);
        self.make_offer(Some(perk));
        [Event::of(GauntletEvent::PerkTaken(perk))].into_iter().chain(gained).collect()
    }

    fn play(&mut self, mv: &Move) -> Applied {
        let mut events = self.rounds.apply(mv)?;
        let is_a_miss = matches!(
            events.first(),
            Some(Event { seat: Some(Seat(0)), what: What::Board(BoardEvent::Called { tiles: 0, .. }) })
        );
        if is_a_miss || matches!(mv, Move::Guess(_) | Move::Try(_) | Move::Solve(_) | Move::Answer(..)) {
            events.extend(self.run.spend(self.rounds.is_over()));
        }
        if self.rounds.is_over() && self.run.lives > 0 && self.rounds.current().reducer().ranks()[0] > 1 {
            events.push(Event::of(GauntletEvent::DuelLost));
            events.extend(self.run.lose(self.run.penalty()));
        }
        if self.run.lives == 0 {
            events.extend(self.rounds.obey(&Order::End)?);
        } else if self.rounds.is_over() {
            events.extend(self.run.clear());
            self.make_offer(None);
        }
        Ok(events)
    }

    fn make_offer(&mut self, taken: Option<Perk>) {
        self.run.make_offer(&self.deals[self.run.stage()..], taken);
    }
}

impl Reducer for Gauntlet {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (&self.run.offer, mv) {
            (Some(Offer { perks, taken: None, .. }), &Move::Perk(perk)) if perks.contains(&perk) => {
                self.take(perk)
            }
            (Some(Offer { taken: Some(_), .. }), &Move::PickStage(at)) => {
                let option = self.deals[self.run.stage()].options.get(at).ok_or(Refusal::NotNow)?;
                self.rounds.go_on_to(&option.round, &self.run.enter(option.rules, &self.options))?
            }
            _ => self.play(mv)?,
        };
        Ok(events)
    }

    /// A stage that is given up costs a life, and is not cleared.
    fn obey(&mut self, order: &Order) -> Applied {
        self.options.seats.obey(order)?;
        let mut events = self.rounds.obey(order)?;
        match order {
            Order::End => self.run.offer = None,
            Order::Reveal => {
                events.extend(self.run.lose(self.run.penalty()));
                self.make_offer(None);
            }
            _ => {}
        }
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        if self.run.offer.is_some() { Awaiting::Choice } else { self.rounds.current().reducer().awaiting() }
    }

    fn view(&self) -> View<'_> {
        self.rounds.view()
    }

    fn seats(&self) -> &Seats {
        &self.options.seats
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.run.cleared() as u32]
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

impl Series for Gauntlet {
    fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    fn series_view(&self) -> SeriesView {
        SeriesView::Gauntlet(self.run.clone())
    }

    fn choices(&self) -> Vec<Move> {
        match &self.run.offer {
            Some(Offer { perks, taken: None, .. }) => perks.iter().copied().map(Move::Perk).collect(),
            Some(Offer { options, .. }) => (0..options.len()).map(Move::PickStage).collect(),
            None => Vec::new(),
        }
    }

    fn lives(&self) -> Option<u32> {
        Some(self.run.lives)
    }

    fn run_points(&self) -> Option<Points> {
        Some(self.run.points)
    }

    /// For the duel.
    fn guest(&self) -> Option<Level> {
        Some(Level::Expert)
    }
}

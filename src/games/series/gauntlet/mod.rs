//! The Gauntlet: twelve solo stages, with lives that carry over and a choice after each.

mod deal;
mod stages;

use std::sync::Arc;

pub use deal::deal;
pub use stages::{Perk, StageKind, StageRules};

use crate::games::board::BoardEvent;
use crate::games::series::{Rounds, Series};
use crate::games::{
    Aid, Applied, Awaiting, Event, GameOptions, LetterValues, Level, Move, Order, Reducer, Refusal, Seat,
    Seats, SeriesView, StageDeal, StageOption, TurnRule, View, What,
};

pub const STAGES: usize = 12;
pub const FIRST_LIVES: u32 = 3;
pub const MOST_LIVES: u32 = 5;
pub const PERKS_OFFERED: usize = 3;
pub const SHIELD: u32 = 3;
pub const MOST_CARRIED: u32 = 2;

pub fn is_boss(stage: usize) -> bool {
    stage.is_multiple_of(4)
}

/// All that the player may know of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub lives: u32,
    /// The stages so far, the one in play last.
    pub stages: Vec<StageProgress>,
    /// Each perk, with the number of stages that it will still help in. `None` lasts for the whole run.
    pub perks: Vec<(Perk, Option<usize>)>,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageProgress {
    /// The rules of the stage in play. The allowance includes what the perks add.
    pub rules: StageRules,
    pub used: u32,
    pub lives_lost: u32,
    pub is_cleared: bool,
}

impl StageProgress {
    /// What is left of the allowance.
    pub fn free(&self) -> u32 {
        self.rules.allowance.saturating_sub(self.used)
    }
}

/// A perk is chosen first, and then one of the options for the next stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub perks: Vec<Perk>,
    pub taken: Option<Perk>,
    pub options: Vec<StageRules>,
}

impl Run {
    /// From 1.
    pub fn stage(&self) -> usize {
        self.stages.len()
    }

    pub fn current(&self) -> &StageProgress {
        &self.stages[self.stage() - 1]
    }

    pub fn cleared(&self) -> usize {
        self.stages.iter().filter(|stage| stage.is_cleared).count()
    }

    fn has(&self, perk: Perk) -> bool {
        self.perks.iter().any(|&(held, _)| held == perk)
    }

    fn with_perks(&self, rules: StageRules) -> StageRules {
        let (is_a_board, one_if) = (rules.kind.is_a_board(), |perk| u32::from(self.has(perk)));
        let unused = self.stages.last().map_or(0, StageProgress::free);
        let more = one_if(if is_a_board { Perk::Eraser } else { Perk::Patience })
            + one_if(Perk::Shield) * SHIELD
            + one_if(Perk::Thrift) * unused.min(MOST_CARRIED);
        let fewer = if is_a_board { one_if(Perk::Bargain) } else { 0 };
        StageRules { allowance: rules.allowance.saturating_add(more).saturating_sub(fewer), ..rules }
    }

    /// Starts a stage, and gives the options that it is played with. `of_the_run` are those of the whole run.
    fn enter(&mut self, rules: StageRules, of_the_run: &GameOptions) -> GameOptions {
        let (rules, kind) = (self.with_perks(rules), rules.kind);
        let mut aids: Vec<Aid> = self.perks.iter().filter_map(|(perk, _)| perk.aid(kind)).collect();
        // A free vowel must not take the first letter's place.
        aids.sort_by_key(|aid| *aid != Aid::Initial);
        for (_, uses) in
            self.perks.iter_mut().filter(|(perk, _)| *perk == Perk::Shield || perk.aid(kind).is_some())
        {
            *uses = uses.map(|uses| uses - 1);
        }
        self.perks.retain(|&(_, uses)| uses != Some(0));
        self.stages.push(StageProgress { rules, used: 0, lives_lost: 0, is_cleared: false });
        self.offer = None;
        let seats = 1 + usize::from(kind == StageKind::Duel);
        GameOptions {
            twist: kind.twist(),
            values: LetterValues::OnePoint,
            aids,
            turns: TurnRule::OneLetter,
            clues: of_the_run.clues,
            ..GameOptions::of(Seats::new(seats, seats).under(of_the_run.seats.rules()))
        }
    }

    fn gain(&mut self, lives: u32) -> Option<Event> {
        let gained = lives.min(MOST_LIVES - self.lives);
        self.lives += gained;
        (gained > 0).then_some(Event::of(GauntletEvent::LivesGained { gained, lives: self.lives }))
    }

    fn lose_a_life(&mut self) -> Event {
        self.lives = self.lives.saturating_sub(1);
        self.stages.last_mut().into_iter().for_each(|stage| stage.lives_lost += 1);
        Event::of(GauntletEvent::LifeLost { lives: self.lives })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum GauntletEvent {
    LifeLost { lives: u32 },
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
        let StageOption { rules, round } = &deals.first().filter(|_| is_whole)?.options[0];
        let mut run = Run { lives: FIRST_LIVES, stages: Vec::new(), perks: Vec::new(), offer: None };
        Some(Self {
            rounds: Rounds::start(round, &run.enter(*rules, options))?,
            deals: deals.clone(),
            run,
            options: options.clone(),
        })
    }

    fn take(&mut self, perk: Perk) -> Vec<Event> {
        self.run.perks.extend((perk.uses() != Some(0)).then_some((perk, perk.uses())));
        self.make_offer(Some(perk));
        [Event::of(GauntletEvent::PerkTaken(perk))].into_iter().chain(self.run.gain(perk.lives())).collect()
    }

    fn play(&mut self, mv: &Move) -> Applied {
        let mut events = self.rounds.apply(mv)?;
        let is_a_miss = matches!(
            events.first(),
            Some(Event { seat: Some(Seat(0)), what: What::Board(BoardEvent::Called { tiles: 0, .. }) })
        );
        if is_a_miss || matches!(mv, Move::Guess(_) | Move::Try(_)) {
            self.run.stages.last_mut().into_iter().for_each(|stage| stage.used += 1);
            // Otherwise the last life would buy a guess that can't win.
            let is_spared = self.run.lives == 1 && self.rounds.is_over();
            let is_past_the_allowance = self.run.current().used > self.run.current().rules.allowance;
            events.extend((is_past_the_allowance && !is_spared).then(|| self.run.lose_a_life()));
        }
        if self.rounds.is_over() && self.run.lives > 0 && self.rounds.current().ranks()[0] > 1 {
            events.extend([Event::of(GauntletEvent::DuelLost), self.run.lose_a_life()]);
        }
        match (self.run.lives, self.rounds.is_over()) {
            (0, _) => events.extend(self.rounds.obey(&Order::End)?),
            (_, true) => events.extend(self.clear()),
            (_, false) => {}
        }
        Ok(events)
    }

    fn clear(&mut self) -> Vec<Event> {
        let (stage, run) = (self.run.stage(), &mut self.run);
        run.stages[stage - 1].is_cleared = true;
        let reward =
            u32::from(run.current().rules.is_rich) + u32::from(is_boss(stage) && run.has(Perk::Trophy));
        let events =
            [Event::of(GauntletEvent::StageCleared { stage })].into_iter().chain(run.gain(reward)).collect();
        self.make_offer(None);
        events
    }

    fn make_offer(&mut self, taken: Option<Perk>) {
        let offered = self.run.offer.take().map(|offer| offer.perks);
        self.run.offer = self.deals.get(self.run.stage()).filter(|_| self.run.lives > 0).map(|dealt| Offer {
            perks: offered.unwrap_or_else(|| self.perks_to_offer(dealt)),
            taken,
            options: dealt.options.iter().map(|option| self.run.with_perks(option.rules)).collect(),
        });
    }

    /// A perk that can do nothing in the rest of the run is offered only to make up the number.
    fn perks_to_offer(&self, dealt: &StageDeal) -> Vec<Perk> {
        let ahead = || {
            self.deals[self.run.stage()..]
                .iter()
                .flat_map(|dealt| &dealt.options)
                .map(|option| option.rules.kind)
        };
        let is_of_use = |perk: Perk| {
            self.run.lives + perk.lives() <= MOST_LIVES && ahead().any(|kind| perk.helps_in(kind))
        };
        let mut perks: Vec<Perk> = dealt.perks.iter().copied().filter(|&perk| !self.run.has(perk)).collect();
        perks.sort_by_key(|&perk| !is_of_use(perk));
        perks.truncate(PERKS_OFFERED);
        perks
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
                events.push(self.run.lose_a_life());
                self.make_offer(None);
            }
            _ => {}
        }
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        if self.run.offer.is_some() { Awaiting::Choice } else { self.rounds.current().awaiting() }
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

    /// For the duel.
    fn guest(&self) -> Option<Level> {
        Some(Level::Expert)
    }
}

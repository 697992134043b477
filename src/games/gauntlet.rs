//! The Gauntlet: twelve solo stages, with lives that carry over and a choice after each.

use std::sync::Arc;

use super::series::Series;
use super::trial::{Aid, Perk, StageDeal, StageKind, StageOption, StageRules};
use super::{Applied, Awaiting, Event, GameOptions, Move, Order, Refusal, Seat, Seats, TurnRule};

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
    /// Each with the stages that it will still help in, unless it lasts.
    pub perks: Vec<(Perk, Option<usize>)>,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageProgress {
    /// With what the perks add to the allowance.
    pub terms: StageRules,
    pub used: u32,
    pub lives_lost: u32,
    pub is_cleared: bool,
}

/// A perk is chosen first, and then a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub perks: Vec<Perk>,
    pub taken: Option<Perk>,
    pub paths: Vec<StageRules>,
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

    fn with_perks(&self, terms: StageRules) -> StageRules {
        let (is_a_board, one_if) = (terms.trial.is_a_board(), |perk| u32::from(self.has(perk)));
        let unused = self.stages.last().map_or(0, |last| last.terms.allowance.saturating_sub(last.used));
        let more = one_if(if is_a_board { Perk::Eraser } else { Perk::Patience })
            + one_if(Perk::Shield) * SHIELD
            + one_if(Perk::Thrift) * unused.min(MOST_CARRIED);
        let fewer = if is_a_board { one_if(Perk::Bargain) } else { 0 };
        StageRules { allowance: terms.allowance.saturating_add(more).saturating_sub(fewer), ..terms }
    }

    /// Starts a stage, and gives the house that it is played in.
    fn enter(&mut self, terms: StageRules) -> GameOptions {
        let (terms, trial) = (self.with_perks(terms), terms.trial);
        let mut aids: Vec<Aid> = self.perks.iter().filter_map(|(perk, _)| perk.aid(trial)).collect();
        // A free vowel must not take the first letter's place.
        aids.sort_by_key(|aid| *aid != Aid::Initial);
        for (_, uses) in
            self.perks.iter_mut().filter(|(perk, _)| *perk == Perk::Shield || perk.aid(trial).is_some())
        {
            *uses = uses.map(|uses| uses - 1);
        }
        self.perks.retain(|&(_, uses)| uses != Some(0));
        self.stages.push(StageProgress { terms, used: 0, lives_lost: 0, is_cleared: false });
        self.offer = None;
        let seats = 1 + usize::from(trial == StageKind::Duel);
        GameOptions {
            trial: Some(trial),
            aids,
            turns: TurnRule::OneLetter,
            ..GameOptions::of(Seats::new(seats, seats))
        }
    }

    fn gain(&mut self, lives: u32) -> Option<Event> {
        let gained = lives.min(MOST_LIVES - self.lives);
        self.lives += gained;
        (gained > 0).then_some(Event::LivesGained { gained, lives: self.lives })
    }

    fn lose_a_life(&mut self) -> Event {
        self.lives = self.lives.saturating_sub(1);
        self.stages.last_mut().into_iter().for_each(|stage| stage.lives_lost += 1);
        Event::LifeLost { lives: self.lives }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauntlet {
    series: Series,
    legs: Arc<[StageDeal]>,
    run: Run,
    seats: Seats,
}

impl Gauntlet {
    pub fn new(legs: &Arc<[StageDeal]>, options: &GameOptions) -> Option<Self> {
        let is_whole = legs.len() == STAGES
            && legs.iter().all(|leg| !leg.paths.is_empty() && leg.perks.contains(&Perk::Heart));
        let StageOption { terms, stage } = &legs.first().filter(|_| is_whole)?.paths[0];
        let mut run = Run { lives: FIRST_LIVES, stages: Vec::new(), perks: Vec::new(), offer: None };
        Some(Self {
            series: Series::start(stage, &run.enter(*terms))?,
            legs: legs.clone(),
            run,
            seats: options.seats.clone(),
        })
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn awaiting(&self) -> Awaiting {
        if self.run.offer.is_some() { Awaiting::Choice } else { self.series.current().game.awaiting() }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        let mut next = self.clone();
        let events = match (&self.run.offer, mv) {
            (Some(Offer { perks, taken: None, .. }), &Move::Perk(perk)) if perks.contains(&perk) => {
                next.take(perk)
            }
            (Some(Offer { taken: Some(_), .. }), &Move::Path(at)) => {
                let path = self.legs[self.run.stage()].paths.get(at).ok_or(Refusal::NotNow)?;
                next.series.go_on_to(&path.stage, &next.run.enter(path.terms))?
            }
            _ => next.play(mv)?,
        };
        Ok((next, events))
    }

    fn take(&mut self, perk: Perk) -> Vec<Event> {
        self.run.perks.extend((perk.uses() != Some(0)).then_some((perk, perk.uses())));
        self.make_offer(Some(perk));
        [Event::PerkTaken(perk)].into_iter().chain(self.run.gain(perk.lives())).collect()
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        let mut events = self.series.apply(mv)?;
        let is_a_miss = matches!(events.first(), Some(Event::Called { seat: Seat(0), tiles: 0, .. }));
        if is_a_miss || matches!(mv, Move::Guess(_) | Move::Try(_)) {
            self.run.stages.last_mut().into_iter().for_each(|stage| stage.used += 1);
            // Otherwise the last life would buy a guess that can't win.
            let is_spared = self.run.lives == 1 && self.series.is_between_rounds();
            let is_past_the_allowance = self.run.current().used > self.run.current().terms.allowance;
            events.extend((is_past_the_allowance && !is_spared).then(|| self.run.lose_a_life()));
        }
        if self.series.is_between_rounds() && self.run.lives > 0 && self.series.current().game.ranks()[0] > 1
        {
            events.extend([Event::DuelLost, self.run.lose_a_life()]);
        }
        match (self.run.lives, self.series.is_between_rounds()) {
            (0, _) => events.extend(self.series.obey(&Order::End)?),
            (_, true) => events.extend(self.clear()),
            (_, false) => {}
        }
        Ok(events)
    }

    fn clear(&mut self) -> Vec<Event> {
        let (stage, run) = (self.run.stage(), &mut self.run);
        run.stages[stage - 1].is_cleared = true;
        let reward =
            u32::from(run.current().terms.is_rich) + u32::from(is_boss(stage) && run.has(Perk::Trophy));
        let events = [Event::StageCleared { stage }].into_iter().chain(run.gain(reward)).collect();
        self.make_offer(None);
        events
    }

    fn make_offer(&mut self, taken: Option<Perk>) {
        let offered = self.run.offer.take().map(|offer| offer.perks);
        self.run.offer = self.legs.get(self.run.stage()).filter(|_| self.run.lives > 0).map(|leg| Offer {
            perks: offered.unwrap_or_else(|| self.perks_to_offer(leg)),
            taken,
            paths: leg.paths.iter().map(|path| self.run.with_perks(path.terms)).collect(),
        });
    }

    /// A perk that can do nothing in the rest of the run is offered only to make up the number.
    fn perks_to_offer(&self, leg: &StageDeal) -> Vec<Perk> {
        let ahead =
            || self.legs[self.run.stage()..].iter().flat_map(|leg| &leg.paths).map(|path| path.terms.trial);
        let is_of_use = |perk: Perk| {
            self.run.lives + perk.lives() <= MOST_LIVES && ahead().any(|trial| perk.helps_in(trial))
        };
        let mut perks: Vec<Perk> = leg.perks.iter().copied().filter(|&perk| !self.run.has(perk)).collect();
        perks.sort_by_key(|&perk| !is_of_use(perk));
        perks.truncate(PERKS_OFFERED);
        perks
    }

    /// A stage that is given up costs a life, and is not cleared.
    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let mut next = self.clone();
        next.seats.obey(order)?;
        let mut events = next.series.obey(order)?;
        match order {
            Order::End => next.run.offer = None,
            Order::Reveal => {
                events.push(next.run.lose_a_life());
                next.make_offer(None);
            }
            _ => {}
        }
        Ok((next, events))
    }
}

//! What carries over from stage to stage of the Gauntlet: the lives, the perks and the points.

use crate::games::series::gauntlet::{GauntletEvent, Perk, STAGES, StageKind, StageRules, is_boss};
use crate::games::{
    Aid, Choices, ClueTiming, Event, GameOptions, GuessRule, HouseRules, LetterValues, Points, Rules, Seats,
    StageDeal, Tier, TierRule,
};

pub const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
pub const LIGHT_PACK: usize = 8;
const PERKS_OFFERED: usize = 3;
pub const MOST_CARRIED: u32 = 2;
/// What must be left of an allowance for a stage to be flawless.
pub const FLAWLESS: u32 = 3;
pub const STAGE_POINTS: Points = 100;
pub const HARDER_POINTS: Points = 100;
pub const SPARE_POINTS: Points = 25;

/// All that the player may know of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub tier: Tier,
    pub lives: u32,
    pub points: Points,
    /// The stages so far, the one in play last.
    pub stages: Vec<StageProgress>,
    /// Each perk, with the number of stages that it will still help in. `None` lasts for the whole run.
    pub perks: Vec<(Perk, Option<usize>)>,
    pub offer: Option<Offer>,
    /// The perks of each offer so far.
    offered: Vec<Vec<Perk>>,
    rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageProgress {
    /// The rules of the stage in play. The allowance includes what the perks add.
    pub rules: StageRules,
    /// The allowance without the perks.
    pub unaided: u32,
    pub used: u32,
    pub lives_lost: u32,
    pub is_cleared: bool,
    /// The lives that were promised for clearing it.
    pub prize: u32,
}

impl StageProgress {
    /// What is left of the allowance.
    pub fn free(&self) -> u32 {
        self.rules.allowance.saturating_sub(self.used)
    }

    /// What was never needed of it.
    fn spare(&self) -> u32 {
        if self.lives_lost == 0 { self.free() } else { 0 }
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
    pub(super) fn new(tier: Tier, rules: Rules) -> Self {
        Self {
            tier,
            lives: FIRST_LIVES,
            points: 0,
            stages: Vec::new(),
            perks: Vec::new(),
            offer: None,
            offered: Vec::new(),
            rules,
        }
    }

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

    pub fn has(&self, perk: Perk) -> bool {
        self.perks.iter().any(|&(held, _)| held == perk)
    }

    pub fn most_lives(&self) -> u32 {
        let fewer = [TierRule::ThinkFirst, TierRule::LowCeiling].map(|rule| u32::from(self.tier.has(rule)));
        MOST_LIVES + u32::from(self.has(Perk::BigHeart)) - fewer.iter().sum::<u32>()
    }

    /// The lives that each guess or wrong letter past the allowance costs, in the stage in play.
    pub fn penalty(&self) -> u32 {
        1 + u32::from(self.tier.has(TierRule::ToughBosses) && is_boss(self.stage()))
    }

    /// The lives that a stage would be played for. Only the first tier promises one that can't be held.
    pub fn prize_for(&self, rules: StageRules) -> u32 {
        let room = self.most_lives() - if self.tier == Tier::FIRST { 0 } else { self.lives };
        if rules.is_harder { room.min(1 + u32::from(self.has(Perk::Daredevil))) } else { 0 }
    }

    /// Whether the tier takes one off its allowance.
    fn is_cut(&self, rules: StageRules) -> bool {
        self.tier.has(if rules.kind.is_a_board() { TierRule::HardWords } else { TierRule::ShortRations })
    }

    fn with_perks(&self, rules: StageRules) -> StageRules {
        let unused =
            if self.has(Perk::Thrift) { self.stages.last().map_or(0, StageProgress::free) } else { 0 };
        let change = self.perks.iter().map(|(perk, _)| perk.allowance(rules)).sum::<i32>()
            - i32::from(self.is_cut(rules));
        StageRules {
            allowance: rules.allowance.saturating_add(unused.min(MOST_CARRIED)).saturating_add_signed(change),
            ..rules
        }
    }

    /// Starts a stage, and gives the options that it is played with. `of_the_run` are those of the whole run.
    pub(super) fn enter(&mut self, rules: StageRules, of_the_run: &GameOptions) -> GameOptions {
        let (unaided, rules, kind) =
            (rules.allowance.saturating_sub(self.is_cut(rules).into()), self.with_perks(rules), rules.kind);
        let mut aids: Vec<Aid> = self.perks.iter().filter_map(|(perk, _)| perk.aid(kind)).collect();
        // A free vowel must not take the first letter's place.
        aids.sort_by_key(|aid| *aid != Aid::Initial);
        let clues = if self.has(Perk::Reader) {
            ClueTiming::Start
        } else if self.tier.has(TierRule::ThinkFirst) {
            ClueTiming::Never
        } else {
            of_the_run.clues
        };
        let is_hard = self.tier.has(TierRule::HardWords) || self.has(Perk::Purist);

        for (_, uses) in self.perks.iter_mut().filter(|(perk, _)| perk.helps_in(rules)) {
            *uses = uses.map(|uses| uses - 1);
        }
        self.perks.retain(|&(_, uses)| uses != Some(0));
        self.stages.push(StageProgress {
            rules,
            unaided,
            used: 0,
            lives_lost: 0,
            is_cleared: false,
            prize: self.prize_for(rules),
        });
        self.offer = None;
        let seats = 1 + usize::from(kind == StageKind::Duel);
        GameOptions {
            twist: kind.twist(),
            values: LetterValues::OnePoint,
            aids,
            house: HouseRules { one_letter_a_turn: true, ..HouseRules::default() },
            choices: Choices {
                guesses: if is_hard { GuessRule::Fitting } else { GuessRule::Any },
                ..Choices::default()
            },
            clues,
            ..GameOptions::of(Seats::new(seats, seats).under(of_the_run.seats.rules()))
        }
    }

    fn current_mut(&mut self) -> &mut StageProgress {
        let place = self.stage() - 1;
        &mut self.stages[place]
    }

    /// Counts a guess or a wrong letter. `is_right` if it ends the stage.
    pub(super) fn spend(&mut self, is_right: bool) -> Vec<Event> {
        self.current_mut().used += 1;
        // Otherwise the last life would buy a guess that can't win.
        if self.current().used <= self.current().rules.allowance || (is_right && self.lives == 1) {
            return Vec::new();
        }
        if self.has(Perk::Armour) && !is_right && self.current().lives_lost == 0 {
            self.current_mut().rules.allowance = self.current().used + 1;
        }
        self.lose(if is_right { self.penalty().min(self.lives - 1) } else { self.penalty() })
    }

    fn gain(&mut self, lives: u32) -> Option<Event> {
        let gained = lives.min(self.most_lives() - self.lives);
        self.lives += gained;
        (gained > 0).then_some(Event::of(GauntletEvent::LivesGained { gained, lives: self.lives }))
    }

    pub(super) fn lose(&mut self, lives: u32) -> Vec<Event> {
        let lost = lives.min(self.lives);
        self.lives -= lost;
        self.current_mut().lives_lost += lost;
        let mut events = vec![Event::of(GauntletEvent::LivesLost { lost, lives: self.lives })];
        if self.lives == 0 && self.has(Perk::SecondWind) {
            self.perks.retain(|&(perk, _)| perk != Perk::SecondWind);
            events.extend(self.gain(1));
        }
        events
    }

    pub(super) fn take(&mut self, perk: Perk) -> Option<Event> {
        if perk.uses() != Some(0) {
            self.perks.push((perk, perk.uses()));
        }
        if self.tier.has(TierRule::LightPack) && self.perks.len() > LIGHT_PACK {
            self.perks.remove(0);
        }
        self.lives = self.lives.saturating_add_signed(perk.lives().min(0)).min(self.most_lives());
        self.gain(perk.lives().max(0) as u32)
    }

    pub(super) fn clear(&mut self) -> Vec<Event> {
        self.current_mut().is_cleared = true;
        let (stage, progress) = (self.stage(), *self.current());
        let points = STAGE_POINTS
            + SPARE_POINTS * progress.spare()
            + HARDER_POINTS * u32::from(progress.rules.is_harder);
        self.points += points * (1 + u32::from(self.has(Perk::Gambler)));
        let from_perks = [(Perk::Trophy, is_boss(stage)), (Perk::Flawless, progress.spare() >= FLAWLESS)];
        let lives = progress.prize
            + from_perks.iter().filter(|&&(perk, is_earned)| is_earned && self.has(perk)).count() as u32;
        [Event::of(GauntletEvent::StageCleared { stage })].into_iter().chain(self.gain(lives)).collect()
    }

    /// `ahead` are the stages that are still to come. Once a perk is `taken`, only the options change.
    pub(super) fn make_offer(&mut self, ahead: &[StageDeal], taken: Option<Perk>) {
        let offered = self.offer.take().map(|offer| offer.perks);
        if self.lives == 0 {
            return;
        }
        self.offer = ahead.first().map(|next| Offer {
            perks: offered.unwrap_or_else(|| self.perks_to_offer(ahead)),
            taken,
            options: next.options.iter().map(|option| self.with_perks(option.rules)).collect(),
        });
    }

    /// Those that can still help, and of those the ones that have been offered least.
    fn perks_to_offer(&mut self, ahead: &[StageDeal]) -> Vec<Perk> {
        let mut perks: Vec<Perk> = ahead[0].perks.iter().copied().filter(|&perk| !self.has(perk)).collect();
        if self.tier == Tier::FIRST && self.rules < Rules::Third {
            // Formats 2 and 3 made up the number there with perks that could do nothing.
            perks.sort_by_key(|&perk| !self.is_of_use(perk, ahead));
        } else {
            perks.retain(|&perk| self.is_of_use(perk, ahead) && self.pays_in_time(perk));
            perks.sort_by_key(|perk| self.offered.iter().filter(|offer| offer.contains(perk)).count());
        }
        let is_new = |perk: &Perk| self.offered.last().is_none_or(|last| !last.contains(perk));
        if self.rules >= Rules::Third && perks.iter().any(is_new) {
            perks.retain(is_new);
        }
        perks.truncate(PERKS_OFFERED - usize::from(self.tier.has(TierRule::SlimPickings)));
        self.offered.push(perks.clone());
        perks
    }

    fn is_of_use(&self, perk: Perk, ahead: &[StageDeal]) -> bool {
        let lives = self.lives.saturating_add_signed(perk.lives());
        let mut stages = ahead.iter().flat_map(|dealt| &dealt.options);
        (perk == Perk::BigHeart || (1..=self.most_lives()).contains(&lives))
            && stages.any(|option| perk.helps_in(option.rules))
    }

    /// A life that is won in the last stage comes too late.
    fn pays_in_time(&self, perk: Perk) -> bool {
        let mut before_the_last = self.stage() + 1..STAGES;
        match perk {
            Perk::Trophy => before_the_last.any(is_boss),
            Perk::Flawless | Perk::Daredevil => !before_the_last.is_empty(),
            Perk::Thrift => !before_the_last.is_empty() || self.current().free() > 0,
            _ => true,
        }
    }
}

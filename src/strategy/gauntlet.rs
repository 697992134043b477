//! What a computer player picks between the stages of the Gauntlet.

use crate::games::series::gauntlet::{Perk, Run, STAGES, StageKind, StageRules};
use crate::games::{Dice, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for Run {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        choose(self, level, dice).map(Choice::Move)
    }
}

fn choose(run: &Run, level: Level, dice: &mut Dice) -> Option<Move> {
    let offer = run.offer.as_ref()?;
    if offer.taken.is_none() {
        let best = offer.perks.iter().copied().max_by_key(|&perk| worth(perk, run));
        return if level == Level::Expert { best } else { dice.pick(&offer.perks) }.map(Move::Perk);
    }
    let (&easier, &harder) = (offer.options.first()?, offer.options.last()?);
    let takes_the_harder = match level {
        Level::Expert => risk(harder, run) - f64::from(run.prize_for(harder)) < risk(easier, run),
        Level::Normal | Level::Easy => run.lives < run.most_lives() && dice.happens(0.3),
    };
    Some(Move::PickStage(if takes_the_harder { offer.options.len() - 1 } else { 0 }))
}

/// The lives that the expert can expect to lose, with more weight on the last one.
fn risk(rules: StageRules, run: &Run) -> f64 {
    // What it uses on average, and how widely that varies.
    let (mean, spread) = match rules.kind {
        StageKind::Word => (3.4, 0.35),
        StageKind::Codebreaker => (5.3, 0.45),
        StageKind::Liar => (8.0, 0.9),
        StageKind::Search | StageKind::Wide | StageKind::Late => {
            // Late answers take about a quarter more guesses than halving does.
            (
                libm::log2(rules.top.unwrap_or(1) as f64)
                    * if rules.kind == StageKind::Late { 1.25 } else { 0.9 },
                0.5,
            )
        }
        StageKind::Phrase | StageKind::NoClue | StageKind::Duel => (0.5, 0.8),
        StageKind::NoVowels => (1.5, 1.2),
        StageKind::NoGaps => (6.5, 1.8),
    };
    let over = |allowance: u32| spread * libm::log1p(libm::exp((mean - f64::from(allowance)) / spread));
    let duel = if rules.kind == StageKind::Duel { 0.4 } else { 0.0 };
    over(rules.allowance) + 4.0 * over(rules.allowance + run.lives - 1) + duel
}

/// About the lives that it will save the expert, in tenths.
fn worth(perk: Perk, run: &Run) -> i64 {
    let (ahead, lives) = ((STAGES - run.stage()) as i64, i64::from(run.lives));
    match perk {
        Perk::SecondWind | Perk::Heart => 10,
        Perk::BigHeart => 10 + ahead / 2,
        Perk::Bargain => 14 - ahead,
        Perk::Pact => 4 * ahead - 24 / lives,
        Perk::Flawless | Perk::Thrift => 2 * ahead,
        Perk::Speller | Perk::Armour => 12,
        Perk::Eraser | Perk::Pathfinder => 6 + ahead,
        Perk::Trophy => 2 * ahead - 4,
        Perk::Shield => {
            if ahead == 1 {
                18
            } else {
                5
            }
        }
        Perk::Wordsmith | Perk::Purist | Perk::Scholar => 1 + ahead,
        Perk::Patience | Perk::Locksmith => 2 + ahead / 2,
        Perk::Initial | Perk::Vowel | Perk::Opening => 4,
        Perk::LastDigit | Perk::Parity | Perk::Reader => 0,
        Perk::Daredevil => -1,
        Perk::Gambler => -10,
    }
}

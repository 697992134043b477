//! What a computer player picks between the stages of the Gauntlet.

use crate::dice::Dice;
use crate::games::series::gauntlet::{MOST_LIVES, Perk, Run, STAGES};
use crate::games::{Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for Run {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        choose(self, level, dice).map(Choice::Move)
    }
}

fn choose(run: &Run, level: Level, dice: &mut Dice) -> Option<Move> {
    let offer = run.offer.as_ref()?;
    if offer.taken.is_none() {
        let best = offer.perks.iter().copied().max_by_key(|&perk| worth_to_the_expert(perk, run));
        return if level == Level::Expert { best } else { dice.pick(&offer.perks) }.map(Move::Perk);
    }
    let takes_the_richer = match level {
        // Best play never loses a life in a number stage.
        Level::Expert => offer.options.last().is_some_and(|richer| !richer.kind.is_a_board()),
        Level::Normal | Level::Easy => run.lives < MOST_LIVES && dice.happens(0.3),
    };
    Some(Move::PickStage(if takes_the_richer { offer.options.len() - 1 } else { 0 }))
}

/// The computer only ever loses lives on boards.
fn worth_to_the_expert(perk: Perk, run: &Run) -> u32 {
    match perk {
        Perk::Shield if run.stage() + 1 == STAGES => 7,
        Perk::Eraser => 6,
        Perk::Heart if run.lives < MOST_LIVES => 5,
        Perk::Thrift | Perk::Trophy => 4,
        Perk::Initial | Perk::Vowel | Perk::Shield => 3,
        Perk::Bargain => u32::from(run.lives + 2 <= MOST_LIVES) * 4,
        Perk::Heart | Perk::LastDigit | Perk::Parity | Perk::Locksmith | Perk::Patience => 1,
    }
}

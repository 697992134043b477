//! Computer players of Wheel Show.

pub mod swings;

use super::letters::{self, call};
use super::{Choice, Strategy};
use crate::games::wheel_show::{LEAST_BANKED, Phase, WheelShowView};
use crate::games::{Dice, Level, Move};
use crate::phrases::Letter;

/// A letter this likely is worth the risk of a spin, even with the answer in hand.
const SURE_LETTER: f64 = 0.95;
/// Above this, a Bankrupt would cost more than another spin brings.
const ENOUGH_MONEY: u32 = 2 * LEAST_BANKED;

impl Strategy for WheelShowView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let board = &self.board;
        let mv = match self.phase {
            Phase::Choosing => return turn(self, level, dice),
            Phase::Calling { .. } => Move::Call(call(board, |letter| !board.is_vowel(letter), level, dice)?),
            Phase::Picking => Move::Call(call(board, |letter| may_pick(self, letter), level, dice)?),
            Phase::Solving { .. } => {
                let sees_it = level == Level::Expert || dice.happens(letters::progress(board));
                if sees_it {
                    return Some(best_solve(self));
                }
                Move::Pass
            }
            Phase::RoundOver | Phase::Over => return None,
        };
        Some(Choice::Move(mv))
    }
}

pub fn may_pick(view: &WheelShowView, letter: Letter) -> bool {
    view.board.is_vowel(letter) == view.is_picking_vowel() && !view.picks.contains(&letter)
}

fn turn(view: &WheelShowView, level: Level, dice: &mut Dice) -> Option<Choice> {
    let (can_spin, can_buy) = (view.check_spin().is_ok(), view.check_buy().is_ok());
    if !can_spin && !can_buy {
        return Some(best_solve(view));
    }
    // Only the expert weighs its chances, and one reading of the board serves its whole turn.
    let chances = if level == Level::Expert { letters::chances(&view.board) } else { Vec::new() };
    let likeliest =
        |vowel: bool| chances.iter().copied().find(|&(letter, _)| view.board.is_vowel(letter) == vowel);
    let [consonant, vowel] = [false, true].map(|vowel| likeliest(vowel).map_or(0.0, |(_, chance)| chance));

    // Alone, a lost turn loses nothing, so a sure consonant is worth cashing in before solving.
    let cashes_in =
        can_spin && view.money.len() == 1 && consonant > SURE_LETTER && view.money[0] < ENOUGH_MONEY;
    if !cashes_in
        && view.check_solve().is_ok()
        && let Some(solution) = letters::sure_solution(&view.board, view.attempts.iter(), level)
    {
        return Some(Choice::Answer(solution));
    }
    let wants_vowel = match level {
        // A spin also risks the three wedges that end the turn.
        Level::Expert => vowel > consonant * 21.0 / 24.0,
        Level::Normal => dice.happens(0.5),
        Level::Easy => dice.happens(0.2),
    };
    if can_buy && (wants_vowel || !can_spin) {
        let best = likeliest(true).map(|(letter, _)| letter);
        let bought = best.or_else(|| call(&view.board, |letter| view.board.is_vowel(letter), level, dice))?;
        return Some(Choice::Move(Move::Buy(bought)));
    }
    Some(Choice::Spin)
}

fn best_solve(view: &WheelShowView) -> Choice {
    let solution =
        view.check_solve().ok().and_then(|()| letters::solution(&view.board, view.attempts.iter()));
    solution.map_or(Choice::Move(Move::Pass), |solution| Choice::Answer(solution.text))
}

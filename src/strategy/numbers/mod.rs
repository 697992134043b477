//! Computer players and hints for the number games.

pub mod coach;
mod liar;
pub mod par;
mod twists;

use crate::games::numbers::{Candidates, Lane, Lies, NumbersView, Response, Suspects};
use crate::games::{Dice, Interval, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for NumbersView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        guess(self, level, dice).map(Move::Guess).map(Choice::Move)
    }
}

/// A best guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Halve {
        number: i64,
        open: Interval,
    },
    /// Against the liar, with the guesses that are sure to be enough.
    Corner {
        number: i64,
        guesses: usize,
    },
    /// With a twist.
    Narrow(i64),
}

pub fn hint(view: &NumbersView) -> Option<Hint> {
    match view.lane().candidates {
        Candidates::Range(open) if view.is_twisted() => twists::best(view, open).map(Hint::Narrow),
        Candidates::Range(open) => Some(Hint::Halve { number: open.middle(), open }),
        Candidates::Suspects(suspects) => {
            let best = liar::best_guesses(suspects);
            Some(Hint::Corner { number: *best.get(best.len() / 2)?, guesses: liar::guesses_needed(suspects) })
        }
    }
}

fn guess(view: &NumbersView, level: Level, dice: &mut Dice) -> Option<i64> {
    let lane = view.lane();
    match lane.candidates {
        Candidates::Range(open) if view.is_twisted() => {
            let numbers = twists::worth_guessing(view, open);
            match level {
                Level::Expert => twists::best(view, open),
                Level::Normal => numbers
                    .get(off_centre(Interval::new(0, numbers.len() as i64 - 1)?, dice) as usize)
                    .copied(),
                Level::Easy => dice.pick(&numbers),
            }
        }
        Candidates::Range(open) => Some(match level {
            Level::Expert => dice.within(par::best_guesses(open)),
            Level::Normal => roughly_halve(open, dice),
            Level::Easy => wander(lane, open, dice),
        }),
        Candidates::Suspects(suspects) => match level {
            Level::Expert => dice.pick(&liar::best_guesses(suspects)),
            Level::Normal => {
                let believed = believed(suspects);
                let places = Interval::new(0, believed.len() as i64 - 1)?;
                believed.get(off_centre(places, dice) as usize).copied()
            }
            Level::Easy => dice.pick(&believed(suspects)),
        },
    }
}

/// Aims for the middle by eye, and likes a round number.
fn roughly_halve(open: Interval, dice: &mut Dice) -> i64 {
    let aim = off_centre(open, dice);
    let step = 5 * 10i64.pow(open.size().ilog10().saturating_sub(2));
    let round = (aim + step / 2).div_euclid(step) * step;
    if open.contains(round) { round } else { aim }
}

fn off_centre(open: Interval, dice: &mut Dice) -> i64 {
    part_way(open, 0.1 + 0.8 * dice.fraction())
}

fn part_way(open: Interval, share: f64) -> i64 {
    (open.min() + (share * open.size() as f64) as i64).min(open.max())
}

/// Creeps on from its last guess, stabs at random, and now and then forgets what it was told.
fn wander(lane: &Lane, open: Interval, dice: &mut Dice) -> i64 {
    let step = 0.25 * dice.fraction();
    if let Some(older) = lane.guesses.len().checked_sub(3)
        && dice.happens(0.08)
    {
        return lane.guesses[older].number;
    }
    if let Some(last) = lane.guesses.last()
        && dice.happens(0.5)
    {
        match last.response {
            Response::TooLow => return part_way(open, step),
            Response::TooHigh => return part_way(open, 1.0 - step),
            _ => {}
        }
    }
    dice.within(open)
}

/// Takes every answer at its word, until they contradict each other.
fn believed(suspects: Suspects) -> Vec<i64> {
    let honest: Vec<i64> = suspects.needing(Lies::None).collect();
    if honest.is_empty() { suspects.needing(Lies::One).collect() } else { honest }
}

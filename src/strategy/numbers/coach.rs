//! The coach: how each guess measured up, judged only on what the player could see.

use super::liar;
use super::par::{self, CostAndLuck};
use crate::games::numbers::{Candidates, Guess, Lane, Lies, Response, SURE_WIN, Suspects};
use crate::games::{Interval, Seat};
use crate::strategy::judgement::{BEST_SKILL, Judgement, Split, luck_of_saving, percent};
use crate::strategy::numbers::NumbersView;
use crate::text::grouped;

#[derive(Clone, Debug, PartialEq)]
pub enum GuessNote {
    Search { guess: Guess, open: Interval, best: Interval, worth: CostAndLuck },
    Liar { guess: Guess, suspects: Suspects, best: Vec<i64>, sure_win: SureWin },
}

/// What a guess in Liar did to the sure win in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SureWin {
    Kept,
    /// The other answer would have lost it.
    Risked,
    Slipped,
    AlreadyGone,
}

/// The note on a guess that came after `made` others.
pub fn note(before: Candidates, made: usize, guess: Guess) -> GuessNote {
    match before {
        Candidates::Range(open) => {
            GuessNote::Search { guess, open, best: par::best_guesses(open), worth: par::weigh(open, guess) }
        }
        Candidates::Suspects(suspects) => GuessNote::Liar {
            guess,
            suspects,
            best: safest(suspects, guess.number),
            sure_win: sure_win(suspects, made, guess),
        },
    }
}

/// With `guessed` if it is as safe, as a number that is ruled out may be when it parts the others well.
fn safest(suspects: Suspects, guessed: i64) -> Vec<i64> {
    let mut safest = liar::best_guesses(suspects);
    if let Err(place) = safest.binary_search(&guessed)
        && liar::worst_case(suspects, guessed) == liar::guesses_needed(suspects)
    {
        safest.insert(place, guessed);
    }
    safest
}

impl GuessNote {
    pub fn judgement(&self) -> Judgement {
        match *self {
            Self::Search { guess, open, best, worth } => Judgement {
                left: left_after(Candidates::Range(open), guess),
                skill: percent(1.0 - worth.cost),
                luck: (open.size() > 1 && open.contains(guess.number)).then(|| luck_of_saving(worth.luck)),
                best: grouped(if best.contains(guess.number) { guess.number } else { open.middle() }),
            },
            Self::Liar { guess, suspects, ref best, .. } => against_the_liar(suspects, guess, best),
        }
    }
}

fn left_after(before: Candidates, guess: Guess) -> i64 {
    match before.after(guess) {
        _ if guess.response == Response::Correct => 0,
        Candidates::Range(open) => open.size(),
        Candidates::Suspects(suspects) => suspects.numbers().count() as i64,
    }
}

/// Any guess but a safest one may cost a whole guess, so it has half the skill at most, for an even split.
fn against_the_liar(suspects: Suspects, guess: Guess, safest: &[i64]) -> Judgement {
    // A number that has needed no lie counts once for each place where the lie could still come.
    let weight = |lies| if lies == Lies::None { liar::guesses_needed(suspects) } else { 1 };
    let after = |guess| suspects.after(guess).numbers().map(|(_, lies)| weight(lies)).sum::<usize>();
    let split = |number| {
        let groups = [Response::TooLow, Response::TooHigh].map(|response| after(Guess { number, response }));
        let itself = suspects.lies_needed(number).map_or(0, weight);
        Split { secrets: itself + groups.iter().sum::<usize>(), groups: groups.into() }
    };
    let is_safest = safest.contains(&guess.number);
    let best = if is_safest { guess.number } else { *safest.get(safest.len() / 2).unwrap_or(&guess.number) };
    let own = split(guess.number);
    let told = own.bits(if guess.response == Response::Correct { 0 } else { after(guess) });
    let is_in_doubt = suspects.numbers().count() > 1;
    Judgement {
        left: left_after(Candidates::Suspects(suspects), guess),
        skill: match (is_safest, is_in_doubt) {
            (true, _) => BEST_SKILL,
            (false, true) => percent(own.likely_bits() / split(best).likely_bits()) / 2,
            (false, false) => 0,
        },
        luck: is_in_doubt.then(|| luck_of_saving(told - own.likely_bits())),
        best: best.to_string(),
    }
}

fn sure_win(suspects: Suspects, made: usize, guess: Guess) -> SureWin {
    let is_sure = |more: usize| made + more <= SURE_WIN;
    if !is_sure(liar::guesses_needed(suspects)) {
        SureWin::AlreadyGone
    } else if is_sure(liar::worst_case(suspects, guess.number)) {
        SureWin::Kept
    } else if guess.response == Response::Correct || is_sure(1 + liar::guesses_needed(suspects.after(guess)))
    {
        SureWin::Risked
    } else {
        SureWin::Slipped
    }
}

/// The guess, counted from 1, at which the sure win in ten slipped away.
pub fn slip(view: &NumbersView, seat: Seat) -> Option<usize> {
    notes(view, seat)
        .position(|note| matches!(note, GuessNote::Liar { sure_win: SureWin::Slipped, .. }))
        .map(|made| made + 1)
}

/// A note on each guess of a player.
pub fn notes(view: &NumbersView, seat: Seat) -> impl Iterator<Item = GuessNote> {
    view.search(seat).enumerate().map(|(made, (before, guess))| note(before, made, guess))
}

/// The cost and luck of a whole honest search over `range`.
pub fn sum(range: Interval, lane: &Lane) -> CostAndLuck {
    let mut open = Candidates::Range(range);
    lane.guesses.iter().fold(CostAndLuck::default(), |sum, &guess| {
        let Candidates::Range(before) = open else { return sum };
        open = open.after(guess);
        let worth = par::weigh(before, guess);
        CostAndLuck { cost: sum.cost + worth.cost, luck: sum.luck + worth.luck }
    })
}

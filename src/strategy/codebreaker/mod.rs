//! Computer players of Codebreaker, and what the coach says of a guess.

mod in_company;
mod solver;

use solver::Clue;

use crate::games::codebreaker::{CodebreakerView, Digits, Try};
use crate::games::{Dice, Level, Move};
use crate::strategy::judgement::Sifting;
use crate::strategy::{Choice, Strategy};

/// The easy computer thinks of only this many of the latest answers, most of the time.
const REMEMBERED: usize = 3;

fn clues(view: &CodebreakerView) -> Vec<Clue> {
    view.tries.iter().map(|one| (one.guess, one.answer)).collect()
}

fn fitting(view: &CodebreakerView, clues: &[Clue]) -> Vec<Digits> {
    let mut codes = solver::left(clues);
    codes.retain(|code| view.first_digit.is_none_or(|digit| code.digits()[0] == digit));
    codes
}

/// The codes that fit every answer.
pub fn left(view: &CodebreakerView) -> Vec<Digits> {
    fitting(view, &clues(view))
}

/// Against others, a guess that can't be right only helps them. With a perk, the opening book does not apply.
pub fn best(view: &CodebreakerView) -> Option<Digits> {
    if view.first_digit.is_none() && (view.seats.present().count() == 1 || view.tries.is_empty()) {
        return solver::best(&clues(view));
    }
    let codes = left(view);
    solver::ranked_among(codes.clone(), &codes).first().copied()
}

impl Strategy for CodebreakerView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        guess(self, level, dice).map(Move::Try).map(Choice::Move)
    }
}

fn guess(view: &CodebreakerView, level: Level, dice: &mut Dice) -> Option<Digits> {
    let seats = view.seats.present().count();
    match level {
        Level::Expert if !view.tries.is_empty() && seats > 1 => in_company::best(&left(view), seats),
        Level::Expert if !view.tries.is_empty() => best(view),
        Level::Easy if dice.happens(0.85) => {
            let clues = clues(view);
            let mut codes = fitting(view, &clues[clues.len().saturating_sub(REMEMBERED)..]);
            codes.retain(|code| clues.iter().all(|(guess, _)| guess != code));
            dice.pick(&codes)
        }
        Level::Expert | Level::Normal | Level::Easy => dice.pick(&left(view)),
    }
}

pub fn sift(before: &CodebreakerView, made: Try) -> Option<Sifting<Digits>> {
    let answer = |guess: &Digits, secret: &Digits| guess.pegs(*secret);
    Some(Sifting::new(left(before), (&made.guess, &made.answer), best(before)?, answer))
}

/// The first try that rules this guess out, with its number.
pub fn contradiction(view: &CodebreakerView, guess: Digits) -> Option<(usize, Try)> {
    (1..).zip(view.tries.iter().copied()).find(|(_, earlier)| earlier.guess.pegs(guess) != earlier.answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses_for(clues: &[Clue], codes: &[Digits], taken: &mut Vec<usize>) {
        let guess = solver::best(clues).unwrap();
        if codes.contains(&guess) {
            taken.push(clues.len() + 1);
        }
        let mut others: Vec<Digits> = codes.iter().copied().filter(|&code| code != guess).collect();
        others.sort_by_key(|&code| solver::answer(guess, code));
        for part in others.chunk_by(|a, b| guess.pegs(*a) == guess.pegs(*b)) {
            guesses_for(&[clues, &[(guess, guess.pegs(part[0]))]].concat(), part, taken);
        }
    }

    #[test]
    fn over_all_codes_the_expert_never_loses_and_keeps_its_mean() {
        let mut taken = Vec::new();
        guesses_for(&[], &Digits::all().collect::<Vec<_>>(), &mut taken);
        assert_eq!((taken.len(), taken.iter().sum::<usize>()), (5_040, 26_275));
        assert!(taken.iter().all(|&guesses| guesses <= crate::games::codebreaker::TRIES_ALONE));
    }
}

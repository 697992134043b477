//! Choosing a guess in Codebreaker: from the book where it has one, and else by how evenly the guess
//! splits the codes that are left.

use crate::games::codebreaker::{Digits, LENGTH, Pegs};

/// Lines such as `01 1456 02 2547`: the answers and guesses after an opening of 0123, and last the
/// guess to make. It has only the positions where a deep search beats [`ranked`].
const BOOK: &str = include_str!("../../../assets/codebreaker.txt");
pub const ANSWERS: usize = 25;

pub type Clue = (Digits, Pegs);

pub fn left(clues: &[Clue]) -> Vec<Digits> {
    Digits::all().filter(|code| clues.iter().all(|&(guess, pegs)| guess.pegs(*code) == pegs)).collect()
}

#[inline(always)]
pub fn answer(guess: Digits, code: Digits) -> usize {
    let Pegs { exact, near } = guess.pegs(code);
    exact * (LENGTH + 1) + near
}

/// How many of `codes` give each answer.
pub fn split(guess: Digits, codes: &[Digits]) -> [usize; ANSWERS] {
    let mut parts = [0; ANSWERS];
    for &code in codes {
        parts[answer(guess, code)] += 1;
    }
    parts
}

/// `None` if no code fits the clues.
pub fn best(clues: &[Clue]) -> Option<Digits> {
    // Any opening is 0123 with the digits renamed, and so is played as well as that one.
    let opening = clues.first().map_or(Digits::all().next()?, |&(guess, _)| guess);
    let real: Vec<u8> =
        opening.digits().into_iter().chain((0..10).filter(|&digit| !opening.has(digit))).collect();
    let in_book = |digit| real.iter().position(|&own| own == digit).unwrap_or(0) as u8;
    let renamed = |&(guess, pegs): &Clue| Some((Digits::new(guess.digits().map(in_book)).ok()?, pegs));
    let clues: Vec<Clue> = clues.iter().map(renamed).collect::<Option<_>>()?;
    let guess = by_the_book(&clues).or_else(|| ranked(&clues, &left(&clues)).first().copied())?;
    Digits::new(guess.digits().map(|digit| real[usize::from(digit)])).ok()
}

/// The guesses worth trying, the most promising first.
pub fn ranked(clues: &[Clue], codes: &[Digits]) -> Vec<Digits> {
    // No guess can beat one that may be right and tells all the others apart.
    let is_perfect =
        |guess: &&Digits| codes.len() < ANSWERS && split(**guess, codes).iter().all(|&part| part <= 1);
    match codes.iter().find(is_perfect) {
        Some(&guess) => vec![guess],
        None => ranked_among(distinct_guesses(clues, codes), codes),
    }
}

pub fn ranked_among(guesses: Vec<Digits>, codes: &[Digits]) -> Vec<Digits> {
    // About what `size` codes take to tell apart. In whole numbers, so that ties fall alike everywhere.
    let work: Vec<i64> = (0..=codes.len())
        .map(|size| (1_000.0 * size as f64 * libm::log(size.max(1) as f64)) as i64)
        .collect();
    /// What a chance of being right is worth: 2 ln 2.
    const MAY_BE_RIGHT: i64 = 1_386;
    let cost = |guess: &Digits| {
        let parts = split(*guess, codes);
        parts.iter().map(|&part| work[part]).sum::<i64>() - MAY_BE_RIGHT * parts[LENGTH * (LENGTH + 1)] as i64
    };
    let mut guesses = if codes.is_empty() { Vec::new() } else { guesses };
    guesses.sort_by_cached_key(cost);
    guesses
}

/// Digits that have not been tried are alike, as are those that no code has. Of guesses that differ only
/// in those, one is enough.
fn distinct_guesses(clues: &[Clue], codes: &[Digits]) -> Vec<Digits> {
    let in_codes = |digit: u8| codes.iter().filter(|code| code.has(digit)).count();
    let out: Vec<u8> = (0..10).filter(|&digit| in_codes(digit) == 0).collect();
    let is_untried = |&digit: &u8| {
        !out.contains(&digit)
            && in_codes(digit) < codes.len()
            && clues.iter().all(|(guess, _)| !guess.has(digit))
    };
    let untried: Vec<u8> = (0..10).filter(is_untried).collect();
    let takes_in_order = |guess: &Digits, alike: &[u8]| {
        guess.digits().iter().filter(|digit| alike.contains(digit)).zip(alike).all(|(a, b)| a == b)
    };
    Digits::all().filter(|guess| takes_in_order(guess, &out) && takes_in_order(guess, &untried)).collect()
}

/// The clues as the book writes them, if the first guess is 0123.
pub fn book_line(clues: &[Clue]) -> String {
    let line: String =
        clues.iter().map(|(guess, pegs)| format!("{guess} {}{} ", pegs.exact, pegs.near)).collect();
    line.get(LENGTH + 1..).unwrap_or_default().into()
}

/// Only for clues that begin with 0123.
fn by_the_book(clues: &[Clue]) -> Option<Digits> {
    let start = book_line(clues);
    BOOK.lines()
        .find_map(|line| line.strip_prefix(&start).filter(|guess| guess.len() == LENGTH))?
        .parse()
        .ok()
}

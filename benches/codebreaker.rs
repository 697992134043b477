//! Plays the expert against all 5,040 codes: `cargo bench --bench codebreaker`.
//!
//! With `-- book` it searches for a better strategy than the rule of thumb, which takes about ten minutes,
//! and prints `assets/codebreaker.txt`.

#![allow(clippy::unwrap_used, dead_code)]

#[path = "../src/games/codebreaker/digits.rs"]
pub mod digits;
#[path = "../src/strategy/codebreaker/solver.rs"]
mod solver;
mod games {
    pub use crate::digits as codebreaker;
}

use std::collections::HashMap;
use std::time::Instant;

use digits::Digits;
use solver::{ANSWERS, Clue};

/// How many of the most promising guesses are tried out, by the number of guesses made so far.
const BREADTH: [usize; 7] = [1, 5, 150, 70, 16, 6, 2];

/// The codes that give each wrong answer to `guess`, the most first, with the clues that lead there.
fn branches(clues: &[Clue], codes: &[Digits], guess: Digits) -> Vec<(Vec<Clue>, Vec<Digits>)> {
    let mut parts = vec![Vec::new(); ANSWERS];
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts[solver::answer(guess, code)].push(code);
    }
    parts.retain(|part| !part.is_empty());
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts.into_iter().map(|part| ([clues, &[(guess, guess.pegs(part[0]))]].concat(), part)).collect()
}

/// A guess finds one code and has 13 other answers.
fn fewest_possible(codes: usize) -> usize {
    let (mut left, mut at_this_depth, mut total) = (codes, 1, 0);
    while left > 0 {
        total += left;
        left = left.saturating_sub(at_this_depth);
        at_this_depth *= 13;
    }
    total
}

#[derive(Default)]
struct Search {
    /// The guesses that it takes to find each of the codes, in all, and the guess to start with.
    known: HashMap<Vec<Digits>, (usize, Digits)>,
}

impl Search {
    fn solve(&mut self, clues: &[Clue], codes: &[Digits]) -> (usize, Digits) {
        if codes.len() <= 2 {
            return (2 * codes.len() - 1, codes[0]);
        }
        if let Some(&known) = self.known.get(codes) {
            return known;
        }
        let mut guesses = solver::ranked(clues, codes);
        // Guesses that split alike are mostly mirror images of each other.
        guesses.truncate(40 * BREADTH[clues.len()]);
        guesses.dedup_by_key(|guess| solver::split(*guess, codes));
        let mut best = (usize::MAX, guesses[0]);
        for guess in guesses.into_iter().take(BREADTH[clues.len()]) {
            let branches = branches(clues, codes, guess);
            let mut total =
                codes.len() + branches.iter().map(|(_, part)| fewest_possible(part.len())).sum::<usize>();
            for (clues, part) in &branches {
                if total < best.0 {
                    total += self.solve(clues, part).0 - fewest_possible(part.len());
                }
            }
            best = if total < best.0 { (total, guess) } else { best };
        }
        self.known.insert(codes.into(), best);
        best
    }

    fn print(&mut self, clues: &[Clue], codes: &[Digits]) {
        let guess = if codes.len() <= 2 { return } else { self.solve(clues, codes).1 };
        if guess != solver::ranked(clues, codes)[0] {
            println!("{}{guess}", solver::book_line(clues));
        }
        for (clues, part) in &branches(clues, codes, guess) {
            self.print(clues, part);
        }
    }
}

/// Adds how many guesses each code took, and the milliseconds of each decision.
fn play(clues: &[Clue], codes: &[Digits], taken: &mut [usize; 10], times: &mut Vec<f64>) {
    let started = Instant::now();
    let guess = solver::best(clues).unwrap();
    times.push(started.elapsed().as_secs_f64() * 1e3);
    taken[clues.len() + 1] += usize::from(codes.contains(&guess));
    for (clues, part) in &branches(clues, codes, guess) {
        play(clues, part, taken, times);
    }
}

fn main() {
    let all: Vec<Digits> = Digits::all().collect();
    if std::env::args().any(|argument| argument == "book") {
        let mut search = Search::default();
        search.print(&[], &all);
        return eprintln!("{} guesses in all", search.solve(&[], &all).0);
    }
    let (mut taken, mut times) = ([0; 10], Vec::new());
    play(&[], &all, &mut taken, &mut times);
    let total: usize = taken.iter().enumerate().map(|(guesses, codes)| guesses * codes).sum();
    println!(
        "{total} guesses, a mean of {:.4}; codes found by guess 1, 2, ...: {:?}",
        total as f64 / all.len() as f64,
        &taken[1..]
    );
    let (mean, worst) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("a move takes {mean:.2} ms on average, and {worst:.2} ms at worst");
}

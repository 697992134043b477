//! Plays the expert against every answer, and times a hint: `cargo bench --bench word_code`.
//!
//! With `-- book` it searches for a better strategy than the rule of thumb, which takes a few minutes, and
//! prints `assets/words/five/book.txt`.

#![allow(clippy::unwrap_used, dead_code)]

#[path = "../src/games/word_code/marks.rs"]
pub mod marks;
mod running;
#[path = "../src/strategy/word_code/solver.rs"]
mod solver;
mod games {
    pub use crate::marks as word_code;
}

use std::collections::{BTreeMap, HashMap};

use running::commands::play;
use solver::Spelling;

const ANSWERS: &str = include_str!("../assets/words/five/answers.txt");
const OTHER_GUESSES: &str = include_str!("../assets/words/five/guesses.txt");
const BOOK: &str = include_str!("../assets/words/five/book.txt");
/// How many of the most promising guesses are tried out, by the number of guesses made so far.
const BREADTH: [usize; 6] = [40, 80, 25, 8, 2, 1];

fn spelled(words: &str) -> Vec<Spelling> {
    words.to_uppercase().lines().map(|word| word.bytes().map(|letter| letter - b'A').collect()).collect()
}

fn text(word: &Spelling) -> String {
    word.iter().map(|letter| char::from(letter + b'A')).collect()
}

/// The words that give each wrong answer, by how the book writes the guess and its marks.
fn branches(guess: &Spelling, words: &[Spelling]) -> BTreeMap<String, Vec<Spelling>> {
    let mut branches: BTreeMap<String, Vec<Spelling>> = BTreeMap::new();
    for word in words.iter().filter(|&word| word != guess) {
        let line = format!("{} {} ", text(guess), marks::signs(&marks::marks(guess, word)));
        branches.entry(line).or_default().push(word.clone());
    }
    branches
}

struct Search {
    accepted: Vec<Spelling>,
    /// The guesses that it takes to find each of the words, in all, and the guess to start with.
    known: HashMap<Vec<Spelling>, (usize, Spelling)>,
}

impl Search {
    fn ranked(&self, words: &[Spelling], most: usize) -> Vec<Spelling> {
        let guesses = [words, if words.len() > 2 { &self.accepted } else { &[] }].concat();
        solver::ranked(&guesses, words.len()).into_iter().take(most).map(|at| guesses[at].clone()).collect()
    }

    /// Adds the number of guesses that each word takes. Without a book, it plays as on a user's list.
    fn play(&self, book: Option<&str>, line: &str, words: &[Spelling], taken: &mut Vec<usize>) {
        let by_the_book = book
            .unwrap_or_default()
            .lines()
            .find_map(|own| own.strip_prefix(line).filter(|guess| !guess.contains(' ')));
        let guess = by_the_book.map_or_else(|| self.ranked(words, 1), spelled).remove(0);
        let guess = if book.is_none() { solver::improved(guess, words) } else { guess };
        if words.contains(&guess) {
            taken.push(1 + line.split_whitespace().count() / 2);
        }
        for (step, part) in branches(&guess, words) {
            self.play(book, &format!("{line}{step}"), &part, taken);
        }
    }

    fn solve(&mut self, words: &[Spelling], depth: usize) -> (usize, Spelling) {
        if let Some(known) = self.known.get(words) {
            return known.clone();
        }
        let fewest_possible = |words: &Vec<Spelling>| 2 * words.len() - 1;
        let mut best = (usize::MAX, Vec::new());
        for guess in self.ranked(words, BREADTH[depth]) {
            let parts: Vec<Vec<Spelling>> = branches(&guess, words).into_values().collect();
            let mut total = words.len() + parts.iter().map(fewest_possible).sum::<usize>();
            for part in parts.iter().filter(|part| part.len() > 2) {
                if total < best.0 {
                    total += self.solve(part, depth + 1).0 - fewest_possible(part);
                }
            }
            if total < best.0 {
                best = (total, guess);
            }
        }
        self.known.insert(words.to_vec(), best.clone());
        best
    }

    fn print_book(&mut self, line: &str, words: &[Spelling], depth: usize) {
        let guess = self.solve(words, depth).1;
        if depth == 0 || guess != self.ranked(words, 1)[0] {
            println!("{line}{}", text(&guess));
        }
        for (step, part) in branches(&guess, words).into_iter().filter(|(_, part)| part.len() > 2) {
            self.print_book(&format!("{line}{step}"), &part, depth + 1);
        }
    }
}

/// The slowest hint after any of some openings, in milliseconds: a run with one, less a run without.
fn slowest_hint(flags: &[&str]) -> f64 {
    let time = |lines: String| {
        let arguments = [&["word", "--player", "Ann", "--seed", "hint"], flags].concat();
        let run = |_| play(arguments.clone(), &lines, tempfile::tempdir().unwrap().path());
        running::median(&mut (0..5).map(run).collect::<Vec<_>>())
    };
    let openings = ["", "crane\n", "audio\n", "mummy\n", "fuzzy\n", "vivid\n", "queue\n"];
    openings
        .into_iter()
        .map(|opening| time(format!("{opening}/hint\n")) - time(opening.into()))
        .fold(0.0, f64::max)
}

fn main() {
    let answers = spelled(ANSWERS);
    let mut search =
        Search { accepted: [answers.clone(), spelled(OTHER_GUESSES)].concat(), known: HashMap::new() };
    if std::env::args().any(|argument| argument == "book") {
        return search.print_book("", &answers, 0);
    }
    for (label, book) in [("As the bundled list", Some(BOOK)), ("As a user's list", None)] {
        let mut taken = Vec::new();
        search.play(book, "", &answers, &mut taken);
        let (total, most) = (taken.iter().sum::<usize>(), taken.iter().max().unwrap());
        println!(
            "{label}: {total} guesses for {} words, a mean of {:.3}, and at most {most}",
            taken.len(),
            total as f64 / taken.len() as f64
        );
    }
    let own_list = ["--phrases", concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/five/answers.txt")];
    println!(
        "The slowest hint takes {:.0} ms, and {:.0} ms with a user's list",
        slowest_hint(&[]),
        slowest_hint(&own_list)
    );
}

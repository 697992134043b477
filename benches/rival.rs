//! Times the results of a lone player, who is shown the expert's game: `cargo bench --bench rival`.

#![allow(clippy::unwrap_used)]

mod running;

use running::commands::play;
use running::median;

const DEALS: usize = 100;
const OWN_LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/five/answers.txt");

fn time(arguments: &[&str], seed: usize, lines: &str) -> f64 {
    let (home, seed) = (tempfile::tempdir().unwrap(), seed.to_string());
    play([arguments, &["--player", "Ann", "--seed", &seed]].concat(), lines, home.path())
}

fn main() {
    println!("A game that is given up at once, less one that is left at once, in ms over {DEALS} deals");
    let games: [(&str, &[&str]); 7] = [
        ("Hi-Lo", &["hilo"]),
        ("Liar", &["liar"]),
        ("Word Code", &["word"]),
        ("Word Code, a user's list", &["word", "--phrases", OWN_LIST]),
        ("Codebreaker", &["codebreaker"]),
        ("Phrase Board", &["phrase"]),
        ("Daily Trio", &["daily"]),
    ];
    for (label, arguments) in games {
        let added = |seed| time(arguments, seed, "/end\n") - time(arguments, seed, "");
        let mut times: Vec<f64> = (0..DEALS).map(added).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("  {label:<26} median {:.0}, slowest {slowest:.0}", median(&mut times));
    }
}

//! Times the results of a lone player, who is shown the expert's game: `cargo bench --bench rival`.

#![allow(clippy::unwrap_used)]

mod running;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use running::{GUESSCADE, median, places};

const DEALS: usize = 100;
const OWN_LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/five/answers.txt");

/// In milliseconds, for the whole program.
fn time(arguments: &[&str], seed: usize, lines: &str) -> f64 {
    let (home, started) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut game = Command::new(GUESSCADE);
    game.args(arguments).args(["--player", "Ann", "--seed", &seed.to_string()]).envs(places(home.path()));
    let mut game = game.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(game.wait().unwrap().success());
    1_000.0 * started.elapsed().as_secs_f64()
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

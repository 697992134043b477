//! Computers play each other through the real program: `cargo bench --bench balance`.
//!
//! With `-- seats`, `-- gauntlet` or `-- ratings` it runs that part only. Every game is seeded.

#![allow(clippy::unwrap_used)]

mod running;

use std::io::Write;
use std::process::{Command, Stdio};

use running::{GUESSCADE, median, places};
use serde::Deserialize;

const LEVELS: [&str; 3] = ["easy", "normal", "expert"];

/// As `history --format json` gives it.
#[derive(Deserialize)]
struct Game {
    players: Vec<Player>,
    #[serde(default)]
    stages: Vec<Stage>,
}

#[derive(Deserialize)]
struct Player {
    rank: usize,
    score: u32,
}

#[derive(Deserialize)]
struct Stage {
    lives_lost: u32,
}

fn play(command: &str, levels: &[&str], games: usize) -> Vec<Game> {
    let home = tempfile::tempdir().unwrap();
    let program = |arguments: &str| {
        let mut program = Command::new(GUESSCADE);
        program.args(arguments.split(' ')).envs(places(home.path()));
        program
    };
    let seats: String = levels.iter().map(|level| format!(" --player cpu:{level}")).collect();
    let mut playing = program(&format!("{command}{seats} --seed {}@2", levels.concat()));
    let mut playing = playing.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    playing.stdin.take().unwrap().write_all("y\n".repeat(games - 1).as_bytes()).unwrap();
    playing.wait().unwrap();
    let history = program("history --format json").output().unwrap().stdout;
    let played: Vec<Game> = serde_json::from_slice(&history).unwrap();
    assert_eq!(played.len(), games, "{command}");
    played
}

/// In percent. Those who share first place share the win.
fn share_of_wins(games: &[Game], seat: usize) -> f64 {
    let share = |game: &Game| {
        let winners = game.players.iter().filter(|player| player.rank == 1).count();
        f64::from(game.players[seat].rank == 1) / winners as f64
    };
    100.0 * games.iter().map(share).sum::<f64>() / games.len() as f64
}

fn seats() {
    const MATCHES: usize = 400;
    println!("Wins by seat, in percent of {MATCHES} matches between experts");
    let of_one_game = ["race", "phrase", "show", "tossup", "codebreaker"]
        .map(|game| (game, format!("match --games {game}")));
    let presets = [("party", "match".into()), ("lesson", "match --games phrase --turn one-letter".into())];
    for (label, command) in of_one_game.into_iter().chain(presets) {
        let [two, four] = [2, 4].map(|seats| {
            let games = play(&command, &vec!["expert"; seats], MATCHES);
            (0..seats).map(|seat| share_of_wins(&games, seat)).collect::<Vec<_>>()
        });
        println!("  {label:<12} {two:.1?} {four:.1?}");
    }
}

fn gauntlet() {
    const RUNS: usize = 300;
    const STAGES: usize = 12;
    println!("Gauntlet, {RUNS} runs");
    for level in LEVELS {
        let runs = play("gauntlet", &[level], RUNS);
        let mut cleared: Vec<f64> = runs.iter().map(|run| run.players[0].score.into()).collect();
        let whole = cleared.iter().filter(|&&stages| stages == STAGES as f64).count();
        let cost = |place: usize| {
            let reached: Vec<&Stage> = runs.iter().filter_map(|run| run.stages.get(place)).collect();
            f64::from(reached.iter().map(|stage| stage.lives_lost).sum::<u32>()) / reached.len().max(1) as f64
        };
        println!(
            "  {level:<7} clears all in {:.1}%, median {}; lives lost by stage {:.1?}",
            100.0 * whole as f64 / RUNS as f64,
            median(&mut cleared),
            (0..STAGES).map(cost).collect::<Vec<_>>()
        );
    }
}

fn ratings() {
    const GAMES_IN_EACH_SEAT: usize = 500;
    println!("Wins of the stronger, in percent of {} games", 2 * GAMES_IN_EACH_SEAT);
    let mut rating = 1_000.0;
    for (weaker, stronger) in LEVELS.into_iter().zip(&LEVELS[1..]) {
        let shares = ["race", "phrase", "codebreaker", "show"].map(|game| {
            let first = share_of_wins(&play(game, &[stronger, weaker], GAMES_IN_EACH_SEAT), 0);
            let second = share_of_wins(&play(game, &[weaker, stronger], GAMES_IN_EACH_SEAT), 1);
            (game, (first + second) / 2.0)
        });
        let mean = shares.iter().map(|(_, share)| share).sum::<f64>() / shares.len() as f64;
        // The difference of Elo ratings that predicts this share.
        rating += 400.0 * (mean / (100.0 - mean)).log10();
        println!("  {stronger} against {weaker}: {shares:.1?}, so it is rated {rating:.0}");
    }
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    for (name, part) in [("gauntlet", gauntlet as fn()), ("ratings", ratings), ("seats", seats)] {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}

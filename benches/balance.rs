//! Computers play each other through the real program: `cargo bench --bench balance`.
//!
//! With `-- alone`, `-- seats`, `-- party`, `-- gauntlet` or `-- levels` it runs that part only.
//! Every game is seeded.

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
    #[serde(default)]
    rounds: Vec<Game>,
}

#[derive(Deserialize)]
struct Player {
    rank: usize,
    score: u32,
    #[serde(default)]
    points: u32,
}

#[derive(Deserialize)]
struct Stage {
    lives_lost: u32,
}

fn play(command: &str, levels: &[&str], games: usize) -> Vec<Game> {
    play_and_listen(command, levels, games).0
}

/// With all that plain mode said.
fn play_and_listen(command: &str, levels: &[&str], games: usize) -> (Vec<Game>, String) {
    let home = tempfile::tempdir().unwrap();
    let program = |arguments: &str| {
        let mut program = Command::new(GUESSCADE);
        program.args(arguments.split(' ')).envs(places(home.path()));
        program
    };
    let seats: String = levels.iter().map(|level| format!(" --player cpu:{level}")).collect();
    let mut playing = program(&format!("{command}{seats} --seed {}", levels.concat()));
    let mut playing = playing.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    playing.stdin.take().unwrap().write_all("y\n".repeat(games - 1).as_bytes()).unwrap();
    let said = String::from_utf8(playing.wait_with_output().unwrap().stdout).unwrap();
    let history = program("history --format json").output().unwrap().stdout;
    let played: Vec<Game> = serde_json::from_slice(&history).unwrap();
    assert_eq!(played.len(), games, "{command}");
    (played, said)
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
    let of_one_game = ["race", "phrase", "show", "tossup", "codebreaker", "hot"]
        .map(|game| (game, format!("match --games {game}")));
    let others = [("mix", "match".into()), ("until-miss", "match --games phrase --turn until-miss".into())];
    for (label, command) in of_one_game.into_iter().chain(others) {
        let [two, four] = [2, 4].map(|seats| {
            let games = play(&command, &vec!["expert"; seats], MATCHES);
            (0..seats).map(|seat| share_of_wins(&games, seat)).collect::<Vec<_>>()
        });
        println!("  {label:<12} {two:.1?} {four:.1?}");
    }
}

/// The player whose move a line of plain mode tells of. A spin and its letter are two moves.
fn mover(line: &str) -> Option<&str> {
    const VERBS: [&str; 10] =
        ["guessed", "has guessed", "called", "spun", "bought", "passed", "buzzed", "tried", "took", "wins"];
    let (name, deed) = line.trim_start_matches("Wrong: ").split_once(") ")?;
    // An award has its title and a colon before the name.
    (name.split(' ').count() <= 3
        && !name.contains(':')
        && VERBS.iter().any(|verb| deed.starts_with(verb))
        && !deed.starts_with("wins with"))
    .then_some(name)
}

/// Every move takes 6 seconds, and so does each screen that waits for Enter.
fn minutes_taken(said: &str, seconds_a_tile: f64) -> f64 {
    const SCREENS: [&str; 4] = ["Round ", "Standings", "Board ", "The answer is"];
    let seconds = |line: &str| {
        if line.starts_with("A tile turns") {
            seconds_a_tile
        } else if mover(line).is_some() {
            6.0
        } else if line.starts_with("Question ") {
            // A question has its own screen, and then the look at its picture.
            12.0
        } else if SCREENS.iter().any(|start| line.starts_with(start)) {
            6.0
        } else {
            0.0
        }
    };
    said.lines().map(seconds).sum::<f64>() / 60.0
}

/// The most moves that others make in a row, while a player is still in a round that goes by turns.
fn longest_wait(said: &str) -> usize {
    let rounds = said.split("\nRound ").flat_map(|round| round.split("\nDeciding round"));
    let rounds = rounds.filter(|round| !round.lines().next().unwrap().contains("Toss-Up"));
    let in_round = |round: &str| {
        let movers: Vec<&str> = round.lines().filter_map(mover).collect();
        let wait = |at: usize| movers[..at].iter().rev().take_while(|&&other| other != movers[at]).count();
        (0..movers.len()).map(wait).max().unwrap_or(0)
    };
    rounds.map(in_round).max().unwrap()
}

/// In percent: the players who could still finish first as the last round opens.
fn still_in_it(parties: &[Game]) -> f64 {
    let share = |party: &Game| {
        let seats = party.players.len();
        let last = party
            .rounds
            .iter()
            .rposition(|round| round.players.iter().all(|player| player.points >= 2))
            .unwrap();
        let total =
            |seat: usize| party.rounds[..last].iter().map(|round| round.players[seat].points).sum::<u32>();
        let best = (0..seats).map(total).max().unwrap();
        (0..seats).filter(|&seat| total(seat) + 2 * seats as u32 >= best + 2).count() as f64 / seats as f64
    };
    100.0 * parties.iter().map(share).sum::<f64>() / parties.len() as f64
}

fn party() {
    const PARTIES: usize = 2_000;
    const FEWER: usize = 100;
    println!(
        "Parties of normal computers: {PARTIES} of 15 minutes for the seats, and {FEWER} for each length"
    );
    for seats in [2, 4, 7] {
        let mut levels = vec!["normal"; seats];
        let (parties, said) = play_and_listen("party --minutes 15", &levels, PARTIES);
        let wins: Vec<f64> = (0..seats).map(|seat| share_of_wins(&parties, seat)).collect();
        println!("  {seats} seats win {wins:.1?}; the longest wait is {} moves", longest_wait(&said));
        for flags in ["15", "30", "45", "30 --children"] {
            let (parties, said) = play_and_listen(&format!("party --minutes {flags}"), &levels, FEWER);
            let seconds_a_tile = if flags.ends_with("--children") { 3.0 } else { 1.5 };
            let minutes = minutes_taken(&said, seconds_a_tile) / FEWER as f64;
            let hopefuls = still_in_it(&parties);
            println!(
                "    --minutes {flags} takes {minutes:.1}; {hopefuls:.0}% can still win before the last round"
            );
        }
        levels[0] = "expert";
        println!(
            "    one expert wins {:.0}%",
            share_of_wins(&play("party --minutes 15", &levels, 4 * FEWER), 0)
        );
    }
}

fn gauntlet() {
    const RUNS: usize = 500;
    const STAGES: usize = 12;
    println!("Gauntlet, {RUNS} runs");
    for (tier, level) in (1..=8)
        .flat_map(|tier| LEVELS.map(|level| (tier, level)))
        .filter(|&(tier, level)| tier <= 2 || level == "expert")
    {
        let runs = play(&format!("gauntlet --tier {tier}"), &[level], RUNS);
        let mut cleared: Vec<f64> = runs.iter().map(|run| run.players[0].score.into()).collect();
        let whole = cleared.iter().filter(|&&stages| stages == STAGES as f64).count();
        let cost = |place: usize| {
            let reached: Vec<&Stage> = runs.iter().filter_map(|run| run.stages.get(place)).collect();
            f64::from(reached.iter().map(|stage| stage.lives_lost).sum::<u32>()) / reached.len().max(1) as f64
        };
        println!(
            "  tier {tier}, {level:<7} clears all in {:.1}%, median {}; lives lost by stage {:.1?}",
            100.0 * whole as f64 / RUNS as f64,
            median(&mut cleared),
            (0..STAGES).map(cost).collect::<Vec<_>>()
        );
    }
}

fn alone() {
    const GAMES: usize = 10_000;
    println!("Means of {GAMES} games alone, for {LEVELS:?}");
    for game in ["hilo", "liar"] {
        let guesses = LEVELS.map(|level| {
            let total: u32 = play(game, &[level], GAMES).iter().map(|game| game.players[0].score).sum();
            f64::from(total) / GAMES as f64
        });
        println!("  {game}, guesses: {guesses:.2?}");
    }
    // The history has a board's points, but not its wrong letters.
    let wrong_letters = LEVELS.map(|level| {
        let (_, said) = play_and_listen("phrase", &[level], GAMES);
        said.lines().filter(|line| line.ends_with(": not there.")).count() as f64 / GAMES as f64
    });
    println!("  phrase, wrong letters: {wrong_letters:.2?}");
}

fn levels() {
    const GAMES_IN_EACH_SEAT: usize = 500;
    println!("Wins of the stronger, in percent of {} games", 2 * GAMES_IN_EACH_SEAT);
    for (weaker, stronger) in LEVELS.into_iter().zip(&LEVELS[1..]) {
        let shares = ["race", "phrase", "codebreaker", "show"].map(|game| {
            let first = share_of_wins(&play(game, &[stronger, weaker], GAMES_IN_EACH_SEAT), 0);
            let second = share_of_wins(&play(game, &[weaker, stronger], GAMES_IN_EACH_SEAT), 1);
            (game, (first + second) / 2.0)
        });
        println!("  {stronger} against {weaker}: {shares:.1?}");
    }
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    let parts: [(&str, fn()); 5] =
        [("alone", alone), ("gauntlet", gauntlet), ("levels", levels), ("party", party), ("seats", seats)];
    for (name, part) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}

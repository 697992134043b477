//! Playing on a pseudo-terminal.

use rustix::process::Signal;

use crate::pty::{self, Pty};
use crate::sandbox::{BINARY, Sandbox, counting_up};

const CTRL_C: &str = "\x03";
/// The other key shows that Enter has been let go.
const ENTER_AGAIN: &str = "x\r";

/// Guesses 1, 2, 3 and so on until the secret is found, and gives the number of guesses.
fn count_up(pty: &mut Pty) -> usize {
    let is_over = |screen: &str| screen.contains("Enter go on");
    let is_right = |guess: &usize| {
        let next = format!("Guess {} ", guess + 1);
        pty.keys(&format!("{guess}\r"));
        is_over(
            &pty.wait_until(&next, |screen| is_over(&screen.contents()) || screen.contents().contains(&next)),
        )
    };
    (1..=100).find(is_right).unwrap()
}

#[test]
fn a_hilo_score_is_on_the_leaderboard_after_a_restart() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::play(&sandbox, "");
    pty.keys("2Jöx\x08rg\r\r").expect("Jörg, your guess");
    let guesses = count_up(&mut pty);
    pty.keys(ENTER_AGAIN).expect("1 Jörg ★");
    assert!(pty.keys(CTRL_C).end().0.success());

    let menu = Pty::play(&sandbox, "").expect("Jörg");
    assert!(
        menu.lines().any(|line| line.contains("1 Jörg") && line.contains(&format!(" {guesses} "))),
        "{menu}"
    );
}

#[test]
fn the_same_seed_and_moves_give_the_same_record_in_both_modes() {
    let games = [
        ("race --player Ann --player Bo --min 5 --max 6", "6\r6\r5\r5\rx\r", "6\n6\n5\n5\n"),
        ("race --player Ann --player cpu:normal --min 5 --max 5", "5\r x\r", "5\n"),
        ("phrase --player Ann --player Bo --phrases one.txt", "xaAz?\rbc\r", "x\na\nA\nz\nb\nc\n"),
        (
            "show --player Ann --phrases one.txt",
            "3cab\rx\r3cab\rx\r3cab\rx\rbcda\r",
            "solve cab\nsolve cab\n3\nCAB\nb\nc\nd\na\n",
        ),
    ];
    for (game, keys, lines) in games {
        let [full_screen, plain] = [Sandbox::new(), Sandbox::new()].map(|sandbox| {
            sandbox.write("one.txt", "Cab");
            sandbox
        });
        let game = format!("{game} --seed twins");
        plain.ok(&game, lines);
        Pty::play(&full_screen, &game).keys(keys).expect("Play again");
        let record = |sandbox: &Sandbox| {
            let history = std::fs::read_to_string(sandbox.path("data/history.jsonl")).unwrap();
            let game: serde_json::Value = serde_json::from_str(history.lines().nth(1).unwrap()).unwrap();
            ["code", "deal", "moves"].map(|part| game["game"]["record"][part].clone())
        };
        assert_eq!(record(&full_screen), record(&plain), "{game}");
    }
}

#[test]
fn the_daily_plays_to_the_end_and_its_lines_stay_after_exit() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::play(&sandbox, "daily --player Ann --seed day");
    for part in ["2/3: Liar", "3/3: Phrase Board"] {
        count_up(&mut pty);
        pty.keys(ENTER_AGAIN).wait_until(part, |screen| {
            screen.contents().contains(part) && !screen.contents().contains("Enter go on")
        });
    }
    pty.keys("abdefghilmnoprstuvwxyzqjkc").expect("Enter go on");
    pty.keys("\r").expect("Results");
    let (_, left) = pty.keys(CTRL_C).end();
    assert!(left.starts_with("Guesscade daily") && left.contains("Total "), "{left}");
    assert!(!left.contains(sandbox.list("history")[0]["phrase"].as_str().unwrap()));
}

#[test]
fn a_game_continues_where_it_was_however_it_was_left() {
    let leavings: [fn(&mut Pty); 4] = [
        |pty| _ = pty.keys("\x1bq"),
        |pty| _ = pty.keys(CTRL_C),
        |pty| _ = pty.signal(Signal::HUP),
        |pty| _ = pty.signal(Signal::KILL),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "Quick Quiz");
    sandbox.write("config.toml", "animations = false");
    let mut pty = Pty::play(&sandbox, "phrase --player Ann --player Bo --phrases one.txt");
    for (leave, miss) in leavings.into_iter().zip(["A", "B", "D", "E"]) {
        pty.keys(miss).expect(&format!("called {miss}"));
        // Help and back, so that the whole frame is known to have arrived.
        pty.keys("?").expect("Esc close");
        let before = pty.keys("\r").wait_until("the game", |screen| {
            // Until the help's footer is whole, the end of the game's is still behind it.
            screen.contents().contains("Esc menu ") && !screen.contents().contains("Esc close")
        });
        leave(&mut pty);
        pty.end();
        pty = Pty::play(&sandbox, "");
        pty.keys("\r").wait_until(&before, |screen| screen.contents() == before);
    }
}

#[test]
fn a_long_paste_neither_stalls_nor_plays() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::play(&sandbox, "hilo --player Ann --min 1 --max 1000000");
    let screen = pty
        .keys(&format!("\x1b[200~{}\x1b[201~x\r", counting_up().repeat(11)))
        .expect("\"1x\" is not a whole number");
    assert!(screen.contains("Guess 1 "));
    pty.keys(&format!("{}\r", "7".repeat(3_000))).expect("out of range");
}

#[test]
fn a_small_window_pauses_the_game_and_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::play(&sandbox, "hilo --player Ann");
    pty.keys("42").expect("): 42");
    pty.resize(30, 8).expect("needs 40x12");
    pty.resize(120, 40).expect("): 42");
}

#[test]
fn settings_are_saved_with_the_users_comments() {
    let sandbox = Sandbox::new();
    sandbox.write("config.toml", "# mine\n");
    Pty::play(&sandbox, "").keys("0\x1b[C").expect("neon");
    let config = std::fs::read_to_string(sandbox.path("config.toml")).unwrap();
    assert!(config.contains("# mine") && config.contains("theme = \"neon\""), "{config}");
}

#[test]
fn plain_mode_hides_the_hosts_phrase_and_echoes_again_afterwards() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(pty::command(&sandbox, BINARY, &["phrase", "--plain"]));
    pty.keys("1\nAnn\n\n").expect("secret phrase");
    assert!(!pty.keys("Zebra\n").expect("check it").contains("Zebra"));
    pty.keys("show\n").expect("ZEBRA");
    pty.keys("again\n")
        .wait_until("the question again", |screen| screen.contents().trim_end().ends_with("[none] >"));
    pty.signal(Signal::TERM).end();
    pty.assert_restored();
}

#[test]
fn while_another_copy_holds_the_folder_keys_work_and_the_game_counts_afterwards() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    let held = std::fs::File::create(sandbox.path("data/lock")).unwrap();
    held.lock().unwrap();
    let mut pty = Pty::play(&sandbox, crate::sandbox::QUICK_GAME);
    pty.expect("Waiting for another Guesscade");
    pty.keys("1\r").keys(ENTER_AGAIN).expect("Congratulations");
    drop(held);
    pty.expect("free again");
    assert_eq!(std::fs::read_to_string(sandbox.path("data/history.jsonl")).unwrap().lines().count(), 2);
}

#[test]
fn option_arrows_move_by_a_word_and_the_keypad_types_digits() {
    let sandbox = Sandbox::new();
    Pty::play(&sandbox, "hilo").keys("Ann Lee\x1bbMay \x1bOq\x1bf").expect("Ann May 1Lee");
}

//! Word Code, the tiers and the games of the day, line by line.

use serde_json::json;

use crate::sandbox::Sandbox;

const SIX_WRONG: &str = "fuzzy\njazzy\nvivid\nqueue\nxylem\nzebus\n";

#[test]
fn an_own_word_is_marked_in_words_and_listed_in_capitals() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "Word,Meaning\nhabitat,a home\nfood chain,who eats whom");
    let ran = sandbox.run("word --player Ann --phrases words.csv", "short\nbatxxxt\n/hint\nhabitat\n");
    assert!(ran.err.contains("leaves out 1 of the list"), "{ran:?}");
    let out = ran.out;
    assert!(out.contains("Type a word of 7 letters.") && out.contains("B elsewhere, A in place"), "{out}");
    assert!(out.contains("Try HABITAT") && out.contains("Clue: a home"), "{out}");
    let player = &sandbox.list("history")[0]["players"][0];
    assert_eq!((&player["secret"], &player["guesses"]), (&json!("HABITAT"), &json!(["BATXXXT", "HABITAT"])));
    assert_eq!(player["marks"], json!(["+=+---=", "======="]));

    sandbox.write("long.txt", "food chain\nphotosynthesis");
    let refused = sandbox.run("word --player Ann --phrases long.txt", "");
    assert!(refused.status == Some(1) && refused.err.contains("3 to 9 letters"), "{refused:?}");
}

#[test]
fn each_game_of_the_day_has_its_own_first_try_and_any_one_keeps_the_streak() {
    let sandbox = Sandbox::new();
    let first = sandbox.ok("word --daily --player Ann", SIX_WRONG);
    assert!(first.contains("X/6, 1-day streak") && !first.contains("practice"), "{first}");
    assert!(sandbox.ok("word --daily --player Ann", SIX_WRONG).contains("(practice)"));
    assert!(!sandbox.ok("gauntlet --daily --player Ann", "/end\n").contains("practice"));
    let history = sandbox.list("history");
    assert_eq!(
        (&history[0]["players"][0]["secret"], &history[2]["tier"]),
        (&history[1]["players"][0]["secret"], &json!(2))
    );

    let today = sandbox.ok("", "5\n");
    for line in [
        "1. Word Code: not cracked.",
        "2. Daily Trio: to play.",
        "3. Gauntlet: given up.",
        "Ann: 1 day in a row.",
    ] {
        assert!(today.contains(line), "{today}");
    }
}

#[test]
fn a_computer_spoils_only_the_game_of_the_day_that_it_played() {
    let sandbox = Sandbox::new();
    sandbox.ok("word --daily --player cpu:normal", "");
    assert!(sandbox.ok("word --daily --player Ann", "").contains("for practice"));
    assert!(!sandbox.ok("daily --player Ann", "").contains("for practice"));
    assert_eq!(sandbox.run("word --daily --player Ann --player Bo", "").status, Some(2));
}

#[test]
fn a_tier_that_is_not_open_can_be_played_unranked() {
    let sandbox = Sandbox::new();
    let out = sandbox.ok("gauntlet --tier 8 --player Ann", "/reveal\n1\n1\n/reveal\n/end\n");
    assert!(out.contains("Light Pack") && out.contains("Unranked: it was practice."), "{out}");
    assert_eq!(sandbox.run("gauntlet --tier 9", "").status, Some(2));
}

#[test]
fn saying_no_to_practice_that_would_spoil_a_first_try_goes_back_to_setup() {
    let sandbox = Sandbox::new();
    sandbox.ok("word --daily --player Bo", "fuzzy\n");
    sandbox.ok("word --daily --player Ann", SIX_WRONG);
    let out = sandbox.ok("word --daily", "Ann\nn\n");
    let (_, after) = out.split_once("Go on? (y or n)").unwrap();
    assert!(after.contains("Name of player 1") && !after.contains("Go on?"), "{out}");
}

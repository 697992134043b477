//! Codebreaker, the Gauntlet, game codes and past dailies.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, counting_up};

const ALPHABET: &str = "e\nt\na\no\ni\nn\ns\nr\nh\nl\nd\nc\nu\nm\nf\np\ng\nw\ny\nb\nv\nk\nx\nj\nq\nz\n";

fn last_game(sandbox: &Sandbox) -> Value {
    sandbox.list("history").pop().unwrap()
}

#[test]
fn a_code_can_hold_and_a_bad_guess_costs_no_try() {
    let sandbox = Sandbox::new();
    let tries = ["0123", "0124", "0125", "0126", "0127", "0128", "0129", "0132"];
    let said = sandbox.ok(
        "codebreaker --player Ann --seed lock",
        &format!("0012\n123\n/strike 9\n0123\n{}\nc\n", tries.join("\n")),
    );
    let ann = &last_game(&sandbox)["players"][0];
    let secret = ann["secret"].as_str().unwrap();
    assert_eq!((&ann["guesses"], &ann["solved"]), (&json!(tries), &json!(false)));
    for words in [
        "0 twice",
        "0123 was already tried",
        "not 4 digits",
        "Struck out: 9",
        &format!("it was {secret}"),
        "could not be the code: try 1",
    ] {
        assert!(said.contains(words), "{words} in {said}");
    }
    assert!(!said.contains("Congratulations"));

    assert!(
        sandbox
            .ok("codebreaker --player Ann --seed lock", &format!("{secret}\n"))
            .contains("4 exact, 0 near")
    );
    assert_eq!(last_game(&sandbox)["players"][0]["solved"], true);
}

#[test]
fn a_gauntlet_resumes_and_its_code_replays_the_run() {
    let sandbox = Sandbox::new();
    sandbox.ok("gauntlet --player Ann --seed a", "/reveal\n");
    assert!(sandbox.ok("resume", "1\n1\n/reveal\n2\n1\n/end\n").contains("Stage 3/12"));

    let said = sandbox.ok("gauntlet --player cpu:normal", "");
    let first = last_game(&sandbox);
    let command = said.lines().find_map(|line| line.strip_prefix("guesscade ")).unwrap();
    sandbox.ok(&format!("{command} --player cpu:normal"), "");
    assert_eq!(last_game(&sandbox)["stages"], first["stages"]);
    let cleared = first["stages"].as_array().unwrap().iter().filter(|stage| stage["cleared"] == true);
    assert_eq!(first["players"][0]["score"], cleared.count());
}

#[test]
fn counting_up_is_not_congratulated_even_on_an_empty_board() {
    let sandbox = Sandbox::new();
    let said = sandbox.ok("liar --player Ann", &format!("{}{}", "100\n".repeat(18), counting_up()));
    let is_poor = last_game(&sandbox)["players"][0]["score"] != 1;
    assert_eq!(said.contains("Congratulations"), !is_poor);
    assert!(sandbox.ok(crate::sandbox::QUICK_GAME, "1\n").contains("Congratulations"));
}

#[test]
fn a_code_deals_the_same_phrase_again() {
    let sandbox = Sandbox::new();
    sandbox.ok("phrase --player Ann --difficulty hard", ALPHABET);
    let first = last_game(&sandbox);
    let code = first["code"].as_str().unwrap();
    sandbox.ok(&format!("phrase --player Ann --difficulty hard --seed {code}"), ALPHABET);
    assert_eq!(last_game(&sandbox)["phrase"], first["phrase"]);

    sandbox.write("one.txt", format!("phrase\n\"{}\"", first["phrase"].as_str().unwrap()));
    assert!(sandbox.json("phrases check one.txt --rate")["phrases"][0]["misses"].as_u64() >= Some(2));
}

#[test]
fn a_missed_daily_is_practice_and_its_lines_give_nothing_away() {
    let sandbox = Sandbox::new();
    let said = sandbox.ok("daily --player cpu:expert --day 2024-02-29", "");
    let game = last_game(&sandbox);
    assert_eq!((&game["code"], &game["ranked"]), (&json!("DAILY-2024-02-29"), &json!(false)));
    let shared: Vec<&str> =
        said.lines().skip_while(|line| !line.starts_with("Guesscade daily 2024")).take(3).collect();
    let guesses = game["parts"][0]["score"].as_u64().unwrap() as usize;
    assert!(shared[1].ends_with(&format!(" {}*", "#".repeat(guesses - 1))), "{shared:?}");
    assert_eq!(sandbox.run("daily --player Ann --day 9000-01-01", "").status, Some(1));
}

#[test]
fn a_daily_that_is_given_up_has_no_total() {
    let out = Sandbox::new().ok("daily --player Ann", "/end\ny\n");
    assert!(out.contains("you gave up") && !out.contains("total of"), "{out}");
}

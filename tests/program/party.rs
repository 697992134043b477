//! Closest and the party, line by line.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn closest_asks_sums_that_can_be_spoken_and_keeps_the_guesses_over_a_save() {
    let sandbox = Sandbox::new();
    let first = sandbox.ok("closest --player Ann --player Bo --seed tea", "17\n");
    assert!(first.contains("Ann has guessed.") && !first.contains("Ann said"), "{first}");
    assert!(first.contains("Bo, about "), "{first}");
    let rest = sandbox.ok("resume", &format!("lots\n18\n{}", "19\n20\n".repeat(5)));
    assert!(rest.contains("is not a whole number") && rest.contains("Ann said 17"), "{rest}");

    let [game] = &sandbox.list("history")[..] else { panic!() };
    assert_eq!(game["players"][0]["guesses"], json!([17, 19, 19, 19, 19, 19]));
    assert_eq!(game["players"][1]["answers"].as_array().unwrap().len(), 6);
}

#[test]
fn parties_are_listed_by_round_and_counted_on_the_family_table() {
    let sandbox = Sandbox::new();
    let out = sandbox.ok("party --player cpu:easy --player cpu:expert --minutes 5 --children", "y\nn\n");
    assert!(out.contains("The last round counts double!") && out.contains("Closest Guess: "), "{out}");
    let history = sandbox.list("history");
    let rounds = history[1]["rounds"].as_array().unwrap();
    let points: u64 = rounds.iter().map(|round| round["players"][0]["points"].as_u64().unwrap()).sum();
    assert_eq!(
        (&history[1]["players"][0]["score"], &rounds[rounds.len() - 1]["game"]),
        (&json!(points), &json!("closest"))
    );

    let table = sandbox.list("scores --board party");
    assert!(table.len() == 2 && table.iter().all(|row| row["played"] == 2), "{table:?}");
    assert_eq!(table.iter().map(|row| row["score"].as_u64().unwrap()).sum::<u64>(), 2);
}

#[test]
fn a_teams_party_counts_for_its_members() {
    let sandbox = Sandbox::new();
    sandbox
        .ok("party --player Ann --player Bo --player Cy --player Di --teams 2", "/points Team 1 3\n/end\n");
    sandbox.ok("scores rename Ann Anna", "");
    let table = sandbox.list("scores --board party");
    assert_eq!(table.iter().map(|row| row["score"].as_u64().unwrap()).collect::<Vec<_>>(), [1, 1, 0, 0]);
    assert!(table.iter().any(|row| row["name"] == "Anna"));
}

#[test]
fn setup_asks_who_plays_for_how_long_and_about_children() {
    let out = Sandbox::new().ok("party", "2\nAnn\nBo\nsoon\n15\ny\n");
    assert!(out.contains("For how many minutes") && out.contains("Are children playing?"), "{out}");
    assert!(out.contains("Round 1 of"), "{out}");
}

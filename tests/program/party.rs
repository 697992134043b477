//! The party and its rounds, line by line.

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
    assert!(out.contains("The last round counts double!") && out.contains("Hot Number"), "{out}");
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
fn about_you_keeps_each_answer_secret_over_a_save_and_lists_it_with_its_question() {
    let sandbox = Sandbox::new();
    let table = "match --games about --rounds 1 --player Ann --player Bo";
    assert!(sandbox.run(&format!("{table} --player cpu:easy"), "").err.contains("needs three people"));

    let first = sandbox.ok(&format!("{table} --player Cy --seed tea"), "17\n");
    assert!(
        first.contains("Ann, your true answer. From 0 to ") && first.contains("Ann has answered."),
        "{first}"
    );
    let rest = sandbox.ok("resume", "17\n2\n3\n4\n5\n6\n7\n8\n");
    assert!(rest.contains("The answer is 17.") && rest.contains("Bo said 17, spot on: +100."), "{rest}");

    let round = &sandbox.list("history")[0]["rounds"][0];
    assert_eq!((&round["game"], &round["questions"][1]["about"]), (&json!("about"), &json!("Cy")));
    assert!(round["questions"][1]["question"].as_str().unwrap().contains("Cy"));
    assert_eq!(round["players"][0]["answers"], json!([17, 3, 6]));
    assert_eq!(round["players"][0]["guesses"], json!([null, 4, 8]));
}

#[test]
fn hot_number_takes_from_the_low_end_unless_told_and_lists_each_take() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .ok("match --games hot --rounds 1 --player Ann --player Bo --seed tea", "2\n0\nHigh 3\n95\n/end\n");
    assert!(out.contains("Left: 3 to 97, which is 95 numbers.") && out.contains("and Ann loses 2."), "{out}");

    let round = &sandbox.list("history")[0]["rounds"][0];
    assert_eq!((&round["game"], round["secrets"].as_array().unwrap().len()), (&json!("hot"), 2));
    let takes = json!([{"from": 1, "to": 2, "went_off": false}, {"from": 3, "to": 97, "went_off": true}]);
    assert_eq!((&round["players"][0]["takes"], &round["players"][1]["score"]), (&takes, &json!(3)));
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

    let out = Sandbox::new().ok("party", "2\nAnn\nBo\n15\nCy\nbo\n/menu\n6\n\n\n\n\n");
    assert!(out.contains("No person here is called") && out.contains("yes or no [Bo]"), "{out}");
}

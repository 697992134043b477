//! Matches, groups, reports, and looking after the leaderboards.

use serde_json::{Value, json};

use crate::sandbox::{QUICK_GAME, Sandbox};

const LESSON: &str = "match --games phrase --turn one-letter --in-order --phrases words.txt";

fn classroom() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "ab\ncd\nef\ngh");
    sandbox.write("class.csv", include_bytes!("../lists/class-list.csv"));
    sandbox.ok("groups add 4B class.csv", "");
    sandbox
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_lesson_survives_an_undo_a_late_arrival_a_break_and_the_bell() {
    let sandbox = classroom();
    let first = sandbox.ok(
        &format!("{LESSON} --group 4b --teams 2"),
        "a\nz\n/undo\nb\n/add Late Lee\nx\ny\n/rename Team 1 Owls\n",
    );
    assert!(
        first.contains("Taken back")
            && first.contains("Standings, round 1 of 4")
            && first.contains("Round 2 of 4. Owls, call"),
        "{first}"
    );
    let second = sandbox.ok("resume", "c\nd\n/points late lee 9000\n/end\n");
    assert!(second.contains("Late Lee wins") && second.contains("1. cd, 2 wrong letters"), "{second}");
    let [game] = &sandbox.list("history")[..] else { panic!() };
    assert_eq!(
        (&game["game"], &game["ranked"], column(&game["rounds"], "phrase")),
        (&json!("match"), &json!(false), json!(["AB", "CD"]))
    );
    assert_eq!(column(&game["rounds"][1]["players"], "name"), json!(["Owls", "Team 2", "Late Lee"]));
    let in_rounds: u64 = column(&game["rounds"], "players")
        .as_array()
        .unwrap()
        .iter()
        .map(|players| players[0]["score"].as_u64().unwrap())
        .sum();
    assert_eq!(
        (&game["players"][0]["score"], game["players"][0]["members"].as_array().unwrap().len()),
        (&json!(in_rounds), 2)
    );
}

#[test]
fn the_report_is_hardest_first_narrows_to_a_group_and_offers_the_hardest_again() {
    let sandbox = classroom();
    assert_eq!(
        sandbox.json("groups list"),
        json!([{"name": "4B", "members": ["Wren Ash", "Otis Vale", "Mabel Thorn", "Wren Birch"]}])
    );
    let out =
        sandbox.ok(&format!("{LESSON} --group 4B --rounds 2 --seed a"), "a\nb\nx\ny\nc\nd\nh\nz\nc\nd\n");
    assert!(out.contains("Round 1 of 1"), "{out}");
    sandbox.ok(&format!("{LESSON} --player X --player Y --rounds 1"), "q\nr\ns\nt\nu\na\nb\n");
    let row = |phrase, plays, misses| json!({"phrase": phrase, "plays": plays, "misses": misses, "asked": 0, "known": 0, "due": null});
    assert_eq!(sandbox.list("report --group 4B"), [row("CD", 2, 3), row("AB", 1, 0)]);
    assert_eq!(sandbox.list("report"), [row("AB", 2, 5), row("CD", 2, 3)]);
    assert_eq!(column(&sandbox.json("scores --board party"), "played"), json!([2, 2, 1, 2, 2, 1]));
    sandbox.ok("groups remove 4B", "");
    assert_eq!(sandbox.run("report --group 4B", "").status, Some(1));
}

#[test]
fn too_short_a_list_is_said_before_the_start() {
    let sandbox = classroom();
    let ran = sandbox.run(&format!("{LESSON} --teams 2 --rounds 5"), "");
    assert!(ran.status == Some(1) && ran.err.contains("enough for 4 rounds"), "{ran:?}");
    sandbox.write("three.txt", "ab\ncd\nef");
    assert!(sandbox.run("show --player Ann --phrases three.txt", "").err.contains("only 3 phrases"));
}

#[test]
fn toss_up_is_untimed_line_by_line() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "Lemon Tart");
    let out = sandbox.ok(
        "tossup --player Ann --player Bo --phrases one.txt",
        &"next\n1 melon tart\n1 lemon tart\n2 lemon tart\n".repeat(5),
    );
    assert_eq!(out.matches("out of this board").count(), 5, "{out}");
    assert_eq!(column(&sandbox.list("history")[0]["players"], "score"), json!([0, 5 * 880]));
}

#[test]
fn a_removed_name_stays_gone_and_a_renamed_one_keeps_its_games() {
    let sandbox = Sandbox::new();
    let play = |name: &str| sandbox.ok(&QUICK_GAME.replace("Ann", name), "1\n");
    for _ in 0..10 {
        play("Rude");
    }
    play("Anm");
    sandbox.write("old.txt", "rude 3");
    sandbox.ok("scores import old.txt", "");
    sandbox.ok("race --player Bo --player Rude", "");
    assert_eq!(sandbox.run("scores rename Rude Ru", "").err, "");
    sandbox.ok("scores rename Ru Rude", "");
    sandbox.ok("scores remove --name RUDE", "");
    sandbox.ok("", "/scores\n2\nAnm\nAnn\ny\n");
    for _as_changed_and_as_rebuilt in 0..2 {
        assert_eq!(
            (column(&sandbox.json("scores"), "name"), sandbox.list("history").len()),
            (json!(["Ann"]), 11)
        );
        assert!(
            sandbox
                .data_files()
                .iter()
                .all(|(_, bytes)| !String::from_utf8_lossy(bytes).to_lowercase().contains("rude"))
        );
        std::fs::remove_file(sandbox.path("data/scores.jsonl")).unwrap();
    }
    assert_eq!(sandbox.run("scores remove --name Nobody", "").status, Some(1));
}

#[test]
fn a_season_starts_empty_boards_and_loses_no_game() {
    let sandbox = Sandbox::new();
    for (name, next) in [("Ann", "Spring"), ("Bo", "")] {
        sandbox.ok(&QUICK_GAME.replace("Ann", name), "1\n");
        sandbox.ok(&format!("scores new-season {next}"), "");
    }
    assert_eq!(sandbox.run("scores new-season spring", "").status, Some(1));
    for damage in ["", "\n", "rebuild"] {
        let (history, scores) = (sandbox.path("data/history.jsonl"), sandbox.path("data/scores.jsonl"));
        match damage {
            "rebuild" => std::fs::remove_file(scores).unwrap(),
            _ => std::fs::write(&history, std::fs::read_to_string(&history).unwrap() + damage).unwrap(),
        }
        assert_eq!((sandbox.list("scores").len(), sandbox.list("history").len()), (0, 2));
        assert_eq!(column(&sandbox.json("scores --season spring"), "name"), json!(["Bo"]));
        assert!(sandbox.ok("", "/scores\n4\nSeason 1\n").contains("1. Ann"));
    }
}

#[test]
fn a_game_that_is_ended_with_nothing_won_has_no_winner() {
    let sandbox = classroom();
    for (game, moves) in [(LESSON, ""), (LESSON, "z\n"), ("race --min 1 --max 1000000", "1\n")] {
        let out = sandbox.ok(&format!("{game} --player Ann --player Bo"), &format!("{moves}/end\n"));
        assert!(out.contains("The game ended without a winner."), "{out}");
    }
    assert_eq!(sandbox.json("scores"), json!([]));
}

//! Playing line by line.

use crate::sandbox::{QUICK_GAME, Sandbox, counting_up};

#[test]
fn a_whole_session_reads_well() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "phrase,category\nÇa va?,French");
    let sessions = [
        (
            "race --seed tea",
            "0\n2\nAnn\nann\ncpu:expert\n1\n0\n4\nabc\n\n99\n/hint\n/what\n1\n/board\n1\n2\n3\n4\nc\nn\n",
        ),
        ("phrase --player Ann --player Bo --phrases one.txt --seed tea", "ab\n7\nA\na\nx\nc\nv\nn\n"),
        (
            "show --player Ann --phrases one.txt --seed tea",
            "buy a\nspin\na\nv\nbuy\na\nsolve ca vo\nsolve c\n/quit\n",
        ),
        ("liar --player Ann --seed tea", "50\n/hint\n"),
    ];
    let transcript = sessions
        .map(|(arguments, lines)| format!("$ guesscade {arguments}\n{}", sandbox.ok(arguments, lines)));
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn computers_play_every_game_at_once_in_plain_ascii() {
    let sandbox = Sandbox::new();
    for game in ["race", "hilo", "liar", "daily", "phrase --phrases classic", "show --phrases classic"] {
        let out = sandbox.ok(&format!("{game} --player cpu:normal --seed ascii"), "c\ny\nn\n");
        assert_eq!(out.matches("Unranked: a computer played.").count(), 2, "{out}");
        assert!(out.contains("Coach") && out.chars().all(|c| c == '\n' || (' '..='~').contains(&c)), "{out}");
    }
    let history = sandbox.list("history");
    assert!(history.len() == 12 && history[0]["code"] != history[1]["code"]);
    assert_eq!(sandbox.list("scores").len(), 0);
}

#[test]
fn every_screen_of_the_menu_works() {
    let sandbox = Sandbox::new();
    sandbox.ok(QUICK_GAME, "1\n");
    sandbox.ok("liar --player Bo", "/hint\n");
    sandbox.ok("race --player Cy", "/hint\n");
    let out = sandbox.ok("", "8\nplayer\n1\nreplay 1\n/back\n0\n5\n/back\nc\nd1\ny\n1\n/menu\nq\n");
    for expected in [
        "1. Ann, 1 guess",
        "1 played, 100% solved",
        "Move 1. Ann guessed 1",
        "Score per: guess",
        "Discard it",
        "your guess",
    ] {
        assert!(out.contains(expected), "{expected} is not in:\n{out}");
    }
    assert!(!out.contains("not one of the choices"));
    assert_eq!(
        sandbox.data_files().iter().filter(|(path, _)| path.parent().unwrap().ends_with("saves")).count(),
        1
    );
}

#[test]
fn history_has_the_promised_fields() {
    let sandbox = Sandbox::new();
    sandbox.ok("hilo --player Ann", &counting_up());
    sandbox.ok("phrase --player cpu:easy --player cpu:expert --phrases classic", "");
    let history = sandbox.list("history");
    let ann = &history[0]["players"][0];
    assert_eq!((&ann["name"], &ann["rank"], &ann["score"]), (&"Ann".into(), &1.into(), &ann["secret"]));
    let number = |field: &str| ann[field].as_f64().unwrap();
    assert!(
        (5.8 + number("cost") - number("luck") - ann["guesses"].as_array().unwrap().len() as f64).abs()
            < 1e-9
    );
    assert!(history[1]["game"] == "phrase" && history[1]["phrase"].is_string());

    let replayed = sandbox
        .ok(&format!("hilo --player Bo --seed {}", history[0]["code"].as_str().unwrap()), &counting_up());
    assert!(replayed.contains(&format!("you found {} in", ann["secret"])) && replayed.contains("Unranked"));
}

#[test]
fn no_phrase_repeats_across_launches() {
    let sandbox = Sandbox::new();
    for _ in 0..5 {
        sandbox.ok("phrase --player cpu:easy --phrases classic", "");
    }
    let phrases: std::collections::HashSet<String> =
        sandbox.list("history").iter().map(|game| game["phrase"].to_string()).collect();
    assert_eq!(phrases.len(), 5);
}

#[test]
fn quitting_the_daily_gives_no_second_first_try() {
    let sandbox = Sandbox::new();
    let whole_day = format!("{}{}", counting_up().repeat(2), "abdefghijklmopqrtuvwxzcsny".replace("", "\n"));
    sandbox.ok("daily --player Ann", "/hint\n");
    let second = sandbox.ok("daily --player ANN", &whole_day);
    assert!(second.contains("Daily Trio, continued") && second.contains("1 hint, 1-day streak"), "{second}");
    assert!(sandbox.ok("daily --player Ann", "").contains("for practice"));
}

#[test]
fn a_line_over_4_kib_is_refused_and_costs_nothing() {
    let out = Sandbox::new().ok(QUICK_GAME, &format!("{}1\n1\n", " ".repeat(5_000)));
    assert!(out.contains("limit is 4 KiB") && out.contains("in 1 guess."), "{out}");
}

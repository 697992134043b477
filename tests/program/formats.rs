//! Data of every released format still opens whole. Each folder of `tests/formats` was written by
//! the binary of its day, along with what that binary printed. Never edit one; add the next.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, counting_up, files_in};

/// Later releases may add fields, but never drop or change one.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// The report of format 2 had words that it should not, and lacked others. The rest keep their figures.
fn has_the_same_words(now: &Value, then: &Value) -> bool {
    let namesake =
        |row: &Value| now.as_array().unwrap().iter().find(|other| other["phrase"] == row["phrase"]);
    let kept: Vec<bool> =
        then.as_array().unwrap().iter().filter_map(|row| Some(holds(namesake(row)?, row))).collect();
    kept.len() > 2 && !kept.contains(&false)
}

fn formats() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats")
}

fn copy_of(version: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    for file in files_in(version) {
        let copy = sandbox.path("").join(file.strip_prefix(version).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(file).unwrap()).unwrap();
    }
    sandbox
}

#[test]
fn every_released_format_opens_whole() {
    for version in ["v1", "v2", "v3", "v4"].map(|version| formats().join(version)) {
        let sandbox = copy_of(&version);
        for printed in
            files_in(&version).iter().filter(|file| file.extension().is_some_and(|end| end == "json"))
        {
            // The file is named after the command that printed it.
            let command = &printed.file_stem().unwrap().to_str().unwrap().replace('-', " ");
            assert_eq!(sandbox.run(command, "").err, "");
            let then = serde_json::from_slice(&fs::read(printed).unwrap()).unwrap();
            let now = sandbox.json(command);
            assert!(
                if command == "report" { has_the_same_words(&now, &then) } else { holds(&now, &then) },
                "{command} of {version:?}"
            );
        }

        let games = sandbox.list("history").len();
        let listed = sandbox.ok("", "leaderboards\n");
        let subjects = listed.lines().find(|line| line.starts_with("Games: ")).unwrap();
        let replays =
            |subject| (1..=games).map(move |game| format!("{subject}\nreplay {game}\n/menu\nleaderboards\n"));
        let replays: String = (1..=subjects.split(", ").count()).flat_map(replays).collect();
        let told = sandbox.ok("", &format!("leaderboards\n{replays}"));
        assert_eq!(told.matches("\nCoach\n").count() + told.matches("\nResults\n").count(), games);
        assert!(sandbox.ok("resume", &counting_up()).contains("continued"));
        assert_eq!(sandbox.list("history").len(), games + 1);
        let ran = sandbox.run("phrase --player Ann --phrases mine", "");
        assert!(ran.out.contains("Board: _") && ran.err.is_empty(), "{ran:?}");
    }
}

/// It was taught a list with a typo that was then corrected, a file, and the start of another file. Team 1 became
/// Owls after the first lesson.
#[test]
fn a_class_of_format_3_keeps_its_words_marks_and_league() {
    let sandbox = copy_of(&formats().join("v3-class"));
    for command in ["history", "groups list"] {
        let then = fs::read(sandbox.path(&format!("{}.json", command.replace(' ', "-")))).unwrap();
        assert!(holds(&sandbox.json(command), &serde_json::from_slice(&then).unwrap()), "{command}");
    }
    let words = |sandbox: &Sandbox| -> Vec<String> {
        let listed = sandbox.list("report --group 8B").into_iter().filter(|word| !word["due"].is_null());
        let mut words: Vec<_> =
            listed.map(|word| format!("{} {}", word["phrase"].as_str().unwrap(), word["known"])).collect();
        words.sort();
        words
    };
    let of_the_list = ["LA PÊCHE 1", "LE CHAT 1", "LE CHIEN 0"];
    assert_eq!(
        words(&sandbox),
        [&["LA GARE 0", "LA PÊCHE 1"][..], &of_the_list, &["LE LAC 0", "LE PONT 0"]].concat()
    );
    assert_eq!(sandbox.ok("phrases export earlier-words", "").lines().count(), 1 + 5);

    let rename_a_team_and_a_pupil = "7\n1\n2\nchange 1\n6\nBats\nchange 4\n3\nDiana\n/back\n4\n";
    let league = sandbox.ok("", rename_a_team_and_a_pupil);
    for row in [
        "Team 2: 380 points and 2 wins",
        "Bats: 100 points and 0 wins in 2",
        "Diana: 3 lessons, 2 right of 2",
    ] {
        assert!(league.contains(row), "{row}: {league}");
    }
    assert!(sandbox.ok("resume", "/r\n/r\n/r\n").contains("Results"));
    sandbox.ok("phrases remove earlier-words", "");
    assert_eq!(words(&sandbox), of_the_list);
}

/// It has a child, and a round of each kind in the usual mix.
#[test]
fn a_party_of_format_4_replays_with_its_scores() {
    let sandbox = copy_of(&formats().join("v4-party"));
    let then = fs::read(sandbox.path("history.json")).unwrap();
    assert!(holds(&sandbox.json("history"), &serde_json::from_slice(&then).unwrap()));
}

/// It has a run of tier 1, a rung that was won by duels, and the first game for the next.
#[test]
fn duels_and_a_run_of_format_4_replay_and_are_counted_again() {
    let sandbox = copy_of(&formats().join("v4-rivals"));
    let then = fs::read(sandbox.path("history.json")).unwrap();
    assert!(holds(&sandbox.json("history"), &serde_json::from_slice(&then).unwrap()));
    let ladder = sandbox.ok("", "4\nrivals\n");
    for rung in ["Liar against Blip (easy): beaten", "Liar against Cog (normal): 1-0 after 1 game"] {
        assert!(ladder.contains(rung), "{ladder}");
    }
}

/// As if that release had written these lines at the start of its first season.
fn with_scores(version: &str, lines: &[Value]) -> Sandbox {
    let sandbox = copy_of(&formats().join(version));
    let scores = fs::read_to_string(sandbox.path("data/scores.jsonl")).unwrap();
    let (header, rest) = scores.split_once('\n').unwrap();
    let lines: String = lines.iter().map(|line| format!("{line}\n")).collect();
    sandbox.write("data/scores.jsonl", format!("{header}\n{lines}{rest}"));
    sandbox
}

fn standings(sandbox: &Sandbox, flags: &str) -> Value {
    sandbox.list(&format!("scores {flags}")).iter().map(|row| json!([row["name"], row["score"]])).collect()
}

#[test]
fn a_closed_leaderboard_keeps_its_season_and_only_a_change_of_name_touches_it() {
    let form = |name, latest: &[i32]| json!({"form": {"name": name, "date": "2026-12-01", "latest": latest}});
    let sandbox = with_scores("v2", &[form("Cy", &[7; 10]), form("Di", &[6, 7].repeat(5))]);
    assert!(sandbox.ok("", "/scores\n4\nSeason 1\nclosed\n").contains("1. Di, 6.5 mean guesses"));
    let all =
        |sandbox: &Sandbox| ["rating", "match"].map(|board| standings(sandbox, &format!("--board {board}")));
    let closed = [json!([["Ann", 1007], ["Bo", 984]]), json!([["Ann", 1]])];
    assert_eq!(all(&sandbox), closed);

    sandbox.ok("match --games race --rounds 1 --player cpu:easy --player cpu:expert", "");
    assert_eq!(sandbox.list("scores --board party").len(), 2);
    let history = fs::read_to_string(sandbox.path("data/history.jsonl")).unwrap();
    sandbox.write("data/history.jsonl", history + "\n");
    assert_eq!(all(&sandbox), closed);

    sandbox.ok("scores rename Bo Ann --merge", "");
    assert_eq!(standings(&sandbox, "--board rating"), json!([["Ann", 1007]]));
    sandbox.ok("scores remove --name Di", "");
    sandbox.ok("scores new-season", "");
    assert_eq!(standings(&sandbox, "--board rating"), json!([]));
    assert!(sandbox.ok("", "/scores\n4\nSeason 1\nclosed\n").contains("1. Cy, 7.0 mean guesses"));
}

#[test]
fn rungs_that_were_won_stay_won_in_every_season() {
    let rating = json!({"rating": {"name": "Eve", "date": "2026-12-01", "rating": 1020.0, "game": null,
        "change": 20.0, "games": 1, "beaten": "normal", "beaten_in": {"show": "normal"}}});
    let sandbox = with_scores("v3", &[rating]);
    sandbox.ok("scores new-season", "");
    sandbox.ok("scores rename Eve Eva", "");
    let ladder = sandbox.ok("", "4\nrivals\nn\nEva\n");
    assert!(ladder.contains("Eva's rivals: 2 of") && ladder.contains("Show against Cog (normal): beaten"));
}

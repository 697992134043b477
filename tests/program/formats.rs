//! Data of every released format still opens whole. Each folder of `tests/formats` was written by
//! the binary of its day, along with what that binary printed. Never edit one; add the next.

use std::fs;
use std::path::Path;

use serde_json::Value;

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

#[test]
fn every_released_format_opens_whole() {
    let versions: Vec<_> =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats")).unwrap().collect();
    assert!(!versions.is_empty());
    for version in versions.into_iter().map(|entry| entry.unwrap().path()) {
        let sandbox = Sandbox::new();
        for file in files_in(&version) {
            let copy = sandbox.path("").join(file.strip_prefix(&version).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, fs::read(file).unwrap()).unwrap();
        }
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
        let replays: String = (1..=games).map(|game| format!("9\n{game}\n/menu\n")).collect();
        let told = sandbox.ok("", &replays);
        assert_eq!(told.matches("\nCoach\n").count() + told.matches("\nResults\n").count(), games);
        assert!(sandbox.ok("resume", &counting_up()).contains("continued"));
        assert_eq!(sandbox.list("history").len(), games + 1);
        let ran = sandbox.run("phrase --player Ann --phrases mine", "");
        assert!(ran.out.contains("Board: _") && ran.err.is_empty(), "{ran:?}");
    }
}

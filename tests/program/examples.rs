//! The files of `tests/lists`, each against its result in `expected.json`.

use std::path::Path;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

struct Case {
    file: String,
    expected: Value,
    sandbox: Sandbox,
}

fn cases_with(key: &str) -> impl Iterator<Item = Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists");
    let all: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let mut cases = all.as_object().unwrap().clone();
    cases.retain(|_, expected| !expected[key].is_null());
    assert!(!cases.is_empty());
    cases.into_iter().map(move |(file, expected)| {
        let sandbox = Sandbox::new();
        sandbox.write(&file, std::fs::read(folder.join(&file)).unwrap());
        Case { file, expected, sandbox }
    })
}

impl Case {
    fn list(&self, key: &str) -> Vec<Value> {
        self.expected[key].as_array().cloned().unwrap_or_default()
    }

    fn texts(&self, key: &str) -> Vec<String> {
        self.list(key).iter().map(|text| text.as_str().unwrap().into()).collect()
    }

    /// The command with the case's flags. If it may ask, and does, there is one for each answer that it offers.
    fn commands(&self, command: &str) -> Vec<String> {
        let command = format!("{command} {} {}", self.file, self.texts("flags").join(" "));
        let ran = self.sandbox.run(&command, "");
        if ran.status == Some(0) {
            return vec![command];
        }
        assert!(self.expected["may_ask"] == true, "{ran:?}");
        let ways = ran.err.lines().filter(|line| line.starts_with("  --"));
        ways.map(|way| format!("{command} {}", way.split("   ").next().unwrap())).collect()
    }

    /// A field that the case leaves out is not compared.
    fn facts(&self, phrases: &Value) -> Vec<Vec<String>> {
        let keys = ["text", "category", "clue"].into_iter();
        let keys = keys.filter(|key| self.list("phrases").iter().any(|phrase| phrase.get(key).is_some()));
        let facts = |phrase: &Value| keys.clone().map(|key| phrase[key].to_string()).collect();
        let mut facts: Vec<Vec<String>> = phrases.as_array().unwrap().iter().map(facts).collect();
        facts.sort_by_key(|facts| (self.expected["any_order"] == true).then(|| facts.clone()));
        facts
    }
}

#[test]
fn every_list_gives_its_phrases() {
    for case in cases_with("phrases") {
        let readings: Vec<Value> =
            case.commands("phrases check").iter().map(|it| case.sandbox.json(it)).collect();
        let is_right = |read: &&Value| case.facts(&read["phrases"]) == case.facts(&case.expected["phrases"]);
        let read = readings.iter().find(is_right).unwrap_or_else(|| panic!("{}: {readings:?}", case.file));
        let skipped: Vec<Value> =
            read["skipped"].as_array().unwrap().iter().map(|row| row["line"].clone()).collect();
        assert_eq!(skipped, case.list("skipped_lines"), "{}", case.file);
        let clues = read["phrases"].to_string();
        assert!(case.texts("clues_have").iter().all(|text| clues.contains(text)), "{clues}");
    }
}

#[test]
fn no_clue_gives_away_another_gap_of_its_card() {
    for case in cases_with("clues_lack") {
        let read = case.sandbox.json(&case.commands("phrases check")[0]);
        for clue in read["phrases"].as_array().unwrap().iter().map(|phrase| phrase["clue"].to_string()) {
            assert!(!case.texts("clues_lack").iter().any(|word| clue.contains(word)), "{clue}");
        }
    }
}

#[test]
fn every_class_list_gives_its_names() {
    for case in cases_with("names") {
        let members = |command: &String| {
            case.sandbox.ok(command, "");
            case.sandbox.list("groups list")[0]["members"].clone()
        };
        let classes: Vec<Value> = case.commands("groups add class").iter().map(members).collect();
        assert!(classes.contains(&case.expected["names"]), "{}: {classes:?}", case.file);
    }
}

#[test]
fn every_list_of_scores_gives_its_scores() {
    for case in cases_with("scores") {
        let told = case.sandbox.run(&format!("scores import {}", case.file), "").err;
        let rows = case.sandbox.list("scores");
        let scores: Vec<Value> = rows.iter().map(|row| json!([row["name"], row["score"]])).collect();
        assert_eq!(scores, case.list("scores"), "{}", case.file);
        assert!(case.list("dates").iter().zip(&rows).all(|(date, row)| row["date"] == *date), "{rows:?}");
        let is_told = |line: &Value| told.contains(&format!("Skipped line {line}"));
        assert!(case.list("skipped_lines").iter().all(is_told), "{told}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for case in cases_with("error") {
        let command = if case.expected["imports"] == true { "scores import" } else { "phrases check" };
        let ran = case.sandbox.run(&format!("{command} {}", case.file), "");
        let tells_how = ran.err.contains("--columns") && ran.err.contains("Its first rows");
        assert!(ran.status == Some(1) && (tells_how || ran.err.contains("holds no phrase")), "{ran:?}");
    }
    for case in cases_with("scores_refused_without") {
        let ran = case.sandbox.run(&format!("scores import {}", case.file), "");
        let word = case.expected["scores_refused_without"].as_str().unwrap();
        assert!(ran.status == Some(1) && !ran.err.contains(word), "{ran:?}");
    }
}

#[test]
fn every_answer_gets_its_verdict() {
    for case in cases_with("solves") {
        let entries = case.sandbox.json(&format!("phrases check {}", case.file))["phrases"].clone();
        for (clue, answers) in case.expected["solves"].as_object().unwrap() {
            let place = entries.as_array().unwrap().iter().position(|entry| entry["clue"] == *clue).unwrap();
            // The first word of a lesson is got right, and a board of Toss-Up is given up.
            let (game, before, buzz) = if case.expected["in_lesson"] == true {
                ("lesson", "/right\n", "")
            } else {
                ("match --games tossup", "/reveal\n", "1 ")
            };
            for (typed, is_right) in answers.as_object().unwrap() {
                let command = format!("{game} --in-order --player Ann --player Bo --phrases {}", case.file);
                let out = case.sandbox.ok(&command, &format!("{}{buzz}{typed}\n", before.repeat(place)));
                let (_, since) = out.split_once(&format!("Clue: {clue}")).unwrap();
                assert_eq!(
                    since.contains("Right: ") || since.contains(" wins "),
                    *is_right == true,
                    "{typed}: {out}"
                );
            }
        }
    }
}

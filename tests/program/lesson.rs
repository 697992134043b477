//! Lessons and the report, line by line.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const LESSON: &str = "lesson --group 8B --teams 2 --in-order --phrases words.csv";

fn classroom() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "words.csv",
        "Word,Meaning\nprey,what is hunted\nhabitat,a home\nextinct,gone\nfossil,a stone trace",
    );
    sandbox.write("class.txt", "Ann\nBo\nCy\nDi");
    sandbox.ok("groups add 8B class.txt", "");
    sandbox
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_lesson_is_scored_remembered_and_reviewed() {
    let sandbox = classroom();
    let out = sandbox.ok(LESSON, "Prey\n/letter\n/right\nextant\n/right\n/wrong\n/wrong\nfossil\n");
    assert!(out.contains("To revise: fossil, extinct and habitat.") && !out.contains("Game code"), "{out}");
    let [game] = &sandbox.list("history")[..] else { panic!() };
    assert_eq!((&game["game"], column(&game["players"], "score")), (&json!("lesson"), json!([150, 130])));
    assert_eq!(column(&game["words"], "result"), json!(["known", "helped", "stolen", "missed"]));

    let report = sandbox.json("report --group 8B");
    assert_eq!(column(&report, "phrase"), json!(["FOSSIL", "EXTINCT", "HABITAT", "PREY"]));
    assert_eq!(
        (column(&report, "asked"), column(&report, "known")),
        (json!([1, 1, 1, 1]), json!([0, 0, 0, 1]))
    );
    assert!(report[0]["due"] == game["date"] && report[3]["due"].as_str() > game["date"].as_str());

    let review = sandbox.ok("lesson --group 8B --review", "fossil\nextinct\nhabitat\n");
    assert!(review.contains("knew 3 of 3 words"), "{review}");
    let again = sandbox.run("lesson --group 8B --review", "");
    assert!(again.status == Some(1) && again.err.contains("No word is due"), "{again:?}");
    assert!(sandbox.list("scores").is_empty());
}

#[test]
fn one_person_has_a_memory_of_their_own_and_can_be_asked_for_the_meanings() {
    let sandbox = classroom();
    let alone = "lesson --player Ann --in-order --reverse --phrases words.csv";
    let out = sandbox.ok(alone, "what is hunted\na house\ngone\na stone trace\na home\n");
    assert!(out.contains("Clue: prey") && out.contains("Ann knew 3 of 4 words."), "{out}");
    assert!(sandbox.ok("lesson --player ann --review", "habitat\n").contains("knew 1 of 1 word."));
    assert_eq!(sandbox.run("lesson --group 8B --review", "").status, Some(1));
    assert!(sandbox.run("lesson --teams 2 --review", "").err.contains("one class or one person"));
}

#[test]
fn a_class_is_made_taught_and_exported_from_the_menu() {
    let sandbox = classroom();
    sandbox.ok("phrases add words.csv", "");
    let lines = "7\n2\n9C\n2\nEd, Flo, Gil\n4\n3\n\n1\n1\n/wrong\n/wrong\n/end\nn\n7\n2\n6\ne\n/back\n7\n";
    let out = sandbox.ok("", lines);
    assert!(
        out.contains("Gil (absent)")
            && out.contains("Gil: 0 lessons")
            && out.contains("Ed: 1 lesson, 0 right of 1 turn."),
        "{out}"
    );
    let exported = std::fs::read_to_string(sandbox.path("words-9C.csv")).unwrap();
    assert!(
        exported.contains("phrase,clue,asked,known,due,") && exported.trim_end().ends_with(",missed"),
        "{exported}"
    );
}

#[test]
fn the_report_has_what_people_gave_up_first_and_nothing_of_computers_or_twists() {
    let sandbox = classroom();
    sandbox.ok("gauntlet --player cpu:expert", "");
    sandbox.ok("phrase --player cpu:easy", "");
    sandbox.ok(
        "match --games phrase --in-order --rounds 2 --phrases words.csv --teams 2",
        "z\nx\np\nr\ne\ny\n/reveal\n",
    );
    let report = sandbox.json("report");
    assert_eq!(
        (column(&report, "phrase"), column(&report, "misses")),
        (json!(["HABITAT", "PREY"]), json!([0, 2]))
    );
    assert_eq!(column(&report, "plays"), json!([1, 1]));
}

#[test]
fn buzzing_through_a_whole_list_plays_every_word_and_has_a_report() {
    let sandbox = classroom();
    let words: Vec<String> = ('a'..='l').map(|letter| format!("{letter}xe")).collect();
    sandbox.write("twelve.txt", words.join("\n"));
    let answers: String = words.iter().map(|word| format!("1 {word}\n")).collect();
    let out = sandbox.ok("match --games tossup --in-order --phrases twelve.txt --teams 2", &answers);
    assert!(out.contains("Board 2 of 2.") && out.contains("12. lxe"), "{out}");
    assert_eq!(sandbox.list("report").len(), 12);
}

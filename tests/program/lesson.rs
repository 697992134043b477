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
    let out = sandbox.ok(LESSON, "Prey\n/letter\n/right\nextant\n/right\n/wrong\n/wrong\nfossil\n/r\n");
    assert!(out.contains("To revise: fossil, extinct and habitat.") && !out.contains("Game code"), "{out}");
    let [game] = &sandbox.list("history")[..] else { panic!() };
    assert_eq!((&game["game"], column(&game["players"], "score")), (&json!("lesson"), json!([150, 180])));
    assert_eq!(column(&game["words"], "result"), json!(["known", "helped", "stolen", "missed"]));

    let report = sandbox.json("report --group 8B");
    assert_eq!(column(&report, "phrase"), json!(["FOSSIL", "EXTINCT", "HABITAT", "PREY"]));
    assert_eq!(
        (column(&report, "asked"), column(&report, "known")),
        (json!([1, 1, 1, 1]), json!([0, 0, 0, 1]))
    );
    assert!(report[0]["due"] == game["date"] && report[3]["due"].as_str() > game["date"].as_str());

    let review = sandbox.ok("lesson --group 8B --review", "fossil\nextinct\nhabitat\n/r\n");
    assert!(review.contains("knew 3 of 3 words"), "{review}");
    // Their answers had shown that day.
    assert_eq!(column(&sandbox.json("report --group 8B"), "known"), json!([0, 0, 0, 1]));
    assert!(sandbox.ok("lesson --group 8B --review --words 2", "/r\n/r\n").contains("knew 2 of 2 words"));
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
fn every_team_answers_and_each_writer_gets_the_mark() {
    let sandbox = classroom();
    let out =
        sandbox.ok(&format!("{LESSON} --everyone"), "\n/right 3\n/right 1\n/right 1 2\n/wrong\n/o\n2\n/r\n");
    assert!(out.contains("The answer: prey") && out.contains("Those that answered are 1 2."), "{out}");
    let [game] = &sandbox.list("history")[..] else { panic!() };
    assert_eq!(column(&game["players"], "score"), json!([300, 300]));
    assert_eq!(column(&game["words"], "result"), json!(["missed", "known", "missed", "known"]));

    let pupils = sandbox.json("report --group 8B --pupils");
    let first_writer = &game["players"][0]["members"][0];
    let row = pupils.as_array().unwrap().iter().find(|row| row["name"] == *first_writer).unwrap();
    assert_eq!(*row, json!({"name": first_writer, "lessons": 1, "turns": 2, "right": 1}));
    let table = sandbox.ok("report --group 8B", "");
    assert!(table.lines().nth(1).unwrap().split_whitespace().take(3).eq(["prey", "1", "1"]), "{table}");
}

#[test]
fn a_lesson_that_cannot_start_keeps_no_list() {
    let sandbox = classroom();
    for (players, why) in [("--teams 10", "At most 9 teams"), ("--player cpu:easy", "A computer")] {
        let ran = sandbox.run(&format!("lesson --everyone --phrases words.csv {players}"), "");
        assert!(ran.status == Some(1) && ran.err.contains(why), "{ran:?}");
    }
    assert_eq!(own_lists(&sandbox), json!([]));
}

fn own_lists(sandbox: &Sandbox) -> Value {
    let lists = sandbox.list("phrases list").into_iter();
    lists.filter(|list| list["source"] == "added").map(|list| list["name"].clone()).collect()
}

/// The words of a lesson in which nobody has any.
fn asked(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    sandbox.ok(&format!("lesson --group 8B --everyone --in-order {flags}"), &"/right 1\n".repeat(205));
    let words = sandbox.list("history").pop().unwrap()["words"].take();
    serde_json::from_value(column(&words, "phrase")).unwrap()
}

#[test]
fn a_file_that_is_taught_is_kept_corrected_by_its_next_version_and_never_replaced_by_another() {
    let sandbox = classroom();
    sandbox.write("week.csv", "Word,Meaning\nle chein,the dog\nle chat,the cat\nla pêche,peach");
    asked(&sandbox, "--phrases week.csv");
    sandbox.write("week.csv", "Word,Meaning\nle chien,a dog\nla pêche,peach");
    sandbox.ok("lesson --group 8B --phrases week.csv", "");
    let report = sandbox.json("report --group 8B");
    assert_eq!(column(&report, "phrase"), json!(["LE CHAT", "LE CHIEN", "LA PÊCHE"]));
    assert_eq!((&report[0]["due"], column(&report, "asked")), (&Value::Null, json!([1, 1, 1])));

    sandbox.write("week.csv", "Word,Meaning\nla pêche,fishing\nle lac,the lake");
    asked(&sandbox, "--phrases week.csv");
    assert_eq!(own_lists(&sandbox), json!(["week", "week-2"]));
    assert_eq!(asked(&sandbox, "--review"), ["LE CHIEN", "LA PÊCHE", "LA PÊCHE", "LE LAC"]);
}

#[test]
fn a_long_list_goes_on_where_it_stopped_and_reviews_and_warm_ups_are_short() {
    let sandbox = classroom();
    let word = |at: u8| format!("W{}{}", char::from(b'A' + at / 26), char::from(b'A' + at % 26));
    let words: Vec<String> = (0..203).map(word).collect();
    sandbox.write("long.txt", words.join("\n"));
    assert_eq!(asked(&sandbox, "--phrases long.txt"), words[..200]);
    assert_eq!(asked(&sandbox, "--phrases long"), words[200..]);
    assert_eq!(asked(&sandbox, "--review").len(), 12);
    let warmed_up = asked(&sandbox, "--review --phrases words.csv");
    assert!(warmed_up[..5] == words[..5] && warmed_up[5..] == ["PREY", "HABITAT", "EXTINCT", "FOSSIL"]);
}

#[test]
fn a_class_is_made_taught_and_exported_from_the_menu_and_its_text_stays_text() {
    use calamine::{Data, Reader};

    let sandbox = classroom();
    sandbox.write("odd.csv", "Word,Meaning\n'=SUM(A1),<script>&\n");
    sandbox.ok("phrases add odd.csv", "");
    let lines = "7\n2\n9C\n2\nEd, =Flo, Gil\n2\n3\n/back\n1\n1\n/right 1\nn\n7\n2\nexport\nexport\n4\n";
    let out = sandbox.ok("", lines);
    for said in ["Gil, absent", "Gil: 0 lessons", "Ed: 1 lesson, 1 right of 1 turn.", "markbook-9C-2.xlsx"] {
        assert!(out.contains(said), "{said}: {out}");
    }

    let mut workbook = calamine::open_workbook_auto(sandbox.path("markbook-9C.xlsx")).unwrap();
    assert_eq!(workbook.sheet_names(), ["Words", "Pupils", "League"]);
    let mut row = |sheet: &str, at: usize| {
        assert!(workbook.worksheet_formula(sheet).unwrap().is_empty());
        workbook.worksheet_range(sheet).unwrap().rows().nth(at).unwrap().to_vec()
    };
    let (word, pupil, team) = (row("Words", 1), row("Pupils", 2), row("League", 1));
    assert!(word[0] == "=SUM(A1)" && word[6] == "missed", "{word:?}");
    assert!(pupil[0] == "=Flo" && pupil[3..6] == [1.0, 1.0, 0.0].map(Data::Float), "{pupil:?}");
    assert!(team[0] == "Ed" && team[4] == 100.0, "{team:?}");
    let page = std::fs::read_to_string(sandbox.path("revision-9C.html")).unwrap();
    assert!(page.contains("<td>&lt;script&gt;&amp;</td><td></td><td>=SUM(A1)</td>"), "{page}");
}

#[test]
fn the_report_has_what_people_gave_up_first_and_nothing_of_computers_or_twists() {
    let sandbox = classroom();
    sandbox.ok("gauntlet --player cpu:expert", "");
    sandbox.ok("phrase --player cpu:easy", "");
    sandbox.ok(
        "match --games phrase --in-order --rounds 2 --phrases words.csv --teams 2 --seed untied",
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

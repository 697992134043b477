//! Files that people bring: phrases, scores and config.

use serde_json::json;

use crate::sandbox::{BINARY, QUICK_GAME, Sandbox, finish};

#[test]
fn a_phrase_file_is_checked_added_listed_and_played() {
    let sandbox = Sandbox::new();
    sandbox.write("Week_3.csv", b"Category;Word\r\nFood;Cr\xeape\r\nMaths;42\r\n");
    let checked = sandbox.run("phrases check Week_3.csv --format json", "");
    assert!(checked.err.contains("Windows-1252"));
    let skipped = json!([{"line": 3, "reason": "has no letters (Latin, Greek or Cyrillic)"}]);
    assert_eq!(
        sandbox.json("phrases check Week_3.csv"),
        json!({"phrases": [{"text": "CRÊPE", "category": "Food", "clue": null}], "skipped": skipped})
    );
    assert!(sandbox.json("phrases check Week_3.csv --rate")["phrases"][0]["misses"].is_u64());

    sandbox.ok("phrases add Week_3.csv", "");
    std::fs::remove_file(sandbox.path("Week_3.csv")).unwrap();
    assert_eq!(
        sandbox.list("phrases list").last(),
        Some(&json!({"name": "week-3", "phrases": 1, "source": "added"}))
    );
    let out = sandbox.ok("phrase", "1\nAnn\nweek-3\n\nc\nr\ne\np\n");
    assert!(
        out.contains("travel, week-3.")
            && out.contains("Category: Food")
            && out.contains("The phrase: Crêpe"),
        "{out}"
    );
}

#[test]
fn files_that_cannot_be_used_get_a_short_report() {
    let sandbox = Sandbox::new();
    sandbox.write("large", vec![b'#'; (1 << 20) + 1]);
    sandbox.write("book.xlsx", b"PK\x03\x04\0\0");
    sandbox.write("pairs.csv", "Cat,Chat\nDog,Chien\n");
    std::fs::File::create(sandbox.path("huge")).unwrap().set_len((16 << 20) + 1).unwrap();
    let mut cases = vec![
        ("phrases check .", "is a folder"),
        ("phrases check nothing", "can't be read"),
        ("phrases add book.xlsx", "not a text file"),
        ("phrase --phrases pairs.csv", "Add a header"),
        ("show --phrases nothing", "no file or list"),
        ("phrases check huge", "limit is 16 MiB"),
        ("scores import large", "limit is 1 MiB"),
        ("--config large", "limit is 1 MiB"),
    ];
    if cfg!(unix) {
        cases.extend([
            ("phrases check /dev/zero", "16 MiB"),
            ("scores import /dev/zero", "1 MiB"),
            ("--config /dev/zero", "1 MiB"),
        ]);
    }
    for (arguments, expected) in cases {
        let ran = sandbox.run(arguments, "");
        assert!(
            ran.status == Some(1)
                && ran.out.is_empty()
                && ran.err.lines().count() <= 12
                && ran.err.contains(expected),
            "{ran:?}"
        );
    }
}

fn board(sandbox: &Sandbox) -> Vec<String> {
    sandbox
        .list("scores --board hilo")
        .iter()
        .map(|row| format!("{} {} {}", row["rank"], row["name"].as_str().unwrap(), row["score"]))
        .collect()
}

#[test]
fn importing_keeps_order_among_ties_reports_skips_and_adds_nothing_twice() {
    let sandbox = Sandbox::new();
    sandbox.write("old.txt", "Hall of fame\r\nZoe 7\r\nRoom 101 4\r\nAl Fresco\t4\r\nZoe 7\r\n");
    assert!(sandbox.run("scores import old.txt", "").err.contains("Skipped line 1"));
    assert!(sandbox.ok("scores import old.txt", "").starts_with("Imported 0 scores"));
    assert_eq!(board(&sandbox), ["1 Room 101 4", "2 Al Fresco 4", "3 Zoe 7", "4 Zoe 7"]);
}

#[test]
fn our_csv_is_safe_in_a_spreadsheet_and_imports_back_unchanged() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    here.write("old.txt", "=1+1 3\n'=x 4\n@a,\"b\" 5\n-7 6\n");
    here.ok("scores import old.txt", "");
    let csv = here.ok("scores --format csv", "");
    assert!(csv.contains("hilo,1,'=1+1,3,") && csv.contains(",'-7,6,"), "{csv}");
    for sandbox in [&here, &there] {
        sandbox.write("export.csv", &csv);
        sandbox.ok("scores import export.csv", "");
    }
    assert!(board(&here).len() == 4 && here.json("scores") == there.json("scores"));

    here.ok("hilo --player -me --min -5 --max -5", "-5\n");
    assert!(here.ok("history --format csv", "").contains(",'-me,1,1,-5,-5,"));
}

#[test]
fn escape_codes_and_bidi_controls_never_come_out() {
    let sandbox = Sandbox::new();
    let evil = "A\u{1b}[2J\u{202e}\u{9b}";
    sandbox.write("evil.txt", format!("phrase,category\n{evil},{evil}\n"));
    sandbox.write("scores.txt", format!("{evil} 4"));
    sandbox.write("config.toml", "\"\\u001b[2J\" = 1");
    sandbox.ok(QUICK_GAME, "1\n");
    for (path, bytes) in sandbox.data_files() {
        std::fs::write(
            path,
            String::from_utf8(bytes).unwrap().replace("Ann", "A\\u001b[2J\\u202e").replace("1..1", "\\u001b"),
        )
        .unwrap();
    }
    let commands = [
        "scores import scores.txt",
        "scores",
        "history",
        "phrases check evil.txt",
        "",
        "phrase --phrases evil.txt --player X --seed X",
        "phrases add X",
        "X",
        "--theme X",
    ];
    for arguments in commands {
        let child = sandbox
            .command(BINARY)
            .args(arguments.split_whitespace().map(|word| word.replace('X', evil)))
            .spawn()
            .unwrap();
        let ran = finish(child, &format!("7\n{evil}\na\nj\n"));
        assert!(!(ran.out.clone() + &ran.err).contains(['\u{1b}', '\u{202e}', '\u{9b}']), "{ran:?}");
    }
}

#[test]
fn a_config_overrides_key_by_key_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("config.toml", "\u{FEFF}score_per = \"GUESS\"\r\nhilo_max = 9\r\nthme = \"neon\"\r\n");
    let ran = sandbox.run("hilo --player Ann", "");
    assert!(
        ran.out.contains("(1 to 9)") && ran.err.contains("line 3") && ran.err.contains("\"theme\""),
        "{ran:?}"
    );
    sandbox.write("one.txt", "AAA");
    sandbox.ok("phrase --player Ann --phrases one.txt", "a\n");
    assert!(sandbox.list("scores --board phrase:one.txt:per-guess")[0]["score"].as_u64().unwrap() <= 1000);
}

#[test]
fn a_wrong_config_stops_the_game_and_is_not_rewritten() {
    let sandbox = Sandbox::new();
    sandbox.write("config.toml", "\ntheme = \"plaid\"\n");
    let ran = sandbox.run("", "0\n1\n");
    assert!(
        ran.status == Some(1) && ran.err.contains("config.toml, line 2") && ran.err.contains("\"neon\""),
        "{ran:?}"
    );
    assert_eq!(std::fs::read_to_string(sandbox.path("config.toml")).unwrap(), "\ntheme = \"plaid\"\n");
    assert!(sandbox.ok("config path", "").trim_end().ends_with("config.toml"));
}

//! No command replaces, merges or gives away anything without saying so.

use crate::sandbox::{QUICK_GAME, Sandbox};

fn classroom() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "Ann\nBo\nCy\nDi\nEd\nFlo\nGus\nHal");
    sandbox.write("words.csv", "Word,Meaning\nprey,what is hunted\nhabitat,a home");
    sandbox.ok("groups add 8B class.txt", "");
    sandbox.ok("phrases add words.csv", "");
    sandbox.ok("lesson --group 8B --teams 4 --phrases words", &"/r\n".repeat(4));
    sandbox
}

#[test]
fn a_game_that_cannot_start_has_changed_nothing() {
    let sandbox = classroom();
    let before = sandbox.data_files();
    for command in [
        "lesson --group 8B --teams 2 --phrases typo.csv",
        "lesson --group 8B --teams 2 --review",
        "lesson --player Zed --review",
        "daily --player Zed --day 2999-01-01",
    ] {
        assert_eq!(sandbox.run(command, "").status, Some(1), "{command}");
        assert!(sandbox.data_files() == before, "{command}");
    }
    sandbox.ok("lesson --group 8B --teams 2 --phrases words", "");
    assert_eq!(sandbox.list("groups list")[0]["teams"].as_array().unwrap().len(), 2);
}

#[test]
fn an_update_says_what_came_and_went_and_is_undone_as_a_removal_is() {
    let sandbox = classroom();
    sandbox.write("other.txt", "Ann\nIvy");
    sandbox.write("other.csv", "Word,Meaning\nprey,a hunter's meal\nfossil,a stone trace");
    let stored = || (sandbox.json("groups list"), sandbox.ok("phrases export words", ""));
    let before = stored();
    for (command, says) in [
        ("groups add 8B other.txt", "1 came and 7 went"),
        ("groups remove 8B", "groups remove 8B --names"),
        ("phrases add other.csv --name words", "1 came, 1 went and 1 changed"),
        ("phrases remove words", "Removed the list words."),
    ] {
        let told = sandbox.ok(command, "");
        assert!(told.contains(says), "{told}");
        sandbox.ok(told.lines().find_map(|line| line.strip_prefix("To undo that: guesscade ")).unwrap(), "");
        assert_eq!(stored(), before, "{command}");
    }
    for command in ["groups restore 9C", "phrases restore food"] {
        assert_eq!(sandbox.run(command, "").status, Some(1));
    }
}

#[test]
fn two_players_become_one_only_with_merge() {
    let sandbox = classroom();
    sandbox.ok(&QUICK_GAME.replace("Ann", "Anne"), "1\n");
    let before = sandbox.data_files();
    let refused = sandbox.run("scores rename Anne ann", "");
    assert!(refused.status == Some(1) && refused.err.contains("--merge") && sandbox.data_files() == before);
    sandbox.ok("scores rename Anne Ann --merge", "");
    assert_eq!(sandbox.list("scores")[0]["name"], "Ann");
}

#[test]
fn removing_names_says_what_it_touches_and_leaves_none_in_any_file() {
    let sandbox = classroom();
    let is_stored = |name: &str| {
        sandbox
            .data_files()
            .iter()
            .any(|(_, bytes)| String::from_utf8_lossy(bytes).contains(&format!("\"{name}\"")))
    };
    sandbox.ok("groups add Chess class.txt", "");
    assert!(sandbox.ok("scores remove --name Ann", "").contains("the classes 8B and Chess"));
    sandbox.write("one.txt", "Hal");
    for command in
        ["groups add Chess one.txt", "groups remove Chess", "groups add 8B one.txt", "groups remove 8B"]
    {
        sandbox.ok(command, "");
    }
    assert!(!is_stored("Ann") && is_stored("Bo"));
    let told = sandbox.ok("groups remove 8B --names", "");
    assert!(told.contains("Bo, Cy, Di, Ed, Flo and Gus.") && told.contains("and stay: Hal."), "{told}");
    assert!(!is_stored("Bo") && sandbox.ok("groups restore Chess", "").contains("1 name"));
    assert_eq!(sandbox.list("history").len(), 1);
}

#[test]
fn the_rows_of_the_history_and_the_report_keep_todays_answers() {
    let sandbox = Sandbox::new();
    sandbox.ok("word --daily --player cpu:expert", "");
    sandbox.ok("word --day 2020-01-04 --player cpu:expert", "");
    sandbox.ok("daily --player Ann", "/reveal\n/reveal\ne\n/reveal\n");
    let history = sandbox.list("history");
    let answers =
        [&history[0]["players"][0]["secret"], &history[1]["players"][0]["secret"], &history[2]["phrase"]];
    let printed =
        ["history", "history --format csv", "report"].map(|command| sandbox.ok(command, "")).concat();
    assert_eq!(answers.map(|answer| printed.contains(answer.as_str().unwrap())), [false, true, false]);
    assert_eq!(history[1]["date"], "2020-01-04");
}

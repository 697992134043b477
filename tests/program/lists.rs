//! Word lists and score lists: packs, clues and languages.

use crate::sandbox::Sandbox;

const CLUED: &str = "Word,Definition,Topic\nkettle,Kettles boil water,Home\n";

#[test]
fn a_clue_shows_when_setup_says_without_its_answer_and_in_the_results() {
    let sandbox = Sandbox::new();
    sandbox.write("w.csv", CLUED);
    let misses_before_it_shows = |arguments: &str, setup: &str| {
        let out = sandbox
            .ok(&format!("phrase --phrases w.csv {arguments}"), &format!("{setup}a\nb\nc\nd\nk\ne\nt\nl\n"));
        let (game, results) = out.split_once("Results").unwrap();
        assert!(results.contains("Clue: Kettles boil water") && !game.contains("Kettle"), "{out}");
        game.split_once("Clue: ___s boil water").map(|(before, _)| before.matches("not there").count())
    };
    assert_eq!(misses_before_it_shows("--player Ann", ""), Some(0));
    assert_eq!(misses_before_it_shows("--player Ann --clues never", ""), None);
    assert_eq!(misses_before_it_shows("", "/clues misses\n1\nAnn\n\n\n"), Some(3));
    assert!(
        sandbox
            .ok("phrase --clues start", "1\nAnn\n\nOtter\n/clue It swims\nstart\n")
            .contains("Clue: It swims")
    );
}

#[test]
fn a_pack_keeps_its_language_through_export_resume_and_removal() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", "niño");
    assert!(sandbox.run("phrases check es.txt", "").err.contains("--language es"));
    sandbox.ok("phrases add es.txt --language es", "");
    sandbox.write("again.csv", sandbox.ok("phrases export es", ""));
    sandbox.ok("phrases add again.csv", "");
    let out = sandbox.ok("phrase --player Ann --phrases again", "n\n1\n");
    assert!(out.contains("Board: N _ _ _") && out.contains("Ann called Ñ: 1 tile"), "{out}");
    sandbox.ok("phrases remove again", "");
    assert!(
        sandbox.ok("resume", "").contains("Board: N _ Ñ _")
            && !sandbox.ok("phrases list", "").contains("again")
    );
    assert_eq!(sandbox.run("phrases remove food", "").status, Some(1));
}

#[test]
fn the_words_screen_works_line_by_line() {
    let sandbox = Sandbox::new();
    let pasted = sandbox.ok("", "9\npaste\ndog\tperro\n\ncat\tgato\n.\n2\nok\npets\n1\nAnn\n\n\n");
    assert!(pasted.contains("Which is the answer?") && pasted.contains("Board: _ _ _ _"), "{pasted}");
    sandbox.ok("", "9\n1\nadd\nzorro\nfox\nWild\nedit 1\n\n-\n\ndelete 2\ny\n/back\nrename pets\nzoo\n");
    assert_eq!(sandbox.ok("phrases export zoo", ""), "phrase,category,clue\nperro,,\nzorro,Wild,fox\n");
    sandbox.ok("", "9\nremove zoo\nn\n");
    assert!(sandbox.ok("phrases list", "").contains("zoo"));
    sandbox.ok("", "9\nremove zoo\ny\n");
    assert!(!sandbox.ok("phrases list", "").contains("zoo"));
}

#[cfg(unix)]
#[test]
fn a_spreadsheet_becomes_a_finished_game_on_the_full_screen() {
    let sandbox = Sandbox::new();
    sandbox.write("week3.xlsx", include_bytes!("../lists/week3.xlsx"));
    let mut pty = crate::pty::Pty::play(&sandbox, "");
    pty.keys("9aweek\r").expect("compass");
    pty.keys("\r\r").expect("▸ week3");
    pty.keys("\x1bOQ").expect("Category: ");
    pty.keys("ktldrmpaseoc").expect("Enter go on");
    pty.keys("\r").expect("Results");
}

#[test]
fn a_pack_that_is_updated_keeps_its_language() {
    let sandbox = Sandbox::new();
    sandbox.write("cities.txt", "izmir");
    sandbox.ok("phrases add cities.txt --language tr", "");
    assert!(sandbox.run("phrases add cities.txt", "").err.contains("stays in Turkish"));
    assert!(sandbox.ok("phrases export cities", "").contains("izmir,,,tr"));
    sandbox.ok("phrases add cities.txt --language en", "");
    assert!(sandbox.ok("phrases export cities", "").contains("izmir,,,en"));
}

#[test]
fn an_answer_is_judged_as_a_teacher_would() {
    for (entry, right, wrong) in [
        ("louche (f.)", &["louche", "louche (f.)"][..], "fouche"),
        ("chanteuse/chanteur", &["chanteur", "chanteuse"], "chant"),
        ("voisin(e)", &["voisin", "voisine"], "voisins"),
        ("cœur", &["coeur", "cœur"], "cour"),
        ("soeur", &["sœur"], "sour"),
        ("AC/DC", &["ac/dc"], "ac"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("w.csv", format!("word,meaning\n{entry},a thing"));
        for typed in right.iter().chain([&wrong]) {
            for (game, before) in [("show", "solve"), ("tossup", "1")] {
                let out = sandbox
                    .ok(&format!("{game} --phrases w.csv --player Ann"), &format!("{before} {typed}\n"));
                let is_won = out.contains(&format!("for {entry}"));
                assert_eq!(is_won, *typed != wrong, "{typed} for {entry}: {out}");
            }
        }
    }
}

#[test]
fn a_game_of_an_older_format_keeps_its_tiles_and_an_older_pack_gets_new_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "cœur (m.)");
    sandbox.ok("phrases add w.txt", "");
    assert!(sandbox.ok("phrase --phrases w --player Ann", "c\n").contains("Board: C _ _ _ _\n"));
    for (path, bytes) in sandbox.data_files() {
        let answer = r#","answer":{"tiles":"COEUR","others":["COEUR M."]}"#;
        std::fs::write(path, String::from_utf8(bytes).unwrap().replace(answer, "")).unwrap();
    }
    assert!(sandbox.ok("resume", "o\n").contains("Board: C Œ _ _"));
    assert!(sandbox.ok("phrase --phrases w --player Bo", "o\n").contains("Board: _ O _ _ _\n"));
}

#[test]
fn every_line_has_its_fate_and_the_summary_counts_those_left_out() {
    let sandbox = Sandbox::new();
    sandbox.write("w.csv", "Week 3\nWord,Clue,Example\n# hard\n[Home]\nmug,for tea,My mug\nmug\n42,a number");
    let lines = sandbox.json("phrases check w.csv --lines")["lines"].as_array().unwrap().clone();
    let fates: Vec<_> = lines.iter().map(|line| line["fate"].as_str().unwrap()).collect();
    assert_eq!(fates, ["title", "header", "comment", "heading", "used", "repeat", "skipped"]);
    assert_eq!(lines[4]["remark"], "Left out: My mug");
    let summary = "1 phrase, 1 row skipped. Also left out: 1 title, 1 comment and 1 repeat.";
    assert!(sandbox.ok("phrases check w.csv", "").contains(summary));
    let out = sandbox.ok("", "9\nadd w.csv\n");
    assert!(out.contains("4 left out") && out.contains("Line 1, title: Week 3"), "{out}");
}

#[test]
fn all_the_sheets_of_a_workbook_become_packs() {
    for (arguments, typed) in [("phrases add term.xlsx --all-sheets", ""), ("", "9\nadd term.xlsx\nall\ny\n")]
    {
        let sandbox = Sandbox::new();
        sandbox.write("term.xlsx", include_bytes!("../lists/term.xlsx"));
        sandbox.ok(arguments, typed);
        let added = sandbox.list("phrases list").into_iter().filter(|pack| pack["source"] == "added");
        assert_eq!(added.map(|pack| pack["name"].clone()).collect::<Vec<_>>(), ["term-food", "week-1"]);
    }
}

#[test]
fn the_preview_applies_the_language_that_it_detects() {
    let sandbox = Sandbox::new();
    assert!(sandbox.ok("", "9\npaste\nniño\n.\nplay\nes\n").contains("looks like Spanish"));
    assert!(sandbox.ok("phrases export es", "").contains("niño,,,es"));
}

#[cfg(unix)]
#[test]
fn a_game_with_an_unclear_list_opens_the_preview_in_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("w.csv", "dog,perro\n");
    let mut pty = crate::pty::Pty::play(&sandbox, "phrase --player Ann --phrases w.csv");
    pty.expect("Which is the answer?");
    pty.keys("2\r\r").expect("call a letter");
    pty.keys("p").expect("5 letters");
}

#[cfg(unix)]
#[test]
fn a_command_with_a_question_opens_the_preview_in_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("w.csv", "dog,perro\n");
    sandbox.write("class.csv", "Ash,Wren\nVale,Otis");
    sandbox.write("scores.txt", "Wren 4 7\nOtis 6 5");
    for (command, question, keys, ending) in [
        ("phrases add w.csv", "Which is the answer?", "\x1b", "nothing was kept"),
        ("phrases add w.csv", "Which is the answer?", "2\r\r", "Added the list w"),
        ("groups add 8B class.csv", "Which is the name?", "2\r\r", "Wren Ash, Otis Vale"),
        ("scores import scores.txt", "Which is the score?", "2\r\r", "Imported 2 scores"),
    ] {
        let mut pty = crate::pty::Pty::play(&sandbox, command);
        pty.expect(question);
        pty.keys(keys).expect(ending);
    }
    assert!(sandbox.ok("phrases export w", "").contains("perro,,dog"));
    assert_eq!(sandbox.list("scores")[0]["score"], 5);
}

#[test]
fn a_list_remembers_its_recipe_for_files_of_the_same_form() {
    let sandbox = Sandbox::new();
    let first = |file: &str, contents: &str| {
        sandbox.write(file, contents);
        let ran = sandbox.run(&format!("phrases check {file} --format csv"), "");
        ran.out.lines().nth(1).map(String::from)
    };
    sandbox.write("week3.csv", "dog,perro\ncat,gato");
    sandbox.write("animaux.csv", "French,English\nle chien,dog");
    sandbox.ok("phrases add week3.csv --columns clue,phrase", "");
    sandbox.ok("phrases add animaux.csv --columns clue,phrase", "");
    assert_eq!(first("week4.csv", "fox,zorro").unwrap(), "zorro,,fox");
    assert_eq!(first("repas.csv", "French,English\nle pain,bread").unwrap(), "bread,,le pain");
    assert_eq!(first("week5.csv", "word,clue\nfox,zorro").unwrap(), "fox,,zorro");
    assert_eq!(first("week6.csv", "fox\nowl").unwrap(), "fox,,");
    for (file, contents) in [
        ("other.csv", "fox,zorro"),
        ("week7.csv", "a fox,un zorro,un renard"),
        ("b.csv", "English,French\ndog,chien"),
    ] {
        assert_eq!(first(file, contents), None, "{file}");
    }
    sandbox.write("spell1.txt", "List 1\nant\nbee");
    sandbox.ok("phrases add spell1.txt --skip 1", "");
    assert_eq!(
        [first("spell2.txt", "List 2\ncat\ndog"), first("spell3.txt", "cat\ndog")].map(Option::unwrap),
        ["cat,,"; 2]
    );
    assert!(sandbox.run("phrases add week4.csv", "").err.contains("in the same way as the list week3"));
    sandbox.ok("phrases remove animaux", "");
    assert_eq!(first("repas.csv", "French,English\nle pain,bread"), None);
    sandbox.ok("phrases restore animaux", "");
    assert!(first("repas.csv", "French,English\nle pain,bread").is_some());
}

#[test]
fn an_entry_keeps_its_case_and_a_word_each_of_its_clues() {
    let sandbox = Sandbox::new();
    let list = "phrase,category,clue\nder Apfel,,apple\nla pêche,,peach\nla pêche,,fishing\n";
    sandbox.write("w.csv", list);
    assert_eq!(sandbox.json("phrases check w.csv")["phrases"][0]["text"], "DER APFEL");
    sandbox.ok("phrases add w.csv", "");
    assert_eq!(sandbox.ok("phrases export w", ""), list);
    sandbox.write("w.csv", list.replace("peach", "a peach"));
    assert!(sandbox.ok("phrases add w.csv", "").contains("1 came and 1 went"));
    sandbox.ok("", "9\nw\ndelete 3\ny\n");
    assert!(sandbox.ok("phrases export w", "").ends_with("a peach\n"));
}

#[test]
fn adding_a_list_or_a_class_names_every_line_that_is_skipped() {
    let sandbox = Sandbox::new();
    let too_long: String = (0..120).map(|n| format!("{} {n}\n", "x".repeat(300))).collect();
    sandbox.write("w.txt", format!("Ann\n{too_long}"));
    for command in ["phrases add w.txt", "groups add 8B w.txt"] {
        let told = sandbox.run(&format!("{command} --separator none --skip 0"), "").err;
        assert!(told.contains("ine 121"), "{command}: {told}");
    }
}

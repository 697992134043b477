//! Nothing is lost: not to other copies, kills, damage, newer releases or a full disk.

use std::fs;
use std::io::{Read, Write};
use std::process::Child;
use std::time::Duration;

use crate::sandbox::{QUICK_GAME, Sandbox, counting_up};

fn wait_for_prompt(child: &mut Child) {
    let (out, mut last) = (child.stdout.as_mut().unwrap(), [0; 2]);
    while last != *b"> " {
        last.swap(0, 1);
        out.read_exact(&mut last[1..]).unwrap();
    }
}

fn type_line(child: &mut Child, line: &str) {
    writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
}

/// A folder with a file of every kind.
fn well_used() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("old.txt", "Old Hand 3\n");
    sandbox.write("mine.txt", "One\nTwo\n");
    sandbox.ok("scores import old.txt", "");
    sandbox.ok("phrases add mine.txt", "");
    for _ in 0..2 {
        sandbox.ok("hilo --player Ann", &counting_up());
    }
    sandbox.ok("phrase --player Ann --phrases mine", "o\n");
    sandbox
}

#[test]
fn thirty_two_copies_finishing_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    let mut copies: Vec<Child> = (0..32)
        .map(|copy| sandbox.spawn(&format!("hilo --player P{copy} --min {0} --max {0}", copy % 4)))
        .collect();
    for child in &mut copies {
        wait_for_prompt(child);
    }
    for (copy, child) in copies.iter_mut().enumerate() {
        type_line(child, &format!("{}\nn", copy % 4));
    }
    for copy in copies {
        let output = copy.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    assert_eq!((sandbox.list("history").len(), sandbox.list("scores").len()), (32, 32));
}

#[test]
fn a_finished_game_counts_once_wherever_the_process_is_killed() {
    let sandbox = Sandbox::new();
    for round in 1..=60 {
        let mut game = sandbox.spawn(&format!("hilo --player Ann --min {round} --max {round}"));
        wait_for_prompt(&mut game);
        type_line(&mut game, "/rename Ann Anna");
        wait_for_prompt(&mut game);
        type_line(&mut game, &round.to_string());
        std::thread::sleep(Duration::from_micros(round * round * 3));
        game.kill().unwrap();
        game.wait().unwrap();

        let resumed = sandbox.run("resume", &format!("{round}\n"));
        assert!(!resumed.err.contains("damaged"), "{resumed:?}");
        assert_eq!(
            (sandbox.list("history").len(), sandbox.list("scores").len()),
            (round as usize, round as usize)
        );
    }
}

#[test]
fn a_kill_at_any_point_of_a_game_leaves_it_to_end_the_same_way() {
    const GAME: &str = "show --player cpu:easy --player cpu:easy --phrases classic --seed kills";
    let reference = Sandbox::new();
    let started = std::time::Instant::now();
    reference.ok(GAME, "");
    let length = started.elapsed();
    for twentieths in 0..20 {
        let sandbox = Sandbox::new();
        let mut game = sandbox.spawn(GAME);
        std::thread::sleep(length * twentieths / 20);
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(!sandbox.run("resume", "").err.contains("damaged"));
        if sandbox.list("history").is_empty() {
            assert!(
                !sandbox.data_files().iter().any(|(path, _)| path.parent().unwrap().ends_with("saves")
                    && path.extension().unwrap() == "jsonl")
            );
        } else {
            assert_eq!(
                sandbox.list("history").iter().map(|game| &game["players"]).collect::<Vec<_>>(),
                [&reference.list("history")[0]["players"]]
            );
        }
    }
}

#[test]
fn starting_another_game_keeps_the_saved_one() {
    let sandbox = Sandbox::new();
    sandbox.ok("liar --player Ann", "/hint\n");
    sandbox.ok(QUICK_GAME, "1\n");
    assert!(sandbox.ok("resume", "").starts_with("Liar"));
}

#[test]
fn a_damaged_file_is_set_aside_the_scores_survive_and_the_player_is_told() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] =
        [|bytes| bytes[..bytes.len() - 5].to_vec(), |_| b"\xff\0junk".to_vec(), |_| Vec::new()];
    for (file, damage) in (0..6).flat_map(|file| damages.map(|damage| (file, damage))) {
        let sandbox = well_used();
        let scores = sandbox.json("scores");
        let (path, bytes) = sandbox.data_files().swap_remove(file);
        let damaged = damage(bytes);
        fs::write(&path, &damaged).unwrap();

        let told = sandbox.run("phrase --phrases classic", "\n\n\n\n\n").err;
        assert!(
            told.contains(path.file_name().unwrap().to_str().unwrap()) && told.contains("was damaged"),
            "{path:?}: {told}"
        );
        assert!(sandbox.data_files().iter().any(|(_, kept)| *kept == damaged));
        assert_eq!(sandbox.json("scores"), scores);
        assert_eq!(sandbox.run("history", "").err, "");
    }
}

#[test]
fn boards_are_rebuilt_from_the_history_with_imported_scores() {
    let sandbox = well_used();
    let scores = sandbox.json("scores");
    fs::remove_file(sandbox.path("data/scores.jsonl")).unwrap();
    assert!(sandbox.json("scores") == scores && scores.to_string().contains("Old Hand"));
}

#[test]
fn a_file_of_a_newer_format_is_left_untouched() {
    for file in 0..6 {
        let sandbox = well_used();
        let (path, bytes) = sandbox.data_files().swap_remove(file);
        let newer = String::from_utf8(bytes).unwrap().replace("\"format_version\":4", "\"format_version\":5")
            + "{\"new\":1}\n";
        fs::write(&path, &newer).unwrap();

        let runs = [("phrase --phrases classic", "1\ncpu:easy\n\n\n"), (QUICK_GAME, "1\n")]
            .map(|(game, lines)| sandbox.run(game, lines));
        assert!(runs.iter().all(|ran| ran.status == Some(0) && ran.out.contains("Results")), "{runs:?}");
        assert!(runs[0].err.contains("newer Guesscade"), "{path:?}: {runs:?}");
        sandbox.run("phrases add mine.txt", "");
        sandbox.run("scores import old.txt", "");
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_the_game_goes_on_says_so_and_harms_nothing() {
    use crate::sandbox::{BINARY, finish};
    // With one block, small files fit and a write to the history is cut short.
    for blocks in [0, 1] {
        let sandbox = well_used();
        let (before, history) = (sandbox.data_files(), sandbox.list("history"));
        let script = format!("ulimit -f {blocks}; exec '{BINARY}' {QUICK_GAME}");
        let ran = finish(sandbox.command("sh").args(["-c", &script]).spawn().unwrap(), "1\n");
        assert!(
            ran.status == Some(0) && ran.out.contains("Congratulations") && ran.err.contains("Not saving"),
            "{ran:?}"
        );
        assert!(blocks > 0 || sandbox.data_files() == before);
        assert_eq!(sandbox.run("history", "").err, "");
        assert_eq!(sandbox.list("history")[..2], history);
    }
}

#[test]
fn without_a_usable_folder_the_game_goes_on_and_says_so_once() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let ran = sandbox.run(QUICK_GAME, "1\ny\n1\n");
    assert!(
        ran.status == Some(0)
            && ran.out.contains("at number 2")
            && ran.err.matches("Not saving").count() == 1,
        "{ran:?}"
    );
}

#[test]
fn a_files_board_has_the_files_name_and_only_its_scores() {
    let sandbox = Sandbox::new();
    for (file, phrase) in [("c++..txt", "A"), ("food", "A"), ("c++..txt", "AA")] {
        sandbox.write(file, phrase);
        let out = sandbox.ok(&format!("phrase --player Ann --phrases {file}"), "a\n");
        assert!(out.contains(&format!("Phrase Board ({file}")) && out.contains("at number 1"), "{out}");
    }
    let boards: Vec<_> = sandbox.list("scores").iter().map(|row| row["board"].clone()).collect();
    assert_eq!(boards, ["phrase:c++..txt", "phrase:food#2", "phrase:c++..txt#2"]);
}

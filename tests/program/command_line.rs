//! Flags, exit statuses, and the commands that only print.

use crate::sandbox::{QUICK_GAME, Sandbox};

#[test]
fn wrong_usage_is_status_2_and_other_failures_are_1() {
    let sandbox = Sandbox::new();
    let cases = [
        ("chess", 2),
        ("race --min 9 --max 3", 2),
        ("race --max 2000000000", 2),
        ("race --player Ann --player ANN", 2),
        ("hilo --player Ann --player Bo", 2),
        ("liar --player cpu:genius", 2),
        ("--theme plaid", 2),
        ("scores --board chess", 2),
        ("resume", 1),
    ];
    for (arguments, status) in cases {
        let ran = sandbox.run(arguments, "");
        assert!(
            ran.status == Some(status) && ran.out.is_empty() && !ran.err.is_empty(),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn an_error_is_one_sentence_and_a_suggestion() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.txt", "");
    sandbox.write("bad.toml", "theme = ");
    sandbox.write("two.txt", "otter\nheron\n");
    for arguments in [
        "race --min 9 --max 3",
        "hilo --player Ann --player Bo",
        "scores --board chess",
        "scores remove --name Nobody",
        "scores import empty.txt",
        "phrases check missing.txt",
        "phrase --phrases empty.txt",
        "phrase --phrases nowhere",
        "match --group 4B",
        "match --player A --player B --games phrase --rounds 8 --phrases two.txt",
        "daily --player Ann --day 2999-01-01",
        "--config bad.toml scores",
        "--data-dir two.txt scores new-season",
        "resume",
    ] {
        let ran = sandbox.run(arguments, "");
        let lines: Vec<&str> = ran.err.lines().filter(|line| !line.starts_with("guesscade: ")).collect();
        let [error, suggestion] = lines[..] else { panic!("{arguments}: {ran:?}") };
        assert!(error.starts_with("Error: ") && error.ends_with('.') && !error.contains(". "), "{ran:?}");
        assert!(suggestion.starts_with("Suggestion: ") && !suggestion.contains("--help"), "{ran:?}");
    }
}

#[test]
fn shared_flags_go_before_or_after_and_beat_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("--data-dir other --theme Neon {QUICK_GAME} --plain"), "1\n");
    assert_eq!((sandbox.list("history --data-dir other").len(), sandbox.list("history").len()), (1, 0));
}

#[test]
fn help_man_page_and_completions_cover_the_commands() {
    let sandbox = Sandbox::new();
    for arguments in ["--help", "man", "completions bash", "completions zsh", "completions fish"] {
        let text = sandbox.ok(arguments, "").replace("\\-", "-");
        assert!(
            ["daily", "phrases", "data-dir", "player"].iter().all(|word| text.contains(word)),
            "{arguments}"
        );
    }
    assert_eq!(sandbox.ok("config default", ""), include_str!("../../config.toml"));
}

#[test]
fn a_closed_pipe_ends_output_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("many.txt", (0..9_000).map(|line| format!("Phrase number {line}\n")).collect::<String>());
    for arguments in [
        "phrases check many.txt",
        "phrases check many.txt --format csv",
        "phrases check many.txt --format json",
        "show --player cpu:easy",
    ] {
        let mut child = sandbox.spawn(arguments);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn fish_is_offered_values() {
    let script = Sandbox::new().ok("completions fish", "");
    for line in [
        "-c guesscade -l theme -r -f -a 'default neon",
        "completions' -f -a 'bash",
        "-l player -r -f -a 'cpu:easy",
    ] {
        assert!(script.contains(line), "{line}");
    }
}

#[test]
fn the_licences_cover_the_code_the_word_data_and_the_crates() {
    let text = Sandbox::new().ok("licences", "");
    assert!(
        ["MIT License", "Carnegie Mellon", "WordNet 3.0", "| ratatui "]
            .iter()
            .all(|part| text.contains(part))
    );
}

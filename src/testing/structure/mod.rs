//! Reads the source, and holds it to what `docs/architecture.md` says.

mod circles;
mod games;

use std::collections::BTreeMap;
use std::path::Path;

/// Each file of the product without its tests, by its path under `src/`.
fn sources() -> BTreeMap<String, String> {
    fn walk(path: &Path, name: &str, found: &mut BTreeMap<String, String>) {
        for entry in std::fs::read_dir(path).unwrap().map(Result::unwrap) {
            let (path, name) = (entry.path(), format!("{name}{}", entry.file_name().display()));
            if ["tests", "tests.rs", "testing"].iter().any(|tests| entry.file_name() == *tests) {
                continue;
            } else if path.is_dir() {
                walk(&path, &format!("{name}/"), found);
            } else if name.ends_with(".rs") {
                let source = std::fs::read_to_string(path).unwrap();
                found.insert(name, source.split("#[cfg(test)]\nmod tests {").next().unwrap().into());
            }
        }
    }
    let mut found = BTreeMap::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut found);
    found
}

fn without_comments(source: &str) -> String {
    crate::text::joined(source.lines().filter(|line| !line.trim_start().starts_with("//")), "\n")
}

#[test]
fn the_pure_layers_touch_no_terminal_file_clock_or_entropy() {
    const OUTSIDE: [&str; 15] = [
        "std::fs",
        "stdin",
        "stdout",
        "stderr",
        ".exists()",
        "std::env",
        "std::thread",
        "std::process",
        "Instant",
        "SystemTime",
        "::now()",
        "SysRng",
        "ratatui",
        "crossterm",
        "println!",
    ];
    const LAYERS: [&str; 12] = [
        "phrases", "games", "reading", "strategy", "records", "config", "app", "store", "runtime", "tui",
        "plain", "cli",
    ];
    let pure = LAYERS.iter().position(|&layer| layer == "store").unwrap();
    for (file, code) in sources() {
        let Some(depth) = LAYERS[..pure].iter().position(|layer| file.starts_with(&format!("{layer}/")))
        else {
            continue;
        };
        let higher = LAYERS[depth + 1..].iter().map(|layer| format!("crate::{layer}"));
        for forbidden in higher.chain(OUTSIDE.map(String::from)) {
            assert!(!code.contains(&forbidden), "{file} uses {forbidden}");
        }
    }
}

#[test]
fn the_screens_and_the_front_ends_have_no_sentences_of_their_own() {
    let is_a_word = |word: &str| {
        word.len() > 1 && word.trim_end_matches(['.', ',', '?']).bytes().all(|c| c.is_ascii_alphabetic())
    };
    let mut strays = Vec::new();
    for (file, source) in sources() {
        if ["app/screens/", "plain/", "tui/games/", "tui/screens/", "tui/widgets/"]
            .iter()
            .any(|folder| file.starts_with(folder))
        {
            let code = without_comments(&source).replace("'\"'", "");
            let is_a_sentence = |text: &&str| text.split(' ').filter(|word| is_a_word(word)).count() > 1;
            strays.extend(
                code.split('"')
                    .skip(1)
                    .step_by(2)
                    .filter(is_a_sentence)
                    .map(|text| format!("{file}: {text}")),
            );
        }
    }
    assert_eq!(strays, [""; 0]);
}

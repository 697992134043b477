//! Reads the source, and holds it to what `docs/code-reference.md` says.

mod circles;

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

/// Each may use those before it.
const LAYERS: [&str; 13] = [
    "text", "phrases", "games", "reading", "strategy", "records", "config", "app", "store", "runtime", "tui",
    "plain", "cli",
];

fn depth_of(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|&known| known == layer)
}

/// Each file of a layer, with that layer's depth.
fn layered_sources() -> impl Iterator<Item = (usize, String, String)> {
    sources().into_iter().filter_map(|(file, code)| Some((depth_of(file.split_once('/')?.0)?, file, code)))
}

#[test]
fn no_layer_uses_a_later_one_and_the_store_knows_no_screen() {
    for (depth, file, code) in layered_sources() {
        for later in &LAYERS[depth + 1..] {
            assert!(!code.contains(&format!("crate::{later}")), "{file} uses {later}");
        }
        assert!(!(file.starts_with("store/") && code.contains("crate::app")), "{file} uses app");
    }
}

#[test]
fn the_layers_before_the_store_touch_no_terminal_file_clock_or_entropy() {
    const OUTSIDE: &str = "std::fs stdin stdout stderr .exists() std::env std::thread std::process Instant \
        SystemTime ::now() SysRng ratatui crossterm println!";
    for (_, file, code) in layered_sources().filter(|&(depth, ..)| Some(depth) < depth_of("store")) {
        for forbidden in OUTSIDE.split(' ') {
            assert!(!code.contains(forbidden), "{file} uses {forbidden}");
        }
    }
}

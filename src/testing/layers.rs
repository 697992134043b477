//! Holds the architecture's lines.

use std::path::Path;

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
    fn sources(path: &Path) -> Vec<std::path::PathBuf> {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => vec![path.into()],
        }
    }
    let is_a_test = |file: &Path| file.ends_with("tests.rs") || file.parent().unwrap().ends_with("tests");
    let pure = LAYERS.iter().position(|&layer| layer == "store").unwrap();
    for (depth, layer) in LAYERS[..pure].iter().enumerate() {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        for file in files.iter().filter(|file| file.extension().unwrap() == "rs" && !is_a_test(file)) {
            let source = std::fs::read_to_string(file).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let higher = LAYERS[depth + 1..].iter().map(|layer| format!("crate::{layer}"));
            for forbidden in higher.chain(OUTSIDE.map(String::from)) {
                assert!(!code.contains(&forbidden), "{} uses {forbidden}", file.display());
            }
        }
    }
}

//! Time and memory to read a long word list: `cargo bench --bench reading`.

#![allow(clippy::unwrap_used)]

mod running;

use running::commands::{command, repeated, report};

/// A different one for each number.
fn word(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8);
    (0..4).flat_map(|place| [letter(place), 'o']).collect()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for rows in [20_000, 200_000] {
        let list = |row: fn(String, String) -> String| -> Vec<String> {
            (0..rows).map(|number| row(word(number), word(number % 9))).collect()
        };
        let json = list(|word, _| format!(r#"{{"word": "{word}", "hint": "A thing to guess"}}"#));
        let forms = [
            ("one phrase a line", list(|word, _| word).join("\n")),
            (
                "CSV with a header",
                format!("Word,Topic\n{}", list(|word, topic| format!("{word},{topic}")).join("\n")),
            ),
            (
                "clues after a dash",
                list(|word, topic| format!("{word} - it comes after {word}s, like {topic}")).join("\n"),
            ),
            ("JSON objects", format!("[{}]", json.join(",\n"))),
        ];
        println!("{rows} rows");
        for (form, text) in forms {
            std::fs::write(folder.path().join("list.txt"), text).unwrap();
            report(form, repeated(|| command("phrases check list.txt --format json", folder.path())));
        }
    }
}

//! What the screens of word lists say, on the full screen and in plain mode.

use crate::phrases::Phrase;
use crate::phrases::packs::{PackInfo, PackName};
use crate::records::kept::{Pack, Workbook};
use crate::text::{count, listed, masked, tidy};

pub const WAYS_IN: [(&str, &str); 3] = [
    ("A", "Add a file: a list, a spreadsheet or a flashcard export."),
    ("Paste", "Paste a list here, one word or phrase a line, with or without clues."),
    ("N", "Type a new list, word by word."),
];
pub const EXAMPLE: [&str; 4] = [
    "[At home]",
    "kettle - boils water for tea",
    "ladder - helps you reach the roof",
    "doormat - says welcome",
];
pub const BUNDLED_STAYS: &str = "A bundled list can't be changed.";

pub const HELP: &str = "Choose a file or paste a list, check how it was read, and name it to keep it. \
    A spreadsheet, JSON or lines such as \"kettle - boils water\" all work. Open a list to change its phrases.";

pub fn name_is_taken(name: &PackName) -> String {
    format!("There is a list called {name} already.")
}

pub fn replace_pack(name: &PackName) -> String {
    format!("Replace the list {name}? You can bring the old one back.")
}

pub fn remove_pack(name: &PackName) -> String {
    format!("Remove the list {name}? You can bring it back.")
}

/// The phrase is not named, since it may be an answer.
pub fn delete_phrase(at: usize) -> String {
    format!("Delete phrase {}?", at + 1)
}

pub fn previous_pack(name: &PackName, packs: &[PackInfo]) -> String {
    let is_there = packs.iter().any(|pack| pack.name == *name);
    format!("{name}, {}", if is_there { "as it was before" } else { "removed" })
}

pub fn keep_sheets(Workbook { sheets, .. }: &Workbook) -> String {
    let sheet =
        |(name, pack): &(String, Pack)| format!("{} ({})", tidy(name), count(pack.phrases.len(), "phrase"));
    format!(
        "Add {}: {}? Any that you added before are updated.",
        count(sheets.len(), "list"),
        listed(sheets.iter().map(sheet), "and")
    )
}

/// The phrase, its clue and its category.
pub fn cells(phrase: &Phrase, shows_answer: bool) -> [String; 3] {
    let (text, clue) = if shows_answer {
        (phrase.written().into(), phrase.clue().map(String::from))
    } else {
        (masked(phrase.tiles()), phrase.clue_for_players())
    };
    [text, clue.unwrap_or_default(), phrase.category().unwrap_or_default().into()]
}

pub fn spoken(at: usize, phrase: &Phrase, shows_answer: bool) -> String {
    let [text, clue, category] = cells(phrase, shows_answer);
    let text = if shows_answer { text } else { count(phrase.letters().count(), "hidden letter") };
    let details =
        [("Clue", clue), ("Category", category)].into_iter().filter(|(_, detail)| !detail.is_empty());
    details.fold(format!("{}. {text}", at + 1), |line, (label, detail)| format!("{line}. {label}: {detail}"))
}

//! What the screens of word lists say, on the full screen and in plain mode.

use crate::app::wording;
use crate::phrases::kept::Workbook;
use crate::phrases::packs::{PackInfo, PackName};
use crate::phrases::{Language, Phrase};
use crate::reading::{Doubt, Fate, Found, Line, OptionKind, Rejected, Role};
use crate::text::{count, joined, listed, masked, quoted, tidy};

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
pub const HOW_IT_IS_READ: &str = "How it is read";
pub const EACH_LINE: &str = "What became of each line";
pub const BUNDLED_STAYS: &str = "A bundled list can't be changed.";

/// Lists of skipped rows stop here.
const MOST_SKIPPED_NAMED: usize = 100;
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

pub fn role(role: Role) -> String {
    if role == Role::Skip { "left out".into() } else { role.to_string() }
}

/// A column goes by its heading, if it has one.
pub fn option_label(kind: OptionKind, header: &[String]) -> String {
    match kind {
        OptionKind::Column(at) if header.get(at).is_some_and(|name| !name.is_empty()) => quoted(&header[at]),
        OptionKind::Column(at) => format!("Column {}", at + 1),
        OptionKind::Shape => "Columns are".into(),
        OptionKind::Language => "Language".into(),
        OptionKind::Sheet => "Sheet".into(),
        OptionKind::Separator => "Separator".into(),
        OptionKind::Encoding => "Encoding".into(),
    }
}

/// What to be careful of, and then how the list was read.
pub fn notes(
    read: &Result<Found<Phrase>, Rejected>,
    doubt: Option<&Doubt>,
    language: Option<Language>,
) -> (Vec<String>, Vec<String>) {
    let found = match read {
        Ok(found) => found,
        Err(why) => return (vec![wording::list_refusal(why)], Vec::new()),
    };
    let guess =
        doubt.map(|doubt| format!("The list {doubt}. This reading is a guess, so check it before you play."));
    let detected = language.map(|language| {
        let own = joined(language.own_letters(), " ");
        format!("The list looks like {language}, so these are letters of their own: {own}. Change Language if it isn't.")
    });
    let skipped = found.skipped.iter().take(MOST_SKIPPED_NAMED).map(ToString::to_string);
    let others = found.others_left_out().map(|others| format!("Also left out: {others}."));
    let sentence = |note: &String| format!("The list {}.", note.replace("--language", "the language"));
    (
        guess.into_iter().chain(detected).chain(skipped).chain(others).collect(),
        found.notes.iter().map(sentence).collect(),
    )
}

pub fn tally(read: &Result<Found<Phrase>, Rejected>) -> String {
    let left_out = |found: &Found<Phrase>| found.fates.iter().filter(|&&fate| fate > Fate::Header).count();
    let (phrases, left_out) = read.as_ref().map_or((0, 0), |found| (found.items.len(), left_out(found)));
    format!("{}, {left_out} left out", count(phrases, "phrase"))
}

/// Its number, its fate, and its text with any remark. A line that is played shows only with the answers.
pub fn line(line: &Line, shows_answers: bool) -> [String; 3] {
    let is_secret = !shows_answers && matches!(line.fate, Fate::Used | Fate::Clue | Fate::Repeat);
    let text = if is_secret { masked(&line.text) } else { line.text.clone() };
    let remark = Some(line.remark()).filter(|remark| !remark.is_empty() && !is_secret);
    [
        line.number.to_string(),
        line.fate.to_string(),
        text + &remark.map(|remark| format!(" ({remark})")).unwrap_or_default(),
    ]
}

pub fn previous_pack(name: &PackName, packs: &[PackInfo]) -> String {
    let is_there = packs.iter().any(|pack| pack.name == *name);
    format!("{name}, {}", if is_there { "as it was before" } else { "removed" })
}

pub fn keep_sheets(Workbook { sheets, .. }: &Workbook) -> String {
    let sheet = |(name, phrases): &(String, Vec<Phrase>)| {
        format!("{} ({})", tidy(name), count(phrases.len(), "phrase"))
    };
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

//! What is said of word lists, on several screens and on the command line.

use crate::phrases::packs::{PackInfo, PackName};
use crate::reading::{Rejected, Subject};
use crate::records::Turnover;
use crate::text::{count, joined, listed};

pub const BAD_PACK_NAME: &str = "A list's name needs a letter or a digit.";

pub fn origin(pack: &PackInfo) -> &'static str {
    if pack.name.is_bundled() { "bundled" } else { "added" }
}

pub fn pack(pack: &PackInfo) -> String {
    format!("{}: {}, {}", pack.name, count(pack.phrases, "phrase"), origin(pack))
}

pub fn list_refusal(why: &Rejected) -> String {
    format!("The list {why}.{}", why.remedy().map(|remedy| format!(" {remedy}")).unwrap_or_default())
}

pub fn paste_too_large() -> String {
    format!("That paste is too large: the limit is {} MiB.", Subject::Phrases.most_bytes() >> 20)
}

pub fn how_to_restore(is_plain: bool) -> String {
    format!("To undo that, {} in Word lists.", if is_plain { "type restore" } else { "press U" })
}

pub fn pack_kept(name: &PackName, turnover: Turnover) -> String {
    let done = if turnover.is_new() { "Added" } else { "Updated" };
    format!("{done} the list {name}, with {}.", super::turnover(turnover, "phrase"))
}

pub fn pack_removed(name: &PackName) -> String {
    format!("Removed the list {name}.")
}

pub fn pack_restored(name: &PackName, turnover: Turnover) -> String {
    format!("Brought back the list {name}, with {}.", super::turnover(turnover, "phrase"))
}

pub fn sheets_kept(packs: &[(PackName, Turnover)]) -> String {
    let sentence = |done: &str, are_new: bool| {
        let packs = packs.iter().filter(|(_, turnover)| turnover.is_new() == are_new);
        let packs: Vec<String> = packs
            .map(|(name, turnover)| format!("{name} ({})", super::turnover(*turnover, "phrase")))
            .collect();
        (!packs.is_empty())
            .then(|| format!("{done} {}: {}.", count(packs.len(), "list"), listed(&packs, "and")))
    };
    joined(sentence("Added", true).into_iter().chain(sentence("Updated", false)), " ")
}

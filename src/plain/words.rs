//! The Words screen, line by line.

use super::{Meaning, pick, send};
use crate::app::screens::words::{Shelf, Words};
use crate::app::wording::spoken::{self, MOST_LISTED};
use crate::app::wording::{self, words};
use crate::app::{Command, Data, Input, MenuItem};
use crate::phrases::Phrase;
use crate::text::count;

/// A title and the lines under it.
pub fn describe(screen: &Words, data: &Data) -> (String, Vec<String>) {
    let listed = |phrases: &[Phrase], from: usize, shows_answers: bool| -> Vec<String> {
        let page = phrases.iter().enumerate().skip(from / MOST_LISTED * MOST_LISTED).take(MOST_LISTED);
        page.map(|(at, phrase)| words::spoken(at, phrase, shows_answers)).collect()
    };
    match screen {
        Words::Shelf(_) => {
            let packs = (1..).zip(Shelf::packs(data));
            let packs = packs.map(|(number, pack)| format!("{number}. {}", words::pack(pack)));
            (wording::menu_label(MenuItem::Words).into(), packs.collect())
        }
        Words::Browser(browser) => {
            let labels = browser.matches().into_iter().map(|entry| entry.label());
            (browser.folder.clone(), spoken::numbered(labels).collect())
        }
        Words::Preview(preview) if preview.lines.is_some() => {
            let told = |[number, fate, text]: [String; 3]| format!("{number}. {fate}: {text}");
            let lines =
                preview.lines.iter().flatten().map(|line| told(words::line(line, preview.shows_answers)));
            (words::EACH_LINE.into(), lines.collect())
        }
        Words::Preview(preview) => {
            let phrases = preview.found.as_ref().map_or(&[][..], |found| &found.items);
            let (warnings, notes) =
                words::notes(&preview.found, preview.doubt.as_ref(), preview.detected_language());
            let setting = |row| format!("{}: {}", preview.label(row), preview.value(row));
            let mut settings = vec![format!("{}:", words::HOW_IT_IS_READ)];
            settings.extend(spoken::numbered(preview.rows().into_iter().map(setting)));
            settings.push(words::PLAIN_LINES.into());
            settings.extend(preview.has_sheets_to_keep().then(|| words::PLAIN_SHEETS.into()));
            let title = format!("{}: {}", preview.name, words::tally(&preview.found));
            (title, [listed(phrases, 0, preview.shows_answers), warnings, notes, settings].concat())
        }
        Words::Editor(editor) => (
            format!("{}: {}", editor.name, count(editor.phrases.len(), "phrase")),
            listed(&editor.phrases, editor.selected, editor.shows_answers),
        ),
    }
}

pub fn prompt(screen: &Words) -> &'static str {
    match screen {
        Words::Shelf(_) => words::PLAIN_SHELF,
        Words::Browser(_) => words::PLAIN_BROWSER,
        Words::Preview(preview) if preview.is_for_a_game() => words::PLAIN_PREVIEW_FOR_A_GAME,
        Words::Preview(_) => words::PLAIN_PREVIEW,
        Words::Editor(_) => words::PLAIN_EDITOR,
    }
}

pub fn meaning(screen: &Words, data: &Data, line: &str) -> Option<Meaning> {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let path = |path: &str| Meaning::Send(vec![Input::Answer(path.into())]);
    let pack = |word: &str| {
        let named = Shelf::packs(data).iter().position(|pack| pack.name.as_str().eq_ignore_ascii_case(word));
        named.map(|at| Command::Pick(at + 1)).or_else(|| pick(word, data.packs.len()))
    };
    Some(match (screen, verb.to_lowercase().as_str()) {
        (Words::Shelf(_), "add") if !rest.is_empty() => path(rest),
        (Words::Shelf(_), "add" | "browse") | (Words::Editor(_), "add") => send(&[Command::Add]),
        (Words::Shelf(_), "paste") => Meaning::ReadList,
        (Words::Shelf(_), "new") => send(&[Command::New]),
        (Words::Shelf(_), "restore") => send(&[Command::Restore]),
        (Words::Shelf(_), "play") => send(&[pack(rest)?, Command::Start]),
        (Words::Shelf(_), "rename") => send(&[pack(rest)?, Command::Rename]),
        (Words::Shelf(_), "remove") => send(&[pack(rest)?, Command::Discard]),
        (Words::Shelf(_), _) => send(&[pack(line)?, Command::Confirm]),
        (Words::Browser(browser), _) => pick(line, browser.matches().len())
            .map_or_else(|| path(line), |entry| send(&[entry, Command::Confirm])),
        (Words::Preview(_) | Words::Editor(_), "show" | "hide") => send(&[Command::Peek]),
        (Words::Preview(_), "play") => send(&[Command::Confirm]),
        (Words::Preview(_), "lines") => send(&[Command::Lines]),
        (Words::Preview(preview), "all") if preview.has_sheets_to_keep() => send(&[Command::Add]),
        (Words::Preview(preview), _) => send(&[pick(line, preview.rows().len())?, Command::Toggle]),
        (Words::Editor(_), "play") => send(&[Command::Start]),
        (Words::Editor(editor), "edit") => send(&[pick(rest, editor.phrases.len())?, Command::Confirm]),
        (Words::Editor(editor), "delete") => send(&[pick(rest, editor.phrases.len())?, Command::Discard]),
        (Words::Editor(editor), _) => send(&[pick(line, editor.phrases.len())?]),
    })
}

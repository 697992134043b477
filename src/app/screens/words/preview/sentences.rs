//! What the preview says, on the full screen and in plain mode.

use super::reading::{FIRST_ROWS, Items, Reading};
use super::{Control, Preview};
use crate::app::speech::{MOST_LISTED, Speech, all_numbered};
use crate::app::wording;
use crate::reading::{Fate, Line, LoneLines, Role, RowSeparator, Shape};
use crate::text::{count, joined, masked, quoted};

pub const HOW_IT_IS_READ: &str = "How it is read";
pub const PASTED_NAMES: &str = "pasted names";
pub const NOTES: &str = "Notes";
pub const NO_NOTES: &str = "There is nothing more to tell.";
pub const ANOTHER: &str = "another...";
pub const MARK: &str = "Mark";
pub const NO_MARK: &str = "Type the character, or the characters, that stand between them.";
pub const HELP: &str = "The table is your file. Each column has its role above it, and rows that are left out are \
    dim. Change a role or a setting, and the table follows.\n\
    \"Lone lines\" are rows with one cell in a table that has more. In a plain list they are the first line of \
    each block. If accents look wrong, change the encoding. A list remembers what you choose, for the next file of \
    the same form.";

const MOST_SKIPPED_NAMED: usize = 100;

/// A column goes by its heading, if it has one.
pub fn label(control: Control, header: &[String]) -> String {
    match control {
        Control::Column(at) if header.get(at).is_some_and(|name| !name.is_empty()) => {
            return quoted(&header[at]);
        }
        Control::Column(at) => return format!("Column {}", at + 1),
        Control::Sheet => "Sheet",
        Control::Skip => "Rows to skip",
        Control::Shape => "Shape",
        Control::Separator => "Separator",
        Control::RowSeparator => "Rows end at",
        Control::LoneLines => "Lone lines",
        Control::Dates => "Dates",
        Control::Language => "Language",
        Control::Encoding => "Encoding",
    }
    .into()
}

/// `None` is a column of phrases under the name of their category.
pub fn role(role: Option<Role>) -> String {
    match role {
        None => "answers by category".into(),
        Some(Role::Phrase) => "answer".into(),
        Some(Role::Skip) => "left out".into(),
        Some(role) => role.to_string(),
    }
}

pub fn shape(shape: &Shape) -> &'static str {
    match shape {
        Shape::WholeLines => "whole lines",
        Shape::Columns(_) => "columns",
        Shape::ClueUnderWord => "clue under word",
        Shape::Labelled => "labelled lines",
        Shape::Lists => "name: a, b, c",
        Shape::NameAndNumbers => "name, numbers",
    }
}

pub fn row_separator(separator: &RowSeparator) -> String {
    match separator {
        RowSeparator::Line => "line end".into(),
        RowSeparator::Gap => "empty line".into(),
        RowSeparator::Heading => "next heading".into(),
        RowSeparator::ShortLine => "next short line".into(),
        RowSeparator::Mark(mark) => mark.to_string(),
    }
}

pub fn lone_lines(are: LoneLines) -> &'static str {
    match are {
        LoneLines::Phrase => "are answers",
        LoneLines::Heading => "are headings",
        LoneLines::Clue => "go on the clue",
        LoneLines::Skip => "are left out",
    }
}

pub fn tally(reading: &Reading) -> String {
    let Ok((items, account)) = &reading.outcome else { return "nothing to use".into() };
    let found = match items {
        Items::Phrases(phrases) => count(phrases.len(), "phrase"),
        Items::Names(names) => count(names.len(), "name"),
        Items::Scores(scores) => count(*scores, "score"),
    };
    format!("{found}, {} left out", account.fates.iter().filter(|&&fate| fate > Fate::Header).count())
}

/// Why nothing can be used.
pub fn refusal(reading: &Reading) -> Option<String> {
    reading.outcome.as_ref().err().map(wording::list_refusal)
}

/// What the table and the controls don't show.
pub fn notes(reading: &Reading) -> Vec<String> {
    let Ok((_, account)) = &reading.outcome else { return Vec::new() };
    let language = Some(reading.told.language).filter(|it| reading.is_language_detected && !it.is_unstated());
    let detected = language.map(|language| {
        let own = joined(language.own_letters(), " ");
        format!(
            "It looks like {language}, so these are letters of their own: {own}. Change Language if it isn't."
        )
    });
    let sentence = |note: &String| {
        format!("It {}.", note.replace("--language", "the language").replace("--encoding", "encoding"))
    };
    let skipped = account.skipped.iter().take(MOST_SKIPPED_NAMED).map(ToString::to_string);
    let is_cut = account.fates.len() > reading.rows.len();
    let cut = is_cut.then(|| format!("After {FIRST_ROWS} rows, the table has only some that are left out."));
    // The first says what the controls show.
    detected.into_iter().chain(account.notes.iter().skip(1).map(sentence)).chain(cut).chain(skipped).collect()
}

/// Before a game the answers are hidden. While there is a question any cell may be one, and only the first entry
/// shows, for the question to be about.
pub fn cells(preview: &Preview, line: &Line) -> Vec<String> {
    let roles = preview.reading.table().map_or(&[][..], |table| table.roles());
    let is_an_entry = |line: &Line| matches!(line.fate, Fate::Used | Fate::Clue | Fate::Repeat);
    let is_hidden = |column: usize| match preview.question() {
        _ if preview.shows_answers || !is_an_entry(line) => false,
        Some(_) => preview.reading.rows.iter().find(|row| is_an_entry(row)) != Some(line),
        None => roles.get(column) != Some(&Role::Category),
    };
    let cell = |(column, text): (usize, &String)| if is_hidden(column) { masked(text) } else { text.clone() };
    line.cells.iter().enumerate().map(cell).collect()
}

pub fn spoken_rows(preview: &Preview, most: usize) -> Vec<String> {
    let row = |line: &Line| {
        let cells = cells(preview, line).into_iter().filter(|cell| !cell.is_empty());
        format!("Line {}, {}: {}", line.number, line.fate, joined(cells, " | "))
    };
    preview.reading.rows.iter().take(most).map(row).collect()
}

pub fn speech(preview: &Preview) -> Speech {
    let mut lines = spoken_rows(preview, MOST_LISTED / 2);
    if preview.reading.rows.len() > lines.len() {
        lines.push("Type lines to hear the others.".into());
    }
    lines.extend((!preview.shows_answers).then(|| "Type show for the answers.".into()));
    lines.extend(preview.has_sheets_to_keep().then(|| "Type all to add every sheet as a list.".into()));
    let prompt = if let Some(question) = preview.question() {
        lines.push(question.doubt.as_a_question());
        lines.extend(all_numbered(question.answers.iter().map(|answer| answer.label.clone())));
        "Number of your answer, change for another way, or /back"
    } else {
        lines.extend(refusal(&preview.reading).into_iter().chain(notes(&preview.reading)));
        lines.push(format!("{HOW_IT_IS_READ}:"));
        let setting = |control| format!("{}: {}", preview.label(control), preview.value(control));
        lines.extend(all_numbered(preview.controls().into_iter().map(setting)));
        "Type ok to use it, the number of a setting, or /back"
    };
    Speech::titled(format!("{}: {}", preview.name, tally(&preview.reading)), lines, prompt)
}

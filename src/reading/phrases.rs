//! The third step for a list of phrases.

use std::collections::HashSet;

use super::layout::text_of;
use super::markers::{escaped, is_marked, unmarked};
use super::prose::{has_full_stop, is_sentence, words};
use super::refusal::MOST_ITEMS;
use super::sheet::{SAMPLE_ROWS, SheetRow};
use super::{Fate, Found, ParsedFile, Rejected, Role, SkipReason};
use crate::phrases::packs::Seen;
use crate::phrases::{LONGEST_CATEGORY, LONGEST_CLUE, Language, Phrase};
use crate::text::{count, listed};

/// A phrase that comes again is kept once. Tables that stand side by side are read one after the other.
pub fn read(file: &ParsedFile, language: Language) -> Result<Found<Phrase>, Rejected> {
    let sample: Vec<SheetRow> = file.entries().take(SAMPLE_ROWS).collect();
    let mut reader = Reader {
        file,
        language,
        is_merged: has_merged_categories(file, &sample),
        has_short_phrases: has_short_entries(file, &sample),
        seen: Seen::default(),
        tally: Tally::default(),
    };
    let table = |roles| Table { roles, merged_category: String::new(), phrases: Vec::new() };
    let mut tables: Vec<Table> = file.layout.tables().into_iter().map(table).collect();
    let mut found = file.gather(|row, heading, _: &mut Vec<Phrase>| {
        let fate = tables.iter_mut().filter_map(|table| reader.take(row, heading, table)).max();
        if tables.iter().map(|table| table.phrases.len()).sum::<usize>() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
        Ok(fate.unwrap_or(Fate::Skipped(SkipReason::Aside)))
    })?;
    let mut lists = tables.into_iter().map(|table| table.phrases);
    found.items = lists.next().unwrap_or_default();
    found.items.extend(lists.flatten());

    let has_headings = found.fates.contains(&Fate::Heading);
    found.notes.extend(has_headings.then(|| "has headings, which became categories".into()));
    found
        .notes
        .extend(reader.is_merged.then(|| "names each category once, so the rows under it got it too".into()));
    found.notes.extend(reader.tally.notes(found.items.len()));
    if language.is_unstated() {
        found.notes.extend(language_note(file));
    }
    file.or_nothing(found)
}

struct Table {
    /// The columns of the other tables are skipped.
    roles: Vec<Role>,
    merged_category: String,
    phrases: Vec<Phrase>,
}

struct Reader<'a> {
    file: &'a ParsedFile,
    language: Language,
    is_merged: bool,
    has_short_phrases: bool,
    seen: Seen,
    tally: Tally,
}

impl Reader<'_> {
    /// `None` if the row has nothing in this table.
    fn take(&mut self, row: &SheetRow, heading: &str, table: &mut Table) -> Option<Fate> {
        let (file, roles) = (self.file, &table.roles);
        let [clue, category, code] =
            [Role::Clue, Role::Category, Role::Language].map(|role| file.plain(&text_of(row, roles, role)));
        if self.is_merged && !category.is_empty() {
            table.merged_category.clone_from(&category);
        }
        let language =
            if code.is_empty() || !self.language.is_unstated() { Ok(self.language) } else { code.parse() };
        let Ok(language) = language else { return Some(Fate::Skipped(SkipReason::UnknownLanguage)) };
        let has_a_clue_alone = !clue.is_empty() && text_of(row, roles, Role::Phrase).is_empty();
        let mut fate = None;
        for column in (0..roles.len()).filter(|&at| roles[at] == Role::Phrase) {
            let (cell, text) = (row.cell(column), file.plain(row.cell(column)));
            if cell.is_empty() && !has_a_clue_alone {
                continue;
            }
            let own = if file.layout.is_by_category {
                file.layout.header.get(column).unwrap_or(&category)
            } else {
                &category
            };
            let category = [own, &table.merged_category, heading].into_iter().find(|name| !name.is_empty());
            let is_remark = self.has_short_phrases && clue.is_empty() && !is_marked(cell) && is_remark(&text);
            fate = fate.max(Some(match Phrase::entry(&text, category.unwrap_or_default(), language) {
                Err(why) => Fate::Skipped(SkipReason::Unusable(why)),
                Ok(_) if is_remark => Fate::Skipped(SkipReason::Sentence),
                Ok(phrase) if !self.seen.is_new(&phrase.clone().with_clue(&clue)) => {
                    self.tally.lost_clues += usize::from(!clue.is_empty());
                    Fate::Repeat
                }
                Ok(phrase) => {
                    table.phrases.push(phrase.with_clue(&clue));
                    let is_marked = row.lost_mark || (!file.sheet.is_literal && is_marked(cell));
                    self.tally.add(is_marked.then_some(row.line), &clue, category.unwrap_or_default());
                    Fate::Used
                }
            }));
        }
        fate
    }
}

/// What was changed on the way.
#[derive(Default)]
struct Tally {
    lost_clues: usize,
    long_clues: usize,
    long_categories: usize,
    marks: usize,
    first_mark: Option<usize>,
}

impl Tally {
    fn add(&mut self, marked_line: Option<usize>, clue: &str, category: &str) {
        let is_over = |text: &str, most| text.len() > most && text.chars().count() > most;
        self.long_clues += usize::from(is_over(clue, LONGEST_CLUE));
        self.long_categories += usize::from(is_over(category, LONGEST_CATEGORY));
        self.marks += usize::from(marked_line.is_some());
        self.first_mark = self.first_mark.or(marked_line);
    }

    fn notes(&self, phrases: usize) -> impl Iterator<Item = String> {
        let note = |how_many: usize, noun, rest: &str| {
            (how_many > 0).then(|| format!("has {} {rest}", count(how_many, noun)))
        };
        let shortened = |most| format!("over {most} characters, which had to be shortened");
        // Where few lines have one, what looks like numbering may belong to the phrase, as in `1. FC Köln`.
        let first_stray = if self.marks * 2 < phrases { self.first_mark } else { None };
        let stray_marks = first_stray.map(|first| {
            format!(
                "seems to number or bullet only {}, starting at line {first}; such a mark is dropped unless an \
                 apostrophe is before it",
                count(self.marks, "line")
            )
        });
        [
            note(self.lost_clues, "repeat", "of a phrase above; only the first clue is kept"),
            note(self.long_clues, "clue", &shortened(LONGEST_CLUE)),
            note(self.long_categories, "row", &format!("with a category {}", shortened(LONGEST_CATEGORY))),
            stray_marks,
        ]
        .into_iter()
        .flatten()
    }
}

/// Among typed words that have clues or numbers, a sentence on a line of its own is an example or an instruction.
fn has_short_entries(file: &ParsedFile, sample: &[SheetRow]) -> bool {
    let is_an_entry =
        |row: &&SheetRow| is_marked(row.cell(0)) || !text_of(row, file.roles(), Role::Clue).is_empty();
    let entries: Vec<String> =
        sample.iter().filter(is_an_entry).map(|row| text_of(row, file.roles(), Role::Phrase)).collect();
    let short = entries.iter().filter(|phrase| words(unmarked(phrase)) <= 3).count();
    file.sheet.is_loose() && file.header().is_empty() && short > 1 && short * 10 >= entries.len() * 9
}

fn is_remark(text: &str) -> bool {
    is_sentence(text) && words(text) >= if has_full_stop(text) { 4 } else { 8 }
}

/// Merged cells come out with the category on the first row of its block, to the left of the phrases.
fn has_merged_categories(file: &ParsedFile, rows: &[SheetRow]) -> bool {
    let [category, phrase] = [Role::Category, Role::Phrase].map(|role| file.layout.columns(role).next());
    let (Some(column), Some(phrase)) = (category, phrase) else { return false };
    if column >= phrase {
        return false;
    }
    let named: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && named.len() * 2 <= rows.len()
        && named.iter().collect::<HashSet<_>>().len() == named.len()
}

/// The start of a long list tells its language as well as all of it. A list may also state its own.
pub fn suggested_languages(file: &ParsedFile) -> Vec<Language> {
    if file.roles().contains(&Role::Language) {
        return Vec::new();
    }
    let rows: Vec<_> = file.entries().take(SAMPLE_ROWS).collect();
    Language::suggested_by(
        rows.iter().flat_map(|row| file.layout.columns(Role::Phrase).map(|at| row.cell(at))),
    )
}

fn language_note(file: &ParsedFile) -> Option<String> {
    let languages = Some(suggested_languages(file)).filter(|languages| !languages.is_empty())?;
    let codes = listed(languages.iter().map(|language| language.code()), "or");
    let names = listed(&languages, "or");
    Some(format!("may be in {names}, whose own letters are tiles of their own with --language {codes}"))
}

/// The rows of a table that [`read`] gives back unchanged, the header first. No cell is a formula.
pub fn exported(phrases: &[Phrase]) -> impl Iterator<Item = Vec<String>> {
    let width = if phrases.iter().all(|phrase| phrase.language().is_unstated()) { 3 } else { 4 };
    let rows = phrases.iter().map(|phrase| {
        let [category, clue] = [phrase.category(), phrase.clue()].map(Option::unwrap_or_default);
        [phrase.written(), category, clue, phrase.language().code()]
    });
    let rows = [["phrase", "category", "clue", "language code"]].into_iter().chain(rows);
    rows.map(move |cells| cells.into_iter().take(width).map(escaped).collect())
}

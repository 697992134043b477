//! The third step for a list of phrases.

use std::collections::HashSet;

use super::markers::{bare, escaped, is_marked};
use super::refusal::MOST_ITEMS;
use super::sheet::RowKind;
use super::{Found, ParsedFile, Rejected, Role, SkipReason, Subject};
use crate::phrases::{LONGEST_CLUE, Language, Phrase};
use crate::text::{count, listed};

/// The start of a long list tells its language as well as all of it.
const SAMPLE_ROWS: usize = 2_000;

/// A phrase that comes again is kept once.
pub fn read(table: &ParsedFile, language: Language) -> Result<Found<Phrase>, Rejected> {
    let (mut found, layout) = (table.begin::<Phrase>()?, &table.layout);
    let (mut heading, mut seen, mut long_clues) = (String::new(), HashSet::new(), 0);
    let (mut has_headings, mut lost_clues, is_merged) = (false, 0, has_merged_categories(table));
    let columns: Vec<usize> = layout.columns(Role::Phrase).collect();
    let mut marked_lines = Vec::new();
    for row in table.rows() {
        if row.kind == RowKind::Heading {
            (heading, has_headings) = (row.cell(0).into(), true);
            continue;
        }
        let [clue, category, code] =
            [Role::Clue, Role::Category, Role::Language].map(|role| bare(&layout.text(&row, role)));
        if is_merged && !category.is_empty() {
            heading.clone_from(&category);
        }
        let language = if code.is_empty() || !language.is_unstated() { Ok(language) } else { code.parse() };
        if row.lost_mark || columns.iter().any(|&column| is_marked(row.cell(column))) {
            marked_lines.push(row.line);
        }
        long_clues += usize::from(clue.len() > LONGEST_CLUE && clue.chars().count() > LONGEST_CLUE);
        for &column in columns.iter().filter(|&&column| columns.len() == 1 || !row.cell(column).is_empty()) {
            let category = match layout.header.get(column) {
                Some(name) if layout.is_by_category => name,
                _ if category.is_empty() => &heading,
                _ => &category,
            };
            let phrase = language.clone().map_err(|_| SkipReason::UnknownLanguage).and_then(|language| {
                Phrase::in_language(&bare(row.cell(column)), category, language).map_err(SkipReason::Unusable)
            });
            match phrase {
                Ok(phrase) if !seen.insert(phrase.fingerprint()) => {
                    lost_clues += usize::from(!clue.is_empty())
                }
                phrase => found.add(row.line, phrase.map(|phrase| phrase.with_clue(&clue)))?,
            }
        }
        if found.items.len() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
    }
    found.notes.extend(has_headings.then(|| "has headings, which became categories".into()));
    found.notes.extend(is_merged.then(|| "names each category once, so the rows under it got it too".into()));
    found.notes.extend((lost_clues > 0).then(|| {
        format!("has {} of a phrase above; only the first clue is kept", count(lost_clues, "repeat"))
    }));
    found.notes.extend((long_clues > 0).then(|| {
        format!("has {} over {LONGEST_CLUE} characters, which had to be shortened", count(long_clues, "clue"))
    }));
    found.notes.extend(stray_mark_note(&marked_lines, found.items.len()));
    if language.is_unstated() && !layout.roles.contains(&Role::Language) {
        found.notes.extend(language_note(table));
    }
    found.or_nothing(Subject::Phrases)
}

/// Merged cells come out with the category on the first row of its block, to the left of the phrases.
fn has_merged_categories(table: &ParsedFile) -> bool {
    let [category, phrase] = [Role::Category, Role::Phrase].map(|role| table.layout.columns(role).next());
    let Some(column) = category.filter(|_| category < phrase) else { return false };
    let rows: Vec<_> = table.entries().take(SAMPLE_ROWS).collect();
    let named: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && named.len() * 2 <= rows.len()
        && named.iter().collect::<HashSet<_>>().len() == named.len()
}

/// Where few lines have one, what looks like numbering may belong to the phrase, as in `1. FC Köln`.
fn stray_mark_note(marked_lines: &[usize], phrases: usize) -> Option<String> {
    let first = marked_lines.first().filter(|_| marked_lines.len() * 2 < phrases)?;
    Some(format!(
        "seems to number or bullet only {}, starting at line {first}; such a mark is dropped unless an \
         apostrophe is before it",
        count(marked_lines.len(), "line")
    ))
}

pub fn suggested_languages(table: &ParsedFile) -> Vec<Language> {
    let rows: Vec<_> = table.entries().take(SAMPLE_ROWS).collect();
    let cells = rows.iter().flat_map(|row| table.layout.columns(Role::Phrase).map(|at| row.cell(at)));
    Language::suggested_by(cells)
}

fn language_note(table: &ParsedFile) -> Option<String> {
    let languages = Some(suggested_languages(table)).filter(|languages| !languages.is_empty())?;
    let codes = listed(languages.iter().map(|language| language.code()), "or");
    let names = listed(&languages, "or");
    Some(format!("may be in {names}, whose own letters are tiles of their own with --language {codes}"))
}

/// The rows of a table that [`read`] gives back unchanged, the header first. No cell is a formula.
pub fn exported(phrases: &[Phrase]) -> impl Iterator<Item = Vec<String>> {
    let width = if phrases.iter().all(|phrase| phrase.language().is_unstated()) { 3 } else { 4 };
    let rows = phrases.iter().map(|phrase| {
        let [category, clue] = [phrase.category(), phrase.clue()].map(Option::unwrap_or_default);
        [phrase.text(), category, clue, phrase.language().code()]
    });
    let rows = [["phrase", "category", "clue", "language code"]].into_iter().chain(rows);
    rows.map(move |cells| cells.into_iter().take(width).map(escaped).collect())
}

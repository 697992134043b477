//! A table as a list of phrases.

use std::collections::HashSet;

use super::document::Row;
use super::markers::{escaped, is_marked};
use super::refusal::MOST_ITEMS;
use super::roles::names_a_language;
use super::{Columns, Fate, Found, Rejected, Role, SkipReason, Table};
use crate::phrases::packs::{Seen, Sides};
use crate::phrases::{LONGEST_CATEGORY, LONGEST_CLUE, Language, Phrase};
use crate::text::{count, listed, tidy};

/// An entry that comes again is kept once. Tables that stand side by side are read one after the other.
pub fn read(table: &Table) -> Result<Found<Phrase>, Rejected> {
    let mut reader = Reader {
        table,
        is_merged: has_merged_categories(table),
        seen: Seen::default(),
        tally: Tally::default(),
    };
    let side = |roles| Side { roles, merged_category: String::new(), phrases: Vec::new() };
    let mut sides: Vec<Side> = side_by_side(table).into_iter().map(side).collect();
    let mut account = table.gather(|row, heading| {
        let fate = sides.iter_mut().filter_map(|side| reader.take(row, heading, side)).max();
        if sides.iter().map(|side| side.phrases.len()).sum::<usize>() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
        Ok(fate.unwrap_or(Fate::Skipped(SkipReason::Aside)))
    })?;
    let mut lists = sides.into_iter().map(|side| side.phrases);
    let mut phrases = lists.next().unwrap_or_default();
    phrases.extend(lists.flatten());

    let (has_headings, notes) = (account.fates.contains(&Fate::Heading), &mut account.notes);
    notes.extend(has_headings.then(|| "has headings, which became categories".into()));
    notes
        .extend(reader.is_merged.then(|| "names each category once, so the rows under it got it too".into()));
    notes.extend(reader.tally.notes(phrases.len()));
    if table.recipe().language.is_unstated() {
        notes.extend(language_note(table));
    }
    table.found(phrases, account)
}

/// One of the tables that stand side by side, or the only one.
struct Side {
    /// The columns of the others are skipped.
    roles: Vec<Role>,
    merged_category: String,
    phrases: Vec<Phrase>,
}

/// The roles of each. There are several if every role comes once for each column of phrases.
fn side_by_side(table: &Table) -> Vec<Vec<Role>> {
    let count = |role| table.columns(role).count();
    let sides = count(Role::Phrase).max(1);
    let others = [Role::Clue, Role::Category, Role::Language].map(count);
    if others == [0; 3] || others.iter().any(|columns| columns % sides != 0) {
        return vec![table.roles().into()];
    }
    let side_of =
        |at, role| table.columns(role).take_while(|&column| column < at).count() * sides / count(role);
    let roles_of = |side| {
        let roles = table.roles().iter().enumerate();
        roles.map(|(at, &role)| if side_of(at, role) == side { role } else { Role::Skip }).collect()
    };
    (0..sides).map(roles_of).collect()
}

struct Reader<'a> {
    table: &'a Table,
    is_merged: bool,
    seen: Seen,
    tally: Tally,
}

impl Reader<'_> {
    /// `None` if the row has nothing on this side.
    fn take(&mut self, row: &Row, heading: &str, side: &mut Side) -> Option<Fate> {
        let (table, roles, recipe) = (self.table, &side.roles, self.table.recipe());
        let [clue, category, code] =
            [Role::Clue, Role::Category, Role::Language].map(|role| table.plain(&row.text_of(roles, role)));
        if self.is_merged && !category.is_empty() {
            side.merged_category.clone_from(&category);
        }
        let language = if code.is_empty() || !recipe.language.is_unstated() {
            Ok(recipe.language)
        } else {
            code.parse()
        };
        let Ok(language) = language else { return Some(Fate::Skipped(SkipReason::UnknownLanguage)) };
        let columns = || (0..roles.len()).filter(|&at| roles[at] == Role::Phrase);
        let has_a_clue_alone = !clue.is_empty() && columns().all(|column| row.cell(column).is_empty());
        let mut fate = None;
        for column in columns().filter(|&column| has_a_clue_alone || !row.cell(column).is_empty()) {
            let own = table.header().get(column).filter(|_| recipe.columns == Some(Columns::Categories));
            let names = [own.unwrap_or(&category), &side.merged_category, heading];
            let category = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
            let phrase = Phrase::entry(&table.plain(row.cell(column)), category, language);
            fate = fate.max(Some(match phrase.map(|phrase| phrase.with_clue(&clue)) {
                Err(why) => Fate::Skipped(SkipReason::Unusable(why)),
                Ok(phrase) if !self.seen.is_new(&phrase) => Fate::Repeat,
                Ok(phrase) => {
                    side.phrases.push(phrase);
                    let is_marked = !table.document.is_literal && is_marked(row.cell(column));
                    self.tally.add(is_marked.then_some(row.line), &clue, category);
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
            note(self.long_clues, "clue", &shortened(LONGEST_CLUE)),
            note(self.long_categories, "row", &format!("with a category {}", shortened(LONGEST_CATEGORY))),
            stray_marks,
        ]
        .into_iter()
        .flatten()
    }
}

/// Merged cells come out with the category on the first row of its block, to the left of the phrases.
fn has_merged_categories(table: &Table) -> bool {
    let [category, phrase] = [Role::Category, Role::Phrase].map(|role| table.columns(role).next());
    let (Some(column), Some(phrase)) = (category, phrase) else { return false };
    if column >= phrase {
        return false;
    }
    let rows = table.sample();
    let named: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    rows.first().is_some_and(|row| !row.cell(column).is_empty())
        && named.len() * 2 <= rows.len()
        && named.iter().collect::<HashSet<_>>().len() == named.len()
}

/// The start of a long list tells its language as well as all of it. A list may also state its own.
pub fn suggested_languages(table: &Table) -> Vec<Language> {
    if table.roles().contains(&Role::Language) {
        return Vec::new();
    }
    let rows = table.sample();
    Language::suggested_by(rows.iter().flat_map(|row| table.columns(Role::Phrase).map(|at| row.cell(at))))
}

fn language_note(table: &Table) -> Option<String> {
    let languages = Some(suggested_languages(table)).filter(|languages| !languages.is_empty())?;
    let codes = listed(languages.iter().map(|language| language.code()), "or");
    let names = listed(&languages, "or");
    Some(format!("may be in {names}, whose own letters are tiles of their own with --language {codes}"))
}

pub fn sides(table: &Table) -> Option<Sides> {
    let language = |role| {
        let heading = table.header().get(table.columns(role).next()?)?;
        names_a_language(heading).then(|| tidy(heading))
    };
    Some(Sides { word: language(Role::Phrase)?, clue: language(Role::Clue)? })
}

/// The rows of a table that [`read`] gives back unchanged, the header first. No cell is a formula.
pub fn exported(phrases: &[Phrase]) -> impl Iterator<Item = Vec<String>> {
    let width = if phrases.iter().all(|phrase| phrase.language().is_unstated()) { 3 } else { 4 };
    let rows = phrases.iter().map(|phrase| {
        let [category, clue] = [phrase.category(), phrase.clue()].map(Option::unwrap_or_default);
        [phrase.written(), category, clue, phrase.language().code()]
    });
    let header = ["phrase", "category", "clue", "language code"].map(String::from)[..width].to_vec();
    [header].into_iter().chain(rows.map(move |cells| cells.into_iter().take(width).map(escaped).collect()))
}

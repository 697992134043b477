//! What a class's Export holds: a workbook's tables, and the words of a revision sheet.

use jiff::civil::Date;

use super::wording::{self, labels};
use crate::phrases::packs::Sides;
use crate::records::lessons::{Memory, PupilRow, WordMemory};
use crate::records::{Group, Pupil};
use crate::text::joined;

#[derive(Clone, Debug, PartialEq)]
pub struct Markbook {
    pub class: String,
    pub sheets: [Sheet; 3],
    /// The rest is for the revision sheet. Each pair has the clue first.
    pub title: String,
    pub directions: &'static str,
    pub sides: [String; 2],
    pub forgotten: Vec<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub name: &'static str,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Number(usize),
}

fn text(value: impl ToString) -> Cell {
    Cell::Text(value.to_string())
}

impl Markbook {
    pub fn of(class: &Group, memory: &Memory, sides: Option<&Sides>, today: Date) -> Self {
        let forgotten = memory.words.iter().filter(|word| word.is_forgotten());
        let pair = |word: &WordMemory| {
            [word.phrase.clue().unwrap_or_default(), word.phrase.written()].map(String::from)
        };
        let forgotten: Vec<_> = forgotten.map(pair).collect();
        Self {
            class: class.name.to_string(),
            sheets: [words(memory), pupils(class, memory), league(class, memory)],
            title: format!("{}: words to revise, {}", class.name, labels::date(today)),
            directions: if forgotten.is_empty() {
                "The class knew every word when it was last asked."
            } else {
                "Fold the page back along the dashed line. Write each answer in the middle, then unfold it to check."
            },
            sides: sides.map_or([labels::CLUE, "Word"], |sides| [&sides.clue, &sides.word]).map(String::from),
            forgotten,
        }
    }
}

fn sheet(name: &'static str, headings: &[&str], weeks: &[Date], rows: Vec<Vec<Cell>>) -> Sheet {
    let weeks = weeks.iter().map(|monday| format!("Week of {monday}"));
    Sheet { name, header: headings.iter().map(|&heading| heading.into()).chain(weeks).collect(), rows }
}

/// A word that was deleted keeps its results.
fn words(memory: &Memory) -> Sheet {
    let all = memory.words.iter().chain(&memory.deleted);
    let weeks = WordMemory::weeks_of(all.clone());
    let row = |word: &WordMemory| {
        let is_deleted = word.lists.is_empty();
        let cells = [
            text(word.phrase.written()),
            text(word.phrase.clue().unwrap_or_default()),
            text(if is_deleted { "(deleted)".into() } else { joined(&word.lists, ", ") }),
            Cell::Number(word.askings.len()),
            Cell::Number(word.known()),
            text(joined((!is_deleted).then_some(word.due), "")),
        ];
        let by_week = weeks.iter().map(|&week| text(joined(word.in_week(week).map(wording::grasp), ", ")));
        cells.into_iter().chain(by_week).collect()
    };
    let headings = ["Word", labels::CLUE, "List", "Asked", "Known", "Due"];
    sheet("Words", &headings, &weeks, all.map(row).collect())
}

/// A row for each pupil in each term.
fn pupils(class: &Group, memory: &Memory) -> Sheet {
    let row = |term: usize, pupil: &Pupil| {
        let PupilRow { name, lessons, turns, right } = PupilRow::of(pupil, memory.in_term(term));
        let team = class.team_of(pupil.id).map(|team| &team.name);
        let figures = [term + 1, lessons, turns, right].map(Cell::Number);
        let percent = (100 * right + turns / 2).checked_div(turns).map(Cell::Number);
        [text(name), text(joined(team, ""))].into_iter().chain(figures).chain(percent).collect()
    };
    let terms = 0..=class.habits.teaching.term;
    let rows = terms.flat_map(|term| class.pupils.iter().map(move |pupil| row(term, pupil)));
    sheet(
        "Pupils",
        &["Pupil", "Team now", "Term", "Lessons", "Turns", "Right", "% right"],
        &[],
        rows.collect(),
    )
}

fn league(class: &Group, memory: &Memory) -> Sheet {
    let mut rows = Vec::new();
    for term in 0..=class.habits.teaching.term {
        for team in memory.league(class, term) {
            let figures = [term + 1, team.lessons, team.wins, team.points as usize].map(Cell::Number);
            rows.push([text(team.name)].into_iter().chain(figures).collect());
        }
    }
    sheet("League", &["Team", "Term", "Lessons", "Wins", labels::POINTS], &[], rows)
}

//! Lists in which an entry takes several lines: a word, and its clue below.

use std::collections::HashSet;

use super::{RowKind, SheetRow};
use crate::reading::markers::unmarked;
use crate::reading::prose::{has_full_stop, is_definition, is_foreign, is_meaning_of, words};
use crate::reading::roles::folded;
use crate::reading::{Role, Subject};
use crate::text::joined;

/// Fewer entries than this may have a shape by chance.
const FEWEST_TELLING: usize = 3;
const MOST_LINES: usize = 50;

/// What starts an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Terms {
    EverySecondLine,
    Heading,
    /// An empty line or a ruler.
    Gap,
    /// A line that doesn't read like a meaning.
    ShortLine,
    /// The first of these labels, in lines such as `word: kettle` and `hint: boils water`.
    Labelled(Vec<String>),
}

/// The layout that the rows may have, and whether it is sure.
pub fn find(rows: &[SheetRow]) -> Option<(Terms, bool)> {
    let layouts = [Terms::EverySecondLine, Terms::Heading, Terms::Gap, Terms::ShortLine];
    let fitting = layouts.into_iter().filter_map(|terms| terms.fits(rows).map(|is_sure| (terms, is_sure)));
    labels(rows)
        .map(|labels| (Terms::Labelled(labels), true))
        .or_else(|| fitting.min_by_key(|(_, is_sure)| !is_sure))
}

/// For a user who says that the clues are on lines of their own.
pub fn likeliest(rows: &[SheetRow]) -> Terms {
    let entries = |terms: &Terms| terms.groups(rows.iter().cloned()).filter(|group| group.len() > 1).count();
    let is_usual = |terms: &Terms| entries(terms) > 1 && entries(terms) * 8 > rows.len();
    let by_shape = || [Terms::Heading, Terms::Gap].into_iter().find(is_usual);
    find(rows).map(|(terms, _)| terms).or_else(by_shape).unwrap_or(Terms::EverySecondLine)
}

/// Whether these lines explain the term, and aren't a list of sayings under their category.
pub fn explain(term: &str, lines: &[&str]) -> bool {
    let stops = lines.iter().filter(|line| has_full_stop(line)).count();
    let is_one_meaning = lines.len() == 1 || (stops > 0 && (lines.len() <= 3 || stops < lines.len()));
    is_one_meaning && lines.first().is_some_and(|first| is_meaning_of(unmarked(term), unmarked(first)))
}

fn label_in(row: &SheetRow) -> Option<(String, &str)> {
    let text = unmarked(row.cell(0));
    let labelled = text.split_once(':').filter(|(label, _)| words(label) <= 2);
    let (label, value) = labelled.or(text.ends_with('?').then_some(("question", text)))?;
    let label = folded(label).replace(char::is_numeric, "");
    let in_full = [("q", "question"), ("a", "answer")].into_iter().find(|(short, _)| *short == label.trim());
    Some((in_full.map_or(label.trim(), |(_, full)| full).into(), value.trim_matches([' ', '"'])))
}

fn labels(rows: &[SheetRow]) -> Option<Vec<String>> {
    let mut labels: Vec<String> = rows.iter().filter_map(|row| Some(label_in(row)?.0)).collect();
    let (lines, mut seen) = (labels.len(), HashSet::new());
    labels.retain(|label| seen.insert(label.clone()));
    let names = |role| {
        labels.iter().any(|label| Subject::Phrases.role_headed(label).is_some_and(|named| named.0 == role))
    };
    let are_known = (names(Role::Phrase) && names(Role::Clue)) || labels == ["front", "back"];
    (are_known && lines * 3 > rows.len() * 2 && lines >= 2 * labels.len()).then_some(labels)
}

impl Terms {
    fn opens(&self, row: &SheetRow) -> bool {
        match self {
            Self::Heading => row.kind == RowKind::Heading,
            Self::Labelled(_) => row.kind == RowKind::Cells && label_in(row).is_some(),
            _ => row.kind == RowKind::Cells,
        }
    }

    fn continues(&self, group: &[SheetRow], next: &SheetRow) -> bool {
        match (self, next.kind) {
            (_, RowKind::Comment) => true,
            (Self::EverySecondLine, RowKind::Cells) => clue_lines(group).is_empty(),
            (Self::Heading, RowKind::Cells) => true,
            (Self::Gap, RowKind::Cells) => group.last().is_some_and(|last| last.line + 1 == next.line),
            (Self::ShortLine, RowKind::Cells) => is_meaning_of(unmarked(group[0].cell(0)), next.cell(0)),
            (Self::Labelled(labels), RowKind::Cells) => {
                label_in(next).is_some_and(|(label, _)| labels[1..].contains(&label))
            }
            _ => false,
        }
    }

    /// Each entry's rows, and each other row by itself.
    fn groups(&self, rows: impl Iterator<Item = SheetRow>) -> impl Iterator<Item = Vec<SheetRow>> {
        let mut rows = rows.peekable();
        std::iter::from_fn(move || {
            let mut group = vec![rows.next()?];
            let is_open = self.opens(&group[0]);
            while let Some(row) =
                rows.next_if(|row| is_open && group.len() < MOST_LINES && self.continues(&group, row))
            {
                group.push(row);
            }
            Some(group)
        })
    }

    /// `Some(true)` if it is sure, and `Some(false)` if it is possible.
    fn fits(&self, rows: &[SheetRow]) -> Option<bool> {
        let mut groups: Vec<_> =
            self.groups(rows.iter().cloned()).filter(|group| self.opens(&group[0])).collect();
        // A heading may have other headings under it, and the first line may be a title.
        groups.retain(|group| group.len() > 1 || (*self != Self::Heading && group[0].line != rows[0].line));
        let share = |has_it: &dyn Fn(&str, &[&str]) -> bool| {
            let having = groups.iter().filter(|group| has_it(group[0].cell(0), &clue_lines(group)));
            having.count() as f64 / groups.len() as f64
        };
        let explained = share(&explain);
        let may_be_explained = |term: &str, lines: &[&str]| match lines {
            [_] => true,
            [_, _] | [_, _, _] => lines.iter().any(|line| is_meaning_of(term, line)),
            _ => false,
        };
        let is_defined = |term: &str, lines: &[&str]| {
            words(term) <= 3
                && lines.len() <= 4
                && lines
                    .iter()
                    .any(|line| is_definition(line) || (has_full_stop(line) && is_meaning_of(term, line)))
        };
        let is_translated =
            |term: &str, lines: &[&str]| matches!(lines, [line] if is_foreign(term) && !is_foreign(line));
        match (self, groups.len()) {
            (Self::EverySecondLine, FEWEST_TELLING..) if explained == 1.0 => Some(true),
            (Self::EverySecondLine, FEWEST_TELLING..) => (share(&is_translated) >= 0.8).then_some(false),
            (Self::Heading, 2..) | (Self::Gap, FEWEST_TELLING..) if explained >= 0.8 => Some(true),
            (Self::Heading, FEWEST_TELLING..) | (Self::Gap, 4..) => {
                (share(&may_be_explained) >= 0.9).then_some(false)
            }
            (Self::ShortLine, FEWEST_TELLING..) if explained >= 0.9 => Some(true),
            (Self::Gap | Self::ShortLine, FEWEST_TELLING..) if share(&is_defined) >= 0.3 => Some(false),
            (Self::ShortLine, 4..) => (share(&may_be_explained) >= 0.7).then_some(false),
            _ => None,
        }
    }

    pub fn rows(&self, rows: impl Iterator<Item = SheetRow>) -> impl Iterator<Item = SheetRow> {
        self.groups(rows).flat_map(|mut group| {
            if let Some(cells) = self.cells(&group) {
                group[0] = SheetRow::new(group[0].line, RowKind::Cells, cells).with_rest(&group[0].rest);
                group[1..]
                    .iter_mut()
                    .filter(|row| row.kind == RowKind::Cells)
                    .for_each(|row| row.kind = RowKind::Clue);
            } else if group[0].kind == RowKind::Cells && !self.opens(&group[0]) {
                group[0].kind = RowKind::Aside;
            }
            group
        })
    }

    /// `None` if the group is no entry of several lines.
    fn cells(&self, group: &[SheetRow]) -> Option<Vec<String>> {
        let Self::Labelled(labels) = self else {
            let lines = Some(clue_lines(group)).filter(|lines| !lines.is_empty())?;
            return Some(vec![
                group[0].cell(0).trim_end_matches(':').into(),
                joined(lines.into_iter().map(unmarked), " "),
            ]);
        };
        let values: Vec<_> = group.iter().filter(|row| self.opens(row)).filter_map(label_in).collect();
        let under = |label: &String| {
            joined(values.iter().filter(|(own, _)| own == label).map(|(_, value)| value), " ")
        };
        values.first().filter(|(label, _)| labels.contains(label)).map(|_| labels.iter().map(under).collect())
    }
}

fn clue_lines(group: &[SheetRow]) -> Vec<&str> {
    group[1..].iter().filter(|row| row.kind == RowKind::Cells).map(|row| row.cell(0)).collect()
}

//! Lists in which an entry takes several lines: a word, and its clue below.

use std::collections::HashSet;

use super::lines::TextLine;
use super::row::{MOST_COLUMNS, MOST_LINES_IN_A_ROW, Row, RowKind, SAMPLE_ROWS};
use crate::reading::RowSeparator;
use crate::reading::markers::{is_plainly_longer, unmarked, words};
use crate::reading::roles::folded;
use crate::text::joined;

/// What starts an entry.
pub enum Terms {
    Parted(RowSeparator),
    /// The first of these labels, in lines such as `word: kettle` and `hint: boils water`.
    Labelled(Vec<String>),
}

/// The label and the text of a line. A question needs no label.
pub fn label_in(line: &str) -> Option<(String, &str)> {
    let text = unmarked(line);
    let labelled = text.split_once(':').filter(|(label, _)| words(label) <= 2);
    let (label, value) = labelled.or(text.ends_with('?').then_some(("question", text)))?;
    let label = folded(label).replace(char::is_numeric, "");
    let in_full = [("q", "question"), ("a", "answer")].into_iter().find(|(short, _)| *short == label.trim());
    Some((in_full.map_or(label.trim(), |(_, full)| full).into(), value.trim_matches([' ', '"'])))
}

/// In the order in which they first come.
pub fn labels<'a>(lines: impl Iterator<Item = TextLine<'a>>) -> Vec<String> {
    let (lines, mut seen) =
        (lines.take(SAMPLE_ROWS).filter(|line| line.kind == RowKind::Cells), HashSet::new());
    let labels = lines.filter_map(|line| Some(label_in(line.text)?.0));
    labels.filter(|label| seen.insert(label.clone())).take(MOST_COLUMNS).collect()
}

impl Terms {
    pub fn labelled<'a>(lines: impl Iterator<Item = TextLine<'a>>) -> Self {
        Self::Labelled(labels(lines))
    }

    pub fn opens(&self, row: &Row) -> bool {
        match self {
            Self::Parted(RowSeparator::Heading) => row.kind == RowKind::Heading,
            Self::Parted(_) => row.kind == RowKind::Cells,
            Self::Labelled(_) => row.kind == RowKind::Cells && label_in(row.cell(0)).is_some(),
        }
    }

    fn continues(&self, group: &[Row], next: &Row) -> bool {
        if next.kind != RowKind::Cells {
            return matches!(next.kind, RowKind::Comment | RowKind::Aside);
        }
        match self {
            Self::Parted(RowSeparator::Line) => clue_lines(group).is_empty(),
            Self::Parted(RowSeparator::Heading) => true,
            Self::Parted(RowSeparator::ShortLine) => is_plainly_longer(next.cell(0), group[0].cell(0)),
            Self::Parted(RowSeparator::Gap | RowSeparator::Mark(_)) => {
                group.last().is_some_and(|last| last.line + 1 == next.line)
            }
            Self::Labelled(labels) => label_in(next.cell(0))
                .is_some_and(|(label, _)| labels.iter().skip(1).any(|own| *own == label)),
        }
    }

    /// Each entry's lines, and each other line by itself. The lines up to `skip` start no entry.
    pub fn groups<'a>(
        &self,
        lines: impl Iterator<Item = TextLine<'a>>,
        skip: Option<usize>,
    ) -> Vec<Vec<Row>> {
        let mut rows = lines.map(|line| line.whole()).peekable();
        std::iter::from_fn(|| self.next_group(&mut rows, skip)).collect()
    }

    fn next_group(
        &self,
        rows: &mut std::iter::Peekable<impl Iterator<Item = Row>>,
        skip: Option<usize>,
    ) -> Option<Vec<Row>> {
        let mut group = vec![rows.next()?];
        let is_open = self.opens(&group[0]) && Some(group[0].line) > skip;
        while let Some(row) =
            rows.next_if(|row| is_open && group.len() <= MOST_LINES_IN_A_ROW && self.continues(&group, row))
        {
            group.push(row);
        }
        Some(group)
    }

    pub fn rows<'a>(
        self,
        lines: impl Iterator<Item = TextLine<'a>>,
        skip: Option<usize>,
    ) -> impl Iterator<Item = Row> {
        let mut rows = lines.map(|line| line.whole()).peekable();
        std::iter::from_fn(move || {
            let mut group = self.next_group(&mut rows, skip)?;
            if let Some(cells) = self.cells(&group) {
                group[0] = Row::new(group[0].line, RowKind::Cells, cells).with_rest(&group[0].rest);
                for row in group[1..].iter_mut().filter(|row| row.kind == RowKind::Cells) {
                    row.kind = RowKind::Clue;
                }
            } else if group[0].kind == RowKind::Cells && !self.opens(&group[0]) {
                group[0].kind = RowKind::Aside;
            }
            Some(group)
        })
        .flatten()
    }

    /// `None` if the group is no entry of several lines.
    fn cells(&self, group: &[Row]) -> Option<Vec<String>> {
        let Self::Labelled(labels) = self else {
            let lines = Some(clue_lines(group)).filter(|lines| !lines.is_empty())?;
            return Some(vec![
                group[0].cell(0).trim_end_matches(':').into(),
                joined(lines.into_iter().map(unmarked), " "),
            ]);
        };
        let values: Vec<_> =
            group.iter().filter(|row| self.opens(row)).filter_map(|row| label_in(row.cell(0))).collect();
        let under = |label: &String| {
            joined(values.iter().filter(|(own, _)| own == label).map(|(_, value)| value), " ")
        };
        values.first().filter(|(label, _)| labels.contains(label)).map(|_| labels.iter().map(under).collect())
    }
}

pub fn clue_lines(group: &[Row]) -> Vec<&str> {
    group[1..].iter().filter(|row| row.kind == RowKind::Cells).map(|row| row.cell(0)).collect()
}

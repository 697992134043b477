//! Finds the separator that the lines share, and splits them at it.

use std::collections::{BTreeMap, BTreeSet};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{TextLine, indent};
use super::{MOST_CELL_BYTES, MOST_COLUMNS, RowKind, SheetRow};
use crate::reading::markers::{is_marked, unmarked, unquoted};
use crate::reading::prose::{is_among, is_capitalised, is_meaning_of, words};
use crate::reading::{Columns, Role, Separator, Subject};

/// Rows above a table that are not part of it.
const MOST_TITLES: usize = 10;
/// A quote still open after this many lines was never meant to open a cell.
pub const MOST_LINES_IN_A_ROW: usize = 20;

const REMINDERS: &str = "homework reminder remember note nb due test";
const REMARKS: &str =
    "ex ex. e.g. example examples sentence usage note synonym synonyms syn antonym antonyms";

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub separator: Separator,
    pub may_be_punctuation: bool,
    /// How many cells a row should have. Separators past that are punctuation, if they can be.
    width: usize,
    /// Labels such as `Example` that come again and again, and so are no words to learn.
    remarks: Vec<String>,
}

pub enum Choice {
    Sure(Split),
    Doubtful(Separator),
}

pub fn choose(sample: &[&str], subject: Subject, columns: Option<&Columns>) -> Option<Choice> {
    let candidates = Separator::candidates(sample, subject);
    if let Some(split) = candidates.iter().find_map(|separator| under_header(separator, sample, subject)) {
        return Some(Choice::Sure(split));
    }
    let uses: Vec<Use> = candidates.iter().map(|separator| Use::of(separator, sample, columns)).collect();
    // Of several, the one that comes first in the lines parts the others' cells. A comma is the
    // likeliest to be punctuation, and a tab the least.
    let order = |used: &&Use| {
        let separator = &used.split.separator;
        let is_tab = separator.as_delimiter() == Some(b'\t');
        (separator.is_last_resort(), !is_tab, used.split.is_typed_comma(), used.mean_before)
    };
    let is_told = matches!(columns, Some(Columns::Roles(roles)) if roles.len() > 1)
        || columns == Some(&Columns::Categories);
    let usable = uses.iter().filter(|used| used.is_shared() || (is_told && used.lines > 0));
    let Some(Use { split, .. }) = usable.min_by_key(|used| (!used.is_shared(), order(used))) else {
        let frequent = uses.into_iter().find(Use::is_frequent).map(|used| used.split.separator);
        return frequent.or_else(|| bare_hyphen(sample)).map(Choice::Doubtful);
    };
    let loses_scores = subject == Subject::Scores && !is_told && leaves_scores_out(&split.separator, sample);
    (!loses_scores).then(|| Choice::Sure(split.clone()))
}

/// As in `kettle-boils water for tea`. It may as well be part of a word.
fn bare_hyphen(sample: &[&str]) -> Option<Separator> {
    let hyphen = Separator::Mark("-".into());
    let sides = sample.iter().filter_map(|line| hyphen.split_once(unmarked(line)));
    let lines = sides.filter(|(word, clue)| is_meaning_of(word, clue)).count();
    (lines > 1 && lines * 2 > sample.len()).then_some(hyphen)
}

/// The split, if `separator` parts one of the first lines into a header.
fn under_header(separator: &Separator, sample: &[&str], subject: Subject) -> Option<Split> {
    let whole = Split::at_every(separator);
    let is_header = |cells: &[String]| {
        let roles: Vec<_> = cells.iter().filter_map(|cell| Some(subject.role_headed(cell)?.0)).collect();
        roles.contains(&subject.main_role()) && roles.iter().any(|&role| role != subject.main_role())
    };
    let mut parted = sample.iter().take(MOST_TITLES + 1).filter(|line| separator.split_once(line).is_some());
    let header = parted.find(|line| is_header(&whole.cells(line)))?;
    let may_be_punctuation = separator.may_be_punctuation_in(header);
    Some(Split { width: whole.cells(header).len(), may_be_punctuation, ..whole })
}

/// Whether lines that end in a number lack the separator. One such line at the top is a title.
fn leaves_scores_out(separator: &Separator, sample: &[&str]) -> bool {
    let mut scored = sample.iter().skip(1).filter(|line| line.trim_end().ends_with(char::is_numeric));
    scored.any(|line| separator.split_once(line).is_none())
}

/// How the lines use one separator.
struct Use {
    split: Split,
    /// How many lines have it, out of all lines but the titles.
    lines: usize,
    of: usize,
    is_regular: bool,
    /// The mean length in bytes before its first place in a line, and after it.
    mean_before: usize,
    mean_after: usize,
}

impl Use {
    fn of(separator: &Separator, sample: &[&str], columns: Option<&Columns>) -> Self {
        let split = Split::at(separator, sample, columns);
        let sides = |line: &&str| {
            let item = unmarked(line);
            let is_quoted = unquoted(item).len() != item.len();
            if is_quoted {
                return None;
            }
            let may_be_padded = separator.as_delimiter() == Some(b'\t') && item == line.trim();
            let padded = if may_be_padded { line.split_once('\t') } else { None };
            let (before, after) = separator.split_once(item).or(padded)?;
            Some((before.len(), after.len()))
        };
        let all: Vec<Option<(usize, usize)>> = sample.iter().map(sides).collect();
        let having: Vec<(usize, usize)> = all.iter().flatten().copied().collect();
        let above = all.iter().take_while(|sides| sides.is_none()).count();
        let titles = if above <= MOST_TITLES && above <= having.len() { above } else { 0 };
        let whole = Split { width: MOST_COLUMNS, ..split.clone() };
        let mean =
            |side: fn(&(usize, usize)) -> usize| having.iter().map(side).sum::<usize>() / having.len().max(1);
        Self {
            lines: having.len(),
            of: all.len() - titles,
            is_regular: split.may_be_punctuation
                && sample.iter().all(|line| whole.cells(line).len() == split.width),
            mean_before: mean(|sides| sides.0),
            mean_after: mean(|sides| sides.1),
            split,
        }
    }

    fn has_long_tails(&self) -> bool {
        self.mean_after >= 2 * self.mean_before
    }

    fn is_shared(&self) -> bool {
        let (lines, of) = (self.lines, self.of);
        match (self.split.may_be_punctuation, self.split.separator.as_delimiter()) {
            (false, _) => lines * 2 > of,
            (true, Some(_)) => {
                (self.is_regular && lines > 1) || (lines > 2 && lines * 5 >= of * 4 && self.has_long_tails())
            }
            (true, None) => lines > 1 && (lines * 5 >= of * 4 || (lines * 2 > of && self.has_long_tails())),
        }
    }

    fn is_frequent(&self) -> bool {
        let is_telling = self.has_long_tails() || !self.split.may_be_punctuation || self.lines * 2 > self.of;
        let is_weak = self.split.is_typed_comma() || self.split.separator.is_last_resort();
        self.lines > 1 && self.lines * 4 >= self.of && is_telling && !is_weak
    }
}

impl Split {
    pub fn is_typed_comma(&self) -> bool {
        self.may_be_punctuation && self.separator.as_delimiter().is_some()
    }

    fn at_every(separator: &Separator) -> Self {
        Self {
            separator: separator.clone(),
            may_be_punctuation: false,
            width: MOST_COLUMNS,
            remarks: Vec::new(),
        }
    }

    pub fn at(separator: &Separator, sample: &[&str], columns: Option<&Columns>) -> Self {
        let whole = Self::at_every(separator);
        let having: Vec<&&str> = sample.iter().filter(|line| separator.split_once(line).is_some()).collect();
        let mut widths = BTreeMap::<usize, usize>::new();
        having.iter().for_each(|line| *widths.entry(whole.cells(line).len()).or_default() += 1);
        let as_punctuation = having.iter().filter(|line| separator.may_be_punctuation_in(line)).count();
        let may_be_punctuation = as_punctuation * 2 >= having.len();
        let mut widths = widths.into_iter().filter(|&(width, _)| width > 1);
        let usual =
            if may_be_punctuation { widths.next() } else { widths.rev().max_by_key(|&(_, lines)| lines) };
        let named = if let Some(Columns::Roles(roles)) = columns { &roles[..] } else { &[] };
        if matches!(separator, Separator::Mark(mark) if mark == " ") && named.last() == Some(&Role::Clue) {
            return Self { may_be_punctuation: true, width: named.len(), ..whole };
        }
        let width = usual.map_or(1, |(width, _)| width).max(named.len());
        let labels: Vec<&str> = having
            .iter()
            .filter_map(|line| whole.label(line))
            .filter(|label| is_among(REMARKS, label))
            .collect();
        let recurs = |label: &&&str| {
            may_be_punctuation && labels.iter().filter(|other| other == label).nth(1).is_some()
        };
        let remarks: BTreeSet<&&str> = labels.iter().filter(recurs).collect();
        Self {
            may_be_punctuation,
            width,
            remarks: remarks.into_iter().map(|&label| label.into()).collect(),
            ..whole
        }
    }

    pub fn rows<'a>(
        &'a self,
        mut lines: impl Iterator<Item = TextLine<'a>> + Clone + 'a,
    ) -> impl Iterator<Item = SheetRow> + 'a {
        let (mut reader, mut wrapped) = (self.separator.as_delimiter().map(csv_reader), 0);
        std::iter::from_fn(move || {
            let mut line = lines.next()?;
            line.kind = match line.kind {
                _ if wrapped > 0 => RowKind::Clue,
                RowKind::Heading if self.is_an_entry(line.text) => RowKind::Cells,
                RowKind::Cells if self.remarks.iter().any(|label| self.label(line.text) == Some(label)) => {
                    RowKind::Aside
                }
                RowKind::Cells if is_a_reminder(line.text) && self.label(line.text).is_none() => {
                    RowKind::Aside
                }
                kind => kind,
            };
            wrapped = usize::saturating_sub(wrapped, 1);
            let mut cells = match (line.kind, &mut reader) {
                (RowKind::Cells, Some(reader)) if line.text.contains('"') => {
                    let mut following = lines.clone();
                    let text = [line.text].into_iter().chain(following.by_ref().map(|line| line.text));
                    let cells = quoted_cells(reader, text).inspect(|_| lines = following);
                    cells.map_or_else(|| self.bare_cells(line.text), |cells| self.narrowed(cells))
                }
                _ => self.bare_cells(line.text),
            };
            if let (RowKind::Cells, None, [_, .., clue]) = (line.kind, &reader, &mut cells[..]) {
                for next in
                    lines.clone().take(MOST_LINES_IN_A_ROW).take_while(|next| self.goes_on(&line, next))
                {
                    clue.extend([" ", next.text.trim()]);
                    wrapped += 1;
                }
            }
            let lost_mark = reader.is_none() && is_marked(line.text);
            Some(SheetRow { lost_mark, ..line.row(cells) })
        })
    }

    /// A long clue is wrapped onto lines that are indented.
    fn goes_on(&self, entry: &TextLine, next: &TextLine) -> bool {
        indent(next.text) > indent(entry.text) + 1
            && next.kind == RowKind::Cells
            && self.label(next.text).is_none()
    }

    fn label<'a>(&self, line: &'a str) -> Option<&'a str> {
        self.separator.split_once(unmarked(line)).map(|(label, _)| label.trim())
    }

    /// A row may end in a colon, as a heading does.
    fn is_an_entry(&self, line: &str) -> bool {
        let least_words = if self.may_be_punctuation { 3 } else { 1 };
        !line.trim().starts_with('[')
            && self.cells(line).iter().skip(1).map(|cell| words(cell)).sum::<usize>() >= least_words
    }

    fn cells(&self, line: &str) -> Vec<String> {
        if line.contains('"')
            && let Some(delimiter) = self.separator.as_delimiter()
            && let Some(cells) = quoted_cells(&mut csv_reader(delimiter), [line].into_iter())
        {
            return cells;
        }
        self.bare_cells(line)
    }

    fn bare_cells(&self, line: &str) -> Vec<String> {
        let is_delimited = self.separator.as_delimiter().is_some();
        let (mut cells, mut rest) = (Vec::new(), if is_delimited { line } else { unmarked(line) });
        let most = if self.may_be_punctuation && !is_delimited { self.width } else { MOST_COLUMNS + 1 };
        while cells.len() + 1 < most
            && let Some((cell, after)) = self.separator.split_once(rest)
        {
            cells.push(cell);
            rest = after;
        }
        if cells.is_empty()
            && most > 1
            && let Some((before, after)) = self.separator.split_loosely(rest)
        {
            cells.extend([before, after]);
        } else {
            cells.push(rest);
        }
        if is_delimited {
            self.narrowed(cells.into_iter().map(String::from).collect())
        } else {
            cells.into_iter().map(|cell| unquoted(cell.trim()).into()).collect()
        }
    }

    /// Rejoins cells, from the right, that were parted at a comma that someone forgot to quote.
    fn narrowed(&self, mut cells: Vec<String>) -> Vec<String> {
        let Some(delimiter @ (b',' | b';')) = self.separator.as_delimiter() else { return cells };
        while cells.len() > self.width
            && let Some(at) =
                cells.iter().rposition(|cell| cell.starts_with(' ') && cell.len() > 1).filter(|&at| at > 0)
        {
            let tail = cells.remove(at);
            cells[at - 1].extend([char::from(delimiter)].into_iter().chain(tail.chars()));
        }
        cells
    }
}

fn is_a_reminder(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(label, _)| is_capitalised(label) && is_among(REMINDERS, label))
}

fn csv_reader(delimiter: u8) -> Reader {
    ReaderBuilder::new().delimiter(delimiter).build()
}

/// Takes as many lines as the row runs over. `None` if a quote is never closed.
fn quoted_cells<'a>(reader: &mut Reader, lines: impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    reader.reset();
    let (mut cells, mut cell, mut output) = (Vec::new(), Vec::new(), [0; 256]);
    for mut input in lines.take(MOST_LINES_IN_A_ROW).flat_map(|line| [line.as_bytes(), b"\n"]) {
        while !input.is_empty() {
            // People type a space between the delimiter and an opening quote.
            let spaces = input.iter().take_while(|&&byte| byte == b' ').count();
            if cell.is_empty() && input[spaces..].starts_with(b"\"") {
                input = &input[spaces..];
            }
            let (result, read, written) = reader.read_field(input, &mut output);
            input = &input[read..];
            if cell.len() < MOST_CELL_BYTES {
                cell.extend_from_slice(&output[..written]);
            }
            if let ReadFieldResult::Field { record_end } = result {
                if cells.len() < MOST_COLUMNS || (cells.len() == MOST_COLUMNS && !cell.is_empty()) {
                    cells.push(String::from_utf8_lossy(&cell).into_owned());
                }
                cell.clear();
                if record_end {
                    return Some(cells);
                }
            }
        }
    }
    None
}

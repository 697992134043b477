//! The forms that a text file takes, and how each form turns lines into rows.

use super::figures::Figures;
use super::lines::{SAMPLE_LINES, TextLine, lines};
use super::split::{self, Choice, Split};
use super::{RowKind, SheetRow, shapes};
use crate::phrases::Phrase;
use crate::reading::markers::{unmarked, unquoted};
use crate::reading::{Columns, Options, Rejected, Separator, Subject};

const SAMPLE_LINE_BYTES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum TextForm {
    /// One item on each line. It may have a separator that is too rare to trust and too common to ignore.
    List(Option<Separator>),
    Split(Split),
    Figures(Figures),
    /// A count, and then lines such as `kettle/SM`.
    Dictionary,
    OneLine(char),
    /// A phrase, and its clue on the next line.
    Pairs,
    /// Blocks of lines, each under a heading in capitals.
    UnderCapitals,
    /// Lines such as `Animals: otter, heron`.
    NamedLists,
}

impl TextForm {
    pub fn of(text: &str, subject: Subject, options: &Options) -> Result<Self, Rejected> {
        let is_entry = |line: &TextLine| {
            line.kind == RowKind::Cells || (line.kind == RowKind::Comment && subject != Subject::Phrases)
        };
        let first_lines: Vec<TextLine> = lines(text).filter(is_entry).take(SAMPLE_LINES).collect();
        let sample: Vec<&str> = first_lines.iter().map(|line| line.text).collect();
        let is_for_phrases = subject == Subject::Phrases;
        let columns = options.columns.as_ref();
        let is_overlong = |line: &str| line.chars().count() > Phrase::LONGEST;
        let are_named_lists = || sample.iter().all(|line| shapes::named_list(line).is_some());
        match (&options.separator, &sample[..]) {
            (Some(Separator::None), _) => return Ok(Self::List(None)),
            (Some(separator), _) => return Ok(Self::Split(Split::at(separator, &sample, columns))),
            (None, [line]) if is_for_phrases && columns.is_none() && is_overlong(line) => {
                return shapes::between_phrases(line).map(Self::OneLine).ok_or(Rejected::OneLongLine);
            }
            (None, [line]) if subject == Subject::Names && columns.is_none() => {
                return Ok(shapes::between_names(line).map_or(Self::List(None), Self::OneLine));
            }
            (None, _) if is_for_phrases && shapes::is_dictionary(&sample) => return Ok(Self::Dictionary),
            (None, _) if columns == Some(&Columns::Categories) && are_named_lists() => {
                return Ok(Self::NamedLists);
            }
            (None, _) => {}
        }
        let sample: Vec<&str> = sample.into_iter().filter(|line| line.len() <= SAMPLE_LINE_BYTES).collect();
        Ok(match split::choose(&sample, subject, columns) {
            Choice::Sure(split) => Self::Split(split),
            _ if subject == Subject::Scores => Self::Figures(Figures::of(&sample)),
            _ if is_for_phrases && shapes::are_pairs(&sample) => Self::Pairs,
            Choice::Doubtful(separator) => Self::List(Some(separator)),
            Choice::None if is_for_phrases && shapes::have_capital_headings(&first_lines) => {
                Self::UnderCapitals
            }
            Choice::None => Self::List(None),
        })
    }

    pub fn rows<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = SheetRow> + 'a> {
        let rows: Box<dyn Iterator<Item = SheetRow>> = match self {
            Self::Split(split) => Box::new(split.rows(lines(text))),
            Self::Figures(figures) => Box::new(lines(text).map(|line| line.row(figures.cells(line.text)))),
            Self::List(_) => Box::new(lines(text).map(|line| line.row([list_item(line.text)]))),
            Self::Dictionary => {
                let words = lines(text).filter(|line| line.text.trim().parse::<u32>().is_err());
                Box::new(words.map(|line| line.row(line.text.split(['/', '\t']).take(1))))
            }
            &Self::OneLine(between) => Box::new(lines(text).flat_map(move |line| {
                let items = line.text.split(move |c| c == between && line.kind == RowKind::Cells);
                items.map(move |item| line.row([unquoted(item.trim())]))
            })),
            Self::Pairs => {
                let mut lines = lines(text);
                Box::new(std::iter::from_fn(move || {
                    let line = lines.next()?;
                    let is_entry = |line: &TextLine| line.kind == RowKind::Cells;
                    let clue = if is_entry(&line) { lines.find(is_entry) } else { None };
                    Some(line.row([line.text, clue.map_or("", |clue| clue.text)]))
                }))
            }
            Self::UnderCapitals => Box::new(lines(text).map(move |line| match line.kind {
                RowKind::Cells if shapes::is_in_capitals(line.text) => line.heading(line.text),
                _ => line.row([list_item(line.text)]),
            })),
            Self::NamedLists => Box::new(lines(text).flat_map(move |line| {
                let list = shapes::named_list(line.text).filter(|_| line.kind == RowKind::Cells);
                let heading = list.map(|(name, _)| line.heading(name));
                let items = list.map_or(line.text, |(_, items)| items).split(',');
                heading.into_iter().chain(items.map(move |item| line.row([unquoted(item.trim())])))
            })),
        };
        Box::new(rows.filter(|row| row.filled().next().is_some()))
    }
}

/// Its number or bullet stays, since that tells an item from a title.
fn list_item(line: &str) -> String {
    let (line, item) = (line.trim(), unmarked(line));
    let bare = match unquoted(item) {
        whole if whole.len() != item.len() => whole,
        _ => unquoted(item.split_once(" # ").map_or(item, |(item, _comment)| item)),
    };
    format!("{}{bare}", &line[..line.len() - item.len()])
}

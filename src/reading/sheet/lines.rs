//! The forms that a text file takes, and its lines as rows.

use super::figures::Figures;
use super::split::{self, Choice, Split};
use super::{RowKind, SheetRow, shapes};
use crate::phrases::Phrase;
use crate::reading::markers::{bracketed, is_marked, is_ruler, unmarked, unquoted};
use crate::reading::{Columns, Options, Rejected, Separator, Subject};

pub const SAMPLE_LINES: usize = 2_000;
const SAMPLE_LINE_BYTES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum TextForm {
    /// With a separator that too few lines have to be sure of, and too many to ignore.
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
        match (&options.separator, &sample[..]) {
            (Some(Separator::None), _) => return Ok(Self::List(None)),
            (Some(separator), _) => return Ok(Self::Split(Split::at(separator, &sample, columns))),
            (None, [line])
                if is_for_phrases && columns.is_none() && line.chars().count() > Phrase::LONGEST =>
            {
                return shapes::between_phrases(line).map(Self::OneLine).ok_or(Rejected::OneLongLine);
            }
            (None, [line]) if subject == Subject::Names && columns.is_none() => {
                return Ok(shapes::between_names(line).map_or(Self::List(None), Self::OneLine));
            }
            (None, _) if is_for_phrases && shapes::is_dictionary(&sample) => return Ok(Self::Dictionary),
            (None, _)
                if columns == Some(&Columns::Categories)
                    && sample.iter().all(|line| shapes::named_list(line).is_some()) =>
            {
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
        let one_cell = |line: &TextLine, cell: &str| SheetRow::new(line.number, line.kind, [cell]);
        let rows: Box<dyn Iterator<Item = SheetRow>> = match self {
            Self::Split(split) => Box::new(split.rows(lines(text))),
            Self::Figures(figures) => Box::new(
                lines(text).map(|line| SheetRow::new(line.number, line.kind, figures.cells(line.text))),
            ),
            Self::List(_) => Box::new(lines(text).map(move |line| one_cell(&line, &list_item(line.text)))),
            Self::Dictionary => {
                Box::new((lines(text).filter(|line| line.text.trim().parse::<u32>().is_err())).map(
                    move |line| one_cell(&line, line.text.split(['/', '\t']).next().unwrap_or_default()),
                ))
            }
            &Self::OneLine(between) => Box::new(lines(text).flat_map(move |line| {
                let items = line.text.split(move |c| c == between && line.kind == RowKind::Cells);
                items.map(move |item| one_cell(&line, &unquoted(item.trim())))
            })),
            Self::Pairs => {
                let mut lines = lines(text);
                Box::new(std::iter::from_fn(move || {
                    let line = lines.next()?;
                    let clue =
                        (line.kind == RowKind::Cells).then(|| lines.find(|next| next.kind == line.kind));
                    let clue = clue.flatten().map_or("", |clue| clue.text);
                    Some(SheetRow::new(line.number, line.kind, [line.text, clue]))
                }))
            }
            Self::UnderCapitals => Box::new(lines(text).map(move |line| match line.kind {
                RowKind::Cells if shapes::is_in_capitals(line.text) => {
                    SheetRow::new(line.number, RowKind::Heading, [line.text])
                }
                _ => one_cell(&line, &list_item(line.text)),
            })),
            Self::NamedLists => Box::new(lines(text).flat_map(move |line| {
                let list = shapes::named_list(line.text).filter(|_| line.kind == RowKind::Cells);
                let heading = list.map(|(name, _)| SheetRow::new(line.number, RowKind::Heading, [name]));
                let items = list.map_or(line.text, |(_, items)| items).split(',');
                heading.into_iter().chain(items.map(move |item| one_cell(&line, &unquoted(item.trim()))))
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

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub kind: RowKind,
    /// For a heading, its name alone.
    pub text: &'a str,
}

/// The lines that have something on them.
fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let mut numbered = (1..).zip(text.lines());
    let (mut follows_a_gap, mut has_headings) = (true, false);
    std::iter::from_fn(move || {
        loop {
            let (number, text) = numbered.next()?;
            // Spreadsheets pad short rows.
            let bare = text.trim_matches(|c: char| c.is_whitespace() || ",;\u{FEFF}".contains(c));
            let is_after_a_gap =
                std::mem::replace(&mut follows_a_gap, bare.is_empty() || bare.starts_with('#'));
            if bare.is_empty() || is_ruler(bare) || (number == 1 && bare.starts_with("sep=")) {
                follows_a_gap = true;
                continue;
            }
            let above_a_list = bare
                .strip_suffix(':')
                .filter(|name| !name.starts_with('\'') && !is_marked(name))
                .filter(|_| {
                    let mut below =
                        numbered.clone().map(|(_, line)| line).filter(|line| !line.trim().is_empty());
                    // Among lines such as `kettle: boils water`, it may be a word that lacks its clue.
                    below.next().is_some_and(|next| {
                        is_after_a_gap
                            || has_headings
                            || !next.contains(':')
                            || is_marked(next)
                            || indent(next) > indent(text)
                    })
                });
            has_headings |= above_a_list.is_some();
            return Some(
                match bracketed(bare)
                    .or(above_a_list)
                    .filter(|name| !name.contains([',', ';', '\t']) || name.contains(", "))
                {
                    _ if bare.starts_with('#') && !text.starts_with([',', ';']) => {
                        TextLine { number, kind: RowKind::Comment, text }
                    }
                    Some(name) => {
                        TextLine { number, kind: RowKind::Heading, text: name.trim_matches(['"', ' ']) }
                    }
                    None => TextLine { number, kind: RowKind::Cells, text },
                },
            );
        }
    })
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

//! The forms that a text file takes, and its lines as rows.

use std::collections::HashSet;

use super::figures::Figures;
use super::split::{self, Choice, Split};
use super::{Row, RowKind};
use crate::phrases::Phrase;
use crate::reading::markers::{bracketed, is_marked, is_ruler, unmarked, unquoted};
use crate::reading::{Options, Rejected, Separator, Subject};

const SAMPLE_LINES: usize = 2_000;
const SAMPLE_LINE_BYTES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// With a separator that too few lines have to be sure of, and too many to ignore.
    List(Option<Separator>),
    Split(Split),
    Figures(Figures),
    /// A count, and then lines such as `kettle/SM`.
    Dictionary,
    OneLine(char),
}

impl Form {
    pub fn of(text: &str, subject: Subject, options: &Options) -> Result<Self, Rejected> {
        let is_entry = |line: &Line| {
            line.kind == RowKind::Cells || (line.kind == RowKind::Comment && subject != Subject::Phrases)
        };
        let sample: Vec<&str> =
            lines(text).filter(is_entry).take(SAMPLE_LINES).map(|line| line.text).collect();
        let columns = options.columns.as_ref();
        match (&options.separator, &sample[..]) {
            (Some(Separator::None), _) => return Ok(Self::List(None)),
            (Some(separator), _) => return Ok(Self::Split(Split::at(separator, &sample, columns))),
            (None, [line])
                if subject == Subject::Phrases
                    && columns.is_none()
                    && line.chars().count() > Phrase::LONGEST =>
            {
                return between_items(line).map(Self::OneLine).ok_or(Rejected::OneLongLine);
            }
            (None, _) if subject == Subject::Phrases && is_dictionary(&sample) => {
                return Ok(Self::Dictionary);
            }
            (None, _) => {}
        }
        let sample: Vec<&str> = sample.into_iter().filter(|line| line.len() <= SAMPLE_LINE_BYTES).collect();
        Ok(match split::choose(&sample, subject, columns) {
            Choice::Sure(split) => Self::Split(split),
            _ if subject == Subject::Scores => Self::Figures(Figures::of(&sample)),
            Choice::Doubtful(separator) => Self::List(Some(separator)),
            Choice::None => Self::List(None),
        })
    }

    pub fn rows<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = Row> + 'a> {
        let one_cell = |line: &Line, cell: &str| Row::new(line.number, line.kind, [cell]);
        let rows: Box<dyn Iterator<Item = Row>> = match self {
            Self::Split(split) => Box::new(split.rows(lines(text))),
            Self::Figures(figures) => {
                Box::new(lines(text).map(|line| Row::new(line.number, line.kind, figures.cells(line.text))))
            }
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
pub struct Line<'a> {
    pub number: usize,
    pub kind: RowKind,
    /// For a heading, its name alone.
    pub text: &'a str,
}

/// The lines that have something on them.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut numbered = (1..).zip(text.lines());
    let mut follows_a_gap = true;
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
                    below
                        .next()
                        .is_some_and(|next| is_after_a_gap || is_marked(next) || indent(next) > indent(text))
                });
            return Some(
                match bracketed(bare)
                    .or(above_a_list)
                    .filter(|name| !name.contains([',', ';', '\t']) || name.contains(", "))
                {
                    _ if bare.starts_with('#') && !text.starts_with([',', ';']) => {
                        Line { number, kind: RowKind::Comment, text }
                    }
                    Some(name) => {
                        Line { number, kind: RowKind::Heading, text: name.trim_matches(['"', ' ']) }
                    }
                    None => Line { number, kind: RowKind::Cells, text },
                },
            );
        }
    })
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_dictionary(sample: &[&str]) -> bool {
    let has_flags = |line: &&&str| {
        line.split_once('/')
            .is_some_and(|(word, _)| !word.is_empty() && !word.contains([' ', ',', ';', '\t']))
    };
    let has_count = sample.first().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    has_count && sample.iter().filter(has_flags).count() * 5 >= sample.len()
}

/// What parts the items of a line that is too long for one phrase.
fn between_items(line: &str) -> Option<char> {
    /// A sentence has some of these.
    const JOINING_WORDS: &str =
        "a an the and of to in is it that for with el la de y que en le les et un der die das und o e";
    let are_phrases = |&between: &char| {
        line.contains(between) && line.split(between).all(|item| item.chars().count() <= Phrase::LONGEST)
    };
    let words: Vec<String> = line.split_whitespace().take(SAMPLE_LINES).map(str::to_lowercase).collect();
    let joining =
        words.iter().filter(|word| JOINING_WORDS.split(' ').any(|joining| joining == *word)).count();
    let are_single_words = words.len() > 1
        && joining * 20 < words.len()
        && words.iter().collect::<HashSet<_>>().len() * 10 >= words.len() * 9
        && words.iter().all(|word| word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)));
    ['\t', ';', ','].into_iter().find(are_phrases).or(are_single_words.then_some(' '))
}

//! Anki's text export, whose first lines say how to read it.

use super::cloze::{self, Gap, Sentence};
use super::row::{MOST_COLUMNS, Row, RowKind, SAMPLE_ROWS, tidy_cell};
use super::text::start_of;
use super::{Body, Document};
use crate::reading::markup::{from_html, without_sounds};
use crate::reading::refusal::MOST_ITEMS;
use crate::reading::{Rejected, Role, Shape};
use crate::text::is_among;

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];

#[derive(Clone, Debug)]
pub struct Cards {
    text: String,
    delimiter: u8,
    is_html: bool,
    deck_column: Option<usize>,
    /// The columns of the card's own text.
    sides: [usize; 2],
}

fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map_while(|line| line.strip_prefix('#')).filter_map(|line| line.split_once(':'))
}

/// An older export has no settings, and is known only by a cloze.
pub fn is_anki(text: &str) -> bool {
    let is_a_setting = |key: &str| is_among("separator html", key) || key.ends_with(" column");
    let has_a_gap = |line: &str| {
        line.split_once('\t').is_some_and(|(front, _)| cloze::is_in(front) || front.contains("[...]"))
    };
    settings(text).any(|(key, _)| is_a_setting(key))
        || text.lines().take(1).any(cloze::is_in)
        || text.lines().take(SAMPLE_ROWS).any(has_a_gap)
}

pub fn read(text: String, told: Option<&Shape>) -> Result<Document, Rejected> {
    if text.matches("{{c").chain(text.matches("[...]")).nth(MOST_ITEMS).is_some() {
        return Err(Rejected::TooManyPhrases);
    }
    let setting = |wanted: &str| {
        settings(&text).find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
    };
    let column =
        |what: &str| setting(&format!("{what} column"))?.trim().parse::<usize>().ok()?.checked_sub(1);
    let stated = setting("separator").and_then(|value| {
        let named = SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.trim()));
        named.map(|(_, byte)| *byte).or(value.bytes().next().filter(u8::is_ascii))
    });
    let guessed =
        || SEPARATORS.iter().map(|(_, byte)| *byte).take(4).find(|byte| text.as_bytes().contains(byte));
    let told = if let Some(Shape::Columns(separator)) = told { separator.as_delimiter() } else { None };
    let delimiter = told.or(stated).or_else(guessed).unwrap_or(b'\t');
    let deck_column = column("deck");
    let mut roles: Vec<_> =
        ["notetype", "tags", "guid"].into_iter().filter_map(column).map(|at| (at, Role::Skip)).collect();
    roles.extend(deck_column.map(|at| (at, Role::Category)));
    let mut free = (0..).filter(|at| roles.iter().all(|(taken, _)| taken != at));
    let sides = [free.next(), free.next()].map(Option::unwrap_or_default);
    let header = setting("columns").map(|names| names.split(char::from(delimiter)).map(tidy_cell).collect());
    let is_html = setting("html").is_none_or(|value| value.trim() != "false");
    let body = Body::Cards(Cards { text, delimiter, is_html, deck_column, sides });
    Ok(Document {
        header: Some(header.unwrap_or_default()),
        roles,
        sides: Some(sides),
        is_literal: true,
        ..Document::new(body, "Anki's cards")
    })
}

impl Cards {
    pub fn start(&self) -> Option<Self> {
        Some(Self { text: start_of(&self.text)?, ..*self })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let top: Vec<&str> =
            self.text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
        let (lines_above, cards) = (top.len(), &self.text[top.iter().map(|line| line.len()).sum()..]);
        let settings = (1..).zip(top).map(|(line, text)| match text.strip_prefix("#deck:") {
            Some(deck) => Row::new(line, RowKind::Heading, [last_deck(deck)]),
            None => Row::new(line, RowKind::Header, [text]),
        });
        let reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(cards.as_bytes());
        settings.chain(reader.into_records().flatten().flat_map(move |record| {
            let (line, byte) =
                record.position().map_or((0, 0), |start| (start.line() as usize, start.byte() as usize));
            let start = cards.get(byte..).unwrap_or_default();
            let line = lines_above + line + start.bytes().take_while(|&byte| byte == b'\n').count();
            let kind = if start.trim_start().starts_with('#') { RowKind::Comment } else { RowKind::Cells };
            let cells = record.iter().enumerate().map(|(at, cell)| self.plain(at, cell));
            self.rows_of_note(line, kind, cells.take(MOST_COLUMNS + 1).collect())
        }))
    }

    fn plain(&self, column: usize, cell: &str) -> String {
        match column {
            _ if Some(column) == self.deck_column => last_deck(cell).into(),
            _ if self.is_html && cell.contains(['<', '&']) => from_html(&without_sounds(cell)),
            _ if cell.contains('[') => without_sounds(cell),
            _ => cell.into(),
        }
    }

    /// Each gap in a sentence is a card of its own, with the gapped sentence as its clue.
    fn rows_of_note(&self, line: usize, kind: RowKind, mut cells: Vec<String>) -> Vec<Row> {
        let side = |at: usize| cells.get(self.sides[at]).map_or("", String::as_str);
        if !side(0).bytes().any(|byte| byte == b'{' || byte == b'[') {
            return vec![Row::new(line, kind, cells)];
        }
        let (note, extra) = match cloze::note_of_card(side(0), side(1)) {
            _ if side(0).contains("::image-occlusion:") => {
                return vec![Row::new(line, RowKind::Picture, cells)];
            }
            _ if cloze::is_in(side(0)) => (side(0).to_owned(), side(1).to_owned()),
            Some(note) => note,
            None => return vec![Row::new(line, kind, cells)],
        };
        for side in self.sides {
            cells.get_mut(side).into_iter().for_each(String::clear);
        }
        // What goes with the whole note is told of once.
        let mut first = Some(Row::new(line, RowKind::Cloze, &cells).with_rest(&extra));
        let deck =
            (0..cells.len()).map(|at| if Some(at) == self.deck_column { cells[at].as_str() } else { "" });
        let card = |Gap { answer, clue, hint }| {
            let mut row = first.take().unwrap_or_else(|| Row::new(line, RowKind::Cloze, deck.clone()));
            row.cells.extend([tidy_cell(&answer), tidy_cell(&clue)]);
            row.with_rest(&hint)
        };
        Sentence::of(&note).gaps().map(card).collect()
    }
}

/// `Kitchen` for `French::Kitchen`.
fn last_deck(deck: &str) -> &str {
    deck.rsplit("::").next().unwrap_or(deck)
}

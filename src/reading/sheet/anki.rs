//! Anki's text export, whose first lines say how to read it.

use super::{Body, RowKind, Sheet, SheetRow, tidy_cell};
use crate::reading::markup::{from_html, without_sounds};
use crate::reading::prose::is_among;
use crate::reading::{Role, Separator};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
const MOST_CLOZES: usize = 20;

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
    let first_line = text.lines().next().unwrap_or_default();
    settings(text).any(|(key, _)| is_a_setting(key)) || cloze_in(first_line).is_some()
}

pub fn read(text: String, told: Option<&Separator>) -> Sheet {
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
    let delimiter = told.and_then(Separator::as_delimiter).or(stated).or_else(guessed).unwrap_or(b'\t');
    let deck_column = column("deck");
    let mut roles: Vec<_> =
        ["notetype", "tags", "guid"].into_iter().filter_map(column).map(|at| (at, Role::Skip)).collect();
    roles.extend(deck_column.map(|at| (at, Role::Category)));
    let mut free = (0..).filter(|at| roles.iter().all(|(taken, _)| taken != at));
    let sides = [free.next(), free.next()].map(Option::unwrap_or_default);
    if cloze_in(&text).is_some() {
        roles.extend(sides.into_iter().zip([Role::Phrase, Role::Clue]));
    }
    let header = setting("columns").map(|names| names.split(char::from(delimiter)).map(tidy_cell).collect());
    let is_html = setting("html").is_none_or(|value| value.trim() != "false");
    let body = Body::Cards(Cards { text, delimiter, is_html, deck_column, sides });
    Sheet {
        header: Some(header.unwrap_or_default()),
        roles,
        has_fronts: true,
        is_literal: true,
        ..Sheet::new(body, "Anki's cards")
    }
}

impl Cards {
    pub fn rows(&self) -> impl Iterator<Item = SheetRow> {
        let top: Vec<&str> =
            self.text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
        let (lines_above, cards) = (top.len(), &self.text[top.iter().map(|line| line.len()).sum()..]);
        let settings = (1..).zip(top).map(|(line, text)| match text.strip_prefix("#deck:") {
            Some(deck) => SheetRow::new(line, RowKind::Heading, [last_deck(deck)]),
            None => SheetRow::new(line, RowKind::Header, [text]),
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
            self.for_each_cloze(SheetRow::new(
                line,
                kind,
                record.iter().enumerate().map(|(at, cell)| self.plain(at, cell)),
            ))
        }))
    }

    fn plain(&self, column: usize, cell: &str) -> String {
        match column {
            _ if Some(column) == self.deck_column => last_deck(cell).into(),
            _ if self.is_html && cell.contains(['<', '&']) => from_html(&without_sounds(cell)),
            _ => without_sounds(cell),
        }
    }

    /// Each gap in a sentence is a card of its own, with the gapped sentence as its clue.
    fn for_each_cloze(&self, row: SheetRow) -> Vec<SheetRow> {
        let [front, back] = self.sides;
        let (mut clozes, mut rest) = (Vec::new(), row.cell(front));
        while let Some((before, inside, after)) = cloze_in(rest) {
            clozes.push((before, inside.split_once("::").unwrap_or((inside, ""))));
            rest = after;
        }
        let card = |gap: usize| {
            let shown = clozes
                .iter()
                .enumerate()
                .flat_map(|(at, &(before, (answer, _)))| [before, if at == gap { "___" } else { answer }]);
            let (mut card, (answer, hint)) = (row.clone(), clozes[gap].1);
            card.cells.resize(card.cells.len().max(back + 1), String::new());
            (card.cells[front], card.cells[back]) = (answer.into(), shown.chain([rest]).collect());
            card.with_rest(hint).with_rest(row.cell(back))
        };
        if clozes.is_empty() { vec![row] } else { (0..clozes.len().min(MOST_CLOZES)).map(card).collect() }
    }
}

/// What is before, inside and after the first `{{c1::…}}`.
fn cloze_in(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("{{c")?;
    let (inside, after) =
        rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("::")?.split_once("}}")?;
    Some((before, inside, after))
}

/// `Kitchen` for `French::Kitchen`.
fn last_deck(deck: &str) -> &str {
    deck.rsplit("::").next().unwrap_or(deck)
}

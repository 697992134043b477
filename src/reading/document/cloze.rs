//! Anki's clozes: `{{c1::answer::hint}}`. They can nest, share a number, or have several.

use std::ops::Range;

use crate::phrases::LONGEST_CLUE;

const BLANK: &str = "___";
/// How far from its gap a clue can reach. It keeps the work in step with the length of the text.
const MOST_PIECES_AROUND: usize = LONGEST_CLUE / 2;

/// One gap of a sentence, as a card.
pub struct Gap {
    pub answer: String,
    pub clue: String,
    pub hint: String,
}

/// A text without its markup, in pieces, and the clozes that cover some of those.
#[derive(Default)]
pub struct Sentence<'a> {
    pieces: Vec<&'a str>,
    /// In the order in which they open.
    clozes: Vec<Cloze<'a>>,
}

struct Cloze<'a> {
    numbers: &'a str,
    pieces: Range<usize>,
    hint: &'a str,
}

/// The numbers, and what follows, if `text` starts with `{{c1,2::`.
fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix("{{c")?;
    let (numbers, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    Some((numbers, rest.strip_prefix("::").filter(|_| (1..=40).contains(&numbers.len()))?))
}

pub fn is_in(text: &str) -> bool {
    text.match_indices("{{c").any(|(at, _)| opening(&text[at..]).is_some())
}

impl<'a> Sentence<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut sentence, mut open, mut start) = (Self::default(), Vec::new(), 0);
        for (at, _) in text.match_indices(['{', '}']) {
            let Some(before) = text.get(start..at) else { continue };
            if let Some((numbers, rest)) = opening(&text[at..]) {
                sentence.pieces.push(before);
                open.push(sentence.clozes.len());
                let here = sentence.pieces.len();
                sentence.clozes.push(Cloze { numbers, pieces: here..here, hint: "" });
                start = text.len() - rest.len();
            } else if let Some(closed) = open.pop_if(|_| text[at..].starts_with("}}")) {
                let (answer, hint) = before.split_once("::").unwrap_or((before, ""));
                sentence.pieces.push(answer);
                (sentence.clozes[closed].pieces.end, sentence.clozes[closed].hint) =
                    (sentence.pieces.len(), hint);
                start = at + 2;
            }
        }
        sentence.pieces.push(&text[start..]);
        sentence
    }

    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        self.clozes.iter().map(|cloze| {
            let Range { start, end } = cloze.pieces;
            let before = self.shown(start.saturating_sub(MOST_PIECES_AROUND)..start, cloze);
            let after = self.shown(end..self.pieces.len().min(end + MOST_PIECES_AROUND), cloze);
            let answer =
                self.pieces[start..end].iter().take(MOST_PIECES_AROUND).flat_map(|piece| piece.chars());
            Gap {
                answer: answer.take(2 * LONGEST_CLUE).collect(),
                clue: around_the_gap(before.into_iter().rev(), after.into_iter()),
                hint: cloze.hint.into(),
            }
        })
    }

    /// The pieces, with a blank for each cloze that is on the same card as `asked`.
    fn shown(&self, pieces: Range<usize>, asked: &Cloze) -> Vec<&'a str> {
        let mut shown = self.pieces[pieces.clone()].to_vec();
        let first = self.clozes.partition_point(|cloze| cloze.pieces.start < pieces.start);
        let near = self.clozes[first..].iter().take_while(|cloze| cloze.pieces.start < pieces.end);
        let is_asked = |number| asked.numbers.split(',').any(|own| own == number);
        for cloze in near
            .filter(|cloze| cloze.numbers == asked.numbers || cloze.numbers.split(',').any(is_asked))
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            let hidden = &mut shown
                [cloze.pieces.start - pieces.start..cloze.pieces.end.min(pieces.end) - pieces.start];
            hidden.fill("");
            hidden.iter_mut().take(1).for_each(|first| *first = BLANK);
        }
        shown
    }
}

/// A clue that is too long is shortened at its end, so its start must leave room for the gap.
fn around_the_gap<'a>(before: impl Iterator<Item = &'a str>, after: impl Iterator<Item = &'a str>) -> String {
    const MOST_BEFORE: usize = LONGEST_CLUE * 3 / 4;
    let mut before: Vec<char> = before.flat_map(|piece| piece.chars().rev()).take(LONGEST_CLUE).collect();
    let after: String = after.flat_map(str::chars).take(LONGEST_CLUE).collect();
    if before.len() > MOST_BEFORE && before.len() + BLANK.len() + after.chars().count() > LONGEST_CLUE {
        before.truncate(before[..MOST_BEFORE].iter().rposition(|&c| c == ' ').unwrap_or(MOST_BEFORE));
        before.extend(['.'; 3]);
    }
    before.into_iter().rev().chain(BLANK.chars()).chain(after.chars()).collect()
}

/// An export of cards has `A [...] boils water.` on the front, and the whole sentence on the back. This gives
/// the note that it came from, and what else the back has. A gap with a hint has that in its brackets.
pub fn note_of_card(front: &str, mut back: &str) -> Option<(String, String)> {
    let (start, mut front) = front.split_once('[')?;
    back = back.strip_prefix(start).filter(|back| !back.starts_with('['))?;
    let mut note = String::from(start);
    for _ in 0..MOST_PIECES_AROUND {
        let (hint, after) = front.split_once(']')?;
        let (between, next) =
            after.split_once('[').map_or((after, None), |(between, next)| (between, Some(next)));
        let (answer, rest) = if between.is_empty() { (back, "") } else { back.split_once(between)? };
        if answer.is_empty() || (hint != "..." && start.is_empty() && between.is_empty()) {
            return None;
        }
        note.extend(["{{c1::", answer, "::", hint.trim_matches('.'), "}}", between]);
        let Some(next) = next else { return Some((note, rest.into())) };
        (front, back) = (next, rest);
    }
    None
}

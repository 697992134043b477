//! A few words, in the biggest letters that fit. Where none do, they are bold text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_segmentation::UnicodeSegmentation;

use super::glyph::{BODY, Column, Glyph};
use super::{in_the_middle, middle};
use crate::tui::look::{Look, clip};

/// The quarter cells of one pixel, across and down. The biggest comes first.
const SCALES: [(u16, u16); 3] = [(4, 2), (2, 1), (1, 1)];
/// Only whole blocks have a fair ASCII stand-in.
const ASCII_SCALES: [(u16, u16); 2] = [(4, 2), (2, 2)];
/// These three are in pixels.
const WIDEST_LETTER: u16 = 8;
const SPACE: usize = 6;
const LINE_GAP: u16 = 2;
/// More than this reads better as text.
const MOST_LINES: usize = 3;

/// A column of pixels, with the place of its letter in the text.
type Stripe = (Column, usize);

pub struct Banner<'a> {
    text: String,
    style: Style,
    letters: u16,
    is_a_rainbow: bool,
    is_raised: bool,
    look: &'a Look,
}

/// The text in big letters, broken into lines.
struct Setting {
    lines: Vec<Vec<Stripe>>,
    scale: (u16, u16),
    /// The first row of pixels that has ink, and how many follow.
    first_row: u16,
    rows: u16,
}

impl<'a> Banner<'a> {
    pub fn new(text: impl ToString, style: Style, look: &'a Look) -> Self {
        Self { text: text.to_string(), style, letters: 0, is_a_rainbow: false, is_raised: false, look }
    }

    /// Each letter in the next colour.
    pub fn rainbow(text: &str, look: &'a Look) -> Self {
        Self { is_a_rainbow: true, ..Self::new(text, look.palette.accent, look) }
    }

    /// Keeps to a size at which this many letters fit in a line, so that banners match.
    pub fn sized_for(self, letters: u16) -> Self {
        Self { letters, ..self }
    }

    /// Leaves an odd row of pixels under it, for a caption there, and not above it.
    pub fn raised(self) -> Self {
        Self { is_raised: true, ..self }
    }

    /// The fewest rows in which it is big.
    pub fn least_height(&self, width: u16) -> Option<u16> {
        self.settings(width).map(|setting| setting.height()).min()
    }

    pub fn is_big_in(&self, area: Rect) -> bool {
        self.least_height(area.width).is_some_and(|height| height <= area.height)
    }

    /// `None` if the font lacks a letter.
    fn words(&self) -> Option<Vec<Vec<Stripe>>> {
        let mut places = 0..;
        let word = |word: &str| {
            let mut stripes = Vec::new();
            for (letter, place) in word.graphemes(true).zip(&mut places) {
                stripes.extend(Glyph::of(letter)?.columns().chain([0]).map(|column| (column, place)));
            }
            stripes.pop();
            Some(stripes)
        };
        self.text.split_whitespace().map(word).collect()
    }

    /// Those that fit the width, the biggest first.
    fn settings(&self, width: u16) -> impl Iterator<Item = Setting> {
        let words = self.words().unwrap_or_default();
        let ink = words.iter().flatten().fold(BODY, |ink, (column, _)| ink | column);
        let first_row = ink.trailing_zeros() as u16;
        let rows = (Column::BITS - ink.leading_zeros()) as u16 - first_row;
        let scales: &[_] = if self.look.is_ascii { &ASCII_SCALES } else { &SCALES };
        scales.iter().filter_map(move |&scale| {
            let room = 2 * width / scale.0;
            let lines = evenly_wrapped(&words, room.into())?;
            (self.letters <= room / WIDEST_LETTER).then_some(Setting { lines, scale, first_row, rows })
        })
    }

    fn paint(&self, setting: &Setting, area: Rect, buf: &mut Buffer) {
        let (across, down) = setting.scale;
        let top = (2 * area.height / down - setting.pixels_down() + u16::from(!self.is_raised)) / 2;
        let letter_at = |x: u16, y: u16| {
            let (y, pitch) = ((y / down).checked_sub(top)?, setting.rows + LINE_GAP);
            let line = setting.lines.get(usize::from(y / pitch))?;
            let left = (2 * area.width / across - line.len() as u16).div_ceil(2);
            let &(column, letter) = line.get(usize::from((x / across).checked_sub(left)?))?;
            (column >> (setting.first_row + y % pitch) & 1 == 1).then_some(letter)
        };
        // Centring may shift the letters by part of a pixel.
        let widest = setting.lines.iter().map(Vec::len).max().unwrap_or(0) as u16;
        for position in middle(area, (widest + 2) * across / 2 + 2, area.height).positions() {
            let (x, y) = (2 * (position.x - area.x), 2 * (position.y - area.y));
            let quarters = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| letter_at(x, y));
            if let Some(&letter) = quarters.iter().flatten().next() {
                let inked: usize = (0..4).filter(|&at| quarters[at].is_some()).map(|at| 1 << at).sum();
                let style = if self.is_a_rainbow { self.look.palette.rainbow(letter) } else { self.style };
                buf[position].set_char(QUADRANTS[inked]).set_style(style);
            }
        }
    }
}

impl Setting {
    fn pixels_down(&self) -> u16 {
        self.lines.len() as u16 * (self.rows + LINE_GAP) - LINE_GAP
    }

    fn height(&self) -> u16 {
        (self.pixels_down() * self.scale.1).div_ceil(2)
    }
}

/// `None` if a word is wider than `room`, or if there are too many lines or none.
fn wrapped(words: &[Vec<Stripe>], room: usize) -> Option<Vec<Vec<Stripe>>> {
    let mut lines: Vec<Vec<Stripe>> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + SPACE + word.len() <= room => {
                line.extend([(0, 0); SPACE].iter().chain(word))
            }
            _ if word.len() > room => return None,
            _ => lines.push(word.clone()),
        }
    }
    (1..=MOST_LINES).contains(&lines.len()).then_some(lines)
}

/// No word is left alone on the last line, if narrower lines are as few.
fn evenly_wrapped(words: &[Vec<Stripe>], room: usize) -> Option<Vec<Vec<Stripe>>> {
    let widest = wrapped(words, room)?;
    let even = widest.iter().map(Vec::len).sum::<usize>() / widest.len();
    let mut narrower = (even..room).step_by(WIDEST_LETTER.into()).filter_map(|room| wrapped(words, room));
    narrower.find(|lines| lines.len() == widest.len()).or(Some(widest))
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some(setting) = self.settings(area.width).find(|setting| setting.height() <= area.height) {
            return self.paint(&setting, area, buf);
        }
        let text = if area.height == 1 { clip(&self.text, area.width) } else { self.text };
        in_the_middle(Span::styled(text, self.style.bold()), area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    fn inked_rows(text: &str, width: u16, height: u16) -> usize {
        let drawn = rendered(Banner::new(text, Style::new(), &look()), width, height);
        drawn.lines().filter(|row| !row.trim().is_empty()).count()
    }

    #[test]
    fn it_is_as_big_as_fits_and_plain_text_elsewhere() {
        let rows = [(22, 7), (21, 7), (22, 6), (6, 4), (5, 4), (22, 3)].map(|(w, h)| inked_rows("Hi", w, h));
        assert_eq!(rows, [7, 4, 4, 4, 1, 1]);
        assert_eq!(inked_rows("小明", 40, 8), 1);
    }

    #[test]
    fn a_clue_wraps_in_any_alphabet_and_keeps_its_accents() {
        let look = look();
        let height = |text| Banner::new(text, Style::new(), &look).least_height(40);
        assert_eq!(["ou", "où", "живой ёж", "where it lives"].map(height), [4, 5, 5, 8].map(Some));
        assert_eq!(height("far too many words to be read in big letters at all"), None);
    }
}

//! Capitals of five by five pixels, for where `BigText`'s eight by eight don't fit. Its smaller sizes
//! need characters that many terminal fonts lack.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;

/// Bands of six lines: the characters, and then their pixels.
const PICTURES: &str = include_str!("small-font.txt");
/// In pixels, with a column between letters and a row for accents.
pub const CELL: u16 = 6;

/// The rows of a letter's pixels, in which `#` is ink.
type Picture = [&'static str; CELL as usize];

fn picture(character: char) -> Option<Picture> {
    let mut parts = character.to_uppercase().nfd().map(|part| match part {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        other => other,
    });
    let base = parts.next()?;
    let mut rows = [""; CELL as usize];
    if base != ' ' {
        let lines = PICTURES.lines();
        let (band, x) = lines
            .clone()
            .step_by(CELL.into())
            .enumerate()
            .find_map(|(band, names)| Some((band, names.find(base)?)))?;
        for (row, line) in rows[1..].iter_mut().zip(lines.skip(band * usize::from(CELL) + 1)) {
            *row = &line[x..x + 5];
        }
    }
    rows[0] = match parts.next() {
        None => "",
        Some('\u{300}') => "##",    // grave
        Some('\u{301}') => "...##", // acute
        Some('\u{302}') => "..#",   // circumflex
        Some('\u{303}') => "#####", // tilde
        Some('\u{308}') => ".#.#",  // diaeresis
        Some(_) => return None,
    };
    parts.next().is_none().then_some(rows)
}

pub fn has(character: char) -> bool {
    picture(character).is_some()
}

/// In the middle of `area`, with each pixel this many quarter cells across and down.
pub fn paint(text: &Line, (across, down): (u16, u16), area: Rect, buf: &mut Buffer) {
    let styled = text.iter().flat_map(|span| span.content.chars().map(|c| (c, text.style.patch(span.style))));
    let letters: Vec<(Picture, Style)> =
        styled.map(|(c, style)| (picture(c).unwrap_or_default(), style)).collect();
    // It starts on a whole cell, so that no cell has two colours.
    let left =
        (2 * area.width).saturating_sub((letters.len() as u16 * CELL).saturating_sub(1) * across) / 4 * 2;
    let top = (2 * area.height).saturating_sub(CELL * down) / (2 * down) * down;
    let ink_at = |x: u16, y: u16| {
        let (x, y) = (x.checked_sub(left)? / across, y.checked_sub(top)? / down);
        let (rows, style) = letters.get(usize::from(x / CELL))?;
        (rows.get(usize::from(y))?.as_bytes().get(usize::from(x % CELL)) == Some(&b'#')).then_some(*style)
    };
    for position in area.positions() {
        let (x, y) = (2 * (position.x - area.x), 2 * (position.y - area.y));
        let inks = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, lower)| ink_at(x + right, y + lower));
        let quarters: usize =
            (0..4).filter(|&quarter| inks[quarter].is_some()).map(|quarter| 1 << quarter).sum();
        if let Some(style) = inks.into_iter().flatten().next() {
            buf[position].set_char(QUADRANTS[quarters]).set_style(style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_has_a_picture_of_its_own() {
        let mut pictures: Vec<Picture> =
            ('a'..='z').chain('0'..='9').chain("éèêñü".chars()).filter_map(picture).collect();
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), 41);
        assert!(!"çß小@".chars().any(has));
    }
}

//! Layout by the line: fitting, wrapping and arranging. Widths are in terminal columns.

use std::ops::Range;

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub type Rows = Vec<Line<'static>>;

/// Marks an empty span as the cursor's place. Nothing else uses this style.
const CURSOR: Style = Style::new().add_modifier(Modifier::RAPID_BLINK);

pub fn cursor() -> Span<'static> {
    Span::styled("", CURSOR)
}

pub fn cursor_column(line: &Line) -> Option<usize> {
    let at = line.spans.iter().position(|span| span.style.add_modifier.contains(CURSOR.add_modifier))?;
    Some(line.spans[..at].iter().map(Span::width).sum())
}

pub fn blank(height: usize) -> Rows {
    vec![Line::default(); height]
}

pub fn gap(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

/// As many whole characters as fit.
fn fitting<'a>(characters: impl Iterator<Item = &'a str>, width: usize) -> impl Iterator<Item = &'a str> {
    let mut used = 0;
    characters.take_while(move |character| {
        used += character.width();
        used <= width
    })
}

/// At most `width` wide, ending in an ellipsis if something was cut.
pub fn cut(text: &str, width: usize) -> String {
    match width {
        _ if text.width() <= width => text.to_owned(),
        0 => String::new(),
        _ => fitting(text.graphemes(true), width - 1).chain(["…"]).collect(),
    }
}

/// Like [`cut`], but keeps the end.
pub fn cut_start(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let kept: usize = fitting(text.graphemes(true).rev(), width.saturating_sub(1)).map(str::len).sum();
    format!("…{}", &text[text.len() - kept..])
}

/// Exactly `width` wide.
pub fn fit(text: &str, width: usize) -> String {
    let text = cut(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

pub fn centred(text: &str, width: usize) -> String {
    let text = cut(text, width);
    fit(&(" ".repeat(width.saturating_sub(text.width()) / 2) + &text), width)
}

pub fn wrap(text: &str, width: usize, style: Style) -> Rows {
    let mut pieces = Vec::new();
    for mut word in text.split(' ') {
        while word.width() > width {
            let first = word.graphemes(true).next().map_or(0, str::len);
            let (piece, rest) =
                word.split_at(fitting(word.graphemes(true), width).map(str::len).sum::<usize>().max(first));
            pieces.push(piece);
            word = rest;
        }
        pieces.push(word);
    }
    let lines = flow(&pieces, width, 1, |piece| piece.width());
    lines.into_iter().map(|words| Line::styled(words.join(" "), style)).collect()
}

/// Breaks `items` into lines, with `gap` columns between neighbours.
pub fn flow<T>(items: &[T], width: usize, gap: usize, width_of: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let mut lines = Vec::new();
    let (mut start, mut used) = (0, 0);
    for (at, item) in items.iter().enumerate() {
        if at > start && used + width_of(item) > width {
            lines.push(&items[start..at]);
            (start, used) = (at, 0);
        }
        used += width_of(item) + gap;
    }
    lines.extend((start < items.len()).then(|| &items[start..]));
    lines
}

/// Wraps styled pieces without breaking any.
pub fn wrap_spans(spans: &[Span<'static>], width: usize, between: usize) -> Rows {
    let line = |spans: &[Span<'static>]| {
        spans.iter().flat_map(|span| [gap(between), span.clone()]).skip(1).collect()
    };
    flow(spans, width, between, Span::width).into_iter().map(line).collect()
}

pub fn widest(rows: &Rows) -> usize {
    rows.iter().map(Line::width).max().unwrap_or(0)
}

/// The line's spans, each carrying the line's own style, so that they can join another line.
fn spans_of(line: Line<'static>) -> impl Iterator<Item = Span<'static>> {
    line.spans.into_iter().map(move |span| Span { style: line.style.patch(span.style), ..span })
}

fn padded(rows: Rows, width: usize, margin_of: impl Fn(usize) -> usize) -> Rows {
    let pad = |line: Line<'static>| {
        let spare = width.saturating_sub(line.width());
        let margin = margin_of(spare);
        [gap(margin)].into_iter().chain(spans_of(line)).chain([gap(spare - margin)]).collect()
    };
    rows.into_iter().map(pad).collect()
}

/// Pads the lines to one width, so that centring keeps their left edges in line.
pub fn left_aligned(rows: Rows) -> Rows {
    let width = widest(&rows);
    padded(rows, width, |_| 0)
}

/// Centres the lines within a column, for use with [`beside`].
pub fn column(rows: Rows, width: usize) -> Rows {
    padded(rows, width, |spare| spare / 2)
}

/// Adds blank lines above and below, up to `height`.
pub fn middled(rows: Rows, height: usize) -> Rows {
    let spare = height.saturating_sub(rows.len());
    [blank(spare / 2), rows, blank(spare - spare / 2)].concat()
}

/// Blocks side by side, their tops level.
pub fn beside(blocks: impl IntoIterator<Item = Rows>, between: usize) -> Rows {
    let blocks: Vec<Rows> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
    let mut joined = blank(blocks.iter().map(Vec::len).max().unwrap_or(0));
    for (place, mut block) in blocks.into_iter().enumerate() {
        block.resize(joined.len(), Line::default());
        for (line, part) in joined.iter_mut().zip(left_aligned(block)) {
            line.spans.extend((place > 0).then(|| gap(between)).into_iter().chain(part.spans));
        }
    }
    joined
}

/// Sections one under another, with as much air between them as `height` allows.
pub fn stacked(sections: impl IntoIterator<Item = Rows>, height: usize) -> Rows {
    let sections: Vec<Rows> = sections.into_iter().filter(|section| !section.is_empty()).collect();
    let mut spare = height.saturating_sub(sections.iter().map(Vec::len).sum());
    let air = (spare / (sections.len() + 1)).clamp(1, 3);
    let mut rows = Rows::new();
    for section in sections {
        if !rows.is_empty() && spare >= air {
            spare -= air;
            rows.extend(blank(air));
        }
        rows.extend(section);
    }
    rows
}

pub fn double_spaced(rows: Rows) -> Rows {
    rows.into_iter().flat_map(|line| [Line::default(), line]).skip(1).collect()
}

pub fn last(mut rows: Rows, height: usize) -> Rows {
    rows.split_off(rows.len().saturating_sub(height))
}

/// The part of a list to show so that `selected` is in view.
pub fn window(selected: usize, length: usize, height: usize) -> Range<usize> {
    let start = selected.saturating_sub(height / 2).min(length.saturating_sub(height));
    start..length.min(start + height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_columns() {
        assert_eq!(fit("小明小明", 6), "小明… ");
        assert_eq!(cut_start("👩‍🚀 Jörg", 6), "… Jörg");
        let lines: Vec<String> = wrap("a 小明小明 bc", 5, Style::new()).iter().map(Line::to_string).collect();
        assert_eq!(lines, ["a", "小明", "小明", "bc"]);
    }
}

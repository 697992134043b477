//! Pictures of what a secret number may still be.

use ratatui::style::Style;
use ratatui::text::{Line, Span as Text};

use super::Canvas;
use super::rows::{self, Rows};
use crate::games::Interval;
use crate::games::guess::{Answer, Guess};
use crate::games::number::Candidates;
use crate::games::suspects::Lies;
use crate::text::grouped;

/// A line of `width` cells over `span`. `paint` is given the numbers that each cell stands for.
pub fn bar(
    span: Interval,
    width: usize,
    paint: impl Fn(Interval) -> (&'static str, Style),
) -> Vec<Text<'static>> {
    let edge = |cell: usize| span.min() + cell as i64 * span.size() / width as i64;
    let numbers = |cell| span.within(edge(cell), (edge(cell + 1) - 1).max(edge(cell))).unwrap_or(span);
    let cells: Vec<(&str, Style)> = (0..width).map(|cell| paint(numbers(cell))).collect();
    cells.chunk_by(|a, b| a == b).map(|run| Text::styled(run[0].0.repeat(run.len()), run[0].1)).collect()
}

/// The fewest lies that any of `numbers` needs to be the secret; `None` if none can be.
fn standing(open: Candidates, numbers: Interval) -> Option<Lies> {
    match open {
        Candidates::Range(range) => range.within(numbers.min(), numbers.max()).map(|_| Lies::None),
        Candidates::Suspects(suspects) => (numbers.min()..=numbers.max())
            .filter_map(|number| suspects.lies_needed(number))
            .min_by_key(|&lies| lies == Lies::One),
    }
}

/// How a bar shows `numbers`: thick while open, thin if it takes the lie, dotted once ruled out.
pub fn paint(open: Candidates, numbers: Interval, colour: Style, canvas: &Canvas) -> (&'static str, Style) {
    match standing(open, numbers) {
        Some(Lies::None) => ("━", colour.bold()),
        Some(Lies::One) => ("┄", canvas.palette.accent),
        None => ("·", canvas.palette.muted),
    }
}

/// Every number of a range of up to a hundred. Empty if that doesn't fit.
pub fn grid(span: Interval, open: Candidates, canvas: &Canvas, height: usize) -> Rows {
    let digits = span.min().to_string().len().max(span.max().to_string().len());
    let shapes =
        [(10, digits + 5, true), (20, digits + 2, true), (20, digits + 1, false), (20, digits, false)];
    let fits = |&(columns, pitch, is_airy): &(usize, usize, bool)| {
        let lines = (span.size() as usize).div_ceil(columns);
        // The tightest pitch works only where just the last number needs every digit.
        let has_gaps = pitch > digits || span == Interval::CLASSIC;
        has_gaps
            && columns * pitch < canvas.column()
            && if is_airy { 2 * lines - 1 <= height && canvas.is_roomy() } else { lines <= height }
    };
    let Some((columns, pitch, is_airy)) = shapes.into_iter().find(fits).filter(|_| span.size() <= 100) else {
        return Rows::new();
    };
    let cell = |&number: &i64| {
        let (text, style) = match Interval::new(number, number).and_then(|only| standing(open, only)) {
            Some(Lies::None) => (number.to_string(), canvas.palette.cool.reversed().bold()),
            Some(Lies::One) => (number.to_string(), canvas.palette.accent),
            None => ("·".into(), canvas.palette.muted),
        };
        let text = format!("{text:>width$}", width = if pitch > digits { digits } else { digits - 1 });
        Text::styled(if pitch > digits { rows::centred(&text, pitch) } else { format!(" {text}") }, style)
    };
    let numbers: Vec<i64> = (span.min()..=span.max()).collect();
    let lines = rows::left_aligned(
        numbers.chunks(columns).map(|line| line.iter().map(cell).collect::<Line>()).collect(),
    );
    if is_airy { rows::double_spaced(lines) } else { lines }
}

/// The columns that any number of `span` fits in.
pub fn widest_number(span: Interval) -> usize {
    grouped(span.min()).len().max(grouped(span.max()).len())
}

/// A guess with an arrow that points towards the secret.
pub fn guess(guess: &Guess, canvas: &Canvas) -> Text<'static> {
    let arrow = match guess.answer {
        Answer::TooLow => "↑",
        Answer::TooHigh => "↓",
        Answer::Correct => "✔",
    };
    Text::styled(format!("{}{arrow}", grouped(guess.number)), canvas.palette.answer(guess.answer))
}

//! What a secret number may still be, as a stretch of a line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Interval;
use crate::games::numbers::{Candidates, Lies};
use crate::text::grouped;
use crate::tui::look::Look;
use crate::tui::widgets::middle;

pub struct NumberLine<'a> {
    range: Interval,
    candidates: Candidates,
    colour: Style,
    guess: Option<i64>,
    best: Vec<Interval>,
    look: &'a Look,
}

impl<'a> NumberLine<'a> {
    // The symbols, for legends.
    pub const POSSIBLE: &'static str = "━";
    pub const ONE_LIE: &'static str = "┄";
    pub const BEST: &'static str = "■";
    pub const GUESS: &'static str = "●";

    pub fn new(range: Interval, candidates: Candidates, colour: Style, look: &'a Look) -> Self {
        Self { range, candidates, colour, guess: None, best: Vec::new(), look }
    }

    /// Marks a guess, and those that would have been best.
    pub fn coached(self, guess: i64, best: Vec<Interval>) -> Self {
        Self { guess: Some(guess), best, ..self }
    }

    fn symbol(&self, numbers: Interval) -> (&'static str, Style) {
        let palette = &self.look.palette;
        if self.guess.is_some_and(|guess| numbers.contains(guess)) {
            return (Self::GUESS, palette.text.bold());
        }
        if self.best.iter().any(|best| best.within(numbers.min(), numbers.max()).is_some()) {
            return (Self::BEST, palette.good);
        }
        match self.candidates.fewest_lies(numbers) {
            Some(Lies::None) => (Self::POSSIBLE, self.colour.bold()),
            Some(Lies::One) => (Self::ONE_LIE, palette.accent),
            None => ("·", palette.muted),
        }
    }

    /// The bare line, for a table's cell.
    pub fn line(&self, width: u16) -> Line<'static> {
        let (range, width) = (self.range, i64::from(width));
        let edge = |cell: i64| range.min() + cell * range.size() / width;
        let numbers = |cell| range.within(edge(cell), (edge(cell + 1) - 1).max(edge(cell))).unwrap_or(range);
        let cells: Vec<_> = (0..width).map(|cell| self.symbol(numbers(cell))).collect();
        cells.chunk_by(|a, b| a == b).map(|run| Span::styled(run[0].0.repeat(run.len()), run[0].1)).collect()
    }
}

/// With the range's ends beside it, where they leave room for the line.
impl Widget for NumberLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (min, max) =
            (format!("{} ", grouped(self.range.min())), format!(" {}", grouped(self.range.max())));
        let ends = (min.len() + max.len()) as u16;
        let mut line = self.line(if ends * 2 < area.width { area.width - ends } else { area.width });
        if ends * 2 < area.width {
            line.spans.insert(0, Span::styled(min, self.look.palette.muted));
            line.spans.push(Span::styled(max, self.look.palette.muted));
        }
        line.render(middle(area, area.width, 1), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn even_one_number_in_a_billion_shows() {
        let look = look();
        let line = |range, min, max| {
            NumberLine::new(range, Candidates::Range(Interval::new(min, max).unwrap()), Style::new(), &look)
        };
        assert_eq!(rendered(line(Interval::CLASSIC, 21, 50), 16, 1), "1 ··━━━····· 100\n");
        assert_eq!(rendered(line(Interval::WIDEST, 7, 7), 4, 1), "··━·\n");
    }
}

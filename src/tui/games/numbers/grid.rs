//! Every number of a range of up to a hundred, lit while it may be the secret.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::Interval;
use crate::games::numbers::{Candidates, Lies, NumbersView};
use crate::tui::look::Look;
use crate::tui::widgets::{Finish, Tile, middle};

pub struct NumberGrid<'a> {
    pub range: Interval,
    pub candidates: Candidates,
    /// For what a twist or a perk rules out besides.
    pub view: Option<&'a NumbersView>,
    pub look: &'a Look,
}

impl NumberGrid<'_> {
    /// The numbers in a row, and the size of a cell. Every cell has room for the widest number.
    fn shape(&self, area: Rect) -> Option<(u16, Size)> {
        let numbers = u16::try_from(self.range.size()).ok().filter(|&numbers| numbers <= 100)?;
        let digits = self.range.widest_number();
        let shape = |columns: u16| {
            let (width, height) =
                ((area.width / columns).min(digits + 8), (area.height / numbers.div_ceil(columns)).min(5));
            // An odd height has a middle row for the number.
            let height = if width >= digits + 2 { height.checked_sub(1)? / 2 * 2 + 1 } else { height.min(1) };
            (width > digits && height > 0).then_some((columns, Size::new(width, height)))
        };
        [20, 10].into_iter().filter_map(shape).max_by_key(|(_, cell)| cell.width * cell.height)
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.shape(area).is_some()
    }
}

impl Widget for NumberGrid<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some((columns, cell)) = self.shape(area) else { return };
        let (palette, numbers) = (&self.look.palette, self.range.size() as u16);
        let grid = middle(area, columns.min(numbers) * cell.width, numbers.div_ceil(columns) * cell.height);
        for (place, number) in (0..numbers).zip(self.range.min()..) {
            let (x, y) = (grid.x + place % columns * cell.width, grid.y + place / columns * cell.height);
            let area = Rect::new(x, y, cell.width, cell.height);
            let is_ruled_out = self
                .view
                .is_some_and(|view| !view.has_the_remainder(number) || view.unanswered == Some(number));
            let lies = if is_ruled_out {
                None
            } else {
                Interval::only(number).and_then(|only| self.candidates.fewest_lies(only))
            };
            let tile = match lies {
                Some(Lies::None) => Tile::new(number, palette.cool, Finish::Solid, self.look),
                Some(Lies::One) => Tile::new(number, palette.accent, Finish::Outlined, self.look),
                None => Tile::new('·', palette.muted, Finish::Bare, self.look),
            };
            tile.render(area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn a_hundred_stays_in_its_column_at_any_width() {
        let look = look();
        for width in 40..130 {
            let range = Interval::CLASSIC;
            let text = rendered(
                NumberGrid { range, candidates: Candidates::Range(range), view: None, look: &look },
                width,
                10,
            );
            assert!(text.split_whitespace().eq((1..=100).map(|number| number.to_string())), "{text}");
            let ends: Vec<usize> =
                text.lines().map(|line| line.trim_end().len()).filter(|&end| end > 0).collect();
            assert!(ends.iter().max().unwrap() - ends.iter().min().unwrap() <= 1, "{text}");
        }
    }
}

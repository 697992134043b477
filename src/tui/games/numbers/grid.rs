//! Every number of a range of up to a hundred, lit while it may be the secret.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::Interval;
use crate::games::numbers::{Lies, NumbersView};
use crate::tui::look::Look;
use crate::tui::widgets::{Finish, Tile, middle};

pub struct NumberGrid<'a> {
    pub view: &'a NumbersView,
    pub look: &'a Look,
}

impl NumberGrid<'_> {
    /// The numbers in a row, and the size of a cell. Every cell has room for the widest number.
    fn shape(&self, area: Rect) -> Option<(u16, Size)> {
        let numbers = u16::try_from(self.view.range.size()).ok().filter(|&numbers| numbers <= 100)?;
        let digits = self.view.range.widest_number();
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
        let (view, palette, numbers) = (self.view, &self.look.palette, self.view.range.size() as u16);
        let grid = middle(area, columns.min(numbers) * cell.width, numbers.div_ceil(columns) * cell.height);
        // A tile of one row is as wide as its face, with a space at each side and a gap after it.
        let face_width = if cell.height == 1 { usize::from(cell.width.saturating_sub(3).max(2)) } else { 0 };
        for (place, number) in (0..numbers).zip(view.range.min()..) {
            let (x, y) = (grid.x + place % columns * cell.width, grid.y + place / columns * cell.height);
            let area = Rect::new(x, y, cell.width, cell.height);
            let is_ruled_out = !view.has_the_remainder(number) || view.unanswered == Some(number);
            let lies = if is_ruled_out {
                None
            } else {
                Interval::only(number).and_then(|only| view.lane().candidates.fewest_lies(only))
            };
            let face = format_args!("{number:^face_width$}");
            let tile = match lies {
                Some(Lies::None) => Tile::new(face, palette.cool, Finish::Solid, self.look),
                Some(Lies::One) => Tile::new(face, palette.accent, Finish::Outlined, self.look),
                None => Tile::new('·', palette.muted, Finish::Bare, self.look),
            };
            tile.render(area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GameKind, View};
    use crate::testing::{record, setup};
    use crate::tui::tests::{look, rendered};

    #[test]
    fn a_hundred_stays_in_its_column_at_any_width() {
        let (look, game) = (look(), record(setup(GameKind::Hilo, &["Ann"]), "code").replay().unwrap());
        let View::Numbers(view) = game.view() else { panic!() };
        for width in 40..130 {
            let text = rendered(NumberGrid { view, look: &look }, width, 10);
            assert!(text.split_whitespace().eq((1..=100).map(|number| number.to_string())), "{text}");
            let ends: Vec<usize> =
                text.lines().map(|line| line.trim_end().len()).filter(|&end| end > 0).collect();
            assert!(ends.iter().max().unwrap() - ends.iter().min().unwrap() <= 1, "{text}");
        }
    }
}

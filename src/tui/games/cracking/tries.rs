//! A numbered row of tiles for each try, as big as fits in one column or in two.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::wording::labels;
use crate::tui::look::Look;
use crate::tui::widgets::{Sketch, Tile, draw_tiles, lines_of_tiles, middle};

pub const MOST_ROWS_WANTED: usize = 20;

pub struct Tries<'a> {
    pub rows: Vec<TryRow<'a>>,
    /// The columns after the tiles: those that the asides need, and those that they can use.
    pub aside: (u16, u16),
    pub look: &'a Look,
}

pub struct TryRow<'a> {
    pub tiles: Vec<Tile<'a>>,
    pub aside: Option<Sketch<'a>>,
}

impl<'a> Tries<'a> {
    /// With blank rows after the last, up to that many.
    pub fn padded_to(mut self, rows: usize) -> Sketch<'a> {
        self.rows.resize_with(rows.max(1), || TryRow { tiles: Vec::new(), aside: None });
        Sketch::of(self).high(rows.min(MOST_ROWS_WANTED) as u16)
    }

    /// With a full stop and a space.
    fn number_width(&self) -> u16 {
        self.rows.len().to_string().len() as u16 + 2
    }

    fn tiles_width(&self, size: Size) -> u16 {
        self.rows.first().map_or(0, |row| row.tiles.len() as u16 * size.width)
    }

    /// The size of a tile, and the number of columns.
    pub fn fit(&self, area: Rect) -> (Size, u16) {
        let has_width = |&(size, columns): &(Size, u16)| {
            // Two columns of tiles must not read as one row.
            let aside = if columns > 1 { self.aside.0.max(2) } else { self.aside.0 };
            columns * (self.number_width() + self.tiles_width(size) + aside) <= area.width
        };
        let has_height = |&(size, columns): &(Size, u16)| {
            self.rows.len().div_ceil(columns.into()) * usize::from(size.height) <= area.height.into()
        };
        let layouts = || Tile::sizes(self.look).flat_map(|size| [(size, 1), (size, 2)]).filter(has_width);
        let as_many_as_fit = || layouts().find(|&(size, columns)| size.height == 1 && columns == 2);
        layouts().find(has_height).or_else(as_many_as_fit).unwrap_or((Tile::LEAST, 1))
    }
}

/// If they don't all fit, the earliest are only counted.
impl Widget for Tries<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ((size, columns), muted) = (self.fit(area), self.look.palette.muted);
        let (number_width, tiles_width) = (self.number_width(), self.tiles_width(size));
        let width = (area.width / columns).min(number_width + tiles_width + self.aside.1);
        let board = middle(area, width * columns, area.height);
        let in_a_column = self.rows.len().div_ceil(columns.into()).min((area.height / size.height).into());
        let column =
            |nth| lines_of_tiles(in_a_column, size, Rect { x: board.x + nth * width, width, ..board });
        let hidden = self.rows.len().saturating_sub(in_a_column * usize::from(columns));
        for ((place, row), line) in
            self.rows.into_iter().enumerate().skip(hidden).zip((0..columns).flat_map(column))
        {
            let from = |x: u16| Rect { x: line.x + x, ..line }.intersection(line);
            if hidden > 0 && place == hidden {
                Line::styled(labels::more(hidden + 1), muted).render(line, buf);
                continue;
            }
            if row.tiles.is_empty() && row.aside.is_none() {
                continue;
            }
            let number = format!("{:>1$}.", place + 1, usize::from(number_width - 2));
            Line::styled(number, muted).render(middle(line, line.width, 1), buf);
            draw_tiles(row.tiles, size, from(number_width), buf);
            let aside = from(number_width + tiles_width);
            // A gap keeps it from the next column's number.
            row.aside.render(Rect { width: aside.width.saturating_sub(columns - 1), ..aside }, buf);
        }
    }
}

//! The pictures of things to count.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Fill, Widget};

use crate::games::closest::puzzle::{POND, SKY, STREET, Spot, WINDOWS_ACROSS};
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, inside, middle};

/// Its rows, from the top.
type Sprite = &'static [&'static str];

/// In each of these the biggest comes first, and only the last is fit for ASCII.
const STARS: &[Sprite] = &[&[" ▄ ", "▀█▀", "▀ ▀"], &["▄█▄", " ▀ "], &["★"]];
const FISH: [&[Sprite]; 2] = [&[&[" ▄██▄ ▄", "▀████▀█"], &["<><"]], &[&["▄ ▄██▄ ", "█▀████▀"], &["><>"]]];
const CARDS_IN_A_ROW: u8 = 7;

/// Equal cells, in the middle of an area.
pub struct Grid {
    area: Rect,
    pub cell: Size,
}

impl Grid {
    pub fn new(Spot(columns, rows): Spot, area: Rect) -> Self {
        let (columns, rows) = (u16::from(columns), u16::from(rows));
        let cell = Size::new((area.width / columns).max(1), (area.height / rows).max(1));
        Self { area: middle(area, cell.width * columns, cell.height * rows), cell }
    }

    pub fn at(&self, Spot(x, y): Spot) -> Rect {
        let Size { width, height } = self.cell;
        let [x, y] = [(self.area.x, x, width), (self.area.y, y, height)]
            .map(|(start, place, step)| start.saturating_add(u16::from(place).saturating_mul(step)));
        Rect::new(x, y, width, height).intersection(self.area)
    }

    /// Each is out of line within its cell, so that they are not read in rows.
    fn scatter(&self, sprites: &[Sprite], spots: &[Spot], look: &Look, buf: &mut Buffer) {
        let fits = |sprite: &&Sprite| {
            !look.is_ascii
                && sprite.len() < self.cell.height.into()
                && sprite[0].chars().count() <= self.cell.width.into()
        };
        let Some(&sprite) = sprites.iter().find(fits).or(sprites.last()) else { return };
        for (place, &spot) in spots.iter().enumerate() {
            let (cell, drop) = (self.at(spot), place as u16 % (self.cell.height + 1 - sprite.len() as u16));
            let text = Text::from_iter(sprite.iter().copied()).style(look.palette.rainbow(place).bold());
            text.render(
                Rect { y: cell.y + drop, height: sprite.len() as u16, ..cell }.intersection(cell),
                buf,
            );
        }
    }
}

pub fn stars(spots: &[Spot], look: &Look, area: Rect, buf: &mut Buffer) {
    Grid::new(SKY, area).scatter(STARS, spots, look, buf);
}

pub fn fish(shoals: [&[Spot]; 2], look: &Look, area: Rect, buf: &mut Buffer) {
    for (sprites, shoal) in FISH.into_iter().zip(shoals) {
        Grid::new(POND, area).scatter(sprites, shoal, look, buf);
    }
}

pub fn windows(floors: &[u8], lit: &[Spot], look: &Look, area: Rect, buf: &mut Buffer) {
    // An alley runs between two buildings.
    let alleys = floors.len() as u8 - 1;
    let area = middle(area, area.width.min(area.height * 6), area.height);
    let grid = Grid::new(Spot(STREET.0 + alleys, STREET.1), area);
    for x in 0..STREET.0 {
        let building = x / WINDOWS_ACROSS;
        for floor in 0..floors[usize::from(building)].min(STREET.1) {
            let cell = grid.at(Spot(x + building, STREET.1 - 1 - floor));
            let [width, height] = [cell.width, cell.height].map(|side| side.saturating_sub(1).max(1));
            let (symbol, style) = match lit.contains(&Spot(x, floor)) {
                true => (if cell.height > 1 { "█" } else { "■" }, look.palette.gold.bold()),
                false => (if cell.height > 1 { "░" } else { "·" }, look.palette.muted),
            };
            Fill::new(symbol).style(style).render(Rect { width, height, ..cell }.intersection(cell), buf);
        }
    }
}

pub fn cards(cards: &[u8], look: &Look, area: Rect, buf: &mut Buffer) {
    let in_a_row = (cards.len().div_ceil(2) as u8).clamp(1, CARDS_IN_A_ROW);
    let area = middle(area, (area.height * u16::from(in_a_row)).max(5 * u16::from(in_a_row)), area.height);
    let grid = Grid::new(Spot(in_a_row, 2), area);
    for (&card, place) in cards.iter().zip(0..2 * in_a_row) {
        let colour = look.palette.rainbow(place.into());
        let frame = Block::bordered().border_type(BorderType::Rounded).border_style(colour);
        let face = inside(frame, grid.at(Spot(place % in_a_row, place / in_a_row)), buf);
        Banner::new(card, colour, look).sized_for(1).render(face, buf);
    }
}

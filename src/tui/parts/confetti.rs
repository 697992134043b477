//! The celebration for a top-10 entry.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::dice::Dice;
use crate::tui::palette::Palette;

const CELLS_PER_PIECE: u32 = 14;

/// Pieces fall only through open space, so they never hide a word.
pub fn scatter(buffer: &mut Buffer, area: Rect, progress: f64, palette: &Palette) {
    let mut dice = Dice::new(0);
    for piece in 0..(area.area() / CELLS_PER_PIECE) as usize {
        let x = area.x + dice.below(area.width.into()) as u16;
        let fallen = progress * (2.0 + dice.fraction()) - dice.fraction();
        let y = area.y + (fallen.clamp(0.0, 1.0) * f64::from(area.height)) as u16;
        let is_open =
            |x| buffer.cell((x, y)).is_none_or(|cell| cell.symbol() == " " && cell.modifier.is_empty());
        if (0.0..1.0).contains(&fallen)
            && (x.saturating_sub(2)..=x + 2).all(is_open)
            && let Some(cell) = buffer.cell_mut((x, y))
        {
            cell.set_symbol(["★", "•", "◆", "*", "+"][piece % 5]).set_style(palette.rainbow(piece));
        }
    }
}

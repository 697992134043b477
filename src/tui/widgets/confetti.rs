//! The celebration for a win or a top-10 entry.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::Dice;
use crate::tui::look::Look;

const CELLS_PER_PIECE: u32 = 22;

/// Pieces keep clear of what is drawn, and off every row that has text.
pub struct Confetti<'a> {
    /// From 0 to 1.
    pub progress: f64,
    pub look: &'a Look,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut dice = Dice::new(0);
        let has_text = |row: Rect| row.positions().any(|at| buf[at].symbol().contains(char::is_alphanumeric));
        let rows_of_text: Vec<u16> = area.rows().filter(|&row| has_text(row)).map(|row| row.y).collect();
        for piece in 0..(area.area() / CELLS_PER_PIECE) as usize {
            let x = area.x + dice.below(area.width.into()) as u16;
            let fallen = self.progress * (2.0 + dice.fraction()) - dice.fraction();
            let y = area.y + (fallen.clamp(0.0, 1.0) * f64::from(area.height)) as u16;
            let is_open =
                |x| buf.cell((x, y)).is_none_or(|cell| cell.symbol() == " " && cell.modifier.is_empty());
            if (0.0..1.0).contains(&fallen)
                && !rows_of_text.contains(&y)
                && (x.saturating_sub(2)..=x + 2).all(is_open)
                && let Some(cell) = buf.cell_mut((x, y))
            {
                cell.set_symbol(["★", "•", "◆", "*", "+"][piece % 5])
                    .set_style(self.look.palette.rainbow(piece));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, text_of};

    #[test]
    fn it_spares_words_and_is_gone_at_the_end() {
        let page = Buffer::with_lines(["words to spare", &" ".repeat(40)].repeat(10));
        let [halfway, at_the_end] = [0.4, 1.0].map(|progress| {
            let mut buf = page.clone();
            Confetti { progress, look: &look() }.render(buf.area, &mut buf);
            text_of(&buf)
        });
        assert_ne!(halfway, text_of(&page));
        assert!(halfway.lines().step_by(2).all(|line| line.trim() == "words to spare"), "{halfway}");
        assert_eq!(at_the_end, text_of(&page));
    }
}

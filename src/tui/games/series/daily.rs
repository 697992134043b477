//! The Daily.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::tui::games::{self, GameKind, board};
use crate::tui::look::Look;

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let [upper, lower] = Layout::vertical([Fill(1), Fill(3)]).areas(area);
    games::sample(GameKind::Liar, look, upper, buf);
    board::sample(look, lower, buf);
}

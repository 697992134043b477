//! The Daily.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::app::wording::labels::TODAY;
use crate::games::series::daily::DailyView;
use crate::tui::games;
use crate::tui::games::{Decorator, GameKind, board};
use crate::tui::look::Look;

impl Decorator for DailyView {
    fn stakes(&self) -> Option<(&'static str, u32)> {
        Some((TODAY, self.scores.iter().sum()))
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let [upper, lower] = Layout::vertical([Fill(1), Fill(3)]).areas(area);
    games::sample(GameKind::Liar, look, upper, buf);
    board::sample(look, lower, buf);
}

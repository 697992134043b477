//! The Daily.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::app::wording::labels;
use crate::games::series::daily::DailyView;
use crate::tui::games::series::Decor;
use crate::tui::games::{self, Decorator, GameKind, Scene, board};
use crate::tui::look::Look;

impl Decorator for DailyView {
    fn decor<'a>(&'a self, _: Scene<'a>) -> Decor<'a> {
        Decor { stakes: Some((labels::TODAY, self.scores.iter().sum())), ..Decor::default() }
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let [upper, lower] = Layout::vertical([Fill(1), Fill(3)]).areas(area);
    games::sample(GameKind::Liar, look, upper, buf);
    board::sample(look, lower, buf);
}

//! What the tests of drawing share.

mod at_a_glance;
mod screens;
mod stops;
mod tour;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::look::Look;
use super::palette::Colours;
use super::state::ViewState;
use super::ui;
use crate::app::{App, Clock};
use crate::testing::defaults;

const SIZES: [(u16, u16); 4] = [(80, 24), (40, 12), (160, 50), (120, 30)];

/// For a window of 80 by 24, in colour.
pub fn look() -> Look {
    Look::new(Rect::new(0, 0, 80, 24), &defaults(), Colours::Rgb, Clock::default())
}

pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        let mut column = 0;
        while let Some(cell) = row.get(column) {
            text += cell.symbol();
            column += cell.symbol().width().max(1);
        }
        text += "\n";
    }
    text
}

pub fn rendered(widget: impl Widget, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    widget.render(buffer.area, &mut buffer);
    text_of(&buffer)
}

struct Drawn {
    buffer: Buffer,
    cursor: (u16, u16),
}

fn drawn_with(app: &App, (width, height): (u16, u16), colours: Colours, state: &mut ViewState) -> Drawn {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let buffer = terminal.draw(|frame| ui::draw(frame, app, colours, state)).unwrap().buffer.clone();
    Drawn { buffer, cursor: terminal.get_cursor_position().unwrap().into() }
}

fn drawn(app: &App, size: (u16, u16), colours: Colours) -> Drawn {
    drawn_with(app, size, colours, &mut ViewState::default())
}

fn text(app: &App, size: (u16, u16)) -> String {
    text_of(&drawn(app, size, Colours::Rgb).buffer)
}

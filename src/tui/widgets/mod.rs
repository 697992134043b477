//! The widgets that ratatui lacks. Each keeps inside its area, however small that is.

mod awards;
mod banner;
mod buttons;
mod calendar;
mod clued_board;
mod confetti;
mod glyph;
mod key_bar;
mod long_table;
mod player_card;
mod podium;
mod stack;
mod standings;
mod text_field;
mod tile;
mod tile_board;
mod toast;
mod top_ten;

pub use awards::Awards;
pub use banner::Banner;
pub use buttons::{Button, Buttons};
pub use calendar::Calendar;
pub use clued_board::{CluedBoard, word_and_meaning};
pub use confetti::Confetti;
pub use key_bar::KeyBar;
pub use long_table::{LongTable, column_widths};
pub use player_card::{PlayerCard, PlayerCards, card_frame};
pub use podium::Podium;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};
pub use stack::{Sketch, Stack};
pub use standings::{Standings, score_with_its_unit};
pub use text_field::TextField;
pub use tile::{Finish, Tile, TileRows, draw_tiles, lines_of_tiles};
pub use tile_board::TileBoard;
pub use toast::Toast;
pub use top_ten::TopTenTable;

use crate::tui::look::prose;

/// Draws a panel's border, and gives the area inside it.
pub fn inside(panel: Block, area: Rect, buf: &mut Buffer) -> Rect {
    let inner = panel.inner(area);
    panel.render(area, buf);
    inner
}

/// A `width` by `height` area in the middle of `area`. Unlike `Rect::centered` it solves no layout,
/// which matters for what is placed once for each tile or frame.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Wraps the text, and centres it both ways.
pub fn in_the_middle<'a>(text: impl Into<Text<'a>>, area: Rect, buf: &mut Buffer) {
    let text = prose(text).centered();
    let height = text.line_count(area.width) as u16;
    text.render(middle(area, area.width, height), buf);
}

/// The last of the sentences that fit whole, and after them the `extra` one if it pushes none out.
pub fn latest_news<'a>(sentences: &[Span<'a>], extra: Option<Span<'a>>, area: Rect, buf: &mut Buffer) {
    let run_on = |sentences: &[Span<'a>]| {
        let spaced = sentences.iter().flat_map(|sentence| [Span::raw("  "), sentence.clone()]);
        prose(spaced.skip(1).collect::<Line>()).centered().bold()
    };
    let all: Vec<Span> = sentences.iter().cloned().chain(extra).collect();
    let fewer = (0..sentences.len()).map(|first| &sentences[first..]);
    let mut choices = [&all[..]].into_iter().chain(fewer).map(run_on);
    let last = choices.clone().next_back();
    choices.find(|text| text.line_count(area.width) <= area.height.into()).or(last).render(area, buf);
}

/// Goes in the column to the right of `area`, which is its panel's border or padding.
pub fn scrollbar(area: Rect, buf: &mut Buffer, offset: usize, in_view: usize, length: usize) {
    let track = Rect { x: area.right(), width: 1, ..area }.intersection(buf.area);
    if !track.is_empty() {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .track_symbol(None)
            .begin_symbol(None)
            .end_symbol(None);
        let mut state =
            ScrollbarState::new(length - in_view + 1).position(offset).viewport_content_length(in_view);
        bar.thumb_symbol("▐").render(track, buf, &mut state);
    }
}

//! What every widget draws with: the palette, the class of window, and the time.

use ratatui::layout::{Constraint, Layout, Rect, Spacing};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::palette::{Colours, Palette, mark};
use crate::app::Clock;
use crate::config::Config;
use crate::games::{Name, Seat};

/// A small window drops panels, and a large one gains some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Small,
    Medium,
    /// The size of most projectors. It has the panels of a medium window, with bigger letters.
    Wide,
    Large,
}

pub struct Look {
    pub palette: Palette,
    pub window: Window,
    pub is_ascii: bool,
    pub clock: Clock,
}

impl Look {
    pub fn new(area: Rect, config: &Config, colours: Colours, clock: Clock) -> Self {
        let window = match (area.width, area.height) {
            (..70, _) | (_, ..20) => Window::Small,
            (120.., 40..) => Window::Large,
            (110.., 28..) => Window::Wide,
            _ => Window::Medium,
        };
        Self { palette: Palette::new(config.theme, colours), window, is_ascii: config.ascii, clock }
    }

    pub fn is_small(&self) -> bool {
        self.window == Window::Small
    }

    pub fn is_large(&self) -> bool {
        self.window == Window::Large
    }

    pub fn is_wide(&self) -> bool {
        matches!(self.window, Window::Wide | Window::Large)
    }

    /// The value for this class of window.
    pub fn by_size<T>(&self, small: T, medium: T, large: T) -> T {
        match self.window {
            Window::Small => small,
            Window::Medium | Window::Wide => medium,
            Window::Large => large,
        }
    }

    /// Whether shapes can be told apart by their fill, or need outlines.
    pub fn can_fill(&self) -> bool {
        self.palette.has_colour && !self.is_ascii
    }

    /// A box whose border joins its neighbours'. Lay panels out with [`across`] and [`down`], and
    /// draw the upper ones first.
    pub fn panel(&self, title: &str) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.muted)
            .merge_borders(MergeStrategy::Fuzzy)
            .title(caption(title, self.palette.accent.bold()))
    }

    /// Words for the right-hand end of a panel's border.
    pub fn status(&self, text: &str) -> Line<'static> {
        caption(text, self.palette.text).right_aligned()
    }

    /// A player's mark and name in their colour, at most `width` wide.
    pub fn player(&self, seat: Seat, name: &Name, width: u16) -> Span<'static> {
        Span::styled(
            format!("{} {}", mark(seat), short_name(name, width.saturating_sub(2))),
            self.palette.player(seat),
        )
    }

    /// Each letter in the next colour.
    pub fn rainbow(&self, text: &str) -> Line<'static> {
        text.chars()
            .enumerate()
            .map(|(place, letter)| Span::styled(letter.to_string(), self.palette.rainbow(place)))
            .collect()
    }

    pub fn selected(&self) -> Style {
        self.palette.accent.reversed().bold()
    }
}

/// Marks the selected row, so that it shows without colour.
pub const POINTER: &str = "▶ ";

pub fn caption(text: &str, style: Style) -> Line<'static> {
    if text.is_empty() { Line::default() } else { Line::styled(format!(" {text} "), style) }
}

/// Panels side by side, sharing their borders.
pub fn across<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    Layout::horizontal(widths).spacing(Spacing::Overlap(1)).areas(area)
}

/// Panels one under another, sharing their borders.
pub fn down<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    Layout::vertical(heights).spacing(Spacing::Overlap(1)).areas(area)
}

pub fn prose<'a>(text: impl Into<ratatui::text::Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// At most `width` wide, ending in an ellipsis if something was cut.
pub fn clip(text: &str, width: u16) -> String {
    match usize::from(width) {
        width if text.width() <= width => text.to_owned(),
        0 => String::new(),
        width => format!("{}…", text.unicode_truncate(width - 1).0),
    }
}

/// Cut from the end, Player One and Player Two would look alike, so other parts go first.
pub fn short_name(name: &Name, width: u16) -> String {
    match name.as_str() {
        whole if whole.width() <= width.into() => whole.to_owned(),
        whole => clip(whole.strip_prefix(Name::UNNAMED).unwrap_or(name.without_level()), width),
    }
}

//! What every widget draws with: the palette, the layout, and the time.

use ratatui::layout::{Constraint, Layout, Rect, Spacing};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::palette::{Colours, Palette};
use crate::app::Clock;
use crate::config::Config;
use crate::games::{Name, Seat};

pub struct Look {
    pub palette: Palette,
    /// A compact layout drops panels. The regular one grows with its window.
    pub is_compact: bool,
    pub is_ascii: bool,
    pub clock: Clock,
}

impl Look {
    pub fn new(area: Rect, config: &Config, colours: Colours, clock: Clock) -> Self {
        let is_compact = area.width < 70 || area.height < 20;
        Self { palette: Palette::new(config.theme, colours), is_compact, is_ascii: config.ascii, clock }
    }

    /// The value for this layout.
    pub fn pick<T>(&self, compact: T, regular: T) -> T {
        if self.is_compact { compact } else { regular }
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
            format!("{} {}", self.palette.mark(seat), short_name(name, width.saturating_sub(2))),
            self.palette.player(seat),
        )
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

/// The frame of a player, or of a thing to choose. A pointer and a thick border select it without colour.
pub fn card(title: &str, colour: Style, is_selected: bool) -> Block<'static> {
    let (border, title) = if is_selected {
        (BorderType::Thick, caption(&format!("{POINTER}{title}"), colour.reversed().bold()))
    } else {
        (BorderType::Rounded, caption(title, colour.bold()))
    };
    Block::bordered().border_type(border).border_style(colour).title(title)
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

//! What views are made of. A view returns a [`Page`] of styled lines and never touches the buffer,
//! so no window size can make it draw out of bounds.

pub mod big;
pub mod confetti;
pub mod number_line;
pub mod podium;
pub mod rows;
pub mod tiles;
pub mod top_ten;
pub mod wheel;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::palette::{Palette, mark};
use crate::app::{Field, Tone, World};
use crate::games::{Name, Seat};
use rows::Rows;

/// Longer lines are hard to read, however wide the window.
const LONGEST_LINE: usize = 96;

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub status: String,
    /// For the border: the colour of the player to move.
    pub colour: Option<Style>,
    pub top: Rows,
    /// Centred between top and bottom, or scrolled if it doesn't fit.
    pub body: Rows,
    pub bottom: Rows,
    /// How far the confetti has fallen.
    pub confetti: Option<f64>,
}

impl Page {
    pub fn titled(title: impl ToString) -> Self {
        Self { title: title.to_string(), ..Self::default() }
    }
}

/// The room inside the border, and what to draw with.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub width: usize,
    pub height: usize,
    pub palette: &'a Palette,
    pub world: &'a World,
}

impl Canvas<'_> {
    pub fn is_tight(&self) -> bool {
        self.width < 68 || self.height < 16
    }

    pub fn is_roomy(&self) -> bool {
        self.width >= 118 && self.height >= 34
    }

    /// The width that content should keep to.
    pub fn column(&self) -> usize {
        if self.width < 60 { self.width } else { (self.width - 4).min(140) }
    }

    /// The rows that `page` has left for its body.
    pub fn room(&self, page: &Page) -> usize {
        self.height.saturating_sub(page.top.len() + page.bottom.len())
    }

    pub fn prose_width(&self) -> usize {
        self.column().min(LONGEST_LINE)
    }

    pub fn prose(&self, text: &str, style: Style) -> Rows {
        rows::wrap(text, self.prose_width(), style)
    }

    /// Double-spaced in a roomy window.
    pub fn airy(&self, lines: Rows) -> Rows {
        if self.is_roomy() { rows::double_spaced(lines) } else { lines }
    }

    /// The reply to the last input. Where there is room, a blank line keeps its place.
    pub fn flash(&self) -> Rows {
        match &self.world.flash {
            Some(flash) if flash.tone == Tone::Warning => {
                self.prose(&format!("! {}", flash.text), self.palette.bad.bold())
            }
            Some(flash) => self.prose(&flash.text, self.palette.accent.bold()),
            None => rows::blank(usize::from(!self.is_tight())),
        }
    }

    /// A player's mark and name in their colour, exactly `width` columns wide.
    pub fn player(&self, seat: Seat, name: &Name, width: usize) -> Span<'static> {
        Span::styled(rows::fit(&marked_name(seat, name, width), width), self.palette.player(seat))
    }

    /// A row of a list, with a pointer and a highlight if it is the selected one.
    pub fn choice(&self, text: &str, width: usize, is_selected: bool) -> Line<'static> {
        let text = rows::fit(text, width.saturating_sub(2));
        if is_selected {
            Line::styled(format!("▶ {text}"), self.palette.accent.reversed().bold())
        } else {
            Line::raw(format!("  {text}"))
        }
    }

    /// Numbered buttons in a line. One that can't be used now is in brackets.
    pub fn buttons(&self, labels: &[(String, bool)], selected: usize) -> Line<'static> {
        let button = |(place, (label, is_usable)): (usize, &(String, bool))| {
            let number = place + 1;
            let (text, style) = match (place == selected, is_usable) {
                (true, _) => (format!("▶{number} {label} "), self.palette.accent.reversed().bold()),
                (false, true) => (format!(" {number} {label} "), Style::new()),
                (false, false) => (format!("({number} {label})"), self.palette.muted),
            };
            let gap = if self.is_tight() || place == 0 { "" } else { "   " };
            [Span::raw(gap), Span::styled(text, style)]
        };
        labels.iter().enumerate().flat_map(button).collect()
    }
}

/// A player's mark and name, at most `width` wide.
fn marked_name(seat: Seat, name: &Name, width: usize) -> String {
    format!("{} {}", mark(seat), short_name(name, width - 2))
}

/// At most `width` wide. Cut from the end, Player One and Player Two would look alike.
pub fn short_name(name: &Name, width: usize) -> String {
    let name = name.as_str();
    rows::cut(name.strip_prefix("Player ").filter(|_| name.len() > width).unwrap_or(name), width)
}

/// A field being typed in, exactly `width` columns wide, scrolled so that the cursor shows.
pub fn entry(field: &Field, width: usize, disguise: impl Fn(&str) -> String) -> Vec<Span<'static>> {
    let (before, after) = field.split();
    let style = Style::new().bold().underlined();
    let before = Span::styled(
        rows::cut_start(&disguise(before), width - 1),
        if field.is_offered() { style.reversed() } else { style },
    );
    let after = Span::styled(rows::fit(&disguise(after), width - before.width()), style);
    vec![before, rows::cursor(), after]
}

//! The keys that work now, for a screen's bottom border.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Binding;
use crate::tui::look::Look;

/// Where the keys don't all fit, the least important go. The last two, help and the way out, always
/// stay, though a small window drops their words.
pub struct KeyBar<'a> {
    pub bindings: Vec<Binding>,
    pub look: &'a Look,
}

impl KeyBar<'_> {
    fn line(&self) -> Line<'static> {
        let palette = &self.look.palette;
        let mut spans = Vec::new();
        for (place, binding) in self.bindings.iter().enumerate() {
            let gap = if place == 0 { " " } else { self.look.pick("  ", " · ") };
            spans.push(Span::styled(gap, palette.muted));
            spans.push(Span::styled(binding.label, palette.text.bold()));
            if !binding.does.is_empty() {
                spans.extend([Span::raw(" "), Span::styled(binding.does, palette.muted)]);
            }
        }
        spans.push(Span::raw(" "));
        Line::from(spans)
    }
}

impl Widget for KeyBar<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        self.bindings.retain(|binding| !binding.label.is_empty());
        while self.bindings.len() > 2 && self.line().width() > area.width.into() {
            let others = self.bindings.len() - 2;
            if self.look.is_compact && !self.bindings[others].does.is_empty() {
                for binding in &mut self.bindings[others..] {
                    binding.does = "";
                }
            } else {
                self.bindings.remove(others - 1);
            }
        }
        self.line().render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn help_and_the_way_out_always_stay() {
        let look = Look { is_compact: true, ..look() };
        let bindings = || vec![Binding::enter("go"), Binding::HINT, Binding::HELP, Binding::escape("back")];
        let bar = |width| rendered(KeyBar { bindings: bindings(), look: &look }, width, 1).trim().to_owned();
        assert_eq!(
            [bar(40), bar(30), bar(20)],
            ["Enter go  Tab hint  F1 help  Esc back", "Enter go  Tab hint  F1  Esc", "Enter go  F1  Esc"]
        );
    }
}

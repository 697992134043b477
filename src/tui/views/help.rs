//! Help: the rules, and the keys of the screen underneath.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{App, Binding};
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::{Canvas, Page};

pub fn page(app: &App, canvas: &Canvas) -> Page {
    let heading = |text: &'static str| Line::styled(text, canvas.palette.accent.bold());
    let section = |(title, text): (&'static str, String)| {
        [vec![heading(title)], canvas.prose(&text, Style::new())].concat()
    };
    let mut bindings = app.screen.bindings(&app.world);
    bindings.push(Binding::typing("Ctrl-C", "quit"));
    let key = |binding: &Binding| Span::raw(format!("{}: {}", binding.label, binding.does));
    let keys: Vec<Span> = bindings.iter().filter(|binding| !binding.label.is_empty()).map(key).collect();

    let mut sections: Vec<Rows> = app.help_sections().into_iter().map(section).collect();
    let after_the_rules = usize::from(app.screen.record().is_some());
    sections.insert(
        after_the_rules,
        [vec![heading("Keys")], rows::wrap_spans(&keys, canvas.prose_width(), 3)].concat(),
    );
    let body = rows::left_aligned(sections.join(&Line::default()));
    Page { body, ..Page::titled("Help") }
}

//! Help: the rules, and the keys of the screen underneath.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Padding, Row, StatefulWidget, Table, Widget};

use crate::app::{App, Binding};
use crate::tui::look::{Look, across, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Stack, inside, middle};

pub struct Help<'a> {
    pub app: &'a App,
    pub look: &'a Look,
}

impl StatefulWidget for Help<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { app, look } = self;
        let mut bindings = app.bindings_under_help();
        bindings.retain(|binding| !binding.label.is_empty());
        bindings.push(Binding::typing("Ctrl-C", "quit"));
        let key = |binding: &Binding| {
            Row::new([Line::styled(binding.label, look.palette.gold.bold()), binding.does.into()])
        };
        let keys = Table::new(bindings.iter().map(key), [Length(7), Fill(1)]);
        let section = |(title, words)| {
            let title = Line::styled(title, look.palette.accent.bold());
            [title].into_iter().chain(Text::raw(words)).chain([Line::default()])
        };
        let rules = prose(app.help_sections().into_iter().flat_map(section).collect::<Text>());

        let area = if area.height < 40 { area } else { middle(area, 116, area.height - 4) };
        Clear.render(area, buf);
        buf.set_style(area, look.palette.base);
        let padding = Padding::horizontal(look.pick(0, 1));
        let panel = |title| look.panel(title).border_style(look.palette.accent).padding(padding);
        let [rules_area, keys_area] = across(area, [Fill(1), Length(look.pick(1, 27))]);
        let page = inside(panel("Help"), rules_area, buf);
        let mut stack = Stack::new(page.width, look).with_text(rules);
        if look.is_compact {
            stack = stack.with(bindings.len() as u16, keys);
        } else {
            Widget::render(keys.block(panel("Keys")), keys_area, buf);
        }
        stack.render(page, buf, &mut state.help);
    }
}

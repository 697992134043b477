//! What only drawing knows: how far each list is scrolled, and where the cursor goes.

use std::mem::{Discriminant, discriminant};

use ratatui::layout::Position;
use ratatui::widgets::TableState;
use tui_scrollview::ScrollViewState;

use crate::app::{App, Command, Screen};

#[derive(Default)]
pub struct ViewState {
    pub table: TableState,
    /// For a screen that has a list beside its table.
    pub list: TableState,
    pub dialog: TableState,
    pub page: Scroll,
    pub help: Scroll,
    pub cursor: Option<Position>,
    screen: Option<Discriminant<Screen>>,
}

#[derive(Default)]
pub struct Scroll {
    pub view: ScrollViewState,
    /// Whether the last frame left something out of view.
    pub has_more: bool,
}

impl ViewState {
    /// Starts afresh if another screen has opened.
    pub fn follow(&mut self, app: &App) {
        let screen = Some(discriminant(&app.screen));
        if self.screen != screen {
            *self = Self { screen, ..Self::default() };
        }
        if !app.is_help_open {
            self.help = Scroll::default();
        }
    }

    pub fn scroll_of(&mut self, app: &App) -> &mut Scroll {
        if app.is_help_open { &mut self.help } else { &mut self.page }
    }

    pub fn scroll(&mut self, app: &App, command: Command) {
        self.follow(app);
        let view = &mut self.scroll_of(app).view;
        match command {
            Command::Up => view.scroll_up(),
            Command::Down => view.scroll_down(),
            Command::PageUp => view.scroll_page_up(),
            Command::PageDown => view.scroll_page_down(),
            Command::First => view.scroll_to_top(),
            Command::Last => view.scroll_to_bottom(),
            _ => {}
        }
    }
}

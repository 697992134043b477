//! One player's statistics at a time.

use super::Go;
use crate::app::wording::keys;
use crate::app::{Binding, Command, Context};

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    pub selected: usize,
}

impl StatisticsPage {
    pub(super) fn bindings() -> Vec<Binding> {
        vec![Binding::left_right(keys::PLAYER), Binding::SCROLL, Binding::HELP, Binding::escape(keys::MENU)]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let players = context.data.archive().map_or(0, |archive| archive.players.len());
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right | Command::Pick(_) => {
                self.selected = command.moved(self.selected, players)
            }
            _ => context.scroll(command),
        }
        Go::Stay
    }
}

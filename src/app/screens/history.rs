//! The list of finished games.

use super::{Go, Results, Review};
use crate::app::wording::{keys, spoken};
use crate::app::{Binding, Command, Context};

/// The selected game's page is kept in memory, with one on each side, and the games that plain mode lists.
const PAGE: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct HistoryList {
    /// Counted from the latest game.
    pub selected: usize,
}

impl HistoryList {
    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::REPLAY),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let games = context.data.archive().map_or(0, |archive| archive.games.len());
        match command {
            Command::Back => return Go::Back,
            Command::Confirm => {
                let record = context.data.past_game(self.selected).map(|game| game.record.clone());
                return match record {
                    Some(record) if record.setup.game.teaches() => Results::reopen(record, context),
                    Some(record) => Review::replay(record, context),
                    None => Go::Stay,
                };
            }
            _ => self.selected = command.moved(self.selected, games),
        }
        self.load_games_in_view(context);
        Go::Stay
    }

    pub(super) fn load_games_in_view(&self, context: &mut Context) {
        let games = context.data.archive().into_iter().flat_map(|archive| archive.games.iter().rev());
        let around = games.clone().skip((self.selected / PAGE).saturating_sub(1) * PAGE).take(3 * PAGE);
        let in_view = games.take(spoken::MOST_LISTED).chain(around).copied().collect();
        context.load_games(in_view);
    }
}

//! One player's statistics at a time.

use super::Go;
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Key};
use crate::games::GameKind;
use crate::records::Group;
use crate::records::archive::Archive;
use crate::records::statistics::Statistics;

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    pub selected: usize,
    /// `None` is the page of all games together.
    game: Option<GameKind>,
    /// Only its members are listed.
    pub group: Option<Group>,
}

impl StatisticsPage {
    pub fn players<'a>(&self, archive: &'a Archive) -> Vec<&'a Statistics> {
        let is_listed = |name| self.group.as_ref().is_none_or(|group| group.has(name));
        archive.players.iter().filter(|player| is_listed(&player.name)).collect()
    }

    /// The page stays open from player to player, for those who have played its game.
    pub fn game(&self, player: &Statistics) -> Option<GameKind> {
        self.game.filter(|game| player.by_game.contains_key(game))
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::new("Tab", keys::GAME, &[(Key::Tab, Command::Toggle), (Key::Enter, Command::Toggle)]),
            Binding::left_right(keys::PLAYER),
            Binding::new("G", keys::GROUP, &[(Key::Char('g'), Command::Group)]),
            Binding::SCROLL,
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let players = context.data.archive().map(|archive| self.players(archive)).unwrap_or_default();
        let groups = &context.data.overview.groups.present;
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right | Command::Pick(_) => {
                self.selected = command.moved(self.selected, players.len())
            }
            Command::Toggle => {
                let next = |player: &&Statistics| {
                    player.by_game.keys().copied().find(|&game| Some(game) > self.game(player))
                };
                self.game = players.get(self.selected).and_then(next);
            }
            Command::Group if groups.is_empty() => context.warn(wording::NO_GROUPS),
            Command::Group => {
                let next =
                    groups.iter().position(|group| Some(group) == self.group.as_ref()).map_or(0, |at| at + 1);
                (self.group, self.selected) = (groups.get(next).cloned(), 0);
            }
            _ => context.scroll(command),
        }
        Go::Stay
    }
}

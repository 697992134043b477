//! One player's statistics at a time.

use super::Go;
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Key};
use crate::records::Group;
use crate::records::archive::Archive;
use crate::records::statistics::Statistics;

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    pub selected: usize,
    /// Only its members are listed.
    pub group: Option<Group>,
}

impl StatisticsPage {
    pub fn players<'a>(&self, archive: &'a Archive) -> Vec<&'a Statistics> {
        let is_listed = |name| self.group.as_ref().is_none_or(|group| group.has(name));
        archive.players.iter().filter(|player| is_listed(&player.name)).collect()
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::left_right(keys::PLAYER),
            Binding::new("G", keys::GROUP, &[(Key::Char('g'), Command::Group)]),
            Binding::SCROLL,
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let players = context.data.archive().map_or(0, |archive| self.players(archive).len());
        let groups = &context.data.overview.groups;
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right | Command::Pick(_) => {
                self.selected = command.moved(self.selected, players)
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

//! A class or a circle of friends, kept for next time.

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::games::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub name: Name,
    pub members: Vec<Name>,
}

impl Group {
    pub fn has(&self, name: &Name) -> bool {
        self.members.iter().any(|member| member.is_same(name))
    }

    /// Whether the game was set up for this group, or else had only its members for people.
    pub fn played(&self, setup: &Setup) -> bool {
        let people = setup.players.iter().filter(|player| player.computer.is_none());
        let mut names = people
            .flat_map(|player| {
                if player.members.is_empty() { std::slice::from_ref(&player.name) } else { &player.members }
            })
            .peekable();
        setup.group.as_ref().map_or_else(
            || names.peek().is_some() && names.all(|name| self.has(name)),
            |group| group.is_same(&self.name),
        )
    }
}

//! `groups.jsonl`: the classes and other groups of players.

use super::journal::Journal;
use super::{Folder, Store, StoreError};
use crate::games::Name;
use crate::records::Group;

impl Folder<'_> {
    pub(super) fn groups_journal(&self) -> Journal<Group> {
        Journal::new(self.path("groups.jsonl"), "groups")
    }

    pub(super) fn groups(&mut self) -> Vec<Group> {
        self.load(&self.groups_journal())
    }
}

impl Store {
    /// Without members, the group is removed.
    pub fn keep_group(&mut self, name: Name, members: Vec<Name>) -> Result<(), StoreError> {
        let mut folder = self.create_and_lock()?;
        folder.writable()?;
        let mut groups = folder.groups();
        groups.retain(|group| !group.name.is_same(&name));
        groups.extend((!members.is_empty()).then_some(Group { name, members }));
        groups.sort_by_key(|group| group.name.key());
        folder.groups_journal().replace(groups)
    }
}

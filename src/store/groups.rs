//! `groups.jsonl`: the classes and other groups, each with its previous version.

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::{Folder, Store, StoreError};
use crate::games::GameCode;
use crate::records::{Group, GroupByNames, GroupOrder, Groups, Turnover};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Present(Group),
    Previous {
        previous: Group,
    },
    /// Of formats 2 and 3.
    Old(GroupByNames),
}

fn groups_of(lines: Vec<Line>) -> Groups {
    let mut groups = Groups::default();
    for line in lines {
        match line {
            Line::Present(group) => groups.present.push(group),
            Line::Previous { previous } => groups.previous.push(previous),
            Line::Old(old) => groups.present.push(old.migrated()),
        }
    }
    groups
}

fn lines_of(Groups { present, previous }: Groups) -> impl Iterator<Item = Line> {
    present
        .into_iter()
        .map(Line::Present)
        .chain(previous.into_iter().map(|previous| Line::Previous { previous }))
}

impl Folder<'_> {
    fn groups_file(&self) -> Journal<Line> {
        self.journal("groups")
    }

    pub(super) fn groups(&mut self) -> Result<Groups, StoreError> {
        self.load(&self.groups_file()).map(groups_of)
    }

    pub(super) fn groups_to_change(&mut self) -> Result<Groups, StoreError> {
        self.load_whole(&self.groups_file()).map(groups_of)
    }

    pub(super) fn stage_groups(&self, groups: Groups) -> Result<(), StoreError> {
        self.groups_file().stage(lines_of(groups))
    }
}

impl Store {
    pub fn groups(&mut self) -> Result<Groups, StoreError> {
        self.read(|folder| folder.groups())
    }

    /// `code` deals any teams.
    pub fn change_group(&mut self, order: &GroupOrder, code: &GameCode) -> Result<Turnover, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let stored = folder.groups_to_change()?;
        let mut groups = stored.clone();
        let turnover = groups.obey(order, (folder.today)(), code).map_err(StoreError::Group)?;
        if groups != stored {
            folder.groups_file().replace(lines_of(groups))?;
        }
        Ok(turnover)
    }
}

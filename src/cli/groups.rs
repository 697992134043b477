//! `guesscade groups add`, `list` and `remove`.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::args::GroupsCommand;
use super::output::{self, number, text};
use super::{note, wrong_usage};
use crate::advice::Advise;
use crate::app::wording;
use crate::games::Name;
use crate::reading::{self, Subject};
use crate::records::Group;
use crate::store::{Patience, Store, user_file};
use crate::text::{count, joined};

pub fn run(store: &mut Store, command: GroupsCommand) -> Result<()> {
    match command {
        GroupsCommand::List(output) => {
            let groups = store.overview().groups;
            let cells = |group: &Group| {
                vec![text(&group.name), number(group.members.len()), text(joined(&group.members, ", "))]
            };
            output::report(output.format, &groups, &["name", "size", "members"], || groups.iter().map(cells))
        }
        GroupsCommand::Add { name, file, reading } => {
            store.patience = Patience::Command;
            let name = Name::new(&name).map_err(wrong_usage)?;
            let found = user_file::read(&file, Subject::Names, &reading.into(), reading::names::read)?;
            found.notes.iter().for_each(note);
            found.skipped.iter().for_each(note);
            let (size, names) = (count(found.items.len(), "name"), joined(&found.items, ", "));
            let kept = format!("Kept the group {name}, with {size}: {names}.");
            let group = Group::among(&store.overview().groups, name, found.items);
            store.keep_group(group).wrap_err("The group was not kept")?;
            output::done(&kept)
        }
        GroupsCommand::Remove { name } => {
            store.patience = Patience::Command;
            let name = find(store, &name)?.name;
            store.keep_group(Group::new(name.clone(), Vec::new())).wrap_err("The group was not removed")?;
            output::done(&format!("Removed the group {name}."))
        }
    }
}

pub fn find(store: &mut Store, typed: &str) -> Result<Group> {
    wording::group_called(typed, &store.overview().groups).cloned().map_err(|[why, known]| {
        eyre!(why).suggestion(format!("{known} `guesscade groups add NAME FILE` keeps one."))
    })
}

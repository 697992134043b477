//! `guesscade groups add`, `list`, `remove` and `restore`.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::args::GroupsCommand;
use super::output::{self, number, text};
use super::play::Arcade;
use super::{asking, wrong_usage};
use crate::app::wording;
use crate::games::{GameCode, Name};
use crate::reading::{self, Subject};
use crate::records::{Group, GroupByNames, GroupChange, GroupOrder, NameChange, Turnover};
use crate::store::advice::Advise;
use crate::store::user_file::UserFile;
use crate::store::{Patience, Store};
use crate::text::joined;

const UNREAD: &str = "The classes can't be read";

pub fn run(store: &mut Store, command: GroupsCommand, arcade: &Arcade) -> Result<()> {
    match command {
        GroupsCommand::List(output) => {
            let groups: Vec<_> =
                store.groups().wrap_err(UNREAD)?.present.iter().map(GroupByNames::from).collect();
            let cells = |group: &GroupByNames| {
                vec![text(&group.name), number(group.members.len()), text(joined(&group.members, ", "))]
            };
            output::report(output.format, &groups, &["name", "size", "members"], || groups.iter().map(cells))
        }
        GroupsCommand::Add { name, file, reading } => {
            let name = Name::new(&name).map_err(wrong_usage)?;
            let file = asking::settled(UserFile::open(&file, Subject::Names, &reading.into())?, arcade)?;
            let found = file.read(reading::names::read)?;
            asking::tell(&found.account);
            let names = joined(&found.items, ", ");
            let turnover =
                order(store, &name, GroupChange::Roster(found.items)).wrap_err("The class was not kept")?;
            let size = wording::turnover(turnover, "name");
            if turnover.is_new() {
                return output::done(&format!("Kept the class {name}, with {size}: {names}."));
            }
            output::done(&format!("Updated the class {name}, with {size}. They are: {names}."))?;
            if turnover.replaces() { how_to_restore(&name) } else { Ok(()) }
        }
        GroupsCommand::Remove { name, names: false } => {
            let name = find(store, &name)?.name;
            order(store, &name, GroupChange::Remove).wrap_err("The class was not removed")?;
            output::done(&format!("Removed the class {name}."))?;
            how_to_restore(&name)?;
            output::done(&format!(
                "To take its members' names off every leaderboard and game too, for good: guesscade groups remove {} --names",
                output::as_argument(name.as_str())
            ))
        }
        GroupsCommand::Remove { name, names: true } => {
            store.patience = Patience::Command;
            let change = NameChange::RemoveGroup(Name::new(&name).map_err(wrong_usage)?);
            let amended = store.amend(&change).wrap_err("The class was not removed")?;
            output::done(&wording::amended(&change, &amended))
        }
        GroupsCommand::Restore { name } => {
            let name = Name::new(&name).map_err(wrong_usage)?;
            let turnover = order(store, &name, GroupChange::Restore).wrap_err("Nothing was brought back")?;
            output::done(&format!(
                "Brought back the class {name}, with {}.",
                wording::turnover(turnover, "name")
            ))
        }
    }
}

fn order(store: &mut Store, group: &Name, change: GroupChange) -> Result<Turnover> {
    store.patience = Patience::Command;
    let code = GameCode::random(&mut crate::runtime::system_entropy());
    Ok(store.change_group(&GroupOrder::new(group.clone(), change), &code)?)
}

fn how_to_restore(group: &Name) -> Result<()> {
    output::done(&format!("To undo that: guesscade groups restore {}", output::as_argument(group.as_str())))
}

pub fn find(store: &mut Store, typed: &str) -> Result<Group> {
    wording::group_called(typed, &store.groups().wrap_err(UNREAD)?.present).cloned().map_err(
        |[why, known]| eyre!(why).suggestion(format!("{known} `guesscade groups add NAME FILE` keeps one.")),
    )
}

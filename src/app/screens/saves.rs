//! The list of unfinished games.

use super::Go;
use crate::app::{Binding, Command, Key, Task, World};
use crate::records::Origin;

pub fn continue_latest(world: &mut World) {
    match world.overview.saves.first() {
        Some(latest) => world.request(Task::Resume(latest.id.clone())),
        None => world.warn("There is no saved game to continue."),
    }
}

#[derive(Clone, Debug, Default)]
pub struct SaveList {
    pub selected: usize,
    /// Asking whether to discard the selected game.
    pub is_asking: bool,
}

impl SaveList {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        const DISCARD: &[(Key, Command)] = &[(Key::Right, Command::Discard), (Key::Delete, Command::Discard)];
        if self.is_asking {
            return vec![Binding::enter("discard"), Binding::HELP, Binding::escape("keep")];
        }
        vec![
            Binding::enter("continue"),
            Binding::new("→", "discard", DISCARD),
            Binding::up_down("choose"),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let saves = &world.overview.saves;
        self.selected = match command {
            Command::Pick(number) => number.saturating_sub(1),
            _ => command.moved(self.selected, saves.len()),
        };
        let Some(save) = saves.get(self.selected) else { return Go::Back };
        match (command, std::mem::take(&mut self.is_asking)) {
            (Command::Back, false) => return Go::Back,
            (Command::Confirm, false) => world.request(Task::Resume(save.id.clone())),
            (Command::Discard, _) if matches!(save.origin, Origin::FirstTry(_)) => {
                world.warn("A daily's first try can't be discarded, only finished.");
            }
            (Command::Discard, _) => self.is_asking = true,
            (Command::Confirm, true) => {
                let left = saves.len() - 1;
                world.request(Task::Discard(save.id.clone()));
                if left == 0 {
                    return Go::Back;
                }
                self.selected = self.selected.min(left - 1);
                world.request(Task::Refresh);
            }
            _ => {}
        }
        Go::Stay
    }
}

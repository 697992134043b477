//! The list of unfinished games.

use super::Go;
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Key, Task};
use crate::records::Origin;

pub(super) fn continue_latest(context: &mut Context) {
    match context.data.overview.saves.first() {
        Some(latest) => context.request(Task::Resume(latest.id.clone())),
        None => context.warn(wording::NO_SAVE),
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
            return vec![Binding::enter(keys::DISCARD), Binding::HELP, Binding::escape(keys::KEEP)];
        }
        vec![
            Binding::enter(keys::CONTINUE),
            Binding::new("→", keys::DISCARD, DISCARD),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let saves = &context.data.overview.saves;
        self.selected = command.moved(self.selected, saves.len());
        let Some(save) = saves.get(self.selected) else { return Go::Back };
        match (command, std::mem::take(&mut self.is_asking)) {
            (Command::Back, false) => return Go::Back,
            (Command::Confirm, false) => context.request(Task::Resume(save.id.clone())),
            (Command::Discard, _) if matches!(save.origin, Origin::FirstTry(_)) => {
                context.warn(wording::FIRST_TRY_STAYS);
            }
            (Command::Discard, _) => self.is_asking = true,
            (Command::Confirm, true) => {
                let left = saves.len() - 1;
                context.request(Task::Discard(save.id.clone()));
                if left == 0 {
                    return Go::Back;
                }
                self.selected = self.selected.min(left - 1);
                context.request(Task::Refresh);
            }
            _ => {}
        }
        Go::Stay
    }
}

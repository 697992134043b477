//! The list of unfinished games.

use super::Go;
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Dialog, Task};
use crate::records::{Origin, SavedGame};

pub(super) fn continue_latest(context: &mut Context) {
    match context.data.overview.saves.first() {
        Some(latest) => context.request(Task::Resume(latest.id.clone())),
        None => context.warn(wording::NO_SAVE),
    }
}

pub(super) fn ask_to_discard(save: &SavedGame, context: &mut Context) {
    match save.origin {
        Origin::FirstTry(_) => context.warn(wording::FIRST_TRY_STAYS),
        _ => context.ask(Dialog::before(Task::Discard(save.id.clone()), wording::confirm_discard(save))),
    }
}

#[derive(Clone, Debug, Default)]
pub struct SaveList {
    pub selected: usize,
}

impl SaveList {
    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::CONTINUE),
            Binding::delete(keys::DISCARD),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        let saves = &context.data.overview.saves;
        self.selected = command.moved(self.selected, saves.len());
        let Some(save) = saves.get(self.selected) else { return Go::Back };
        match command {
            Command::Back => return Go::Back,
            Command::Confirm => context.request(Task::Resume(save.id.clone())),
            Command::Discard => ask_to_discard(&save.clone(), context),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn discarded(&mut self, context: &Context) -> Go {
        let Some(last) = context.data.overview.saves.len().checked_sub(1) else { return Go::Back };
        self.selected = self.selected.min(last);
        Go::Stay
    }
}

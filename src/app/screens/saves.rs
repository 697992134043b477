//! The list of unfinished games.

use super::Go;
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Dialog, Input, Key, Task, Topic};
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
}

impl SaveList {
    pub(super) fn bindings() -> Vec<Binding> {
        const DISCARD: &[(Key, Command)] = &[(Key::Right, Command::Discard), (Key::Delete, Command::Discard)];

        vec![
            Binding::enter(keys::CONTINUE),
            Binding::new("→", keys::DISCARD, DISCARD),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let saves = &context.data.overview.saves;
        if let Input::Command(command) = input {
            self.selected = command.moved(self.selected, saves.len());
        }
        let Some(save) = saves.get(self.selected) else { return Go::Back };
        match input {
            Input::Command(Command::Back) => return Go::Back,
            Input::Command(Command::Confirm) => context.request(Task::Resume(save.id.clone())),
            Input::Command(Command::Discard) if matches!(save.origin, Origin::FirstTry(_)) => {
                context.warn(wording::FIRST_TRY_STAYS);
            }
            Input::Command(Command::Discard) => {
                context.ask(Dialog::confirm(Topic::DiscardSave, wording::DISCARD_SAVE.into()));
            }
            Input::Answered(Topic::DiscardSave, _) => context.request(Task::Discard(save.id.clone())),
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

//! The list of unfinished games.

use super::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::{Binding, Command, Context, Data, Dialog, Happening, Input, Task, wording};
use crate::records::{Origin, SavedGame};

pub const SAVES: &str = "Unfinished games";

pub(super) fn continue_latest(context: &mut Context) {
    match context.data.overview.saves.first() {
        Some(latest) => context.request(Task::Resume(latest.id.clone())),
        None => context.warn(wording::NO_SAVE),
    }
}

pub(super) fn ask_to_discard(save: &SavedGame, context: &mut Context) {
    match save.origin {
        Origin::FirstTry(_) => context.warn("A day's first try can't be discarded, only finished."),
        Origin::Random if save.setup.rival.is_some() => {
            let question =
                format!("{} Discard it? Your rival then wins that game.", wording::saved_game(save));
            context.ask(Dialog::before(Task::Forfeit(save.id.clone()), question))
        }
        _ => context.ask(Dialog::before(Task::Discard(save.id.clone()), confirm_discard(save))),
    }
}

#[derive(Clone, Debug, Default)]
pub struct SaveList {
    pub selected: usize,
}

impl Component for SaveList {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::enter("continue"),
            Binding::delete("discard"),
            Binding::up_down("choose"),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        let saves = &context.data.overview.saves;
        self.selected = command.moved(self.selected, saves.len());
        let Some(save) = saves.get(self.selected) else { return Ok(Go::Back) };
        match command {
            Command::Back => return Ok(Go::Back),
            Command::Confirm => context.request(Task::Resume(save.id.clone())),
            Command::Discard => ask_to_discard(&save.clone(), context),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let saves = numbered(data.overview.saves.iter().map(wording::saved_game));
        Speech::titled(SAVES, saves, "Number of a game to continue, d and a number to discard, or /back")
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        let (number, command) = match line.strip_prefix(['d', 'D']) {
            Some(number) => (number, Command::Discard),
            None => (line, Command::Confirm),
        };
        Some(Meaning::press(&[pick(number, data.overview.saves.len())?, command]))
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        if let Happening::Discarded = happening {
            let Some(last) = context.data.overview.saves.len().checked_sub(1) else { return Ok(Go::Back) };
            self.selected = self.selected.min(last);
        }
        Ok(Go::Stay)
    }
}

fn confirm_discard(save: &SavedGame) -> String {
    format!("{} Discard it for good?", wording::saved_game(save))
}

//! The Settings screen. A change shows and is saved at once.

use super::Go;
use crate::app::wording::keys;
use crate::app::{Binding, Command, Context, Key, Task};
use crate::config::Setting;

#[derive(Clone, Debug, Default)]
pub struct SettingsPage {
    pub selected: usize,
}

impl SettingsPage {
    pub(super) fn bindings() -> Vec<Binding> {
        const NEXT: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        vec![
            Binding::left_right(keys::CHANGE),
            Binding::up_down(keys::CHOOSE),
            Binding::unlisted(NEXT),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right | Command::Confirm => {
                let setting = Setting::ALL[self.selected];
                setting.step(&mut context.data.config, if command == Command::Left { -1 } else { 1 });
                context.request(Task::WriteSetting(setting, context.data.config.clone().into()));
            }
            _ => self.selected = command.moved(self.selected, Setting::ALL.len()),
        }
        Go::Stay
    }
}

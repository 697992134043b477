//! The Settings screen. A change shows and is saved at once.

use super::Go;
use crate::app::{Binding, Command, Key, Task, World};
use crate::config::Setting;

#[derive(Clone, Debug, Default)]
pub struct SettingsPage {
    pub selected: usize,
}

impl SettingsPage {
    pub(super) fn bindings() -> Vec<Binding> {
        const NEXT: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        vec![
            Binding::left_right("change"),
            Binding::up_down("choose"),
            Binding::unlisted(NEXT),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right | Command::Confirm => {
                let setting = Setting::ALL[self.selected];
                setting.step(&mut world.config, if command == Command::Left { -1 } else { 1 });
                world.request(Task::WriteSetting(setting, world.config.clone()));
            }
            Command::Pick(number) => self.selected = number.clamp(1, Setting::ALL.len()) - 1,
            _ => self.selected = command.moved(self.selected, Setting::ALL.len()),
        }
        Go::Stay
    }
}

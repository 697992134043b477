//! The Settings screen. A change shows and is saved at once.

use super::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::labels;
use crate::app::{Binding, Command, Context, Data, Input, Key, MenuItem, Task};
use crate::config::{Config, Named, Setting};

#[derive(Clone, Debug, Default)]
pub struct SettingsPage {
    pub selected: usize,
}

impl Component for SettingsPage {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const NEXT: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        vec![
            Binding::left_right("change"),
            Binding::up_down("choose"),
            Binding::unlisted(NEXT),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        match command {
            Command::Back => return Ok(Go::Back),
            Command::Left | Command::Right | Command::Confirm => {
                let setting = Setting::ALL[self.selected];
                setting.step(&mut context.data.config, if command == Command::Left { -1 } else { 1 });
                context.request(Task::WriteSetting(setting, context.data.config.clone().into()));
            }
            _ => self.selected = command.moved(self.selected, Setting::ALL.len()),
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let settings = Setting::ALL.map(|setting| words_for(setting, &data.config));
        let lines = settings.map(|[label, value, meaning]| format!("{label}: {value}. {meaning}"));
        Speech::titled(
            labels::menu_label(MenuItem::Settings),
            numbered(lines),
            "Number of a setting to change, or /back",
        )
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        Some(Meaning::press(&[pick(line, Setting::ALL.len())?, Command::Right]))
    }
}

/// The label, the value and what it does.
pub fn words_for(setting: Setting, config: &Config) -> [&'static str; 3] {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match setting {
        Setting::Theme => ["Theme", config.theme.name(), "The colours of every screen."],
        Setting::Ascii => ["ASCII only", switch(config.ascii), "For fonts without box drawing."],
        Setting::Animations => {
            ["Animations", switch(config.animations), "Flipping tiles, the wheel and confetti."]
        }
        Setting::ComputerPace => {
            ["Computer pace", config.computer_pace.name(), "How long a computer seems to think."]
        }
        Setting::ScorePer => {
            ["Score per", config.score_per.name(), "Phrase Board pays for each tile, or once a guess."]
        }
    }
}

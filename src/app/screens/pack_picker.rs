//! Choosing phrase packs, within setup.

use crate::app::wording::keys;
use crate::app::{Binding, Command, Key};
use crate::phrases::packs::{PackInfo, PackName};
use crate::records::Source;

#[derive(Clone, Debug)]
pub struct PackPicker {
    pub selected: usize,
    /// With none ticked, all the bundled packs are in play.
    pub ticked: Vec<PackName>,
}

impl PackPicker {
    pub(super) fn new(source: &Source, packs: &[PackInfo]) -> Self {
        let is_chosen = |name: &&PackName| matches!(source, Source::Packs(names) if names.contains(name));
        Self { selected: 0, ticked: packs.iter().map(|pack| &pack.name).filter(is_chosen).cloned().collect() }
    }

    pub(super) fn bindings() -> Vec<Binding> {
        const TICK: &[(Key, Command)] = &[(Key::Enter, Command::Toggle), (Key::Char(' '), Command::Toggle)];
        const DONE: &[(Key, Command)] = &[(Key::Esc, Command::Back), (Key::Left, Command::Back)];
        vec![
            Binding::new("Enter", keys::TICK, TICK),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::new("Esc", keys::DONE, DONE),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, packs: &[PackInfo]) {
        self.selected = command.moved(self.selected, packs.len());
        if let (Command::Toggle, Some(PackInfo { name, .. })) = (command, packs.get(self.selected)) {
            match self.ticked.iter().position(|ticked| ticked == name) {
                Some(at) => drop(self.ticked.remove(at)),
                None => self.ticked.push(name.clone()),
            }
        }
    }
}

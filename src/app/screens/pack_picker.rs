//! Choosing phrase packs, within setup.

use crate::app::{Binding, Command, Key};
use crate::phrases::packs::{self, PackInfo, PackName};
use crate::records::Source;
use crate::text;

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
            Binding::new("Enter", "tick", TICK),
            Binding::up_down("choose"),
            Binding::HELP,
            Binding::new("Esc", "done", DONE),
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

/// Reads a typed choice such as `food, travel` or `all`.
pub(super) fn parse(line: &str, known: &[PackInfo]) -> Result<Source, String> {
    let mut names = Vec::new();
    for word in line.split([',', '+', ' ']).filter(|word| !word.is_empty()) {
        match PackName::new(word).filter(|name| known.iter().any(|pack| pack.name == *name)) {
            Some(name) => names.push(name),
            None if word.eq_ignore_ascii_case("all") => names.extend(packs::bundled_names()),
            None => {
                let known = text::joined(known.iter().map(|pack| &pack.name), ", ");
                return Err(format!(
                    "There is no pack {}. Type all, or some of: {known}.",
                    text::quoted(word)
                ));
            }
        }
    }
    Ok(Source::packs(names))
}

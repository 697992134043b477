//! Finding a file: typing narrows the folder's list, or gives a path.

use std::path::{Path, PathBuf};

use crate::app::screens::{Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Speech, is_a_usual_command, numbered, pick};
use crate::app::wording::Section;
use crate::app::{
    Binding, Command, Context, Data, Field, FolderEntry, Happening, Input, Task, WordsReply, WordsTask,
};

#[derive(Clone, Debug)]
pub struct Browser {
    pub folder: String,
    entries: Vec<FolderEntry>,
    pub typed: Field,
    /// The whole of what was pasted, until it is edited. The field tidies its text and has a limit.
    dropped: Option<String>,
    pub selected: usize,
}

impl Browser {
    pub(super) fn new(folder: &Path, entries: Vec<FolderEntry>) -> Self {
        let up = folder.parent().map(|_| FolderEntry { name: "..".into(), is_folder: true, saved_at: None });
        // The file that was saved last is the likeliest to be wanted.
        let newest = (0..entries.len()).rev().max_by_key(|&at| entries[at].saved_at);
        Self {
            folder: crate::text::tidy(&folder.to_string_lossy()),
            selected: newest.map_or(0, |at| at + usize::from(up.is_some())),
            entries: up.into_iter().chain(entries).collect(),
            typed: Field::default(),
            dropped: None,
        }
    }

    pub fn matches(&self) -> Vec<&FolderEntry> {
        let typed = self.typed.text().to_lowercase();
        self.entries.iter().filter(|entry| entry.label().to_lowercase().contains(&typed)).collect()
    }
}

impl Component for Browser {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![Binding::enter("open"), Binding::FIELDS, Binding::HELP_F1_ONLY, Binding::escape("back")]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let mut open = |path: PathBuf| context.request(Task::Words(WordsTask::Browse(path)));
        if matches!(input, Input::Typed(_) | Input::Paste(_)) {
            self.selected = 0;
            self.dropped = None;
        }
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) => match self.matches().get(self.selected) {
                Some(entry) => open(entry.name.clone()),
                None => open(self.dropped.as_deref().unwrap_or(self.typed.text()).into()),
            },
            Input::Command(command) => self.selected = command.moved(self.selected, self.matches().len()),
            Input::Answer(path) => open(path.into()),
            Input::Typed(key) => self.typed.press(key),
            Input::Paste(text) if is_a_path(&text) => {
                self.typed = Field::default();
                self.typed.paste(&text);
                self.dropped = Some(text);
            }
            Input::Paste(text) => self.typed.paste(&text),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        let labels = self.matches().into_iter().map(FolderEntry::label);
        Speech::titled(&self.folder, numbered(labels), "Number of a file or folder, a path, or /back")
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        match pick(line, self.matches().len()) {
            Some(entry) => Some(Meaning::press(&[entry, Command::Confirm])),
            None if is_a_usual_command(line) => None,
            None => Some(Meaning::answer(line)),
        }
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        super::help(data)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        Ok(match happening {
            Happening::Words(WordsReply::Folder(path, entries)) => {
                Go::Swap(Screen::Browser(Self::new(&path, entries)))
            }
            Happening::Words(reply) => super::show(reply, context.data),
            _ => Go::Stay,
        })
    }
}

/// A file that is dropped on the window arrives as a paste of its whole path, perhaps in quotes.
pub fn is_a_path(pasted: &str) -> bool {
    let line = pasted.trim().trim_start_matches(['\'', '"']);
    let is_absolute =
        matches!(line.as_bytes(), [b'/', ..] | [b'~', b'/', ..] | [b'\\', b'\\', ..] | [_, b':', b'\\', ..]);
    is_absolute && !line.contains(['\n', '\r'])
}

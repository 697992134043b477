//! The list of packs, and the ways to a new one.

use super::browser::is_a_path;
use super::{Editor, PLAY, Preview, ask_for_a_name, change, is_taken, pack_name, sentences, setup_with};
use crate::app::screens::{Attempt, Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Speech, all_numbered, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{
    Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Key, MenuItem, Task, WordsTask,
};
use crate::phrases::packs::{PackInfo, PackName};
use crate::records::kept::PackChange;

/// What the open dialog is about.
#[derive(Clone, Debug)]
enum Question {
    New,
    Rename,
    Remove,
    Restore,
}

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    selected: usize,
    asked: Option<Question>,
    /// It is the likeliest to be brought back.
    removed: Option<PackName>,
}

impl Shelf {
    pub fn open(context: &mut Context) -> Screen {
        context.request(Task::ListPacks);
        Screen::Shelf(Self::default())
    }

    /// The added packs come first.
    pub fn packs(data: &Data) -> Vec<&PackInfo> {
        let mut packs: Vec<&PackInfo> = data.packs.iter().collect();
        packs.sort_by_key(|pack| pack.name.is_bundled());
        packs
    }

    pub fn selected(&self, data: &Data) -> usize {
        self.selected.min(data.packs.len().saturating_sub(1))
    }

    fn answered(&mut self, pack: PackName, answer: &Answer, context: &mut Context) -> Handled {
        let free_name = || match pack_name(answer.text(0))? {
            name if is_taken(&name, context) => Err(sentences::name_is_taken(&name)),
            name => Ok(name),
        };
        match (&self.asked, answer) {
            (Some(Question::New), _) => {
                let mut editor = Editor::new(free_name()?, Vec::new());
                editor.ask_for_a_phrase(context);
                return Ok(Go::Open(Screen::Editor(editor)));
            }
            (Some(Question::Rename), _) if answer.text(0) != pack.as_str() => {
                change(&pack, PackChange::Rename(free_name()?), context)
            }
            (Some(Question::Remove), _) => change(self.removed.insert(pack), PackChange::Remove, context),
            (Some(Question::Restore), &Answer::Chosen(at)) => {
                self.removed = None;
                change(&context.data.previous_packs[at].clone(), PackChange::Restore, context)
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn ask_which_to_restore(&mut self, selected: &PackName, context: &mut Context) -> Attempt {
        let Data { packs, previous_packs, .. } = &*context.data;
        if previous_packs.is_empty() {
            return Err("No list has been replaced or removed, so there is none to bring back.".into());
        }
        let at = previous_packs.iter().position(|name| name == self.removed.as_ref().unwrap_or(selected));
        let items = previous_packs.iter().map(|name| sentences::previous_pack(name, packs));
        context.ask(Dialog::choose("Bring back", items).starting_at(at.unwrap_or(0)));
        self.asked = Some(Question::Restore);
        Ok(())
    }
}

impl Component for Shelf {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::new("A", "add a file", &[(Key::Char('a'), Command::Add)]),
            Binding::enter("open"),
            PLAY,
            Binding::new("N", "new", &[(Key::Char('n'), Command::New)]),
            Binding::RENAME,
            Binding::delete("remove"),
            Binding::new("U", "bring back", &[(Key::Char('u'), Command::Restore)]),
            Binding::up_down("choose"),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let at = self.selected(context.data);
        let Some(pack) = Self::packs(context.data).get(at).map(|pack| pack.name.clone()) else {
            return Ok(Go::Back);
        };
        match input {
            Input::Paste(text) if !is_a_path(&text) => {
                return Ok(Go::Open(Preview::of_a_paste(text, context.data)));
            }
            Input::Answer(path) | Input::Paste(path) => {
                context.request(Task::Words(WordsTask::Browse(path.into())))
            }
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Start) => return Ok(Go::Open(setup_with(pack, context))),
            Input::Command(Command::Confirm) => context.request(Task::Words(WordsTask::OpenPack(pack))),
            Input::Command(Command::Add) => context.request(Task::Words(WordsTask::OpenBrowser)),
            Input::Command(Command::New) => {
                ask_for_a_name("A new list", "", context);
                self.asked = Some(Question::New);
            }
            Input::Command(Command::Rename | Command::Discard) if pack.is_bundled() => {
                return Err(sentences::BUNDLED_STAYS.into());
            }
            Input::Command(Command::Rename) => {
                ask_for_a_name("Rename the list", pack.as_str(), context);
                self.asked = Some(Question::Rename);
            }
            Input::Command(Command::Discard) => {
                context.ask(Dialog::confirm(sentences::remove_pack(&pack)));
                self.asked = Some(Question::Remove);
            }
            Input::Command(Command::Restore) => self.ask_which_to_restore(&pack, context)?,
            Input::Command(command) => self.selected = command.moved(at, context.data.packs.len()),
            Input::Answered(answer) => return self.answered(pack, &answer, context),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        Speech::titled(
            labels::menu_label(MenuItem::Words),
            all_numbered(Self::packs(data).into_iter().map(wording::pack)),
            "Number of a list; add FILE, browse, paste or new; play, rename or remove and a number; restore; or /back",
        )
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        let pack = |word: &str| {
            let named =
                Self::packs(data).iter().position(|pack| pack.name.as_str().eq_ignore_ascii_case(word));
            named.map(|at| Command::Pick(at + 1)).or_else(|| pick(word, data.packs.len()))
        };
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        Some(match verb.to_lowercase().as_str() {
            "add" if !rest.is_empty() => Meaning::answer(rest),
            "add" | "browse" => Meaning::press(&[Command::Add]),
            "paste" => Meaning::ReadList,
            "new" => Meaning::press(&[Command::New]),
            "restore" => Meaning::press(&[Command::Restore]),
            "play" => Meaning::press(&[pack(rest)?, Command::Start]),
            "rename" => Meaning::press(&[pack(rest)?, Command::Rename]),
            "remove" => Meaning::press(&[pack(rest)?, Command::Discard]),
            _ => Meaning::press(&[pack(line)?, Command::Confirm]),
        })
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        super::help(data)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        Ok(match happening {
            Happening::Words(reply) => super::show(reply, context.data),
            _ => Go::Stay,
        })
    }
}

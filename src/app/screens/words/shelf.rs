//! The list of packs, and the ways to a new one.

use super::{Editor, Preview, Went, Words, change, is_taken, pack_name, setup_with};
use crate::app::screens::Go;
use crate::app::wording::{keys, labels, words};
use crate::app::{Binding, Command, Context, Data, Dialog, Input, Key, Task, Topic, WordsTask};
use crate::phrases::packs::{PackChange, PackInfo};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    selected: usize,
}

impl Shelf {
    /// The added ones first.
    pub fn packs(data: &Data) -> Vec<&PackInfo> {
        let mut packs: Vec<&PackInfo> = data.packs.iter().collect();
        packs.sort_by_key(|pack| pack.name.is_bundled());
        packs
    }

    pub fn selected(&self, data: &Data) -> usize {
        self.selected.min(data.packs.len().saturating_sub(1))
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::new("A", keys::ADD_A_FILE, &[(Key::Char('a'), Command::Add)]),
            Binding::enter(keys::OPEN),
            Binding::new("P", keys::PLAY, &[(Key::Char('p'), Command::Start)]),
            Binding::new("N", keys::NEW, &[(Key::Char('n'), Command::New)]),
            Binding::RENAME,
            Binding::delete(keys::REMOVE),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
        let at = self.selected(context.data);
        let Some(pack) = Self::packs(context.data).get(at).map(|pack| pack.name.clone()) else {
            return Ok(Go::Back);
        };
        let free_name = |typed: &str| {
            pack_name(typed).and_then(|name| {
                if is_taken(&name, context) { Err(words::name_is_taken(&name)) } else { Ok(name) }
            })
        };
        match input {
            Input::Paste(text) => return Ok(Go::Open(Preview::open(text.into(), words::PASTED))),
            Input::Answer(path) => context.request(Task::Words(WordsTask::Browse(path.into()))),
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Start) => return Ok(Go::Open(setup_with(pack, context))),
            Input::Command(Command::Confirm) => context.request(Task::Words(WordsTask::OpenPack(pack))),
            Input::Command(Command::Add) => context.request(Task::Words(WordsTask::Browse(".".into()))),
            Input::Command(Command::New) => {
                context.ask(Dialog::fill(Topic::NewPack, words::NEW_PACK, &[(labels::NAME, "")]))
            }
            Input::Command(Command::Rename | Command::Discard) if pack.is_bundled() => {
                return Err(words::BUNDLED_STAYS.into());
            }
            Input::Command(Command::Rename) => {
                context.ask(Dialog::fill(
                    Topic::RenamePack,
                    words::RENAME_PACK,
                    &[(labels::NAME, pack.as_str())],
                ));
            }
            Input::Command(Command::Discard) => {
                context.ask(Dialog::confirm(Topic::RemovePack, words::remove_pack(&pack)))
            }
            Input::Command(command) => self.selected = command.moved(at, context.data.packs.len()),
            Input::Answered(Topic::NewPack, answer) => {
                let editor = Editor::new(free_name(answer.text(0))?, Vec::new());
                editor.ask_for_a_phrase(context);
                return Ok(Go::Open(Words::Editor(editor).screen()));
            }
            Input::Answered(Topic::RenamePack, answer) if answer.text(0) != pack.as_str() => {
                let new = free_name(answer.text(0))?;
                change(&pack, PackChange::Rename(new), context);
            }
            Input::Answered(Topic::RemovePack, _) => change(&pack, PackChange::Remove, context),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

//! The list of packs, and the ways to a new one.

use super::browser::is_a_path;
use super::{Editor, PLAY, Preview, Went, Words, ask_for_a_name, change, is_taken, pack_name, setup_with};
use crate::app::screens::{Attempt, Go};
use crate::app::wording::{keys, words};
use crate::app::{Answer, Binding, Command, Context, Data, Dialog, Input, Key, Task, Topic, WordsTask};
use crate::phrases::packs::{PackChange, PackInfo, PackName};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    selected: usize,
    /// It is the likeliest to be brought back.
    removed: Option<PackName>,
}

impl Shelf {
    /// The added packs come first.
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
            PLAY,
            Binding::new("N", keys::NEW, &[(Key::Char('n'), Command::New)]),
            Binding::RENAME,
            Binding::delete(keys::REMOVE),
            Binding::new("U", keys::BRING_BACK, &[(Key::Char('u'), Command::Restore)]),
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
        let free_name = |typed: &str| match pack_name(typed)? {
            name if is_taken(&name, context) => Err(words::name_is_taken(&name)),
            name => Ok(name),
        };
        match input {
            Input::Paste(text) if !is_a_path(&text) => {
                return Ok(Go::Open(Preview::open(text.into(), words::PASTED.into())));
            }
            Input::Answer(path) | Input::Paste(path) => {
                context.request(Task::Words(WordsTask::Browse(path.into())))
            }
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Start) => return Ok(Go::Open(setup_with(pack, context))),
            Input::Command(Command::Confirm) => context.request(Task::Words(WordsTask::OpenPack(pack))),
            Input::Command(Command::Add) => context.request(Task::Words(WordsTask::Browse(".".into()))),
            Input::Command(Command::New) => ask_for_a_name(Topic::NewPack, words::NEW_PACK, "", context),
            Input::Command(Command::Rename | Command::Discard) if pack.is_bundled() => {
                return Err(words::BUNDLED_STAYS.into());
            }
            Input::Command(Command::Rename) => {
                ask_for_a_name(Topic::RenamePack, words::RENAME_PACK, pack.as_str(), context);
            }
            Input::Command(Command::Discard) => {
                context.ask(Dialog::confirm(Topic::RemovePack, words::remove_pack(&pack)))
            }
            Input::Command(Command::Restore) => self.ask_which_to_restore(&pack, context)?,
            Input::Command(command) => self.selected = command.moved(at, context.data.packs.len()),
            Input::Answered(Topic::NewPack, answer) => {
                let editor = Editor::new(free_name(answer.text(0))?, Vec::new());
                editor.ask_for_a_phrase(context);
                return Ok(Go::Open(Words::Editor(editor).screen()));
            }
            Input::Answered(Topic::RenamePack, answer) if answer.text(0) != pack.as_str() => {
                change(&pack, PackChange::Rename(free_name(answer.text(0))?), context);
            }
            Input::Answered(Topic::RemovePack, _) => {
                change(self.removed.insert(pack), PackChange::Remove, context)
            }
            Input::Answered(Topic::RestorePack, Answer::Chosen(at)) => {
                self.removed = None;
                change(&context.data.previous_packs[at].clone(), PackChange::Restore, context)
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn ask_which_to_restore(&self, selected: &PackName, context: &mut Context) -> Attempt {
        let Data { packs, previous_packs, .. } = &*context.data;
        if previous_packs.is_empty() {
            return Err(words::NOTHING_TO_RESTORE.into());
        }
        let at = previous_packs.iter().position(|name| name == self.removed.as_ref().unwrap_or(selected));
        let items = previous_packs.iter().map(|name| words::previous_pack(name, packs)).collect();
        context
            .ask(Dialog::choose(Topic::RestorePack, words::BRING_BACK, items).starting_at(at.unwrap_or(0)));
        Ok(())
    }
}

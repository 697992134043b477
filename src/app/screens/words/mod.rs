//! The Words screen, in four parts: the packs, a folder, the preview of a list, and one pack.

mod browser;
mod editor;
mod preview;
mod shelf;

use std::path::PathBuf;

pub use browser::Browser;
pub(super) use browser::is_a_path;
pub use editor::Editor;
pub use preview::Preview;
pub use shelf::Shelf;

use super::{Go, Screen, SetupForm};
use crate::app::wording::{keys, labels, words};
use crate::app::{
    Binding, Command, Context, Dialog, Input, Key, Request, Task, Topic, WordsReply, WordsTask,
};
use crate::games::GameKind;
use crate::phrases::packs::{PackChange, PackName};
use crate::records::Source;

#[derive(Clone, Debug)]
pub enum Words {
    Shelf(Shelf),
    Browser(Browser),
    Preview(Box<Preview>),
    Editor(Editor),
}

impl Words {
    pub(super) fn open(context: &mut Context) -> Screen {
        context.request(Task::ListPacks);
        Self::Shelf(Shelf::default()).screen()
    }

    fn screen(self) -> Screen {
        Screen::Words(self.into())
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Shelf(_) => Shelf::bindings(),
            Self::Browser(_) => Browser::bindings(),
            Self::Preview(preview) => preview.bindings(),
            Self::Editor(editor) => editor.bindings(),
        }
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let went = match self {
            Self::Shelf(shelf) => shelf.handle(input, context),
            Self::Browser(browser) => Ok(browser.handle(input, context)),
            Self::Preview(preview) => preview.handle(input, context),
            Self::Editor(editor) => editor.handle(input, context),
        };
        went.unwrap_or_else(|warning| {
            context.warn(warning);
            Go::Stay
        })
    }

    /// The part that shows a folder or a file.
    pub(super) fn showing(reply: WordsReply) -> Option<Screen> {
        match reply {
            WordsReply::Folder(path, entries) => Some(Self::Browser(Browser::new(&path, entries)).screen()),
            WordsReply::File(bytes, path) => Some(Preview::open(bytes, path)),
            WordsReply::Pack(..) | WordsReply::Changed(..) | WordsReply::Kept => None,
        }
    }

    pub(super) fn showing_a_paste(text: String) -> Screen {
        Preview::open(text.into(), words::PASTED.into())
    }

    pub(super) fn showing_for_setup(bytes: Vec<u8>, path: PathBuf) -> Screen {
        Preview::for_setup(bytes, path)
    }

    pub(super) fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Go {
        match (self, reply) {
            (Self::Browser(_), reply @ WordsReply::Folder(..)) => {
                Self::showing(reply).map_or(Go::Stay, Go::Swap)
            }
            (_, reply @ (WordsReply::Folder(..) | WordsReply::File(..))) => {
                Self::showing(reply).map_or(Go::Stay, Go::Open)
            }
            (_, WordsReply::Pack(name, phrases)) => {
                Go::Open(Self::Editor(Editor::new(name, phrases)).screen())
            }
            (Self::Preview(_), WordsReply::Changed(name, _)) => Go::Swap(setup_with(name, context)),
            (_, WordsReply::Kept) => Go::Swap(Self::Shelf(Shelf::default()).screen()),
            (Self::Editor(editor), WordsReply::Changed(_, phrases)) => {
                editor.set_phrases(phrases);
                Go::Stay
            }
            (Self::Shelf(_) | Self::Browser(_), WordsReply::Changed(..)) => Go::Stay,
        }
    }
}

const PLAY: Binding = Binding::new("P", keys::PLAY, &[(Key::Char('p'), Command::Start)]);

/// Where an input leads. The error is a warning for the player.
type Went = Result<Go, String>;

fn setup_with(pack: PackName, context: &mut Context) -> Screen {
    let mut request = Request::new(GameKind::Phrase);
    request.choose_phrases(Source::packs(vec![pack]));
    SetupForm::open(request, context)
}

fn change(pack: &PackName, change: PackChange, context: &mut Context) {
    context.request(Task::Words(WordsTask::ChangePack(pack.clone(), change)));
}

fn ask_for_a_name(topic: Topic, title: &str, offer: &str, context: &mut Context) {
    context.ask(Dialog::fill(topic, title, &[(labels::NAME, offer)]));
}

/// A name that an added pack can have.
fn pack_name(typed: &str) -> Result<PackName, String> {
    let name = PackName::new(typed).ok_or(words::BAD_PACK_NAME)?;
    if name.is_bundled() { Err(words::name_is_taken(&name)) } else { Ok(name) }
}

fn is_taken(name: &PackName, context: &Context) -> bool {
    context.data.packs.iter().any(|pack| pack.name == *name)
}

//! The four screens of word lists: the packs, a folder, the preview of a list, and one pack.

mod browser;
mod editor;
pub mod preview;
pub mod sentences;
mod shelf;

pub use browser::Browser;
pub(super) use browser::is_a_path;
pub use editor::Editor;
pub use preview::Preview;
pub use shelf::Shelf;

use super::{Go, Screen, SetupForm};
use crate::app::speech::MOST_LISTED;
use crate::app::wording::{self, Section, labels};
use crate::app::{
    Binding, Command, Context, Data, Dialog, Key, MenuItem, Request, Task, WordsReply, WordsTask,
};
use crate::games::GameKind;
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::records::Source;
use crate::records::kept::PackChange;

/// Where the runtime's reply leads, from a screen that has no use of its own for it.
pub(super) fn show(reply: WordsReply, data: &Data) -> Go {
    match reply {
        WordsReply::Folder(path, entries) => Go::Open(Screen::Browser(Browser::new(&path, entries))),
        WordsReply::File(bytes, path) => Go::Open(Preview::open(bytes, path, data)),
        WordsReply::Pack(name, phrases) => Go::Open(Screen::Editor(Editor::new(name, phrases))),
        WordsReply::Kept => Go::Swap(Screen::Shelf(Shelf::default())),
        WordsReply::Changed(..) => Go::Stay,
    }
}

fn help(data: &Data) -> Vec<Section> {
    wording::help_with(labels::menu_label(MenuItem::Words), sentences::HELP, data)
}

/// As many as plain mode lists at once, around the one at `from`.
fn spoken_page(phrases: &[Phrase], from: usize, shows_answers: bool) -> Vec<String> {
    let page = phrases.iter().enumerate().skip(from / MOST_LISTED * MOST_LISTED).take(MOST_LISTED);
    page.map(|(at, phrase)| sentences::spoken(at, phrase, shows_answers)).collect()
}

const PLAY: Binding = Binding::new("P", "play", &[(Key::Char('p'), Command::Start)]);

fn setup_with(pack: PackName, context: &mut Context) -> Screen {
    let mut request = Request::new(GameKind::Phrase);
    request.choose_phrases(Source::packs(vec![pack]));
    SetupForm::open(request, context)
}

pub(super) fn change(pack: &PackName, change: PackChange, context: &mut Context) {
    context.request(Task::Words(WordsTask::ChangePack(pack.clone(), change)));
}

fn ask_for_a_name(title: &str, offer: &str, context: &mut Context) {
    context.ask(Dialog::fill(title, &[(labels::NAME, offer)]));
}

/// A name that an added pack can have.
fn pack_name(typed: &str) -> Result<PackName, String> {
    let name = PackName::new(typed).ok_or(wording::BAD_PACK_NAME)?;
    if name.is_bundled() { Err(sentences::name_is_taken(&name)) } else { Ok(name) }
}

fn is_taken(name: &PackName, context: &Context) -> bool {
    context.data.packs.iter().any(|pack| pack.name == *name)
}

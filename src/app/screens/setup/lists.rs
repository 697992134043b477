//! The row that says where the phrases come from: the usual mix, some lists, or a file.

use super::{SetupForm, sentences};
use crate::app::screens::words::{Preview, Shelf};
use crate::app::screens::{self, Go};
use crate::app::{Answer, Context, Data, Dialog, Task, WordsReply, WordsTask, wording};
use crate::phrases::packs::PackInfo;
use crate::records::Source;

/// The dialog offers these first, and then each list.
const FILE: usize = 0;
const SEVERAL: usize = 1;
const USUAL: usize = 2;
const FIRST_LIST: usize = 3;

impl SetupForm {
    pub(super) fn ask_for_a_list(&self, context: &mut Context) {
        let lists = Shelf::packs(context.data);
        let at = match &self.draft.phrases {
            Source::File(_) => FILE,
            Source::Packs(names) if names.len() > 1 => SEVERAL,
            chosen => {
                let is_chosen = |list: &&PackInfo| *chosen == Source::Packs(vec![list.name.clone()]);
                lists.iter().position(is_chosen).map_or(USUAL, |at| FIRST_LIST + at)
            }
        };
        let usual = sentences::source(&Source::AllBundled, self.game());
        let mut items = vec!["Open a file...".into(), "Several lists...".into(), usual];
        items.extend(lists.into_iter().map(wording::pack));
        context.ask(Dialog::choose("Which list?", items).starting_at(at));
    }

    pub(super) fn list_chosen(&mut self, answer: &Answer, context: &mut Context) {
        let lists = Shelf::packs(context.data);
        match *answer {
            Answer::Chosen(FILE) => context.request(Task::Words(WordsTask::OpenBrowser)),
            Answer::Chosen(SEVERAL) => {
                let is_chosen =
                    |name| matches!(&self.draft.phrases, Source::Packs(names) if names.contains(name));
                let ticks =
                    lists.into_iter().map(|list| (wording::pack(list), is_chosen(&list.name))).collect();
                context.ask(Dialog::tick("Which lists?", ticks));
            }
            Answer::Chosen(USUAL) => self.draft.phrases = Source::AllBundled,
            Answer::Chosen(at) => {
                self.draft.phrases = Source::packs(vec![lists[at - FIRST_LIST].name.clone()])
            }
            Answer::Ticked(ref ticks) => {
                let ticked = lists.into_iter().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
                self.draft.phrases = Source::packs(ticked.map(|(list, _)| list.name.clone()).collect());
            }
            Answer::Yes | Answer::Texts(_) => {}
        }
    }

    /// A file is previewed first, so that nobody plays one that was misread.
    pub(super) fn receive(reply: WordsReply, data: &Data) -> Go {
        match reply {
            WordsReply::File(bytes, path) => Go::Open(Preview::for_setup(bytes, path, data)),
            other => screens::words::show(other, data),
        }
    }
}

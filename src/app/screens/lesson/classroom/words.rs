//! Words: how each has gone. A correction here is made in the word's list.

use jiff::civil::Date;

use super::{Classroom, Contents, EXPORT, Question};
use crate::app::screens::Attempt;
use crate::app::screens::lesson::sentences::day_and_month;
use crate::app::screens::words;
use crate::app::screens::words::sentences::BUNDLED_STAYS;
use crate::app::speech::all_numbered;
use crate::app::wording::{self, labels};
use crate::app::{Answer, Binding, Command, Context, Data, Dialog};
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::records::kept::PackChange;
use crate::records::lessons::WordMemory;
use crate::text::listed;

pub const HEADINGS: [&str; 4] = ["Word", labels::CLUE, "Known", "Due"];
pub const NOTHING_TAUGHT: &str = "No word has been taught yet.";
/// More than a week's list. The export has them all.
const MOST_WORDS_SAID: usize = 50;

pub fn due(word: &WordMemory, today: Option<Date>) -> String {
    if Some(word.due) <= today { "now".into() } else { day_and_month(word.due) }
}

fn own_lists(word: &WordMemory) -> impl Iterator<Item = &PackName> {
    word.lists.iter().filter(|list| !list.is_bundled())
}

pub(super) fn edit(word: &WordMemory, answer: &Answer, context: &mut Context) -> Attempt {
    let old = &word.phrase;
    let new = Phrase::entry(answer.text(0), old.category().unwrap_or_default(), old.language());
    let new = new.map_err(wording::bad_phrase)?.with_clue(answer.text(1));
    for list in own_lists(word) {
        words::change(list, PackChange::Edit { old: Some(old.clone()), new: Some(new.clone()) }, context);
    }
    Ok(())
}

/// A list goes with its last word.
pub(super) fn delete(word: &WordMemory, context: &mut Context) {
    for list in own_lists(word) {
        let is_the_last = context.data.packs.iter().any(|pack| pack.name == *list && pack.phrases == 1);
        let change = if is_the_last {
            PackChange::Remove
        } else {
            PackChange::Edit { old: Some(word.phrase.clone()), new: None }
        };
        words::change(list, change, context);
    }
}

pub(super) struct Words;

impl Contents for Words {
    fn length(&self, room: &Classroom, data: &Data) -> usize {
        room.memory(data).words.len()
    }

    fn bindings(&self, _: &Classroom) -> Vec<Binding> {
        vec![Binding::enter("correct"), EXPORT, Binding::delete("delete"), Binding::up_down("choose")]
    }

    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String> {
        if !matches!(command, Command::Confirm | Command::Discard) {
            return Ok(false);
        }
        let word = room.memory(context.data).words.get(room.row(context.data)).ok_or(NOTHING_TAUGHT)?.clone();
        if own_lists(&word).next().is_none() {
            return Err(BUNDLED_STAYS.into());
        }
        let (phrase, lists) = (&word.phrase, listed(own_lists(&word), "and"));
        if command == Command::Confirm {
            let fields = [("Word", phrase.written()), (labels::CLUE, phrase.clue().unwrap_or_default())];
            let dialog = Dialog::fill(format!("Correct it in {lists}"), &fields);
            room.ask(Question::EditWord(word.into()), dialog, context);
        } else {
            let question =
                format!("Delete {} from {lists}? No class will be asked it again.", phrase.written());
            room.ask(Question::DeleteWord(word.into()), Dialog::warily(question), context);
        }
        Ok(true)
    }

    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str) {
        let line = |word: &WordMemory| {
            let asking =
                |&(day, went): &(Date, _)| format!("{} on {}", wording::grasp(went), day_and_month(day));
            let clue = word.phrase.clue().map(|clue| format!(" ({clue})")).unwrap_or_default();
            let askings = listed(word.askings.iter().map(asking), "and");
            format!("{}{clue}: {askings}. Due {}.", word.phrase.written(), due(word, data.today))
        };
        let words = &room.memory(data).words;
        let lines = all_numbered(words.iter().take(MOST_WORDS_SAID).map(line));
        (
            lines.chain(words.is_empty().then(|| NOTHING_TAUGHT.into())).collect(),
            "Type edit or delete and a number, export, or /back",
        )
    }

    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>> {
        match (verb, rows) {
            ("" | "edit" | "correct", &[row]) => Some(vec![row, Command::Confirm]),
            ("delete", &[row]) => Some(vec![row, Command::Discard]),
            _ => None,
        }
    }
}

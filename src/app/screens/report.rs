//! A game's words, the hardest first, and a game of the hardest again.

use super::{Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Prompt, Speech};
use crate::app::{Binding, Command, Context, Data, Ending, Input, Task, wording};
use crate::games::GameKind;
use crate::games::plan::Plan;
use crate::games::teaching::WordChoice;
use crate::records::report::{self, Word};
use crate::records::{Setup, Source};
use crate::text::count;

pub const REPORT: &str = "The words, hardest first";

#[derive(Clone, Debug)]
pub struct WordReport {
    pub words: Vec<Word>,
    /// How many of them would be played again.
    pub hardest: usize,
    pub selected: usize,
    again: Setup,
}

impl WordReport {
    pub(super) fn open(ending: &Ending, words: &[Word]) -> Handled {
        if words.is_empty() {
            return Err("No word was asked, so there is none to go over.".into());
        }
        let phrases = report::hardest(words);
        let hardest = phrases.len();
        let mut again = Setup { phrases: Source::Hardest(phrases), ..ending.next_setup() };
        again.choices.teaching.words = WordChoice::List;
        again.choices.teaching.most_words = None;
        again.plan = match again.game {
            GameKind::Lesson => Plan::default(),
            _ => Plan { turns: again.plan.turns, ..Plan::of_a_list() },
        };
        Ok(Go::Open(Screen::Report(Self { words: words.into(), hardest, selected: 0, again }.into())))
    }
}

impl Component for WordReport {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::enter("play the hardest"),
            Binding::up_down("choose"),
            Binding::HELP,
            Binding::escape("back"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        match command {
            Command::Back => return Ok(Go::Back),
            Command::Confirm if self.hardest == 0 => {
                context.warn("No word was missed or had a wrong letter, so there is none to go over.")
            }
            // Setup should not offer these words next time, so this game is not remembered.
            Command::Confirm => {
                context.request(Task::Deal { setup: self.again.clone().into(), seed: None, remembered: None })
            }
            _ => self.selected = command.moved(self.selected, self.words.len()),
        }
        Ok(Go::Stay)
    }

    /// The results have listed the words already.
    fn speech(&self, _: &Data) -> Speech {
        Speech::new(Vec::new(), Prompt::Leave)
    }

    fn read(&self, _: &str, _: &Data) -> Option<Meaning> {
        None
    }
}

pub fn how_it_went(word: &Word) -> String {
    match (word.askings.last(), word.unsolved) {
        (Some(&grasp), _) => wording::grasp(grasp).into(),
        (None, 0) => count(word.misses, "wrong letter"),
        (None, _) => format!("not solved, {}", count(word.misses, "wrong letter")),
    }
}

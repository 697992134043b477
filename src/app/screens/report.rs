//! A game's words, the hardest first, and a game of the hardest again.

use super::{Go, Screen};
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Ending, Task};
use crate::games::plan::Plan;
use crate::games::teaching::{Teaching, WordChoice};
use crate::games::{Choices, GameKind};
use crate::records::report::{self, Word};
use crate::records::{Setup, Source};

#[derive(Clone, Debug)]
pub struct WordReport {
    pub words: Vec<Word>,
    /// How many of them would be played again.
    pub hardest: usize,
    pub selected: usize,
    again: Setup,
}

impl WordReport {
    pub(super) fn open(ending: &Ending, words: &[Word], context: &mut Context) -> Go {
        if words.is_empty() {
            context.warn(wording::NO_REPORT);
            return Go::Stay;
        }
        let (setup, phrases) = (ending.next_setup(), report::hardest(words));
        let (hardest, plan) = (phrases.len(), Plan { turns: setup.plan.turns, ..Plan::of_a_list() });
        let teaching = Teaching { words: WordChoice::List, ..setup.choices.teaching };
        let plan = if setup.game == GameKind::Lesson { Plan::default() } else { plan };
        let again = Setup {
            phrases: Source::Hardest(phrases),
            plan,
            choices: Choices { teaching, ..setup.choices },
            ..setup
        };
        Go::Open(Screen::Report(Self { words: words.into(), hardest, selected: 0, again }.into()))
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::HARDEST_AGAIN),
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::BACK),
        ]
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        match command {
            Command::Back => return Go::Back,
            Command::Confirm if self.hardest == 0 => context.warn(wording::NOTHING_WAS_HARD),
            // Setup should not offer these words next time, so this game is not remembered.
            Command::Confirm => {
                context.request(Task::Deal { setup: self.again.clone().into(), seed: None, remembered: None })
            }
            _ => self.selected = command.moved(self.selected, self.words.len()),
        }
        Go::Stay
    }
}

//! One pack's phrases and clues. Each change is saved at once.

use super::{PLAY, Went, change, setup_with};
use crate::app::screens::Go;
use crate::app::wording::{self, keys, labels, words};
use crate::app::{Answer, Binding, Command, Context, Dialog, Input, Key, Topic};
use crate::phrases::Phrase;
use crate::phrases::packs::{PackChange, PackName};

#[derive(Clone, Debug)]
pub struct Editor {
    pub name: PackName,
    pub phrases: Vec<Phrase>,
    pub selected: usize,
    pub shows_answers: bool,
}

impl Editor {
    pub(super) fn new(name: PackName, phrases: Vec<Phrase>) -> Self {
        Self { name, phrases, selected: 0, shows_answers: false }
    }

    pub(super) fn set_phrases(&mut self, phrases: Vec<Phrase>) {
        let last = phrases.len().saturating_sub(1);
        self.selected = if phrases.len() > self.phrases.len() { last } else { self.selected.min(last) };
        self.phrases = phrases;
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![Binding::peek(self.shows_answers)];
        if !self.name.is_bundled() {
            const ADD: Binding = Binding::new("A", keys::ADD, &[(Key::Char('a'), Command::Add)]);
            bindings.extend([ADD, Binding::enter(keys::EDIT), Binding::delete(keys::DELETE)]);
        }
        bindings.extend([PLAY, Binding::up_down(keys::CHOOSE), Binding::HELP, Binding::escape(keys::BACK)]);
        bindings
    }

    pub(super) fn ask_for_a_phrase(&self, context: &mut Context) {
        let category = self.phrases.last().and_then(Phrase::category).unwrap_or_default();
        context.ask(form(Topic::AddPhrase, words::ADD_PHRASE, ["", "", category]));
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
        let chosen = self.phrases.get(self.selected).cloned();
        let Input::Command(command) = input else {
            match input {
                Input::Answered(Topic::AddPhrase, answer) => self.edit(None, &answer, context)?,
                Input::Answered(Topic::EditPhrase, answer) => self.edit(chosen, &answer, context)?,
                Input::Answered(Topic::DeletePhrase, _) => {
                    change(&self.name, PackChange::Edit { old: chosen, new: None }, context)
                }
                _ => {}
            }
            return Ok(Go::Stay);
        };
        match (command, chosen) {
            (Command::Back, _) => return Ok(Go::Back),
            (Command::Peek, _) => self.shows_answers = !self.shows_answers,
            (Command::Start, Some(_)) => return Ok(Go::Open(setup_with(self.name.clone(), context))),
            (Command::Add | Command::Confirm | Command::Discard, _) if self.name.is_bundled() => {
                return Err(words::BUNDLED_STAYS.into());
            }
            (Command::Add, _) | (Command::Confirm, None) => self.ask_for_a_phrase(context),
            (Command::Confirm, Some(phrase)) => {
                let texts = [Some(phrase.text()), phrase.clue(), phrase.category()];
                let texts = texts.map(Option::unwrap_or_default);
                context.ask(form(Topic::EditPhrase, words::EDIT_PHRASE, texts));
            }
            (Command::Discard, _) if self.phrases.len() <= 1 => return Err(words::LAST_PHRASE_STAYS.into()),
            (Command::Discard, _) => {
                context.ask(Dialog::confirm(Topic::DeletePhrase, words::delete_phrase(self.selected)));
            }
            _ => self.selected = command.moved(self.selected, self.phrases.len()),
        }
        Ok(Go::Stay)
    }

    fn edit(&self, old: Option<Phrase>, answer: &Answer, context: &mut Context) -> Result<(), String> {
        let language = old.as_ref().or(self.phrases.last()).map(Phrase::language).unwrap_or_default();
        let new =
            Phrase::in_language(answer.text(0), answer.text(2), language).map_err(wording::bad_phrase)?;
        if self.phrases.iter().any(|other| other.text() == new.text() && Some(other) != old.as_ref()) {
            return Err(words::PHRASE_IS_THERE.into());
        }
        change(&self.name, PackChange::Edit { old, new: Some(new.with_clue(answer.text(1))) }, context);
        Ok(())
    }
}

fn form(topic: Topic, title: &str, [phrase, clue, category]: [&str; 3]) -> Dialog {
    let fields = [(labels::PHRASE, phrase), (labels::CLUE, clue), (labels::CATEGORY, category)];
    Dialog::fill(topic, title, &fields)
}

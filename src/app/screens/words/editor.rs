//! One pack's phrases and clues. Each change is saved at once.

use super::{PLAY, change, sentences, setup_with};
use crate::app::screens::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Key, WordsReply};
use crate::phrases::Phrase;
use crate::phrases::packs::{PackName, Seen};
use crate::records::kept::PackChange;
use crate::text::count;

/// What the open dialog is about.
#[derive(Clone, Debug)]
enum Question {
    Add,
    Edit,
    Delete,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub name: PackName,
    pub phrases: Vec<Phrase>,
    pub selected: usize,
    asked: Option<Question>,
    pub shows_answers: bool,
}

impl Editor {
    pub(super) fn new(name: PackName, phrases: Vec<Phrase>) -> Self {
        Self { name, phrases, selected: 0, shows_answers: false, asked: None }
    }

    fn set_phrases(&mut self, phrases: Vec<Phrase>) {
        let last = phrases.len().saturating_sub(1);
        self.selected = if phrases.len() > self.phrases.len() { last } else { self.selected.min(last) };
        self.phrases = phrases;
    }

    pub(super) fn ask_for_a_phrase(&mut self, context: &mut Context) {
        let category = self.phrases.last().and_then(Phrase::category).unwrap_or_default();
        context.ask(form("Add a phrase", ["", "", category]));
        self.asked = Some(Question::Add);
    }

    fn edit(&self, old: Option<Phrase>, answer: &Answer, context: &mut Context) -> Result<(), String> {
        let language = old.as_ref().or(self.phrases.last()).map(Phrase::language).unwrap_or_default();
        let new = Phrase::entry(answer.text(0), answer.text(2), language).map_err(wording::bad_phrase)?;
        let new = new.with_clue(answer.text(1));
        let mut seen = Seen::default();
        for other in self.phrases.iter().filter(|&other| Some(other) != old.as_ref()) {
            seen.is_new(other);
        }
        if !seen.is_new(&new) {
            return Err("The list has that phrase already. A second meaning needs a clue of its own.".into());
        }
        change(&self.name, PackChange::Edit { old, new: Some(new) }, context);
        Ok(())
    }
}

impl Component for Editor {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        let mut bindings = vec![Binding::peek(self.shows_answers)];
        if !self.name.is_bundled() {
            const ADD: Binding = Binding::new("A", "add", &[(Key::Char('a'), Command::Add)]);
            bindings.extend([ADD, Binding::enter("edit"), Binding::delete("delete")]);
        }
        bindings.extend([PLAY, Binding::up_down("choose"), Binding::HELP, Binding::escape("back")]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let chosen = self.phrases.get(self.selected).cloned();
        if let Input::Answered(answer) = &input {
            match self.asked {
                Some(Question::Add) => self.edit(None, answer, context)?,
                Some(Question::Edit) => self.edit(chosen, answer, context)?,
                Some(Question::Delete) => {
                    change(&self.name, PackChange::Edit { old: chosen, new: None }, context)
                }
                None => {}
            }
            return Ok(Go::Stay);
        }
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        match (command, chosen) {
            (Command::Back, _) => return Ok(Go::Back),
            (Command::Peek, _) => self.shows_answers = !self.shows_answers,
            (Command::Start, Some(_)) => return Ok(Go::Open(setup_with(self.name.clone(), context))),
            (Command::Add | Command::Confirm | Command::Discard, _) if self.name.is_bundled() => {
                return Err(sentences::BUNDLED_STAYS.into());
            }
            (Command::Add, _) | (Command::Confirm, None) => self.ask_for_a_phrase(context),
            (Command::Confirm, Some(phrase)) => {
                let texts = [Some(phrase.written()), phrase.clue(), phrase.category()];
                let texts = texts.map(Option::unwrap_or_default);
                context.ask(form("Edit the phrase", texts));
                self.asked = Some(Question::Edit);
            }
            (Command::Discard, _) if self.phrases.len() <= 1 => {
                return Err("A list needs a phrase. To be rid of it, remove the list.".into());
            }
            (Command::Discard, _) => {
                context.ask(Dialog::confirm(sentences::delete_phrase(self.selected)));
                self.asked = Some(Question::Delete);
            }
            _ => self.selected = command.moved(self.selected, self.phrases.len()),
        }
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        Speech::titled(
            format!("{}: {}", self.name, count(self.phrases.len(), "phrase")),
            super::spoken_page(&self.phrases, self.selected, self.shows_answers),
            "Type show, add or play; edit or delete and a number; a number to list from; or /back",
        )
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        let phrase = |number| pick(number, self.phrases.len());
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        Some(match verb.to_lowercase().as_str() {
            "show" | "hide" => Meaning::press(&[Command::Peek]),
            "add" => Meaning::press(&[Command::Add]),
            "play" => Meaning::press(&[Command::Start]),
            "edit" => Meaning::press(&[phrase(rest)?, Command::Confirm]),
            "delete" => Meaning::press(&[phrase(rest)?, Command::Discard]),
            _ => Meaning::press(&[phrase(line)?]),
        })
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        super::help(data)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        Ok(match happening {
            Happening::Words(WordsReply::Changed(_, phrases)) => {
                self.set_phrases(phrases);
                Go::Stay
            }
            Happening::Words(reply) => super::show(reply, context.data),
            _ => Go::Stay,
        })
    }
}

fn form(title: &str, [phrase, clue, category]: [&str; 3]) -> Dialog {
    let fields = [(labels::PHRASE, phrase), (labels::CLUE, clue), (labels::CATEGORY, category)];
    Dialog::fill(title, &fields)
}

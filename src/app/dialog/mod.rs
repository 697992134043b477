//! A question that lies over a screen until it is answered: yes or no, a choice, ticks or some text.

mod speech;

use super::finder::Finder;
use super::wording::labels;
use super::{Binding, Command, Field, Input, Key};
use crate::app::{Answer, Task};
use crate::games::Player;

#[derive(Clone, Debug)]
pub struct Dialog {
    pub title: String,
    pub body: Body,
    /// The item or the field in focus.
    pub at: usize,
    /// In a list where typing finds a name.
    finder: Option<Finder>,
    /// The key of each item, unless those go by its place.
    digits: Vec<usize>,
    /// Whether Enter means no.
    is_wary: bool,
    /// What a yes does, if the screen need not hear of it.
    pub(super) task: Option<Box<Task>>,
}

#[derive(Clone, Debug)]
pub enum Body {
    Confirm,
    Choose(Vec<String>),
    Tick(Vec<(String, bool)>),
    Fill(Vec<(&'static str, Field)>),
    /// Who is in which team. It asks only for a key.
    Teams(Vec<Player>),
}

pub(super) enum Progress {
    Open,
    Cancelled,
    /// The screen under it is left too.
    Left,
    Answered(Answer),
}

impl Dialog {
    fn new(title: impl Into<String>, body: Body) -> Self {
        Self {
            title: title.into(),
            body,
            at: 0,
            finder: None,
            digits: Vec::new(),
            is_wary: false,
            task: None,
        }
    }

    pub(super) fn confirm(question: String) -> Self {
        Self::new(question, Body::Confirm)
    }

    /// For a question that the player did not expect. An Enter that was meant for the screen must not agree.
    pub(super) fn warily(question: String) -> Self {
        Self { is_wary: true, ..Self::confirm(question) }
    }

    /// Warily asks whether to carry out a task.
    pub(super) fn before(task: Task, question: String) -> Self {
        Self { task: Some(task.into()), ..Self::warily(question) }
    }

    pub(super) fn choose(title: impl Into<String>, items: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::new(title, Body::Choose(items.into_iter().map(|item| item.to_string()).collect()))
    }

    pub(super) fn starting_at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub(super) fn keyed_by(self, digits: Vec<usize>) -> Self {
        Self { digits, ..self }
    }

    /// The number that picks the item in this place.
    pub fn number(&self, at: usize) -> usize {
        self.digits.get(at).copied().unwrap_or(at + 1)
    }

    /// For a long list of names.
    pub(super) fn searchable(self) -> Self {
        Self { finder: Some(Finder::default()), ..self }
    }

    pub(super) fn tick(title: impl Into<String>, items: Vec<(String, bool)>) -> Self {
        Self::new(title, Body::Tick(items))
    }

    /// Each field has a label, and a text on offer.
    pub(super) fn fill(title: impl Into<String>, fields: &[(&'static str, &str)]) -> Self {
        let fields = fields.iter().map(|&(label, offer)| (label, Field::offering(offer))).collect();
        Self::new(title, Body::Fill(fields))
    }

    pub(super) fn teams(players: Vec<Player>) -> Self {
        Self::new(labels::TEAMS, Body::Teams(players))
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const YES_OR_NO: &[(Key, Command)] =
            &[(Key::Char('y'), Command::Confirm), (Key::Char('n'), Command::Back)];
        const TICK: &[(Key, Command)] =
            &[(Key::Enter, Command::Toggle), (Key::Char(' '), Command::Toggle), (Key::Left, Command::Back)];
        let choosing = if self.finder.is_some() { Binding::SEARCH } else { Binding::up_down("choose") };
        let mut bindings = match &self.body {
            Body::Tick(_) => vec![Binding::new("Enter", "tick", TICK), choosing],
            Body::Teams(_) => vec![Binding::enter("start")],
            Body::Confirm if self.is_wary => vec![
                Binding::new("Y", "yes", YES_OR_NO),
                Binding::new("Enter", "no", &[(Key::Enter, Command::Back)]),
            ],
            Body::Confirm => vec![Binding::enter("yes"), Binding::unlisted(YES_OR_NO)],
            Body::Choose(_) => {
                vec![Binding::enter("select"), choosing, Binding::digits("", "")]
            }
            Body::Fill(fields) if fields.len() == 1 => vec![Binding::enter("done")],
            Body::Fill(fields) => {
                let is_last = self.at + 1 == fields.len();
                vec![Binding::enter(if is_last { "done" } else { "next" }), Binding::FIELDS]
            }
        };
        let way_out = match self.body {
            Body::Tick(_) => "done",
            Body::Teams(_) => "menu",
            Body::Confirm | Body::Choose(_) | Body::Fill(_) => "cancel",
        };
        bindings.extend([Binding::HELP_F1_ONLY, Binding::escape(way_out)]);
        bindings
    }

    pub(super) fn handle(&mut self, input: Input) -> Progress {
        match (&mut self.finder, &self.body, &input) {
            (Some(finder), Body::Choose(items), &Input::Typed(Key::Char(letter))) => {
                self.at = finder.find(letter, items.iter().map(String::as_str)).unwrap_or(self.at)
            }
            (Some(finder), ..) => *finder = Finder::default(),
            (None, ..) => {}
        }
        let answer = match (&mut self.body, input) {
            (Body::Tick(items), Input::Command(Command::Back)) => {
                Some(Answer::Ticked(items.iter().map(|&(_, is_ticked)| is_ticked).collect()))
            }
            (Body::Tick(items), Input::Command(command)) => {
                self.at = command.moved(self.at, items.len());
                if let (Command::Toggle, Some((_, is_ticked))) = (command, items.get_mut(self.at)) {
                    *is_ticked = !*is_ticked;
                }
                None
            }
            (Body::Teams(_), Input::Command(Command::Back)) => return Progress::Left,
            (Body::Teams(_), Input::Command(Command::Confirm) | Input::Typed(_)) => Some(Answer::Yes),
            (_, Input::Command(Command::Back)) => return Progress::Cancelled,
            (Body::Confirm, Input::Command(Command::Confirm)) => Some(Answer::Yes),
            (Body::Choose(_), Input::Command(Command::Confirm)) => Some(Answer::Chosen(self.at)),
            (Body::Choose(items), Input::Command(Command::Pick(number))) => {
                let places = 0..items.len();
                places.into_iter().find(|&at| self.number(at) == number).map(Answer::Chosen)
            }
            (Body::Choose(items), Input::Command(command)) => {
                self.at = command.moved(self.at, items.len());
                None
            }
            (Body::Fill(fields), Input::Command(Command::Confirm)) if self.at + 1 == fields.len() => {
                // If the screen refuses the answer, the questions start again.
                self.at = 0;
                for (_, field) in fields.iter_mut() {
                    field.offer();
                }
                Some(Answer::Texts(fields.iter().map(|(_, field)| field.text().into()).collect()))
            }
            (Body::Fill(fields), input) => {
                let field = &mut fields[self.at].1;
                match input {
                    Input::Typed(key) => field.press(key),
                    Input::Paste(text) => field.paste(&text),
                    Input::Answer(text) => *field = Field::offering(text),
                    Input::Command(Command::Confirm) => self.at += 1,
                    Input::Command(command) => self.at = command.moved(self.at, fields.len()),
                    _ => {}
                }
                None
            }
            _ => None,
        };
        answer.map_or(Progress::Open, Progress::Answered)
    }
}

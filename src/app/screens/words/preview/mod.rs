//! A file as a table, with a control for each part of its recipe. A question comes first, if there is one.

mod controls;
mod reading;
pub mod sentences;
mod uses;

use std::path::PathBuf;

use reading::{Items, Reading};
use uses::Purpose;

use crate::app::screens::{Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Speech, pick};
use crate::app::wording::{self, Section};
use crate::app::{Binding, Command, Context, Data, Happening, Input, Key, UnclearFile, WordsReply};
use crate::games::Name;
use crate::phrases::packs::PackName;
use crate::reading::Question;
use crate::text::tidy;

/// One for each part of the recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Column(usize),
    Sheet,
    Skip,
    Shape,
    Separator,
    RowSeparator,
    LoneLines,
    Dates,
    Language,
    Encoding,
}

/// What the open dialog is about.
#[derive(Clone, Debug, PartialEq)]
enum Asked {
    Value,
    Mark,
    Name,
    Replace(PackName),
    KeepSheets,
}

#[derive(Clone, Debug)]
pub struct Preview {
    /// Only a name, for a paste.
    path: PathBuf,
    pub name: String,
    pub reading: Reading,
    /// The answer in focus while there is a question, and otherwise the control.
    pub selected: usize,
    pub shows_answers: bool,
    pub shows_notes: bool,
    asked: Option<Asked>,
    purpose: Purpose,
}

pub enum Pasted {
    Names(Vec<Name>),
    ToCheck(Screen),
}

impl Preview {
    pub(super) fn open(bytes: Vec<u8>, path: PathBuf, data: &Data) -> Screen {
        let reading = Reading::of_a_list(bytes, &path, data);
        Self::of(reading, path, Purpose::Keep)
    }

    pub fn of_a_paste(text: String, data: &Data) -> Screen {
        Self::open(text.into(), "my words".into(), data)
    }

    pub fn to_teach(bytes: Vec<u8>, path: PathBuf, data: &Data) -> Screen {
        Self::of(Reading::of_a_list(bytes, &path, data), path, Purpose::Teach)
    }

    pub fn for_setup(bytes: Vec<u8>, path: PathBuf, data: &Data) -> Screen {
        Self::of(Reading::of_a_list(bytes, &path, data), path, Purpose::Setup)
    }

    pub fn of_a_class(bytes: Vec<u8>, path: PathBuf) -> Result<Screen, String> {
        Ok(Self::of(Reading::of_names(bytes)?, path, Purpose::Class))
    }

    /// For a screen that shows the names itself, so that only a question or a skipped line needs the preview.
    pub fn of_pasted_names(text: String) -> Result<Pasted, String> {
        let reading = Reading::of_names(text.into())?;
        Ok(match reading.outcome.as_ref().map_err(wording::list_refusal)? {
            (Items::Names(names), account) if account.skipped.is_empty() && reading.question().is_none() => {
                Pasted::Names(names.clone())
            }
            _ => Pasted::ToCheck(Self::of(reading, sentences::PASTED_NAMES.into(), Purpose::Class)),
        })
    }

    pub fn for_a_command(UnclearFile { path, bytes, subject, told, game }: UnclearFile) -> Screen {
        let purpose = game.map_or(Purpose::Command(None), |game| Purpose::Play(game.into()));
        Self::of(Reading::new(bytes, subject, &told), path, purpose)
    }

    fn of(reading: Reading, path: PathBuf, purpose: Purpose) -> Screen {
        let name = tidy(&path.file_name().unwrap_or_default().to_string_lossy());
        let shows_answers = !purpose.starts_a_game();
        let preview = Self {
            path,
            name,
            reading,
            selected: 0,
            shows_answers,
            shows_notes: false,
            asked: None,
            purpose,
        };
        Screen::Preview(preview.into())
    }

    pub fn question(&self) -> Option<&Question> {
        self.reading.question()
    }

    fn answer(&mut self, command: Command) {
        let answers = self.question().map_or(0, |question| question.answers.len());
        match command {
            Command::Confirm => self.reading.settle(std::mem::take(&mut self.selected)),
            Command::Toggle => {
                self.reading.settle(std::mem::take(&mut self.selected));
                self.reading.ask_no_more();
            }
            Command::Pick(number) if !(1..=answers).contains(&number) => {}
            _ => {
                self.selected = command.moved(self.selected, answers);
                self.reading.try_out(self.selected);
            }
        }
    }
}

impl Component for Preview {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const NOTES: &[(Key, Command)] = &[(Key::Char('n'), Command::Notes)];
        const CONTROLS: &[(Key, Command)] = &[
            (Key::Up, Command::Up),
            (Key::Down, Command::Down),
            (Key::BackTab, Command::Up),
            (Key::Tab, Command::Down),
        ];
        let mut bindings = if self.shows_notes {
            vec![Binding::new("N", "table", NOTES), Binding::SCROLL]
        } else if self.question().is_some() {
            vec![
                Binding::enter("that one"),
                Binding::new("↑↓", "choose", &CONTROLS[..2]),
                Binding::new("Tab", "another way", &[(Key::Tab, Command::Toggle)]),
                Binding::digits("", ""),
                Binding::PAGE,
            ]
        } else {
            vec![
                Binding::enter(match self.purpose {
                    Purpose::Keep => "keep",
                    Purpose::Teach => "teach it",
                    _ => "use it",
                }),
                Binding::new("↑↓", "next", CONTROLS),
                Binding::left_right("change"),
                Binding::new("Space", "list", &[(Key::Char(' '), Command::Toggle)]),
                Binding::new("N", "notes", NOTES),
                Binding::PAGE,
            ]
        };
        if self.purpose.starts_a_game() {
            bindings.insert(2, Binding::peek(self.shows_answers));
        }
        if self.has_sheets_to_keep() && !self.shows_notes {
            bindings.insert(3, Binding::new("A", "all sheets", &[(Key::Char('a'), Command::Add)]));
        }
        bindings.extend([Binding::HELP, Binding::escape("back")]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        match input {
            Input::Command(Command::Peek) => self.shows_answers = !self.shows_answers,
            Input::Command(command @ (Command::Notes | Command::Back))
                if self.shows_notes || command == Command::Notes =>
            {
                self.shows_notes = !self.shows_notes;
                context.scroll(Command::First);
            }
            Input::Command(command) if self.shows_notes => context.scroll(command),
            Input::Command(command @ (Command::PageUp | Command::PageDown)) => context.scroll(command),
            Input::Command(Command::Back) => return Ok(self.purpose.way_back()),
            Input::Command(Command::Add) => self.offer_the_sheets(context)?,
            Input::Answered(answer) if !matches!(self.asked, Some(Asked::Value | Asked::Mark)) => {
                self.keep(&answer, context)?
            }
            Input::Command(command) if self.question().is_some() => self.answer(command),
            Input::Command(Command::Confirm) => return self.go_on(context),
            input => self.use_a_control(input, context)?,
        }
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        sentences::speech(self)
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        let word = line.to_lowercase();
        Some(match (word.as_str(), self.question()) {
            ("show" | "hide", _) if self.purpose.starts_a_game() => Meaning::press(&[Command::Peek]),
            ("lines", _) => Meaning::Say(sentences::spoken_rows(self, usize::MAX)),
            ("all", _) if self.has_sheets_to_keep() => Meaning::press(&[Command::Add]),
            ("change", Some(_)) => Meaning::press(&[Command::Toggle]),
            (_, Some(question)) => Meaning::press(&[pick(line, question.answers.len())?, Command::Confirm]),
            ("ok" | "play", None) => Meaning::press(&[Command::Confirm]),
            (_, None) => Meaning::press(&[pick(line, self.controls().len())?, Command::Toggle]),
        })
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        vec![(sentences::HOW_IT_IS_READ, sentences::HELP.into())]
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        Ok(match happening {
            Happening::Words(WordsReply::Changed(name, _)) => Go::Swap(super::setup_with(name, context)),
            Happening::Words(reply) => super::show(reply, context.data),
            _ => Go::Stay,
        })
    }
}

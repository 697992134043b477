//! How a list was read, with a row for each thing that the user can say about it.

mod rows;

use std::path::PathBuf;
use std::sync::Arc;

use super::{ask_for_a_name, change, is_taken, pack_name, sentences};
use crate::app::screens::{Attempt, Component, Go, Handled, Screen, launch};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::{self, Section};
use crate::app::{
    Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Key, Launch, Request, Task,
    WordsReply, WordsTask,
};
use crate::phrases::kept::Workbook;
use crate::phrases::packs::{PackChange, PackName};
use crate::phrases::{Language, Phrase};
use crate::reading::{self, Doubt, Fate, Found, Line, Options, ParsedFile, Rejected, Subject};
use crate::records::{FileSource, Source};
use crate::text::tidy;

/// A longer list of lines has only those that were not simply used.
const MOST_LINES: usize = 300;

/// What the open dialog is about.
#[derive(Clone, Debug)]
enum Question {
    Choice,
    Name,
    Replace(PackName),
    KeepSheets,
}

#[derive(Clone, Debug)]
pub struct Preview {
    bytes: Arc<[u8]>,
    /// Only a name, for a paste or a game's list.
    path: PathBuf,
    pub name: String,
    /// What the user has said, and the language that was detected.
    options: Options,
    /// The same, with the likeliest answer to any doubt.
    settled: Options,
    table: Option<Arc<ParsedFile>>,
    pub found: Result<Found<Phrase>, Rejected>,
    /// With one, what shows is only the likeliest reading.
    pub doubt: Option<Doubt>,
    is_language_chosen: bool,
    pub selected: usize,
    pub shows_answers: bool,
    /// What became of each line, while that shows.
    pub lines: Option<Vec<Line>>,
    asked: Option<Question>,
    purpose: Purpose,
}

/// What Enter does with the list.
#[derive(Clone, Debug, PartialEq)]
enum Purpose {
    Keep,
    /// The game that the command line asked for starts.
    Play(Box<Request>),
    /// The setup that opened the file gets it.
    Setup,
}

impl Preview {
    pub(super) fn open(bytes: Vec<u8>, path: PathBuf) -> Screen {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self::of(bytes, path, &name, Options::default(), Purpose::Keep)
    }

    pub fn of_a_paste(text: String) -> Screen {
        Self::open(text.into(), "my words".into())
    }

    pub fn for_setup(bytes: Vec<u8>, path: PathBuf) -> Screen {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self::of(bytes, path, &name, Options::default(), Purpose::Setup)
    }

    pub fn before_a_game(game: Box<Request>, bytes: Vec<u8>) -> Screen {
        let name = game.setup.phrases.label().unwrap_or_default();
        let options = if let Source::File(file) = &game.setup.phrases {
            file.options.clone()
        } else {
            Options::default()
        };
        Self::of(bytes, PathBuf::from(&name), &name, options, Purpose::Play(game))
    }

    fn of(bytes: Vec<u8>, path: PathBuf, name: &str, options: Options, purpose: Purpose) -> Screen {
        let mut preview = Self {
            bytes: bytes.into(),
            path,
            name: tidy(name),
            options: Options::default(),
            settled: Options::default(),
            table: None,
            found: Err(Rejected::NoWords),
            doubt: None,
            is_language_chosen: false,
            selected: 0,
            shows_answers: false,
            lines: None,
            asked: None,
            purpose,
        };
        preview.read_with(options);
        Screen::Preview(preview.into())
    }

    fn read_with(&mut self, mut options: Options) {
        self.is_language_chosen |= options.language != self.options.language;
        match ParsedFile::guess(&self.bytes, Subject::Phrases, &options) {
            Ok((table, settled, doubt)) => {
                if !self.is_language_chosen {
                    options.language = Language::likeliest(&reading::phrases::suggested_languages(&table));
                }
                self.found = reading::phrases::read(&table, options.language);
                (self.settled, self.doubt) = (Options { language: options.language, ..settled }, doubt);
                self.table = Some(table.into());
            }
            // On the way to the right roles there may be no phrase column, and the rows must stay.
            Err(why) => (self.found, self.doubt) = (Err(why), None),
        }
        self.options = options;
        self.selected = self.selected.min(self.rows().len() - 1);
    }

    /// The language, if it was detected and not chosen.
    pub fn detected_language(&self) -> Option<Language> {
        Some(self.options.language).filter(|language| !self.is_language_chosen && !language.is_unstated())
    }

    pub fn is_for_a_game(&self) -> bool {
        self.purpose != Purpose::Keep
    }

    pub fn has_sheets_to_keep(&self) -> bool {
        self.purpose == Purpose::Keep
            && self.table.as_ref().is_some_and(|table| table.sheet_names().len() > 1)
    }

    fn account(&self) -> Result<Vec<Line>, String> {
        let fates = &self.found.as_ref().map_err(wording::list_refusal)?.fates;
        let lines = self.table.iter().flat_map(|table| table.lines(fates));
        let is_shown = |line: &Line| fates.len() <= MOST_LINES || line.fate > Fate::Clue;
        Ok(lines.filter(is_shown).take(MOST_LINES).collect())
    }

    fn go_on(&mut self, context: &mut Context) -> Handled {
        self.phrases()?;
        let options = self.settled.clone();
        match self.purpose.clone() {
            Purpose::Keep => {
                // Next week's sheet must not be offered this week's name.
                let sheet = options.sheet.and_then(|sheet| PackName::new(&format!("{} {sheet}", self.name)));
                let offer = sheet.or(PackName::new(&self.name)).map(|name| name.to_string());
                ask_for_a_name("Name the list", &offer.unwrap_or_default(), context);
                self.asked = Some(Question::Name);
                Ok(Go::Stay)
            }
            Purpose::Play(mut game) => {
                if let Source::File(file) = &mut game.setup.phrases {
                    file.options = options;
                }
                Ok(launch(Launch::Game(game), context))
            }
            Purpose::Setup => {
                let file = FileSource { path: self.path.to_string_lossy().into(), options };
                Ok(Go::BackWith(Input::Phrases(Source::File(file))))
            }
        }
    }

    /// The steps of keeping the list as packs.
    fn keep(&mut self, answer: &Answer, context: &mut Context) -> Attempt {
        match &self.asked {
            Some(Question::Name) => {
                let name = pack_name(answer.text(0))?;
                if is_taken(&name, context) {
                    context.ask(Dialog::confirm(sentences::replace_pack(&name)));
                    self.asked = Some(Question::Replace(name));
                } else {
                    change(&name, PackChange::Replace(self.phrases()?), context);
                }
            }
            Some(Question::Replace(name)) => change(name, PackChange::Replace(self.phrases()?), context),
            Some(Question::KeepSheets) => context.request(Task::Words(WordsTask::KeepSheets(self.sheets()?))),
            Some(Question::Choice) | None => {}
        }
        Ok(())
    }

    /// Every sheet is read as the one that shows.
    fn sheets(&self) -> Result<Workbook, String> {
        let sheets =
            reading::tabs::read(&self.bytes, &self.settled).map_err(|why| wording::list_refusal(&why))?;
        let sheets = sheets.into_iter().map(|(name, found)| (name, found.items)).collect();
        Ok(Workbook { path: self.path.clone(), prefix: None, sheets })
    }

    fn phrases(&self) -> Result<Vec<Phrase>, String> {
        self.found.as_ref().map(|found| found.items.clone()).map_err(wording::list_refusal)
    }
}

impl Component for Preview {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const LINES: &[(Key, Command)] = &[(Key::Char('l'), Command::Lines)];
        let peek = Binding::peek(self.shows_answers);
        let mut bindings = match self.lines {
            Some(_) => {
                vec![Binding::new("L", "phrases", LINES), peek, Binding::PAGE, Binding::up_down("scroll")]
            }
            None => vec![
                Binding::enter(if self.is_for_a_game() { "use it" } else { "name and play" }),
                Binding::left_right("change"),
                peek,
                Binding::new("L", "lines", LINES),
                Binding::PAGE,
                Binding::up_down("choose"),
            ],
        };
        if self.has_sheets_to_keep() && self.lines.is_none() {
            bindings.insert(2, Binding::new("A", "all sheets", &[(Key::Char('a'), Command::Add)]));
        }
        bindings.extend([Binding::HELP, Binding::escape("back")]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        match input {
            Input::Command(Command::Peek) => self.shows_answers = !self.shows_answers,
            Input::Command(Command::Back | Command::Lines) if self.lines.is_some() => self.lines = None,
            Input::Command(command @ (Command::Up | Command::Down)) if self.lines.is_some() => {
                context.scroll(command)
            }
            Input::Command(command @ (Command::PageUp | Command::PageDown)) => context.scroll(command),
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Lines) => self.lines = Some(self.account()?),
            Input::Command(Command::Confirm) => return self.go_on(context),
            Input::Command(Command::Add) => {
                context.ask(Dialog::confirm(sentences::keep_sheets(&self.sheets()?)));
                self.asked = Some(Question::KeepSheets);
            }
            Input::Answered(answer) if !matches!(self.asked, Some(Question::Choice)) => {
                self.keep(&answer, context)?
            }
            input => self.change_a_row(input, context),
        }
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        let play = if self.is_for_a_game() { "use it" } else { "name it and play" };
        let question =
            format!("Type play to {play}, show for the answers, the number of a setting, or /back");
        if let Some(lines) = &self.lines {
            let told = |[number, fate, text]: [String; 3]| format!("{number}. {fate}: {text}");
            let lines = lines.iter().map(|line| told(sentences::line(line, self.shows_answers)));
            return Speech::titled(sentences::EACH_LINE, lines, &question);
        }
        let phrases = self.found.as_ref().map_or(&[][..], |found| &found.items);
        let (warnings, notes) = sentences::notes(&self.found, self.doubt.as_ref(), self.detected_language());
        let mut lines = [super::spoken_page(phrases, 0, self.shows_answers), warnings, notes].concat();
        lines.push(format!("{}:", sentences::HOW_IT_IS_READ));
        lines.extend(numbered(
            self.rows().into_iter().map(|row| format!("{}: {}", self.label(row), self.value(row))),
        ));
        lines.push("Type lines to hear what became of each line.".into());
        if self.has_sheets_to_keep() {
            lines.push("Type all to add every sheet as a list.".into());
        }
        Speech::titled(format!("{}: {}", self.name, sentences::tally(&self.found)), lines, &question)
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        Some(match line.to_lowercase().split(' ').next()? {
            "show" | "hide" => Meaning::press(&[Command::Peek]),
            "play" => Meaning::press(&[Command::Confirm]),
            "lines" => Meaning::press(&[Command::Lines]),
            "all" if self.has_sheets_to_keep() => Meaning::press(&[Command::Add]),
            _ => Meaning::press(&[pick(line, self.rows().len())?, Command::Toggle]),
        })
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        super::help(data)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        Ok(match happening {
            Happening::Words(WordsReply::Changed(name, _)) => Go::Swap(super::setup_with(name, context)),
            Happening::Words(reply) => super::show(reply),
            _ => Go::Stay,
        })
    }
}

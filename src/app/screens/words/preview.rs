//! How a list was read, with a row for each thing that the user can say about it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Went, Words, ask_for_a_name, change, is_taken, pack_name};
use crate::app::screens::{Go, Screen, launch};
use crate::app::wording::{keys, words};
use crate::app::{
    Answer, Binding, Command, Context, Dialog, Input, Key, Launch, Request, Task, Topic, WordsTask,
};
use crate::phrases::kept::Workbook;
use crate::phrases::packs::{PackChange, PackName};
use crate::phrases::{Language, Phrase};
use crate::reading::{
    self, Columns, Doubt, Fate, Found, Line, OptionKind, Options, ParsedFile, Rejected, Role, Separator,
    Subject,
};
use crate::records::{FileSource, Source};
use crate::text::tidy;

const ROLES: [Role; 4] = [Role::Phrase, Role::Clue, Role::Category, Role::Skip];
const ENCODINGS: &str = "utf-8 utf-16le windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 \
    windows-1257 macintosh";

/// A longer list of lines has only those that were not simply used.
const MOST_LINES: usize = 300;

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
    /// The pack that the user is being asked to replace.
    replacing: Option<PackName>,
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

/// A value of a row, and the options that choosing it gives.
type Choice = (String, Options);

impl Preview {
    pub(super) fn open(bytes: Vec<u8>, path: PathBuf) -> Screen {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self::of(bytes, path, &name, Options::default(), Purpose::Keep)
    }

    pub(super) fn for_setup(bytes: Vec<u8>, path: PathBuf) -> Screen {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self::of(bytes, path, &name, Options::default(), Purpose::Setup)
    }

    pub(in crate::app::screens) fn before_a_game(game: Box<Request>, bytes: Vec<u8>) -> Screen {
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
            replacing: None,
            purpose,
        };
        preview.read_with(options);
        Words::Preview(preview.into()).screen()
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

    fn roles(&self) -> Vec<Role> {
        match &self.options.columns {
            Some(Columns::Roles(roles)) => roles.clone(),
            _ => self.table.as_ref().map(|table| table.roles().to_vec()).unwrap_or_default(),
        }
    }

    pub fn rows(&self) -> Vec<OptionKind> {
        let width = Some(self.roles().len()).filter(|&width| width > 1);
        let sheets = self.table.as_ref().map_or(0, |table| table.sheet_names().len());
        let columns = width.filter(|_| self.options.columns != Some(Columns::Categories));
        let mut rows: Vec<OptionKind> = (0..columns.unwrap_or(0)).map(OptionKind::Column).collect();
        rows.push(OptionKind::Language);
        rows.extend(width.map(|_| OptionKind::Shape));
        rows.extend((sheets > 1).then_some(OptionKind::Sheet));
        rows.extend(
            self.table
                .as_ref()
                .is_none_or(|table| table.takes_a_separator())
                .then_some(OptionKind::Separator),
        );
        rows.extend((sheets == 0).then_some(OptionKind::Encoding));
        rows
    }

    pub fn label(&self, row: OptionKind) -> String {
        words::option_label(row, self.table.as_ref().map_or(&[], |table| table.header()))
    }

    pub fn value(&self, row: OptionKind) -> String {
        let (mut choices, at) = self.choices(row);
        choices.swap_remove(at).0
    }

    /// The values that a row offers, and the place of the one in force.
    fn choices(&self, row: OptionKind) -> (Vec<Choice>, usize) {
        let now = || self.options.clone();
        // Other cells make other columns.
        let anew = || Options { columns: None, ..now() };
        let automatic = |options: Options| [(words::AUTOMATIC.to_owned(), options)].into_iter();
        let choices: Vec<Choice> = match row {
            OptionKind::Column(column) => {
                let with =
                    |role| Options { columns: Some(self.with_role(column, role)), ..self.settled.clone() };
                let at = ROLES.iter().position(|&role| role == self.roles()[column]);
                let choices = ROLES.map(|role| (words::role(role), with(role)));
                return (choices.into(), at.unwrap_or(ROLES.len() - 1));
            }
            OptionKind::Shape => {
                let by_category = Options { columns: Some(Columns::Categories), ..now() };
                vec![(words::BY_ROLE.into(), anew()), (words::BY_CATEGORY.into(), by_category)]
            }
            OptionKind::Language => Language::all()
                .map(|language| (language.to_string(), Options { language, ..now() }))
                .collect(),
            OptionKind::Sheet => {
                let names = self.table.iter().flat_map(|table| table.sheet_names());
                let named = names.map(|name| (tidy(name), Options { sheet: Some(name.clone()), ..anew() }));
                automatic(Options { sheet: None, ..anew() }).chain(named).collect()
            }
            OptionKind::Separator => {
                let named = Separator::choices()
                    .map(|mark| (mark.to_string(), Options { separator: Some(mark), ..anew() }));
                automatic(Options { separator: None, ..anew() }).chain(named).collect()
            }
            OptionKind::Encoding => {
                let with = |name: &str| Options { encoding: name.parse().ok(), ..now() };
                let named = ENCODINGS.split(' ').map(|name| (name.into(), with(name)));
                automatic(Options { encoding: None, ..now() }).chain(named).collect()
            }
        };
        let is_in_force =
            |options: &Options| *options == now() || (row != OptionKind::Shape && *options == anew());
        let at = choices.iter().rposition(|(_, options)| is_in_force(options));
        (choices, at.unwrap_or(0))
    }

    /// The column that had the role gets this column's old one.
    fn with_role(&self, column: usize, role: Role) -> Columns {
        let mut roles = self.roles();
        if let Some(other) = roles.iter().position(|&other| other == role && role != Role::Skip) {
            roles[other] = roles[column];
        }
        roles[column] = role;
        Columns::Roles(roles)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const LINES: &[(Key, Command)] = &[(Key::Char('l'), Command::Lines)];
        let peek = Binding::peek(self.shows_answers);
        let mut bindings = match self.lines {
            Some(_) => vec![
                Binding::new("L", keys::PHRASES, LINES),
                peek,
                Binding::PAGE,
                Binding::up_down(keys::SCROLL),
            ],
            None => vec![
                Binding::enter(if self.is_for_a_game() { keys::USE_IT } else { keys::NAME_AND_PLAY }),
                Binding::left_right(keys::CHANGE),
                peek,
                Binding::new("L", keys::LINES, LINES),
                Binding::PAGE,
                Binding::up_down(keys::CHOOSE),
            ],
        };
        if self.has_sheets_to_keep() && self.lines.is_none() {
            bindings.insert(2, Binding::new("A", keys::ALL_SHEETS, &[(Key::Char('a'), Command::Add)]));
        }
        bindings.extend([Binding::HELP, Binding::escape(keys::BACK)]);
        bindings
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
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
            Input::Command(Command::Add)
            | Input::Answered(Topic::NameList | Topic::ReplacePack | Topic::KeepSheets, _) => {
                self.keep(input, context)?
            }
            input => self.change_a_row(input, context),
        }
        Ok(Go::Stay)
    }

    fn change_a_row(&mut self, input: Input, context: &mut Context) {
        self.lines = None;
        let rows = self.rows();
        let (mut choices, at) = self.choices(rows[self.selected]);
        match input {
            Input::Command(command @ (Command::Left | Command::Right)) => {
                self.read_with(choices.swap_remove(command.moved(at, choices.len())).1);
            }
            Input::Command(Command::Toggle) => {
                let names = choices.into_iter().map(|(name, _)| name).collect();
                let title = self.label(rows[self.selected]);
                context.ask(Dialog::choose(Topic::ReadingChoice, title, names).starting_at(at));
            }
            Input::Answered(Topic::ReadingChoice, Answer::Chosen(at)) => {
                self.read_with(choices.swap_remove(at).1)
            }
            Input::Command(command) => self.selected = command.moved(self.selected, rows.len()),
            _ => {}
        }
    }

    fn account(&self) -> Result<Vec<Line>, String> {
        let fates = &self.found.as_ref().map_err(words::refusal)?.fates;
        let lines = self.table.iter().flat_map(|table| table.lines(fates));
        let is_shown = |line: &Line| fates.len() <= MOST_LINES || line.fate > Fate::Clue;
        Ok(lines.filter(is_shown).take(MOST_LINES).collect())
    }

    fn go_on(&self, context: &mut Context) -> Went {
        self.phrases()?;
        let options = self.settled.clone();
        match self.purpose.clone() {
            Purpose::Keep => {
                // Next week's sheet must not be offered this week's name.
                let sheet = options.sheet.and_then(|sheet| PackName::new(&format!("{} {sheet}", self.name)));
                let offer = sheet.or(PackName::new(&self.name)).map(|name| name.to_string());
                ask_for_a_name(Topic::NameList, words::NAME_THE_PACK, &offer.unwrap_or_default(), context);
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
    fn keep(&mut self, input: Input, context: &mut Context) -> Result<(), String> {
        match input {
            Input::Answered(Topic::NameList, answer) => match pack_name(answer.text(0))? {
                name if is_taken(&name, context) => {
                    context.ask(Dialog::confirm(Topic::ReplacePack, words::replace_pack(&name)));
                    self.replacing = Some(name);
                }
                name => change(&name, PackChange::Replace(self.phrases()?), context),
            },
            Input::Answered(Topic::ReplacePack, _) => {
                if let Some(name) = self.replacing.take() {
                    change(&name, PackChange::Replace(self.phrases()?), context);
                }
            }
            Input::Command(Command::Add) => {
                context.ask(Dialog::confirm(Topic::KeepSheets, words::keep_sheets(&self.sheets()?)));
            }
            Input::Answered(Topic::KeepSheets, _) => {
                context.request(Task::Words(WordsTask::KeepSheets(self.sheets()?)))
            }
            _ => {}
        }
        Ok(())
    }

    /// Every sheet is read as the one that shows.
    fn sheets(&self) -> Result<Workbook, String> {
        let sheets = reading::tabs::read(&self.bytes, &self.settled).map_err(|why| words::refusal(&why))?;
        let sheets = sheets.into_iter().map(|(name, found)| (name, found.items)).collect();
        Ok(Workbook { path: self.path.clone(), prefix: None, sheets })
    }

    fn phrases(&self) -> Result<Vec<Phrase>, String> {
        self.found.as_ref().map(|found| found.items.clone()).map_err(words::refusal)
    }
}

//! How a list was read, with a row for each thing that the user can say about it.

use std::sync::Arc;

use super::{Went, Words, ask_for_a_name, change, is_taken, pack_name};
use crate::app::screens::{Go, Screen};
use crate::app::wording::{keys, words};
use crate::app::{Answer, Binding, Command, Context, Dialog, Input, Topic};
use crate::phrases::packs::{PackChange, PackName};
use crate::phrases::{Language, Phrase};
use crate::reading::{
    self, Columns, Found, OptionKind, Options, ParsedFile, Rejected, Role, Separator, Subject,
};
use crate::text::tidy;

const ROLES: [Role; 4] = [Role::Phrase, Role::Clue, Role::Category, Role::Skip];
const ENCODINGS: &str = "utf-8 utf-16le windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 \
    windows-1257 macintosh";

#[derive(Clone, Debug)]
pub struct Preview {
    bytes: Arc<[u8]>,
    pub name: String,
    options: Options,
    table: Option<Arc<ParsedFile>>,
    pub found: Result<Found<Phrase>, Rejected>,
    /// Whether what shows is only the likeliest reading.
    pub is_a_guess: bool,
    pub selected: usize,
    pub shows_answers: bool,
    /// The pack that the user is being asked to replace.
    replacing: Option<PackName>,
}

/// A value of a row, and the options that choosing it gives.
type Choice = (String, Options);

impl Preview {
    pub(super) fn open(bytes: Vec<u8>, name: &str) -> Screen {
        let mut preview = Self {
            bytes: bytes.into(),
            name: tidy(name),
            options: Options::default(),
            table: None,
            found: Err(Rejected::NoWords),
            is_a_guess: false,
            selected: 0,
            shows_answers: false,
            replacing: None,
        };
        preview.read_with(Options::default());
        Words::Preview(preview.into()).screen()
    }

    fn read_with(&mut self, options: Options) {
        let read = |options: &Options| ParsedFile::read(&self.bytes, Subject::Phrases, options);
        let table = read(&options);
        let likeliest = table.as_ref().ok().and_then(|table| table.likeliest(&options));
        self.is_a_guess = likeliest.is_some();
        let table = likeliest.as_ref().map_or(table, read);
        let parsed = table.as_ref().map_err(Clone::clone);
        self.found = parsed.and_then(|table| reading::phrases::read(table, options.language));
        // On the way to the right roles there may be no phrase column, and the rows must stay.
        self.table = table.ok().map(Arc::new).or(self.table.take());
        self.options = options;
        self.selected = self.selected.min(self.rows().len() - 1);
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
        rows.extend(self.table.as_ref().is_none_or(|table| table.is_text()).then_some(OptionKind::Separator));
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
                let with = |role| Options { columns: Some(self.with_role(column, role)), ..now() };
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
                let all = [Separator::None].into_iter().chain(Separator::usual());
                let named = all.map(|mark| (mark.to_string(), Options { separator: Some(mark), ..anew() }));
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
        vec![
            Binding::enter(keys::NAME_AND_PLAY),
            Binding::left_right(keys::CHANGE),
            Binding::peek(self.shows_answers),
            Binding::PAGE,
            Binding::up_down(keys::CHOOSE),
            Binding::HELP,
            Binding::escape(keys::BACK),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
        let rows = self.rows();
        let (mut choices, at) = self.choices(rows[self.selected]);
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Peek) => self.shows_answers = !self.shows_answers,
            Input::Command(command @ (Command::PageUp | Command::PageDown)) => context.scroll(command),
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
            Input::Command(Command::Confirm) => {
                self.phrases()?;
                let offer = PackName::new(&self.name).map(|name| name.to_string()).unwrap_or_default();
                ask_for_a_name(Topic::NameList, words::NAME_THE_PACK, &offer, context);
            }
            Input::Command(command) => self.selected = command.moved(self.selected, rows.len()),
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
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn phrases(&self) -> Result<Vec<Phrase>, String> {
        self.found.as_ref().map(|found| found.items.clone()).map_err(words::refusal)
    }
}

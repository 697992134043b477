//! The rows that say how the list is read, and the values that each offers.

use super::{Preview, Question};
use crate::app::screens::words::sentences;
use crate::app::{Answer, Command, Context, Dialog, Input};
use crate::phrases::Language;
use crate::reading::{Columns, OptionKind, Options, Role, Separator};
use crate::text::tidy;

const ROLES: [Role; 4] = [Role::Phrase, Role::Clue, Role::Category, Role::Skip];
const ENCODINGS: &str = "utf-8 utf-16le windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 \
    windows-1257 macintosh";

/// A value of a row, and the options that choosing it gives.
type Choice = (String, Options);

impl Preview {
    fn roles(&self) -> Vec<Role> {
        match &self.options.columns {
            Some(Columns::Roles(roles)) => roles.clone(),
            _ => self.table.as_ref().map(|table| table.roles().to_vec()).unwrap_or_default(),
        }
    }

    pub fn rows(&self) -> Vec<OptionKind> {
        let columns = self.roles().len();
        let sheets = self.table.as_ref().map_or(0, |table| table.sheet_names().len());
        let mut rows = Vec::new();
        if columns > 1 && self.options.columns != Some(Columns::Categories) {
            rows.extend((0..columns).map(OptionKind::Column));
        }
        rows.push(OptionKind::Language);
        if columns > 1 {
            rows.push(OptionKind::Shape);
        }
        if sheets > 1 {
            rows.push(OptionKind::Sheet);
        }
        if self.table.as_ref().is_none_or(|table| table.takes_a_separator()) {
            rows.push(OptionKind::Separator);
        }
        if sheets == 0 {
            rows.push(OptionKind::Encoding);
        }
        rows
    }

    pub fn label(&self, row: OptionKind) -> String {
        sentences::option_label(row, self.table.as_ref().map_or(&[], |table| table.header()))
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
        let automatic = |options: Options| [("automatic".to_owned(), options)].into_iter();
        let choices: Vec<Choice> = match row {
            OptionKind::Column(column) => {
                let with =
                    |role| Options { columns: Some(self.with_role(column, role)), ..self.settled.clone() };
                let at = ROLES.iter().position(|&role| role == self.roles()[column]);
                let choices = ROLES.map(|role| (sentences::role(role), with(role)));
                return (choices.into(), at.unwrap_or(ROLES.len() - 1));
            }
            OptionKind::Shape => {
                let by_category = Options { columns: Some(Columns::Categories), ..now() };
                vec![("roles".into(), anew()), ("categories".into(), by_category)]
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

    pub(super) fn change_a_row(&mut self, input: Input, context: &mut Context) {
        self.lines = None;
        let rows = self.rows();
        let (mut choices, at) = self.choices(rows[self.selected]);
        match input {
            Input::Command(command @ (Command::Left | Command::Right)) => {
                self.read_with(choices.swap_remove(command.moved(at, choices.len())).1);
            }
            Input::Command(Command::Toggle) => {
                let names = choices.into_iter().map(|(name, _)| name);
                let title = self.label(rows[self.selected]);
                context.ask(Dialog::choose(title, names).starting_at(at));
                self.asked = Some(Question::Choice);
            }
            Input::Answered(Answer::Chosen(at)) => self.read_with(choices.swap_remove(at).1),
            Input::Command(command) => self.selected = command.moved(self.selected, rows.len()),
            _ => {}
        }
    }
}

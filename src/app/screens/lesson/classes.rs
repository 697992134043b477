//! The list of classes.

use super::{Lessons, Went, changes};
use crate::app::screens::{Go, SetupForm};
use crate::app::wording::{self, class, keys, labels};
use crate::app::{Binding, ClassQuestion, ClassRow, Command, Context, Data, Dialog, Input, Request, Topic};
use crate::games::{GameKind, Name};
use crate::records::Group;

#[derive(Clone, Debug, Default)]
pub struct ClassList {
    selected: usize,
}

impl ClassList {
    pub fn rows(data: &Data) -> Vec<ClassRow<'_>> {
        data.overview.groups.iter().map(ClassRow::Class).chain([ClassRow::New, ClassRow::NoClass]).collect()
    }

    /// A class may have been removed meanwhile.
    pub fn selected(&self, data: &Data) -> usize {
        self.selected.min(Self::rows(data).len() - 1)
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::OPEN),
            Binding::up_down(keys::CHOOSE),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
        let rows = Self::rows(context.data).len();
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) => return Ok(self.open(context)),
            Input::Command(Command::Pick(number)) if (1..=rows).contains(&number) => {
                self.selected = number - 1;
                return Ok(self.open(context));
            }
            Input::Command(Command::Pick(_)) => {}
            Input::Command(command) => self.selected = command.moved(self.selected(context.data), rows),
            Input::Answered(Topic::Class(ClassQuestion::Name), answer) => {
                let name = Name::new(answer.text(0)).map_err(|why| why.to_string())?;
                if context.data.overview.group(Some(&name)).is_some() {
                    return Err(wording::group_is_taken(&name));
                }
                let class = Group::new(name, Vec::new());
                changes::ask_about_the_roster(&class, context);
                return Ok(Go::Open(Lessons::open(Some(class), context)));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn open(&self, context: &mut Context) -> Go {
        match Self::rows(context.data)[self.selected(context.data)] {
            ClassRow::Class(class) => Go::Open(Lessons::open(Some(class.clone()), context)),
            ClassRow::NoClass => Go::Open(SetupForm::open(Request::new(GameKind::FOR_CLASSES), context)),
            ClassRow::New => {
                context.ask(Dialog::fill(
                    Topic::Class(ClassQuestion::Name),
                    class::NEW_CLASS,
                    &[(labels::NAME, "")],
                ));
                Go::Stay
            }
        }
    }
}

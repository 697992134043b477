//! The list of classes.

use super::{Lessons, Went, changes};
use crate::app::screens::{Go, SetupForm};
use crate::app::wording::{class, keys, labels};
use crate::app::{
    Answer, Binding, ClassQuestion, ClassRow, Command, Context, Data, Dialog, Input, Request, Task, Tone,
    Topic,
};
use crate::games::{GameKind, Name};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, NameChange, Turnover};

#[derive(Clone, Debug, Default)]
pub struct ClassList {
    selected: usize,
    /// The removed classes that the open question is about.
    asked_about: Vec<Name>,
}

impl ClassList {
    pub fn rows(data: &Data) -> Vec<ClassRow<'_>> {
        let groups = &data.overview.groups;
        let mut rows: Vec<ClassRow> = groups.present.iter().map(ClassRow::Class).collect();
        rows.extend([ClassRow::New, ClassRow::NoClass]);
        rows.extend(groups.removed().next().map(|_| ClassRow::BringBack));
        rows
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
                    return Err(class::refused(&GroupRefusal::GroupIsTaken(name)));
                }
                changes::ask_about_the_roster(&Group::new(name.clone(), Vec::new()), context);
                return Ok(Go::Open(Lessons::open(Some(name), context)));
            }
            Input::Answered(Topic::Class(ClassQuestion::BringBack), Answer::Chosen(at)) => context.request(
                Task::ChangeGroup(GroupOrder::new(self.asked_about[at].clone(), GroupChange::Restore)),
            ),
            _ => {}
        }
        Ok(Go::Stay)
    }

    pub(super) fn changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        if order.changes == [GroupChange::Remove] {
            let task = Task::Amend(NameChange::RemoveGroup(order.group.clone()));
            context.ask(Dialog::before(task, class::remove_names(&order.group)));
        } else if let Some(news) = class::changed(order, turnover) {
            let mut classes = context.data.overview.groups.present.iter();
            self.selected = classes.position(|class| class.name.is_same(&order.group)).unwrap_or(0);
            context.tell(Tone::Advice, news);
        }
    }

    fn open(&mut self, context: &mut Context) -> Go {
        match Self::rows(context.data)[self.selected(context.data)] {
            ClassRow::Class(class) => Go::Open(Lessons::open(Some(class.name.clone()), context)),
            ClassRow::NoClass => Go::Open(SetupForm::open(Request::new(GameKind::Lesson), context)),
            ClassRow::BringBack => {
                self.asked_about =
                    context.data.overview.groups.removed().map(|class| class.name.clone()).collect();
                let names = self.asked_about.iter().map(Name::to_string).collect();
                context.ask(Dialog::choose(Topic::Class(ClassQuestion::BringBack), class::BRING_BACK, names));
                Go::Stay
            }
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

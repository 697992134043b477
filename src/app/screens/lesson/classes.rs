//! The list of classes.

use super::{Classroom, sentences};
use crate::app::screens::{Component, Go, Handled, Screen, SetupForm};
use crate::app::speech::{Meaning, Speech, all_numbered, pick};
use crate::app::wording::{Section, labels};
use crate::app::{Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Request, Task, Tone};
use crate::games::{GameKind, Name};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, NameChange, Turnover};

const NEW_CLASS: &str = "New class";
const BRING_BACK: &str = "Bring back";

#[derive(Clone, Copy)]
pub enum ClassRow<'a> {
    Class(&'a Group),
    New,
    NoClass,
    BringBack,
}

impl ClassRow<'_> {
    /// Its label, and what it is for.
    pub fn cells(self, data: &Data) -> [String; 2] {
        match self {
            Self::Class(class) => [class.name.to_string(), sentences::summary(class, data)],
            Self::New => [NEW_CLASS, "Name it, and give it its pupils."].map(String::from),
            Self::BringBack => [BRING_BACK, "Undo the removal of a class."].map(String::from),
            Self::NoClass => {
                ["Without a class", "Practise a list by yourself, or with a few friends."].map(String::from)
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct ClassList {
    selected: usize,
    /// The removed classes that the open question is about.
    asked_about: Vec<Name>,
}

impl ClassList {
    pub const TITLE: &str = "Classes";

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

    fn changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        if order.changes == [GroupChange::Remove] {
            let task = Task::Amend(NameChange::RemoveGroup(order.group.clone()));
            context.ask(Dialog::before(task, remove_names(&order.group)));
        } else if let Some(news) = sentences::changed(order, turnover) {
            let mut classes = context.data.overview.groups.present.iter();
            self.selected = classes.position(|class| class.name.is_same(&order.group)).unwrap_or(0);
            context.tell(Tone::Advice, news);
        }
    }

    fn open(&mut self, context: &mut Context) -> Go {
        match Self::rows(context.data)[self.selected(context.data)] {
            ClassRow::Class(class) => Go::Open(Screen::Classroom(Classroom::new(class.name.clone()).into())),
            ClassRow::NoClass => Go::Open(SetupForm::open(Request::new(GameKind::Lesson), context)),
            ClassRow::BringBack => {
                self.asked_about =
                    context.data.overview.groups.removed().map(|class| class.name.clone()).collect();
                context.ask(Dialog::choose(BRING_BACK, &self.asked_about));
                Go::Stay
            }
            ClassRow::New => {
                context.ask(Dialog::fill(NEW_CLASS, &[(labels::NAME, "")]));
                Go::Stay
            }
        }
    }
}

impl Component for ClassList {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::enter("open"),
            Binding::up_down("choose"),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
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
            Input::Answered(Answer::Chosen(at)) => {
                let order = GroupOrder::new(self.asked_about[at].clone(), GroupChange::Restore);
                context.request(Task::ChangeGroup(order));
            }
            Input::Answered(answer) => {
                let name = Name::new(answer.text(0)).map_err(|why| why.to_string())?;
                if context.data.overview.group(Some(&name)).is_some() {
                    return Err(sentences::refused(&GroupRefusal::GroupIsTaken(name)));
                }
                return Ok(Go::Open(Classroom::open_new(name, context)));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let rows = Self::rows(data).into_iter().map(|row| row.cells(data).join(": "));
        Speech::titled(Self::TITLE, all_numbered(rows), "Number of a class, or /back")
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        Some(Meaning::press(&[pick(line, Self::rows(data).len())?]))
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        super::help()
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        match happening {
            Happening::Shown => context.refresh_memories(),
            Happening::GroupChanged(order, turnover) => self.changed(&order, turnover, context),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

fn remove_names(class: &Name) -> String {
    format!(
        "{class} is removed. Also take its pupils' names off every leaderboard and game, unless they are in \
         another class? Then neither they nor {class} can be brought back."
    )
}

//! The Lesson screen, in two parts: the list of classes, and one class.

mod changes;
mod classes;
mod classroom;

pub use classes::ClassList;
pub use classroom::Classroom;

use super::{Go, Screen};
use crate::app::{Binding, Context, Input, Task, WordsReply};
use crate::games::Name;
use crate::records::{GroupOrder, Turnover};

#[derive(Clone, Debug)]
pub enum Lessons {
    Classes(ClassList),
    Class(Box<Classroom>),
}

impl Lessons {
    /// Opens at this class, or else at the list of classes.
    pub(super) fn open(class: Option<Name>, context: &mut Context) -> Screen {
        context.request(Task::ListPacks);
        Screen::Lessons(match class {
            Some(class) => Self::Class(Classroom::new(class, context.data).into()),
            None => Self::Classes(ClassList::default()),
        })
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Classes(_) => ClassList::bindings(),
            Self::Class(room) => room.bindings(),
        }
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let went = match self {
            Self::Classes(list) => list.handle(input, context),
            Self::Class(room) => room.handle(input, context),
        };
        went.unwrap_or_else(|warning| {
            context.warn(warning);
            Go::Stay
        })
    }

    pub(super) fn group_changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        match self {
            Self::Classes(list) => list.changed(order, turnover, context),
            Self::Class(room) => room.changed(order, turnover, context),
        }
    }

    pub(super) fn awaits(&self, reply: &WordsReply) -> bool {
        matches!(self, Self::Class(room) if room.awaits(reply))
    }

    pub(super) fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Go {
        let Self::Class(room) = self else { return Go::Stay };
        room.receive(reply, context).unwrap_or_else(|warning| {
            context.warn(warning);
            Go::Stay
        })
    }
}

/// Where an input leads. The error is a warning for the player.
type Went = Result<Go, String>;

//! Lesson's screens: the list of classes, one class, and a class in its lesson.

mod changes;
mod choices;
mod class_lesson;
mod classes;
mod classroom;
mod pupils;
pub mod sentences;

pub use choices::{ClassAction, ClassOption, ClassQuestion, ClassRow, RosterChange, TeamsChange};
pub use class_lesson::ClassLesson;
pub use classes::ClassList;
pub use classroom::Classroom;

use super::Screen;
use crate::app::wording::{self, Section};
use crate::app::{Context, GameSettings, Task};
use crate::games::{GameKind, Name, ScorePer};

/// Opens at this class, or else at the list of classes.
pub(super) fn open(class: Option<Name>, context: &mut Context) -> Screen {
    context.request(Task::ListPacks);
    match class {
        Some(class) => Screen::Classroom(Classroom::new(class, context.data).into()),
        None => Screen::Classes(ClassList::default()),
    }
}

fn help() -> Vec<Section> {
    let own = (GameKind::Lesson.title(), sentences::HELP.into());
    [vec![own], wording::help_on(GameSettings::standard(GameKind::Lesson, ScorePer::default()))].concat()
}

//! Lesson's screens: the list of classes, one class, and a class in its lesson.

mod class_lesson;
mod classes;
pub mod classroom;
pub mod sentences;

pub use class_lesson::ClassLesson;
pub use classes::ClassList;
pub use classroom::Classroom;

use super::Screen;
use crate::app::games::lesson::{REVIEWS, how_to_play};
use crate::app::wording::Section;
use crate::app::{Context, Task};
use crate::games::teaching::Answering;
use crate::games::{GameKind, Name};

/// Opens at this class, or else at the list of classes.
pub(super) fn open(class: Option<Name>, context: &mut Context) -> Screen {
    context.request(Task::ListPacks);
    // The lists may have changed too, so they are read in any case, and once.
    context.data.are_memories_old = false;
    context.request(Task::LoadMemories);
    match class {
        Some(class) => Screen::Classroom(Classroom::new(class).into()),
        None => Screen::Classes(ClassList::default()),
    }
}

fn help() -> Vec<Section> {
    vec![
        (GameKind::Lesson.title(), sentences::HELP.into()),
        ("Every team answers", how_to_play(Answering::Everyone)),
        ("Taking turns", how_to_play(Answering::InTurn)),
        ("Review", REVIEWS.into()),
    ]
}

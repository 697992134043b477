//! A past game of a lone player beside the expert's. It is worked out when a player's page shows it.

use crate::app::games::{Form, Note};
use crate::games::Level;
use crate::records::{Effort, Record, RivalGame, has_help};

#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    pub own: Effort,
    pub expert: Effort,
    /// `None` without a move, and after help, which would pass for skill.
    pub form: Option<Form>,
}

impl Appraisal {
    /// `None` if the record does not follow the rules.
    pub fn of(record: &Record) -> Option<Self> {
        let notes: Vec<Note> = if has_help(record) {
            Vec::new()
        } else {
            record.past_moves().map(|past| Note::on(&past)).collect()
        };
        Some(Self {
            own: Effort::of_the_player(record, &record.replay()?),
            expert: RivalGame::by(Level::Expert, record)?.effort(),
            form: Form::of(notes.iter()),
        })
    }
}

//! A lesson that has been taught, wholly or in part.

use jiff::civil::Date;

use super::Taught;
use crate::games::teaching::Grasp;
use crate::phrases::Phrase;
use crate::records::{GameId, Standing};

#[derive(Clone, Debug, PartialEq)]
pub struct PastLesson {
    pub id: GameId,
    /// Of its last move.
    pub date: Date,
    pub taught: Taught,
    /// None until it is finished.
    pub standings: Vec<Standing>,
}

impl PastLesson {
    pub fn is_finished(&self) -> bool {
        !self.standings.is_empty()
    }

    /// Each word, with the day on which it was asked.
    pub fn askings(&self) -> impl Iterator<Item = (&Phrase, Date, Grasp)> {
        self.taught.words.iter().enumerate().map(|(at, (phrase, grasp))| {
            let sitting = self.taught.days.iter().rfind(|&&(_, asked_before)| asked_before <= at);
            (phrase, sitting.map_or(self.date, |&(day, _)| day), *grasp)
        })
    }
}

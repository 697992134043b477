//! What the coach says of a move, and what that comes to over a game.

use crate::app::games;
use crate::records::PastMove;
use crate::strategy::judgement::Judgement;
use crate::text::count;

#[derive(Clone, Debug, Default)]
pub struct Note {
    pub judgement: Option<Judgement>,
    pub left: Option<Left>,
    pub sentences: Vec<String>,
}

/// What could still be the secret.
#[derive(Clone, Debug)]
pub struct Left {
    /// As in `6 words were left`.
    pub heading: String,
    /// `None` if there are too many.
    pub list: Option<String>,
}

impl Left {
    pub fn heading(left: i64, thing: &str) -> String {
        format!("{} {} left", count(left, thing), if left == 1 { "was" } else { "were" })
    }
}

impl Note {
    pub fn on(past: &PastMove) -> Self {
        past.events.first().and_then(|event| games::of(past.before.view()).coach(event)).unwrap_or_default()
    }
}

/// The means of a player's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub skill: u32,
    pub luck: Option<u32>,
}

impl Form {
    /// `None` if no move was judged.
    pub fn of<'a>(notes: impl Iterator<Item = &'a Note> + Clone) -> Option<Self> {
        let judged = notes.filter_map(|note| note.judgement.as_ref());
        Some(Self {
            skill: mean(judged.clone().map(|one| one.skill))?,
            luck: mean(judged.filter_map(|one| one.luck)),
        })
    }
}

pub fn mean(figures: impl Iterator<Item = u32>) -> Option<u32> {
    let (sum, count) = figures.fold((0, 0), |(sum, count), figure| (sum + figure, count + 1));
    (sum + count / 2).checked_div(count)
}

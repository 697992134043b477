//! What was taught in one game, as its outcome keeps it.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::games::teaching::{Asked, Grasp};
use crate::games::{Game, Name, Player};
use crate::phrases::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taught {
    pub class: Option<Name>,
    pub term: usize,
    pub is_in_teams: bool,
    /// Each with how it went when it was first asked.
    pub words: Vec<(Phrase, Grasp)>,
    /// Everyone who was there.
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    pub turns: usize,
    pub right: usize,
}

impl Taught {
    /// `None` for a game that teaches nothing, or in which a computer answered.
    pub fn of(record: &Record, game: &Game) -> Option<Self> {
        if record.setup.has_a_computer() {
            return None;
        }
        let Asked { words, attempts, present } = game.current().taught()?;
        let (players, mut pupils) = (record.players(), Vec::new());
        for (seat, player) in players.iter().enumerate() {
            for (place, name) in player.people().iter().enumerate() {
                let own = attempts.iter().filter(|attempt| (attempt.seat.0, attempt.pupil) == (seat, place));
                let (turns, right) = (own.clone().count(), own.filter(|attempt| attempt.is_right).count());
                if turns > 0 || present[seat].get(place) != Some(&false) {
                    pupils.push(Pupil { name: name.clone(), turns, right });
                }
            }
        }
        let (class, term) = (record.setup.group.clone(), record.setup.choices.teaching.term);
        Some(Self { class, term, is_in_teams: players.iter().any(Player::is_a_team), words, pupils })
    }

    /// Teams without a class, or several people, have no memory.
    pub fn learner(&self) -> Option<Learner> {
        let names: Vec<&Name> = self.pupils.iter().map(|pupil| &pupil.name).collect();
        Learner::of(self.class.as_ref(), &names)
    }
}

/// Whose memory a game adds to. Names are kept in the form that [`Name::key`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Learner {
    Class(String),
    Person(String),
}

impl Learner {
    pub fn of(class: Option<&Name>, people: &[&Name]) -> Option<Self> {
        match (class, people) {
            (Some(class), _) => Some(Self::Class(class.key())),
            (None, [person]) => Some(Self::Person(person.key())),
            (None, _) => None,
        }
    }
}

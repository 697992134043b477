//! What was taught in one game, as its outcome keeps it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Register;
use crate::games::teaching::{Asked, Grasp, WordChoice};
use crate::games::{Game, GameKind, Move, Name, Player, Seat};
use crate::phrases::Phrase;
use crate::records::{ClassId, Group, MemberId, Record, Setup, Source};

/// Format 3 had none of the fields that may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taught {
    class: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class_id: Option<ClassId>,
    pub term: usize,
    pub is_in_teams: bool,
    /// In seat order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<Option<MemberId>>,
    /// The name of its list, or "review".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// Each with how it went when it was first asked.
    pub words: Vec<(Phrase, Grasp)>,
    /// The days on which it began and went on, each with how many words had been asked before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) days: Vec<(Date, usize)>,
    /// Everyone who was there.
    pub pupils: Vec<Mark>,
    /// Its words were played again just after their answers had shown, so it counts for nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_replay: bool,
}

/// How one pupil did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Without one, as for a latecomer, the name says whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<MemberId>,
    pub name: Name,
    pub turns: usize,
    pub right: usize,
}

impl Taught {
    /// `None` for a game that teaches nothing, or in which a computer answered.
    pub fn of(record: &Record, game: &Game) -> Option<Self> {
        let setup = &record.setup;
        if setup.has_a_computer() {
            return None;
        }
        let Asked { words, attempts, .. } = game.current().taught()?;
        let registers = registers_of_each_day(record, game);
        let (players, mut pupils) = (record.players(), Vec::new());
        for (seat, player) in (0..).map(Seat).zip(&players) {
            for (place, name) in player.people().iter().enumerate() {
                let own = attempts.iter().filter(|attempt| (attempt.seat, attempt.pupil) == (seat, place));
                let (turns, right) = (own.clone().count(), own.filter(|attempt| attempt.is_right).count());
                if turns > 0 || registers.iter().any(|register| register.has_at(seat, place)) {
                    let id = setup.roll.as_ref().and_then(|roll| roll.pupil(seat, place));
                    pupils.push(Mark { id, name: name.clone(), turns, right });
                }
            }
        }
        let day = |mv: &Move| if let Move::Day(day, asked) = *mv { Some((day, asked)) } else { None };
        Some(Self {
            class: setup.group.clone(),
            class_id: setup.class_id(),
            term: setup.choices.teaching.term,
            is_in_teams: players.iter().any(Player::is_a_team),
            teams: setup.roll.as_ref().map(|roll| roll.teams.clone()).unwrap_or_default(),
            topic: topic(setup),
            words,
            days: record.moves.iter().filter_map(day).collect(),
            pupils,
            is_a_replay: setup.phrases.is_known(),
        })
    }

    pub fn is_of_format_3(&self) -> bool {
        self.days.is_empty()
    }

    pub fn last_day(&self) -> Option<Date> {
        self.days.last().map(|&(day, _)| day)
    }

    pub fn class(&self) -> Option<ClassId> {
        self.class_id.or(self.class.as_ref().map(ClassId::of_an_old_class))
    }

    /// Teams without a class, or several people, have no memory.
    pub fn learner(&self) -> Option<Learner> {
        Learner::of(self.class(), self.pupils.iter().map(|pupil| &pupil.name))
    }

    /// Whether it was for this class, or for some of its pupils without a class.
    pub fn is_of(&self, class: &Group) -> bool {
        class.took_part(self.class(), self.pupils.iter().map(|pupil| &pupil.name))
    }
}

/// Each as it was when the lesson stopped for that day.
fn registers_of_each_day(record: &Record, game: &Game) -> Vec<Register> {
    let goes_on = |at: &usize| matches!(record.moves[*at], Move::Day(_, asked_before) if asked_before > 0);
    let earlier = (0..record.moves.len()).filter(goes_on).filter_map(|at| record.replay_to(at));
    earlier.map(|game| Register::of(record, &game)).chain([Register::of(record, game)]).collect()
}

/// The name of a game's list, or "review".
pub fn topic(setup: &Setup) -> Option<String> {
    match (&setup.phrases, setup.choices.teaching.words) {
        (_, WordChoice::Review) => Some("review".into()),
        (Source::File(file), _) if setup.game == GameKind::Lesson => {
            file.list_name().map(|name| name.to_string())
        }
        (source, _) => source.label(),
    }
}

/// Whose memory a game adds to. A person's name is kept in the form that [`Name::key`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Learner {
    Class(ClassId),
    Person(String),
}

impl Learner {
    pub fn of<'a>(class: Option<ClassId>, mut people: impl Iterator<Item = &'a Name>) -> Option<Self> {
        match (class, people.next(), people.next()) {
            (Some(class), ..) => Some(Self::Class(class)),
            (None, Some(person), None) => Some(Self::Person(person.key())),
            (None, ..) => None,
        }
    }
}

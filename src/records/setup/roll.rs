//! Which of a class's teams and pupils sit at the table.

use serde::{Deserialize, Serialize};

use crate::games::{Player, Seat};
use crate::records::{ClassId, Group, MemberId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollCall {
    /// If the class has another number of teams, they are dealt afresh.
    pub teams: Option<usize>,
}

/// The lists are in seat order. A guest has no id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub class: ClassId,
    /// Whether everyone who was there took part.
    pub is_whole: bool,
    pub teams: Vec<Option<MemberId>>,
    pupils: Vec<Vec<Option<MemberId>>>,
}

impl Roll {
    pub fn of(class: &Group, players: &[Player], is_whole: bool) -> Self {
        let team = |seat: &Player| Some(class.teams.iter().find(|team| team.name.is_same(&seat.name))?.id);
        let pupils =
            |seat: &Player| seat.people().iter().map(|name| Some(class.pupil_called(name)?.id)).collect();
        Self {
            class: class.id,
            is_whole,
            teams: players.iter().map(team).collect(),
            pupils: players.iter().map(pupils).collect(),
        }
    }

    pub fn team(&self, seat: Seat) -> Option<MemberId> {
        *self.teams.get(seat.0)?
    }

    pub fn pupil(&self, seat: Seat, place: usize) -> Option<MemberId> {
        *self.pupils.get(seat.0)?.get(place)?
    }
}

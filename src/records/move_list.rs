//! The moves of a record, with what the next move needs to know of them at hand. That keeps the cost of a
//! move the same however long the game has run.

use derive_more::Deref;
use serde::{Deserialize, Serialize, Serializer};

use crate::games::{Move, Order};

#[derive(Clone, Debug, Default, PartialEq, Deref, Deserialize)]
#[serde(from = "Vec<Move>")]
pub struct MoveList {
    /// With those that were taken back.
    #[deref(forward)]
    all: Vec<Move>,
    tally: Tally,
}

/// Of the moves that have not been taken back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub moves: usize,
    pub worths: usize,
    pub spins: usize,
    /// The orders that bring or rename a player.
    pub namings: Vec<Order>,
}

impl Tally {
    fn of(moves: &[Move]) -> Self {
        let mut tally = Self::default();
        for mv in kept(moves) {
            tally.count(mv);
        }
        tally
    }

    fn count(&mut self, mv: &Move) {
        self.moves += 1;
        match mv {
            Move::Worth(_) => self.worths += 1,
            Move::Spin(_) => self.spins += 1,
            Move::Host(order @ (Order::Add { .. } | Order::Rename(..) | Order::Join(..))) => {
                self.namings.push(order.clone())
            }
            _ => {}
        }
    }
}

impl MoveList {
    pub fn push(&mut self, mv: Move) {
        self.all.push(mv);
        match self.all.last() {
            Some(Move::Undo(_)) | None => self.tally = Tally::of(&self.all),
            Some(mv) => self.tally.count(mv),
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// For any change but a new move.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Vec<Move>) -> T) -> T {
        let result = change(&mut self.all);
        self.tally = Tally::of(&self.all);
        result
    }
}

impl From<Vec<Move>> for MoveList {
    fn from(all: Vec<Move>) -> Self {
        Self { tally: Tally::of(&all), all }
    }
}

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.all.serialize(serializer)
    }
}

/// The moves that have not been taken back.
pub fn kept(moves: &[Move]) -> Vec<&Move> {
    let mut kept = Vec::with_capacity(moves.len());
    for mv in moves {
        match *mv {
            Move::Undo(count) => kept.truncate(kept.len().saturating_sub(count)),
            _ => kept.push(mv),
        }
    }
    kept
}

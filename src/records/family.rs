//! The family table: who has won how many parties and matches.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Outcome, PLACES};
use crate::games::{Name, best_first};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FamilyRow {
    pub name: Name,
    /// Of their last game.
    pub date: Date,
    pub wins: u32,
    pub played: u32,
}

/// Whoever played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FamilyTable(pub Vec<FamilyRow>);

impl FamilyTable {
    pub fn count(&mut self, outcome: &Outcome) {
        // In this order, the latest game decides between players with as many wins.
        for seat in best_first(outcome.players.iter().map(|standing| standing.rank)) {
            let standing = &outcome.players[seat.0];
            // Teams change from one party to the next, so it counts for their members.
            for name in standing.people().iter().filter(|name| !name.is_removed()) {
                let earlier = self.0.iter().rposition(|row| row.name.is_same(name));
                let earlier = earlier.map(|at| self.0.remove(at));
                let (wins, played) = earlier.map_or((0, 0), |row| (row.wins, row.played));
                self.0.push(FamilyRow {
                    name: name.clone(),
                    date: outcome.date,
                    wins: wins + u32::from(standing.rank == 1),
                    played: played + 1,
                });
            }
        }
    }

    /// The most wins first. Among equals, whoever got there first.
    pub fn top(&self) -> Vec<&FamilyRow> {
        let mut top: Vec<&FamilyRow> = self.0.iter().collect();
        top.sort_by_key(|row| Reverse(row.wins));
        top.truncate(PLACES);
        top
    }
}

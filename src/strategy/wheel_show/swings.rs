//! The decisions of a Wheel Show that won or cost most. Only banked money counts as won.

use crate::games::board::BoardEvent;
use crate::games::wheel_show::{BONUS_PRIZE, Prize, WheelShowEvent, WheelShowView};
use crate::games::{Event, Points, Seat, What};
use crate::phrases::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub seat: Seat,
    pub round: usize,
    pub decision: Decision,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Won(Gain),
    Cost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Call(Letter),
    Solve,
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Bankrupt,
    Bonus,
    // These gave the turn away, and another player banked the round.
    LostTurn,
    Miss(Letter),
    WrongSolve,
    Pass,
}

#[derive(Default)]
pub struct Swings {
    settled: Vec<Swing>,
    /// What this round's moves come to depends on who solves it.
    open: Vec<Swing>,
}

impl Swings {
    pub fn add(&mut self, before: &WheelShowView, event: &Event) {
        let seat = before.seats.turn();
        let held = before.money[seat.0];
        let swing = |decision, points| Swing { seat, round: before.round, decision, points };
        let lost_turn = match event.what {
            What::Board(BoardEvent::Called { letter, tiles: 0, .. })
            | What::Board(BoardEvent::Bought { letter, tiles: 0, .. }) => Loss::Miss(letter),
            What::WheelShow(WheelShowEvent::Spun { prize: Prize::LoseATurn, .. }) => Loss::LostTurn,
            What::Board(BoardEvent::SolvedWrong { .. }) => Loss::WrongSolve,
            What::Board(BoardEvent::Passed) => Loss::Pass,
            What::Board(BoardEvent::Called { letter, points, .. }) => {
                return self.open.push(swing(Decision::Won(Gain::Call(letter)), points.unwrap_or(0)));
            }
            What::WheelShow(WheelShowEvent::Spun { prize: Prize::Bankrupt, .. }) => {
                self.open.retain(|earlier| earlier.seat != seat);
                return self.settled.push(swing(Decision::Cost(Loss::Bankrupt), held));
            }
            What::WheelShow(WheelShowEvent::RoundWon { banked, .. }) => {
                let stands = |open: &Swing| (open.seat == seat) == matches!(open.decision, Decision::Won(_));
                self.settled.extend(self.open.drain(..).filter(stands));
                return self.settled.push(swing(Decision::Won(Gain::Solve), banked));
            }
            What::WheelShow(WheelShowEvent::BonusWon { .. }) => {
                return self.settled.push(swing(Decision::Won(Gain::Bonus), BONUS_PRIZE));
            }
            What::WheelShow(WheelShowEvent::BonusLost { .. }) => {
                return self.settled.push(swing(Decision::Cost(Loss::Bonus), BONUS_PRIZE));
            }
            _ => return,
        };
        // Only the last turn given away lost the money.
        self.open.retain(|earlier| earlier.seat != seat || matches!(earlier.decision, Decision::Won(_)));
        self.open.push(swing(Decision::Cost(lost_turn), held));
    }

    pub fn largest_first(mut self) -> Vec<Swing> {
        self.settled.retain(|swing| swing.points > 0);
        self.settled.sort_by_key(|swing| std::cmp::Reverse(swing.points));
        self.settled
    }
}

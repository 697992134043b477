//! What a person at the table can see.

use super::board::Board;
use super::codebreaker::CodebreakerView;
use super::number::NumbersView;
use super::phrase::PhraseBoardView;
use super::show::WheelShowView;
use super::toss_up::TossUpView;
use super::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View<'a> {
    Numbers(&'a NumbersView),
    PhraseBoard(&'a PhraseBoardView),
    WheelShow(&'a WheelShowView),
    TossUp(&'a TossUpView),
    Codebreaker(&'a CodebreakerView),
}

impl<'a> View<'a> {
    pub fn board(self) -> Option<&'a Board> {
        match self {
            Self::Numbers(_) | Self::Codebreaker(_) => None,
            Self::PhraseBoard(view) => Some(&view.board),
            Self::WheelShow(view) => Some(&view.board),
            Self::TossUp(view) => Some(&view.board),
        }
    }

    pub fn seats(self) -> &'a Seats {
        match self {
            Self::Numbers(view) => &view.seats,
            Self::PhraseBoard(view) => &view.seats,
            Self::WheelShow(view) => &view.seats,
            Self::TossUp(view) => &view.seats,
            Self::Codebreaker(view) => &view.seats,
        }
    }

    /// The player who has more points than any other.
    pub fn leader(self) -> Option<Seat> {
        let points = match self {
            Self::Numbers(_) | Self::Codebreaker(_) => return None,
            Self::PhraseBoard(view) => &view.scores,
            Self::WheelShow(view) => &view.banked,
            Self::TossUp(view) => &view.scores,
        };
        let most = points.iter().max().filter(|&&most| most > 0 && points.len() > 1)?;
        let mut leaders = points.iter().enumerate().filter(|(_, own)| *own == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(seat, _)| Seat(seat))
    }

    /// The player to move, or the one who moved last if nobody is to.
    pub fn turn(self) -> Seat {
        match self {
            Self::Numbers(view) => view.turn,
            Self::PhraseBoard(view) => view.turn,
            Self::WheelShow(view) => view.turn,
            Self::TossUp(view) => view.turn,
            Self::Codebreaker(view) => view.turn,
        }
    }
}

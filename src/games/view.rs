//! What a person at the table can see.

use super::board::Board;
use super::codebreaker::CodeView;
use super::number::NumberView;
use super::phrase::PhraseView;
use super::show::ShowView;
use super::toss_up::TossUpView;
use super::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View<'a> {
    Number(&'a NumberView),
    Phrase(&'a PhraseView),
    Show(&'a ShowView),
    TossUp(&'a TossUpView),
    Code(&'a CodeView),
}

impl<'a> View<'a> {
    pub fn board(self) -> Option<&'a Board> {
        match self {
            Self::Number(_) | Self::Code(_) => None,
            Self::Phrase(view) => Some(&view.board),
            Self::Show(view) => Some(&view.board),
            Self::TossUp(view) => Some(&view.board),
        }
    }

    pub fn seats(self) -> &'a Seats {
        match self {
            Self::Number(view) => &view.seats,
            Self::Phrase(view) => &view.seats,
            Self::Show(view) => &view.seats,
            Self::TossUp(view) => &view.seats,
            Self::Code(view) => &view.seats,
        }
    }

    /// The player who has more points than any other.
    pub fn leader(self) -> Option<Seat> {
        let points = match self {
            Self::Number(_) | Self::Code(_) => return None,
            Self::Phrase(view) => &view.scores,
            Self::Show(view) => &view.banked,
            Self::TossUp(view) => &view.scores,
        };
        let most = points.iter().max().filter(|&&most| most > 0 && points.len() > 1)?;
        let mut leaders = points.iter().enumerate().filter(|(_, own)| *own == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(seat, _)| Seat(seat))
    }

    /// The player to move, or the one who moved last if nobody is to.
    pub fn turn(self) -> Seat {
        match self {
            Self::Number(view) => view.turn,
            Self::Phrase(view) => view.turn,
            Self::Show(view) => view.turn,
            Self::TossUp(view) => view.turn,
            Self::Code(view) => view.turn,
        }
    }
}

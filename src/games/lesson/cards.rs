//! Dealing the words of a lesson, and laying one out.

use crate::games::board::Board;
use crate::games::teaching::Flashcard;
use crate::games::{Deal, Dealer};

/// Without a clue to go by, every second letter shows.
pub fn board_of(card: &Flashcard) -> Board {
    let (phrase, mut board) = (card.asked(), Board::new(card.asked()));
    if phrase.clue().is_none() && board.letters() > 1 {
        for nth in (0..board.letters()).step_by(2) {
            board.turn_over(phrase, nth);
        }
    }
    board
}

pub fn deal(dealer: &Dealer) -> Option<Deal> {
    let cards = Flashcard::for_each_of(dealer.phrases, dealer.pool, dealer.choices.teaching.direction);
    (!dealer.phrases.is_empty()).then(|| Deal::Lesson(cards.into()))
}

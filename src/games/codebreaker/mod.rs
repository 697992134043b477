//! Codebreaker: four different digits, and pegs for an answer. Several players share one code.

mod digits;

use derive_more::Deref;
pub use digits::{BadDigits, Digits, LENGTH, Pegs};

use crate::games::cracking::{self, Cracking};
use crate::games::{
    Aid, Applied, Awaiting, Deal, Dice, Event, GameOptions, Move, Order, Reducer, Refusal, Rules, Seat, View,
};

pub const TRIES_ALONE: usize = 8;

pub type Try = cracking::Try<Digits, Pegs>;

#[derive(Clone, Debug, PartialEq, Deref)]
pub struct CodebreakerView {
    #[deref]
    cracking: Cracking<Digits, Pegs>,
    /// The first digit, if a perk tells it.
    pub first_digit: Option<u8>,
    /// The digits that are struck out on the notepad. They have no effect on the game.
    pub struck: [bool; 10],
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodebreakerEvent {
    Tried(Try),
    CodeShown(Digits),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Codebreaker {
    view: CodebreakerView,
    secret: Digits,
}

impl Codebreaker {
    pub fn new(secret: Digits, options: &GameOptions) -> Self {
        let view = CodebreakerView {
            cracking: Cracking::new(TRIES_ALONE, options),
            first_digit: options.aids.contains(&Aid::FirstDigit).then(|| secret.digits()[0]),
            struck: [false; 10],
        };
        Self { view, secret }
    }

    fn code_shown(&self) -> Option<Event> {
        self.view.has_held().then(|| Event::of(CodebreakerEvent::CodeShown(self.secret)))
    }
}

impl Reducer for Codebreaker {
    fn apply(&mut self, mv: &Move) -> Applied {
        match (self.awaiting(), mv) {
            (Awaiting::Player(_), Move::Try(guess))
                if self.view.seats.rules() > Rules::First && self.view.has_tried(guess) =>
            {
                Err(Refusal::AlreadyTried(guess.to_string()))
            }
            (Awaiting::Player(seat), &Move::Try(guess)) => {
                let one = Try { seat, guess, answer: guess.pegs(self.secret) };
                self.view.cracking.add(one, &self.secret);
                Ok([Event::by(seat, CodebreakerEvent::Tried(one))]
                    .into_iter()
                    .chain(self.code_shown())
                    .collect())
            }
            (Awaiting::Player(_), &Move::Strike(digit @ ..10)) => {
                self.view.struck[usize::from(digit)] ^= true;
                Ok(Vec::new())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.view.cracking.obey(order, &self.secret)?;
        Ok(self.code_shown().into_iter().collect())
    }

    fn awaiting(&self) -> Awaiting {
        self.view.awaiting()
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores()
    }

    fn ranks(&self) -> Vec<usize> {
        self.view.ranks()
    }

    fn view(&self) -> View<'_> {
        View::Codebreaker(&self.view)
    }

    fn has_succeeded(&self, seat: Seat) -> bool {
        self.view.cracker() == Some(seat)
    }

    fn is_for_top_ten(&self) -> bool {
        self.view.is_for_top_ten()
    }
}

pub fn deal(dice: &mut Dice) -> Option<Deal> {
    dice.pick(&Digits::all().collect::<Vec<_>>()).map(Deal::Codebreaker)
}

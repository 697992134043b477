//! What goes into a reducer, and what comes out.

use serde::{Deserialize, Serialize};

use crate::games::codebreaker::{Digits, Try};
use crate::games::numbers::Guess;
use crate::games::series::gauntlet::Perk;
use crate::games::wheel_show::{Prize, Wedge};
use crate::games::{Interval, Name, Player, Points, RoundDeal, Seat};
use crate::phrases::{Letter, Phrase};

/// One step of a game. Saves and the history store these, so a variant never changes its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Guess(i64),
    Call(Letter),
    /// The point value that was drawn for a Phrase Board turn.
    Worth(Points),
    /// A spin, with the wedge that was drawn for it.
    Spin(Wedge),
    Buy(Letter),
    Solve(String),
    Pass,
    /// On to the next board, or the next game of a series.
    Next,
    Hint,
    /// Milliseconds have passed in Toss-Up.
    Elapse(u32),
    Buzz(Seat),
    /// On to a deciding round, with what was dealt for it.
    Decide(Box<RoundDeal>),
    Try(Digits),
    /// Strikes a digit out on the notepad, or brings it back.
    Strike(u8),
    Perk(Perk),
    /// On to the next stage of the Gauntlet, by its place among those offered.
    #[serde(rename = "path")]
    PickStage(usize),
    Host(Order),
    /// Takes back this many moves. The record sees to that, so no reducer takes it.
    Undo(usize),
}

/// What the host can do in any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Skip,
    Drop(Seat),
    /// Someone who had left is back.
    Return(Seat),
    /// With a secret, in case the game is a race.
    Add {
        player: Player,
        secret: i64,
    },
    Rename(Seat, Name),
    Points(Seat, i64),
    Reveal,
    End,
}

impl Move {
    /// Whether a player would count this as a move of theirs.
    pub fn is_a_play(&self) -> bool {
        match self {
            Self::Guess(_)
            | Self::Call(_)
            | Self::Spin(_)
            | Self::Buy(_)
            | Self::Solve(_)
            | Self::Pass
            | Self::Buzz(_)
            | Self::Try(_) => true,
            Self::Worth(_)
            | Self::Next
            | Self::Hint
            | Self::Elapse(_)
            | Self::Decide(_)
            | Self::Host(_)
            | Self::Strike(_)
            | Self::Perk(_)
            | Self::PickStage(_)
            | Self::Undo(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Player(Seat),
    /// A point value other than `last`.
    Worth {
        last: Option<Points>,
    },
    Next,
    /// A buzz, or time to pass.
    Buzzers,
    /// A deciding round, unless the host accepts the tie.
    Decider,
    /// A perk, and then a path.
    Choice,
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Guessed {
        seat: Seat,
        guess: Guess,
        was_ruled_out: bool,
    },
    TurnBegan {
        seat: Seat,
        worth: Points,
    },
    /// A miss has no `tiles`.
    Called {
        seat: Seat,
        letter: Letter,
        tiles: u32,
        points: Points,
    },
    BoardFilled {
        phrase: Phrase,
    },
    Spun {
        seat: Seat,
        prize: Prize,
    },
    Bought {
        seat: Seat,
        letter: Letter,
        tiles: u32,
        price: Points,
    },
    SolvedWrong {
        seat: Seat,
        attempt: String,
    },
    Passed {
        seat: Seat,
    },
    NoConsonantsLeft,
    NoVowelsLeft,
    VowelsFree,
    RoundWon {
        seat: Seat,
        phrase: Phrase,
        banked: Points,
    },
    RoundBegan {
        round: usize,
        seat: Seat,
    },
    BonusBegan {
        seat: Seat,
        given: Vec<Letter>,
    },
    Picked {
        seat: Seat,
        letter: Letter,
    },
    PicksShown {
        tiles: u32,
    },
    BonusWon {
        seat: Seat,
        phrase: Phrase,
    },
    BonusLost {
        phrase: Phrase,
    },

    /// The next game of a series.
    RoundOpened,
    BoardBegan {
        number: usize,
    },
    TileTurned {
        prize: Points,
    },
    Buzzed {
        seat: Seat,
    },
    BoardWon {
        seat: Seat,
        phrase: Phrase,
        points: Points,
    },
    Unsolved {
        phrase: Phrase,
    },
    SecretShown {
        seat: Seat,
        secret: i64,
    },
    /// A wrong guess whose answer comes after the next.
    Held {
        seat: Seat,
        number: i64,
    },
    Tried(Try),
    CodeShown(Digits),
    LifeLost {
        lives: u32,
    },
    LivesGained {
        gained: u32,
        lives: u32,
    },
    DuelLost,
    StageCleared {
        stage: usize,
    },
    PerkTaken(Perk),
    /// With the player whose turn it was.
    Ordered {
        order: Order,
        turn: Seat,
    },
}

impl Event {
    /// Whose news this is.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Guessed { seat, .. }
            | Self::TurnBegan { seat, .. }
            | Self::Called { seat, .. }
            | Self::Spun { seat, .. }
            | Self::Bought { seat, .. }
            | Self::SolvedWrong { seat, .. }
            | Self::Passed { seat }
            | Self::RoundWon { seat, .. }
            | Self::RoundBegan { seat, .. }
            | Self::BonusBegan { seat, .. }
            | Self::Picked { seat, .. }
            | Self::Held { seat, .. }
            | Self::Tried(Try { seat, .. })
            | Self::Buzzed { seat }
            | Self::BoardWon { seat, .. }
            | Self::SecretShown { seat, .. }
            | Self::BonusWon { seat, .. } => Some(seat),
            Self::BoardFilled { .. }
            | Self::NoConsonantsLeft
            | Self::NoVowelsLeft
            | Self::VowelsFree
            | Self::PicksShown { .. }
            | Self::BonusLost { .. }
            | Self::RoundOpened
            | Self::BoardBegan { .. }
            | Self::TileTurned { .. }
            | Self::Unsolved { .. }
            | Self::CodeShown(_)
            | Self::LifeLost { .. }
            | Self::LivesGained { .. }
            | Self::DuelLost
            | Self::StageCleared { .. }
            | Self::PerkTaken(_)
            | Self::Ordered { .. } => None,
        }
    }
}

/// Why a move was not made. A refusal costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The move belongs to another game, or to another moment of this one.
    NotNow,
    OutOfRange(Interval),
    AlreadyCalled(Letter),
    OtherAlphabet(Letter),
    NeedConsonant,
    NeedVowel,
    NoConsonantsLeft,
    NoVowelsLeft,
    CannotAfford {
        price: Points,
        has: Points,
    },
    /// A solve with no letters, or with tiles left empty.
    Incomplete,
    CannotPass,
    VowelsBarred,
    LockedOut,
    LastPlayer,
    TableFull(usize),
    OnlyInAMatch,
}

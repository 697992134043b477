//! The moves that a reducer takes, and why it may refuse one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::codebreaker::Digits;
use crate::games::series::gauntlet::Perk;
use crate::games::wheel_show::Wedge;
use crate::games::{Interval, Name, Player, Points, RoundDeal, Seat};
use crate::phrases::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Low,
    High,
}

/// One step of a game. Saves and the history store these, so a variant never changes its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Guess(i64),
    Call(Letter),
    /// The point value that was drawn for a turn at calling letters.
    Worth(Points),
    /// A spin, with the wedge that was drawn for it.
    Spin(Wedge),
    Buy(Letter),
    /// A guess in Word Code. In formats 1 to 3 it is also an answer to a board, which has no verdict.
    Solve(String),
    /// What was typed to solve a board, and how it was judged.
    Answer(String, Verdict),
    Pass,
    /// On to the next board, or the next game of a series.
    Next,
    Hint,
    /// A picture was shown again, as the game was continued.
    SecondLook,
    /// Milliseconds have passed in a game that goes by the clock.
    Elapse(u32),
    Buzz(Seat),
    /// On to a deciding round, with what was dealt for it.
    Decide(Box<RoundDeal>),
    Try(Digits),
    /// So many numbers from one end, in Hot Number.
    Take(End, i64),
    /// Strikes a digit out on the notepad, or brings it back.
    Strike(u8),
    Perk(Perk),
    /// On to the next stage of the Gauntlet. The number picks one of the stages on offer.
    #[serde(rename = "path")]
    PickStage(usize),
    /// The teacher says that the answer which was spoken is right. For a wrong one it is [`Self::Pass`].
    Right,
    AskForALetter,
    /// Reverses the last verdict on an answer.
    Overrule,
    /// In a lesson, once every team has written its answer.
    ShowAnswer,
    /// The teams that had it. It takes the place of any earlier ticks for that word.
    Tick(Vec<Seat>),
    /// A lesson begins or goes on, on that day, with so many words asked before. No undo takes it back.
    Day(Date, usize),
    Host(Order),
    /// Takes back this many moves. The record leaves them out of its replay, so no reducer sees this.
    Undo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    /// Right but for its accents. Only a lesson minds those.
    Accents,
    Wrong,
}

impl Verdict {
    pub(super) fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

/// What the host can do in any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Skip,
    Drop(Seat),
    /// Someone who had left is back.
    Return(Seat),
    /// A latecomer. They bring a secret number, which only a race uses.
    Add {
        player: Player,
        secret: i64,
    },
    /// A latecomer joins a team.
    Join(Seat, Name),
    /// The member in this place of a team is away, or is back if they were.
    Excuse(Seat, usize),
    Rename(Seat, Name),
    Points(Seat, i64),
    Reveal,
    End,
}

impl Move {
    /// Whether what was said of the table before it is out of date.
    pub fn opens_a_board(&self) -> bool {
        matches!(self, Self::Next | Self::Overrule | Self::ShowAnswer | Self::Decide(_) | Self::PickStage(_))
    }

    /// Whether a player would count this as a move of theirs.
    pub fn is_a_play(&self) -> bool {
        match self {
            Self::Guess(_)
            | Self::Call(_)
            | Self::Spin(_)
            | Self::Buy(_)
            | Self::Solve(_)
            | Self::Answer(..)
            | Self::Pass
            | Self::Buzz(_)
            | Self::Right
            | Self::AskForALetter
            | Self::Overrule
            | Self::ShowAnswer
            | Self::Tick(_)
            | Self::Take(..)
            | Self::Try(_) => true,
            Self::Worth(_)
            | Self::Next
            | Self::Hint
            | Self::SecondLook
            | Self::Day(..)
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
    /// The turn's point value must be drawn. It will differ from `last`.
    Worth {
        last: Option<Points>,
    },
    Next,
    /// Someone may buzz, or else time passes.
    Buzzers,
    /// A deciding round, unless the host accepts the tie.
    Decider,
    /// One of the choices that a series offers between its rounds.
    Choice,
    Nothing,
}

/// Why a move was not made. A refusal costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The move belongs to another game, or to another moment of this one.
    NotNow,
    OutOfRange(Interval),
    AlreadyCalled(Letter),
    AlreadyTried(String),
    /// A guess must have this many, and nothing else.
    NeedsLetters(usize),
    UnknownWord(String),
    Misfit(Misfit),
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
    NoAnswer,
    CannotPass,
    /// Someone has yet to have a turn.
    TooSoonToSolve,
    VowelsBarred,
    LockedOut,
    /// Others have a head start on the buzzer.
    OthersFirst,
    LastPlayer,
    TableFull(usize),
    OnlyInAMatch,
    NoMoreLetters,
    NothingToOverrule,
}

/// How a guess goes against the marks so far. The places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    MustBeAt(Letter, usize),
    CannotBeAt(Letter, usize),
    TooFew(Letter),
    TooMany(Letter),
}

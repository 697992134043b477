//! Games one after another. Whatever is played is a series, even if it has only one round, so the rest
//! of the program need not ask which kind it has.

pub mod daily;
pub mod gauntlet;
pub mod matches;
mod rounds;

use daily::{Daily, DailyView};
use gauntlet::{Gauntlet, Run};
use matches::{Match, MatchView};
pub use rounds::{Round, Rounds};

use crate::games::judge::{self, Dictionary, frozen};
use crate::games::{
    Awaiting, Dealer, Event, GameCode, Level, Move, Points, Reducer, Refusal, RoundDeal, Seats, Verdict,
    View, What,
};
use crate::phrases::Phrase;

/// A reducer that plays other games as its rounds. It says what comes next, and how they add up.
pub trait Series: Reducer {
    fn rounds(&self) -> &Rounds;

    fn series_view(&self) -> SeriesView;

    /// The round whose position can stand for the whole series, if there is one.
    fn summary(&self) -> Option<&Round> {
        None
    }

    fn rounds_played(&self) -> Vec<&Round> {
        self.rounds().iter().collect()
    }

    /// The lives that are left. They break a tie in the top 10.
    fn lives(&self) -> Option<u32> {
        None
    }

    /// Points beside the score. They break a tie before the lives do.
    fn run_points(&self) -> Option<Points> {
        None
    }

    /// A computer that takes a seat in some rounds, after the players.
    fn guest(&self) -> Option<Level> {
        None
    }

    /// The moves that are on offer, while [`Awaiting::Choice`].
    fn choices(&self) -> Vec<Move> {
        Vec::new()
    }

    /// What to play to break a tie, while that is awaited.
    fn deciding_round(&self, _: &Dealer) -> Option<RoundDeal> {
        None
    }

    /// The code that dealt the current round, if `code` dealt the series.
    fn code_of_round(&self, code: &GameCode) -> GameCode {
        code.clone()
    }
}

/// What the players can see of a series, beside the round that is in play.
#[derive(Clone, Debug, PartialEq)]
pub enum SeriesView {
    Single,
    Daily(DailyView),
    Match(MatchView),
    Gauntlet(Run),
}

/// Any game of the table of games, with its secrets.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Single(Rounds),
    Daily(Daily),
    Match(Match),
    Gauntlet(Gauntlet),
}

impl Game {
    /// The game after a move, and what happened. The rules work on a copy, so this game stays as it is.
    pub fn apply(&self, mv: &Move) -> Result<(Self, Vec<Event>), Refusal> {
        let mut next = self.clone();
        let series: &mut dyn Series = match &mut next {
            Self::Single(series) => series,
            Self::Daily(series) => series,
            Self::Match(series) => series,
            Self::Gauntlet(series) => series,
        };
        let events = match mv {
            // These are on the record, but change nothing on the table.
            Move::Hint | Move::SecondLook if matches!(self.awaiting(), Awaiting::Player(_)) => Vec::new(),
            Move::Day(..) => Vec::new(),
            Move::Host(order) if !self.is_over() => {
                [vec![Event::of(What::Ordered(order.clone(), self.view().turn()))], series.obey(order)?]
                    .concat()
            }
            Move::Solve(typed) => series.apply(&self.with_its_old_verdict(typed).unwrap_or(mv.clone()))?,
            _ => series.apply(mv)?,
        };
        Ok((next, events))
    }

    /// For an answer of formats 1 to 3. `None` in a game that has no board.
    fn with_its_old_verdict(&self, typed: &str) -> Option<Move> {
        let verdict = frozen::verdict(self.view(), self.view().board()?, self.phrases().last()?, typed);
        Some(Move::Answer(typed.into(), verdict))
    }

    /// The move that gives this answer to the board in play.
    pub fn judged(&self, typed: String, dictionary: Dictionary) -> Move {
        let verdict = |phrase| judge::verdict(self.view(), &phrase, &typed, dictionary);
        let verdict = self.phrases().pop().map_or(Verdict::Wrong, verdict);
        Move::Answer(typed, verdict)
    }

    /// The rules of the whole series, which say how the players stand in it.
    pub fn series(&self) -> &dyn Series {
        match self {
            Self::Single(series) => series,
            Self::Daily(series) => series,
            Self::Match(series) => series,
            Self::Gauntlet(series) => series,
        }
    }

    /// The round in play.
    pub fn current(&self) -> &Round {
        self.series().rounds().current()
    }

    pub fn view(&self) -> View<'_> {
        self.current().view()
    }

    pub fn awaiting(&self) -> Awaiting {
        self.series().awaiting()
    }

    pub fn is_over(&self) -> bool {
        self.series().is_over()
    }

    pub fn seats(&self) -> &Seats {
        self.series().seats()
    }

    /// Those of the current round.
    pub fn phrases(&self) -> Vec<Phrase> {
        self.current().reducer().phrases()
    }
}

//! Any game, whichever reducer plays it.

use super::codebreaker::Codebreaker;
use super::contest::Match;
use super::daily::Daily;
use super::gauntlet::Gauntlet;
use super::number::Numbers;
use super::phrase::PhraseBoard;
use super::series::Series;
use super::show::WheelShow;
use super::toss_up::TossUp;
use super::{
    Applied, Awaiting, Deal, Event, GameKind, GameOptions, Move, Order, Refusal, Seats, View, ranks,
};
use crate::phrases::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Numbers(Numbers),
    PhraseBoard(PhraseBoard),
    WheelShow(WheelShow),
    TossUp(TossUp),
    Codebreaker(Codebreaker),
    Daily(Daily),
    Match(Match),
    Gauntlet(Gauntlet),
}

fn wrap<G>(applied: Applied<G>, variant: fn(G) -> Game) -> Applied<Game> {
    applied.map(|(game, events)| (variant(game), events))
}

impl Game {
    /// `None` if the deal does not fit this game and table, as in a damaged save.
    pub fn new(kind: GameKind, deal: &Deal, options: &GameOptions) -> Option<Self> {
        if deal.rules() != kind.info().rules {
            return None;
        }
        Some(match deal {
            Deal::Numbers { range, secrets } => Self::Numbers(Numbers::honest(*range, secrets, options)?),
            Deal::Liar { secret, lie } => Self::Numbers(Numbers::lying(*secret, *lie, options)?),
            Deal::Phrase { phrase, score_per } => {
                Self::PhraseBoard(PhraseBoard::new(phrase, *score_per, options))
            }
            Deal::Show { phrases, given } => Self::WheelShow(WheelShow::new(phrases, given, options)?),
            Deal::TossUp(boards) => Self::TossUp(TossUp::new(boards, options)?),
            Deal::Code(secret) => Self::Codebreaker(Codebreaker::new(*secret, options)),
            Deal::Gauntlet(legs) => Self::Gauntlet(Gauntlet::new(legs, options)?),
            Deal::Daily(parts) => Self::Daily(Daily::new(parts, options)?),
            Deal::Match { rounds, opener, .. } => Self::Match(Match::new(rounds, *opener, options)?),
        })
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        match (self, mv) {
            // A hint is on the record, but changes nothing on the table.
            (_, Move::Hint) if matches!(self.awaiting(), Awaiting::Player(_)) => {
                Ok((self.clone(), Vec::new()))
            }
            (_, Move::Host(order)) if !self.is_over() => {
                let ordered = Event::Ordered { order: order.clone(), turn: self.view().turn() };
                self.obey(order).map(|(game, events)| (game, [vec![ordered], events].concat()))
            }
            (Self::Numbers(game), _) => wrap(game.apply(mv), Self::Numbers),
            (Self::PhraseBoard(game), _) => wrap(game.apply(mv), Self::PhraseBoard),
            (Self::WheelShow(game), _) => wrap(game.apply(mv), Self::WheelShow),
            (Self::TossUp(game), _) => wrap(game.apply(mv), Self::TossUp),
            (Self::Codebreaker(game), _) => wrap(game.apply(mv), Self::Codebreaker),
            (Self::Gauntlet(game), _) => wrap(game.apply(mv), Self::Gauntlet),
            (Self::Daily(game), _) => wrap(game.apply(mv), Self::Daily),
            (Self::Match(game), _) => wrap(game.apply(mv), Self::Match),
        }
    }

    pub(super) fn obey(&self, order: &Order) -> Applied<Self> {
        match (self, order) {
            (Self::Match(game), _) => wrap(game.obey(order), Self::Match),
            (_, Order::Points(..)) => Err(Refusal::OnlyInAMatch),
            (_, Order::Skip) if self.seats().present().count() == 1 => Err(Refusal::LastPlayer),
            (Self::Numbers(game), _) => wrap(game.obey(order), Self::Numbers),
            (Self::PhraseBoard(game), _) => wrap(game.obey(order), Self::PhraseBoard),
            (Self::WheelShow(game), _) => wrap(game.obey(order), Self::WheelShow),
            (Self::TossUp(game), _) => wrap(game.obey(order), Self::TossUp),
            (Self::Codebreaker(game), _) => wrap(game.obey(order), Self::Codebreaker),
            (Self::Gauntlet(game), _) => wrap(game.obey(order), Self::Gauntlet),
            (Self::Daily(game), _) => wrap(game.obey(order), Self::Daily),
        }
    }

    pub fn awaiting(&self) -> Awaiting {
        match self {
            Self::Numbers(game) => game.awaiting(),
            Self::PhraseBoard(game) => game.awaiting(),
            Self::WheelShow(game) => game.awaiting(),
            Self::TossUp(game) => game.awaiting(),
            Self::Codebreaker(game) => game.awaiting(),
            Self::Gauntlet(game) => game.awaiting(),
            Self::Daily(game) => game.awaiting(),
            Self::Match(game) => game.awaiting(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.awaiting() == Awaiting::Nothing
    }

    pub fn view(&self) -> View<'_> {
        match self {
            Self::Numbers(game) => View::Numbers(game.view()),
            Self::PhraseBoard(game) => View::PhraseBoard(game.view()),
            Self::WheelShow(game) => View::WheelShow(game.view()),
            Self::TossUp(game) => View::TossUp(game.view()),
            Self::Codebreaker(game) => View::Codebreaker(game.view()),
            Self::Daily(_) | Self::Match(_) | Self::Gauntlet(_) => self.current().view(),
        }
    }

    /// The position that stands for the whole game, if one does.
    pub fn summary(&self) -> Option<View<'_>> {
        (!matches!(self, Self::Match(_) | Self::Gauntlet(_))).then(|| self.view())
    }

    /// Who plays. The round in view may seat fewer, or a guest.
    pub fn seats(&self) -> &Seats {
        match self {
            Self::Match(game) => game.seats(),
            Self::Gauntlet(game) => game.seats(),
            _ => self.view().seats(),
        }
    }

    /// In seat order.
    pub fn scores(&self) -> Vec<u32> {
        match self {
            Self::Numbers(game) => game.view().lanes.iter().map(|lane| lane.guesses.len() as u32).collect(),
            Self::PhraseBoard(game) => game.view().scores.clone(),
            Self::WheelShow(game) => game.view().banked.clone(),
            Self::TossUp(game) => game.view().scores.clone(),
            Self::Daily(game) => vec![game.tallies().iter().sum()],
            Self::Match(game) => game.totals(),
            Self::Codebreaker(game) => game.scores(),
            Self::Gauntlet(game) => vec![game.run().cleared() as u32],
        }
    }

    /// In seat order.
    pub fn ranks(&self) -> Vec<usize> {
        match self {
            Self::Numbers(game) => game.ranks(),
            Self::Match(game) => game.ranks(),
            Self::Codebreaker(game) => game.ranks(),
            Self::PhraseBoard(_)
            | Self::WheelShow(_)
            | Self::TossUp(_)
            | Self::Daily(_)
            | Self::Gauntlet(_) => ranks(self.scores()),
        }
    }

    /// Not if it ended with nothing found and nothing scored, though everyone then ranks first.
    pub fn has_a_winner(&self) -> bool {
        match self {
            Self::Numbers(game) => game.view().lanes.iter().any(|lane| lane.found().is_some()),
            Self::Codebreaker(game) => game.view().cracker().is_some(),
            _ => self.scores().iter().any(|&score| score > 0),
        }
    }

    pub fn series(&self) -> Option<&Series> {
        match self {
            Self::Daily(game) => Some(game.series()),
            Self::Match(game) => Some(game.series()),
            Self::Gauntlet(game) => Some(game.series()),
            Self::Numbers(_)
            | Self::PhraseBoard(_)
            | Self::WheelShow(_)
            | Self::TossUp(_)
            | Self::Codebreaker(_) => None,
        }
    }

    /// The game in play: in a series, its current round.
    pub fn current(&self) -> &Self {
        self.series().map_or(self, |series| &series.current().game)
    }

    /// The phrases so far, the one in play last. They are for looking back, and no part of the view.
    pub fn phrases(&self) -> Vec<Phrase> {
        match self {
            Self::Numbers(_) | Self::Codebreaker(_) => Vec::new(),
            Self::PhraseBoard(game) => vec![game.phrase()],
            Self::WheelShow(game) => game.phrases_so_far(),
            Self::TossUp(game) => game.phrases_so_far(),
            Self::Daily(_) | Self::Match(_) | Self::Gauntlet(_) => self.current().phrases(),
        }
    }
}

//! Any game, whichever reducer plays it.

use super::codebreaker::CodeGame;
use super::contest::Match;
use super::daily::DailyGame;
use super::gauntlet::Gauntlet;
use super::number::NumberGame;
use super::phrase::PhraseGame;
use super::series::Series;
use super::show::ShowGame;
use super::toss_up::TossUpGame;
use super::{Applied, Awaiting, Deal, Event, GameKind, House, Move, Order, Refusal, Seats, View, ranks};
use crate::phrases::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Number(NumberGame),
    Phrase(PhraseGame),
    Show(ShowGame),
    TossUp(TossUpGame),
    Code(CodeGame),
    Daily(DailyGame),
    Match(Match),
    Gauntlet(Gauntlet),
}

fn wrap<G>(applied: Applied<G>, variant: fn(G) -> Game) -> Applied<Game> {
    applied.map(|(game, events)| (variant(game), events))
}

impl Game {
    /// `None` if the deal does not fit this game and table, as in a damaged save.
    pub fn new(kind: GameKind, deal: &Deal, house: &House) -> Option<Self> {
        if deal.rules() != kind.info().rules {
            return None;
        }
        Some(match deal {
            Deal::Numbers { range, secrets } => Self::Number(NumberGame::honest(*range, secrets, house)?),
            Deal::Liar { secret, lie } => Self::Number(NumberGame::lying(*secret, *lie, house)?),
            Deal::Phrase { phrase, score_per } => Self::Phrase(PhraseGame::new(phrase, *score_per, house)),
            Deal::Show { phrases, given } => Self::Show(ShowGame::new(phrases, given, house)?),
            Deal::TossUp(boards) => Self::TossUp(TossUpGame::new(boards, house)?),
            Deal::Code(secret) => Self::Code(CodeGame::new(*secret, house)),
            Deal::Gauntlet(legs) => Self::Gauntlet(Gauntlet::new(legs, house)?),
            Deal::Daily(parts) => Self::Daily(DailyGame::new(parts, house)?),
            Deal::Match { rounds, opener, .. } => Self::Match(Match::new(rounds, *opener, house)?),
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
            (Self::Number(game), _) => wrap(game.apply(mv), Self::Number),
            (Self::Phrase(game), _) => wrap(game.apply(mv), Self::Phrase),
            (Self::Show(game), _) => wrap(game.apply(mv), Self::Show),
            (Self::TossUp(game), _) => wrap(game.apply(mv), Self::TossUp),
            (Self::Code(game), _) => wrap(game.apply(mv), Self::Code),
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
            (Self::Number(game), _) => wrap(game.obey(order), Self::Number),
            (Self::Phrase(game), _) => wrap(game.obey(order), Self::Phrase),
            (Self::Show(game), _) => wrap(game.obey(order), Self::Show),
            (Self::TossUp(game), _) => wrap(game.obey(order), Self::TossUp),
            (Self::Code(game), _) => wrap(game.obey(order), Self::Code),
            (Self::Gauntlet(game), _) => wrap(game.obey(order), Self::Gauntlet),
            (Self::Daily(game), _) => wrap(game.obey(order), Self::Daily),
        }
    }

    pub fn awaiting(&self) -> Awaiting {
        match self {
            Self::Number(game) => game.awaiting(),
            Self::Phrase(game) => game.awaiting(),
            Self::Show(game) => game.awaiting(),
            Self::TossUp(game) => game.awaiting(),
            Self::Code(game) => game.awaiting(),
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
            Self::Number(game) => View::Number(game.view()),
            Self::Phrase(game) => View::Phrase(game.view()),
            Self::Show(game) => View::Show(game.view()),
            Self::TossUp(game) => View::TossUp(game.view()),
            Self::Code(game) => View::Code(game.view()),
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
            Self::Number(game) => game.view().lanes.iter().map(|lane| lane.guesses.len() as u32).collect(),
            Self::Phrase(game) => game.view().scores.clone(),
            Self::Show(game) => game.view().banked.clone(),
            Self::TossUp(game) => game.view().scores.clone(),
            Self::Daily(game) => vec![game.tallies().iter().sum()],
            Self::Match(game) => game.totals(),
            Self::Code(game) => game.scores(),
            Self::Gauntlet(game) => vec![game.run().cleared() as u32],
        }
    }

    /// In seat order.
    pub fn ranks(&self) -> Vec<usize> {
        match self {
            Self::Number(game) => game.ranks(),
            Self::Match(game) => game.ranks(),
            Self::Code(game) => game.ranks(),
            Self::Phrase(_) | Self::Show(_) | Self::TossUp(_) | Self::Daily(_) | Self::Gauntlet(_) => {
                ranks(self.scores())
            }
        }
    }

    /// Not if it ended with nothing found and nothing scored, though everyone then ranks first.
    pub fn has_a_winner(&self) -> bool {
        match self {
            Self::Number(game) => game.view().lanes.iter().any(|lane| lane.found().is_some()),
            Self::Code(game) => game.view().cracker().is_some(),
            _ => self.scores().iter().any(|&score| score > 0),
        }
    }

    pub fn series(&self) -> Option<&Series> {
        match self {
            Self::Daily(game) => Some(game.series()),
            Self::Match(game) => Some(game.series()),
            Self::Gauntlet(game) => Some(game.series()),
            Self::Number(_) | Self::Phrase(_) | Self::Show(_) | Self::TossUp(_) | Self::Code(_) => None,
        }
    }

    /// The game in play: in a series, its current round.
    pub fn current(&self) -> &Self {
        self.series().map_or(self, |series| &series.current().game)
    }

    /// The phrases so far, the one in play last. They are for looking back, and no part of the view.
    pub fn phrases(&self) -> Vec<Phrase> {
        match self {
            Self::Number(_) | Self::Code(_) => Vec::new(),
            Self::Phrase(game) => vec![game.phrase()],
            Self::Show(game) => game.phrases_so_far(),
            Self::TossUp(game) => game.phrases_so_far(),
            Self::Daily(_) | Self::Match(_) | Self::Gauntlet(_) => self.current().phrases(),
        }
    }
}

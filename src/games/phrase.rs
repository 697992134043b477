//! Phrase Board.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::trial::{Aid, StageKind};
use super::{Applied, Awaiting, Event, GameOptions, Move, Order, Points, Refusal, Seat, Seats, TurnRule};
use crate::phrases::{Letter, Phrase};

/// What a turn can be worth.
pub fn point_values() -> impl Iterator<Item = Points> {
    (100..=1000).step_by(50)
}

/// Whether a letter scores the turn's value for each tile that it fills, or once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScorePer {
    #[default]
    Tile,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Drawing { last: Option<Points> },
    Calling { worth: Points },
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhraseBoardView {
    pub board: Board,
    pub scores: Vec<Points>,
    pub seats: Seats,
    pub turn: Seat,
    pub turns: TurnRule,
    pub phase: Phase,
    pub score_per: ScorePer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhraseBoard {
    view: PhraseBoardView,
    /// As it is on the board, and as it is told at the end.
    phrase: Phrase,
    answer: Phrase,
    /// In the Gauntlet nothing is drawn, and a tile is a point.
    draws_values: bool,
}

impl PhraseBoard {
    pub fn new(answer: &Phrase, score_per: ScorePer, options: &GameOptions) -> Self {
        let phrase =
            &if options.trial == Some(StageKind::NoGaps) { answer.without_gaps() } else { answer.clone() };
        let mut board = Board {
            bars_vowels: options.trial == Some(StageKind::NoVowels),
            ..Board::with_clue(phrase, options.clues)
        };
        for aid in &options.aids {
            let missing = callable(&board, phrase);
            let is_told = |letter: &&Letter| *aid == Aid::Initial || board.is_vowel(**letter);
            // There must be something left to call.
            if let Some(&letter) =
                missing.iter().find(is_told).filter(|told| missing.iter().any(|other| other != *told))
            {
                board.give(phrase, letter);
            }
        }
        let view = PhraseBoardView {
            board,
            scores: vec![0; options.seats.count()],
            seats: options.seats.clone(),
            turn: options.seats.first_from(options.opener),
            turns: options.turns,
            phase: if options.trial.is_none() {
                Phase::Drawing { last: None }
            } else {
                Phase::Calling { worth: 1 }
            },
            score_per,
        };
        Self { view, phrase: phrase.clone(), answer: answer.clone(), draws_values: options.trial.is_none() }
    }

    pub fn view(&self) -> &PhraseBoardView {
        &self.view
    }

    pub fn phrase(&self) -> Phrase {
        self.phrase.clone()
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Drawing { last } => Awaiting::Worth { last },
            Phase::Calling { .. } => Awaiting::Player(self.view.turn),
            Phase::Full => Awaiting::Nothing,
        }
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        match (self.view.phase, mv) {
            (Phase::Drawing { last }, &Move::Worth(worth))
                if last != Some(worth) && point_values().any(|value| value == worth) =>
            {
                let mut next = self.clone();
                next.view.phase = Phase::Calling { worth };
                Ok((next, vec![Event::TurnBegan { seat: self.view.turn, worth }]))
            }
            (Phase::Calling { worth }, &Move::Call(letter)) => self.call(letter, worth),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A turn that is passed on keeps its value.
    pub fn obey(&self, order: &Order) -> Applied<Self> {
        let mut next = self.clone();
        let view = &mut next.view;
        view.seats.obey(order)?;
        view.scores.resize(view.seats.count(), 0);
        view.turn = view.seats.first_from(view.turn.0 + usize::from(*order == Order::Skip));
        if !matches!(order, Order::Reveal | Order::End) {
            return Ok((next, Vec::new()));
        }
        view.board.reveal_all(&self.phrase);
        view.phase = Phase::Full;
        Ok((next, vec![Event::Unsolved { phrase: self.answer.clone() }]))
    }

    fn call(&self, letter: Letter, worth: Points) -> Applied<Self> {
        self.view.board.check(letter)?;
        let mut next = self.clone();
        let view = &mut next.view;
        let seat = view.turn;
        let tiles = view.board.call(&self.phrase, letter);
        let points = match view.score_per {
            ScorePer::Tile => worth * tiles,
            ScorePer::Guess => worth * tiles.min(1),
        };
        view.scores[seat.0] += points;

        let mut events = vec![Event::Called { seat, letter, tiles, points }];
        if tiles > 0
            && (view.board.hidden() == 0
                || (view.board.bars_vowels && callable(&view.board, &self.phrase).is_empty()))
        {
            view.board.reveal_all(&self.phrase);
            view.phase = Phase::Full;
            events.push(Event::BoardFilled { phrase: self.answer.clone() });
        } else if tiles == 0 || view.turns == TurnRule::OneLetter {
            view.turn = view.seats.after(seat);
            if self.draws_values {
                view.phase = Phase::Drawing { last: Some(worth) };
            }
        }
        Ok((next, events))
    }
}

/// The missing letters that can be called.
fn callable(board: &Board, phrase: &Phrase) -> Vec<Letter> {
    board.missing(phrase).into_iter().filter(|&letter| !board.is_barred(letter)).collect()
}

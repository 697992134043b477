//! Phrase Board.

use crate::games::board::{Board, BoardEvent, lowered, point_values};
use crate::games::{
    Aid, Applied, Awaiting, Deal, Dealer, Event, GameOptions, HouseRules, LetterValues, Move, Order, Points,
    Reducer, Refusal, ScorePer, Seats, Twist, Verdict, View,
};
use crate::phrases::{Letter, Phrase};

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
    pub house: HouseRules,
    pub phase: Phase,
    pub score_per: ScorePer,
    pub values: LetterValues,
    /// The wrong solves.
    pub attempts: Vec<String>,
}

impl PhraseBoardView {
    pub fn counts_points(&self) -> bool {
        self.values == LetterValues::Drawn
    }

    pub fn check_solve(&self) -> Result<(), Refusal> {
        if self.house.solving_bonus.is_none() {
            return Err(Refusal::NotNow);
        }
        if self.house.waits_for_everyone && !self.seats.have_all_had_a_turn() {
            return Err(Refusal::TooSoonToSolve);
        }
        Ok(())
    }

    /// The points that a letter would score now.
    pub fn worth(&self) -> Option<Points> {
        let Phase::Calling { worth } = self.phase else { return None };
        self.counts_points().then_some(worth)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhraseBoard {
    view: PhraseBoardView,
    /// The phrase as the board has it, and as it is read out at the end.
    phrase: Phrase,
    answer: Phrase,
}

impl PhraseBoard {
    pub fn new(answer: &Phrase, score_per: ScorePer, options: &GameOptions) -> Self {
        let phrase =
            &if options.twist == Some(Twist::NoGaps) { answer.without_gaps() } else { answer.clone() };
        let mut board = Board {
            bars_vowels: options.twist == Some(Twist::NoVowels),
            ..Board::for_calling(phrase, options)
        };
        for aid in &options.aids {
            let missing = callable(&board, phrase);
            let is_told = |letter: &&Letter| *aid == Aid::Initial || board.is_vowel(**letter);
            // There must be something left to call.
            if let Some(&letter) = missing.iter().find(is_told)
                && missing.iter().any(|&other| other != letter)
            {
                board.give(phrase, letter);
            }
        }
        let view = PhraseBoardView {
            board,
            scores: vec![0; options.seats.count()],
            seats: options.seats.clone(),
            house: options.house,
            phase: match options.values {
                LetterValues::Drawn | LetterValues::Ignored => Phase::Drawing { last: None },
                LetterValues::OnePoint => Phase::Calling { worth: 1 },
            },
            score_per,
            values: options.values,
            attempts: Vec::new(),
        };
        Self { view, phrase: phrase.clone(), answer: answer.clone() }
    }

    fn call(&mut self, letter: Letter, worth: Points) -> Applied {
        let view = &mut self.view;
        view.board.check(letter)?;
        let seat = view.seats.turn();
        let tiles = view.board.call(&self.phrase, letter);
        let points = match view.score_per {
            ScorePer::Tile => worth * tiles,
            ScorePer::Guess => worth * tiles.min(1),
        };
        view.scores[seat.0] += points;

        let called = BoardEvent::Called { letter, tiles, points: view.counts_points().then_some(points) };
        let mut events = vec![Event::by(seat, called)];
        if tiles > 0
            && (view.board.hidden() == 0
                || (view.board.bars_vowels && callable(&view.board, &self.phrase).is_empty()))
        {
            events.push(self.finish());
        } else if view.counts_points() && view.seats.do_misses_lower_the_value() {
            if tiles == 0 {
                let worth = lowered(worth);
                view.phase = Phase::Calling { worth };
                events.push(Event::by(seat, BoardEvent::TurnBegan { worth }));
            }
        } else if tiles == 0 || view.house.one_letter_a_turn {
            view.seats.pass_turn();
            if view.values != LetterValues::OnePoint {
                view.phase = Phase::Drawing { last: Some(worth) };
            }
        }
        Ok(events)
    }

    fn solve(&mut self, typed: &str, verdict: Verdict, worth: Points) -> Applied {
        self.view.check_solve()?;
        let (seat, attempt) = (self.view.seats.turn(), self.view.board.as_said(typed)?);
        if verdict == Verdict::Right {
            return Ok(vec![self.finish()]);
        }
        self.view.attempts.push(attempt.clone());
        self.view.seats.pass_turn();
        self.view.phase = Phase::Drawing { last: Some(worth) };
        Ok(vec![Event::by(seat, BoardEvent::SolvedWrong { attempt })])
    }

    fn finish(&mut self) -> Event {
        let (view, phrase) = (&mut self.view, self.answer.clone());
        view.board.reveal_all(&self.phrase);
        view.phase = Phase::Full;
        let Some(bonus) = view.house.solving_bonus else { return Event::of(BoardEvent::Filled { phrase }) };
        view.scores[view.seats.turn().0] += bonus;
        Event::by(view.seats.turn(), BoardEvent::Finished { phrase, bonus })
    }
}

impl Reducer for PhraseBoard {
    fn apply(&mut self, mv: &Move) -> Applied {
        match (self.view.phase, mv) {
            (Phase::Drawing { last }, &Move::Worth(worth))
                if last != Some(worth) && point_values().any(|value| value == worth) =>
            {
                self.view.phase = Phase::Calling { worth };
                if !self.view.counts_points() {
                    return Ok(Vec::new());
                }
                Ok(vec![Event::by(self.view.seats.turn(), BoardEvent::TurnBegan { worth })])
            }
            (Phase::Calling { worth }, &Move::Call(letter)) => self.call(letter, worth),
            (Phase::Calling { worth }, Move::Answer(typed, verdict)) => self.solve(typed, *verdict, worth),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A turn that is passed on keeps its value.
    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.scores.resize(view.seats.count(), 0);
        view.seats.move_on_after(order);
        if !matches!(order, Order::Reveal | Order::End) {
            return Ok(Vec::new());
        }
        view.board.reveal_all(&self.phrase);
        view.phase = Phase::Full;
        Ok(vec![Event::of(BoardEvent::Unsolved { phrase: self.answer.clone() })])
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Drawing { last } => Awaiting::Worth { last },
            Phase::Calling { .. } => Awaiting::Player(self.view.seats.turn()),
            Phase::Full => Awaiting::Nothing,
        }
    }

    fn view(&self) -> View<'_> {
        View::PhraseBoard(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn phrases(&self) -> Vec<Phrase> {
        vec![self.phrase.clone()]
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

/// The missing letters that can be called.
fn callable(board: &Board, phrase: &Phrase) -> Vec<Letter> {
    board.missing(phrase).into_iter().filter(|&letter| !board.is_barred(letter)).collect()
}

pub fn deal(dealer: &Dealer) -> Option<Deal> {
    Some(Deal::Phrase { phrase: dealer.phrases.last()?.clone(), score_per: dealer.score_per })
}

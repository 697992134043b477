//! Toss-Up: the tiles turn by themselves while the prize falls, and anyone may buzz.

use std::sync::Arc;

use crate::games::board::{Board, BoardEvent, Cue};
use crate::games::{
    Applied, Awaiting, ClueTiming, Deal, Dealer, Event, GameOptions, HouseRules, Move, Order, Points,
    Purpose, Reducer, Refusal, Rules, Seat, Seats, Sitter, Verdict, View,
};
use crate::phrases::Phrase;

pub const BOARDS: usize = 5;
pub const MILLISECONDS_A_TILE: u32 = 1_500;
pub const TOP_PRIZE: Points = 1_000;
pub const LEAST_PRIZE: Points = 100;
/// How many tiles a head start lasts, on a board that is long enough.
const HEAD_START: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Turning,
    /// The player whose turn it is has buzzed.
    Answering,
    BoardOver,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TossUpView {
    pub board: Board,
    pub phase: Phase,
    /// From 1.
    pub number: usize,
    /// The last round of a list may have fewer than [`BOARDS`].
    pub boards: usize,
    pub seats: Seats,
    pub scores: Vec<Points>,
    /// Once the board is over, what it stood at then.
    pub prize: Points,
    /// Those who have answered this board wrongly, and what they said.
    pub locked_out: Vec<Seat>,
    pub attempts: Vec<String>,
    /// Those who have won a board and now give the others a go first.
    pub winners: Vec<Seat>,
    pub house: HouseRules,
}

/// Why a player lets the others buzz first. Whoever has the least reason to wait need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handicap {
    ChildrenFirst,
    HasWon,
}

fn empty_board(phrase: &Phrase, clues: ClueTiming, house: HouseRules, rules: Rules) -> Board {
    let forgives_slips = house.forgives_slips || rules >= Rules::Third;
    Board { forgives_slips, ..Board::with_clue(phrase, clues, Cue::HalfTheTiles) }
}

/// It falls evenly, from the top prize on an empty board to the least with one tile to go.
fn prize_for(board: &Board) -> Points {
    let (turned, steps) = (board.letters() - board.hidden(), board.letters().max(2) - 1);
    (TOP_PRIZE - (TOP_PRIZE - LEAST_PRIZE) * turned.min(steps) as Points / steps as Points) / 10 * 10
}

impl TossUpView {
    /// Time to type the whole phrase without hurry, but not to puzzle it out after the buzz.
    pub fn seconds_to_answer(&self) -> u64 {
        let seconds = 10 + self.board.letters() as u64 / 2;
        if self.house.doubles_time_to_answer { 2 * seconds } else { seconds }
    }

    /// Before the third rules, a winner sat whole boards out.
    fn is_in_the_board(&self, seat: Seat) -> bool {
        let rests = self.winners.contains(&seat) && self.seats.rules() < Rules::Third;
        self.seats.has(seat) && !self.locked_out.contains(&seat) && !rests
    }

    /// A head start begins with the clue, at half the tiles. Sooner, it would be of no use to a child.
    fn handicap(&self, seat: Seat) -> Option<Handicap> {
        let (hidden, half) = (self.board.hidden(), self.board.letters() / 2);
        if hidden <= half - HEAD_START.min(half / 2) {
            None
        } else if self.winners.contains(&seat) {
            Some(Handicap::HasWon)
        } else {
            (hidden <= half && self.seats.sitter(seat) != Sitter::Child).then_some(Handicap::ChildrenFirst)
        }
    }

    /// What keeps a player from buzzing, though they are not locked out.
    pub fn held_back_by(&self, seat: Seat) -> Option<Handicap> {
        if !self.is_in_the_board(seat) {
            return self.winners.contains(&seat).then_some(Handicap::HasWon);
        }
        let least = self
            .seats
            .all()
            .filter(|&other| self.is_in_the_board(other))
            .map(|other| self.handicap(other))
            .min()?;
        self.handicap(seat).filter(|&own| Some(own) > least)
    }

    pub fn may_buzz(&self, seat: Seat) -> bool {
        self.is_in_the_board(seat) && self.held_back_by(seat).is_none()
    }

    pub fn is_for_children_only(&self) -> bool {
        self.seats.all().any(|seat| self.held_back_by(seat) == Some(Handicap::ChildrenFirst))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TossUpEvent {
    BoardBegan { number: usize, boards: usize },
    TileTurned { prize: Points },
    Buzzed,
    TimedOut,
    BoardWon { phrase: Phrase, points: Points },
}

#[derive(Clone, Debug, PartialEq)]
pub struct TossUp {
    view: TossUpView,
    boards: Arc<[(Phrase, Vec<usize>)]>,
    clues: ClueTiming,
    /// The milliseconds that have passed on this board.
    clock: u32,
}

impl TossUp {
    pub fn new(boards: &[(Phrase, Vec<usize>)], options: &GameOptions) -> Option<Self> {
        let turns_every_letter = |(phrase, order): &(Phrase, Vec<usize>)| {
            order.len() == phrase.letters().count() && (0..order.len()).all(|letter| order.contains(&letter))
        };
        if boards.len() > BOARDS || !boards.iter().all(turns_every_letter) {
            return None;
        }
        let clues = if options.seats.rules() == Rules::First { ClueTiming::Start } else { options.clues };
        let view = TossUpView {
            board: empty_board(&boards.first()?.0, clues, options.house, options.seats.rules()),
            phase: Phase::Turning,
            number: 1,
            boards: boards.len(),
            seats: options.seats.clone(),
            scores: vec![0; options.seats.count()],
            prize: TOP_PRIZE,
            locked_out: Vec::new(),
            attempts: Vec::new(),
            winners: Vec::new(),
            house: options.house,
        };
        Some(Self { view, boards: boards.into(), clues, clock: 0 })
    }

    fn next_board(&mut self) -> Event {
        let view = &mut self.view;
        view.board = empty_board(&self.boards[view.number].0, self.clues, view.house, view.seats.rules());
        view.phase = Phase::Turning;
        view.number += 1;
        view.seats = view.seats.opened_by(0);
        view.prize = TOP_PRIZE;
        view.locked_out.clear();
        view.attempts.clear();
        // A board needs two to fight over it.
        if view.seats.present().filter(|seat| !view.winners.contains(seat)).count() < 2 {
            view.winners.clear();
        }
        self.clock = 0;
        Event::of(TossUpEvent::BoardBegan { number: view.number, boards: view.boards })
    }

    fn phrase(&self) -> Phrase {
        self.boards[self.view.number - 1].0.clone()
    }

    fn elapse(&mut self, milliseconds: u32) -> Vec<Event> {
        let (phrase, order) = &self.boards[self.view.number - 1];
        self.clock = self.clock.saturating_add(milliseconds);
        let turned = &order[..order.len().min((self.clock / MILLISECONDS_A_TILE) as usize)];
        for &letter in turned {
            self.view.board.turn_over(phrase, letter);
        }
        self.view.prize = prize_for(&self.view.board);
        if self.view.board.hidden() == 0 {
            vec![self.give_up()]
        } else {
            vec![Event::of(TossUpEvent::TileTurned { prize: self.view.prize })]
        }
    }

    fn solve(&mut self, typed: &str, verdict: Verdict) -> Result<Vec<Event>, Refusal> {
        let (seat, phrase, points) = (self.view.seats.turn(), self.phrase(), self.view.prize);
        let attempt = self.view.board.as_said(typed)?;
        if verdict == Verdict::Wrong {
            self.view.attempts.push(attempt.clone());
            return Ok(self.lock_out(vec![Event::by(seat, BoardEvent::SolvedWrong { attempt })]));
        }
        self.view.scores[seat.0] += points;
        if self.view.house.winners_wait && !self.view.winners.contains(&seat) {
            self.view.winners.push(seat);
        }
        self.close_board();
        Ok(vec![Event::by(seat, TossUpEvent::BoardWon { phrase, points })])
    }

    fn lock_out(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        self.view.locked_out.push(self.view.seats.turn());
        self.view.phase = Phase::Turning;
        if self.buzzers().is_empty() {
            events.push(self.give_up());
        }
        events
    }

    fn give_up(&mut self) -> Event {
        self.close_board();
        Event::of(BoardEvent::Unsolved { phrase: self.phrase() })
    }

    fn close_board(&mut self) {
        let phrase = self.phrase();
        self.view.board.reveal_all(&phrase);
        self.view.phase = if self.view.number == self.view.boards { Phase::Over } else { Phase::BoardOver };
    }

    pub fn buzzers(&self) -> Vec<Seat> {
        self.view.seats.all().filter(|&seat| self.view.may_buzz(seat)).collect()
    }
}

impl Reducer for TossUp {
    fn apply(&mut self, mv: &Move) -> Applied {
        let seat = self.view.seats.turn();
        let events = match (self.view.phase, mv) {
            (Phase::Turning, &Move::Elapse(milliseconds)) => self.elapse(milliseconds),
            (Phase::Turning, &Move::Buzz(seat)) if self.view.may_buzz(seat) => {
                self.view.seats.give_turn(seat);
                self.view.phase = Phase::Answering;
                vec![Event::by(seat, TossUpEvent::Buzzed)]
            }
            (Phase::Turning, &Move::Buzz(seat)) if self.view.is_in_the_board(seat) => {
                return Err(Refusal::OthersFirst);
            }
            (Phase::Turning, Move::Buzz(_)) => return Err(Refusal::LockedOut),
            (Phase::Answering, Move::Answer(typed, verdict)) => self.solve(typed, *verdict)?,
            (Phase::Answering, Move::Pass) => self.lock_out(vec![Event::by(seat, BoardEvent::Passed)]),
            (Phase::Answering, Move::Elapse(_)) => {
                self.lock_out(vec![Event::by(seat, TossUpEvent::TimedOut)])
            }
            (Phase::BoardOver, Move::Next) => vec![self.next_board()],
            _ => return Err(Refusal::NotNow),
        };
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.view.seats.obey(order)?;
        self.view.scores.resize(self.view.seats.count(), 0);
        let is_open = matches!(self.view.phase, Phase::Turning | Phase::Answering);
        let is_answering = self.view.phase == Phase::Answering;
        let events = match *order {
            Order::Skip if is_answering => self.lock_out(Vec::new()),
            Order::Drop(seat) if is_answering && seat == self.view.seats.turn() => self.lock_out(Vec::new()),
            Order::Reveal | Order::End if is_open => vec![self.give_up()],
            Order::Skip | Order::Reveal => return Err(Refusal::NotNow),
            _ => Vec::new(),
        };
        if *order == Order::End {
            self.view.phase = Phase::Over;
        }
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Turning => Awaiting::Buzzers,
            Phase::Answering => Awaiting::Player(self.view.seats.turn()),
            Phase::BoardOver => Awaiting::Next,
            Phase::Over => Awaiting::Nothing,
        }
    }

    fn phrases(&self) -> Vec<Phrase> {
        self.boards[..self.view.number].iter().map(|(phrase, _)| phrase.clone()).collect()
    }

    fn view(&self) -> View<'_> {
        View::TossUp(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

pub fn deal(dealer: &Dealer) -> Deal {
    let with_order = |(board, phrase): (usize, &Phrase)| {
        let letters = (0..phrase.letters().count()).collect();
        (phrase.clone(), dealer.code.dice(Purpose::Tiles, board).shuffled(letters))
    };
    Deal::TossUp(dealer.phrases.iter().enumerate().map(with_order).collect())
}

//! Lesson: a quiz on a list of words. Teams open in turn, and a word that is answered wrongly can be stolen.

mod cards;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use cards::board_of;
pub use cards::deal;

use crate::games::board::{Board, BoardEvent};
use crate::games::teaching::{Asked, Attempt, Flashcard, Grasp, Turns};
use crate::games::{
    Applied, Awaiting, Event, GameOptions, Move, Order, Points, Reducer, Refusal, Seat, Seats, Verdict, View,
};
use crate::phrases::Phrase;

pub const FULL_WORTH: Points = 100;
/// Its answer has been on the screen.
pub const SECOND_WORTH: Points = 50;
pub const LETTER_PRICE: Points = 20;
const LEAST_WORTH: Points = 10;
const MILLISECONDS_A_MINUTE: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// The word stays up with its meaning.
    Showing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub board: Board,
    pub phase: Phase,
    pub seats: Seats,
    pub scores: Vec<Points>,
    pub worth: Points,
    /// From 1. A word that comes again adds to both.
    pub number: usize,
    pub words: usize,
    pub is_second_time: bool,
    /// Those who have answered this word wrongly.
    pub tried: Vec<Seat>,
    pub letters_asked: usize,
    /// For each team, the place among its members of the pupil who answers next.
    pub pupils: Vec<usize>,
    pub minutes_left: Option<u64>,
    /// Whether the last verdict can still be reversed.
    pub may_overrule: bool,
}

impl LessonView {
    /// About half of a word is given away at most.
    pub fn may_ask_for_a_letter(&self) -> bool {
        self.worth > LETTER_PRICE && self.letters_asked < self.board.hidden().saturating_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonEvent {
    WordBegan {
        number: usize,
        is_second_time: bool,
    },
    LetterGiven {
        worth: Points,
    },
    Right {
        phrase: Phrase,
        points: Points,
    },
    Wrong,
    /// The event's team may steal the word.
    PassedOn {
        worth: Points,
    },
    Overruled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    view: LessonView,
    cards: Arc<[Flashcard]>,
    /// The place of the card in play.
    card: usize,
    /// How each word went when it was first asked, in the order of the cards.
    grasps: Vec<Grasp>,
    attempts: Vec<Attempt>,
    /// The cards that nobody got, and that have yet to come again.
    again: VecDeque<usize>,
    /// The cards that have come again.
    repeated: Vec<usize>,
    turns: Turns,
    /// What the first word of this round of turns was worth.
    round_worth: Points,
    opener: Seat,
    /// For each team, whether each member is there.
    present: Vec<Vec<bool>>,
    /// The time that it may take, and has taken, in milliseconds.
    length: Option<u64>,
    clock: u64,
    /// The position before the last verdict, and whether that was "right".
    last_verdict: Option<(Arc<Lesson>, bool)>,
}

impl Lesson {
    pub fn new(cards: &Arc<[Flashcard]>, options: &GameOptions) -> Option<Self> {
        let seats = options.seats.opened_by(options.choices.teaching.opener);
        let minutes = options.choices.teaching.minutes.map(u64::from);
        let (count, opener) = (seats.count(), seats.turn());
        let view = LessonView {
            board: board_of(cards.first()?),
            phase: Phase::Asking,
            seats,
            scores: vec![0; count],
            worth: FULL_WORTH,
            number: 1,
            words: cards.len(),
            is_second_time: false,
            tried: Vec::new(),
            letters_asked: 0,
            pupils: vec![0; count],
            minutes_left: minutes,
            may_overrule: false,
        };
        let mut lesson = Self {
            view,
            cards: cards.clone(),
            card: 0,
            grasps: Vec::new(),
            attempts: Vec::new(),
            again: VecDeque::new(),
            repeated: Vec::new(),
            turns: options.choices.teaching.turns,
            round_worth: FULL_WORTH,
            opener,
            present: options.team_sizes.iter().map(|&size| vec![true; size]).collect(),
            length: minutes.map(|minutes| minutes * MILLISECONDS_A_MINUTE),
            clock: 0,
            last_verdict: None,
        };
        lesson.view.words = lesson.with_the_last_round(cards.len());
        Some(lesson)
    }

    fn asked(&self) -> Phrase {
        self.cards[self.card].asked().clone()
    }

    fn give_a_letter(&mut self) -> Applied {
        if !self.view.may_ask_for_a_letter() {
            return Err(Refusal::NoMoreLetters);
        }
        self.view.board.turn_over_the_next(self.cards[self.card].asked());
        self.view.letters_asked += 1;
        self.view.worth -= LETTER_PRICE;
        self.last_verdict = None;
        Ok(vec![Event::by(self.view.seats.turn(), LessonEvent::LetterGiven { worth: self.view.worth })])
    }

    fn solve(&mut self, typed: &str, verdict: Verdict) -> Applied {
        let seat = self.view.seats.turn();
        let attempt = self.view.board.as_said(typed).map_err(|_| Refusal::NoAnswer)?;
        let is_right = verdict == Verdict::Right;
        let mut events = self.judge(is_right);
        if !is_right {
            events[0] = Event::by(seat, BoardEvent::SolvedWrong { attempt });
        }
        Ok(events)
    }

    fn judge(&mut self, is_right: bool) -> Vec<Event> {
        self.last_verdict = Some((Self { last_verdict: None, ..self.clone() }.into(), is_right));
        let (seat, points) = (self.view.seats.turn(), self.view.worth);
        let pupil = self.view.pupils[seat.0];
        self.attempts.push(Attempt { seat, pupil, is_right });
        self.call_on(seat, pupil + 1);
        if !is_right {
            if self.view.tried.is_empty() {
                self.view.worth = (points / 2 / LEAST_WORTH * LEAST_WORTH).max(LEAST_WORTH);
            }
            self.view.tried.push(seat);
            return vec![Event::by(seat, LessonEvent::Wrong), self.pass_on()];
        }
        self.view.scores[seat.0] += points;
        self.show(match (self.view.tried.is_empty(), self.view.letters_asked) {
            (true, 0) => Grasp::Known,
            (true, _) => Grasp::Helped,
            (false, _) => Grasp::Stolen,
        });
        vec![Event::by(seat, LessonEvent::Right { phrase: self.asked(), points })]
    }

    /// The first of the team from this place on who is there.
    fn call_on(&mut self, seat: Seat, from: usize) {
        let present = &self.present[seat.0];
        let mut places = (from..from + present.len()).map(|place| place % present.len());
        self.view.pupils[seat.0] = places.find(|&place| present[place]).unwrap_or(0);
    }

    fn pass_on(&mut self) -> Event {
        let LessonView { seats, tried, worth, .. } = &mut self.view;
        let next = seats.round_from(seats.turn().0 + 1).find(|seat| !tried.contains(seat));
        let Some(next) = next else { return self.give_up() };
        seats.give_turn(next);
        Event::by(next, LessonEvent::PassedOn { worth: *worth })
    }

    fn give_up(&mut self) -> Event {
        self.show(Grasp::Missed);
        Event::of(BoardEvent::Unsolved { phrase: self.asked() })
    }

    fn show(&mut self, grasp: Grasp) {
        if !self.view.is_second_time {
            self.grasps.push(grasp);
            if grasp == Grasp::Missed {
                self.again.push_back(self.card);
            }
        }
        self.view.board.reveal_all(self.cards[self.card].asked());
        self.view.phase = Phase::Showing;
    }

    /// The time that has passed stays passed. A word that has been on the screen can't be stolen.
    fn overrule(&mut self) -> Applied {
        let (before, was_right) = self.last_verdict.take().ok_or(Refusal::NothingToOverrule)?;
        *self = Self { clock: self.clock, ..Arc::unwrap_or_clone(before) };
        let mut events = self.judge(!was_right);
        if was_right && self.view.phase == Phase::Asking {
            events[1] = self.give_up();
        }
        events.insert(0, Event::of(LessonEvent::Overruled));
        Ok(events)
    }

    /// The missed words come again after the others, or once four fifths of the time have gone.
    fn next_card(&mut self) -> Option<usize> {
        let has_passed = |fifths: u64| self.length.is_some_and(|length| 5 * self.clock >= fifths * length);
        let new = Some(self.grasps.len()).filter(|&next| next < self.cards.len());
        match new {
            _ if has_passed(5) && self.has_everyone_opened() => None,
            Some(_) if !has_passed(4) || self.again.front().is_none_or(|&card| card == self.card) => new,
            _ => self.again.pop_front().or_else(|| self.card_to_fill_the_round()),
        }
    }

    fn has_everyone_opened(&self) -> bool {
        self.view.number.is_multiple_of(self.view.seats.present().count())
    }

    /// Of those that have come up least, the one that went worst.
    fn card_to_fill_the_round(&self) -> Option<usize> {
        if self.turns != Turns::Even || self.has_everyone_opened() {
            return None;
        }
        let repeats = |card: usize| self.repeated.iter().filter(|&&other| other == card).count();
        let others = (0..self.grasps.len()).filter(|&card| card != self.card);
        others.min_by_key(|&card| (repeats(card), Reverse(self.grasps[card])))
    }

    /// A list of one word has no other to fill a round with.
    fn with_the_last_round(&self, words: usize) -> usize {
        let is_filled = self.turns == Turns::Even && self.cards.len() > 1;
        words.next_multiple_of(if is_filled { self.view.seats.present().count() } else { 1 })
    }

    fn go_on(&mut self) -> Vec<Event> {
        let Some(card) = self.next_card() else {
            self.view.phase = Phase::Over;
            return Vec::new();
        };
        let (seats, is_second_time) =
            (self.view.seats.opened_by(self.opener.0 + 1), card < self.grasps.len());
        (self.card, self.opener) = (card, seats.turn());
        if is_second_time {
            self.repeated.push(card);
        }
        if self.turns == Turns::AsTheWordsAllow || self.has_everyone_opened() {
            self.round_worth = if is_second_time { SECOND_WORTH } else { FULL_WORTH };
        }
        let number = self.view.number + 1;
        let new_words_to_come = self.cards.len() - self.grasps.len() - usize::from(!is_second_time);
        self.view = LessonView {
            board: board_of(&self.cards[card]),
            phase: Phase::Asking,
            seats,
            worth: self.round_worth,
            number,
            words: self.with_the_last_round(number + self.again.len() + new_words_to_come),
            is_second_time,
            tried: Vec::new(),
            letters_asked: 0,
            ..self.view.clone()
        };
        vec![Event::of(LessonEvent::WordBegan { number, is_second_time })]
    }

    /// What follows from the rest of the game.
    fn update_the_view(&mut self) {
        self.view.may_overrule = self.last_verdict.is_some();
        self.view.minutes_left =
            self.length.map(|length| length.saturating_sub(self.clock).div_ceil(MILLISECONDS_A_MINUTE));
    }

    pub fn taught(&self) -> Asked {
        let words = self.cards.iter().map(|card| card.word.clone()).zip(self.grasps.iter().copied());
        Asked { words: words.collect(), attempts: self.attempts.clone(), present: self.present.clone() }
    }
}

impl Reducer for Lesson {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (self.view.phase, mv) {
            (Phase::Asking, Move::Right) => self.judge(true),
            (Phase::Asking, Move::Pass) => self.judge(false),
            (Phase::Asking, Move::Answer(typed, verdict)) => self.solve(typed, *verdict)?,
            (Phase::Asking, Move::AskForALetter) => self.give_a_letter()?,
            (Phase::Asking | Phase::Showing, Move::Overrule) => self.overrule()?,
            (Phase::Showing, &Move::Elapse(milliseconds)) => {
                self.clock += u64::from(milliseconds);
                Vec::new()
            }
            (Phase::Showing, Move::Next) => self.go_on(),
            _ => return Err(Refusal::NotNow),
        };
        self.update_the_view();
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.view.seats.obey(order)?;
        let (count, turn) = (self.view.seats.count(), self.view.seats.turn());
        self.view.scores.resize(count, 0);
        self.view.pupils.resize(count, 0);
        self.present.resize(count, Vec::new());
        let is_asking = self.view.phase == Phase::Asking;
        let mut events = Vec::new();
        match *order {
            Order::Skip | Order::Drop(_)
                if is_asking && (*order == Order::Skip || *order == Order::Drop(turn)) =>
            {
                if self.view.tried.is_empty() {
                    self.view.seats.pass_turn();
                } else {
                    events.push(self.pass_on());
                }
            }
            // A word that nobody has tried was never asked.
            Order::End if self.view.tried.is_empty() => {}
            Order::Reveal | Order::End if is_asking => events.push(self.give_up()),
            Order::Skip | Order::Reveal => return Err(Refusal::NotNow),
            Order::Points(seat, points) => {
                let score = &mut self.view.scores[seat.0];
                *score = (i64::from(*score) + points).clamp(0, Points::MAX.into()) as Points;
            }
            Order::Join(seat, _) => self.present[seat.0].push(true),
            Order::Excuse(seat, pupil) => {
                *self.present[seat.0].get_mut(pupil).ok_or(Refusal::NotNow)? ^= true;
                self.call_on(seat, self.view.pupils[seat.0]);
            }
            _ => {}
        }
        if *order == Order::End {
            self.view.phase = Phase::Over;
        }
        self.last_verdict = None;
        self.update_the_view();
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Asking => Awaiting::Player(self.view.seats.turn()),
            Phase::Showing => Awaiting::Next,
            Phase::Over => Awaiting::Nothing,
        }
    }

    fn view(&self) -> View<'_> {
        View::Lesson(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn phrases(&self) -> Vec<Phrase> {
        vec![self.asked()]
    }

    fn is_for_top_ten(&self) -> bool {
        false
    }
}

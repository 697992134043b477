//! Lesson: a quiz on a list of words. This part goes from word to word, whichever way they are answered.

mod cards;
mod everyone;
mod in_turn;
mod orders;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

use cards::board_of;
pub use cards::deal;
use in_turn::Round;
pub use view::{LessonEvent, LessonView, Phase};

use crate::games::teaching::{Answering, Asked, Attempt, Flashcard, Grasp, Teaching, Turns};
use crate::games::{
    Applied, Awaiting, Event, GameOptions, Move, Order, Points, Reducer, Refusal, Rules, Seat, View,
};
use crate::phrases::Phrase;

pub const FULL_WORTH: Points = 100;
/// Its answer has been on the screen.
pub const SECOND_WORTH: Points = 50;
pub const LETTER_PRICE: Points = 20;
const MILLISECONDS_A_MINUTE: u64 = 60_000;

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
    /// Whether words come again until every team has opened as many, and all in a round are worth the same.
    fills_its_rounds: bool,
    round: Round,
    /// What the first word of this round of turns was worth.
    round_worth: Points,
    opener: Seat,
    /// The teams whose answers wait to be marked, each with the place of the pupil who wrote it.
    writers: Vec<(Seat, usize)>,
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
        let Teaching { answering, minutes, turns, opener, .. } = options.choices.teaching;
        let (seats, first, minutes) =
            (options.seats.opened_by(opener), cards.first()?, minutes.map(u64::from));
        let (count, opener) = (seats.count(), seats.turn());
        let has_even_turns = seats.rules() >= Rules::Third || turns == Turns::Even;
        let view = LessonView {
            answering,
            board: board_of(first),
            is_reversed: first.is_reversed(),
            phase: Phase::Asking,
            seats,
            scores: vec![0; count],
            worth: FULL_WORTH,
            number: 1,
            words: cards.len(),
            is_second_time: false,
            tried: Vec::new(),
            to_mark: Vec::new(),
            ticked: Vec::new(),
            letters_asked: 0,
            pupils: vec![0; count],
            minutes_left: minutes,
            may_overrule: false,
            is_cut_short: false,
        };
        let mut lesson = Self {
            view,
            cards: cards.clone(),
            card: 0,
            grasps: Vec::new(),
            attempts: Vec::new(),
            again: VecDeque::new(),
            repeated: Vec::new(),
            fills_its_rounds: answering == Answering::InTurn && has_even_turns,
            round: Round::default(),
            round_worth: FULL_WORTH,
            opener,
            writers: Vec::new(),
            present: options.team_sizes.iter().map(|&size| vec![true; size]).collect(),
            length: minutes.map(|minutes| minutes * MILLISECONDS_A_MINUTE),
            clock: 0,
            last_verdict: None,
        };
        lesson.view.words = lesson.with_the_last_round(cards.len());
        lesson.update_the_view();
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
        let asker = (self.view.answering == Answering::InTurn).then(|| self.view.seats.turn());
        Ok(vec![Event { seat: asker, what: LessonEvent::LetterGiven { worth: self.view.worth }.into() }])
    }

    /// The next pupil of that team is then called on.
    fn note(&mut self, attempt: Attempt) {
        self.attempts.push(attempt);
        self.call_on(attempt.seat, attempt.pupil + 1);
    }

    /// The first of the team from this place on who is there.
    fn call_on(&mut self, seat: Seat, from: usize) {
        let present = &self.present[seat.0];
        let mut places = (from..from + present.len()).map(|place| place % present.len());
        self.view.pupils[seat.0] = places.find(|&place| present[place]).unwrap_or(0);
    }

    /// Only the first time that a word comes up counts.
    fn grade(&mut self, grasp: Grasp, comes_again: bool) {
        if !self.view.is_second_time {
            self.grasps.push(grasp);
            self.again.extend(comes_again.then_some(self.card));
        }
    }

    fn show(&mut self) {
        self.view.board.reveal_all(self.cards[self.card].asked());
        self.view.phase = Phase::Showing;
    }

    fn keep_for_overruling(&mut self, is_right: bool) {
        self.last_verdict = Some((Self { last_verdict: None, ..self.clone() }.into(), is_right));
    }

    /// To before the last verdict. Returns whether that was "right". The time that has passed stays passed.
    fn go_back(&mut self) -> Result<bool, Refusal> {
        let (before, was_right) = self.last_verdict.take().ok_or(Refusal::NothingToOverrule)?;
        *self = Self { clock: self.clock, ..Arc::unwrap_or_clone(before) };
        Ok(was_right)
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

    fn go_on(&mut self) -> Vec<Event> {
        let Some(card) = self.next_card() else {
            self.end();
            return Vec::new();
        };
        let is_second_time = card < self.grasps.len();
        if is_second_time {
            self.repeated.push(card);
        }
        if !self.fills_its_rounds || self.has_everyone_opened() {
            self.round_worth = if is_second_time { SECOND_WORTH } else { FULL_WORTH };
        }
        self.card = card;
        self.pick_the_opener();
        let number = self.view.number + 1;
        let new_words_to_come = self.cards.len() - self.grasps.len() - usize::from(!is_second_time);
        self.view = LessonView {
            board: board_of(&self.cards[card]),
            is_reversed: self.cards[card].is_reversed(),
            phase: Phase::Asking,
            worth: self.round_worth,
            number,
            words: self.with_the_last_round(number + self.again.len() + new_words_to_come),
            is_second_time,
            tried: Vec::new(),
            ticked: Vec::new(),
            letters_asked: 0,
            ..self.view.clone()
        };
        vec![Event::of(LessonEvent::WordBegan { number, is_second_time })]
    }

    fn end(&mut self) {
        self.view.phase = Phase::Over;
        self.even_out();
    }

    /// What follows from the rest of the game.
    fn update_the_view(&mut self) {
        self.view.to_mark = match self.view.phase {
            Phase::Asking => self.view.seats.present().collect(),
            Phase::Showing | Phase::Over => self.writers.iter().map(|&(seat, _)| seat).collect(),
        };
        self.view.may_overrule = self.last_verdict.is_some();
        self.view.minutes_left =
            self.length.map(|length| length.saturating_sub(self.clock).div_ceil(MILLISECONDS_A_MINUTE));
    }

    pub fn taught(&self) -> Asked {
        if self.has_ticks_to_count() {
            let mut marked = self.clone();
            marked.mark();
            return marked.taught();
        }
        let words = self.cards.iter().map(|card| card.word.clone()).zip(self.grasps.iter().copied());
        Asked { words: words.collect(), attempts: self.attempts.clone(), present: self.present.clone() }
    }
}

impl Reducer for Lesson {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (self.view.phase, mv, self.view.answering) {
            (Phase::Asking, Move::AskForALetter, _) => self.give_a_letter()?,
            (Phase::Showing, &Move::Elapse(milliseconds), _) => {
                self.clock += u64::from(milliseconds);
                Vec::new()
            }
            (.., Answering::InTurn) => self.take_a_turn(mv)?,
            (.., Answering::Everyone) => self.answer_at_once(mv)?,
        };
        self.update_the_view();
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let events = self.carry_out(order)?;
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

//! Taking turns: the teams open the words in turn, and a word that is answered wrongly can be stolen.

use std::cmp::Reverse;

use super::{Lesson, LessonEvent, Phase};
use crate::games::board::BoardEvent;
use crate::games::teaching::{Attempt, Grasp};
use crate::games::{Applied, Event, Move, Points, Refusal, Rules, Seat, Verdict};

const LEAST_WORTH: Points = 10;

/// A round of turns, in which every team opens one word.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Round {
    openers: Vec<Seat>,
    gains: Vec<(Seat, Points)>,
}

impl Lesson {
    pub(super) fn take_a_turn(&mut self, mv: &Move) -> Applied {
        match (self.view.phase, mv) {
            (Phase::Asking, Move::Right) => Ok(self.judge(Verdict::Right)),
            (Phase::Asking, Move::Pass) => Ok(self.judge(Verdict::Wrong)),
            (Phase::Asking, Move::Answer(typed, verdict)) => self.solve(typed, *verdict),
            (Phase::Asking | Phase::Showing, Move::Overrule) => self.overrule(),
            (Phase::Showing, Move::Next) => Ok(self.go_on()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn solve(&mut self, typed: &str, verdict: Verdict) -> Applied {
        let (seat, points) = (self.view.seats.turn(), self.view.worth);
        let attempt = self.view.board.as_said(typed).map_err(|_| Refusal::NoAnswer)?;
        let mut events = self.judge(verdict);
        match verdict {
            Verdict::Right => {}
            Verdict::Accents => {
                let nearly = LessonEvent::Nearly { phrase: self.asked(), points, typed: attempt };
                events[0] = Event::by(seat, nearly);
            }
            Verdict::Wrong => events[0] = Event::by(seat, BoardEvent::SolvedWrong { attempt }),
        }
        Ok(events)
    }

    fn judge(&mut self, verdict: Verdict) -> Vec<Event> {
        let is_right = verdict != Verdict::Wrong;
        self.keep_for_overruling(is_right);
        let (seat, points) = (self.view.seats.turn(), self.view.worth);
        self.note(Attempt { seat, pupil: self.view.pupils[seat.0], is_right });
        if !is_right {
            if self.view.tried.is_empty() {
                self.view.worth = (points / 2 / LEAST_WORTH * LEAST_WORTH).max(LEAST_WORTH);
            }
            self.view.tried.push(seat);
            return vec![Event::by(seat, LessonEvent::Wrong), self.pass_on()];
        }
        self.view.scores[seat.0] += points;
        self.round.gains.push((seat, points));
        self.end_the_word(match (self.view.tried.is_empty(), self.view.letters_asked, verdict) {
            (true, 0, Verdict::Right) => Grasp::Known,
            (true, ..) => Grasp::Helped,
            (false, ..) => Grasp::Stolen,
        });
        vec![Event::by(seat, LessonEvent::Right { phrase: self.asked(), points })]
    }

    pub(super) fn pass_on(&mut self) -> Event {
        let (seats, tried) = (&mut self.view.seats, &self.view.tried);
        let next = seats.round_from(seats.turn().0 + 1).find(|seat| !tried.contains(seat));
        let Some(next) = next else { return self.give_up() };
        seats.give_turn(next);
        Event::by(next, LessonEvent::PassedOn { worth: self.view.worth })
    }

    pub(super) fn give_up(&mut self) -> Event {
        self.end_the_word(Grasp::Missed);
        Event::of(BoardEvent::Unsolved { phrase: self.asked() })
    }

    fn end_the_word(&mut self, grasp: Grasp) {
        self.round.openers.push(self.opener);
        self.grade(grasp, grasp == Grasp::Missed);
        self.show();
    }

    /// A word that has been on the screen can't be stolen.
    fn overrule(&mut self) -> Applied {
        let was_right = self.go_back()?;
        let mut events = self.judge(Verdict::of(!was_right));
        if was_right && self.view.phase == Phase::Asking {
            events[1] = self.give_up();
        }
        events.insert(0, Event::of(LessonEvent::Overruled));
        Ok(events)
    }

    /// The second rules counted the words, and so lost track when a team came or went.
    pub(super) fn has_everyone_opened(&self) -> bool {
        let seats = &self.view.seats;
        if seats.rules() < Rules::Third {
            return self.view.number.is_multiple_of(seats.present().count());
        }
        self.round.openers.is_empty() || seats.present().all(|seat| self.round.openers.contains(&seat))
    }

    /// Gives the turn to the next team that has yet to open a word in this round, or else begins another.
    pub(super) fn pick_the_opener(&mut self) {
        if self.has_everyone_opened() || self.view.seats.rules() < Rules::Third {
            self.round = Round::default();
        }
        let has_opened = |seat: &Seat| self.round.openers.contains(seat);
        let next = self.view.seats.round_from(self.opener.0 + 1).find(|seat| !has_opened(seat));
        self.opener = next.unwrap_or(self.opener);
        self.view.seats.give_turn(self.opener);
    }

    /// Of those that have come up least, the one that went worst.
    pub(super) fn card_to_fill_the_round(&self) -> Option<usize> {
        if !self.fills_its_rounds || self.has_everyone_opened() {
            return None;
        }
        let repeats = |card: usize| self.repeated.iter().filter(|&&other| other == card).count();
        let others = (0..self.grasps.len()).filter(|&card| card != self.card);
        others.min_by_key(|&card| (repeats(card), Reverse(self.grasps[card])))
    }

    /// A list of one word has no other to fill a round with.
    pub(super) fn with_the_last_round(&self, words: usize) -> usize {
        let is_filled = self.fills_its_rounds && self.cards.len() > 1;
        words.next_multiple_of(if is_filled { self.view.seats.present().count() } else { 1 })
    }

    /// No team may win by being asked more, however the lesson ends.
    pub(super) fn even_out(&mut self) {
        if self.view.seats.rules() < Rules::Third || self.has_everyone_opened() || self.round.gains.is_empty()
        {
            return;
        }
        for &(seat, points) in &self.round.gains {
            self.view.scores[seat.0] = self.view.scores[seat.0].saturating_sub(points);
        }
        self.view.is_cut_short = true;
    }
}

//! Every team answers: each writes the word down, and the teacher shows it and ticks those that had it.

use super::{Lesson, LessonEvent, Phase};
use crate::games::teaching::{Attempt, Grasp};
use crate::games::{Applied, Event, Move, Refusal, Seat};

impl Lesson {
    pub(super) fn answer_at_once(&mut self, mv: &Move) -> Applied {
        match (self.view.phase, mv) {
            (Phase::Asking, Move::ShowAnswer) => Ok(vec![self.show_the_answer()]),
            (Phase::Showing, Move::Tick(seats)) => self.tick(seats),
            (Phase::Showing, Move::Next) => {
                self.keep_for_overruling(true);
                Ok([vec![self.mark()], self.go_on()].concat())
            }
            (Phase::Asking, Move::Overrule) => {
                self.go_back()?;
                Ok(vec![Event::of(LessonEvent::AnswerShown { phrase: self.asked() })])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// The writers are settled now, whoever comes or goes before the word is marked.
    pub(super) fn show_the_answer(&mut self) -> Event {
        self.writers = self.view.seats.present().map(|seat| (seat, self.view.pupils[seat.0])).collect();
        self.last_verdict = None;
        self.show();
        Event::of(LessonEvent::AnswerShown { phrase: self.asked() })
    }

    fn tick(&mut self, seats: &[Seat]) -> Applied {
        let mut ticked: Vec<Seat> = self.view.to_mark.clone();
        if seats.iter().any(|seat| !ticked.contains(seat)) {
            return Err(Refusal::NotNow);
        }
        ticked.retain(|seat| seats.contains(seat));
        for seat in &self.view.ticked {
            self.view.scores[seat.0] = self.view.scores[seat.0].saturating_sub(self.view.worth);
        }
        for seat in &ticked {
            self.view.scores[seat.0] += self.view.worth;
        }
        self.view.ticked = ticked;
        Ok(Vec::new())
    }

    /// A word that shows without a tick may not have been marked yet.
    pub(super) fn has_ticks_to_count(&self) -> bool {
        !self.writers.is_empty() && !self.view.ticked.is_empty()
    }

    pub(super) fn mark(&mut self) -> Event {
        let (had_it, teams) = (self.view.ticked.len(), self.writers.len());
        for (seat, pupil) in std::mem::take(&mut self.writers) {
            self.note(Attempt { seat, pupil, is_right: self.view.ticked.contains(&seat) });
        }
        let grasp = match (3 * had_it >= 2 * teams, self.view.letters_asked) {
            (true, 0) => Grasp::Known,
            (true, _) => Grasp::Helped,
            (false, _) => Grasp::Missed,
        };
        // Straight after its answer has shown, a word would test nothing.
        let has_another_to_come = self.card + 1 < self.cards.len() || !self.again.is_empty();
        self.grade(grasp, had_it == 0 && has_another_to_come);
        Event::of(LessonEvent::Marked { had_it, teams, grasp })
    }
}

//! What the host's orders do to a lesson.

use super::{Lesson, Phase};
use crate::games::teaching::{Answering, MOST_TEAMS_AT_ONCE};
use crate::games::{Applied, Event, Order, Points, Refusal, Rules, Seat};

impl Lesson {
    pub(super) fn carry_out(&mut self, order: &Order) -> Applied {
        self.view.seats.obey(order)?;
        if self.view.seats.rules() >= Rules::Third {
            self.bring_back_only_those_who_came(order);
        }
        let (count, is_asking) = (self.view.seats.count(), self.view.phase == Phase::Asking);
        self.view.scores.resize(count, 0);
        self.view.pupils.resize(count, 0);
        self.present.resize(count, Vec::new());
        match (order, self.view.answering) {
            (Order::Add { .. }, Answering::Everyone) if count > MOST_TEAMS_AT_ONCE => {
                return Err(Refusal::TableFull(MOST_TEAMS_AT_ONCE));
            }
            (Order::Reveal, Answering::Everyone) if is_asking => return Ok(vec![self.show_the_answer()]),
            (Order::Reveal, Answering::InTurn) if is_asking => return Ok(vec![self.give_up()]),
            (Order::Skip, Answering::InTurn) if is_asking => return Ok(self.pass_the_word()),
            (Order::Skip | Order::Reveal, _) => return Err(Refusal::NotNow),
            (&Order::Drop(seat), _) if is_asking && seat == self.view.seats.turn() => {
                if self.view.tried.is_empty() && self.view.seats.rules() >= Rules::Third {
                    self.pick_the_opener();
                } else {
                    return Ok(self.pass_the_word());
                }
            }
            (Order::End, _) => return Ok(self.end_early()),
            (&Order::Points(seat, points), _) => {
                let score = &mut self.view.scores[seat.0];
                *score = (i64::from(*score) + points).clamp(0, Points::MAX.into()) as Points;
            }
            (&Order::Join(seat, _), _) => {
                self.present[seat.0].push(true);
                return self.count_heads(seat);
            }
            (&Order::Excuse(seat, pupil), _) => {
                *self.present[seat.0].get_mut(pupil).ok_or(Refusal::NotNow)? ^= true;
                self.replace_an_absent_pupil(seat);
                return self.count_heads(seat);
            }
            (Order::Drop(_) | Order::Return(_) | Order::Add { .. } | Order::Rename(..), _) => {}
        }
        Ok(Vec::new())
    }

    /// One pupil doesn't bring back the rest of a dropped team, and a team doesn't come back empty.
    fn bring_back_only_those_who_came(&mut self, order: &Order) {
        match *order {
            Order::Join(team, _) | Order::Excuse(team, _) if !self.view.seats.has(team) => {
                self.present[team.0].fill(false);
            }
            Order::Return(team) if !self.present[team.0].contains(&true) => self.present[team.0].fill(true),
            _ => {}
        }
    }

    /// A writer stays on the card until their answer is marked.
    fn replace_an_absent_pupil(&mut self, team: Seat) {
        if self.writers.iter().all(|&(seat, _)| seat != team) {
            self.call_on(team, self.view.pupils[team.0]);
        }
    }

    fn pass_the_word(&mut self) -> Vec<Event> {
        if !self.view.tried.is_empty() {
            return vec![self.pass_on()];
        }
        self.view.seats.pass_turn();
        Vec::new()
    }

    /// A team leaves with its last pupil, and is back with its first. By the second rules it stayed.
    fn count_heads(&mut self, team: Seat) -> Applied {
        let has_a_pupil = self.present[team.0].contains(&true);
        if self.view.seats.rules() < Rules::Third || has_a_pupil == self.view.seats.has(team) {
            return Ok(Vec::new());
        }
        self.replace_an_absent_pupil(team);
        self.carry_out(&if has_a_pupil { Order::Return(team) } else { Order::Drop(team) })
    }

    /// A word that nobody has tried was never asked.
    fn end_early(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.has_ticks_to_count() {
            events.push(self.mark());
        } else if self.view.phase == Phase::Asking && !self.view.tried.is_empty() {
            events.push(self.give_up());
        }
        self.end();
        events
    }
}

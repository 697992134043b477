//! What the screen shows while the game itself could go on: a round's rule card, a picture to look at, or
//! the move that ended a round.
//!
//! None is on the record. A card and a picture show again when a saved game is continued.

use super::Play;
use crate::app::screens::Attempt;
use crate::app::{Command, Context, FLIP_TIME, Input, Key, Pause, Tone};
use crate::games::{Awaiting, Event, Move, Order, What};
use crate::records::price_of;
use crate::text::listed;

impl Play {
    /// `was_in_view` is whether the round still showed when the move was made.
    pub(super) fn pause_after(&self, mv: &Move, events: &[Event], was_in_view: bool) -> Option<Pause> {
        if events.iter().any(|event| event.what == What::RoundOpened) {
            return self.card_or_look();
        }
        let verdict = (was_in_view && !self.is_plain).then_some(Pause::Verdict);
        match (mv, &self.pause) {
            // No standings follow a match's last round, to say what it paid.
            (Move::Next, _) if self.has_numbered_rounds() && self.game.is_over() => verdict,
            (Move::Next, _) => self.look(),
            (Move::Host(Order::End), _) => None,
            _ if self.is_covered() => verdict,
            (Move::Host(Order::Reveal), _) => None,
            (Move::Host(_), Some(Pause::Card { .. })) => self.pause.clone(),
            _ => None,
        }
    }

    /// For a round that has just opened, or is being continued.
    pub(super) fn card_or_look(&self) -> Option<Pause> {
        let has_a_card = self.view().series_facts().has_a_rule_card && !self.game.current().is_over();
        if has_a_card { Some(Pause::Card { lit: Vec::new(), is_warned: false }) } else { self.look() }
    }

    fn look(&self) -> Option<Pause> {
        self.view().facts().time_to_look.map(Pause::Look)
    }

    /// A game that opens on a picture is being continued, and has shown that picture before.
    pub(super) fn count_a_second_look(&mut self, context: &mut Context) {
        if matches!(self.pause, Some(Pause::Look(_)))
            && price_of(Move::SecondLook, &self.record, &self.game).is_some()
            && self.apply(&Move::SecondLook, context).is_ok()
        {
            context.tell(Tone::News, "This is a second look, so the game is now unranked.".into());
        }
    }

    /// Whether results, standings or a choice are due in place of the round.
    fn is_covered(&self) -> bool {
        self.game.is_over()
            || self.game.awaiting() == Awaiting::Choice
            || (self.has_numbered_rounds() && self.game.current().is_over())
    }

    pub(super) fn is_round_in_view(&self) -> bool {
        !self.is_covered() || self.pause == Some(Pause::Verdict)
    }

    pub(super) fn end_pause(&mut self, context: &mut Context) {
        // The standings count up.
        if self.pause == Some(Pause::Verdict) && self.has_numbered_rounds() {
            context.animate(FLIP_TIME);
        }
        self.pause = if matches!(self.pause, Some(Pause::Card { .. })) { self.look() } else { None };
        self.moved_at = context.clock.now;
    }

    /// A buzzer lights, and Enter goes on. If a buzzer is still dark, that takes a second Enter.
    pub(super) fn on_card(&mut self, input: Input, context: &mut Context) -> Attempt {
        let play = self.view();
        let dark: Vec<_> = play.dark_buzzers().map(|seat| play.name(seat).to_string()).collect();
        let buzzed = if let Input::Typed(Key::Char(key)) = input { play.buzzer_of(key) } else { None };
        let Some(Pause::Card { lit, is_warned }) = &mut self.pause else { return Ok(()) };
        match input {
            Input::Command(Command::Confirm) if !dark.is_empty() && !*is_warned => {
                *is_warned = true;
                return Err(format!("{} should try their key. Enter starts anyway.", listed(&dark, "and")));
            }
            Input::Command(Command::Confirm) => self.end_pause(context),
            _ => lit.extend(buzzed.filter(|seat| !lit.contains(seat))),
        }
        Ok(())
    }
}

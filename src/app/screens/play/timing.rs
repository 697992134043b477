//! What happens by itself: the computers move, tiles turn, and time runs out.

use std::time::Duration;

use super::Play;
use crate::app::{Command, Context, Data, Input, Moment, Pause, PlayView, SPIN_TIME, Wait};
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::games::{Audience, Move};
use crate::records::{TilePace, dealer};

/// Before the first tile turns by itself, to take in the board.
const READING_TIME: Duration = Duration::from_secs(4);

impl Play {
    fn time_for_a_tile(&self) -> Duration {
        let usual = Duration::from_millis(MILLISECONDS_A_TILE.into());
        if self.record.setup.audience() == Audience::Children { 2 * usual } else { usual }
    }

    /// When the wait ends by itself.
    pub(super) fn due(&self, data: &Data) -> Option<Moment> {
        let players = &self.players;
        let computers = players.iter().filter(|player| player.computer.is_some()).count();
        let thinking = data.config.computer_pace.thinking_time();
        let wait = match self.wait() {
            Wait::Choice(_) if players[0].computer.is_some() => thinking * 2,
            Wait::Person(_) | Wait::Choice(_) | Wait::Look => return self.deadline(),
            Wait::Spin(_) => SPIN_TIME,
            // Time to read the directions.
            Wait::Computer(_) if self.news.is_empty() => thinking * 3,
            // A crowd of computers shares the time that five would take.
            Wait::Computer(_) => thinking * 5 / computers.max(5) as u32,
            Wait::Next | Wait::Decider | Wait::Card | Wait::Verdict if computers == players.len() => {
                thinking * 3
            }
            Wait::Next | Wait::Decider | Wait::Card | Wait::Verdict => return None,
            Wait::Buzzers if self.pace == TilePace::Untimed && self.view().asks_a_person() => return None,
            Wait::Buzzers if self.previous.is_none() => READING_TIME,
            Wait::Buzzers => self.time_for_a_tile(),
        };
        Some(self.moved_at + wait)
    }

    /// Does whatever the screen was waiting to do.
    pub(super) fn end_wait(&mut self, context: &mut Context) {
        if self.spin.is_some() {
            return self.land(context);
        }
        if self.pause.is_some() {
            return self.end_pause(context);
        }
        if self.deadline().is_some() {
            return self.run_out_of_time(context);
        }
        // Nobody presses a key while the tiles turn, so nothing else would uncover them.
        if self.wait() == Wait::Buzzers && self.previous.is_none() {
            context.feedback.dismiss_notices();
            context.feedback.flash = None;
        }
        if let Some(mv) = dealer::automatic(&self.record, &self.game, None) {
            let made = self.make_move(mv, context);
            debug_assert_eq!(made, Ok(()));
        }
    }

    pub(super) fn tell_the_time(&mut self, context: &mut Context) {
        let passed = context.clock.now.saturating_sub(self.clocked_at);
        self.clocked_at = context.clock.now;
        let _ = self.apply(&Move::Elapse(passed.as_millis().try_into().unwrap_or(u32::MAX)), context);
    }

    /// Runs on to the next thing that a person has to do or see.
    pub(super) fn hurry(&mut self, context: &mut Context) {
        while matches!(self.wait(), Wait::Computer(_) | Wait::Spin(_)) {
            self.end_wait(context);
        }
    }

    pub(super) fn time_allowed(&self, play: &PlayView) -> Option<Duration> {
        match (&self.pause, play.wait) {
            (&Some(Pause::Look(time)), _) => Some(time),
            (_, Wait::Person(_)) if self.pace == TilePace::Timed => play.facts().time_limit,
            _ => None,
        }
    }

    pub(super) fn deadline(&self) -> Option<Moment> {
        self.view().deadline
    }

    /// An answer that lacks only its Enter still counts.
    pub(super) fn run_out_of_time(&mut self, context: &mut Context) {
        // A complaint about this player's typing is nothing to the next player.
        context.feedback.flash = None;
        let _ = self.read_moves(Input::Command(Command::Confirm), context);
        if let Some(deadline) = self.deadline() {
            let _ = self.make_move(Move::Elapse((deadline - self.moved_at).as_millis() as u32), context);
        }
    }
}

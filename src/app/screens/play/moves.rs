//! Making a move: the rules apply it, it is saved, and the screen shows what came of it.

use super::{Play, Spin};
use crate::app::games::{self, Role};
use crate::app::screens::Attempt;
use crate::app::{Context, FLIP_TIME, SPIN_TIME, Task, wording};
use crate::games::{Applied, Awaiting, Event, Game, Move, Refusal, View, What};
use crate::records::dealer;

const MOST_NEWS: usize = 40;

impl Play {
    pub fn make_move(&mut self, mv: Move, context: &mut Context) -> Attempt {
        if mv == Move::Next && self.view().facts().keeps_time {
            self.tell_the_time(context);
        }
        let was_in_view = self.is_round_in_view();
        let events = self.apply(&mv, context).map_err(|why| wording::refusal(&why))?;
        // These leave the table, and what is being typed, as they are.
        if matches!(mv, Move::Hint | Move::Strike(_)) {
            return Ok(());
        }
        self.draft.clear();
        self.moved_at = context.clock.now;
        self.pause = self.pause_after(&mv, &events, was_in_view);
        if let (Move::Spin(to), Some(before)) = (mv, &self.previous)
            && context.data.config.animations
        {
            self.spin = Some(Spin { before: before.clone(), to, events });
            context.animate(SPIN_TIME);
            return Ok(());
        }
        self.animate(context);
        self.announce(events, context);
        self.say_how_things_stand(context);
        self.draw_worth(context);
        Ok(())
    }

    /// Applies a move to the game, adds it to the record, and has it saved.
    pub(super) fn apply(&mut self, mv: &Move, context: &mut Context) -> Applied {
        let events = if matches!(mv, Move::Undo(_)) { Vec::new() } else { self.advance(mv)? };
        self.record.moves.push(mv.clone());
        context.request(Task::Save(mv.clone()));
        match mv {
            Move::Undo(_) => {
                self.replay()?;
                // The move that now comes last is old news.
                self.previous = None;
            }
            Move::Host(_) => self.players = self.record.players_and_guest(&self.game),
            _ => {}
        }
        Ok(events)
    }

    /// Brings the game, the players and the news to where the record stands.
    pub(super) fn replay(&mut self) -> Result<(), Refusal> {
        self.game = self.record.opening().ok_or(Refusal::NotNow)?;
        self.players = self.record.players_and_guest(&self.game);
        self.previous = None;
        self.spin = None;
        self.news.clear();
        for mv in self.record.kept_moves().into_iter().cloned().collect::<Vec<Move>>() {
            let events = self.advance(&mv)?;
            self.add_news(events);
        }
        Ok(())
    }

    /// Keeps the game that the reducer gives, and the one before it for animations to start from.
    fn advance(&mut self, mv: &Move) -> Applied {
        let (game, events) = self.game.apply(mv)?;
        let before = std::mem::replace(&mut self.game, game);
        if mv.opens_a_board() {
            self.previous = None;
            self.news.clear();
        } else if matches!(mv, Move::Host(_)) {
            // The table may have changed size.
            self.previous = None;
        } else if mv.is_a_play() || matches!(mv, Move::Elapse(_)) {
            self.previous = Some(before);
        }
        Ok(events)
    }

    fn animate(&self, context: &mut Context) {
        let hidden = |game: &Game| game.view().board().map(|board| board.hidden());
        if self.previous.as_ref().is_some_and(|before| hidden(before) != hidden(&self.game)) {
            context.animate(FLIP_TIME);
        }
        if let Some(length) = self.view().facts().animation {
            context.animate(length);
        }
    }

    /// In sentences, what the full screen shows in other ways.
    fn say_how_things_stand(&self, context: &mut Context) {
        let play = self.view();
        if let Some(leader) = play.new_leader() {
            context.say(wording::takes_the_lead(play.name(leader).as_str()));
        }
        if let Some(rival) = play.rival.as_ref().filter(|_| !self.game.is_over()) {
            context.say(format!("{rival}."));
        }
        // The results tell the clue of a single game's last board.
        if (!self.game.is_over() || self.has_numbered_rounds())
            && let Some(board) = play.view.board()
            && board.hidden() == 0
            && play.previous.and_then(View::board).is_none_or(|before| before.hidden() > 0)
            && let Some(clue) = games::board::clue(board)
        {
            context.say(clue);
        }
        if self.game.current().is_over() && !self.game.is_over() {
            for line in play.position().standings {
                context.say(line);
            }
        }
    }

    /// Draws the value of the next turn, if the game waits for one.
    pub(super) fn draw_worth(&mut self, context: &mut Context) {
        if let Awaiting::Worth { last } = self.game.awaiting()
            && let Ok(events) = self.apply(&dealer::worth(&self.record, last), context)
        {
            self.announce(events, context);
        }
    }

    /// Stops the wheel, if it is turning.
    pub(super) fn land(&mut self, context: &mut Context) {
        if let Some(spin) = self.spin.take() {
            self.moved_at = context.clock.now;
            context.clock.stop_animating();
            self.announce(spin.events, context);
        }
    }

    fn announce(&mut self, events: Vec<Event>, context: &mut Context) {
        for event in &events {
            context.say(match event.what {
                What::RoundOpened => self.view().narrator().round_opened(&self.view()).unwrap_or_default(),
                _ => games::read_out(event, &self.players),
            });
        }
        self.add_news(events);
    }

    fn add_news(&mut self, events: Vec<Event>) {
        self.news.extend(events.into_iter().filter(|event| games::tell(event, "").role != Role::SaidOnly));
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }
}

//! A game in play: making moves, saving them, and pacing the computer players and the wheel.

mod host;
mod input;
mod pause;
mod pupils;

use std::time::Duration;

use crate::app::games::{self, Role};
use crate::app::{
    Context, Data, Dialog, Draft, Ending, FLIP_TIME, GameSettings, Moment, Pause, PlayView, SPIN_TIME, Task,
    Tone, Wait, wording,
};
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::games::wheel_show::Wedge;
use crate::games::{Audience, Awaiting, Event, Game, GameKind, Move, Order, Player, Refusal, View, What};
use crate::records::{Origin, Record, TilePace, dealer};

/// Before the first tile turns by itself, to take in the board.
const READING_TIME: Duration = Duration::from_secs(4);
const MOST_NEWS: usize = 40;

/// A spin that is already made and saved, while the screen still shows the game before it.
#[derive(Clone, Debug)]
struct Spin {
    before: Game,
    to: Wedge,
    events: Vec<Event>,
}

/// The fields hold the secrets, and so are private. Front ends get a [`PlayView`].
#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
    players: Vec<Player>,
    buzz_keys: Vec<char>,
    pace: TilePace,
    spin: Option<Spin>,
    pause: Option<Pause>,
    is_plain: bool,
    draft: Draft,
    news: Vec<Event>,
    previous: Option<Game>,
    moved_at: Moment,
    /// Up to when the rules have been told of the time that has passed.
    clocked_at: Moment,
}

impl Play {
    pub(super) fn open(record: Record, context: &mut Context) -> Option<Self> {
        let config = &context.data.config;
        let mut play = Self {
            game: record.opening()?,
            players: Vec::new(),
            buzz_keys: if config.plain { Vec::new() } else { config.buzz_keys.clone() },
            pace: if config.plain { TilePace::Untimed } else { record.setup.pace },
            record,
            spin: None,
            pause: None,
            is_plain: config.plain,
            draft: Draft::default(),
            news: Vec::new(),
            previous: None,
            moved_at: context.clock.now,
            clocked_at: context.clock.now,
        };
        play.replay().ok().filter(|()| !play.game.is_over())?;
        let Record { origin, code, .. } = &play.record;
        if *origin == Origin::Seed && context.data.seed.as_ref() == Some(code) {
            context.data.seed = Some(code.following());
        }
        context.clock.stop_animating();
        wording::opening(&play.record, &play.view()).into_iter().for_each(|line| context.say(line));
        // Plain mode has just said it.
        if wording::teams(&play.players).is_some() && play.news.is_empty() && !play.is_plain {
            context.ask(Dialog::teams(play.players.clone()));
            if play.record.setup.game == GameKind::Lesson && context.feedback.flash.is_none() {
                context.tell(Tone::Advice, wording::class::SOMEONE_AWAY.into());
            }
        }
        play.draw_worth(context);
        // Leaving must not stop the clock.
        if play.deadline().is_some() {
            play.run_out_of_time(context);
        }
        play.pause = play.card_or_look();
        play.count_a_second_look(context);
        Some(play)
    }

    /// Brings the game, the players and the news to where the record stands.
    fn replay(&mut self) -> Result<(), Refusal> {
        self.game = self.record.opening().ok_or(Refusal::NotNow)?;
        (self.players, self.previous, self.spin) = (self.record.players_and_guest(&self.game), None, None);
        self.news.clear();
        for mv in self.record.kept_moves().into_iter().cloned().collect::<Vec<Move>>() {
            let events = self.apply(&mv)?;
            self.add_news(events);
        }
        Ok(())
    }

    pub fn view(&self) -> PlayView<'_> {
        let (setup, mut buzzers) = (&self.record.setup, self.game.current().buzzers());
        buzzers.retain(|seat| self.players[seat.0].computer.is_none());
        let mut play = PlayView {
            settings: GameSettings::of(setup),
            playing: self.shown().current().kind,
            players: &self.players,
            buzz_keys: &self.buzz_keys,
            buzzers,
            leaderboard: self.record.leaderboard(),
            series: self.shown().series().series_view(),
            origin: self.record.origin,
            view: self.shown().view(),
            previous: self.previous.as_ref().filter(|_| self.spin.is_none()).map(|game| game.view()),
            moved_at: self.moved_at,
            news: &self.news,
            wait: self.wait(),
            pause: self.pause.as_ref(),
            deadline: None,
            draft: &self.draft,
            pace: self.pace,
            is_plain: self.is_plain,
        };
        play.deadline = self.time_allowed(&play).map(|time| self.moved_at + time);
        play
    }

    #[cfg(test)]
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn leaves_a_save(&self) -> bool {
        self.record.has_a_persons_move()
    }

    /// The game as the players may see it now.
    fn shown(&self) -> &Game {
        self.spin.as_ref().map_or(&self.game, |spin| &spin.before)
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn wait(&self) -> Wait {
        match self.pause {
            Some(Pause::Card { .. }) => return Wait::Card,
            Some(Pause::Look(_)) => return Wait::Look,
            Some(Pause::Verdict) => return Wait::Verdict,
            None => {}
        }
        match (&self.spin, self.game.awaiting()) {
            (Some(spin), _) => Wait::Spin(spin.to),
            (None, Awaiting::Player(seat)) => {
                self.players[seat.0].computer.map_or(Wait::Person(seat), Wait::Computer)
            }
            (None, Awaiting::Buzzers) => Wait::Buzzers,
            (None, Awaiting::Choice) => Wait::Choice(self.draft.button.unwrap_or(0)),
            (None, Awaiting::Decider) => Wait::Decider,
            (None, Awaiting::Next | Awaiting::Worth { .. } | Awaiting::Nothing) => Wait::Next,
        }
    }

    fn deadline(&self) -> Option<Moment> {
        self.view().deadline
    }

    fn time_allowed(&self, play: &PlayView) -> Option<Duration> {
        match (&self.pause, play.wait) {
            (&Some(Pause::Look(time)), _) => Some(time),
            (_, Wait::Person(_)) if self.pace == TilePace::Timed => {
                Some(self.for_this_audience(play.facts().time_limit?))
            }
            _ => None,
        }
    }

    /// Children read and type more slowly.
    fn for_this_audience(&self, time: Duration) -> Duration {
        if self.record.setup.choices.occasion.audience == Audience::Children { 2 * time } else { time }
    }

    /// A clock on screen needs a frame each second.
    pub(super) fn next_tick(&self, data: &Data, now: Moment) -> Option<Moment> {
        let due = self.due(data)?;
        let seconds = self.view().seconds_left(now).unwrap_or(0);
        Some(due - Duration::from_secs(seconds.saturating_sub(1).into()))
    }

    /// When the wait ends by itself.
    fn due(&self, data: &Data) -> Option<Moment> {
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
            Wait::Buzzers => self.for_this_audience(Duration::from_millis(MILLISECONDS_A_TILE.into())),
        };
        Some(self.moved_at + wait)
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if self.due(context.data).is_some_and(|due| due <= context.clock.now) {
            self.end_wait(context);
        }
    }

    /// Does whatever the screen was waiting to do.
    fn end_wait(&mut self, context: &mut Context) {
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
        if self.wait() == Wait::Next && self.view().facts().keeps_time {
            let passed =
                context.clock.now.saturating_sub(std::mem::replace(&mut self.clocked_at, context.clock.now));
            let _ = self.commit(&Move::Elapse(passed.as_millis().try_into().unwrap_or(u32::MAX)), context);
        }
        if let Some(mv) = dealer::automatic(&self.record, &self.game, None) {
            let made = self.make(mv, context);
            debug_assert_eq!(made, Ok(()));
        }
    }

    /// Runs on to the next thing that a person has to do or see.
    fn hurry(&mut self, context: &mut Context) {
        while matches!(self.wait(), Wait::Computer(_) | Wait::Spin(_)) {
            self.end_wait(context);
        }
    }

    /// Makes a move, saves it, and tells of it.
    fn make(&mut self, mv: Move, context: &mut Context) -> Result<(), Refusal> {
        let events = self.commit(&mv, context)?;
        if matches!(mv, Move::Hint | Move::Strike(_)) {
            return Ok(());
        }
        self.draft.clear();
        self.moved_at = context.clock.now;
        self.pause = match (&mv, self.pause.take()) {
            _ if events.iter().any(|event| event.what == What::RoundOpened) => self.card_or_look(),
            (Move::Next, _) => self.look(),
            (Move::Host(Order::Reveal | Order::End), _) => None,
            (Move::Host(_), card @ Some(Pause::Card { .. })) => card,
            _ => self.verdict(&events),
        };
        match (mv, &self.previous) {
            (Move::Spin(to), Some(before)) if context.data.config.animations => {
                self.spin = Some(Spin { before: before.clone(), to, events });
                context.animate(SPIN_TIME);
            }
            (_, before) => {
                let hidden = |game: &Game| game.view().board().map(|board| board.hidden());
                if before.as_ref().is_some_and(|before| hidden(before) != hidden(&self.game)) {
                    context.animate(FLIP_TIME);
                }
                self.view().facts().animation.into_iter().for_each(|length| context.animate(length));
                self.announce(events, context);
                let play = self.view();
                play.new_leader()
                    .into_iter()
                    .for_each(|leader| context.say(wording::takes_the_lead(play.name(leader).as_str())));
                // The results tell the clue of a single game's last board.
                if (!self.game.is_over() || self.has_numbered_rounds())
                    && let Some(board) = play.view.board().filter(|board| board.hidden() == 0)
                    && play.previous.and_then(View::board).is_none_or(|before| before.hidden() > 0)
                {
                    games::board::clue(board).into_iter().for_each(|clue| context.say(clue));
                }
                if self.game.current().is_over() && !self.game.is_over() {
                    play.position().standings.into_iter().for_each(|line| context.say(line));
                }
                self.draw_worth(context);
            }
        }
        Ok(())
    }

    fn commit(&mut self, mv: &Move, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        let events = if matches!(mv, Move::Undo(_)) { Vec::new() } else { self.apply(mv)? };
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

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        let (game, events) = self.game.apply(mv)?;
        let before = std::mem::replace(&mut self.game, game);
        match mv {
            Move::Next | Move::Overrule | Move::Decide(_) | Move::PickStage(_) => {
                (self.previous, self.news) = (None, Vec::new())
            }
            // The table may have changed size.
            Move::Host(_) => self.previous = None,
            _ if mv.is_a_play() || matches!(mv, Move::Elapse(_)) => self.previous = Some(before),
            _ => {}
        }
        Ok(events)
    }

    fn draw_worth(&mut self, context: &mut Context) {
        if let Awaiting::Worth { last } = self.game.awaiting()
            && let Ok(events) = self.commit(&dealer::worth(&self.record, last), context)
        {
            self.announce(events, context);
        }
    }

    fn land(&mut self, context: &mut Context) {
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
                _ => games::sentence(event, &self.players),
            });
        }
        self.add_news(events);
    }

    fn add_news(&mut self, events: Vec<Event>) {
        self.news.extend(events.into_iter().filter(|event| games::tell(event, "").role != Role::SaidOnly));
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    fn has_numbered_rounds(&self) -> bool {
        self.view().series_facts().round_number.is_some()
    }

    /// `None` while the game goes on.
    pub(super) fn ending(&self) -> Option<Ending> {
        let last_event = || self.view().latest_news().cloned();
        self.game.is_over().then(|| Ending::new(self.record.clone(), self.game.clone(), last_event()))
    }

    /// When the last move stops moving on screen, if it is animated.
    pub(super) fn end_of_animation(&self) -> Option<Moment> {
        Some(self.moved_at + self.view().facts().animation.filter(|_| self.previous.is_some())?)
    }

    /// Whether its last round has an end of its own to show, before the results.
    pub(super) fn shows_its_last_round(&self) -> bool {
        let was_ended = self.record.moves.last() == Some(&Move::Host(Order::End));
        self.has_numbered_rounds() && !was_ended && !self.is_plain
    }
}

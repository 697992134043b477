//! A game in play. The screen handles input, the game reads it as a move, and a reducer applies that.

mod host;
mod host_action;
mod input;
mod moves;
mod pause;
mod speech;
mod timing;

use std::time::Duration;

pub use host_action::{HOST_COMMANDS, HostAction};

use super::{Component, Go, Handled, results_of, rivals};
use crate::app::speech::{Meaning, Speech};
use crate::app::wording::{self, Section, labels};
use crate::app::{
    Binding, Command, Context, Data, Dialog, Draft, Ending, GameSettings, Happening, Input, Moment, Pause,
    PlayView, Wait, games,
};
use crate::games::wheel_show::Wedge;
use crate::games::{Awaiting, Event, Game, Player, Seat};
use crate::records::{Origin, Record, RivalGame, TilePace};

/// A spin that is already made and saved, while the screen still shows the game before it.
#[derive(Clone, Debug)]
struct Spin {
    before: Game,
    to: Wedge,
    events: Vec<Event>,
}

/// What the open dialog is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Teams,
    Hint,
    HostMenu,
    Host(HostAction),
    HostFor(HostAction, Seat),
}

/// The fields hold the secrets, and so are private. Front ends get a [`PlayView`].
#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
    rival: Option<RivalGame>,
    players: Vec<Player>,
    subject: Vec<String>,
    buzz_keys: Vec<char>,
    pace: TilePace,
    spin: Option<Spin>,
    pause: Option<Pause>,
    is_plain: bool,
    draft: Draft,
    asked: Option<Question>,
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
            rival: record.setup.rival.and_then(|level| RivalGame::by(level, &record)),
            players: Vec::new(),
            subject: games::lesson::subject(&record.setup),
            buzz_keys: if config.plain { Vec::new() } else { config.buzz_keys.clone() },
            pace: if config.plain { TilePace::Untimed } else { record.setup.pace },
            record,
            spin: None,
            pause: None,
            is_plain: config.plain,
            draft: Draft::default(),
            asked: None,
            news: Vec::new(),
            previous: None,
            moved_at: context.clock.now,
            clocked_at: context.clock.now,
        };
        if play.replay().is_err() || play.game.is_over() {
            return None;
        }
        let Record { origin, code, .. } = &play.record;
        if *origin == Origin::Seed && context.data.seed.as_ref() == Some(code) {
            context.data.seed = Some(code.following());
        }
        context.clock.stop_animating();
        for line in speech::opening(&play.record, &play.view()) {
            context.say(line);
        }
        // Plain mode has just named them.
        if wording::teams(&play.players).is_some() && play.news.is_empty() && !play.is_plain {
            play.ask(Question::Teams, Dialog::teams(play.players.clone()), context);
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

    pub fn view(&self) -> PlayView<'_> {
        let (setup, mut buzzers) = (&self.record.setup, self.game.current().buzzers());
        buzzers.retain(|seat| self.players[seat.0].computer.is_none());
        let mut play = PlayView {
            settings: GameSettings::of(setup),
            subject: &self.subject,
            playing: self.shown().current().kind,
            players: &self.players,
            buzz_keys: &self.buzz_keys,
            buzzers,
            leaderboard: self.record.leaderboard(),
            series: self.shown().series().series_view(),
            origin: self.record.origin,
            rival: self.rival.as_ref().map(|rival| rivals::progress(rival, &self.game)),
            view: self.shown().view(),
            previous: if self.spin.is_some() { None } else { self.previous.as_ref().map(Game::view) },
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

    /// It holds the secrets, so it is not for drawing.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn opens_with_its_teams(&self) -> bool {
        self.asked == Some(Question::Teams)
    }

    fn ask(&mut self, question: Question, dialog: Dialog, context: &mut Context) {
        self.asked = Some(question);
        context.ask(dialog);
    }

    pub fn leaves_a_save(&self) -> bool {
        self.record.is_worth_saving()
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

    fn has_numbered_rounds(&self) -> bool {
        self.view().series_facts().round_number.is_some()
    }

    /// `None` while the game goes on.
    pub(super) fn ending(&self) -> Option<Ending> {
        let last_event = || self.view().latest_news().cloned();
        self.game.is_over().then(|| Ending::new(self.record.clone(), self.game.clone(), last_event()))
    }
}

impl Component for Play {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        self.keys()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        if input == Input::Command(Command::Back) && self.draft.follow_up.is_none() {
            return Ok(Go::Home);
        }
        // One input may make several moves, so the game can be over even after a refusal.
        if let Err(warning) = self.act_on(input, context) {
            context.warn(warning);
        }
        Ok(results_of(self, context).unwrap_or(Go::Stay))
    }

    fn speech(&self, data: &Data) -> Speech {
        speech::of(&self.view(), data)
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        speech::read(&self.view(), line)
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        let teams = wording::teams(&self.players).map(|teams| (labels::TEAMS, teams));
        teams.into_iter().chain(wording::help_on(self.view().settings())).collect()
    }

    /// A clock on screen needs a frame each second.
    fn next_tick(&self, data: &Data, now: Moment) -> Option<Moment> {
        let seconds = self.view().seconds_left(now).unwrap_or(0);
        Some(self.due(data)? - Duration::from_secs(seconds.saturating_sub(1).into()))
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        let Happening::Tick = happening else { return Ok(Go::Stay) };
        if self.due(context.data).is_some_and(|due| due <= context.clock.now) {
            self.end_wait(context);
        }
        Ok(results_of(self, context).unwrap_or(Go::Stay))
    }
}

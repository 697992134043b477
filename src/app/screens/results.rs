//! The results of a game, and what to do next.

use std::time::Duration;

use super::{Go, Leaderboards, Lessons, Play, Review, Rivals, Screen, SetupForm, Today, WordReport};
use crate::app::wording::{self, keys};
use crate::app::{
    AfterGame, Binding, Command, Context, Data, Ending, Key, Moment, Request, Summary, Wait, games,
};
use crate::games::{GameKind, Measure, Seat};
use crate::records::archive::PastGame;
use crate::records::leaderboard::Placed;
use crate::records::rivals::Climb;
use crate::records::{Record, counts_for};

pub const COUNT_UP_TIME: Duration = Duration::from_millis(700);
pub const CONFETTI_TIME: Duration = Duration::from_millis(1800);
/// Time to take in the last move, once it has stopped moving.
const BEAT: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub struct Results {
    pub ending: Ending,
    pub summary: Summary,
    /// These two are known once the game has been counted.
    pub placed: Vec<Placed>,
    /// Lines to paste to friends.
    pub share: Vec<String>,
    pub last_look: Option<LastLook>,
    is_reopened: bool,
    pub selected: usize,
    pub opened_at: Moment,
}

/// How the game ended, which shows before its results.
#[derive(Clone, Debug)]
pub struct LastLook {
    pub play: Box<Play>,
    /// `None` if only a key ends it.
    until: Option<Moment>,
}

impl LastLook {
    /// A verdict and the last round of a series wait for a key. A last move that is animated is seen to its end.
    fn at(play: &Play, context: &Context) -> Option<Self> {
        let until = match play.wait() == Wait::Verdict || play.shows_its_last_round() {
            true => None,
            false => Some(play.end_of_animation().filter(|_| context.clock.is_animating())? + BEAT),
        };
        Some(Self { play: play.clone().into(), until })
    }
}

impl Results {
    pub(super) fn open(ending: Ending, play: &Play, context: &mut Context) -> Screen {
        let last_look = LastLook::at(play, context);
        if !ending.game.series().winners().is_empty() && ending.record.setup.game != GameKind::Lesson {
            context.data.tally.count(&ending.standings);
        }
        // Only points count up; a handful of guesses shows at once.
        match ending.record.setup.game.info().measure {
            Measure::Points => context.animate(COUNT_UP_TIME),
            _ if last_look.is_some() => {}
            Measure::Guesses | Measure::Total | Measure::Stages => context.clock.stop_animating(),
        }
        Screen::Results(Self { last_look, ..Self::new(ending, context) }.into())
    }

    /// Whether there is something to throw confetti for: a fair score in a top 10, or a person's win.
    pub fn celebrates(&self) -> bool {
        let is_a_person = |seat: &Seat| self.ending.players[seat.0].computer.is_none();
        self.placed.iter().any(|placed| !self.summary.poor.contains(&placed.seat))
            || (!self.ending.is_alone() && self.ending.game.series().winners().iter().any(is_a_person))
    }

    pub fn congratulations(&self, leaderboard: &str) -> Option<String> {
        wording::congratulations(&self.ending, &self.placed, &self.summary.poor, leaderboard)
    }

    pub fn choices(&self) -> &'static [AfterGame] {
        AfterGame::of(&self.ending.record, !self.summary.report.is_empty())
    }

    /// Those of a game in the history. Nothing is counted again.
    pub(super) fn reopen(record: Record, context: &mut Context) -> Go {
        let Some(game) = record.replay() else {
            context.warn(wording::DAMAGED_RECORD);
            return Go::Stay;
        };
        Go::Open(Screen::Results(
            Self { is_reopened: true, ..Self::new(Ending::new(record, game, None), context) }.into(),
        ))
    }

    fn new(ending: Ending, context: &Context) -> Self {
        let summary = games::series::of(&ending.game.series().series_view()).results(&ending);
        let (placed, share, last_look) = Default::default();
        // After a game of the day, the next one is a better offer than the same again.
        let choices = AfterGame::of(&ending.record, !summary.report.is_empty());
        let selected = choices.iter().position(|&choice| choice == AfterGame::Today);
        Self {
            ending,
            summary,
            placed,
            share,
            last_look,
            is_reopened: false,
            selected: selected.unwrap_or(0),
            opened_at: context.clock.now,
        }
    }

    /// Whether one person has played for a rung.
    pub fn is_of_a_challenge(&self) -> bool {
        let Ending { record, game, .. } = &self.ending;
        record.setup.lone_person().is_some() && counts_for(record, game).rungs
    }

    /// How far that person has come.
    pub fn climb(&self, data: &Data) -> Option<Climb> {
        let person = self.ending.name(self.ending.record.setup.lone_person()?);
        self.is_of_a_challenge().then(|| data.overview.scores.rungs.of(Some(person)))
    }

    /// Called once the game is on the leaderboards.
    pub(super) fn counted(&mut self, PastGame { ref outcome, record }: PastGame, context: &mut Context) {
        // Another window has changed a name, or has shown the day's answers.
        if record != self.ending.record {
            let ending = Ending::new(record, self.ending.game.clone(), self.ending.last_event.clone());
            *self = Self { last_look: self.last_look.take(), ..Self::new(ending, context) };
        }
        let (ending, scores) = (&self.ending, &context.data.overview.scores);
        self.placed = scores.placed(outcome);
        self.share = wording::today::share(self.summary.share.clone(), ending, &scores.streaks);
        // A practice game must not replace the lines to share from the first try.
        let is_practice = ending.record.setup.is_dealt_by_the_day() && outcome.first_try.is_none();
        if !is_practice || context.feedback.parting.is_empty() {
            context.feedback.parting.extend(self.share.clone());
        }
        if self.celebrates() && self.last_look.is_none() {
            context.animate(CONFETTI_TIME);
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        if self.last_look.is_some() {
            return vec![Binding::enter(keys::GO_ON), Binding::HELP, Binding::escape(keys::MENU)];
        }
        let rivals_key = if self.is_of_a_challenge() { "L" } else { "" };
        vec![
            Binding::enter(keys::SELECT),
            Binding::new(rivals_key, keys::RIVALS, &[(Key::Char('l'), Command::Rivals)]),
            Binding::SCROLL,
            Binding::left_right(keys::CHOOSE),
            Binding::new(
                if self.choices().contains(&AfterGame::Coach) { "C" } else { "" },
                keys::COACH,
                &[(Key::Char('c'), Command::Coach)],
            ),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape(if self.is_reopened { keys::BACK } else { keys::MENU }),
        ]
    }

    pub(super) fn next_tick(&self) -> Option<Moment> {
        self.last_look.as_ref()?.until
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if self.next_tick().is_some_and(|due| due <= context.clock.now) {
            self.end_last_look(context);
        }
    }

    fn end_last_look(&mut self, context: &mut Context) {
        (self.last_look, self.opened_at) = (None, context.clock.now);
        if self.celebrates() {
            context.animate(CONFETTI_TIME);
        }
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Go {
        if let Some(LastLook { play, .. }) = &mut self.last_look {
            if command == Command::Confirm && play.wait() == Wait::Verdict && play.shows_its_last_round() {
                play.end_pause(context);
                return Go::Stay;
            }
            self.end_last_look(context);
            if command == Command::Confirm {
                return Go::Stay;
            }
        }
        let next = match command {
            Command::Rivals if self.is_of_a_challenge() => {
                return Go::Swap(Screen::Rivals(Rivals::open(context.data)));
            }
            Command::Back if self.is_reopened => return Go::Back,
            Command::Back => return Go::Home,
            Command::Confirm => Some(self.choices()[self.selected]),
            Command::Coach => Some(AfterGame::Coach).filter(|coach| self.choices().contains(coach)),
            Command::Pick(number) => self.choices().get(number.wrapping_sub(1)).copied(),
            Command::Left | Command::Right => {
                self.selected = command.moved(self.selected, self.choices().len());
                None
            }
            _ => {
                context.scroll(command);
                None
            }
        };
        let record = &self.ending.record;
        match next {
            None => Go::Stay,
            Some(AfterGame::Again) if self.ending.can_be_played_again() => {
                context.start_game(self.ending.next_setup());
                Go::Stay
            }
            Some(AfterGame::Again | AfterGame::Setup)
                if record.setup.game == GameKind::Lesson && record.setup.group.is_some() =>
            {
                let class = context.data.overview.group(record.setup.group.as_ref());
                Go::Open(Lessons::open(class.map(|class| class.name.clone()), context))
            }
            Some(AfterGame::Again | AfterGame::Setup) => {
                Go::Open(SetupForm::open(Request::new(record.setup.game.filed_under()), context))
            }
            Some(AfterGame::Today) => Go::Swap(Screen::Today(Today::open(context))),
            Some(AfterGame::Words) => WordReport::open(&self.ending, &self.summary.report, context),
            Some(AfterGame::Coach) => Review::open(record.clone(), context),
            Some(AfterGame::TopTen) => Go::Open(Leaderboards::open(Some(record), context.data)),
        }
    }
}

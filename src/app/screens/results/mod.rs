//! The results of a game, and what to do next.

pub mod sentences;
mod speech;

use std::time::Duration;

use super::{
    Component, Go, Handled, Leaderboards, Play, Review, Rivals, Screen, SetupForm, Today, WordReport, lesson,
    rivals,
};
use crate::app::speech::{Meaning, Speech};
use crate::app::wording::{self, Section};
use crate::app::{
    Binding, Command, Context, Data, Ending, GameSettings, Happening, Input, Key, Moment, Request, Summary,
    Tone, Wait, games,
};
use crate::games::{GameKind, Measure, Seat};
use crate::records::archive::PastGame;
use crate::records::leaderboard::Placed;
use crate::records::rivals::{Bout, Climb, Rival};
use crate::records::{DuelResult, Origin, Record, RivalGame};

pub const COUNT_UP_TIME: Duration = Duration::from_millis(700);
pub const CONFETTI_TIME: Duration = Duration::from_millis(1800);

#[derive(Clone, Debug)]
pub struct Results {
    pub ending: Ending,
    pub summary: Summary,
    /// A computer's game on a lone player's secret.
    pub rival: Option<RivalGame>,
    /// These three are known once the game has been counted.
    pub placed: Vec<Placed>,
    /// What the game has done for a rung.
    pub bout: Option<String>,
    duel: Option<DuelResult>,
    /// How the game ended, which shows until a key is pressed.
    pub last_look: Option<Box<Play>>,
    is_reopened: bool,
    pub selected: usize,
    pub opened_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    Again,
    Coach,
    Setup,
    TopTen,
    Words,
    Today,
    NextDuel,
    Rivals,
}

impl AfterGame {
    /// In the order of their digits.
    fn of(record: &Record, has_words: bool) -> &'static [Self] {
        let game = record.setup.game;
        if game == GameKind::Lesson {
            &[Self::Words, Self::Again, Self::Setup]
        } else if record.setup.rival.is_some() {
            &[Self::NextDuel, Self::Coach, Self::Rivals]
        } else if has_words {
            &[Self::Again, Self::Setup, Self::TopTen, Self::Words]
        } else if game.is_a_party_or_match() {
            &[Self::Again, Self::Setup, Self::TopTen]
        } else if matches!(record.origin, Origin::FirstTry(_)) {
            &[Self::Again, Self::Coach, Self::Setup, Self::TopTen, Self::Today]
        } else {
            &[Self::Again, Self::Coach, Self::Setup, Self::TopTen]
        }
    }
}

impl Results {
    pub(super) fn open(ending: Ending, play: &Play, context: &mut Context) -> Screen {
        let last_look = (play.wait() == Wait::Verdict).then(|| play.clone().into());
        let setup = &ending.record.setup;
        if !ending.game.series().winners().is_empty()
            && setup.game != GameKind::Lesson
            && setup.rival.is_none()
        {
            context.data.tally.count(&ending.standings);
        }
        let mut results = Self { last_look, ..Self::new(ending, context) };
        if results.last_look.is_none() {
            results.begin(context);
        }
        Screen::Results(results.into())
    }

    /// Whether there is something to throw confetti for: a fair score in a top 10, or a person's win.
    pub fn celebrates(&self) -> bool {
        if let Some(result) = self.duel {
            return result == DuelResult::Won;
        }
        let is_a_person = |seat: &Seat| self.ending.players[seat.0].computer.is_none();
        self.placed.iter().any(|placed| !self.summary.poor.contains(&placed.seat))
            || (!self.ending.is_alone() && self.ending.game.series().winners().iter().any(is_a_person))
    }

    pub fn congratulations(&self, leaderboard: &str) -> Option<String> {
        sentences::congratulations(&self.ending, &self.placed, &self.summary.poor, leaderboard)
    }

    pub fn choices(&self) -> &'static [AfterGame] {
        AfterGame::of(&self.ending.record, !self.summary.report.is_empty())
    }

    /// Those of a game in the history. Nothing is counted again.
    pub(super) fn reopen(record: Record, context: &Context) -> Handled {
        let game = record.replay().ok_or(wording::DAMAGED_RECORD)?;
        let results = Self { is_reopened: true, ..Self::new(Ending::new(record, game, None), context) };
        Ok(Go::Open(Screen::Results(results.into())))
    }

    fn new(ending: Ending, context: &Context) -> Self {
        let summary = games::series::of(&ending.game.series().series_view()).results(&ending);
        // After a game of the day, the next one is a better offer than the same again.
        let choices = AfterGame::of(&ending.record, !summary.report.is_empty());
        let selected = choices.iter().position(|&choice| choice == AfterGame::Today);
        Self {
            rival: RivalGame::of(&ending.record),
            ending,
            summary,
            bout: None,
            duel: None,
            placed: Vec::new(),
            last_look: None,
            is_reopened: false,
            selected: selected.unwrap_or(0),
            opened_at: context.clock.now,
        }
    }

    fn climb(&self, data: &Data) -> Climb {
        data.overview.scores.rungs.of(Some(self.ending.name(Seat(0))))
    }

    /// Against the same rival, or against the next once the rung is won.
    fn play_the_next_duel(&self, context: &mut Context) {
        let Some(rival) = Rival::of(&self.ending.record.setup) else { return };
        let climb = self.climb(context.data);
        let is_won = climb.latest_bout(rival).is_some_and(Bout::is_won);
        rivals::play(
            if is_won { climb.next_at(rival.game) } else { rival },
            self.ending.name(Seat(0)),
            context,
        );
    }

    /// A terminal doesn't say whether it has copied them, so they are also left in it.
    fn copy_the_lines(&self, context: &mut Context) {
        let lines = sentences::share(self, context.data);
        context.copy(lines.join("\n"));
        if !context.feedback.parting.windows(lines.len()).any(|left| left == lines) {
            context.feedback.parting.extend(lines);
        }
        context.tell(
            Tone::Advice,
            "Copied, if your terminal allows it. They also stay there when you quit.".into(),
        );
    }

    /// Called once the game is on the leaderboards.
    fn counted(&mut self, PastGame { ref outcome, record }: PastGame, context: &mut Context) {
        // Another window has changed a name, or has shown the day's answers.
        if record != self.ending.record {
            let ending = Ending::new(record, self.ending.game.clone(), self.ending.last_event.clone());
            *self = Self { last_look: self.last_look.take(), ..Self::new(ending, context) };
        }
        self.placed = context.data.overview.scores.placed(outcome);
        self.duel = outcome.duel.map(|duel| duel.result);
        let rival = outcome.duel.map(|duel| Rival { game: outcome.game, level: duel.level });
        self.bout = rival.and_then(|rival| rivals::after_a_game(rival, &self.climb(context.data)));
        // A practice game must not replace the lines to share from the first try.
        let is_practice = self.ending.record.setup.is_dealt_by_the_day() && outcome.first_try.is_none();
        if !is_practice || context.feedback.parting.is_empty() {
            context.feedback.parting.extend(sentences::share(self, context.data));
        }
        if self.celebrates() && self.last_look.is_none() {
            context.animate(CONFETTI_TIME);
        }
    }

    fn go_on_to(&self, choice: AfterGame, context: &mut Context) -> Handled {
        let record = &self.ending.record;
        Ok(match choice {
            AfterGame::Again if self.ending.can_be_played_again() => {
                context.start_game(self.ending.next_setup());
                Go::Stay
            }
            AfterGame::Again | AfterGame::Setup
                if record.setup.game == GameKind::Lesson && record.setup.group.is_some() =>
            {
                let class = context.data.overview.class_of(&record.setup);
                Go::Open(lesson::open(class.map(|class| class.name.clone()), context))
            }
            AfterGame::Again | AfterGame::Setup => {
                let game = record.setup.game.filed_under();
                Go::Open(SetupForm::open(Request::with_players(game, self.ending.changed_table()), context))
            }
            AfterGame::NextDuel => {
                self.play_the_next_duel(context);
                Go::Stay
            }
            AfterGame::Rivals => Go::Swap(Screen::Rivals(Rivals::open(context.data))),
            AfterGame::Today if self.is_reopened => Go::Back,
            AfterGame::Today => Go::Swap(Screen::Today(Today::open(context))),
            AfterGame::Words => WordReport::open(&self.ending, &self.summary.report)?,
            AfterGame::Coach => Review::open(record.clone())?,
            AfterGame::TopTen => Go::Open(Leaderboards::open(Some(record), context.data)),
        })
    }

    fn begin(&mut self, context: &mut Context) {
        self.last_look = None;
        self.opened_at = context.clock.now;
        context.clock.stop_animating();
        // Only points count up; a handful of guesses shows at once.
        if self.celebrates() {
            context.animate(CONFETTI_TIME);
        } else if self.ending.record.setup.game.info().measure == Measure::Points {
            context.animate(COUNT_UP_TIME);
        }
    }
}

impl Component for Results {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        if self.last_look.is_some() {
            return vec![Binding::enter("go on"), Binding::HELP, Binding::escape("menu")];
        }
        let copy_key = if self.summary.share.is_empty() { "" } else { "S" };
        vec![
            Binding::enter("select"),
            Binding::new(copy_key, "copy", &[(Key::Char('s'), Command::Copy)]),
            Binding::SCROLL,
            Binding::left_right("choose"),
            Binding::new(
                if self.choices().contains(&AfterGame::Coach) { "C" } else { "" },
                "coach",
                &[(Key::Char('c'), Command::Coach)],
            ),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape(if self.is_reopened { "back" } else { "menu" }),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        if self.last_look.is_some() {
            self.begin(context);
            if command == Command::Confirm {
                return Ok(Go::Stay);
            }
        }
        let choices = self.choices();
        match command {
            Command::Copy if !self.summary.share.is_empty() => self.copy_the_lines(context),
            Command::Back if self.is_reopened => return Ok(Go::Back),
            Command::Back => return Ok(Go::Home),
            Command::Confirm => return self.go_on_to(choices[self.selected], context),
            Command::Coach if choices.contains(&AfterGame::Coach) => {
                return self.go_on_to(AfterGame::Coach, context);
            }
            Command::Pick(number) if (1..=choices.len()).contains(&number) => {
                return self.go_on_to(choices[number - 1], context);
            }
            Command::Coach | Command::Copy | Command::Pick(_) => {}
            Command::Left | Command::Right => self.selected = command.moved(self.selected, choices.len()),
            _ => context.scroll(command),
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        speech::of(self, data)
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        speech::read(self, line)
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        wording::help_on(GameSettings::of(&self.ending.record.setup))
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        if let Happening::Counted(game) = happening {
            self.counted(*game, context);
        }
        Ok(Go::Stay)
    }
}

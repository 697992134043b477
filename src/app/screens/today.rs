//! The three games of the day, with the streak and the calendar.

use jiff::civil::Date;

use super::rivals::{ask_who, person_called};
use super::setup::Change;
use super::{Component, Go, Handled};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{Binding, Command, Context, Data, Input, Key, Task};
use crate::games::{DayGame, GameKind, Measure, Name, Player};
use crate::records::streak::{Streak, TryResult};
use crate::records::{Setup, options};
use crate::text::count;

const HELP: &str = "There are three games each day, the same for everyone. Only the first try at each counts, and \
    finishing any one keeps your streak going. The left arrow goes back to a past day, to play it for practice.";

const GAMES: usize = GameKind::TODAY.len();

/// Where a player stands with one of the games of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Waiting,
    UnderWay,
    /// With the result, if that is still known.
    Tried(Option<TryResult>),
    /// The day is past, or its answers have been shown.
    Practice,
}

#[derive(Clone, Debug)]
pub struct Today {
    /// Nobody, until someone has played.
    pub person: Option<Name>,
    /// The place of a game in [`GameKind::TODAY`].
    pub selected: usize,
    /// A past day, to be played for practice.
    pub past_day: Option<Date>,
    /// Whether the name that is being asked for is all that a game still needs.
    is_starting: bool,
}

impl Today {
    /// For whoever played last, on the first game that they have yet to finish.
    pub fn of(data: &Data) -> Self {
        let mut today = Self {
            person: data.overview.last_person().cloned(),
            selected: 0,
            past_day: None,
            is_starting: false,
        };
        let is_to_do =
            |&game: &GameKind| matches!(today.state(game, data), DayState::Waiting | DayState::UnderWay);
        today.selected = GameKind::TODAY.iter().position(is_to_do).unwrap_or(0);
        today
    }

    pub(super) fn open(context: &mut Context) -> Self {
        context.request(Task::AskDate);
        Self::of(context.data)
    }

    pub fn streak<'a>(&self, data: &'a Data) -> Option<&'a Streak> {
        data.overview.scores.streaks.of(self.person.as_ref()?)
    }

    pub fn title(&self, data: &Data) -> String {
        let day =
            self.past_day.or(data.today).map(|day| day.strftime("%-d %B").to_string()).unwrap_or_default();
        if self.past_day.is_some() { format!("Practice, {day}") } else { format!("{}, {day}", labels::TODAY) }
    }

    pub fn about_the_streak(&self, data: &Data) -> String {
        let Some(name) = &self.person else { return "Finish any one to start a streak.".into() };
        let figures = |(streak, today): (&Streak, Date)| (streak.days_on(today), streak.to_go(today));
        match self.streak(data).zip(data.today).map(figures) {
            None | Some((0, _)) => format!("{name}: finish any one to start a streak."),
            Some((days, 0)) => format!("All done, {name}! {} in a row.", count(days, "day")),
            Some((days, _)) => format!("{name}: {} in a row.", count(days, "day")),
        }
    }

    pub fn state(&self, game: GameKind, data: &Data) -> DayState {
        let (Some(person), Some(day)) = (&self.person, self.past_day.or(data.today)) else {
            return DayState::Waiting;
        };
        let dealt = DayGame { game, day };
        match self.streak(data).filter(|streak| streak.has_tried(dealt)) {
            Some(streak) => DayState::Tried(streak.result(dealt)),
            None if self.past_day.is_some() || data.overview.scores.streaks.shown.contains(&dealt) => {
                DayState::Practice
            }
            None if data.overview.is_under_way(person, dealt) => DayState::UnderWay,
            None => DayState::Waiting,
        }
    }

    fn ask_who(&mut self, is_starting: bool, context: &mut Context) {
        self.is_starting = is_starting;
        ask_who("Who is playing? Your streak goes by your name.", self.person.clone(), context);
    }

    fn start(&mut self, context: &mut Context) {
        let Some(person) = self.person.clone() else { return self.ask_who(true, context) };
        let game = GameKind::TODAY[self.selected];
        let configured = context.data.config.setup(game, Vec::new());
        let last = context.data.overview.setups.iter().find(|last| last.game == game);
        context.start_game(Setup {
            players: vec![Player::new(person, None)],
            is_of_the_day: options::OF_THE_DAY.is_for(game),
            day: self.past_day,
            group: None,
            ..last.map_or(configured.clone(), |last| last.laid_over(configured))
        });
    }
}

impl Component for Today {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        vec![
            Binding::enter("play"),
            Binding::up_down("game"),
            Binding::left_right("day"),
            Binding::new("N", "other player", &[(Key::Char('n'), Command::Rename)]),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) => self.start(context),
            Input::Command(Command::Pick(number @ 1..=GAMES)) => {
                self.selected = number - 1;
                self.start(context);
            }
            Input::Command(Command::Rename) => self.ask_who(false, context),
            Input::Command(command @ (Command::Left | Command::Right)) => {
                self.past_day = Change::Step(command).of_day(self.past_day, context.data.today)?
            }
            Input::Answer(day) => {
                self.past_day = Change::To(&day).of_day(self.past_day, context.data.today)?
            }
            Input::Command(command) => self.selected = command.moved(self.selected, GAMES),
            Input::Answered(answer) => {
                self.person = Some(person_called(answer.text(0))?);
                if self.is_starting {
                    self.start(context);
                }
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let game = |game: GameKind| format!("{}: {}.", game.title(), state(game, self.state(game, data)));
        let mut lines: Vec<String> = numbered(GameKind::TODAY.map(game)).collect();
        lines.push(self.about_the_streak(data));
        if let Some(today) = data.today {
            lines.extend(wording::last_days(today, self.streak(data)));
        }
        Speech::titled(
            self.title(data),
            lines,
            "Number of a game to play, a past date to practise, n for another player, or /back",
        )
    }

    fn read(&self, line: &str, _: &Data) -> Option<Meaning> {
        Some(match line.to_lowercase().as_str() {
            "n" | "name" => Meaning::press(&[Command::Rename]),
            day if day.contains('-') && !day.starts_with('/') => Meaning::answer(day),
            number => Meaning::press(&[pick(number, GAMES)?]),
        })
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        wording::help_with(labels::TODAY, HELP, data)
    }
}

pub fn state(game: GameKind, state: DayState) -> String {
    match state {
        DayState::Waiting => "to play".into(),
        DayState::UnderWay => "under way".into(),
        DayState::Practice => "practice".into(),
        DayState::Tried(None) => "done".into(),
        DayState::Tried(Some(TryResult::GivenUp)) => wording::GIVEN_UP.to_lowercase(),
        DayState::Tried(Some(TryResult::Lost)) => "not cracked".into(),
        DayState::Tried(Some(TryResult::Scored(total))) if game.info().measure == Measure::Total => {
            format!("total {total}")
        }
        DayState::Tried(Some(TryResult::Scored(figure))) => wording::score(game, figure),
    }
}

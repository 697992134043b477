//! The three games of the day, with the streak and the calendar.

use jiff::civil::Date;

use super::rivals::{ask_who, person_called};
use super::setup::Change;
use super::{Attempt, Go};
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Data, DayState, Input, Key, Task, Topic};
use crate::games::{DayGame, GameKind, Name, Player};
use crate::records::streak::Streak;
use crate::records::{Setup, options};

const GAMES: usize = GameKind::TODAY.len();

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
        wording::today::title(self.past_day, data.today)
    }

    pub fn about_the_streak(&self, data: &Data) -> String {
        let figures = |(streak, today): (&Streak, Date)| (streak.days_on(today), streak.to_go(today));
        let (days, to_go) = self.streak(data).zip(data.today).map_or((0, GAMES), figures);
        wording::today::streak(self.person.as_ref(), days, to_go)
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

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            Binding::enter(keys::PLAY),
            Binding::up_down(keys::GAME),
            Binding::left_right(keys::DAY),
            Binding::new("N", keys::OTHER_PLAYER, &[(Key::Char('n'), Command::Rename)]),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape(keys::MENU),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        if input == Input::Command(Command::Back) {
            return Go::Back;
        }
        self.attempt(input, context).unwrap_or_else(|warning| context.warn(warning));
        Go::Stay
    }

    fn attempt(&mut self, input: Input, context: &mut Context) -> Attempt {
        match input {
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
            Input::Answered(Topic::Person, answer) => {
                self.person = Some(person_called(answer.text(0))?);
                if self.is_starting {
                    self.start(context);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn ask_who(&mut self, is_starting: bool, context: &mut Context) {
        self.is_starting = is_starting;
        ask_who(wording::today::WHO_PLAYS, self.person.clone(), context);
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

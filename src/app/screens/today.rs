//! The three games of the day, with the streak and the calendar.

use jiff::civil::Date;

use super::rivals::{ask_who, person_called};
use super::setup::Change;
use super::{Component, Go, Handled, results_again};
use crate::app::speech::{Meaning, Speech, numbered, pick};
use crate::app::wording::{self, Section, labels};
use crate::app::{Binding, Command, Context, Data, Happening, Input, Key, Task};
use crate::games::{DayGame, GameKind, Measure, Name, Player};
use crate::records::archive::Offset;
use crate::records::streak::{Streak, TryResult};
use crate::records::{Origin, Overview, Setup, options};
use crate::text::{count, joined};

const HELP: &str = "There are three games each day, the same for everyone. Only the first try at each counts, and \
    finishing any one keeps your streak going. The left arrow goes back to a past day, to see its results \
    or to play what you missed for practice.";

const LOST: &str = "That game is no longer in the history.";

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
    /// Nobody, until whoever played last has given their name here.
    pub person: Option<Name>,
    /// The place of a game in [`GameKind::TODAY`].
    pub selected: usize,
    /// A past day, to be played for practice.
    pub past_day: Option<Date>,
    /// Whether the name that is being asked for is all that a game still needs.
    is_starting: bool,
    /// Whether a finished game is to be opened, once the history has been read.
    awaits_results: bool,
}

impl Today {
    /// For whoever played last, on the first game that they have yet to finish.
    pub fn of(data: &Data) -> Self {
        let Overview { scores, saves, .. } = &data.overview;
        let mut first_tries = saves.iter().filter(|save| matches!(save.origin, Origin::FirstTry(_)));
        let is_known = |name: &&Name| {
            scores.streaks.of(name).is_some() || first_tries.any(|save| save.players[0].name.is_same(name))
        };
        let mut today = Self {
            person: data.overview.last_person().filter(is_known).cloned(),
            awaits_results: false,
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
        if self.past_day.is_some() { day } else { format!("{}, {day}", labels::TODAY) }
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
            Some(_) => DayState::Tried(self.result(dealt, data)),
            None if self.past_day.is_some() || data.overview.scores.streaks.shown.contains(&dealt) => {
                DayState::Practice
            }
            None if data.overview.is_under_way(person, dealt) => DayState::UnderWay,
            None => DayState::Waiting,
        }
    }

    /// The streak keeps only the latest, so the others are known once the history has been read.
    pub fn result(&self, dealt: DayGame, data: &Data) -> Option<TryResult> {
        self.streak(data)?.result(dealt).or_else(|| Some(self.first_try(dealt, data)?.0))
    }

    fn first_try(&self, dealt: DayGame, data: &Data) -> Option<(TryResult, Offset)> {
        data.archive()?.first_try(self.person.as_ref()?, dealt)
    }

    pub fn game(&self) -> GameKind {
        GameKind::TODAY[self.selected]
    }

    fn dealt(&self, data: &Data) -> Option<DayGame> {
        Some(DayGame { game: self.game(), day: self.past_day.or(data.today)? })
    }

    pub fn is_finished(&self, data: &Data) -> bool {
        matches!(self.state(self.game(), data), DayState::Tried(_))
    }

    /// A name such as Player One is nobody's, so then someone who has a streak is the likelier.
    fn ask_who(&mut self, is_starting: bool, context: &mut Context) {
        self.is_starting = is_starting;
        let overview = &context.data.overview;
        let last = overview.last_person().filter(|name| !name.as_str().starts_with(Name::UNNAMED));
        let offer =
            self.person.as_ref().or(last).or(overview.scores.streaks.players.last().map(|one| &one.name));
        ask_who("Who is playing? Your streak goes by your name.", offer.cloned(), context);
    }

    fn enter(&mut self, context: &mut Context) -> Handled {
        match self.person.clone() {
            None => self.ask_who(true, context),
            Some(_) if self.is_finished(context.data) => return self.open_the_results(context),
            Some(person) => self.start(person, context),
        }
        Ok(Go::Stay)
    }

    /// It is called again when the history, or the game in it, has been read.
    fn open_the_results(&mut self, context: &mut Context) -> Handled {
        let data = &*context.data;
        let dealt = self.dealt(data).ok_or(LOST)?;
        let mut saves = data.overview.saves.iter();
        if let Some(open) =
            saves.find(|save| save.game == dealt.game && save.origin == Origin::FirstTry(dealt.day))
        {
            return Err(format!(
                "The answer stays hidden until {} has finished it too.",
                open.players[0].name
            ));
        }
        if data.archive().is_some() {
            let (_, offset) = self.first_try(dealt, data).ok_or(LOST)?;
            match data.past_games.get(&offset) {
                Some(past) => return results_again(past.record.clone(), context),
                None => context.load_games(vec![offset]),
            }
        }
        self.awaits_results = true;
        Ok(Go::Stay)
    }

    /// The results that the calendar shows, in words.
    fn latest_results(&self, today: Date, data: &Data) -> Vec<String> {
        const DAYS: usize = 14;
        let days = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok()).take(DAYS);
        let line = |day: Date| {
            let result = |game: GameKind| {
                let result = self.result(DayGame { game, day }, data)?;
                Some(format!("{}, {}", game.title(), state(game, DayState::Tried(Some(result)))))
            };
            let results = joined(GameKind::TODAY.into_iter().filter_map(result), "; ");
            (!results.is_empty()).then(|| format!("{day}: {results}."))
        };
        days.filter_map(line).collect()
    }

    fn start(&self, person: Name, context: &mut Context) {
        let game = self.game();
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
    fn bindings(&self, data: &Data) -> Vec<Binding> {
        vec![
            Binding::enter(if self.is_finished(data) { "results" } else { "play" }),
            Binding::up_down("game"),
            Binding::left_right("day"),
            Binding::new("N", "other player", &[(Key::Char('n'), Command::Rename)]),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape("menu"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        self.awaits_results = false;
        match input {
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) => return self.enter(context),
            Input::Command(Command::Pick(number @ 1..=GAMES)) => {
                self.selected = number - 1;
                return self.enter(context);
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
                    return self.enter(context);
                }
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let game = |game: GameKind| {
            format!("{}: {}. {}", game.title(), state(game, self.state(game, data)), game.info().blurb)
        };
        let mut lines: Vec<String> = numbered(GameKind::TODAY.map(game)).collect();
        lines.push(self.about_the_streak(data));
        if let Some(today) = data.today {
            lines.extend(self.latest_results(today, data));
        }
        Speech::titled(
            self.title(data),
            lines,
            "Number of a game to play or to see again, a past date, n for another player, or /back",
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

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        let was_awaited = std::mem::take(&mut self.awaits_results);
        match happening {
            Happening::Shown => context.load_history(),
            Happening::GamesLoaded if was_awaited && context.data.past_games.is_empty() => {
                return Err(LOST.into());
            }
            _ => {}
        }
        if was_awaited { self.open_the_results(context) } else { Ok(Go::Stay) }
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

/// For a cell of the calendar.
pub fn in_brief(result: TryResult) -> String {
    match result {
        TryResult::Scored(figure) => figure.to_string(),
        TryResult::Lost | TryResult::GivenUp => wording::LOSS.into(),
    }
}

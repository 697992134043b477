//! Player setup: one form for every game, with the rows that the game needs.

mod changes;
mod children;
mod class;
mod input;
mod last_table;
mod lists;
mod row;
pub mod sentences;
mod speech;

pub use class::Class;
use jiff::civil::Date;
use last_table::LastTable;
pub use row::SetupRow;

use super::{Component, Go, Handled, Screen};
use crate::app::screens::words::preview::{Pasted, Preview};
use crate::app::speech::{Meaning, Speech};
use crate::app::wording::{self, Section};
use crate::app::{Binding, Command, Context, Data, Field, GameSettings, Happening, Input, Request, Task};
use crate::games::plan::{Plan, WordOrder};
use crate::games::{Choices, GameKind, Interval, Level, Name, Occupant, Player, Seat, Tier, read_number};
use crate::phrases::Phrase;
use crate::records::streak::Streak;
use crate::records::tiers::OpenTiers;
use crate::records::{GameOption, Setup, Source, options};
use crate::text::grouped;

#[derive(Clone, Debug, Default)]
pub struct SeatRow {
    pub name: Field,
    pub computer: Option<Level>,
    pub members: Vec<Name>,
    pub is_child: bool,
}

impl From<Player> for SeatRow {
    fn from(Player { name, computer, members, is_child, .. }: Player) -> Self {
        let name = if computer.is_none() { Field::offering(name) } else { Field::default() };
        Self { name, computer, members, is_child }
    }
}

#[derive(Clone, Debug)]
pub struct SetupForm {
    pub focus: SetupRow,
    /// What is chosen from lists. What is typed is in the fields.
    pub draft: Setup,
    count: Field,
    seated: usize,
    /// Every possible seat, so that lowering the count loses no name.
    pub seats: Vec<SeatRow>,
    pub class: Class,
    min: Field,
    max: Field,
    host: Field,
    host_clue: Field,
    pub is_peeking: bool,
    /// Until one is chosen, the tier is the highest that the player named in the form has opened.
    chosen_tier: Option<Tier>,
    open_tiers: OpenTiers,
    /// Whether there is a class to choose. A lesson for one is started from its own screen.
    has_classes: bool,
}

/// The row at fault, and what to tell the player.
type Fault = (SetupRow, String);

impl SetupForm {
    /// Offers what the request says, then what was played last, then the config.
    pub(super) fn open(mut request: Request, context: &mut Context) -> Screen {
        let data = &*context.data;
        let game = request.setup.game;
        let seats = if request.setup.is_of_the_day { &(1..=1) } else { &game.info().seats };
        let table = LastTable::for_game(game, seats, data);
        let chosen_tier = request.has(&options::TIER).then_some(request.setup.choices.tier);
        let (seated, players) = match std::mem::take(&mut request.setup.players) {
            named if !named.is_empty() => (named.len(), named),
            _ => (table.seats().unwrap_or(data.config.seats(game)), table.players().collect()),
        };
        let (draft, seated) =
            (request.laid_over(table.setup(data)), seated.clamp(*seats.start(), *seats.end()));
        let mut rows: Vec<SeatRow> = players.into_iter().map(SeatRow::from).collect();
        rows.resize_with(*seats.end(), SeatRow::default);
        let mut form = Self {
            focus: SetupRow::Start,
            count: Field::offering(seated),
            seated,
            seats: rows,
            class: Class::default(),
            min: Field::offering(grouped(draft.range.min())),
            max: Field::offering(grouped(draft.range.max())),
            host: Field::default(),
            host_clue: Field::default(),
            is_peeking: false,
            chosen_tier,
            // A code must deal what it always has.
            open_tiers: if data.seed.is_some() {
                OpenTiers::default()
            } else {
                data.overview.scores.tiers.clone()
            },
            has_classes: !data.overview.groups.present.is_empty() && game != GameKind::Lesson,
            draft,
        };
        form.seat_last_class(table.teams(), data);
        form.focus = form.rows()[0];
        if options::LIST.is_for(game) {
            context.request(Task::ListPacks);
        }
        if form.draft.is_dealt_by_the_day() {
            context.request(Task::AskDate);
        }
        Screen::Setup(form.into())
    }

    pub fn game(&self) -> GameKind {
        self.draft.game
    }

    pub fn rows(&self) -> Vec<SetupRow> {
        let mut rows = Vec::new();
        if self.seats.len() > 1 {
            rows.push(SetupRow::Count);
        }
        rows.extend((0..self.seated).map(|seat| SetupRow::Seat(Seat(seat))));
        rows.extend(self.rows_of_options(|option| option.above_start_in));
        rows.push(SetupRow::Start);
        rows.extend(self.rows_of_options(|option| option.below_start_in));
        rows
    }

    /// Those of the options that have this game in the list that `games` picks.
    fn rows_of_options(&self, games: fn(&GameOption) -> &[GameKind]) -> impl Iterator<Item = SetupRow> {
        let options = options::ALL.iter().filter(move |option| games(option).contains(&self.game()));
        options.flat_map(|option| SetupRow::of(option)).filter(|&row| self.shows(row))
    }

    fn shows(&self, row: SetupRow) -> bool {
        if row == SetupRow::DAY {
            return self.draft.is_dealt_by_the_day();
        }
        // A game of the day is the same for everyone.
        if self.draft.is_of_the_day {
            return false;
        }
        match row {
            SetupRow::HostClue | SetupRow::Peek => !self.host.text().is_empty(),
            SetupRow::Group => self.has_classes,
            SetupRow::Teams => self.class.members.len() > 1,
            _ => true,
        }
    }

    /// What plain mode sets with a command. That includes what the full screen leaves to a flag.
    pub fn commands(&self) -> Vec<SetupRow> {
        let mut rows = self.rows();
        rows.extend(self.rows_of_options(|option| option.flag_only_in));
        rows.retain(|row| row.command().is_some());
        rows
    }

    fn row_called(&self, command: &str) -> Option<SetupRow> {
        self.commands().into_iter().find(|row| row.command() == Some(command))
    }

    pub fn field(&self, row: SetupRow) -> Option<&Field> {
        Some(match row {
            SetupRow::Count => &self.count,
            SetupRow::Seat(seat) => &self.seats[seat.0].name,
            SetupRow::Min => &self.min,
            SetupRow::Max => &self.max,
            SetupRow::Host => &self.host,
            SetupRow::HostClue => &self.host_clue,
            _ => return None,
        })
    }

    fn field_mut(&mut self, row: SetupRow) -> Option<&mut Field> {
        Some(match row {
            SetupRow::Count => &mut self.count,
            SetupRow::Seat(seat) => &mut self.seats[seat.0].name,
            SetupRow::Min => &mut self.min,
            SetupRow::Max => &mut self.max,
            SetupRow::Host => &mut self.host,
            SetupRow::HostClue => &mut self.host_clue,
            _ => return None,
        })
    }

    /// The players of the first `seats` seats, as the form stands.
    pub fn players(&self, seats: usize) -> Result<Vec<Player>, Fault> {
        let occupant = |(seat, row): (usize, &SeatRow)| match row.computer {
            Some(level) => Ok(Occupant::Computer(level)),
            // A pupil's name may be longer than one that is typed here.
            None => match self.class.members.iter().find(|pupil| pupil.as_str() == row.name.text()) {
                Some(pupil) => Ok(Occupant::Named(pupil.clone())),
                None => Occupant::parse(row.name.text()).map_err(|why| (Seat(seat), why)),
            },
        };
        let occupants: Result<_, _> = self.seats[..seats].iter().enumerate().map(occupant).collect();
        let players = occupants
            .and_then(Player::seat_all)
            .map_err(|(seat, why)| (SetupRow::Seat(seat), why.to_string()))?;
        let dressed = |(player, row): (Player, &SeatRow)| Player {
            members: if player.computer.is_none() { row.members.clone() } else { Vec::new() },
            is_child: player.is_child || (row.is_child && player.computer.is_none()),
            ..player
        };
        Ok(players.into_iter().zip(&self.seats).map(dressed).collect())
    }

    /// The draft, with whoever is named so far.
    pub fn seated_draft(&self) -> Setup {
        Setup { players: self.players(self.seated).unwrap_or_default(), ..self.draft.clone() }
    }

    /// As the form stands, for the directions.
    pub fn settings(&self) -> GameSettings {
        GameSettings {
            range: self.range().unwrap_or(Interval::CLASSIC),
            tier: self.tier(),
            ..GameSettings::of(&self.draft)
        }
    }

    pub fn highest_open_tier(&self) -> Tier {
        match self.players(1).as_deref() {
            Ok([player]) if self.game() == GameKind::Gauntlet => self.open_tiers.highest(&player.name),
            _ => Tier::FIRST,
        }
    }

    pub fn tier(&self) -> Tier {
        self.chosen_tier.unwrap_or_else(|| self.highest_open_tier())
    }

    pub fn seated(&self) -> usize {
        self.seated
    }

    fn set_seated(&mut self, seated: usize) {
        self.seated = seated.clamp(*self.game().info().seats.start(), self.seats.len());
        self.count = Field::offering(self.seated);
    }

    fn number(&self, row: SetupRow, least: i64, most: i64) -> Result<i64, Fault> {
        let allowed = Interval::new(least, most).unwrap_or(Interval::WIDEST);
        read_number(self.field(row).map_or("", Field::text), allowed).map_err(|why| (row, why))
    }

    fn range_end(&self, row: SetupRow) -> Result<i64, Fault> {
        self.number(row, Interval::WIDEST.min(), Interval::WIDEST.max())
    }

    fn count(&self) -> Result<usize, Fault> {
        self.number(SetupRow::Count, *self.game().info().seats.start() as i64, self.seats.len() as i64)
            .map(|count| count as usize)
    }

    fn range(&self) -> Result<Interval, Fault> {
        let (min, max) = (self.range_end(SetupRow::Min)?, self.range_end(SetupRow::Max)?);
        Interval::new(min, max).ok_or_else(|| (SetupRow::Max, sentences::maximum_too_low(min)))
    }

    pub fn host_phrase(&self) -> Result<Option<Phrase>, Fault> {
        let typed = self.host.text();
        let phrase = (!typed.trim().is_empty()).then(|| Phrase::new(typed, ""));
        let phrase = phrase.transpose().map_err(|why| (SetupRow::Host, wording::bad_phrase(why)))?;
        Ok(phrase.map(|phrase| phrase.with_clue(self.host_clue.text())))
    }

    /// Playing in order is for one list, and not for all the bundled ones together.
    fn plan(&self) -> Plan {
        let is_one_list = self.draft.phrases != Source::AllBundled;
        let order = if is_one_list { self.draft.plan.order } else { WordOrder::Shuffled };
        Plan { order, ..self.draft.plan.clone() }
    }

    fn setup(&self) -> Result<Setup, Fault> {
        Ok(Setup {
            players: self.players(self.count()?)?,
            range: self.range()?,
            phrases: self.host_phrase()?.map_or_else(|| self.draft.phrases.clone(), Source::Host),
            plan: self.plan(),
            choices: Choices { tier: self.tier(), ..self.draft.choices.clone() },
            ..self.draft.clone()
        })
    }

    /// The days on which the player named in the form has finished the day's game.
    pub fn streak<'a>(&self, data: &'a Data) -> Option<&'a Streak> {
        data.overview.scores.streaks.of(&self.players(1).ok()?.first()?.name)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Change<'a> {
    /// Left or right.
    Step(Command),
    To(&'a str),
}

impl Change<'_> {
    /// A past day, or `None` for today.
    pub(super) fn of_day(self, day: Option<Date>, today: Option<Date>) -> Result<Option<Date>, String> {
        let Some(today) = today else { return Ok(day) };
        let day = day.unwrap_or(today);
        let day = match self {
            Self::Step(Command::Left) => day.yesterday().unwrap_or(day),
            Self::Step(_) => day.tomorrow().unwrap_or(day),
            Self::To("") => today,
            Self::To(typed) => {
                typed.parse().ok().filter(|day| *day <= today).ok_or_else(|| not_a_past_day(today))?
            }
        };
        Ok((day < today).then_some(day))
    }
}

impl Component for SetupForm {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        self.keys()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        if input == Input::Command(Command::Back) {
            return Ok(Go::Back);
        }
        let input = match input {
            Input::Paste(text) if self.is_a_class_list(&text) => match Preview::of_pasted_names(text)? {
                Pasted::Names(names) => Input::Names(names),
                Pasted::ToCheck(preview) => return Ok(Go::Open(preview)),
            },
            other => other,
        };
        let is_out_of_turn = matches!(input, Input::Slash(_) | Input::Paste(_) | Input::Names(_));
        self.act_on(input, context);
        if context.data.config.plain {
            self.go_on_in_plain_mode(is_out_of_turn, context);
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        speech::of(self, data)
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        speech::read(self, line, data)
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        wording::help_on(self.settings())
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        let Happening::Words(reply) = happening else { return Ok(Go::Stay) };
        Ok(Self::receive(reply, context.data))
    }
}

fn not_a_past_day(today: Date) -> String {
    format!("Give a day up to today, written as {today}.")
}

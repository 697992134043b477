//! Player setup: one form for every game, with the rows that the game needs.

use super::{Go, PackPicker, Screen};
use crate::app::wording::{self, GameSettings, keys};
use crate::app::{Binding, Command, Context, Data, Field, Input, Key, Request, SetupRow, Task};
use crate::config::Named;
use crate::games::board::ClueTiming;
use crate::games::{GameKind, Interval, Level, Occupant, Player, Seat, SetupItem, parse_number};
use crate::phrases::Phrase;
use crate::records::{Setup, Source};
use crate::text::grouped;

#[derive(Clone, Debug, Default)]
pub struct SeatRow {
    pub name: Field,
    pub computer: Option<Level>,
}

#[derive(Clone, Debug)]
pub struct SetupForm {
    pub game: GameKind,
    pub focus: SetupRow,
    count: Field,
    seated: usize,
    /// Every possible seat, so that lowering the count loses no name.
    pub seats: Vec<SeatRow>,
    min: Field,
    max: Field,
    pub phrases: Source,
    pub picker: Option<PackPicker>,
    host: Field,
    host_clue: Field,
    pub clues: ClueTiming,
    pub is_peeking: bool,
}

/// The row at fault, and what to tell the player.
type Fault = (SetupRow, String);

impl SetupForm {
    /// Offers what the command line says, then what was played last, then the config.
    pub(super) fn open(request: Request, context: &mut Context) -> Screen {
        let (game, setups) = (request.game, &context.data.overview.setups);
        let last = setups.iter().find(|last| last.game == game);
        let players = last.or(setups.last()).map_or(&[][..], |last| &last.players);
        let configured = context.data.config.setup(game, Vec::new());
        let Setup { range, phrases, clues, .. } =
            request.laid_over(last.map_or(configured.clone(), |last| last.laid_over(configured)));
        let seat = |seat| match players.get(seat) {
            Some(Player { name, computer: None }) => SeatRow { name: Field::offering(name), computer: None },
            Some(&Player { computer, .. }) => SeatRow { name: Field::default(), computer },
            None => SeatRow::default(),
        };
        let most = game.most_seats();
        let seated = last.map_or(context.data.config.seats(game), |last| last.players.len()).clamp(1, most);
        let form = Self {
            game,
            focus: if most > 1 { SetupRow::Count } else { SetupRow::Seat(Seat(0)) },
            count: Field::offering(seated),
            seated,
            seats: (0..most).map(seat).collect(),
            min: Field::offering(grouped(range.min())),
            max: Field::offering(grouped(range.max())),
            phrases,
            picker: None,
            host: Field::default(),
            host_clue: Field::default(),
            clues,
            is_peeking: false,
        };
        if game.offers(SetupItem::Packs) {
            context.request(Task::ListPacks);
        }
        Screen::Setup(form.into())
    }

    pub fn rows(&self) -> Vec<SetupRow> {
        let mut rows: Vec<SetupRow> = (self.seats.len() > 1).then_some(SetupRow::Count).into_iter().collect();
        rows.extend((0..self.seated).map(|seat| SetupRow::Seat(Seat(seat))));
        for item in self.game.info().setup {
            rows.extend_from_slice(match item {
                SetupItem::Range => &[SetupRow::Min, SetupRow::Max],
                SetupItem::Packs => &[SetupRow::Packs],
                SetupItem::HostPhrase if self.host.text().is_empty() => &[SetupRow::Host],
                SetupItem::HostPhrase => &[SetupRow::Host, SetupRow::HostClue, SetupRow::Peek],
                SetupItem::Clues => &[SetupRow::Clues],
                SetupItem::Start => &[SetupRow::Start],
            });
        }
        rows
    }

    pub fn field(&self, row: SetupRow) -> Option<&Field> {
        match row {
            SetupRow::Count => Some(&self.count),
            SetupRow::Seat(seat) => Some(&self.seats[seat.0].name),
            SetupRow::Min => Some(&self.min),
            SetupRow::Max => Some(&self.max),
            SetupRow::Host => Some(&self.host),
            SetupRow::HostClue => Some(&self.host_clue),
            SetupRow::Packs | SetupRow::Peek | SetupRow::Clues | SetupRow::Start => None,
        }
    }

    fn focused_field(&mut self) -> Option<&mut Field> {
        match self.focus {
            SetupRow::Count => Some(&mut self.count),
            SetupRow::Seat(seat) => Some(&mut self.seats[seat.0].name),
            SetupRow::Min => Some(&mut self.min),
            SetupRow::Max => Some(&mut self.max),
            SetupRow::Host => Some(&mut self.host),
            SetupRow::HostClue => Some(&mut self.host_clue),
            SetupRow::Packs | SetupRow::Peek | SetupRow::Clues | SetupRow::Start => None,
        }
    }

    /// The players of the first `seats` seats, as the form stands.
    pub fn players(&self, seats: usize) -> Result<Vec<Player>, Fault> {
        let occupant = |(seat, row): (usize, &SeatRow)| match row.computer {
            Some(level) => Ok(Occupant::Computer(level)),
            None => Occupant::parse(row.name.text()).map_err(|why| (Seat(seat), why)),
        };
        let occupants: Result<_, _> = self.seats[..seats].iter().enumerate().map(occupant).collect();
        occupants.and_then(Player::seat_all).map_err(|(seat, why)| (SetupRow::Seat(seat), why.to_string()))
    }

    /// As the form stands, for the directions.
    pub fn settings(&self, data: &Data) -> GameSettings {
        let range = self.range().unwrap_or(Interval::CLASSIC);
        GameSettings { game: self.game, range, score_per: data.config.score_per }
    }

    pub fn seated(&self) -> usize {
        self.seated
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        if self.picker.is_some() {
            return PackPicker::bindings();
        }
        let sideways = match self.focus {
            SetupRow::Count | SetupRow::Clues => Some(keys::CHANGE),
            SetupRow::Seat(seat) if !self.seats[seat.0].name.is_being_edited() => Some(keys::COMPUTER),
            SetupRow::Packs => Some(keys::PACKS),
            SetupRow::Peek => Some(keys::SHOW),
            _ => None,
        };
        let mut bindings =
            vec![Binding::enter(if self.focus == SetupRow::Start { keys::START } else { keys::NEXT })];
        bindings.extend(sideways.map(Binding::left_right));
        bindings.extend([
            Binding::new("F2", keys::START, &[(Key::F2, Command::Start)]),
            Binding::new("F3", keys::EXPERT, &[(Key::F3, Command::SeatExpert)]),
            Binding::FIELDS,
            if matches!(self.focus, SetupRow::Seat(_) | SetupRow::Host | SetupRow::HostClue) {
                Binding::HELP_F1_ONLY
            } else {
                Binding::HELP
            },
            Binding::escape(keys::BACK),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let done = match (&mut self.picker, input) {
            (Some(picker), Input::Command(Command::Back)) => {
                self.phrases = Source::packs(picker.ticked.clone());
                self.picker = None;
                Ok(())
            }
            (Some(picker), Input::Command(command)) => {
                picker.handle(command, &context.data.packs);
                Ok(())
            }
            (Some(_), _) => Ok(()),
            (None, Input::Command(Command::Back)) => return Go::Back,
            (None, Input::Command(command)) => self.command(command, context),
            (None, Input::Answer(text)) => self.answer(&text, context),
            (None, Input::Phrases(source)) => {
                self.phrases = source;
                self.command(Command::Confirm, context)
            }
            (None, Input::Set(row, text)) => self.set(row, &text),
            (None, Input::Act(..) | Input::Answered(..)) => Ok(()),
            (None, Input::Typed(key)) => {
                self.edit(|field| field.press(key));
                Ok(())
            }
            (None, Input::Paste(text)) => {
                self.edit(|field| field.paste(&text));
                Ok(())
            }
        };
        if let Err((row, warning)) = done {
            self.focus = row;
            context.warn(warning);
        }
        Go::Stay
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field)) {
        let Some(field) = self.focused_field() else { return };
        change(field);
        match (field.is_being_edited(), self.focus) {
            (true, SetupRow::Seat(seat)) => self.seats[seat.0].computer = None,
            (_, SetupRow::Count) => self.seated = self.count().unwrap_or(self.seated),
            _ => {}
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Result<(), Fault> {
        match (command, self.focus) {
            (Command::Start, _) | (Command::Confirm, SetupRow::Start) => {
                context.start_game(self.setup(context.data)?)
            }
            (Command::SeatExpert, _) => self.seat_expert(),
            (Command::Left | Command::Right, SetupRow::Count) => {
                self.seated = command.moved_within(self.seated - 1, self.seats.len()) + 1;
                self.count = Field::offering(self.seated);
            }
            (Command::Left | Command::Right, SetupRow::Seat(seat)) => {
                let kinds = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
                let computer = &mut self.seats[seat.0].computer;
                *computer = kinds
                    [command.moved(kinds.iter().position(|kind| kind == computer).unwrap_or(0), kinds.len())];
            }
            (Command::Left | Command::Right, SetupRow::Packs) => {
                self.picker = Some(PackPicker::new(&self.phrases, &context.data.packs))
            }
            (Command::Left | Command::Right, SetupRow::Clues) => {
                self.clues = self.clues.stepped(if command == Command::Left { -1 } else { 1 })
            }
            (Command::Left | Command::Right, SetupRow::Peek) => self.is_peeking = !self.is_peeking,
            _ => {
                self.check_focused(command == Command::Confirm)?;
                self.focused_field().into_iter().for_each(Field::offer);
                let rows = self.rows();
                let at = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
                self.focus = match command {
                    Command::Confirm => rows[at + 1..]
                        .iter()
                        .copied()
                        .find(|row| row.command().is_none())
                        .unwrap_or(SetupRow::Start),
                    _ => rows[command.moved(at, rows.len())],
                };
                self.is_peeking = false;
            }
        }
        Ok(())
    }

    /// The expert takes the last seat if no person is named there, and otherwise joins if there is room.
    fn seat_expert(&mut self) {
        let last = &self.seats[self.seated - 1];
        let is_free = self.seated > 1
            && last.computer.map_or(last.name.text().is_empty(), |level| level != Level::Expert);
        if !is_free && self.seated < self.seats.len() {
            self.seated += 1;
            self.count = Field::offering(self.seated);
        }
        self.seats[self.seated - 1].computer = Some(Level::Expert);
    }

    /// A refused answer leaves what was on offer as it was.
    fn answer(&mut self, text: &str, context: &mut Context) -> Result<(), Fault> {
        let before = self.clone();
        self.edit(|field| {
            *field = Field::default();
            field.paste(text);
        });
        self.command(Command::Confirm, context).inspect_err(|_| *self = before)
    }

    fn set(&mut self, row: SetupRow, text: &str) -> Result<(), Fault> {
        match row {
            SetupRow::Clues => {
                self.clues = ClueTiming::named(text)
                    .ok_or((self.focus, wording::choose_among(&ClueTiming::allowed())))?
            }
            _ => self.host_clue = Field::offering(text),
        }
        Ok(())
    }

    /// Checks only against the rows above, since those below may be about to change.
    fn check_focused(&self, is_confirming: bool) -> Result<(), Fault> {
        match self.focus {
            SetupRow::Count => self.count().map(drop),
            SetupRow::Seat(seat) if is_confirming => self.players(seat.0 + 1).map(drop),
            SetupRow::Max if is_confirming => self.range().map(drop),
            row @ (SetupRow::Min | SetupRow::Max) => self.number(row, Interval::WIDEST).map(drop),
            SetupRow::Host => self.host_phrase().map(drop),
            _ => Ok(()),
        }
    }

    fn number(&self, row: SetupRow, allowed: Interval) -> Result<i64, Fault> {
        let typed = self.field(row).map_or("", Field::text);
        parse_number(typed, allowed).map_err(|why| (row, wording::bad_number(why, typed, allowed)))
    }

    fn count(&self) -> Result<usize, Fault> {
        let allowed = Interval::new(1, self.seats.len() as i64).unwrap_or(Interval::CLASSIC);
        self.number(SetupRow::Count, allowed).map(|count| count as usize)
    }

    fn range(&self) -> Result<Interval, Fault> {
        let (min, max) =
            (self.number(SetupRow::Min, Interval::WIDEST)?, self.number(SetupRow::Max, Interval::WIDEST)?);
        Interval::new(min, max).ok_or_else(|| (SetupRow::Max, wording::maximum_too_low(min)))
    }

    pub fn host_phrase(&self) -> Result<Option<Phrase>, Fault> {
        let typed = Some(self.host.text()).filter(|typed| !typed.trim().is_empty());
        typed
            .map(|typed| {
                Phrase::new(typed, "")
                    .map(|phrase| phrase.with_clue(self.host_clue.text()))
                    .map_err(|why| (SetupRow::Host, wording::bad_phrase(why)))
            })
            .transpose()
    }

    fn setup(&self, data: &Data) -> Result<Setup, Fault> {
        let players = self.players(self.count()?)?;
        let range = self.range()?;
        let phrases = self.host_phrase()?.map_or_else(|| self.phrases.clone(), Source::Host);
        Ok(Setup { range, phrases, clues: self.clues, ..data.config.setup(self.game, players) })
    }
}

//! Player setup: one form for every game, with the rows that the game needs.

use super::Go;
use super::pack_picker::{self, PackPicker};
use crate::app::{Binding, Command, Field, Input, Key, Task, Tone, World, wording};
use crate::games::{GameKind, Interval, Level, Occupant, Player, Seat, SetupItem, parse_number};
use crate::phrases::Phrase;
use crate::records::{Setup, Source};
use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Count,
    Seat(Seat),
    Min,
    Max,
    Packs,
    Host,
    /// Lets the host see what they typed.
    Peek,
    Start,
}

#[derive(Clone, Debug, Default)]
pub struct SeatRow {
    pub name: Field,
    pub computer: Option<Level>,
}

#[derive(Clone, Debug)]
pub struct SetupForm {
    pub game: GameKind,
    pub focus: Row,
    count: Field,
    seated: usize,
    /// Every possible seat, so that lowering the count loses no name.
    pub seats: Vec<SeatRow>,
    min: Field,
    max: Field,
    pub phrases: Source,
    pub picker: Option<PackPicker>,
    host: Field,
    pub is_peeking: bool,
}

/// The row at fault, and what to tell the player.
type Fault = (Row, String);

impl SetupForm {
    /// Offers what the command line says, then what was played last, then the config.
    pub(in crate::app) fn open(
        game: GameKind,
        range: Option<Interval>,
        phrases: Option<Source>,
        world: &mut World,
    ) -> Self {
        let setups = &world.overview.setups;
        let last = setups.iter().find(|last| last.game == game);
        let players = last.or(setups.last()).map_or(&[][..], |last| &last.players);
        let configured = world.config.setup(game, Vec::new());
        let range = range.or(last.and_then(|last| last.range)).unwrap_or(configured.range);
        let phrases = phrases.or(last.and_then(|last| last.phrases.clone())).unwrap_or(configured.phrases);
        let seat = |seat| match players.get(seat) {
            Some(Player { name, computer: None }) => SeatRow { name: Field::offering(name), computer: None },
            Some(&Player { computer, .. }) => SeatRow { name: Field::default(), computer },
            None => SeatRow::default(),
        };
        let most = game.most_seats();
        let seated = last.map_or(world.config.seats(game), |last| last.players.len()).clamp(1, most);
        let form = Self {
            game,
            focus: if most > 1 { Row::Count } else { Row::Seat(Seat(0)) },
            count: Field::offering(seated),
            seated,
            seats: (0..most).map(seat).collect(),
            min: Field::offering(grouped(range.min())),
            max: Field::offering(grouped(range.max())),
            phrases,
            picker: None,
            host: Field::default(),
            is_peeking: false,
        };
        if game.offers(SetupItem::Packs) {
            world.request(Task::ListPacks);
        }
        form
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = (self.seats.len() > 1).then_some(Row::Count).into_iter().collect();
        rows.extend((0..self.seated).map(|seat| Row::Seat(Seat(seat))));
        for item in self.game.info().setup {
            rows.extend_from_slice(match item {
                SetupItem::Range => &[Row::Min, Row::Max],
                SetupItem::Packs => &[Row::Packs],
                SetupItem::HostPhrase if self.host.text().is_empty() => &[Row::Host],
                SetupItem::HostPhrase => &[Row::Host, Row::Peek],
                SetupItem::Start => &[Row::Start],
            });
        }
        rows
    }

    pub fn field(&self, row: Row) -> Option<&Field> {
        match row {
            Row::Count => Some(&self.count),
            Row::Seat(seat) => Some(&self.seats[seat.0].name),
            Row::Min => Some(&self.min),
            Row::Max => Some(&self.max),
            Row::Host => Some(&self.host),
            Row::Packs | Row::Peek | Row::Start => None,
        }
    }

    fn focused_field(&mut self) -> Option<&mut Field> {
        match self.focus {
            Row::Count => Some(&mut self.count),
            Row::Seat(seat) => Some(&mut self.seats[seat.0].name),
            Row::Min => Some(&mut self.min),
            Row::Max => Some(&mut self.max),
            Row::Host => Some(&mut self.host),
            Row::Packs | Row::Peek | Row::Start => None,
        }
    }

    /// The players of the first `seats` seats, as the form stands.
    pub fn players(&self, seats: usize) -> Result<Vec<Player>, Fault> {
        let occupant = |(seat, row): (usize, &SeatRow)| match row.computer {
            Some(level) => Ok(Occupant::Computer(level)),
            None => Occupant::parse(row.name.text()).map_err(|why| (Seat(seat), why)),
        };
        let occupants: Result<_, _> = self.seats[..seats].iter().enumerate().map(occupant).collect();
        occupants.and_then(Player::seat_all).map_err(|(seat, why)| (Row::Seat(seat), why.to_string()))
    }

    /// The range as the form stands, for the directions.
    pub fn range_offered(&self) -> Interval {
        self.range().unwrap_or(Interval::CLASSIC)
    }

    pub fn seated(&self) -> usize {
        self.seated
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const MOVE: &[(Key, Command)] = &[
            (Key::Up, Command::Up),
            (Key::Down, Command::Down),
            (Key::BackTab, Command::Up),
            (Key::Tab, Command::Down),
            (Key::PageUp, Command::PageUp),
            (Key::PageDown, Command::PageDown),
        ];
        if self.picker.is_some() {
            return PackPicker::bindings();
        }
        let sideways = match self.focus {
            Row::Count => Some("change"),
            Row::Seat(seat) if !self.seats[seat.0].name.is_being_edited() => Some("computer"),
            Row::Packs => Some("packs"),
            Row::Peek => Some("show"),
            _ => None,
        };
        let mut bindings = vec![Binding::enter(if self.focus == Row::Start { "start" } else { "next" })];
        bindings.extend(sideways.map(Binding::left_right));
        bindings.extend([
            Binding::new("↑↓", "move", MOVE),
            Binding::new("F2", "start", &[(Key::F2, Command::Start)]),
            if matches!(self.focus, Row::Seat(_) | Row::Host) {
                Binding::HELP_F1_ONLY
            } else {
                Binding::HELP
            },
            Binding::escape("back"),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, input: Input, world: &mut World) -> Go {
        let done = match (&mut self.picker, input) {
            (Some(picker), Input::Command(Command::Back)) => {
                self.phrases = Source::packs(picker.ticked.clone());
                self.picker = None;
                Ok(())
            }
            (Some(picker), Input::Command(command)) => {
                picker.handle(command, &world.packs);
                Ok(())
            }
            (Some(_), _) => Ok(()),
            (None, Input::Command(Command::Back)) => return Go::Back,
            (None, Input::Command(command)) => self.command(command, world),
            (None, Input::Line(line)) => self.answer(line.trim(), world),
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
            world.warn(warning);
        }
        Go::Stay
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field)) {
        let Some(field) = self.focused_field() else { return };
        change(field);
        match (field.is_being_edited(), self.focus) {
            (true, Row::Seat(seat)) => self.seats[seat.0].computer = None,
            (_, Row::Count) => self.seated = self.count().unwrap_or(self.seated),
            _ => {}
        }
    }

    fn command(&mut self, command: Command, world: &mut World) -> Result<(), Fault> {
        match (command, self.focus) {
            (Command::Start, _) | (Command::Confirm, Row::Start) => world.start_game(self.setup(world)?),
            (Command::Left | Command::Right, Row::Count) => {
                self.seated = command.moved_within(self.seated - 1, self.seats.len()) + 1;
                self.count = Field::offering(self.seated);
            }
            (Command::Left | Command::Right, Row::Seat(seat)) => {
                let kinds = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
                let computer = &mut self.seats[seat.0].computer;
                *computer = kinds
                    [command.moved(kinds.iter().position(|kind| kind == computer).unwrap_or(0), kinds.len())];
            }
            (Command::Left | Command::Right, Row::Packs) => {
                self.picker = Some(PackPicker::new(&self.phrases, &world.packs))
            }
            (Command::Left | Command::Right, Row::Peek) => self.is_peeking = !self.is_peeking,
            _ => {
                self.check_focused(command == Command::Confirm)?;
                self.focused_field().into_iter().for_each(Field::offer);
                let rows = self.rows();
                let at = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
                self.focus = match command {
                    Command::Confirm => rows.get(at + 1).copied().unwrap_or(Row::Start),
                    _ => rows[command.moved(at, rows.len())],
                };
                self.is_peeking = false;
            }
        }
        Ok(())
    }

    /// A line answers the focused row, and an empty one takes what is on offer. A refused line
    /// leaves the offer as it was.
    fn answer(&mut self, line: &str, world: &mut World) -> Result<(), Fault> {
        let before = self.clone();
        match (self.focus, line.to_lowercase().as_str()) {
            (Row::Host, _) => self.host = Field::offering(line),
            (_, "") | (Row::Peek, "start") => {}
            (Row::Peek, "show") => {
                world.tell(
                    Tone::Advice,
                    format!(
                        "The phrase is: {}",
                        self.host_phrase()?.map_or(String::new(), |phrase| phrase.text().into())
                    ),
                );
                return Ok(());
            }
            (Row::Peek, "again") => return self.command(Command::Up, world),
            (Row::Peek, _) => return Err((Row::Peek, "Type show, again or start.".into())),
            (Row::Packs, _) => {
                self.phrases = pack_picker::parse(line, &world.packs).map_err(|why| (Row::Packs, why))?
            }
            _ => self.edit(|field| {
                field.offer();
                field.paste(line);
            }),
        }
        self.command(Command::Confirm, world).inspect_err(|_| *self = before)?;
        if self.focus == Row::Start {
            // If the deal fails, the questions begin again.
            self.focus = self.rows()[0];
            world.start_game(self.setup(world)?);
        }
        Ok(())
    }

    /// Checks only against the rows above, since those below may be about to change.
    fn check_focused(&self, is_confirming: bool) -> Result<(), Fault> {
        match self.focus {
            Row::Count => self.count().map(drop),
            Row::Seat(seat) if is_confirming => self.players(seat.0 + 1).map(drop),
            Row::Max if is_confirming => self.range().map(drop),
            row @ (Row::Min | Row::Max) => self.number(row, Interval::WIDEST).map(drop),
            Row::Host => self.host_phrase().map(drop),
            _ => Ok(()),
        }
    }

    fn number(&self, row: Row, allowed: Interval) -> Result<i64, Fault> {
        let typed = self.field(row).map_or("", Field::text);
        parse_number(typed, allowed).map_err(|why| (row, wording::bad_number(why, typed, allowed)))
    }

    fn count(&self) -> Result<usize, Fault> {
        let allowed = Interval::new(1, self.seats.len() as i64).unwrap_or(Interval::CLASSIC);
        self.number(Row::Count, allowed).map(|count| count as usize)
    }

    fn range(&self) -> Result<Interval, Fault> {
        let (min, max) = (self.number(Row::Min, Interval::WIDEST)?, self.number(Row::Max, Interval::WIDEST)?);
        Interval::new(min, max)
            .ok_or_else(|| (Row::Max, format!("The maximum must be at least the minimum, {}.", grouped(min))))
    }

    pub fn host_phrase(&self) -> Result<Option<Phrase>, Fault> {
        let typed = Some(self.host.text()).filter(|typed| !typed.trim().is_empty());
        typed
            .map(|typed| Phrase::new(typed, "").map_err(|why| (Row::Host, format!("That phrase {why}."))))
            .transpose()
    }

    fn setup(&self, world: &World) -> Result<Setup, Fault> {
        let players = self.players(self.count()?)?;
        let range = self.range()?;
        let phrases = self.host_phrase()?.map_or_else(|| self.phrases.clone(), Source::Host);
        Ok(Setup { range, phrases, ..world.config.setup(self.game, players) })
    }
}

//! Moving through the form, and typing into it.

use super::{Change, Fault, SetupForm, SetupRow};
use crate::app::screens::Attempt;
use crate::app::screens::words::is_a_path;
use crate::app::{Binding, Command, Context, Field, Input, Key, Slash, Task, WordsTask};
use crate::games::Level;

impl SetupForm {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let is_being_edited = self.field(self.focus).is_some_and(Field::is_being_edited);
        let sideways = match self.focus {
            SetupRow::Seat(_) if is_being_edited => None,
            SetupRow::Min | SetupRow::Max | SetupRow::Host | SetupRow::HostClue | SetupRow::Start => None,
            SetupRow::Seat(_) => self.game().offers_computers().then_some("computer"),
            row if row.opens_a_dialog(self.game()) => Some("choose"),
            SetupRow::Peek => Some("show"),
            _ => Some("change"),
        };
        let takes_words = matches!(self.focus, SetupRow::Seat(_) | SetupRow::Host | SetupRow::HostClue);
        let mut bindings = vec![Binding::enter(if self.focus == SetupRow::Start { "start" } else { "next" })];
        bindings.extend(sideways.map(Binding::left_right));
        bindings.push(Binding::new("F2", "start", &[(Key::F2, Command::Start)]));
        let expert = Binding::new("F3", "seat the expert", &[(Key::F3, Command::SeatExpert)]);
        if self.game().offers_computers() {
            bindings.push(expert);
        }
        bindings.extend([
            Binding::FIELDS,
            if takes_words { Binding::HELP_F1_ONLY } else { Binding::HELP },
            Binding::escape("back"),
        ]);
        bindings
    }

    pub(super) fn act_on(&mut self, input: Input, context: &mut Context) {
        let focus = self.focus;
        let in_focus = |warning| (focus, warning);
        let done = match input {
            Input::Command(command) => self.command(command, context),
            Input::Phrases(source) => {
                self.draft.phrases = source;
                self.command(Command::Confirm, context)
            }
            Input::Slash(slash) => self.set(&slash, context).map_err(in_focus),
            Input::Answered(answer) => self.answered(&answer, context).map_err(in_focus),
            Input::Paste(path) if is_a_path(&path) && self.rows().contains(&SetupRow::Packs) => {
                self.focus = SetupRow::Packs;
                context.request(Task::Words(WordsTask::Browse(path.into())));
                Ok(())
            }
            Input::Answer(path) if focus == SetupRow::Packs => {
                context.request(Task::Words(WordsTask::Browse(path.into())));
                Ok(())
            }
            Input::Answer(text) => self.answer(&text, context),
            Input::Names(names) => {
                self.take_class(names, context);
                Ok(())
            }
            Input::Paste(text) => {
                self.edit(|field| field.paste(&text));
                Ok(())
            }
            Input::Typed(key) => {
                self.edit(|field| field.press(key));
                Ok(())
            }
        };
        if let Err((row, warning)) = done {
            self.focus = row;
            context.warn(warning);
        }
        // A smaller table or another group takes rows away.
        if !self.rows().contains(&self.focus) {
            self.focus = self.rows()[0];
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field)) {
        let Some(field) = self.field_mut(self.focus) else { return };
        change(field);
        match (field.is_being_edited(), self.focus) {
            (true, SetupRow::Seat(seat)) => self.seats[seat.0].computer = None,
            (_, SetupRow::Count) => self.seated = self.count().unwrap_or(self.seated),
            _ => {}
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Result<(), Fault> {
        match (command, self.focus) {
            (Command::Start, _) | (Command::Confirm, SetupRow::Start) => context.start_game(self.setup()?),
            (Command::SeatExpert, _) => self.seat_expert(),
            (Command::Left | Command::Right, row) => {
                self.change(row, Change::Step(command), context).map_err(|warning| (row, warning))?
            }
            _ => {
                self.check(self.focus, command == Command::Confirm)?;
                if let Some(field) = self.field_mut(self.focus) {
                    field.offer();
                }
                let rows = self.rows();
                let at = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
                let next_question = rows[at + 1..].iter().find(|row| row.is_asked_for());
                self.focus = match command {
                    Command::Confirm => next_question.copied().unwrap_or(SetupRow::Start),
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
        self.set_seated(self.seated + usize::from(!is_free));
        self.seats[self.seated - 1].computer = Some(Level::Expert);
    }

    /// A refused answer leaves the suggestion as it was.
    fn answer(&mut self, text: &str, context: &mut Context) -> Result<(), Fault> {
        let (before, row) = (self.clone(), self.focus);
        if self.field(row).is_none() {
            self.change(row, Change::To(text), context).map_err(|warning| (row, warning))?;
        }
        self.edit(|field| {
            *field = Field::default();
            field.paste(text);
        });
        self.command(Command::Confirm, context).inspect_err(|_| *self = before)
    }

    fn set(&mut self, Slash { name, rest: text }: &Slash, context: &mut Context) -> Attempt {
        let Some(row) = self.row_called(name) else { return Ok(()) };
        let before = self.clone();
        match self.field_mut(row) {
            Some(field) => *field = Field::offering(text),
            None => self.change(row, Change::To(text), context)?,
        }
        self.check(row, true).map_err(|(_, warning)| warning).inspect_err(|_| *self = before)
    }

    /// Checks only against the rows above, since those below may be about to change.
    fn check(&self, row: SetupRow, is_confirming: bool) -> Result<(), Fault> {
        match row {
            SetupRow::Count => self.count().map(drop),
            SetupRow::Seat(seat) if is_confirming => self.players(seat.0 + 1).map(drop),
            SetupRow::Max if is_confirming => self.range().map(drop),
            SetupRow::Min | SetupRow::Max => self.range_end(row).map(drop),
            SetupRow::Host => self.host_phrase().map(drop),
            _ => Ok(()),
        }
    }
}

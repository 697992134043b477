//! Input for Codebreaker, and for the choices between the stages of the Gauntlet.

use super::input::Attempt;
use super::{Mode, Play};
use crate::app::wording::{self, codes};
use crate::app::{Command, Context, Input};
use crate::games::{Move, SeriesView, View};

impl Play {
    pub(super) fn take_code_input(&mut self, input: Input, context: &mut Context) -> Attempt {
        match input {
            Input::Command(Command::Hint) => self.hint(context)?,
            Input::Command(Command::Confirm) => {
                // A refused entry stays on offer, to be mended or typed over.
                self.entry.offer();
                self.answer(self.entry.clone().text(), context)?;
            }
            Input::Command(Command::Toggle) => {
                self.pointed_digit.map_or(Ok(()), |digit| self.play(Move::Strike(digit), context))?
            }
            Input::Command(command) => {
                self.pointed_digit =
                    Some(self.pointed_digit.map_or(0, |digit| command.moved(digit.into(), 10) as u8))
            }
            Input::Answer(text) => self.answer(&text, context)?,
            Input::Typed(key) => self.entry.press(key),
            Input::Paste(text) => self.entry.paste(&text),
            Input::Strike(digits) => {
                digits
                    .chars()
                    .filter_map(|c| c.to_digit(10))
                    .try_for_each(|digit| self.play(Move::Strike(digit as u8), context))?;
                if let View::Codebreaker(view) = self.game.view() {
                    context.say(codes::notepad(view));
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, at: usize, command: Command, context: &mut Context) -> Attempt {
        let SeriesView::Gauntlet(run) = self.game.series_view() else { return Ok(()) };
        let moves: Vec<Move> = match &run.offer {
            Some(offer) if offer.taken.is_none() => offer.perks.iter().copied().map(Move::Perk).collect(),
            Some(offer) => (0..offer.options.len()).map(Move::PickStage).collect(),
            None => return Ok(()),
        };
        let chosen = match command {
            Command::Confirm => at,
            Command::Pick(number) => number.wrapping_sub(1),
            _ => {
                self.mode = Mode::Pointing(command.moved(at, moves.len()));
                return Ok(());
            }
        };
        self.play(
            moves.get(chosen).ok_or_else(|| wording::gauntlet::choose_from(moves.len()))?.clone(),
            context,
        )
    }
}

//! Input for Codebreaker, and for the choices between the stages of the Gauntlet.

use super::Play;
use super::input::Attempt;
use crate::app::wording::{self};
use crate::app::{Command, Context};
use crate::games::{Move, SeriesView};

impl Play {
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
                self.draft.button = Some(command.moved(at, moves.len()));
                return Ok(());
            }
        };
        self.play(
            moves.get(chosen).ok_or_else(|| wording::gauntlet::choose_from(moves.len()))?.clone(),
            context,
        )
    }
}

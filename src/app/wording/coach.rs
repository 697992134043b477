//! The coach's notes, in sentences and not formulas.

use crate::app::{Ending, games};
use crate::games::{Game, Player, Reducer, Seat, SeriesView};

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const THE_LIE: &str = "That answer was the lie.";

/// Paragraphs, each with the player whom it is about.
pub fn summing_up(ending: &Ending) -> Vec<(Seat, String)> {
    let Ending { record, game, .. } = ending;
    let players = record.players();
    if let SeriesView::Daily(_) = game.series_view() {
        return game.rounds().iter().flat_map(|part| sum_up(ending, &players, &**part, None)).collect();
    }
    sum_up(ending, &players, &**game, Some(game))
}

fn sum_up(
    ending: &Ending,
    players: &[Player],
    game: &dyn Reducer,
    series: Option<&Game>,
) -> Vec<(Seat, String)> {
    let record = &ending.record;
    match (series.map(|game| (game, game.series_view())), game.view()) {
        (Some((_, series @ (SeriesView::Gauntlet(_) | SeriesView::Match(_)))), _) => {
            games::series::of(&series).sum_up(ending)
        }
        (_, view) => games::of(view).sum_up(ending),
    }
}

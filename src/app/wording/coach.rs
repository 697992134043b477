//! The coach's notes, in sentences and not formulas.

use super::score;
use crate::app::{Ending, games};
use crate::games::{Game, Name, Player, Reducer, Seat, SeriesView};
use crate::text::count;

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
    let each_player = |paragraph: &dyn Fn(Seat, &Name) -> String| {
        game.seats().all().map(|seat| (seat, paragraph(seat, &players[seat.0].name))).collect()
    };
    match (series.map(|game| (game, game.series_view())), game.view()) {
        (Some((game, SeriesView::Match(_))), _) => each_player(&|seat, name| {
            let rounds = || game.rounds_played().into_iter().filter(|round| round.seats().has(seat));
            let won = rounds().filter(|round| round.ranks()[seat.0] == 1).count();
            format!(
                "{name} was first in {won} of {}, and finished with {}.",
                count(rounds().count(), "round"),
                score(record.setup.game, game.scores()[seat.0])
            )
        }),

        (Some((_, series @ SeriesView::Gauntlet(_))), _) => games::series::of(&series).sum_up(ending),
        (_, view) => games::of(view).sum_up(ending),
    }
}

//! The coach's notes, in sentences and not formulas.

use super::{gauntlet, score};
use crate::app::Ending;
use crate::app::games::Playable;
use crate::games::{Game, Name, Player, Reducer, Seat, SeriesView, View};
use crate::strategy::swings::{Decision, Gain, Loss, Swing, Swings};
use crate::text::{count, grouped, listed};

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const THE_LIE: &str = "That answer was the lie.";

/// Paragraphs, each with the player whom it is about.
pub fn summing_up(ending: &Ending) -> Vec<(Seat, String)> {
    let (Ending { record, game, .. }, mut swings) = (ending, Swings::default());
    for past in record.past_moves() {
        if let View::WheelShow(before) = past.before.view() {
            past.events.iter().for_each(|event| swings.add(before, event));
        }
    }
    let swings = &swings.largest_first();
    let players = record.players();
    if let SeriesView::Daily(_) = game.series_view() {
        return game
            .rounds()
            .iter()
            .flat_map(|part| sum_up(ending, &players, &**part, None, swings))
            .collect();
    }
    sum_up(ending, &players, &**game, Some(game), swings)
}

fn sum_up(
    ending: &Ending,
    players: &[Player],
    game: &dyn Reducer,
    series: Option<&Game>,
    swings: &[Swing],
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

        (Some((_, SeriesView::Gauntlet(run))), _) => {
            gauntlet::summing_up(&run).into_iter().map(|line| (Seat(0), line)).collect()
        }
        (_, View::Codebreaker(view)) => view.sum_up(ending),
        (_, View::TossUp(view)) => view.sum_up(ending),
        (_, View::Numbers(view)) => view.sum_up(ending),
        (_, View::PhraseBoard(view)) => view.sum_up(ending),
        (_, View::WheelShow(_)) => {
            each_player(&|seat, name| decisions(name, swings.iter().filter(|swing| swing.seat == seat)))
        }
    }
}

fn decisions<'a>(name: &Name, largest_first: impl Iterator<Item = &'a Swing> + Clone) -> String {
    const MOST_NAMED: usize = 2;
    let named = |is_gain: bool| {
        let swings =
            largest_first.clone().filter(|swing| matches!(swing.decision, Decision::Won(_)) == is_gain);
        Some(listed(swings.take(MOST_NAMED).map(swing), "and")).filter(|named| !named.is_empty())
    };
    let won = named(true)
        .map_or(format!("{name} banked no round."), |gains| format!("{name} won most by {gains}."));
    let lost = named(false)
        .map_or("No decision cost any money.".into(), |losses| format!("What cost most was {losses}."));
    format!("{won} {lost}")
}

fn swing(&Swing { round, decision, points, .. }: &Swing) -> String {
    let points = grouped(points);
    let gave_away = |how: &str| format!("{how} in round {round}, which left {points} unbanked");
    match decision {
        Decision::Won(Gain::Call(letter)) => format!("calling {letter} in round {round} (+{points})"),
        Decision::Won(Gain::Solve) => format!("solving round {round} ({points} banked)"),
        Decision::Won(Gain::Bonus) => format!("solving the bonus board (+{points})"),
        Decision::Cost(Loss::Bankrupt) => {
            format!("spinning into Bankrupt with {points} in hand in round {round}")
        }
        Decision::Cost(Loss::Bonus) => format!("leaving the bonus board unsolved ({points})"),
        Decision::Cost(Loss::LostTurn) => gave_away("spinning into Lose a Turn"),
        Decision::Cost(Loss::Miss(letter)) => gave_away(&format!("missing with {letter}")),
        Decision::Cost(Loss::WrongSolve) => gave_away("a wrong solve"),
        Decision::Cost(Loss::Pass) => gave_away("passing"),
    }
}

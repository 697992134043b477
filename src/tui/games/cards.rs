//! What each player's card says on a stage with a board.

use crate::app::wording::labels;
use crate::app::{FLIP_TIME, PlayView, Wait};
use crate::games::series::matches::Scoring;
use crate::games::{Seat, View};
use crate::tui::look::Look;
use crate::tui::widgets::{PlayerCard, PlayerCards};

pub fn of<'a>(round: &'a PlayView, look: &'a Look) -> PlayerCards<'a> {
    let counted = look.clock.progress(round.moved_at, FLIP_TIME);
    let card = |seat: Seat| {
        let [from, to] = [round.previous.unwrap_or(round.view), round.view]
            .map(|view| f64::from(figure(round, view, seat)));
        let score = (from + (to - from) * counted).round() as u32;
        let is_to_move = seat == round.view.turn() && round.wait != Wait::Buzzers;
        PlayerCard {
            seat,
            name: round.name(seat),
            score,
            unit: (!round.game.counts_points()).then_some(if round.view.seats().count() > 1 {
                labels::tiles(score)
            } else {
                labels::wrong_letters(score)
            }),
            notes: notes(round, seat, is_to_move),
            is_to_move,
            is_leading: round.view.leader() == Some(seat),
        }
    };
    PlayerCards { cards: round.seats().map(card).collect(), look }
}

fn figure(round: &PlayView, view: View, seat: Seat) -> u32 {
    match view {
        View::PhraseBoard(view) if !round.game.counts_points() && view.scores.len() == 1 => {
            view.board.misses().count() as u32
        }
        View::PhraseBoard(view) => view.scores[seat.0],
        View::TossUp(view) => view.scores[seat.0],
        // Between rounds and on the bonus board, only the bank matters.
        View::WheelShow(view) if view.is_bonus() || round.wait == Wait::NextBoard => view.banked[seat.0],
        View::WheelShow(view) => view.money[seat.0],
        View::Numbers(_) | View::Codebreaker(_) => 0,
    }
}

/// The most important first.
fn notes(round: &PlayView, seat: Seat, is_to_move: bool) -> Vec<String> {
    let own = match round.view {
        View::WheelShow(view) if !view.is_one_board => Some(labels::banked(view.banked[seat.0])),

        _ => None,
    };
    let total = round.scoreboard().map(|scoreboard| {
        // Wheel Show's money counts only once it is banked.
        let adds_up =
            scoreboard.scoring == Scoring::Sum(round.playing) && !matches!(round.view, View::WheelShow(_));
        labels::total(scoreboard.totals[seat.0] + if adds_up { figure(round, round.view, seat) } else { 0 })
    });
    let doing = match round.wait {
        Wait::Computer(_) if is_to_move => Some(labels::THINKING.into()),
        _ => round
            .news
            .iter()
            .rfind(|event| event.seat() == Some(seat))
            .and_then(|event| labels::brief(round.game, event)),
    };
    own.into_iter().chain(total).chain(doing).collect()
}

pub fn total(play: &PlayView, seat: Seat) -> Option<String> {
    let view = play.scoreboard()?;
    Some(labels::total(
        view.totals[seat.0]
            + if view.scoring == Scoring::Sum(play.playing) { play.view.points()[seat.0] } else { 0 },
    ))
}

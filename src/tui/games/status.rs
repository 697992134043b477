//! How a Gauntlet run stands: its lives, its allowance and its stages.

use crate::app::PlayView;
use crate::app::wording::labels;
use crate::games::Seat;
use crate::games::series::matches::Scoring;

pub fn total(play: &PlayView, seat: Seat) -> Option<String> {
    let view = play.scoreboard()?;
    Some(labels::total(
        view.totals[seat.0]
            + if view.scoring == Scoring::Sum(play.playing) { play.view.points()[seat.0] } else { 0 },
    ))
}

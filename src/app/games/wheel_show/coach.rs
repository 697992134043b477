//! The coach's summing-up of a Wheel Show: the decisions that won and cost most.

use crate::app::Ending;
use crate::games::{Name, Seat, View};
use crate::strategy::wheel_show::swings::{Decision, Gain, Loss, Swing, Swings};
use crate::text::{grouped, listed};

pub fn sum_up(ending: &Ending) -> Vec<(Seat, String)> {
    let mut swings = Swings::default();
    for past in ending.record.past_moves() {
        if let View::WheelShow(before) = past.before.view() {
            for event in &past.events {
                swings.add(before, event);
            }
        }
    }
    let swings = swings.largest_first();
    ending.for_each_player(|seat, name| decisions(name, swings.iter().filter(|swing| swing.seat == seat)))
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

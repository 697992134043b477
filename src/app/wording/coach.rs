//! The coach's notes, in sentences and not formulas.

use super::play::percent;
use super::{gauntlet, runs, score};
use crate::app::Ending;
use crate::app::games::Playable;
use crate::games::board::Board;
use crate::games::numbers::{Candidates, Guess, Lane, Response, SURE_WIN};
use crate::games::{Event, Game, Interval, Name, Player, Reducer, Seat, SeriesView, View};
use crate::strategy::coach::{self, Note, SureWin};
use crate::strategy::par::{CostAndLuck, par};
use crate::strategy::swings::{Decision, Gain, Loss, Swing, Swings};
use crate::text::{count, grouped, listed};

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const THE_LIE: &str = "That answer was the lie.";

/// Less than this rounds to 0.0.
const NEGLIGIBLE: f64 = 0.05;

pub fn note(note: &Note) -> Vec<String> {
    match note {
        Note::Search { guess, open, best, worth } => search(*guess, *open, *best, *worth),
        Note::Liar { guess, suspects, best, sure_win } => {
            let (number, best_ones) = (guess.number, runs(best.iter().copied()));
            let possible = format!("{} could still be the secret.", count(*suspects, "number"));
            let choice = if best.contains(&number) {
                format!("{number} was as safe as a guess could be.")
            } else {
                format!("Safer than {number} was {best_ones}.")
            };
            let sure_win = match sure_win {
                _ if guess.response == Response::Correct => None,
                SureWin::Kept => Some(format!("A win within {SURE_WIN} guesses was still sure.")),
                SureWin::Risked => {
                    Some(format!("It risked the sure win in {SURE_WIN}, and the answer was kind."))
                }
                SureWin::Slipped => Some(format!("Here the sure win in {SURE_WIN} slipped away.")),
                SureWin::AlreadyGone => None,
            };
            [possible, choice].into_iter().chain(sure_win).collect()
        }

        Note::Letter { called, best } => {
            let own = format!("{}'s chance of being there was {}", called.letter, percent(called.chance));
            vec![if percent(called.chance) == percent(best.chance) {
                format!("{own}, and no letter's was better.")
            } else {
                format!("{own}; the best was {}, at {}.", best.letter, percent(best.chance))
            }]
        }
    }
}

fn search(guess: Guess, open: Interval, best: Interval, worth: CostAndLuck) -> Vec<String> {
    let number = grouped(guess.number);
    if open.size() == 1 && open.contains(guess.number) {
        return vec![format!("Only {number} was left, so it took no luck at all.")];
    }
    let possible = format!("Still possible: {open} ({}).", count(open.size(), "number"));
    let off_centre = (guess.number - open.middle()).abs() as f64 / open.size() as f64;
    let choice = if !open.contains(guess.number) {
        format!("{number} was already ruled out, which cost a whole guess; {best} was best.")
    } else if best.size() == 1 && best.contains(guess.number) {
        format!("{number} was the one best guess.")
    } else if best.contains(guess.number) {
        format!("{number} was one of the best guesses ({best}), and cost nothing.")
    } else {
        let fault =
            if off_centre > 0.25 { "left most of the range open" } else { "split the range unevenly" };
        let fault = if guess.response == Response::Correct { "was a gamble" } else { fault };
        format!("{number} {fault}; {best} was best. That cost {}.", guesses(worth.cost))
    };
    let luck = match worth.luck {
        luck if luck >= NEGLIGIBLE => format!("Good luck saved {}.", guesses(luck)),
        luck if luck <= -NEGLIGIBLE => format!("Bad luck added {}.", guesses(-luck)),
        _ => "Luck played next to no part.".into(),
    };
    vec![possible, choice, luck]
}

fn guesses(amount: f64) -> String {
    match amount {
        ..0.005 => "next to nothing".into(),
        ..0.995 => format!("{amount:.2} of a guess"),
        _ => format!("{amount:.2} guesses"),
    }
}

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
        (_, View::TossUp(view)) => each_player(&|seat, name| {
            let events: Vec<Event> = record
                .steps()
                .flat_map(|(_, events)| events)
                .filter(|event| event.seat() == Some(seat))
                .collect();
            let buzzes = events.iter().filter(|event| matches!(event, Event::Buzzed { .. })).count();
            let won = events.iter().filter(|event| matches!(event, Event::BoardWon { .. })).count();
            format!(
                "{name} buzzed {} and won {}, for {}.",
                count(buzzes, "time"),
                count(won, "board"),
                count(view.scores[seat.0], "point")
            )
        }),
        (_, View::Numbers(view)) => each_player(&|seat, name| {
            let lane = &view.lanes[seat.0];
            match lane.candidates {
                _ if lane.found().is_none() => {
                    format!("{name} stopped after {}.", count(lane.guesses.len(), "guess"))
                }
                Candidates::Range(_) => honest_search(name, view.range, lane),
                Candidates::Suspects(_) => liar(name, lane),
            }
        }),
        (_, View::PhraseBoard(view)) => {
            let total = |seat: Seat, name: &Name| {
                format!("{name} finished with {}.", score(record.setup.game, view.scores[seat.0]))
            };
            let totals = if view.scores.len() > 1 { each_player(&total) } else { Vec::new() };
            [(view.seats.turn(), calls(&view.board))].into_iter().chain(totals).collect()
        }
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

fn calls(board: &Board) -> String {
    format!(
        "{} took {}, of which {} missed.",
        board.filled_with([]),
        count(board.calls.len(), "call"),
        board.misses().count()
    )
}

fn honest_search(name: &Name, range: Interval, lane: &Lane) -> String {
    let CostAndLuck { cost, luck } = coach::sum(range, lane);
    let skill = if cost == 0.0 {
        "Every choice was a best one".into()
    } else {
        format!("The choices cost {}", guesses(cost))
    };
    let luck = if luck >= 0.0 {
        format!("good luck saved {}", guesses(luck))
    } else {
        format!("bad luck added {}", guesses(-luck))
    };
    format!(
        "{name} took {}; best play averages {:.2}. {skill}, and {luck}.",
        count(lane.guesses.len(), "guess"),
        par(range.size())
    )
}

fn liar(name: &Name, lane: &Lane) -> String {
    let sure_win = match coach::slip(lane) {
        Some(guess) => format!("The sure win in {SURE_WIN} slipped away at guess {guess}."),
        None => format!("The sure win in {SURE_WIN} never slipped away."),
    };
    format!("{name} took {} against the liar. {} {sure_win}", count(lane.guesses.len(), "guess"), lie(lane))
}

/// Where the lie was, if `game` is a finished Liar.
pub fn revealed_lie(game: &Game) -> Option<String> {
    let View::Numbers(view) = game.view() else { return None };
    matches!(view.lane().candidates, Candidates::Suspects(_)).then(|| lie(view.lane()))
}

pub fn lie(lane: &Lane) -> String {
    match lane.lie() {
        Some(place) => {
            let guess = lane.guesses[place - 1];
            let claim = if guess.response == Response::TooHigh { "high" } else { "low" };
            format!("The lie came at guess {place}: {} was not too {claim}.", guess.number)
        }
        None if lane.found().is_none() => "No lie had been told.".into(),
        None => "No lie was told: the secret was found first.".into(),
    }
}

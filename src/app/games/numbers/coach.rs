//! The coach's notes on a search, in sentences and not formulas.

use crate::app::games::{Left, Note};
use crate::games::numbers::{Candidates, Guess, Lane, NumbersView, Response, SURE_WIN};
use crate::games::{Interval, Name, Seat};
use crate::strategy::numbers::coach::{self, GuessNote, SureWin};
use crate::strategy::numbers::par::{CostAndLuck, par};
use crate::text::{count, grouped, joined};

/// On the next guess of this lane.
pub fn note(lane: &Lane, guess: Guess) -> Note {
    let note = coach::note(lane.candidates, lane.guesses.len(), guess);
    let judgement = note.judgement();
    let list = match lane.candidates.after(guess) {
        Candidates::Range(open) => open.to_string(),
        Candidates::Suspects(suspects) => runs(suspects.numbers().map(|(number, _)| number)),
    };
    let left = Left { heading: Left::heading(judgement.left, "number"), list: Some(list) };
    Note {
        left: (judgement.left > 0).then_some(left),
        judgement: Some(judgement),
        sentences: sentences(&note),
    }
}

fn sentences(note: &GuessNote) -> Vec<String> {
    match note {
        GuessNote::Search { guess, open, best, worth } => vec![search(*guess, *open, *best, worth.cost)],
        GuessNote::Liar { guess, best, sure_win, .. } => {
            let (number, best_ones) = (guess.number, runs(best.iter().copied()));
            let choice = if best.contains(&number) {
                format!("{number} was as safe as a guess could be.")
            } else {
                format!("With the worst answers, {number} needs one guess more than the safest: {best_ones}.")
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
            [choice].into_iter().chain(sure_win).collect()
        }
    }
}

fn search(guess: Guess, open: Interval, best: Interval, cost: f64) -> String {
    let number = grouped(guess.number);
    if open.size() == 1 && open.contains(guess.number) {
        return format!("Only {number} was left, so it took no luck at all.");
    }
    let off_centre = (guess.number - open.middle()).abs() as f64 / open.size() as f64;
    if !open.contains(guess.number) {
        format!("{number} was already ruled out, which cost a whole guess; {best} was best.")
    } else if best.size() == 1 && best.contains(guess.number) {
        format!("{number} was the one best guess.")
    } else if best.contains(guess.number) {
        format!("{number} was one of the best guesses ({best}), and cost nothing.")
    } else {
        let fault =
            if off_centre > 0.25 { "left most of the range open" } else { "split the range unevenly" };
        let fault = if guess.response == Response::Correct { "was a gamble" } else { fault };
        format!("{number} {fault}; {best} was best. That cost {}.", guesses(cost))
    }
}

fn guesses(amount: f64) -> String {
    match amount {
        ..0.005 => "next to nothing".into(),
        ..0.995 => format!("{amount:.2} of a guess"),
        _ => format!("{amount:.2} guesses"),
    }
}

pub fn sum_up(view: &NumbersView, seat: Seat, name: &Name) -> String {
    let lane = &view.lanes[seat.0];
    let took = count(lane.guesses.len(), "guess");
    match lane.candidates {
        _ if lane.found().is_none() => format!("{name} stopped after {took}."),
        Candidates::Range(_) => {
            let CostAndLuck { cost, luck } = coach::sum(view.range, lane);
            let skill = match cost {
                0.0 => "Every choice was a best one".into(),
                _ => format!("The choices cost {}", guesses(cost)),
            };
            let (effect, luck) =
                (if luck >= 0.0 { "good luck saved" } else { "bad luck added" }, guesses(luck.abs()));
            let par = par(view.range.size());
            format!("{name} took {took}; best play averages {par:.2}. {skill}, and {effect} {luck}.")
        }
        Candidates::Suspects(_) => {
            let slip = coach::slip(view, seat)
                .map_or("never slipped away".into(), |guess| format!("slipped away at guess {guess}"));
            format!("{name} took {took} against the liar. {} The sure win in {SURE_WIN} {slip}.", lie(lane))
        }
    }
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

/// Numbers in order, as `1 to 4, 7, 9 to 12`.
pub fn runs(numbers: impl IntoIterator<Item = i64>) -> String {
    let numbers: Vec<i64> = numbers.into_iter().collect();
    let ranges =
        numbers.chunk_by(|a, b| a + 1 == *b).filter_map(|run| Interval::new(run[0], run[run.len() - 1]));
    if numbers.is_empty() { "none".into() } else { joined(ranges, ", ") }
}

//! The keys and words of Number Race, Hi-Lo and Liar.

mod coach;
mod verdict;

pub use coach::{lie, runs};

use super::{Guide, Intents, Note, Playable, Position, Question, Told, as_moves};
use crate::app::{Asks, Binding, Draft, Ending, Input, Moment, Mood, PlayView, Summary, wording};
use crate::games::numbers::{Candidates, Guess, Lane, Lies, NumbersEvent, NumbersView, Remainder, Response};
use crate::games::{Event, Interval, Move, Seat, What, read_number};
use crate::strategy::numbers::{self as strategy, Hint};
use crate::text::{count, grouped, joined};

pub const SECRET: &str = "Secret";
pub const WRONG_GUESSES: &str = "Wrong guesses";
pub const GUESS_LEGEND: &str = "↑ too low · ↓ too high";
pub const NO_LIE: &str = "no lie";
pub const ONE_LIE: &str = "one lie";
pub const POSSIBLE: &str = "possible";
pub const GUESS: &str = "guess";

pub fn race_guide(range: Interval) -> Guide {
    let long = format!(
        "Each player has a secret number of their own, from {range}. Take turns to guess yours, \
         and hear whether you are over or under. Fewest guesses wins."
    );
    Guide::new("Find your secret number in fewer guesses than the others.", long)
}

pub fn hilo_guide(range: Interval) -> Guide {
    let long = format!(
        "There is a secret number from {range}. Guess, and hear whether you are over or under. \
         The fewer guesses, the higher you rank."
    );
    Guide::new("Find the secret number in as few guesses as you can.", long)
}

pub fn liar_guide(range: Interval) -> Guide {
    let long = format!(
        "Find the secret number from {range}, but beware: one answer may be a lie. A right guess is \
         always owned up to. Ten guesses are enough, if they are good ones."
    );
    Guide::new("Find the secret number. One answer may be a lie.", long)
}

pub fn tell(event: &NumbersEvent, who: &str) -> Told {
    use NumbersEvent::*;
    match event {
        Guessed { guess: made, was_ruled_out } => {
            let (number, response) = (grouped(made.number), response(made.response));
            let aside = if *was_ruled_out { " (that was already ruled out)" } else { "" };
            Told::new(format!("{who} guessed {number}: {response}{aside}")).briefly(guess(made))
        }
        Held { number } => {
            let number = grouped(*number);
            Told::new(format!("{who} guessed {number}: wrong, but which way comes after the next guess."))
                .briefly(format!("{number} wrong"))
        }
        SecretShown { secret } => Told::new(format!("{who}'s secret was {}.", grouped(*secret))),
    }
}

impl Playable for NumbersView {
    fn question(&self, play: &PlayView) -> Question {
        let width = self.range.widest_number().max(4) + 2;
        Question {
            words: format!("your guess ({})", allowed(self, play)),
            asks: Asks::Digits { width },
            keys: vec![Binding::enter("guess"), Binding::HINT],
        }
    }

    fn read(&self, input: Input, draft: &mut Draft, play: &PlayView, _: Moment) -> Intents {
        let Some(typed) = draft.type_line(input) else { return Ok(Vec::new()) };
        as_moves([Move::Guess(read_number(&typed, allowed(self, play))?)])
    }

    fn hint(&self) -> Option<String> {
        const ONLY: &str = "it is the only number left";
        let (number, why) = match strategy::hint(self)? {
            Hint::Halve { number, open } if open.size() == 1 => (number, ONLY.into()),
            Hint::Halve { number, open } => {
                (number, format!("it halves the {} left", count(open.size(), "number")))
            }
            Hint::Corner { number, guesses: 1 } => (number, ONLY.into()),
            Hint::Corner { number, guesses } => {
                (number, format!("lie or no lie, you can finish within {guesses} guesses"))
            }
            Hint::Narrow(number) => (number, "it keeps the worst case as short as can be".into()),
        };
        Some(format!("Try {}: {why}.", grouped(number)))
    }

    /// An honest answer has already said all that the position would.
    fn position(&self, play: &PlayView) -> Position {
        let lanes =
            play.seats().map(|seat| format!("{}: {}", play.name(seat), progress(&self.lanes[seat.0])));
        let lines = lanes.chain(remainder(self)).chain(unanswered(self)).collect();
        Position { lines, is_said_each_turn: self.lane().is_lied_to(), ..Position::default() }
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let What::Numbers(NumbersEvent::Guessed { guess, .. }) = event.what else { return None };
        if self.is_twisted() {
            return None;
        }
        Some(coach::note(self.lane(), guess))
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        ending.for_each_player(|seat, name| coach::sum_up(self, seat, name))
    }

    fn results(&self, ending: &Ending) -> Summary {
        let (lane, name) = (self.lane(), ending.name(Seat(0)));
        let mut summary = Summary {
            verdict: verdict::verdict(self, &ending.record),
            revelation: lane.is_lied_to().then(|| lie(lane)),
            details: self.lanes.iter().map(details).collect(),
            ..Summary::usual(ending, |seat, _| verdict::is_poor(self, seat))
        };
        if ending.is_alone() {
            let (secret, guesses) = (grouped(lane.secret().unwrap_or(0)), count(lane.guesses.len(), "guess"));
            (summary.headline, summary.banner) = match lane.found() {
                Some(_) => (
                    format!("{name}, you found {secret} in {guesses}."),
                    (response(Response::Correct).into(), Mood::Good),
                ),
                None => {
                    (format!("{name}, the secret was {secret}."), (wording::GIVEN_UP.into(), Mood::Quiet))
                }
            };
        }
        summary
    }
}

fn allowed(view: &NumbersView, play: &PlayView) -> Interval {
    match view.lane().candidates {
        Candidates::Range(left) if play.settings.house.refuses_ruled_out_numbers => left,
        Candidates::Range(_) | Candidates::Suspects(_) => view.range,
    }
}

fn progress(lane: &Lane) -> String {
    let guesses = count(lane.guesses.len(), "guess");
    match (lane.found(), lane.revealed, lane.candidates) {
        (_, Some(secret), _) => format!("{guesses}, and {}.", given_up(secret)),
        (Some(secret), ..) => format!("found {} in {guesses}.", grouped(secret)),
        (.., Candidates::Range(open)) => format!("{guesses} so far, and {open} is left."),
        (.., Candidates::Suspects(suspects)) => {
            let [no_lie, one_lie] = [Lies::None, Lies::One].map(|lies| runs(suspects.needing(lies)));
            format!("{guesses} so far. With no lie: {no_lie}. With one lie: {one_lie}.")
        }
    }
}

fn details(lane: &Lane) -> String {
    let wrong = joined(lane.wrong_guesses().map(|guess| guess.number), ", ");
    let wrong = if wrong.is_empty() { "none" } else { &wrong };
    format!("Secret: {}. Wrong guesses: {wrong}.", lane.secret().unwrap_or_default())
}

pub fn remainder(view: &NumbersView) -> Option<String> {
    Some(match view.remainder? {
        Remainder { divisor: 2, left: 0 } => "It is even.".into(),
        Remainder { divisor: 2, .. } => "It is odd.".into(),
        Remainder { left, .. } => format!("It ends in {left}."),
    })
}

pub fn unanswered(view: &NumbersView) -> Option<String> {
    Some(format!("Not {}. Guess on to hear which way.", grouped(view.unanswered?)))
}

/// As in `50 too high`.
pub fn guess(guess: &Guess) -> String {
    format!("{} {}", grouped(guess.number), response(guess.response).trim_end_matches('!').to_lowercase())
}

pub fn response(response: Response) -> &'static str {
    match response {
        Response::TooLow => "Too Low",
        Response::TooHigh => "Too High",
        Response::Correct => "CORRECT!",
    }
}

pub fn round_number(number: usize, is_round: bool) -> String {
    format!("{} {number}", if is_round { "Round" } else { "Guess" })
}

pub fn guessed(name: &str, number: i64, was_ruled_out: bool) -> String {
    format!("{name} guessed {}{}", grouped(number), if was_ruled_out { " (already ruled out)" } else { "" })
}

pub fn guesses_of(name: &str) -> String {
    format!("{name}'s guesses")
}

pub fn found(secret: i64, guesses: usize) -> String {
    format!("found {} in {guesses}", grouped(secret))
}

pub fn left(candidates: Interval) -> String {
    format!("Left: {candidates}")
}

pub fn given_up(secret: i64) -> String {
    format!("it was {}", grouped(secret))
}

//! Closest's keys and words.

use std::time::Duration;

use super::{Card, Facts, Guide, Intent, Intents, Note, Playable, Position, Question, Role, Told, as_moves};
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Mention, Moment, PlayView, Summary};
use crate::games::closest::{
    ClosestEvent, ClosestView, Estimate, FULL_POINTS, PUZZLES, Phase, Picture, Showdown, Sum, WORM,
};
use crate::games::{Event, Move, Name, Seat, What, read_number};
use crate::text::{count, grouped, joined, listed};

/// The guesses stand alone on the line for a moment, and then the answer slides in.
pub const SLIDE_TIME: Duration = Duration::from_millis(2_400);
pub const LOOK_AWAY: &str = "No peeking: each guess is a secret.";
pub const SUSPENSE: &str = "And the answer is…";

pub fn guide() -> Guide {
    let long = format!(
        "A picture shows for a few seconds, and everyone guesses its number in secret. The right number \
         scores {FULL_POINTS}, and the nearer you are, the more you get. Most points after {PUZZLES} pictures wins."
    );
    let tip = Some("In plain mode each picture is a sum. Don't work it out: guess.");
    Guide { tip, ..Guide::new("Everyone guesses one number, and the closest scores the most.", long) }
}

pub fn tell(event: &ClosestEvent, who: &str) -> Told {
    use ClosestEvent::*;
    match *event {
        Asked { number, puzzles } => {
            Told::new(format!("Question {number} of {puzzles}.")).with_role(Role::SaidOnly)
        }
        Guessed { .. } => Told::new(format!("{who} has guessed.")).briefly("guessed"),
        Answered { answer } => Told::new(format!("The answer is {}.", grouped(answer))),
        Scored { estimate: Estimate { guess, away, points, .. }, .. } => {
            Told::new(format!("{who} said {}, {}: +{points}.", grouped(guess), distance(away)))
                .briefly(format!("+{points}"))
        }
    }
}

impl Playable for ClosestView {
    fn facts(&self, _: &PlayView) -> Facts {
        let mut facts = Facts {
            progress: format!(" {}/{}", self.number, self.puzzles),
            cards: self
                .scores
                .iter()
                .map(|&figure| Card { figure, unit: Some(["point", "points"]), ..Card::default() })
                .collect(),
            hides_typing: true,
            ..Facts::default()
        };
        let seconds = self.puzzle.seconds;
        match self.phase {
            Phase::Ready => facts.pause_prompt = Some(format!("Press Enter for a {seconds}-second look.")),
            Phase::Guessing => facts.time_to_look = Some(Duration::from_secs(seconds.into())),
            Phase::Shown => facts.animation = Some(SLIDE_TIME),
            _ => {}
        }
        facts
    }

    fn question(&self, play: &PlayView) -> Question {
        let words = if play.is_plain { sum(&self.puzzle.sum) } else { "your secret guess".into() };
        Question { words, asks: Asks::Digits { width: 7 }, keys: vec![Binding::enter("guess")] }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        if input == Input::Command(Command::Hint) {
            return Ok(vec![Intent::Say("There are no hints in this game.".into())]);
        }
        let number = |typed: String| read_number(typed.trim().trim_end_matches('%'), self.puzzle.range());
        as_moves(draft.type_line(input).map(number).transpose()?.map(Move::Guess))
    }

    fn hint(&self) -> Option<String> {
        None
    }

    fn position(&self, play: &PlayView) -> Position {
        let lines = vec![super::board::amounts("Scores", &self.scores, play)];
        Position { lines, is_said_each_turn: self.done.is_empty() && self.number > 1, ..Position::default() }
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let What::Closest(ClosestEvent::Guessed { guess }) = event.what else { return None };
        let (answer, points) = (grouped(self.puzzle.answer()), count(self.puzzle.points(guess), "point"));
        let sentence =
            format!("The guess was {}, and the answer {answer}. That is worth {points}.", grouped(guess));
        Some(Note { sentences: vec![sentence], letters: None })
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        ending.for_each_player(|seat, name| {
            let errors =
                self.showdowns.iter().filter_map(|showdown| Some(showdown.of(seat)?.guess - showdown.answer));
            let (high, low) = (errors.clone().filter(|&error| error > 0), errors.filter(|&error| error < 0));
            let is_closest = |showdown: &&Showdown| showdown.closest().iter().any(|one| one.seat == seat);
            let [closest, high, low] =
                [self.showdowns.iter().filter(is_closest).count(), high.count(), low.count()]
                    .map(|times| count(times, "time"));
            format!("{name} was closest {closest}, too high {high} and too low {low}.")
        })
    }

    fn results(&self, ending: &Ending) -> Summary {
        Summary { last_event: Mention::Never, ..Summary::usual(ending, |_, _| false) }
    }
}

pub fn question(picture: &Picture) -> String {
    match picture {
        Picture::Stars(_) => "How many stars?".into(),
        Picture::Filled { .. } => "How full is it, from 0 to 100?".into(),
        Picture::Flag { top, .. } => format!("Where is the flag, from 0 to {}?", grouped(u32::from(*top))),
        Picture::Snake(_) => format!("The worm is {WORM} long. And the snake?"),
    }
}

/// The question in two words.
pub fn gist(picture: &Picture) -> &'static str {
    match picture {
        Picture::Stars(_) => "How many?",
        Picture::Filled { .. } => "How full?",
        Picture::Flag { .. } => "How far?",
        Picture::Snake(_) => "How long?",
    }
}

pub fn countdown(picture: &Picture, seconds: u32) -> String {
    format!("{} {seconds}…", question(picture))
}

fn sum(sum: &Sum) -> String {
    match sum {
        Sum::Quotient(number, divisor) => format!("about how much is {} ÷ {divisor}?", grouped(*number)),
        Sum::Percent { part, whole } => format!("about what percent of {whole} is {part}?"),
        Sum::Product(one, other) => format!("about how much is {one} × {other}?"),
        Sum::Total(numbers) => format!("about how much is {}?", joined(numbers, " + ")),
    }
}

fn distance(away: i64) -> String {
    if away == 0 { "spot on".into() } else { format!("{} away", grouped(away)) }
}

pub fn who_is_closest<'a>(showdown: &Showdown, name: impl Fn(Seat) -> &'a Name) -> String {
    let names = showdown.closest().iter().map(|estimate| name(estimate.seat).without_level());
    match showdown.closest() {
        [] => "Nobody guessed".into(),
        [only] => format!("{} is closest, {}", joined(names, ""), distance(only.away)),
        [first, _] => format!("{} are closest, {}", listed(names, "and"), distance(first.away)),
        many => format!("{} players are closest, {}", many.len(), distance(many[0].away)),
    }
}

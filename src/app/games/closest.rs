//! The keys and words of Closest and About You.

use std::time::Duration;

use super::{Card, Facts, Guide, Intents, Note, Playable, Position, Question, Role, Told, as_moves, no_hint};
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Mention, Moment, PlayView, Summary};
use crate::games::closest::puzzle::{HUT, Picture, ROCK, Sum, WORM};
use crate::games::closest::{
    ClosestEvent, ClosestView, Estimate, FULL_POINTS, PUZZLES, Phase, Showdown, Topic,
};
use crate::games::{Event, Move, Name, Player, Seat, What, read_secret};
use crate::text::{count, grouped, joined, listed};

/// The guesses stand alone on the line for a moment, and then the answer slides in.
pub const SLIDE_TIME: Duration = Duration::from_millis(2_400);
pub const SUSPENSE: &str = "And the answer is…";

pub fn guide() -> Guide {
    let long = format!(
        "A picture shows for a few seconds, and everyone guesses its number in secret. The right number \
         scores {FULL_POINTS}, and the nearer you are, the more you get. Most points after {PUZZLES} pictures wins."
    );
    let tip = Some("In plain mode each picture is a sum. Don't work it out: guess.");
    Guide { tip, ..Guide::new("Everyone guesses one number, and the closest scores the most.", long) }
}

pub fn about_guide() -> Guide {
    let long = format!(
        "One player answers a question about themselves, in secret. The others guess that answer. The right \
         number scores {FULL_POINTS}, and the nearer you are, the more you get. Everyone is asked once."
    );
    Guide::new("One of you answers in secret, and the others guess what they said.", long)
}

pub fn tell(event: &ClosestEvent, who: &str) -> Told {
    use ClosestEvent::*;
    match *event {
        Asked { number, questions } => {
            Told::new(format!("Question {number} of {questions}.")).with_role(Role::SaidOnly)
        }
        Confided => Told::new(format!("{who} has answered.")).briefly("done"),
        Guessed { .. } => Told::new(format!("{who} has guessed.")).briefly("done"),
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
            progress: format!(" {}/{}", self.number, self.questions),
            cards: self.scores.iter().copied().map(Card::of_points).collect(),
            hides_typing: true,
            ..Facts::default()
        };
        match (self.phase, self.topic.puzzle().map(|puzzle| puzzle.seconds)) {
            (Phase::Ready, Some(seconds)) => {
                facts.pause_prompt = Some(format!("Press Enter for a {seconds}-second look."))
            }
            (Phase::Guessing, Some(seconds)) => {
                facts.time_to_look = Some(Duration::from_secs(seconds.into()))
            }
            (Phase::Shown, _) => facts.animation = Some(SLIDE_TIME),
            _ => {}
        }
        facts
    }

    fn question(&self, play: &PlayView) -> Question {
        let (wanted, does) = if self.phase == Phase::Confiding {
            ("your true answer", "answer")
        } else {
            ("your secret guess", "guess")
        };
        let words = match &self.topic {
            Topic::Picture(puzzle) if play.is_plain => sum(&puzzle.sum),
            Topic::Person(interview) if play.is_plain => {
                format!("{wanted}. {}", interview.words(play.players))
            }
            _ => wanted.into(),
        };
        Question { words, asks: Asks::Digits { width: 5 }, keys: vec![Binding::enter(does)] }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        if input == Input::Command(Command::Hint) {
            return no_hint();
        }
        let number = |typed: String| read_secret(typed.trim().trim_end_matches('%'), self.topic.range());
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
        let answer = self.topic.puzzle()?.answer();
        let (answer, points) = (grouped(answer), count(self.topic.points(guess, answer), "point"));
        let sentence =
            format!("The guess was {}, and the answer {answer}. That is worth {points}.", grouped(guess));
        Some(Note { sentences: vec![sentence], ..Note::default() })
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

pub fn question(topic: &Topic, players: &[Player]) -> String {
    match topic {
        Topic::Picture(puzzle) => question_on(&puzzle.picture),
        Topic::Person(interview) => interview.words(players),
    }
}

fn question_on(picture: &Picture) -> String {
    match picture {
        Picture::Stars(_) => "How many stars?".into(),
        Picture::Filled { .. } => "How full is it, from 0 to 100?".into(),
        Picture::Flag { top, .. } => format!("Where is the flag, 0 to {}?", grouped(u32::from(*top))),
        Picture::Snake(_) => format!("The worm is {WORM} long. The snake?"),
        Picture::Fish { .. } => "How many fish swim to the left?".into(),
        Picture::Windows { .. } => "How many windows are lit?".into(),
        Picture::Cards(_) => "What do the cards add up to?".into(),
        Picture::Timer(_) => "How many minutes on the clock?".into(),
        Picture::Island(_) => format!("The rock covers {}. The island?", ROCK.0 * ROCK.1),
        Picture::Tower(_) => format!("The hut is {HUT} high. The tower?"),
    }
}

/// The question in two words.
pub fn gist(topic: &Topic, players: &[Player]) -> String {
    let picture = match topic {
        Topic::Picture(puzzle) => &puzzle.picture,
        Topic::Person(interview) => return format!("About {}", interview.person(players)),
    };
    let words = match picture {
        Picture::Stars(_) | Picture::Fish { .. } | Picture::Windows { .. } => "How many?",
        Picture::Filled { .. } => "How full?",
        Picture::Flag { .. } => "How far?",
        Picture::Snake(_) => "How long?",
        Picture::Cards(_) => "How much?",
        Picture::Timer(_) => "What time?",
        Picture::Island(_) => "How big?",
        Picture::Tower(_) => "How tall?",
    };
    words.into()
}

pub fn no_peeking(view: &ClosestView, players: &[Player]) -> Option<String> {
    match (view.phase, view.topic.interview()) {
        (Phase::Confiding, Some(interview)) => {
            Some(format!("Look away while {} answers.", interview.person(players)))
        }
        (Phase::Guessing, _) => Some("No peeking: each guess is a secret.".into()),
        _ => None,
    }
}

/// The label of the answer on the line.
pub fn source_of_the_answer(topic: &Topic, players: &[Player]) -> String {
    topic.interview().map_or("answer".into(), |interview| format!("{} said", interview.person(players)))
}

fn sum(sum: &Sum) -> String {
    match sum {
        Sum::Quotient(number, divisor) => format!("about how much is {} ÷ {divisor}?", grouped(*number)),
        Sum::Percent { part, whole } => format!("about what percent of {whole} is {part}?"),
        Sum::Product(one, other) => format!("about how much is {one} × {other}?"),
        Sum::Total(numbers) => format!("about how much is {}?", joined(numbers, " + ")),
        Sum::Difference(number, less) => format!("about how much is {number} - {less}?"),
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

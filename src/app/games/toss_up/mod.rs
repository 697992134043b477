//! Toss-Up's keys and words.

mod late_buzzes;

use std::time::Duration;

use super::{
    Card, Facts, Guide, Intents, Note, Playable, Position, Question, Role, Told, as_choices, as_moves, board,
};
use crate::app::{
    Asks, Binding, Command, Draft, Ending, Input, Key, Moment, PlayView, Stroke, Summary, Wait,
};
use crate::games::board::Board;
use crate::games::toss_up::{BOARDS, LEAST_PRIZE, TOP_PRIZE, TossUpEvent, TossUpView};
use crate::games::{Audience, Event, HouseRules, Move, Seat, Sitter, What};
use crate::records::TilePace;
use crate::strategy::Choice;
use crate::text::{count, grouped, joined};

pub const PRIZE: &str = "Prize";
pub const NOT_WON: &str = "Not won";
pub const SECONDS: &str = "Seconds left";
pub const CHILDREN_FIRST: &str = "Children first!";
const PASSING: &str = "give up this board";
/// So long a buzz by mistake can hold up the room.
const TIME_TO_BEGIN: Duration = Duration::from_secs(10);

pub fn guide(house: HouseRules) -> Guide {
    if house.winners_wait {
        let long = "Tiles turn one by one while the prize falls. Buzz when you know the phrase, and type it. \
            A wrong answer locks you out of that board. When the clue comes, children may buzz first. \
            Whoever has won a board waits until just after the clue.";
        return Guide::new(
            "Buzz when you know the phrase. Once you have won one, the others go first.",
            long.into(),
        );
    }
    let long = format!(
        "Tiles turn one by one while the prize falls from {} to {LEAST_PRIZE}. Buzz when you know the phrase, \
         and type it before the clock runs out. A wrong answer locks you out of that board. Most points \
         after {BOARDS} boards wins.",
        grouped(TOP_PRIZE)
    );
    Guide::new("Buzz when you know it. A wrong answer locks you out.", long)
}

pub fn tell(event: &TossUpEvent, who: &str) -> Told {
    use TossUpEvent::*;
    match event {
        BoardBegan { number, boards } => Told::new(format!("Board {number} of {boards}.")),
        TileTurned { prize } => {
            Told::new(format!("A tile turns. The prize is {}.", grouped(*prize))).with_role(Role::SaidOnly)
        }
        Buzzed => Told::new(format!("{who} buzzed!")).briefly("buzzed"),
        TimedOut => Told::new(format!("{who} ran out of time.")).briefly("out of time").of_a_refused_answer(),
        BoardWon { phrase, points } => {
            board::paid_for(who, "wins", *points, phrase).briefly(format!("won {}", grouped(*points)))
        }
    }
}

impl Playable for TossUpView {
    fn facts(&self, play: &PlayView) -> Facts {
        Facts {
            progress: format!(" {}/{}", self.number, self.boards),
            cards: self.seats.all().map(|seat| card(self, seat, play)).collect(),
            time_limit: Some(time_to_answer(self, play)),
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        if play.wait != Wait::Buzzers {
            let (prize, pass) = (grouped(self.prize), pass_key(play));
            let words = match (play.is_plain, play.draft.has_typed) {
                (true, _) => format!("solve it for {prize}{}", board::or_pass(PASSING, play)),
                (false, true) => format!("solve it for {prize}"),
                (false, false) => format!("type it, or {} to give up", pass.label),
            };
            let mut keys = board::solve_keys(&self.board, play.draft, Some(pass));
            keys.sort_by_key(|key| key.label != pass.label);
            return Question { words, asks: Asks::Phrase, keys };
        }
        let seats =
            play.buzzers.iter().map(|&seat| format!("{} for {}", play.buzz_number(seat), play.name(seat)));
        let first = if self.is_for_children_only() { &format!("{CHILDREN_FIRST} ") } else { "" };
        let words =
            format!("{first}Type next for a tile, or a seat and the answer ({})", joined(seats, ", "));
        Question { words, asks: Asks::Press, keys: buzzer_keys(play) }
    }

    fn read(&self, input: Input, draft: &mut Draft, play: &PlayView, now: Moment) -> Intents {
        let fills_the_gaps = |typed: &str| board::fills_the_gaps(&self.board, typed);
        let intents = match (play.wait, input) {
            (Wait::Buzzers, Input::Typed(Key::Char(key))) => as_moves(play.buzzer_of(key).map(Move::Buzz)),
            (Wait::Buzzers, Input::Answer(line)) => {
                let (seat, answer) = read_buzz(&line, play)?;
                let solve = |typed| board::solve(&self.board, typed, fills_the_gaps);
                as_choices([Choice::Move(Move::Buzz(seat))].into_iter().chain(answer.map(solve)))
            }
            (Wait::Buzzers, _) => Ok(Vec::new()),

            (_, Input::Typed(Key::Char(key)))
                if draft.field.text().is_empty() || !draft.strokes.is_empty() =>
            {
                type_after_the_buzz(key, &self.board, draft, play, now);
                Ok(Vec::new())
            }
            (_, input) => {
                // Any other key settles what has been typed.
                let strokes = std::mem::take(&mut draft.strokes);
                if input == Input::Command(Command::Confirm) && !strokes.is_empty() {
                    draft.field.set(&late_buzzes::entered(&strokes, &self.board));
                }
                board::read_solve(&self.board, input, draft, fills_the_gaps)
            }
        };
        draft.has_typed |= !draft.field.text().is_empty();
        intents
    }

    fn hint(&self) -> Option<String> {
        board::try_solving(&self.board)
    }

    fn position(&self, play: &PlayView) -> Position {
        let scores = board::amounts("Scores", &self.scores, play);
        board::position(&self.board, [format!("{}.", prize(self)), scores])
    }

    fn coach(&self, _: &Event) -> Option<Note> {
        None
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        let events: Vec<Event> = ending.record.steps().flat_map(|(_, events)| events).collect();
        ending.for_each_player(|seat, name| {
            let own = events.iter().filter(|event| event.seat == Some(seat)).map(|event| &event.what);
            let buzzes = own.clone().filter(|what| matches!(what, What::TossUp(TossUpEvent::Buzzed)));
            let won = own.filter(|what| matches!(what, What::TossUp(TossUpEvent::BoardWon { .. })));
            let (buzzes, won) = (count(buzzes.count(), "time"), count(won.count(), "board"));
            format!("{name} buzzed {buzzes} and won {won}, for {}.", count(self.scores[seat.0], "point"))
        })
    }

    fn results(&self, ending: &Ending) -> Summary {
        Summary::usual(ending, |_, points| points < TOP_PRIZE)
    }
}

fn buzzer_keys(play: &PlayView) -> Vec<Binding> {
    let mut keys = Vec::new();
    if play.asks_a_person() {
        keys.push(Binding::typing(if is_alone(play) { "Space" } else { "Your key" }, "buzz"));
    }
    if play.pace == TilePace::Untimed || keys.is_empty() {
        keys.push(Binding::enter("next tile"));
    }
    keys
}

/// Children type more slowly.
fn time_to_answer(view: &TossUpView, play: &PlayView) -> Duration {
    let is_a_child = view.seats.sitter(view.seats.turn()) == Sitter::Child;
    let times = if is_a_child || play.settings.audience == Audience::Children { 2 } else { 1 };
    if play.draft.has_typed { Duration::from_secs(times * view.seconds_to_answer()) } else { TIME_TO_BEGIN }
}

/// A rival's buzzer must not give up the board, and nor must one Backspace too many.
fn pass_key(play: &PlayView) -> Binding {
    if !play.seats().any(|seat| play.buzz_key(seat) == Some('0')) {
        board::pass_key(PASSING)
    } else if play.draft.has_typed || !play.draft.strokes.is_empty() {
        Binding::new("Del", PASSING, &[(Key::Delete, Command::Discard)])
    } else {
        Binding::delete(PASSING)
    }
}

fn card(view: &TossUpView, seat: Seat, play: &PlayView) -> Card {
    let note = if view.locked_out.contains(&seat) {
        Some("locked out".into())
    } else if play.wait == Wait::Buzzers && view.held_back_by(seat).is_some() {
        Some("waits".into())
    } else {
        buzzer(seat, play).map(|key| format!("key {key}"))
    };
    Card { figure: view.scores[seat.0], note, ..Card::default() }
}

fn is_alone(play: &PlayView) -> bool {
    play.seats().filter(|&seat| play.is_a_person(seat)).count() == 1
}

/// The name of a person's buzzer, for their card and for the prompt.
pub fn buzzer(seat: Seat, play: &PlayView) -> Option<String> {
    let key = play.buzz_key(seat)?;
    Some(if is_alone(play) { "Space".into() } else { key.to_uppercase().collect() })
}

fn type_after_the_buzz(key: char, board: &Board, draft: &mut Draft, play: &PlayView, now: Moment) {
    // A space is the buzzer of someone who plays alone, and begins no phrase.
    if key != ' ' || !draft.strokes.is_empty() {
        let (after, is_in_doubt) = (now.saturating_sub(play.moved_at), may_be_a_late_buzz(key, play, now));
        late_buzzes::add(&mut draft.strokes, Stroke { key, after, is_in_doubt });
        draft.field.set(&late_buzzes::so_far(&draft.strokes, board));
    }
    if draft.field.is_full() {
        draft.strokes.clear();
    }
}

/// The winner's own key counts too, since it may be pressed twice.
fn may_be_a_late_buzz(key: char, play: &PlayView, now: Moment) -> bool {
    play.seats().filter_map(|seat| play.buzz_key(seat)).any(|own| key.to_lowercase().eq([own]))
        && now < play.moved_at + late_buzzes::TIME_OF_DOUBT
        && play.news.last().is_some_and(|event| event.what == What::TossUp(TossUpEvent::Buzzed))
}

/// Reads `2 lemon tart`, or `2` to be asked for the answer. One person alone needs no number.
fn read_buzz<'a>(line: &'a str, play: &PlayView) -> Result<(Seat, Option<&'a str>), String> {
    let (first, rest) = line.split_once(' ').map_or((line, None), |(first, rest)| (first, Some(rest)));
    let people: Vec<Seat> = play.seats().filter(|&seat| play.is_a_person(seat)).collect();
    match (first.parse::<usize>(), &people[..]) {
        (Ok(number @ 1..), _) => match people.iter().find(|&&seat| play.buzz_number(seat) == number) {
            Some(&seat) => Ok((seat, rest)),
            None => Err(format!("No person sits in seat {number}.")),
        },
        (_, &[only]) if line.chars().count() > 1 => Ok((only, Some(line))),
        _ => Err("Type next, or a seat's number and then the answer.".into()),
    }
}

pub fn prize(view: &TossUpView) -> String {
    format!("{PRIZE} {}", grouped(view.prize))
}

/// Each person who may buzz, with their key.
pub fn buzz_now(buzzers: &[(String, String)]) -> String {
    match buzzers {
        [] => "The tiles turn…".into(),
        [(_, key)] => format!("Press {key} when you know it."),
        _ => format!("Buzz: {}", names_and_keys(buzzers)),
    }
}

pub fn children_first(buzzers: &[(String, String)], names_fit: bool) -> String {
    let who = if names_fit { names_and_keys(buzzers) } else { keys(buzzers) };
    format!(" {CHILDREN_FIRST} {who} ")
}

fn names_and_keys(buzzers: &[(String, String)]) -> String {
    joined(buzzers.iter().map(|(name, key)| format!("{name} {key}")), " · ")
}

fn keys(buzzers: &[(String, String)]) -> String {
    joined(buzzers.iter().map(|(_, key)| key), " ")
}

pub fn test_the_buzzers(play: &PlayView) -> Option<&'static str> {
    let words =
        if is_alone(play) { "Press your key once, to try it." } else { "Everyone, press your key once." };
    play.dark_buzzers().next().map(|_| words)
}

/// For a crowd, whose names don't fit.
pub fn buzz_keys(buzzers: &[(String, String)]) -> String {
    format!("Keys by seat: {}", keys(buzzers))
}

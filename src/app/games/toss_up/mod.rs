//! Toss-Up's keys and words.

mod late_buzzes;

use std::time::Duration;

use super::{Card, Feat, Guide, Note, Playable, Position, Question, Role, Taken, Told, board, making};
use crate::app::wording::keys;
use crate::app::{
    Asks, Binding, Command, Draft, Ending, Input, Key, Moment, PlayView, Stroke, Summary, Wait,
};
use crate::games::board::Board;
use crate::games::toss_up::{BOARDS, LEAST_PRIZE, TOP_PRIZE, TossUpEvent, TossUpView};
use crate::games::{Event, HouseRules, Move, Seat, TurnRule, What};
use crate::records::TilePace;
use crate::text::{count, grouped, joined};

pub const PRIZE: &str = "Prize";
pub const SECONDS: &str = "Seconds left";

pub fn guide(house: HouseRules) -> Guide {
    if house.winners_rest {
        let long = "Tiles turn one by one while the prize falls. Buzz when you know the phrase, and type it. \
            A wrong answer locks you out of that board. Once you have won a board you rest, until nearly \
            all have won one.";
        return Guide::new("Buzz when you know the phrase, and rest once you have won one.", long.into());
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
            Told::new(format!("{who} wins {} for {}", grouped(*points), phrase.text()))
                .briefly(format!("won {}", grouped(*points)))
        }
    }
}

impl Playable for TossUpView {
    fn question(&self, play: &PlayView) -> Question {
        if play.wait != Wait::Buzzers {
            return Question { words: format!("solve it for {}", grouped(self.prize)), asks: Asks::Phrase };
        }
        let seats = play.buzzers.iter().map(|&seat| format!("{} for {}", seat.0 + 1, play.name(seat)));
        let words = format!("Type next for a tile, or a seat and the answer ({})", joined(seats, ", "));
        Question { words, asks: Asks::Press }
    }

    fn keys(&self, play: &PlayView) -> Vec<Binding> {
        if play.wait != Wait::Buzzers {
            // A rival's buzzer must not give up the board.
            let is_a_buzzer =
                play.seats().any(|seat| play.is_a_person(seat) && play.buzz_keys.get(seat.0) == Some(&'0'));
            let pass = Binding::new("Del", self.passing(), &[(Key::Delete, Command::Discard)]);
            let keys = board::solve_keys(&self.board, play).into_iter();
            return keys.map(|key| if is_a_buzzer && key.label == "0" { pass } else { key }).collect();
        }
        let key = if is_alone(play) { keys::SPACE } else { "Your key" };
        let buzz = play.asks_a_person().then(|| Binding::typing(key, "buzz"));
        let next = (play.pace == TilePace::Untimed || buzz.is_none()).then(|| Binding::enter("next tile"));
        buzz.into_iter().chain(next).collect()
    }

    fn take(&self, input: Input, draft: &mut Draft, play: &PlayView, now: Moment) -> Taken {
        let fills_the_gaps = |typed: &str| board::fills_the_gaps(&self.board, typed);
        match (play.wait, input) {
            (Wait::Buzzers, Input::Typed(Key::Char(key))) => making(play.buzzer_of(key).map(Move::Buzz)),
            (Wait::Buzzers, Input::Answer(line)) => {
                let (seat, answer) = read_buzz(&line, play)?;
                let solve = |typed| board::solve(&self.board, typed, fills_the_gaps);
                making([Move::Buzz(seat)].into_iter().chain(answer.map(solve)))
            }
            (Wait::Buzzers, _) => making(None),

            (_, Input::Typed(Key::Char(key)))
                if draft.field.text().is_empty() || !draft.strokes.is_empty() =>
            {
                type_after_the_buzz(key, &self.board, draft, play, now);
                making(None)
            }
            (_, input) => {
                // Any other key settles what has been typed.
                let strokes = std::mem::take(&mut draft.strokes);
                if input == Input::Command(Command::Confirm) && !strokes.is_empty() {
                    draft.field.set(&late_buzzes::entered(&strokes, &self.board));
                }
                board::take_solve(&self.board, input, draft, fills_the_gaps)
            }
        }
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

    fn feats(&self, event: &Event) -> Vec<Feat> {
        let What::TossUp(TossUpEvent::BoardWon { phrase, points }) = &event.what else { return Vec::new() };
        let deed = format!("knew {} with {} hidden", phrase.text(), count(self.board.hidden(), "tile"));
        vec![Feat::new(["Fastest Buzz", "Quick Buzzer"], *points, deed)]
    }

    fn passing(&self) -> &'static str {
        "give up this board"
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.seconds_to_answer()))
    }

    fn progress(&self) -> String {
        format!(" {}/{}", self.number, self.boards)
    }

    fn card(&self, seat: Seat, play: &PlayView) -> Card {
        let note = match self.locked_out.contains(&seat) {
            true => Some("locked out".into()),
            false if self.resting.contains(&seat) => Some("resting".into()),
            false => buzzer(seat, play).map(|key| format!("key {key}")),
        };
        Card { figure: self.scores[seat.0], unit: None, note }
    }
}

fn is_alone(play: &PlayView) -> bool {
    play.seats().filter(|&seat| play.is_a_person(seat)).count() == 1
}

/// The name of a person's buzzer, for their card and for the prompt.
pub fn buzzer(seat: Seat, play: &PlayView) -> Option<String> {
    let key = play.buzz_keys.get(seat.0).filter(|_| play.is_a_person(seat))?;
    Some(if is_alone(play) { keys::SPACE.into() } else { key.to_uppercase().collect() })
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
    let mut keys =
        play.seats().filter(|&seat| play.is_a_person(seat)).filter_map(|seat| play.buzz_keys.get(seat.0));
    keys.any(|&own| key.to_lowercase().eq([own]))
        && now < play.moved_at + late_buzzes::TIME_OF_DOUBT
        && play.news.last().is_some_and(|event| event.what == What::TossUp(TossUpEvent::Buzzed))
}

/// Reads `2 lemon tart`, or `2` to be asked for the answer. One person alone needs no number.
fn read_buzz<'a>(line: &'a str, play: &PlayView) -> Result<(Seat, Option<&'a str>), String> {
    let (first, rest) = line.split_once(' ').map_or((line, None), |(first, rest)| (first, Some(rest)));
    let people: Vec<Seat> = play.seats().filter(|&seat| play.is_a_person(seat)).collect();
    match (first.parse::<usize>(), &people[..]) {
        (Ok(number @ 1..), _) if play.is_a_person(Seat(number - 1)) => Ok((Seat(number - 1), rest)),
        (Ok(number @ 1..), _) => Err(format!("No person sits in seat {number}.")),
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
        _ => format!("Buzz: {}", joined(buzzers.iter().map(|(name, key)| format!("{name} {key}")), " · ")),
    }
}

/// For a crowd, whose names don't fit.
pub fn buzz_keys(buzzers: &[(String, String)]) -> String {
    format!("Keys by seat: {}", joined(buzzers.iter().map(|(_, key)| key), " "))
}

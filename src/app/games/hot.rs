//! Hot Number's keys and words.

use super::{Card, Facts, Guide, Intents, Note, Playable, Position, Question, Role, Told, as_moves, no_hint};
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Moment, PlayView, Summary};
use crate::games::hot::{HotEvent, HotView, NUMBERS};
use crate::games::{End, Event, Interval, Move, Seat, read_count};
use crate::text::count;

pub const BANG: &str = "BOOM!";
const ENDS: [End; 2] = [End::Low, End::High];

pub fn guide() -> Guide {
    let long = format!(
        "One secret hides among {0} numbers. On your turn, take as many as you dare from either end, for a \
         point each. If the secret is among them it goes off: you lose your points of this round, and a fresh \
         {0} is dealt. Everyone has the same number of turns.",
        NUMBERS.size()
    );
    Guide::new(
        "Take as many numbers as you dare, for a point each. One of them goes off, and takes your points.",
        long,
    )
}

pub fn tell(event: &HotEvent, who: &str) -> Told {
    match *event {
        HotEvent::Took { numbers, .. } => Told::new(format!("{who} took {numbers}: +{}.", numbers.size()))
            .briefly(format!("+{}", numbers.size())),
        HotEvent::WentOff { numbers, secret, lost } => {
            let loss = if lost == 0 { "gets nothing".into() } else { format!("loses {lost}") };
            let read_out = format!("{who} took {numbers}. {BANG} It was {secret}, and {who} {loss}.");
            Told {
                read_out: Some(read_out),
                ..Told::new(format!("It was {secret}, and {who} {loss}.")).briefly(BANG)
            }
        }
        HotEvent::Disclosed { secret } => {
            Told::new(format!("The secret was {secret}.")).with_role(Role::Aftermath)
        }
    }
}

impl Playable for HotView {
    fn facts(&self, _: &PlayView) -> Facts {
        Facts {
            progress: format!(" {}/{}", self.lap, self.laps),
            cards: self.scores.iter().copied().map(Card::of_points).collect(),
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        let words = if play.is_plain { "take how many? Add high for the high end" } else { "take how many" };
        let keys = vec![Binding::enter("take"), Binding::left_right("which end")];
        Question { words: words.into(), asks: Asks::Digits { width: 4 }, keys }
    }

    fn read(&self, input: Input, draft: &mut Draft, play: &PlayView, _: Moment) -> Intents {
        match input {
            Input::Command(Command::Hint) => return no_hint(),
            Input::Command(Command::Left) => draft.button = Some(0),
            Input::Command(Command::Right) => draft.button = Some(1),
            _ => {}
        }
        as_moves(draft.type_line(input).map(|typed| read_take(&typed, self, play)).transpose()?)
    }

    fn hint(&self) -> Option<String> {
        None
    }

    fn position(&self, play: &PlayView) -> Position {
        let left = self.hand.left();
        let lines = vec![
            super::board::amounts("Scores", &self.scores, play),
            format!(
                "Turn {} of {}. Left: {left}, which is {}.",
                self.lap,
                self.laps,
                count(left.size(), "number")
            ),
        ];
        Position { lines, is_said_each_turn: true, ..Position::default() }
    }

    fn coach(&self, _: &Event) -> Option<Note> {
        None
    }

    fn sum_up(&self, _: &Ending) -> Vec<(Seat, String)> {
        Vec::new()
    }

    fn results(&self, ending: &Ending) -> Summary {
        Summary::usual(ending, |_, _| false)
    }
}

/// On screen the ends take turns, unless the player picks one.
pub fn chosen_end(view: &HotView, play: &PlayView) -> End {
    match (play.draft.button, view.hand.takes.last()) {
        (Some(place), _) => ENDS[place],
        (None, Some(last)) if last.end == End::Low && !play.is_plain => End::High,
        (None, _) => End::Low,
    }
}

/// Reads `12`, `12 high` or `low 12`.
fn read_take(typed: &str, view: &HotView, play: &PlayView) -> Result<Move, String> {
    let (mut end, mut rest) = (chosen_end(view, play), Vec::new());
    for word in typed.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word.to_lowercase().as_str() {
            "low" | "l" => end = End::Low,
            "high" | "h" => end = End::High,
            _ => rest.push(word),
        }
    }
    let count = read_count(&rest.join(" "), 1, view.hand.left().size() as u32)?;
    Ok(Move::Take(end, count.into()))
}

/// The numbers that Enter would take.
pub fn about_to_take(view: &HotView, play: &PlayView) -> Option<Interval> {
    let Ok(Move::Take(end, count)) = read_take(play.draft.field.text(), view, play) else { return None };
    end.of(view.hand.left(), count)
}

pub fn risk(numbers: Interval, view: &HotView) -> String {
    let (taken, left) = (numbers.size(), view.hand.left().size());
    match view.scores[view.seats.turn().0] {
        _ if taken == left => "That is sure to go off!".into(),
        0 => format!("{numbers}: {}% chance of {BANG}", 100 * taken / left),
        own => format!("{numbers}: {}% chance to lose {own}.", 100 * taken / left),
    }
}

pub fn left(view: &HotView) -> String {
    format!("{} left", view.hand.left().size())
}

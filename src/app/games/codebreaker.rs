//! Codebreaker's keys and words.

use super::{Facts, Guide, Intent, Intents, Note, Playable, Position, Question, Told, as_moves, cracking};
use crate::app::speech::not_a_command;
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Key, Moment, PlayView, Summary};
use crate::games::codebreaker::{
    BadDigits, CodebreakerEvent, CodebreakerView, LENGTH, Pegs, TRIES_ALONE, Try,
};
use crate::games::{Event, Move, Seat, What};
use crate::strategy::codebreaker as strategy;
use crate::text::{count, joined, quoted};

pub const NOTEPAD: &str = "Notepad";
pub const EXACT: &str = "exact: right digit, right place";
pub const NEAR: &str = "near: right digit, wrong place";
const STRIKE: &str = "/strike";

pub fn guide() -> Guide {
    let long = format!(
        "Find four different digits, in order; the first may be 0. Each guess is answered with how many \
         digits are exact, and how many are near: in the code, but in another place. Alone you have \
         {TRIES_ALONE} tries. Together you take turns at one code, and whoever cracks it wins."
    );
    let tip = Some("/strike and some digits marks them as out on your notepad.");
    Guide { tip, ..Guide::new("Crack four different digits. Exact is in place, and near is not.", long) }
}

pub fn tell(event: &CodebreakerEvent, who: &str) -> Told {
    use CodebreakerEvent::*;
    match event {
        Tried(Try { guess, answer: got, .. }) => Told::new(format!("{who} guessed {guess}: {}", pegs(*got)))
            .briefly(format!("{guess} {}+{}", got.exact, got.near)),
        CodeShown(code) => Told::new(format!("The code was {code}.")),
    }
}

impl Playable for CodebreakerView {
    fn facts(&self, _: &PlayView) -> Facts {
        Facts { has_commands: true, ..Facts::default() }
    }

    fn question(&self, play: &PlayView) -> Question {
        let words = format!("your guess ({})", cracking::try_number(self).to_lowercase());
        Question { words, asks: Asks::Digits { width: 6 }, keys: keys(play) }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        match input {
            Input::Answer(line) if line.to_lowercase().starts_with(STRIKE) => strike(self.struck, &line),
            Input::Answer(line) if line.starts_with('/') => Err(not_a_command(&line)),
            Input::Command(Command::Toggle) => as_moves(draft.digit.map(Move::Strike)),
            Input::Command(command @ (Command::Left | Command::Right)) => {
                draft.digit = Some(draft.digit.map_or(0, |digit| command.moved(digit.into(), 10) as u8));
                Ok(Vec::new())
            }
            input => as_moves(draft.type_line(input).map(|typed| guess(&typed)).transpose()?),
        }
    }

    fn hint(&self) -> Option<String> {
        let guess = strategy::best(self)?;
        Some(match strategy::left(self).len() {
            1 => format!("Try {guess}: it is the only code left."),
            left => format!("Try {guess}: it splits the {} left best.", count(left, "code")),
        })
    }

    fn position(&self, _: &PlayView) -> Position {
        let line = |(number, one): (usize, &Try)| format!("{number}. {}: {}", one.guess, pegs(one.answer));
        let tries = (1..).zip(&self.tries).map(line);
        let lines = tries.chain(first_digit(self)).chain([notepad(self.struck)]).collect();
        Position { lines, is_said_on_resuming: true, ..Position::default() }
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let What::Codebreaker(CodebreakerEvent::Tried(made)) = event.what else { return None };
        let mut note = cracking::note(&strategy::sift(self, made)?, &made.guess, "code");
        if let Some((number, Try { guess: earlier, answer, .. })) = strategy::contradiction(self, made.guess)
        {
            let (guess, got, instead) = (made.guess, pegs(answer), pegs(earlier.pegs(made.guess)));
            note.sentences.push(format!(
                "{guess} could not be the code: try {number}, {earlier}, got {got}, and would have got {instead}."
            ));
        }
        Some(note)
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        cracking::sum_up(self, ending)
    }

    fn results(&self, ending: &Ending) -> Summary {
        cracking::results(self, "code", 7, ending)
    }
}

fn keys(play: &PlayView) -> Vec<Binding> {
    const TOGGLE: &[(Key, Command)] =
        &[(Key::Char(' '), Command::Toggle), (Key::Up, Command::Toggle), (Key::Down, Command::Toggle)];
    let strike = Binding::new(if play.draft.digit.is_some() { "Space" } else { "" }, "strike out", TOGGLE);
    vec![Binding::enter("guess"), Binding::left_right("notepad"), strike, Binding::HINT]
}

fn guess(typed: &str) -> Result<Move, String> {
    typed.trim().parse().map(Move::Try).map_err(|why| match why {
        BadDigits::NotFourDigits => {
            format!("{} is not {LENGTH} digits: type four different ones, such as 0482.", quoted(typed))
        }
        BadDigits::Repeated(digit) => {
            format!("That has {digit} twice, and the code's digits are all different.")
        }
    })
}

/// Strikes out each digit of the line, and then reads out the notepad.
fn strike(mut struck: [bool; 10], line: &str) -> Intents {
    let mut moves = Vec::new();
    for digit in line.chars().filter_map(|c| c.to_digit(10)) {
        struck[digit as usize] ^= true;
        moves.push(Move::Strike(digit as u8));
    }
    let mut intents = as_moves(moves)?;
    intents.push(Intent::Say(notepad(struck)));
    Ok(intents)
}

fn notepad(struck: [bool; 10]) -> String {
    let struck = joined((0..10).filter(|&digit| struck[digit]), " ");
    format!("Struck out: {}.", if struck.is_empty() { "nothing" } else { &struck })
}

pub fn pegs(Pegs { exact, near }: Pegs) -> String {
    format!("{exact} exact, {near} near")
}

pub fn first_digit(view: &CodebreakerView) -> Option<String> {
    view.first_digit.map(|digit| format!("It starts with {digit}."))
}

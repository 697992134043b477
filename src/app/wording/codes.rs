//! The words of Codebreaker.

use crate::games::codebreaker::{BadDigits, CodebreakerView, LENGTH, Pegs, Try};
use crate::games::{Name, Seat};
use crate::strategy::codes::CodeNote;
use crate::text::{count, grouped, joined, quoted};

pub const NOTEPAD: &str = "Notepad";
pub const EXACT: &str = "exact: right digit, right place";
pub const NEAR: &str = "near: right digit, wrong place";
pub const CRACKED: &str = "Cracked!";
pub const NOTEPAD_TIP: &str = "/strike and some digits marks them as out on your notepad.";

pub fn pegs(Pegs { exact, near }: Pegs) -> String {
    format!("{exact} exact, {near} near")
}

pub fn try_number(view: &CodebreakerView) -> String {
    let number = view.tries.len() + usize::from(view.secret.is_none());
    view.most_tries.map_or(format!("Try {number}"), |most| format!("Try {number} of {most}"))
}

pub fn bad_digits(why: BadDigits, typed: &str) -> String {
    match why {
        BadDigits::NotFourDigits => {
            format!("{} is not {LENGTH} digits: type four different ones, such as 0482.", quoted(typed))
        }
        BadDigits::Repeated(digit) => {
            format!("That has {digit} twice, and the code's digits are all different.")
        }
    }
}

pub fn notepad(view: &CodebreakerView) -> String {
    let struck = joined((0..10).filter(|&digit| view.struck[digit]), " ");
    format!("Struck out: {}.", if struck.is_empty() { "nothing" } else { &struck })
}

pub fn first_digit(view: &CodebreakerView) -> Option<String> {
    view.first_digit.map(|digit| format!("It starts with {digit}."))
}

pub(super) fn note(note: &CodeNote) -> Vec<String> {
    let CodeNote { guess, before, after, best, leaves, best_leaves, .. } = *note;
    let mut sentences =
        vec![format!("{} could be it before, and {} after.", count(before, "code"), grouped(after as i64))];
    sentences.extend(note.contradicted.map(|(number, earlier)| {
        format!(
            "{guess} could not be the code: try {number}, {}, got {}, and would have got {}.",
            earlier.guess,
            pegs(earlier.pegs),
            pegs(earlier.guess.pegs(guess))
        )
    }));
    sentences.push(match before {
        _ if leaves <= best_leaves => format!("It was as good as the expert's choice, leaving {leaves:.1} on average."),
        1 => format!("Only {best} was left."),
        _ => format!("The best guess, {best}, would have left {best_leaves:.1} on average; this one leaves {leaves:.1}."),
    });
    sentences
}

pub(super) fn summing_up(name: &Name, seat: Seat, view: &CodebreakerView) -> String {
    let made = count(view.guesses_of(seat).count(), "guess");
    let is_ruled_out = |(place, one): &(usize, &Try)| {
        view.tries.iter().take(*place).any(|earlier| earlier.guess.pegs(one.guess) != earlier.pegs)
    };
    let ruled_out =
        view.tries.iter().enumerate().filter(|(_, one)| one.seat == seat).filter(is_ruled_out).count();
    let result = if view.cracker() == Some(seat) {
        format!("cracked it with {made}")
    } else {
        format!("made {made} and did not crack it")
    };
    format!("{name} {result}; {ruled_out} went against an earlier answer. Best play alone averages 5.21.")
}

//! What any game says during play: refusals, and the words around a hint.

use crate::games::{Misfit, Refusal};
use crate::records::Price;
use crate::text::{count, grouped, listed, ordinal};

pub const SECOND_LOOK: &str = "This is a second look, so the game is now unranked.";
pub const TAKE_A_HINT: &str = "Take a hint";

pub fn takes_the_lead(name: &str) -> String {
    format!("{name} takes the lead!")
}

pub fn boards_will_repeat(phrases: usize, boards: usize) -> String {
    let phrases = count(phrases, "phrase");
    format!("The list has only {phrases} for this game's {boards} boards, so some will come again.")
}

pub fn words_left_out(entries: usize) -> String {
    format!(
        "Only single words of 3 to 9 letters are played, which leaves out {} of the list.",
        grouped(entries as i64)
    )
}

pub fn refusal(why: &Refusal) -> String {
    match why {
        Refusal::NotNow => "That can't be done now.".into(),
        Refusal::OutOfRange(range) => format!("That is out of range: choose from {range}."),
        Refusal::AlreadyCalled(letter) => format!("{letter} was already called: choose another letter."),
        Refusal::AlreadyTried(guess) => format!("{guess} was already tried: choose another guess."),
        Refusal::OtherAlphabet(letter) => {
            let alphabet = letter.alphabet();
            format!("{letter} is a {alphabet} letter, and this phrase has none: check your keyboard layout.")
        }
        Refusal::NeedsLetters(length) => format!("Type a word of {length} letters."),
        Refusal::UnknownWord(word) => format!("{word} is not in the word list. That cost nothing."),
        Refusal::Misfit(Misfit::MustBeAt(letter, place)) => {
            format!("Hard mode: the {} letter must be {letter}.", ordinal(*place))
        }
        Refusal::Misfit(Misfit::CannotBeAt(letter, place)) => {
            format!("Hard mode: the {} letter can't be {letter}.", ordinal(*place))
        }
        Refusal::Misfit(Misfit::TooFew(letter)) => {
            format!("Hard mode: the marks call for one more {letter}.")
        }
        Refusal::Misfit(Misfit::TooMany(letter)) => format!("Hard mode: the marks rule out that {letter}."),
        Refusal::NeedConsonant => "That is a vowel: call a consonant.".into(),
        Refusal::NeedVowel => "That is a consonant: choose a vowel.".into(),
        Refusal::NoConsonantsLeft => "No consonants are left.".into(),
        Refusal::NoVowelsLeft => "No vowels are left.".into(),
        Refusal::CannotAfford { price, has } => {
            format!("A vowel costs {price}, and you have {has} this round.")
        }
        Refusal::Incomplete => "Type a letter for every empty tile.".into(),
        Refusal::NoAnswer => "Type an answer first.".into(),
        Refusal::VowelsBarred => "No vowels on this board: call a consonant.".into(),
        Refusal::LockedOut => "That player is out of this board.".into(),
        Refusal::LastPlayer => "There is nobody else at the table.".into(),
        Refusal::TableFull(most) => format!("The table is full: this game seats {most}."),
        Refusal::OnlyInAMatch => "Points can be awarded only in a match.".into(),
        Refusal::NoMoreLetters => "No more letters can be had for this word.".into(),
        Refusal::NothingToOverrule => "There is no verdict to overrule just now.".into(),
        Refusal::TooSoonToSolve => "Nobody may solve until everyone has had a turn.".into(),
        Refusal::CannotPass => "You may pass only when you can neither spin nor buy.".into(),
    }
}

pub fn confirm_help(help: &str, price: Price) -> String {
    match price {
        Price::Ranking => format!("{help}? That makes this game unranked."),
        Price::Rung => format!("{help}? Then this game can't win you a rung."),
    }
}

/// The advice, and what taking it has cost.
pub fn hint(advice: String, price: Option<Price>) -> String {
    match price {
        Some(Price::Ranking) => advice + " (Unranked now.)",
        Some(Price::Rung) => advice + " (This game can't win a rung now.)",
        None => advice,
    }
}

pub fn choose_from(choices: usize) -> String {
    format!("Choose from 1 to {choices}.")
}

pub fn buzzers_not_tried(names: &[String]) -> String {
    format!("{} should try their key. Enter starts anyway.", listed(names, "and"))
}

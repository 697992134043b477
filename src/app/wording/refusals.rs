//! Why a move or an entry was refused.

use crate::games::{Misfit, Refusal};
use crate::phrases::Unusable;
use crate::text::ordinal;

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const NO_SAVE: &str = "There is no saved game to continue.";
pub const STILL_SECRET: &str = "A game of the day keeps its answers hidden until that day is over.";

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
        Refusal::OthersFirst => "Others have a head start: wait a tile or two.".into(),
        Refusal::LastPlayer => "There is nobody else at the table.".into(),
        Refusal::TableFull(most) => format!("The table is full: this game seats {most}."),
        Refusal::OnlyInAMatch => "Points can be awarded only in a match.".into(),
        Refusal::NoMoreLetters => "No more letters can be had for this word.".into(),
        Refusal::NothingToOverrule => "There is no verdict to overrule just now.".into(),
        Refusal::TooSoonToSolve => "Nobody may solve until everyone has had a turn.".into(),
        Refusal::CannotPass => "You may pass only when you can neither spin nor buy.".into(),
    }
}

pub fn choose_from(choices: usize) -> String {
    format!("Choose from 1 to {choices}.")
}

pub fn bad_phrase(why: Unusable) -> String {
    format!("That phrase {why}.")
}

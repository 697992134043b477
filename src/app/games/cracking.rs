//! The words that the games share in which all players crack one secret.

use std::fmt::Display;

use crate::app::{Ending, Mention, Mood, Summary};
use crate::games::Seat;
use crate::games::cracking::Cracking;
use crate::text::{count, joined};

pub const ANSWER: &str = "The answer";

/// `thing` is what the secret is, such as a code. More guesses than `fair` are a poor result.
pub fn results<Guess: Clone + PartialEq + Display, Answer>(
    game: &Cracking<Guess, Answer>,
    thing: &str,
    fair: u32,
    ending: &Ending,
) -> Summary {
    let usual = Summary::usual(ending, |_, guesses| ending.is_alone() && guesses > fair);
    let (secret, guesses) = (joined(&game.secret, ""), count(game.tries.len(), "guess"));
    let (headline, banner) = match game.cracker().map(|seat| ending.name(seat)) {
        Some(name) if ending.is_alone() => {
            (format!("{name}, you cracked {secret} in {guesses}."), ("Cracked!".into(), Mood::Good))
        }
        Some(name) => (format!("{name} cracks {secret} and wins!"), usual.banner),
        None => (format!("The {thing} held: it was {secret}."), (secret, Mood::Bad)),
    };
    let mut details = Vec::new();
    if !ending.is_alone() {
        details.extend(game.seats.all().map(|seat| format!("{}.", outcome(game.cracker() == Some(seat)))));
    }
    Summary { headline, banner, details, last_event: Mention::Never, ..usual }
}

/// In company, the number of guesses does not say who won.
pub fn outcome(has_cracked_it: bool) -> &'static str {
    if has_cracked_it { "Cracked it" } else { "Did not crack it" }
}

/// It follows the player's name.
pub fn effort<Guess: Clone + PartialEq, Answer>(game: &Cracking<Guess, Answer>, seat: Seat) -> String {
    let made = count(game.guesses_of(seat).count(), "guess");
    if game.cracker() == Some(seat) {
        format!("cracked it with {made}")
    } else {
        format!("made {made} and did not crack it")
    }
}

pub fn try_number<Guess, Answer>(game: &Cracking<Guess, Answer>) -> String {
    let number = game.tries.len() + usize::from(game.secret.is_none());
    game.most_tries.map_or(format!("Try {number}"), |most| format!("Try {number} of {most}"))
}

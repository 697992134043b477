//! The words that the games share in which all players crack one secret.

use std::fmt::Display;

use super::{Left, Note};
use crate::app::wording::labels;
use crate::app::{Ending, Mention, Mood, Summary};
use crate::games::Seat;
use crate::games::cracking::Cracking;
use crate::strategy::judgement::{BEST_SKILL, Sifting};
use crate::text::{count, joined};

pub const ANSWER: &str = "The answer";
/// The coach lists the words or codes that were left, once there are this few.
const MOST_LISTED: usize = 30;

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

/// The coach's note on a `guess` at a `thing`, such as a code.
pub fn note<Guess: Clone + PartialEq + Display>(
    sifting: &Sifting<Guess>,
    guess: &Guess,
    thing: &str,
) -> Note {
    let (Sifting { before, after, best, own, of_the_best }, judgement) = (sifting, sifting.judgement());
    let (heading, listed) = match (before.len(), after.len()) {
        (1, 0) => (format!("The only {thing} left"), before),
        (all, 0) => (format!("Found among {}", count(all, thing)), before),
        (_, left) => (Left::heading(left as i64, thing), after),
    };
    let expert = labels::expert();
    let choice = match before.len() {
        1 if guess == best => None,
        1 => Some(format!("Only {best} was left.")),
        _ if guess == best => Some(format!("{expert} would have played it too.")),
        _ if judgement.skill == BEST_SKILL => Some(format!("It was as good as {expert}'s {best}.")),
        _ => Some(format!(
            "On average {guess} leaves {:.1}, and {expert}'s {best} leaves {:.1}.",
            own.leaves(),
            of_the_best.leaves()
        )),
    };
    Note {
        judgement: Some(judgement),
        left: Some(Left { heading, list: (listed.len() <= MOST_LISTED).then(|| joined(listed, " ")) }),
        sentences: Vec::from_iter(choice),
    }
}

pub fn sum_up<Guess: Clone + PartialEq, Answer>(
    game: &Cracking<Guess, Answer>,
    ending: &Ending,
) -> Vec<(Seat, String)> {
    ending.for_each_player(|seat, name| format!("{name} {}.", effort(game, seat)))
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

//! What is said during a game: questions, events, refusals and hints.

use super::host;
use crate::app::games;
use crate::games::toss_up::BOARDS;
use crate::games::wheel_show::{BONUS_PRIZE, ROUNDS};
use crate::games::{BadNumber, Event, GameKind, Interval, Player, Refusal, Seat, parse_number};
use crate::text::{count, grouped, joined, quoted};

pub fn takes_the_lead(name: &str) -> String {
    format!("{name} takes the lead!")
}

pub fn event(game: GameKind, players: &[Player], event: &Event) -> String {
    event_naming(game, event, |seat| players[seat.0].name.to_string())
}

pub fn boards_will_repeat(phrases: usize, boards: usize) -> String {
    format!(
        "The list has only {} for this game's {boards} boards, so some will come again.",
        count(phrases, "phrase")
    )
}

/// For where names have to be shortened.
pub fn event_naming(game: GameKind, event: &Event, name_of: impl Fn(Seat) -> String) -> String {
    let name = |seat: &Seat| name_of(*seat);
    match event {
        Event::Guessed { seat, guess, was_ruled_out } => format!(
            "{} guessed {}: {}{}",
            name(seat),
            grouped(guess.number),
            games::numbers::response(guess.response),
            if *was_ruled_out { " (that was already ruled out)" } else { "" }
        ),
        Event::TurnBegan { seat, worth } => format!("{} plays for {} a letter.", name(seat), grouped(*worth)),
        Event::Called { seat, letter, tiles: 0, .. } => format!("{} called {letter}: not there.", name(seat)),
        Event::Called { seat, letter, tiles, .. } if !game.counts_points() => {
            format!("{} called {letter}: {}.", name(seat), count(*tiles, "tile"))
        }
        Event::Called { seat, letter, tiles, points } => {
            format!("{} called {letter}: {}, +{}.", name(seat), count(*tiles, "tile"), grouped(*points))
        }
        Event::BoardFilled { phrase } => format!("The phrase: {}", phrase.text()),
        Event::Spun { seat, prize: won } => {
            format!("{} spun {}.", name(seat), games::wheel_show::prize(*won))
        }
        Event::Bought { seat, letter, tiles, price } => format!(
            "{} bought {letter} for {price}: {}.",
            name(seat),
            if *tiles == 0 { "not there".into() } else { count(*tiles, "tile") }
        ),
        Event::SolvedWrong { seat, attempt } => format!("Wrong: {} tried {attempt}", name(seat)),
        Event::Passed { seat } => format!("{} passed.", name(seat)),
        Event::NoConsonantsLeft => "No consonants are left.".into(),
        Event::NoVowelsLeft => "No vowels are left.".into(),
        Event::VowelsFree => "Nobody can solve it, so vowels are free now.".into(),
        Event::RoundWon { seat, phrase, banked } => {
            format!("{} banks {} for {}", name(seat), grouped(*banked), phrase.text())
        }
        Event::RoundBegan { round, seat } => format!("Round {round} of {ROUNDS}: {} opens.", name(seat)),
        Event::BonusBegan { seat, given } => {
            format!("Bonus board for {}. {} are given.", name(seat), joined(given, " "))
        }
        Event::Picked { seat, letter } => format!("{} picked {letter}.", name(seat)),
        Event::PicksShown { tiles } => format!("The picks fill {}.", count(*tiles, "tile")),
        Event::BonusWon { seat, phrase } => {
            format!("{} wins the {} bonus: {}", name(seat), grouped(BONUS_PRIZE), phrase.text())
        }
        Event::BonusLost { phrase } => format!("No bonus. It was {}", phrase.text()),
        Event::RoundOpened => "On to the next game.".into(),
        Event::BoardBegan { number } => format!("Board {number} of {BOARDS}."),
        Event::TileTurned { prize } => format!("A tile turns. The prize is {}.", grouped(*prize)),
        Event::Buzzed { seat } => format!("{} buzzed!", name(seat)),
        Event::BoardWon { seat, phrase, points } => {
            format!("{} wins {} for {}", name(seat), grouped(*points), phrase.text())
        }
        Event::Unsolved { phrase } => format!("It was {}", phrase.text()),
        Event::SecretShown { seat, secret } => format!("{}'s secret was {}.", name(seat), grouped(*secret)),
        Event::Held { seat, number } => format!(
            "{} guessed {}: wrong, but which way comes after the next guess.",
            name(seat),
            grouped(*number)
        ),
        Event::Tried(one) => {
            format!("{} guessed {}: {}", name(&one.seat), one.guess, games::codebreaker::pegs(one.pegs))
        }
        Event::CodeShown(code) => format!("The code was {code}."),
        Event::LifeLost { lives } => format!("That cost a life: {} left.", super::lives(*lives)),
        Event::LivesGained { gained, lives } => {
            format!("+{}, which makes {lives}.", super::lives(*gained))
        }
        Event::DuelLost => "The expert turned more tiles.".into(),
        Event::StageCleared { stage } => format!("Stage {stage} cleared!"),
        Event::PerkTaken(perk) => format!("{} is yours.", games::series::gauntlet::perk(*perk).0),
        Event::Ordered { order, turn } => host::ordered(order, *turn, name),
    }
}

pub fn refusal(why: &Refusal) -> String {
    match why {
        Refusal::NotNow => "That can't be done now.".into(),
        Refusal::OutOfRange(range) => format!("That is out of range: choose from {range}."),
        Refusal::AlreadyCalled(letter) => format!("{letter} was already called: choose another letter."),
        Refusal::OtherAlphabet(letter) => {
            format!(
                "{letter} is a {} letter, and this phrase has none: check your keyboard layout.",
                letter.alphabet().name()
            )
        }
        Refusal::NeedConsonant => "That is a vowel: call a consonant.".into(),
        Refusal::NeedVowel => "That is a consonant: choose a vowel.".into(),
        Refusal::NoConsonantsLeft => "No consonants are left.".into(),
        Refusal::NoVowelsLeft => "No vowels are left.".into(),
        Refusal::CannotAfford { price, has } => {
            format!("A vowel costs {price}, and you have {has} this round.")
        }
        Refusal::Incomplete => "Type a letter for every empty tile.".into(),
        Refusal::VowelsBarred => "No vowels on this board: call a consonant.".into(),
        Refusal::LockedOut => "That player is out of this board.".into(),
        Refusal::LastPlayer => "There is nobody else at the table.".into(),
        Refusal::TableFull(most) => format!("The table is full: this game seats {most}."),
        Refusal::OnlyInAMatch => "Points can be awarded only in a match.".into(),
        Refusal::CannotPass => "You may pass only when you can neither spin nor buy.".into(),
    }
}

/// Reads a whole number. The error is a warning for the player.
pub fn number(typed: &str, allowed: Interval) -> Result<i64, String> {
    let range = format!("from {} to {}", grouped(allowed.min()), grouped(allowed.max()));
    parse_number(typed, allowed).map_err(|why| match why {
        BadNumber::Blank => format!("Nothing was typed: enter a whole number {range}."),
        BadNumber::NotWhole => format!("{} is not a whole number: enter one {range}.", quoted(typed)),
        BadNumber::OutOfRange => format!("{} is out of range: enter a number {range}.", quoted(typed)),
    })
}

pub fn hint(advice: String, was_ranked: bool) -> String {
    if was_ranked { format!("{advice} (Unranked now.)") } else { advice }
}

pub fn choose_from(choices: usize) -> String {
    format!("Choose from 1 to {choices}.")
}

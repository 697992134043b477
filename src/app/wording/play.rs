//! What is said during a game: questions, events, refusals and hints.

use super::directions;
use crate::app::screens::{Action, Play, Question};
use crate::games::board::Board;
use crate::games::daily::PARTS;
use crate::games::guess::Answer;
use crate::games::phrase::ScorePer;
use crate::games::show::{BONUS_PRIZE, Phase, ROUNDS, VOWEL_PRICE};
use crate::games::wheel::Prize;
use crate::games::{BadNumber, Event, GameKind, Interval, Refusal, Seat, View, phrase};
use crate::records::Record;
use crate::strategy::hint::{Hint, Likely};
use crate::text::{count, grouped, joined, listed, quoted};

pub const CHOOSE_FIRST: &str = "Choose first: spin (1), buy a vowel (2) or solve (3).";

pub fn answer(answer: Answer) -> &'static str {
    match answer {
        Answer::TooLow => "Too Low",
        Answer::TooHigh => "Too High",
        Answer::Correct => "CORRECT!",
    }
}

pub fn prize(prize: Prize) -> String {
    match prize {
        Prize::Money(amount) => grouped(amount),
        Prize::LoseATurn => "Lose a Turn".into(),
        Prize::Bankrupt => "Bankrupt".into(),
    }
}

pub fn board_size(board: &Board, separator: &str) -> String {
    joined(
        [
            count(board.tiles.len(), "character"),
            count(board.letters(), "letter"),
            count(board.words().count(), "word"),
        ],
        separator,
    )
}

/// Numbers in order, as `1 to 4, 7, 9 to 12`.
pub fn runs(numbers: impl IntoIterator<Item = i64>) -> String {
    let numbers: Vec<i64> = numbers.into_iter().collect();
    let ranges =
        numbers.chunk_by(|a, b| a + 1 == *b).filter_map(|run| Interval::new(run[0], run[run.len() - 1]));
    if numbers.is_empty() { "none".into() } else { joined(ranges, ", ") }
}

/// What the person to move is asked, without their name.
pub fn question(play: &Play) -> String {
    match (play.shown().view(), play.question()) {
        (View::Number(view), _) => format!("your guess ({})", view.range),
        (View::Phrase(view), _) => match view.phase {
            phrase::Phase::Calling { worth } => format!("call a letter worth {worth}"),
            _ => "call a letter".into(),
        },
        (View::Show(view), question) => match (view.phase, question) {
            (Phase::Calling { worth }, _) => format!("call a consonant worth {worth}"),
            (Phase::Picking, _) if view.is_picking_vowel() => "pick a vowel".into(),
            (Phase::Picking, _) => format!("pick consonant {} of 3", view.picks.len() + 1),
            (Phase::Solving { tries: 1 }, _) => "solve it (last try)".into(),
            (Phase::Solving { tries }, _) => format!("solve it ({tries} tries left)"),
            (_, Question::Solution) => "solve it".into(),
            (_, Question::Vowel) => "which vowel?".into(),
            _ => {
                let possible = Action::offered(view).into_iter().filter(|action| action.check(view).is_ok());
                let word = |action| match action {
                    Action::Spin => "spin",
                    Action::Pass => "pass",
                    Action::Buy => "buy a vowel",
                    Action::Solve => "solve",
                };
                listed(possible.map(word), "or")
            }
        },
    }
}

pub(super) fn part_began(game: GameKind) -> String {
    let place = PARTS.iter().position(|&part| part == game).unwrap_or(0) + 1;
    let rules = match game {
        GameKind::Phrase => "Fill the board with as few wrong letters as you can.".into(),
        _ => directions(game, Interval::CLASSIC, ScorePer::Tile),
    };
    format!("Part {place} of {}: {}. {rules}", PARTS.len(), game.title())
}

pub fn event(record: &Record, event: &Event) -> String {
    event_naming(event, |seat| record.name(seat).to_string())
}

/// For where names have to be shortened.
pub fn event_naming(event: &Event, name_of: impl Fn(Seat) -> String) -> String {
    let name = |seat: &Seat| name_of(*seat);
    match event {
        Event::Guessed { seat, guess, was_ruled_out } => format!(
            "{} guessed {}: {}{}",
            name(seat),
            grouped(guess.number),
            answer(guess.answer),
            if *was_ruled_out { " (that was already ruled out)" } else { "" }
        ),
        Event::TurnBegan { seat, worth } => format!("{} plays for {} a letter.", name(seat), grouped(*worth)),
        Event::Called { seat, letter, tiles: 0, .. } => format!("{} called {letter}: not there.", name(seat)),
        Event::Called { seat, letter, tiles, points } => {
            format!("{} called {letter}: {}, +{}.", name(seat), count(*tiles, "tile"), grouped(*points))
        }
        Event::BoardFilled { phrase } => format!("The phrase: {}", phrase.text()),
        Event::Spun { seat, prize: won } => format!("{} spun {}.", name(seat), prize(*won)),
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
        Event::PartBegan(game) => part_began(*game),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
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
        Refusal::NoConsonantsLeft => "No consonants are left: buy a vowel or solve.".into(),
        Refusal::NoVowelsLeft => "No vowels are left: spin or solve.".into(),
        Refusal::CannotAfford { has } => {
            format!("A vowel costs {VOWEL_PRICE}, and you have {has} this round.")
        }
        Refusal::Incomplete => "Type a letter for every empty tile.".into(),
        Refusal::CannotPass => "You may pass only when you can neither spin nor buy.".into(),
    }
}

pub fn bad_number(why: BadNumber, typed: &str, allowed: Interval) -> String {
    let allowed = format!("from {} to {}", grouped(allowed.min()), grouped(allowed.max()));
    match why {
        BadNumber::Blank => format!("Nothing was typed: enter a whole number {allowed}."),
        BadNumber::NotWhole => format!("{} is not a whole number: enter one {allowed}.", quoted(typed)),
        BadNumber::OutOfRange => format!("{} is out of range: enter a number {allowed}.", quoted(typed)),
    }
}

pub fn not_a_letter(typed: &str) -> String {
    match typed.trim() {
        "" => "That is not a letter: type one letter.".into(),
        _ => format!("{} is not a single letter: type one letter.", quoted(typed)),
    }
}

/// Never claims certainty: the phrase may have words that the word list lacks.
pub(super) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        ..1.0 => "under 1%".into(),
        100.0.. => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

pub fn hint(hint: Hint, was_ranked: bool) -> String {
    let odds = |likely: Likely| percent(likely.chance);
    let advice = match hint {
        Hint::Halve { number, open } if open.size() == 1 => {
            format!("Try {}: it is the only number left.", grouped(number))
        }
        Hint::Halve { number, open } => {
            format!("Try {}: it halves the {} left.", grouped(number), count(open.size(), "number"))
        }
        Hint::Corner { number, guesses: 1 } => format!("Try {number}: it is the only number left."),
        Hint::Corner { number, guesses } => {
            format!("Try {number}: lie or no lie, you can finish within {guesses} guesses.")
        }
        Hint::Call(likely) => {
            format!("Try {}: it is the likeliest letter, at {}.", likely.letter, odds(likely))
        }
        Hint::Spin(likely) => {
            format!("Spin: {} is the likeliest consonant, at {}.", likely.letter, odds(likely))
        }
        Hint::Buy(likely) => format!("Buy {}: at {}, it is safer than a spin.", likely.letter, odds(likely)),
        Hint::Solve(likely) => {
            format!("Try to solve: {} is likeliest to be missing, at {}.", likely.letter, odds(likely))
        }
    };
    if was_ranked { format!("{advice} (Unranked now.)") } else { advice }
}

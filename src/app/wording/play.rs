//! What is said during a game: questions, events, refusals and hints.

use super::{contest, gauntlet, host};
use crate::app::{Action, PlayView, Question, games};
use crate::games::toss_up::BOARDS;
use crate::games::wheel_show::{
    BONUS_CONSONANTS, BONUS_PRIZE, Phase, Prize, ROUNDS, VOWEL_PRICE, WheelShowView,
};
use crate::games::{BadNumber, Event, GameKind, Interval, Player, Refusal, Seat, View, parse_number};
use crate::strategy::hint::Hint;
use crate::strategy::letters::Likely;
use crate::text::{count, grouped, joined, listed, quoted};

pub const PASTE_IS_NOT_PLAYED: &str = "Pasted text is not played: type your move.";

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Spin => "spin",
        Action::Pass => "pass",
        Action::Buy => "buy a vowel",
        Action::Solve => "solve",
    }
}

fn possible_actions(view: &WheelShowView) -> String {
    listed(Action::offered(view).into_iter().filter(|offered| offered.check(view).is_ok()).map(action), "or")
}

pub fn choose_first(view: View) -> String {
    let View::WheelShow(view) = view else { return refusal(&Refusal::NotNow) };
    let numbered =
        (1..).zip(Action::offered(view)).map(|(digit, offered)| format!("{} ({digit})", action(offered)));
    format!("Choose first: {}.", listed(numbered, "or"))
}

pub fn takes_the_lead(name: &str) -> String {
    format!("{name} takes the lead!")
}

pub fn prize(prize: Prize) -> String {
    match prize {
        Prize::Money(amount) => grouped(amount),
        Prize::LoseATurn => "Lose a Turn".into(),
        Prize::Bankrupt => "Bankrupt".into(),
    }
}

/// What the person to move is asked, without their name.
pub fn question(round: &PlayView) -> String {
    if let Some(game) = games::of(round.view) {
        return game.question(round).words;
    }
    match (round.view, round.question) {
        (View::Numbers(_), _) => String::new(),
        (View::PhraseBoard(_), _) => String::new(),
        (View::Codebreaker(_), _) => String::new(),
        (View::TossUp(_), _) => String::new(),
        (View::WheelShow(view), question) => match (view.phase, question) {
            (Phase::Calling { worth }, _) => format!("call a consonant worth {worth}"),
            (Phase::Picking, _) if view.is_picking_vowel() => "pick a vowel".into(),
            (Phase::Picking, _) => format!("pick consonant {} of {BONUS_CONSONANTS}", view.picks.len() + 1),
            (Phase::Solving { tries: 1 }, _) => "solve it (last try)".into(),
            (Phase::Solving { tries }, _) => format!("solve it ({tries} tries left)"),
            (_, Question::Solution) => "solve it".into(),
            (_, Question::Vowel) => "which vowel?".into(),
            _ => possible_actions(view),
        },
    }
}

pub fn event(game: GameKind, players: &[Player], event: &Event) -> String {
    event_naming(game, event, |seat| players[seat.0].name.to_string())
}

/// What is said after a move's own events: who leads now, and how a match stands after a round.
pub fn after_a_move(round: &PlayView, is_over: bool) -> Vec<String> {
    let lead = round.new_leader().map(|leader| takes_the_lead(round.name(leader).as_str()));
    let standings = round.scoreboard().filter(|scoreboard| scoreboard.is_between_rounds && !is_over);
    lead.into_iter()
        .chain(standings.into_iter().flat_map(|scoreboard| contest::standings(round, scoreboard)))
        .collect()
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
        Event::LifeLost { lives } => format!("That cost a life: {} left.", gauntlet::lives(*lives)),
        Event::LivesGained { gained, lives } => {
            format!("+{}, which makes {lives}.", gauntlet::lives(*gained))
        }
        Event::DuelLost => "The expert turned more tiles.".into(),
        Event::StageCleared { stage } => format!("Stage {stage} cleared!"),
        Event::PerkTaken(perk) => format!("{} is yours.", gauntlet::perk(*perk).0),
        Event::Ordered { order, turn } => host::ordered(order, *turn, name),
    }
}

pub fn refusal_in(why: &Refusal, view: View) -> String {
    match (why, view) {
        (Refusal::NoConsonantsLeft | Refusal::NoVowelsLeft, View::WheelShow(view)) => {
            format!("{}: {}.", refusal(why).trim_end_matches('.'), possible_actions(view))
        }
        _ => refusal(why),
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
        Refusal::CannotAfford { has } => {
            format!("A vowel costs {VOWEL_PRICE}, and you have {has} this round.")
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

pub fn not_a_letter(typed: &str) -> String {
    match typed.trim() {
        "" => "That is not a letter: type one letter.".into(),
        _ => format!("{} is not a single letter: type one letter.", quoted(typed)),
    }
}

pub fn advice(hint: Hint) -> String {
    let odds = |likely: Likely| games::board::percent(likely.chance);
    match hint {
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
    }
}

pub fn hint(advice: String, was_ranked: bool) -> String {
    if was_ranked { format!("{advice} (Unranked now.)") } else { advice }
}

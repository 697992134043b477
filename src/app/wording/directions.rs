//! How to play.

use crate::games::phrase::ScorePer;
use crate::games::show::{BONUS_PRIZE, LEAST_BANKED, VOWEL_PRICE};
use crate::games::wheel::{Prize, WHEEL};
use crate::games::{Game, GameKind, Interval, Move};
use crate::records::{Origin, Record};
use crate::text::{grouped, joined};

pub fn blurb(game: GameKind) -> &'static str {
    match game {
        GameKind::Race => "A secret number each. Fewest guesses wins.",
        GameKind::Hilo => "One secret number. Can you make the top 10?",
        GameKind::Phrase => "Call letters, fill the board, score the most.",
        GameKind::Show => "Spin, buy a vowel, solve. Mind the Bankrupt.",
        GameKind::Liar => "Hi-Lo, but one of the answers may be a lie.",
        GameKind::Daily => "Three puzzles a day, the same for everyone.",
    }
}

/// The least that a new player needs, for a small window.
pub fn short_directions(game: GameKind) -> &'static str {
    match game {
        GameKind::Race => "Find your secret number in fewer guesses than the others.",
        GameKind::Hilo => "Find the secret number in as few guesses as you can.",
        GameKind::Liar => "Find the secret number. One answer may be a lie.",
        GameKind::Phrase => "Type a letter. A hit scores, and a miss ends your turn.",
        GameKind::Show => "Spin for a consonant, buy a vowel, or solve to bank your money.",
        GameKind::Daily => "Three puzzles. The first try counts.",
    }
}

pub fn directions(game: GameKind, range: Interval, score_per: ScorePer) -> String {
    match game {
        GameKind::Race => format!(
            "Each player has a secret number of their own, from {range}. Take turns to guess yours, \
             and hear whether you are over or under. Fewest guesses wins."
        ),
        GameKind::Hilo => format!(
            "There is a secret number from {range}. Guess, and hear whether you are over or under. \
             The fewer guesses, the higher you rank."
        ),
        GameKind::Liar => format!(
            "Find the secret number from {range}, but beware: one answer may be a lie. A right guess is \
             always owned up to. Ten guesses are enough, if they are good ones."
        ),
        GameKind::Phrase => format!(
            "Call a letter. If it is in the phrase you score the turn's value{} and go again; a miss \
             ends your turn. When the board is full, most points wins.",
            if score_per == ScorePer::Tile { " for each tile" } else { "" }
        ),
        GameKind::Show => format!(
            "Spin and call a consonant, buy a vowel for {VOWEL_PRICE}, or solve. Only the solver banks a \
             round's money. After three rounds the leader plays a bonus board."
        ),
        GameKind::Daily => {
            "A Hi-Lo, a Liar and a phrase, the same for everyone today. Every guess and every wrong \
             letter adds one to your score, and lowest is best. Only the first try counts."
                .into()
        }
    }
}

/// What is said as a game starts or is continued.
pub fn opening(record: &Record, game: &Game) -> Vec<String> {
    let setup = &record.setup;
    let is_continued = record.moves.iter().any(|mv| !matches!(mv, Move::Worth(_)));
    let mut lines = vec![
        format!("{}{}", setup.game.title(), if is_continued { ", continued" } else { "" }),
        directions(setup.game, setup.range, setup.score_per),
    ];
    if matches!(record.origin, Origin::Practice(_)) {
        lines.push("This one is for practice, and does not count.".into());
    }
    if let Game::Daily(daily) = game {
        lines.push(super::play::part_began(crate::games::daily::PARTS[daily.place()]));
    }
    lines
}

/// Headings with their paragraphs: for one game, or for the arcade as a whole.
pub fn help(game: Option<GameKind>, range: Interval, score_per: ScorePer) -> Vec<(&'static str, String)> {
    let rules = |game: GameKind| (game.title(), directions(game, range, score_per));
    let mut sections = match game {
        None => GameKind::all().map(rules).collect(),
        Some(GameKind::Daily) => vec![rules(GameKind::Daily), rules(GameKind::Hilo), rules(GameKind::Liar)],
        Some(game) => vec![rules(game)],
    };
    if game == Some(GameKind::Show) {
        sections.extend([("The wheel", odds()), ("Rounds", rounds())]);
    }
    sections.extend([
        (
            "Computer players",
            "Any seat can be a computer: easy, normal or expert. It sees only what you see.".into(),
        ),
        (
            "Leaderboards",
            "A game is unranked if it had a computer player, a hint, a host's phrase or --seed.".into(),
        ),
        ("Saving", "Every move is saved. Leave whenever you like, and choose Continue on the menu.".into()),
    ]);
    sections
}

fn odds() -> String {
    let mut wedges = WHEEL;
    wedges.sort();
    let share = |prize| wedges.iter().filter(|&&wedge| wedge == prize).count();
    let money = wedges.chunk_by(|a, b| a == b).filter_map(|same| match same[0] {
        Prize::Money(amount) => Some(format!("{} ({})", grouped(amount), same.len())),
        _ => None,
    });
    format!(
        "All {all} wedges are equally likely. Bankrupt, {} in {all}, clears your money for the round. Lose a Turn is \
         {} in {all}. The others, with how many there are of each: {}.",
        share(Prize::Bankrupt),
        share(Prize::LoseATurn),
        joined(money, ", "),
        all = WHEEL.len(),
    )
}

fn rounds() -> String {
    format!(
        "A miss or a wrong solve passes the turn. The solver banks at least {}. If only vowels are left and every \
         player fails to solve, they become free. On the bonus board, pick three consonants and a vowel, then solve \
         within three tries for {}.",
        grouped(LEAST_BANKED),
        grouped(BONUS_PRIZE),
    )
}

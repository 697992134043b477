//! What is said when a game is over.

use super::{gauntlet, score};
use crate::app::{AfterGame, Ending, Tally};
use crate::games::{Game, GameKind, Interval, Seat, SeriesView, View};
use crate::records::rating::Rating;
use crate::records::{Record, Unranked, counts_for};
use crate::strategy::letters::misses_over_expert;
use crate::strategy::par::par;
use crate::text::{grouped, joined, listed};

/// From amazed to rude.
const VERDICTS: [[&str; 3]; 5] = [
    [
        "Astonishing! Are you reading my mind?",
        "Incredible! I had barely finished hiding it.",
        "Wow. I want to check your sleeves.",
    ],
    [
        "Sharp work. That number never stood a chance.",
        "Very nice. You know what you are doing.",
        "Neat, quick and tidy.",
    ],
    [
        "Respectable. Nobody will write songs about it.",
        "Not bad, not brilliant.",
        "A solid, sensible effort.",
    ],
    ["You took the scenic route.", "Hmm. Have you heard of halving?", "I was starting to worry about you."],
    [
        "A potato would have found it sooner.",
        "Were you trying to miss it?",
        "I have seen glaciers close in faster.",
    ],
];

/// The most guesses of each tier but the last, for 1 to 100.
const TIER_LIMITS: [f64; 4] = [4.0, 6.0, 8.0, 10.0];

/// Counted from 0. The limits scale with par.
fn tier(guesses: u32, par_here: f64) -> usize {
    let scale = par_here / par(Interval::CLASSIC.size());
    TIER_LIMITS.iter().take_while(|&limit| f64::from(guesses) > (limit * scale).round()).count()
}

/// For a secret number that was found.
fn tier_of(ending: &Ending, seat: Seat) -> Option<usize> {
    /// Puts the sure win in ten at the end of the second tier.
    const LIAR_PAR: f64 = 9.3;
    let (SeriesView::Single, View::Numbers(view)) = (ending.game.series_view(), ending.game.view()) else {
        return None;
    };
    let par = if ending.record.setup.game == GameKind::Liar { LIAR_PAR } else { par(view.range.size()) };
    view.lanes[seat.0].found().map(|_| tier(ending.standings[seat.0].score, par))
}

pub fn verdict(ending: &Ending) -> Option<&'static str> {
    let tier = tier_of(ending, Seat(0)).filter(|_| ending.record.setup.game.most_seats() == 1)?;
    ending.record.wording_dice().pick(&VERDICTS[tier])
}

/// Whether a result is nothing to cheer, even if it makes an empty top 10.
pub fn is_poor(ending: &Ending, seat: Seat) -> bool {
    let (standing, seats) = (&ending.standings[seat.0], ending.standings.len());
    let is_last = standing.rank > 1 && ending.standings.iter().all(|other| other.rank <= standing.rank);
    is_last
        || match (ending.game.series_view(), ending.game.view()) {
            (SeriesView::Single, View::Numbers(_)) => tier_of(ending, seat).is_none_or(|tier| tier > 2),
            (SeriesView::Single, View::PhraseBoard(_)) => misses_over_expert(ending.game.current())
                .filter(|_| seats == 1)
                .is_some_and(|misses| misses > 7),
            (SeriesView::Single, View::Codebreaker(_)) => seats == 1 && standing.score > 7,
            (SeriesView::Single, View::TossUp(_)) => standing.score < 1_000,
            (SeriesView::Daily(_), _) => standing.score > 26,
            (SeriesView::Gauntlet(_), _) => standing.score < 4,
            (SeriesView::Single, View::WheelShow(_)) | (SeriesView::Match(_), _) => false,
        }
}

pub fn ratings(ending: &Ending) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let moved = |(seat, rating): &(Seat, Rating)| {
        let now = rating.rating.round();
        format!(
            "{} {} ({:+})",
            ending.name(*seat),
            grouped(now as i64),
            (now - (rating.rating - rating.change).round()) as i64
        )
    };
    (!ending.ratings.is_empty())
        .then(|| format!("Rating: {}", joined(ending.ratings.iter().take(MOST_NAMED).map(moved), ", ")))
}

pub fn after_game(choice: AfterGame, is_short: bool) -> &'static str {
    match (choice, is_short) {
        (AfterGame::Again, true) => "Again",
        (AfterGame::Again, false) => "Play again",
        (AfterGame::Coach, _) => "Coach",
        (AfterGame::Setup, true) => "Setup",
        (AfterGame::Setup, false) => "Change setup",
        (AfterGame::TopTen, _) => "Top 10",
    }
}

pub fn headline(ending: &Ending) -> String {
    const MOST_NAMED: usize = 4;
    let game = ending.record.setup.game;
    let winners: Vec<_> = ending.standings.iter().filter(|standing| standing.rank == 1).collect();
    let (name, best) = (&winners[0].name, score(game, winners[0].score));
    if let SeriesView::Gauntlet(run) = &ending.game.series_view() {
        return gauntlet::headline(name.as_str(), run);
    }
    if let (SeriesView::Single, View::Codebreaker(view)) = (ending.game.series_view(), ending.game.view()) {
        let code = joined(view.secret, "");
        return match view.cracker() {
            Some(_) if ending.standings.len() == 1 => format!("{name}, you cracked {code} in {best}."),
            Some(_) => format!("{name} cracks {code} and wins!"),
            None => format!("The code held: it was {code}."),
        };
    }
    match (ending.standings.len(), winners.len(), ending.game.view()) {
        (1, _, View::Numbers(view)) if game != GameKind::Daily && view.lane().revealed.is_some() => {
            format!("{name}, the secret was {}.", grouped(view.lane().secret().unwrap_or(0)))
        }
        (1, _, View::Numbers(view)) if game != GameKind::Daily => {
            format!("{name}, you found {} in {best}.", grouped(view.lane().found().unwrap_or(0)))
        }
        (1, ..) if game == GameKind::Daily => format!("{name}, you finished the daily with {best}."),
        (1, ..) => format!("{name}, you scored {best}."),
        _ if ending.game.winners().is_empty() => "The game ended without a winner.".into(),
        (_, 1, _) => format!("{name} wins with {best}!"),
        (_, ..=MOST_NAMED, _) => format!(
            "A tie! {} share the win with {best}.",
            listed(winners.iter().map(|winner| &winner.name), "and")
        ),
        (_, many, _) => format!("A tie! {many} players share the win with {best}."),
    }
}

/// The clue of the last board, even if it never showed.
pub fn last_clue(ending: &Ending) -> Option<String> {
    Some(format!("Clue: {}", ending.game.summary().and(ending.game.phrases().last())?.clue()?))
}

pub fn congratulations(ending: &Ending, board: &str) -> Option<String> {
    let mut placed = ending.placed.clone();
    placed.sort_by_key(|placed| placed.place);
    let name = |seat| ending.name(seat);
    match placed[..] {
        [] => None,
        [one] if is_poor(ending, one.seat) => {
            Some(format!("{} enters the {board} top 10 at number {}.", name(one.seat), one.place))
        }
        [one] => Some(format!(
            "Congratulations, {}! You enter the {board} top 10 at number {}.",
            name(one.seat),
            one.place
        )),
        _ => {
            let entries = placed.iter().map(|placed| format!("{} at {}", name(placed.seat), placed.place));
            let cheer = if placed.iter().any(|placed| is_poor(ending, placed.seat)) {
                ""
            } else {
                "Congratulations! "
            };
            Some(format!("{cheer}New in the top 10: {}.", listed(entries, "and")))
        }
    }
}

/// The game's code, and why it is unranked if it is.
pub fn footnote(record: &Record, game: &Game) -> String {
    let counts = counts_for(record, game);
    let unranked = match counts.leaderboard.err() {
        None => "",
        Some(Unranked::Computer) if counts.rating => " Unranked: a computer played. It is rated.",
        Some(Unranked::Computer) => " Unranked: a computer played.",
        Some(Unranked::Hint) => " Unranked: a hint was used.",
        Some(Unranked::HostPhrase) => " Unranked: the phrase was the host's.",
        Some(Unranked::Host) => " Unranked: the host stepped in.",
        Some(Unranked::KnownWords) => " Unranked: the words were known.",
        Some(Unranked::Seed) => " Unranked: dealt from --seed.",
        Some(Unranked::Practice) => " Unranked practice: only the first try counts.",
    };
    format!("Game code: {}{}{unranked}", record.code, if unranked.is_empty() { "" } else { " -" })
}

pub fn tally(tally: &Tally) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut wins: Vec<_> = tally.wins.iter().collect();
    wins.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    let wins = wins.iter().take(MOST_NAMED).map(|(name, wins)| format!("{name} {wins}"));
    (tally.games > 1 && tally.wins.len() > 1)
        .then(|| format!("Wins after {} games: {}", tally.games, joined(wins, ", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tiers_end_at_4_6_8_and_10_and_scale_with_par() {
        assert_eq!(
            [1, 4, 5, 6, 7, 8, 9, 10, 11, 99].map(|guesses| tier(guesses, par(100))),
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
        );
        assert_eq!([13, 14, 20, 34].map(|guesses| tier(guesses, par(1_000_000))), [0, 1, 1, 4]);
        assert_eq!(tier(1, par(1)), 0);
    }
}

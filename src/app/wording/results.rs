//! What is said when a game is over.

use super::score;
use crate::app::{AfterGame, Ending, Mention, Mood, Summary, Tally};
use crate::games::board::Clue;
use crate::games::{Game, GameCode, GameKind, Seat};
use crate::records::leaderboard::Placed;
use crate::records::report::Word;
use crate::records::{Record, Unranked, counts_for};
use crate::text::{count, joined, listed};

pub const TIE: &str = "A tie";
pub const GIVEN_UP: &str = "Given up";

pub fn after_game(choice: AfterGame, game: GameKind, is_short: bool) -> &'static str {
    let is_a_party = game.has_rounds();
    match (choice, is_short) {
        (AfterGame::Again, false) if is_a_party => "Rematch",
        (AfterGame::TopTen, false) if is_a_party => super::labels::FAMILY_TABLE,
        (AfterGame::Again, true) => "Again",
        (AfterGame::Again, false) => "Play again",

        (AfterGame::Coach, _) => "Coach",
        (AfterGame::Setup, true) => "Setup",
        (AfterGame::Setup, false) => "Change setup",
        (AfterGame::TopTen, _) => "Top 10",
        (AfterGame::Today, _) => super::labels::TODAY,
        (AfterGame::Words, true) => "Words",
        (AfterGame::Words, false) => "Go over the words",
    }
}

impl Summary {
    /// `is_poor` judges a player by their score. Coming last is poor in any game.
    pub fn usual(ending: &Ending, is_poor: impl Fn(Seat, u32) -> bool) -> Self {
        let (standings, winners) = (&ending.standings, ending.game.series().winners());
        let last = standings.iter().map(|standing| standing.rank).max().filter(|&last| last > 1);
        let is_poor =
            |seat: &Seat| Some(standings[seat.0].rank) == last || is_poor(*seat, standings[seat.0].score);
        Self {
            headline: headline(ending, &winners),
            banner: match winners[..] {
                [] => ("No winner".into(), Mood::Quiet),
                [winner] => (format!("{} wins", ending.name(winner).without_level()), Mood::WonBy(winner)),
                _ => (TIE.into(), Mood::Triumph),
            },
            board: ending.game.series().summary().and_then(|round| round.view().board().cloned()),
            last_event: Mention::InASmallWindow,
            verdict: None,
            revelation: winners
                .first()
                .filter(|_| winners.len() == 1)
                .and_then(|seat| super::team(&ending.players[seat.0])),
            details: Vec::new(),
            awards: Vec::new(),
            poor: ending.game.seats().all().filter(is_poor).collect(),
            report: Vec::new(),
            share: Vec::new(),
        }
    }
}

fn headline(ending: &Ending, winners: &[Seat]) -> String {
    const MOST_NAMED: usize = 4;
    let first = &ending.standings[winners.first().map_or(0, |seat| seat.0)];
    let (name, best) = (&first.name, score(ending.record.setup.game, first.score));
    let names = winners.iter().map(|&seat| ending.name(seat));
    match winners.len() {
        _ if ending.is_alone() => format!("{name}, you scored {best}."),
        0 => "The game ended without a winner.".into(),
        1 => format!("{name} wins with {best}!"),
        2..=MOST_NAMED => format!("A tie! {} share the win with {best}.", listed(names, "and")),
        many => format!("A tie! {many} players share the win with {best}."),
    }
}

/// The clue of the last board, even if it never showed.
pub fn last_clue(summary: &Summary) -> Option<String> {
    let Clue::Shown(clue) = &summary.board.as_ref()?.clue else { return None };
    Some(format!("Clue: {clue}"))
}

pub fn congratulations(ending: &Ending, placed: &[Placed], poor: &[Seat], title: &str) -> Option<String> {
    let mut placed = placed.to_vec();
    placed.sort_by_key(|placed| placed.place);

    let is_cheered = !placed.iter().any(|placed| poor.contains(&placed.seat));
    Some(match placed[..] {
        [] => return None,
        [Placed { seat, place }] if is_cheered => {
            format!("Congratulations, {}! You enter the {title} top 10 at number {place}.", ending.name(seat))
        }
        [Placed { seat, place }] => {
            format!("{} enters the {title} top 10 at number {place}.", ending.name(seat))
        }
        _ => {
            let entries = placed.iter().map(|one| format!("{} at {}", ending.name(one.seat), one.place));
            let cheer = if is_cheered { "Congratulations! " } else { "" };
            format!("{cheer}New in the top 10: {}.", listed(entries, "and"))
        }
    })
}

/// Why the game is on no leaderboard, if it could have been.
pub fn footnote(record: &Record, game: &Game) -> Option<&'static str> {
    let counts = counts_for(record, game);
    if record.setup.game.has_rounds() {
        return (!counts.family_table).then_some("Nobody scored, so it is not on the family table.");
    }
    match counts.leaderboard.err()? {
        // It counts on the ladder of rivals, and the results say so.
        Unranked::Computer if counts.rungs && record.setup.lone_person().is_some() => None,
        Unranked::Computer => Some("Unranked: a computer played."),
        Unranked::KnownDeal => Some("Unranked: it was not a fresh deal."),
        Unranked::Practice => Some("Unranked: it was practice."),
        Unranked::Help if record.is_given_up() => Some("Unranked: it was given up."),
        Unranked::Help => Some("Unranked: it was played with help."),
        Unranked::Teaching => None,
    }
}

pub fn game_code(code: &GameCode) -> String {
    format!("Game code: {code}")
}

pub fn tally(tally: &Tally) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut wins: Vec<_> = tally.wins.iter().collect();
    wins.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    let wins = wins.iter().take(MOST_NAMED).map(|(name, wins)| format!("{name} {wins}"));
    (tally.games > 1 && tally.wins.len() > 1)
        .then(|| format!("Wins after {} games: {}", tally.games, joined(wins, ", ")))
}

pub const REPORT: &str = "The words, hardest first";
pub const MISSES: &str = "Wrong letters";
pub const HOW_IT_WENT: &str = "How it went";
pub const NOTHING_WAS_HARD: &str = "No word was missed or had a wrong letter, so there is none to go over.";
pub const NO_REPORT: &str = "No word was asked, so there is none to go over.";
pub const HARDEST_AGAIN: &str = "Type h to play the hardest words again.";

pub fn how_it_went(word: &Word) -> String {
    match (word.askings.last(), word.unsolved) {
        (Some(&(_, grasp)), _) => super::class::grasp(grasp).into(),
        (None, 0) => count(word.misses, "wrong letter"),
        (None, _) => format!("not solved, {}", count(word.misses, "wrong letter")),
    }
}

pub fn word(word: &Word) -> String {
    format!("{}, {}", word.phrase.text(), how_it_went(word))
}

pub fn hardest(report: &[Word]) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let hardest = report.first().filter(|hardest| hardest.was_hard())?;
    if hardest.askings.is_empty() {
        return Some(format!("Hardest: {}.", word(hardest)));
    }
    let hard = report.iter().filter(|word| word.was_hard());
    let more = hard
        .clone()
        .count()
        .checked_sub(MOST_NAMED)
        .filter(|&more| more > 0)
        .map(|more| format!("{more} more"));
    Some(format!(
        "To revise: {}.",
        listed(hard.take(MOST_NAMED).map(|word| word.phrase.text().to_owned()).chain(more), "and")
    ))
}

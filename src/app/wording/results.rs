//! What is said when a game is over.

use super::score;
use crate::app::{AfterGame, Ending, Mention, Mood, Summary, Tally};
use crate::games::board::Clue;
use crate::games::{Game, GameKind, Name, Seat};
use crate::records::leaderboard::Placed;
use crate::records::rating::Rating;
use crate::records::report::Word;
use crate::records::{Ladder, Record, Unranked, Unrated, counts_for};
use crate::text::{count, grouped, joined, listed};

pub const TIE: &str = "A tie";
pub const GIVEN_UP: &str = "Given up";

pub fn ratings(ratings: &[(Name, Rating)]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let moved = |(name, rating): &(Name, Rating)| {
        let now = rating.rating.round();
        let change = (now - (rating.rating - rating.change).round()) as i64;
        format!("{name} {} ({change:+})", grouped(now as i64))
    };
    (!ratings.is_empty())
        .then(|| format!("Rating: {}", joined(ratings.iter().take(MOST_NAMED).map(moved), ", ")))
}

pub fn after_game(choice: AfterGame, game: GameKind, is_short: bool) -> &'static str {
    let is_a_party = game == Ladder::Family.game();
    match (choice, is_short) {
        (AfterGame::Again, _) if is_a_party => "Rematch",
        (AfterGame::TopTen, false) if is_a_party => "Family table",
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
        let (standings, winners) = (&ending.standings, ending.game.winners());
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
            board: ending.game.summary().and_then(|round| round.view().board().cloned()),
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

/// The game's code, and what the game counts for if that is not the usual.
pub fn footnote(record: &Record, game: &Game) -> String {
    let counts = counts_for(record, game);
    let has_given_up = !counts.given_up.seats.is_empty();
    let note = match (counts.leaderboard.err(), counts.rating) {
        (Some(Unranked::Computer), Ok(())) if has_given_up => "Help was taken, so it is rated as a loss.",
        (Some(Unranked::Computer), Ok(())) => "A rated game.",
        (_, Err(Unrated::SmallRange)) => "Not rated: the range has under 100 numbers.",
        (_, Err(Unrated::ChosenPhrases)) => "Not rated: a computer can't know your list.",
        (None | Some(Unranked::Computer), Err(Unrated::HeadStart)) => "Not rated: someone had a head start.",
        (_, Err(Unrated::Clues)) => "Not rated: a computer can't read clues.",
        (Some(Unranked::NoScore), _) => "Nobody scored, so it is not on the family table.",
        (Some(Unranked::Teaching), _) => return String::new(),
        (None, _) => return format!("Game code: {}", record.code),
        (Some(Unranked::Computer), _) => "Unranked: a computer played.",
        (Some(Unranked::Hint), Ok(())) => "Unranked: a hint was used. Its taker is rated last.",
        (Some(Unranked::Hint), _) if has_given_up => "Unranked: a hint was used. For form, it is given up.",
        (Some(Unranked::Hint), _) => "Unranked: a hint was used.",
        (Some(Unranked::SecondLook), _) => "Unranked: a picture was shown twice.",
        (Some(Unranked::HostPhrase), _) => "Unranked: the phrase was the host's.",
        (Some(Unranked::Host), _) if has_given_up => "Unranked. For form, it is given up.",
        (Some(Unranked::Host), _) if record.players().len() == 1 => "Unranked: it was undone or given up.",
        (Some(Unranked::Host), _) => "Unranked: the host stepped in.",
        (Some(Unranked::KnownWords), _) => "Unranked: the words were known.",
        (Some(Unranked::TierNotOpen), _) => "Unranked: clear the tier before it first.",
        (Some(Unranked::Seed), _) => "Unranked: dealt from --seed.",
        (Some(Unranked::Practice), _) => "Unranked practice: not a fresh first try.",
    };
    format!("Game code: {} - {note}", record.code)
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
pub const NO_REPORT: &str = "There is a report after a lesson, or a match with boards.";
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

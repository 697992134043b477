//! What the results say, on the full screen and in plain mode.

use crate::app::screens::report::how_it_went;
use crate::app::screens::results::{AfterGame, Results};
use crate::app::wording::{self, labels};
use crate::app::{Data, Ending, MenuItem, Summary, Tally};
use crate::games::board::Clue;
use crate::games::{Game, GameKind, Seat};
use crate::records::leaderboard::Placed;
use crate::records::report::Word;
use crate::records::{Effort, Origin, Record, Unranked, counts_for, is_steered};
use crate::text::{count, joined, listed, sentence};

pub const RESULTS: &str = "Results";

pub fn after_game(choice: AfterGame, game: GameKind, is_short: bool) -> &'static str {
    let is_a_party = game.is_a_party_or_match();
    match (choice, is_short) {
        (AfterGame::Again, false) if is_a_party => "Rematch",
        (AfterGame::TopTen, false) if is_a_party => labels::FAMILY_TABLE,
        (AfterGame::Again, true) => "Again",
        (AfterGame::Again, false) => "Play again",
        (AfterGame::NextDuel, true) => "Next",
        (AfterGame::NextDuel, false) => "Next game",
        (AfterGame::Rivals, _) => labels::menu_label(MenuItem::Rivals),
        (AfterGame::Coach, _) => "Coach",
        (AfterGame::Setup, true) => "Setup",
        (AfterGame::Setup, false) => "Change setup",
        (AfterGame::TopTen, _) => "Top 10",
        (AfterGame::Today, _) => labels::TODAY,
        (AfterGame::Words, true) => "Words",
        (AfterGame::Words, false) => "Go over the words",
    }
}

/// As in `You 4, Ada 3.`
pub fn comparison(Results { ending, rival, .. }: &Results) -> Option<String> {
    let rival = rival.as_ref()?;
    let [own, theirs] =
        [Effort::of_the_player(&ending.record, &ending.game), rival.effort()].map(wording::effort);
    let unit = if matches!(rival.effort(), Effort::Misses(_)) { "Misses: you" } else { "You" };
    Some(format!("{unit} {own}, {} {theirs}.", labels::computer(rival.level)))
}

/// The clue of the last board, even if it never showed.
pub fn last_clue(summary: &Summary) -> Option<String> {
    let Clue::Shown(clue) = &summary.board.as_ref()?.clue else { return None };
    Some(format!("Clue: {clue}"))
}

pub fn congratulations(ending: &Ending, placed: &[Placed], poor: &[Seat], title: &str) -> Option<String> {
    const MOST_NAMED: usize = 6;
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
        _ if placed.len() > MOST_NAMED => format!("{} players enter the top 10.", placed.len()),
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
    if record.setup.game.is_a_party_or_match() {
        return (!counts.family_table).then_some("Nobody scored, so it is not on the family table.");
    }
    match counts.leaderboard.err()? {
        // It counts on the ladder of rivals, and the results say so.
        Unranked::Computer if counts.rung.is_some() => None,
        Unranked::Computer => Some("Unranked: a computer played."),
        Unranked::KnownDeal => Some("Unranked: it was not a fresh deal."),
        Unranked::Practice => Some("Unranked: it was practice."),
        Unranked::Help if record.is_given_up() => Some("Unranked: it was given up."),
        Unranked::Help => Some("Unranked: it was played with help."),
        Unranked::Teaching => None,
    }
}

pub fn tally(tally: &Tally) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut wins: Vec<_> = tally.wins.iter().collect();
    wins.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    let wins = wins.iter().take(MOST_NAMED).map(|(name, wins)| format!("{name} {wins}"));
    (tally.games > 1 && tally.wins.len() > 1)
        .then(|| format!("Wins after {} games: {}", tally.games, joined(wins, ", ")))
}

pub fn word(word: &Word) -> String {
    format!("{}, {}", word.phrase.written(), how_it_went(word))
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
    let named = listed(hard.take(MOST_NAMED).map(|word| word.phrase.written().to_owned()).chain(more), "and");
    Some(sentence(&format!("To revise: {named}")))
}

/// Lines to paste to friends. A game of the day says which it is, and adds any help and the streak.
pub fn share(Results { ending, summary, .. }: &Results, data: &Data) -> Vec<String> {
    let Ending { record, game, players, .. } = ending;
    let mut lines: Vec<String> = summary.share.iter().map(|line| line.text(&data.config)).collect();
    let id = record.setup.game.id();
    let heading = match record.origin {
        Origin::FirstTry(day) => format!("Guesscade {id} {day}"),
        Origin::Practice(day) => format!("Guesscade {id} {day} (practice)"),
        _ if record.setup.is_dealt_by_the_day() => format!("Guesscade {id}, code {}", record.code),
        _ => return lines,
    };
    lines.insert(0, heading);
    if record.is_given_up() {
        lines.push(wording::GIVEN_UP.into());
        return lines;
    }
    let counts = counts_for(record, game);
    let mut total = Vec::from_iter(lines.pop());
    if record.hints() > 0 {
        total.push(count(record.hints(), "hint"));
    }
    if is_steered(record) {
        total.push("with the host's help".into());
    }
    let streak = data.overview.scores.streaks.of(&players[0].name).zip(counts.streak);
    total.extend(streak.map(|(streak, day)| format!("{}-day streak", streak.days_on(day))));
    lines.push(total.join(", "));
    lines
}

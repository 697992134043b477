//! The words of a player's statistics.

use super::score;
use crate::games::GameKind;
use crate::records::statistics::{Contests, GameStatistics, Rivalry, Search, Statistics};
use crate::text::{count, grouped};

pub const ALL_GAMES: &str = "All games";
pub const LOSS: &str = "X";
pub const SCORES_CHART: &str = "Scores, game by game";
pub const NO_COMPARABLE_SCORES: &str = "No ranked or rated scores to compare yet.";

fn played(&Contests { games, against_others, wins, ties, .. }: &Contests) -> String {
    let (games, wins, ties) = (count(games, "game"), count(wins, "win"), count(ties, "tie"));
    match against_others {
        0 => format!("{games} played."),
        _ => {
            format!("{games} played. {wins} and {ties} in {} against others.", grouped(against_others as i64))
        }
    }
}

pub fn game_statistics(game: GameKind, own: &GameStatistics) -> Vec<String> {
    let best = own.best.map(|(best, date)| format!("Best: {}, on {date}.", score(game, best)));
    let mean = own.mean().filter(|_| own.recent_scores.len() > 1);
    let loss = own.loss.filter(|loss| own.recent_scores.contains(loss));
    let loss = loss.map(|loss| format!(", with a loss as {loss}")).unwrap_or_default();
    let mean =
        mean.map(|mean| format!("The last {} averaged {}{loss}.", own.recent_scores.len(), rounded(mean)));
    [played(&own.contests)].into_iter().chain(best).chain(mean).collect()
}

fn rounded(mean: f64) -> String {
    if mean < 100.0 { format!("{mean:.1}") } else { grouped(mean.round() as i64) }
}

/// The figures of a page, each with its heading.
pub fn figures(contests: &Contests, own: Option<&GameStatistics>) -> Vec<(&'static str, String)> {
    let mut figures = vec![("Played", contests.games.to_string())];
    figures.extend((contests.against_others > 0).then(|| ("Won", contests.wins.to_string())));
    figures.extend(own.and_then(|own| own.best).map(|(best, _)| ("Best", best.to_string())));
    figures.extend(own.and_then(GameStatistics::mean).map(|mean| ("Mean", rounded(mean).replace(',', ""))));
    figures
}

pub fn statistics(stats: &Statistics) -> Vec<String> {
    let mut lines = vec![played(&stats.overall)];
    lines.extend(stats.mean_search().map(|Search { guesses, par }| {
        format!("Finds a number in {guesses:.2} guesses on average; par is {par:.2} ({:+.2}).", guesses - par)
    }));
    lines.extend(stats.trend().map(|(change, games)| match change {
        ..-0.05 => format!("Improving: the last {games} took {:.1} fewer than the {games} before.", -change),
        0.05.. => format!("Slipping: the last {games} took {change:.1} more than the {games} before."),
        _ => format!("Steady: the last {games} were like the {games} before."),
    }));
    lines
}

pub fn rivalry(rivalry: &Rivalry) -> String {
    format!("won {}, tied {}, lost {}", rivalry.won, rivalry.drawn, rivalry.lost)
}

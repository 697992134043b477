//! What the Leaderboards screen says, on the full screen and in plain mode.

use super::{Page, Subject};
use crate::app::Data;
use crate::app::wording::{self, LOSS, labels};
use crate::games::{Better, GameKind, Interval, Measure, Name};
use crate::records::archive::PastGame;
use crate::records::rivals::Rival;
use crate::records::statistics::{LAST_BAR, Rivalry, Statistics};
use crate::records::{Origin, Outcome, Record};
use crate::text::{count, grouped, joined, listed};

pub const NO_GAMES: &str = "No finished games yet. Go and play one!";

pub const ANSWER: &str = "Answer";
pub const CLOSED: &str = "No game counts for these any more.";
pub const HELP: &str = "Up and down choose a game. Left and right turn between its top 10, a player's page and \
    its history. Enter picks a score or a game, and Enter again replays it. A player's best, mean and spread \
    leave out games with help or a known deal, and count a loss as one guess more than was allowed. \
    Under them, each game alone stands beside the expert's on the same secret, with its skill and its luck.";

pub fn subject(subject: Subject) -> &'static str {
    match subject {
        Subject::Game(game) => game.title(),
        Subject::Closed => "Closed",
    }
}

pub fn page(page: Page, subject: Subject) -> &'static str {
    match page {
        Page::TopTen if subject == Subject::Game(GameKind::Party) => labels::FAMILY_TABLE,
        Page::TopTen => "Top 10",
        Page::Player => "Player",
        Page::History => "History",
    }
}

/// The lines at the top of a player's page.
pub fn summary(game: GameKind, own: &Statistics, data: &Data) -> Vec<String> {
    let mut first = vec![format!("{} played", grouped(own.played as i64))];
    // A lesson that is taken alone is neither won nor solved.
    if own.against_others > 0 || game != GameKind::Lesson {
        let percent = (100.0 * own.successes as f64 / own.played as f64).round();
        first.extend([format!("{percent}% {}", success(game, own)), streak(game, own, data)]);
    }
    let first = first.join(", ");
    [first].into_iter().chain(best_and_mean(game, own)).chain(rungs(game, &own.name, data)).collect()
}

fn success(game: GameKind, own: &Statistics) -> &'static str {
    match own.against_others {
        0 if game.info().measure == Measure::Stages => "cleared",
        0 => "solved",
        all if all == own.played => "won",
        _ => "won or solved",
    }
}

/// Someone who plays a game of the day has their streak of days instead.
fn streak(game: GameKind, own: &Statistics, data: &Data) -> String {
    let days = data.overview.scores.streaks.of(&own.name).filter(|days| days.has_ever_tried(game));
    match days.zip(data.today) {
        Some((days, today)) => {
            format!("{} in a row (best {})", count(days.days_on(today), "day"), days.best())
        }
        None => format!("{} in a row (best {})", own.streak, own.best_streak),
    }
}

fn best_and_mean(game: GameKind, own: &Statistics) -> Option<String> {
    let Some((scores, mean)) = own.scores().and_then(|scores| Some((scores, scores.mean()?))) else {
        return game
            .has_a_top_ten()
            .then(|| "Only ranked games and those against rivals have scores here.".into());
    };
    let range = scores.range.filter(|&range| range != Interval::CLASSIC).map(|range| format!("On {range}:"));
    let best = scores.best.map(|best| format!("Best: {}.", wording::score(game, best)));
    let mean = if mean < 100.0 { format!("{mean:.1}") } else { grouped(mean.round() as i64) };
    let mean = format!("Mean of the last {}: {mean}.", scores.latest.len());
    let is_worth_saying = scores.latest.len() > 1 || best.is_none();
    Some(joined(range.into_iter().chain(best).chain(is_worth_saying.then_some(mean)), " "))
}

/// Number Race and Match have left the ladder, and keep the rungs that were won there.
fn rungs(game: GameKind, name: &Name, data: &Data) -> Option<String> {
    let climb = data.overview.scores.rungs.of(Some(name));
    let rivals = GameKind::all().filter(|other| other.filed_under() == game).flat_map(Rival::at);
    let beaten = listed(rivals.filter(|&rival| climb.has_beaten(rival)).map(|rival| rival.level.id()), "and");
    (!beaten.is_empty()).then(|| format!("Rivals beaten: {beaten}."))
}

/// How many games took each number of guesses, and then the losses. It is empty for a game of points.
pub fn spread(game: GameKind, own: &Statistics) -> Vec<(String, usize)> {
    let (Some(scores), Measure::Guesses) = (own.scores(), game.info().measure) else { return Vec::new() };
    let label = |guesses: usize| format!("{guesses}{}", if guesses == LAST_BAR { "+" } else { "" });
    let mut bars: Vec<(String, usize)> =
        (1..).map(label).zip(scores.spread).skip_while(|bar| bar.1 == 0).collect();
    bars.truncate(bars.iter().rposition(|bar| bar.1 > 0).map_or(0, |last| last + 1));
    if scores.losses > 0 || game.info().shares_one_secret {
        bars.push((LOSS.into(), scores.losses));
    }
    bars
}

pub fn spread_in_words(bars: &[(String, usize)]) -> Option<String> {
    let bar = |(guesses, games): &(String, usize)| match guesses.as_str() {
        LOSS => format!("Lost: {}.", count(*games, "game")),
        "1" => format!("1 guess: {}.", count(*games, "game")),
        _ => format!("{guesses} guesses: {}.", count(*games, "game")),
    };
    Some(joined(bars.iter().filter(|(_, games)| *games > 0).map(bar), " ")).filter(|bars| !bars.is_empty())
}

pub fn rivalry(Rivalry { name, won, drawn, lost }: &Rivalry) -> String {
    format!("Against {name}: won {won}, tied {drawn}, lost {lost}.")
}

/// What was to be guessed. A game with too many answers to name says what it was made of.
pub fn answer(Record { code, deal, setup, .. }: &Record, data: &Data) -> String {
    if data.keeps_secret(code) {
        "hidden today".into()
    } else if setup.game == GameKind::Gauntlet {
        format!("tier {}", setup.choices.tier)
    } else if setup.game == GameKind::Lesson {
        wording::group_and_list(setup)
    } else if setup.game.is_a_party_or_match() {
        let class = setup.group.iter().map(Name::to_string);
        joined(class.chain(deal.games().iter().map(|game| game.title().to_owned())), ", ")
    } else if setup.range == Interval::CLASSIC {
        deal.answers().join(", ")
    } else {
        format!("{} ({})", deal.answers().join(", "), setup.range)
    }
}

/// Empty unless it was a game of the day.
pub fn of_the_day(record: &Record) -> &'static str {
    match record.origin {
        Origin::FirstTry(_) => "daily",
        Origin::Practice(_) => "practice",
        Origin::Random | Origin::Seed | Origin::Ahead => "",
    }
}

/// By the stored outcome, and not by today's rules.
pub fn code_and_ranking(PastGame { outcome, record }: &PastGame) -> String {
    let is_unranked = outcome.game.has_a_top_ten() && outcome.leaderboard.is_none();
    wording::game_code(&record.code) + if is_unranked { ", unranked" } else { "" }
}

pub fn past_game(PastGame { outcome, record }: &PastGame, data: &Data) -> String {
    let day = format!("{} {}", outcome.date, of_the_day(record));
    let label = if record.deal.answers().is_empty() { "Played" } else { ANSWER };
    format!("{}: {}. {label}: {}.", day.trim_end(), finished_game(outcome), answer(record, data))
}

pub fn reading(percent: u8) -> String {
    format!("Reading the history… {percent}%")
}

pub fn finished_game(outcome: &Outcome) -> String {
    let (winners, others): (Vec<_>, Vec<_>) = outcome.players.iter().partition(|standing| standing.rank == 1);
    let best = wording::score(outcome.game, winners.first().map_or(0, |winner| winner.score));
    let [won, lost] =
        [&winners, &others].map(|side| wording::some_of(side.iter().map(|standing| &standing.name)));
    match (winners.len(), others.len()) {
        _ if outcome.has_no_winner => {
            format!("{}, no winner", wording::some_of(outcome.players.iter().map(|standing| &standing.name)))
        }
        // Points stand as they are, but fewer guesses would look better.
        (1, 0) if outcome.is_given_up && outcome.game.better() == Better::Lower => format!("{won}, given up"),
        (1, 0) if outcome.is_unlisted => format!("{won}, not cracked"),
        (1, 0) => format!("{won}, {best}"),
        (_, 0) => format!("{won} tied, {best}"),
        _ if outcome.game.info().shares_one_secret => format!("{won} cracked it before {lost}"),
        _ => format!("{won} beat {lost}, {best}"),
    }
}

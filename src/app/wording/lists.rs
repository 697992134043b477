//! The lines of lists: saved and finished games, and leaderboards.

use crate::app::Upkeep;
use crate::config::Named;
use crate::games::teaching::WordChoice;
use crate::games::{Better, GameKind, Measure, Name, Player, SetupItem};
use crate::records::leaderboard::Scores;

use crate::records::{
    Amended, Amendment, Forfeit, Ladder, LeaderboardName, Outcome, SavedGame, Setup, Source,
};
use crate::text::{count, grouped, joined, listed, tidy_chars};

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const THE_LIE: &str = "That answer was the lie.";
pub const NO_SAVE: &str = "There is no saved game to continue.";
pub const FIRST_TRY_STAYS: &str = "A day's first try can't be discarded, only finished.";
pub const NO_GAME_TO_REPLAY: &str = "This score has no game behind it to replay.";

pub const NO_GAMES: &str = "No finished games yet. Go and play one!";
pub const NO_GROUPS: &str = "There is no group yet. Paste a class list into a game's setup, and keep it.";
pub const NO_GAMES_OF_GROUP: &str = "Nobody of this group has finished a game under their own name.";

pub const UPKEEP: &str = "Names and seasons";

/// A score with its unit.
pub fn score(game: GameKind, score: u32) -> String {
    match game.info().measure {
        Measure::Guesses => count(score, "guess"),
        Measure::Points => count(score, "point"),
        Measure::Stages => count(score, "stage"),
        Measure::Total => format!("a total of {}", grouped(score)),
    }
}

pub fn score_heading(game: GameKind) -> &'static str {
    match game.info().measure {
        Measure::Guesses => "Guesses",
        Measure::Points => "Points",
        Measure::Total => "Total",
        Measure::Stages => "Stages",
    }
}

pub fn leaderboard_rule(game: GameKind) -> &'static str {
    match game.better() {
        Better::Lower => "Lowest score first; the earlier wins a tie.",
        Better::Higher if game.info().measure == Measure::Stages => {
            "Most stages cleared first; more points win a tie."
        }
        Better::Higher => "Highest score first; the earlier wins a tie.",
    }
}

/// A ladder's title, what its figures count, and how it is ordered.
pub fn ladder(ladder: Ladder) -> [&'static str; 3] {
    match ladder {
        Ladder::Family => ["Family", "Won", "Parties won, out of those played."],
        Ladder::Wins => ["Match", "Wins", "Ranked matches won, alone or shared."],
        Ladder::PhraseForm => [
            "Phrase form",
            "Over",
            "Mean wrong letters over the expert's, in the last ten solo boards of bundled phrases.",
        ],
        Ladder::Rating => [
            "Rating",
            "Rating",
            "A fair game of two or more moves it, and a hint counts as a loss. It starts at 1,000.",
        ],
        Ladder::Form => [
            "Hi-Lo form",
            "Guesses",
            "The mean of each player's last ten games. A hint or a discard adds ten guesses.",
        ],
    }
}

pub fn upkeep(upkeep: Upkeep) -> &'static str {
    match upkeep {
        Upkeep::Remove => "Remove a name",
        Upkeep::Rename => "Rename a player",
        Upkeep::NewSeason => "Start a new season",
        Upkeep::PastSeasons => "Look at another season",
    }
}

/// `is_taken` says that someone has the new name already.
pub fn confirm_amendment(Amendment { old, new }: &Amendment, is_taken: bool) -> String {
    if new.is_removed() {
        format!("Take {old} off every board and screen, for good?")
    } else if is_taken {
        format!("There is a player called {new} already. Make {old} and {new} one player, for good?")
    } else {
        format!("Make all of {old}'s games {new}'s?")
    }
}

pub fn amended(Amendment { old, new }: &Amendment, Amended { is_found, saves, copies }: &Amended) -> String {
    let why = match new.is_removed() {
        true => "open in another window",
        false => "with both names or open in another window (finish or discard such games, and rename again)",
    };
    let paths = listed(copies.iter().map(|path| path.display()), "and");
    let in_saves = (*saves > 0).then(|| format!("{} {why}", count(*saves, "saved game")));
    let in_copies =
        (!copies.is_empty()).then(|| format!("copies of damaged files, which you can delete: {paths}"));
    let places = joined(in_saves.into_iter().chain(in_copies), ", and in ");
    let done = match new.is_removed() {
        true => "The name is gone from every board. Its games are kept without it.".into(),
        false => format!("{old} is now {new}."),
    };
    match (is_found, places.is_empty()) {
        (true, true) => done,
        (true, false) => format!("{done} The name {old} stays in {places}."),
        (false, true) => format!("Nobody is called {old}."),
        (false, false) => format!("Nothing was changed, since {old} is only in {places}."),
    }
}

/// The error is a warning for the player.
pub fn season_title(typed: &str, scores: &Scores) -> Result<String, String> {
    const LONGEST: usize = 40;
    let title: String = tidy_chars(typed).take(LONGEST).collect();
    match title.trim() {
        "" => Ok(scores.next_season()),
        title if scores.season_called(title).is_some() => {
            Err(format!("There has been a season called {title} already."))
        }
        title => Ok(title.into()),
    }
}

pub fn confirm_season(title: &str, scores: &Scores) -> String {
    format!("Start {title}, with empty boards? Today's are kept as {}.", scores.season)
}

pub fn leaderboard_title(game: GameKind, variant: Option<&str>) -> String {
    variant.map_or(game.title().into(), |variant| format!("{} ({variant})", game.title()))
}

/// A file's name stays as it is, whatever is in it.
pub fn leaderboard_variant(
    game: GameKind,
    leaderboard: &LeaderboardName,
    is_of_a_file: bool,
) -> Option<String> {
    let variant = leaderboard.variant()?.replace(":per-guess", ", per-guess");
    let variant =
        variant.replace(":level=", ", level=").replace("level=", "level ").replace("tier=", "tier ");
    Some(match is_of_a_file {
        true => variant,
        false if game.offers(SetupItem::Range) => variant.replace("..", " to "),
        false => variant.replace('+', ", "),
    })
}

fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a Name>) -> String {
    if names.len() > 3 { count(names.len(), "player") } else { listed(names, "and") }
}

pub fn players(players: &[Player]) -> String {
    some_of(players.iter().map(|player| &player.name))
}

/// The group that played and its list, if the game had either.
pub fn group_and_list(setup: &Setup) -> String {
    let list = if setup.teaching.words == WordChoice::Review {
        Some(setup.teaching.words.name().into())
    } else {
        setup.phrases.label()
    };
    let list = list.filter(|_| setup.needs_phrases() && !matches!(setup.phrases, Source::Host(_)));
    joined(setup.group.iter().map(Name::to_string).chain(list), ", ")
}

pub fn game_with_group_and_list(setup: &Setup) -> String {
    leaderboard_title(setup.game, Some(group_and_list(setup).as_str()).filter(|both| !both.is_empty()))
}

pub fn saved_game(save: &SavedGame) -> String {
    let game = game_with_group_and_list(&save.setup);
    format!("{game}: {}, {} in.", players(&save.players), count(save.plays, "move"))
}

pub fn no_scores_in(game: GameKind) -> String {
    format!("{} has no ranked scores yet.", game.title())
}

pub fn discard_question(save: &SavedGame) -> String {
    let warning = match &save.forfeit {
        Some(Forfeit { score: Some(_), .. }) => "It will count as a bad game on the form board. ",
        Some(_) => "It will count as a loss for your rating. ",
        None => "",
    };
    format!("{warning}Discard it for good?")
}

pub fn finished_game(outcome: &Outcome) -> String {
    let (winners, others): (Vec<_>, Vec<_>) = outcome.players.iter().partition(|standing| standing.rank == 1);
    let best = score(outcome.game, winners.first().map_or(0, |winner| winner.score));
    let [won, lost] = [&winners, &others].map(|side| some_of(side.iter().map(|standing| &standing.name)));
    match (winners.len(), others.len()) {
        _ if outcome.has_no_winner => {
            format!("{}, no winner", some_of(outcome.players.iter().map(|standing| &standing.name)))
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

pub fn lives(lives: u32) -> String {
    format!("{lives} {}", if lives == 1 { "life" } else { "lives" })
}

pub fn team(player: &Player) -> Option<String> {
    (!player.members.is_empty()).then(|| format!("{}: {}.", player.name, listed(&player.members, "and")))
}

/// A line for each.
pub fn teams(players: &[Player]) -> Option<String> {
    Some(joined(players.iter().filter_map(team), "\n")).filter(|teams| !teams.is_empty())
}

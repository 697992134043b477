//! The lines of lists: saved and finished games, and leaderboards.

use crate::app::Upkeep;
use crate::games::teaching::WordChoice;
use crate::games::{Better, GameKind, Measure, Name, Player};
use crate::records::closed::ClosedBoard;
use crate::records::leaderboard::Scores;
use crate::records::{
    Amended, Finding, Groups, LeaderboardName, NameChange, Outcome, SavedGame, Score, Setup, Source,
    Turnover, options,
};
use crate::text::{count, grouped, joined, listed, tidy_chars};

pub const DAMAGED_RECORD: &str = "That game's record is damaged and can't be replayed.";
pub const THE_LIE: &str = "That answer was the lie.";
pub const NO_SAVE: &str = "There is no saved game to continue.";
pub const FIRST_TRY_STAYS: &str = "A day's first try can't be discarded, only finished.";
pub const STILL_SECRET: &str = "A game of the day keeps its answers hidden until that day is over.";
pub const NO_GAME_TO_REPLAY: &str = "This score has no game behind it to replay.";

pub const NO_GAMES: &str = "No finished games yet. Go and play one!";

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

/// With the lives and the points that break a tie, in a game that has them.
pub fn listed_score(game: GameKind, listed: &Score) -> String {
    let lives = listed.lives.map(|left| format!("{} left", lives(left)));
    let points = listed.points.map(|points| count(points, "point"));
    joined([score(game, listed.score)].into_iter().chain(lives).chain(points), ", ")
}

/// Its title, and what its figures count.
pub fn closed_leaderboard(board: ClosedBoard) -> [&'static str; 2] {
    match board {
        ClosedBoard::Match => ["Match", "Wins"],
        ClosedBoard::Form => ["Hi-Lo form", "Mean guesses"],
        ClosedBoard::PhraseForm => ["Phrase form", "Over the expert"],
        ClosedBoard::Rating => ["Rating", "Points"],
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

pub fn confirm_removal(name: &Name, groups: &Groups) -> String {
    let groups = groups.present.iter().filter(|group| group.has(name)).map(|group| &group.name);
    let groups = Some(listed(groups, "and")).filter(|groups| !groups.is_empty());
    let and_groups = groups.map(|groups| format!(", and out of {groups}")).unwrap_or_default();
    format!("Take {name} off every leaderboard and screen{and_groups}, for good?")
}

pub fn confirm_renaming(old: &Name, new: &Name) -> String {
    format!("Make all of {old}'s games {new}'s?")
}

pub fn confirm_merging(old: &Name, new: &Name) -> String {
    format!("There is a player called {new} already. Make {old} and {new} one player, for good?")
}

pub fn amended(change: &NameChange, amended: &Amended) -> String {
    let Amended { finding, names, spared, groups, .. } = amended;
    let done = match (change, finding) {
        (NameChange::Rename { old, new, .. }, Finding::WouldMerge) => {
            return format!("There is a player called {new} already, so {old} was not renamed.");
        }
        (NameChange::RemoveGroup(group), _) => {
            let sentence = |start: &str, names: &[Name]| {
                (!names.is_empty()).then(|| format!(" {start}: {}.", listed(names, "and")))
            };
            let (gone, spared) = (
                sentence("So are these names", names),
                sentence("These are in another class, and stay", spared),
            );
            format!("{group} is gone for good.{}", joined(gone.into_iter().chain(spared), ""))
        }
        (NameChange::Remove(old) | NameChange::Rename { old, .. }, Finding::Nobody | Finding::WouldMerge) => {
            return match places_of_the_old_name(amended) {
                Some(places) => format!("Nothing was changed, since {old} is only in {places}."),
                None => format!("Nobody is called {old}."),
            };
        }
        (NameChange::Remove(old), Finding::Changed) => {
            let classes = match groups.len() {
                0 => String::new(),
                1 => format!(", and from the class {}", groups[0]),
                _ => format!(", and from the classes {}", listed(groups, "and")),
            };
            format!("{old} is gone from every leaderboard{classes}. The games are kept without the name.")
        }
        (NameChange::Rename { old, new, .. }, Finding::Changed) => format!("{old} is now {new}."),
    };
    let open = (amended.open_games > 0)
        .then(|| "A game that is open in another window follows when it closes.".into());
    let stays = places_of_the_old_name(amended).map(|places| match &names[..] {
        [old] => format!("The name {old} stays in {places}."),
        _ => format!("Names stay in {places}."),
    });
    joined([done].into_iter().chain(open).chain(stays), " ")
}

fn places_of_the_old_name(Amended { saves, copies, .. }: &Amended) -> Option<String> {
    let in_saves = (*saves > 0).then(|| {
        format!(
            "{} with both names (finish or discard such games, and rename again)",
            count(*saves, "saved game")
        )
    });
    let paths = listed(copies.iter().map(|path| path.display()), "and");
    let in_copies =
        (!copies.is_empty()).then(|| format!("copies of damaged files, which you can delete: {paths}"));
    Some(joined(in_saves.into_iter().chain(in_copies), ", and in ")).filter(|places| !places.is_empty())
}

/// As in `12 names: 3 came and 1 went`.
pub fn turnover(turnover @ Turnover { after, came, went, changed, .. }: Turnover, noun: &str) -> String {
    let size = count(after, noun);
    let [came, went] = [came, went].map(|many| if many == 0 { "none".into() } else { grouped(many as i64) });
    match changed {
        _ if turnover.is_new() => size,
        0 => format!("{size}: {came} came and {went} went"),
        _ => format!("{size}: {came} came, {went} went and {} changed", grouped(changed as i64)),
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
    format!("Start {title}, with empty leaderboards? Today's are kept as {}.", scores.season)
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
        false if options::RANGE.is_for(game) => variant.replace("..", " to "),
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
    let list = if setup.choices.teaching.words == WordChoice::Review {
        Some("review".into())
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

pub fn confirm_practice(owner: &Name) -> String {
    format!(
        "{owner} has yet to finish a first try at this game. If you practise now, that try won't count. Go on?"
    )
}

pub fn confirm_discard(save: &SavedGame) -> String {
    format!("{} Discard it for good?", saved_game(save))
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

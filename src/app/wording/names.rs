//! What is said of changes to names, classes and seasons, on screen and on the command line.

use crate::games::Name;
use crate::records::leaderboard::Scores;
use crate::records::{Amended, Finding, Group, NameChange, Turnover};
use crate::text::{count, grouped, joined, listed, quoted, tidy_chars};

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
        (
            NameChange::Remove(old) | NameChange::Rename { old, .. } | NameChange::RenamePupil { old, .. },
            Finding::Nobody | Finding::WouldMerge,
        ) => {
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
        (
            NameChange::Rename { old, new, .. } | NameChange::RenamePupil { old, new, .. },
            Finding::Changed,
        ) => format!("{old} is now {new}."),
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

/// The error says what is wrong, and which groups there are.
pub fn group_called<'a>(typed: &str, groups: &'a [Group]) -> Result<&'a Group, [String; 2]> {
    let names = listed(groups.iter().map(|group| &group.name), "and");
    let known =
        if groups.is_empty() { "There are none yet.".into() } else { format!("The classes are {names}.") };
    let group = Name::new(typed).ok().and_then(|name| groups.iter().find(|group| group.name.is_same(&name)));
    group.ok_or_else(|| [format!("There is no class called {}.", quoted(typed)), known])
}

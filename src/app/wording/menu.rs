//! The words of the menu, and of the ladder of rivals.

use super::saved_game;
use crate::app::MenuItem;
use crate::games::{GameKind, MenuGroup, Name, SetupItem, Tier};
use crate::records::Overview;
use crate::records::rivals::{Climb, Rival};
use crate::text::{count, listed};

pub const WHO_CHALLENGES: &str = "Who takes on the rivals?";
pub const NOT_FOR_COMPUTERS: &str = "That is for people: type a person's name.";
pub const RIVALS_HELP: &str = "Each game has an easy, a normal and an expert computer to beat, in any order. A win \
    counts for the levels below too. A game in which you take help wins no rung. A computer can't read \
    clues, so none show.";

pub fn menu_heading(group: MenuGroup) -> &'static str {
    match group {
        MenuGroup::Unfinished => "Unfinished",
        MenuGroup::More => "More",
        MenuGroup::Classics => "Classics",
        MenuGroup::Alone => "Alone",
        MenuGroup::Together => "Together",
        MenuGroup::Records => "Records",
    }
}

pub fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::Saves => "Saved games",
        MenuItem::Game(game) => game.title(),
        MenuItem::Today => super::labels::TODAY,
        MenuItem::Rivals => "Rivals",
        MenuItem::MoreGames => "More games",
        MenuItem::Words => "Words",
        MenuItem::Leaderboards => "Leaderboards",
        MenuItem::Settings => "Settings",
    }
}

pub fn menu_blurb(item: MenuItem, overview: &Overview) -> String {
    let saves = &overview.saves;
    match (item, &overview.streak) {
        (MenuItem::Continue, _) => saves.first().map(saved_game).unwrap_or_default(),
        (MenuItem::Saves, _) if saves.len() == 1 => "Continue or discard the unfinished game.".into(),
        (MenuItem::Saves, _) => {
            format!("Continue or discard any of {}.", count(saves.len(), "unfinished game"))
        }
        (MenuItem::Today, Some((name, days))) => {
            format!("{name} is on a {days}-day streak. Today: {}.", to_go(overview))
        }
        (MenuItem::Today, None) => {
            "Three games a day, the same for everyone. Any one keeps a streak going.".into()
        }
        (MenuItem::Rivals, _) => "Climb the ladder: beat three computers at each game.".into(),
        (MenuItem::MoreGames, _) => {
            let more = MenuItem::all(overview).into_iter().filter(|item| item.is_among_more_games());
            format!("{}.", listed(more.map(menu_label), "and"))
        }
        (MenuItem::Game(game), _) => game.info().blurb.into(),
        (MenuItem::Words, _) => "Bring your own word list, with its clues, and look after your packs.".into(),
        (MenuItem::Leaderboards, _) => {
            "Each game's top 10, each player's page, and every game to replay.".into()
        }
        (MenuItem::Settings, _) => "Themes, animations and the computers' pace.".into(),
    }
}

fn to_go(overview: &Overview) -> String {
    match GameKind::TODAY.len() - overview.tried_today {
        0 => "all done".into(),
        left => format!("{left} to go"),
    }
}

/// A word or two beside a menu item.
pub fn menu_badge(item: MenuItem, overview: &Overview, is_short: bool) -> Option<String> {
    match (item, &overview.streak) {
        (MenuItem::Today, Some((_, days))) if is_short => {
            Some(format!("{} {days}d", if overview.tried_today > 0 { "✔" } else { "new" }))
        }
        (MenuItem::Today, Some((_, days))) => Some(format!("{} · {days}d", to_go(overview))),
        (MenuItem::Today, None) => Some("new".into()),
        (MenuItem::Saves, _) => Some(overview.saves.len().to_string()),
        (MenuItem::Continue, _) if !is_short => overview.saves.first().map(|save| save.game.title().into()),
        (MenuItem::Rivals, _) => {
            let beaten = overview.scores.rungs.of(overview.last_person()).rivals_beaten();
            (beaten > 0).then(|| format!("{beaten}/{}", Rival::all().len()))
        }
        (MenuItem::Game(game), _) if game.offers(SetupItem::Tier) && !is_short => {
            let tier = overview.scores.tiers.highest(overview.last_person()?);
            (tier > Tier::FIRST).then(|| format!("tier {tier}"))
        }
        _ => None,
    }
}

pub fn seats(game: GameKind) -> String {
    match game.most_seats() {
        1 => "1 player".into(),
        most => format!("{} to {most} players", game.info().seats.start()),
    }
}

pub fn rivals_beaten(climb: &Climb) -> String {
    format!("{} of {} beaten", climb.rivals_beaten(), Rival::all().len())
}

pub fn rivals_after_a_game(climb: &Climb) -> String {
    let next @ Rival { game, level } = climb.lowest_unbeaten();
    match climb.has_beaten(next) {
        true => "You have beaten every rival.".into(),
        false => format!(
            "Rivals: {}. L leads to the next, {} at {}.",
            rivals_beaten(climb),
            level.name(0),
            game.title()
        ),
    }
}

/// What the game is, and how it differs against a computer.
pub fn rival_game(game: GameKind) -> String {
    let clues = if game.offers(SetupItem::Clues) { " No clues, for fairness." } else { "" };
    format!("{}{clues}", game.info().blurb)
}

pub fn rivals_title(person: Option<&Name>) -> String {
    person.map_or(menu_label(MenuItem::Rivals).into(), |name| format!("{name}'s rivals"))
}

pub fn rival(rival @ Rival { game, level }: Rival, climb: &Climb) -> String {
    let state = if climb.has_beaten(rival) { "beaten" } else { "still to beat" };
    format!("{} against {}: {state}.", game.title(), level.name(0))
}

//! The words of the menu, and of the ladder of rivals.

use super::{players, saved_game};
use crate::app::{Data, MenuItem};
use crate::games::{GameKind, Name, Tier};
use crate::records::rivals::{Climb, Rival};
use crate::records::{Overview, options};
use crate::text::{count, listed};

pub const WHO_CHALLENGES: &str = "Who takes on the rivals?";
pub const NOT_FOR_COMPUTERS: &str = "That is for people: type a person's name.";
pub const RIVALS_HELP: &str = "Each game has an easy, a normal and an expert computer to beat, in any order. A win \
    counts for the levels below too. A game in which you take help wins no rung. A computer can't read \
    clues, so none show.";

pub fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::Game(game) => game.title(),
        MenuItem::Today => super::labels::TODAY,
        MenuItem::Rivals => "Rivals",
        MenuItem::MoreGames => "More games",
        MenuItem::Words => "Word lists",
        MenuItem::Leaderboards => "Leaderboards",
        MenuItem::Settings => "Settings",
    }
}

pub fn continue_row(overview: &Overview) -> String {
    match &overview.saves[..] {
        [only] => format!("Continue: {}, {}", only.game.title(), players(&only.players)),
        saves => format!("Continue: {}", count(saves.len(), "game")),
    }
}

pub fn menu_blurb(item: MenuItem, overview: &Overview) -> String {
    match item {
        MenuItem::Continue => match &overview.saves[..] {
            [only] => saved_game(only),
            saves => format!("Choose among {}.", count(saves.len(), "unfinished game")),
        },
        MenuItem::Game(game) => game.info().blurb.into(),
        MenuItem::MoreGames => format!("{}.", listed(MenuItem::MORE_GAMES.map(menu_label), "and")),
        MenuItem::Today => "Three games a day, the same for everyone. Any one keeps a streak going.".into(),
        MenuItem::Rivals => "Climb the ladder: beat three computers at each game.".into(),
        MenuItem::Words => "Play your own words, with their clues, from a file or a paste.".into(),
        MenuItem::Leaderboards => "Each game's top 10, each player's page, and every game to replay.".into(),
        MenuItem::Settings => "Themes, animations and the computers' pace.".into(),
    }
}

/// A word or two beside a row, about whoever played last.
pub fn menu_badge(item: MenuItem, data: &Data) -> Option<String> {
    let (scores, person) = (&data.overview.scores, data.overview.last_person());
    match item {
        MenuItem::Today => {
            let streak = person.and_then(|name| scores.streaks.of(name)).zip(data.today);
            match streak.map_or(GameKind::TODAY.len(), |(streak, today)| streak.to_go(today)) {
                0 => Some("all done".into()),
                left => Some(format!("{left} to play")),
            }
        }
        MenuItem::Rivals => {
            let beaten = scores.rungs.of(person).rivals_beaten();
            (beaten > 0).then(|| format!("{beaten} of {}", Rival::all().len()))
        }
        MenuItem::Game(game) if game == GameKind::Gauntlet => {
            let tier = scores.tiers.highest(person?);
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
    let clues = if options::CLUES.is_for(game) { " No clues, for fairness." } else { "" };
    format!("{}{clues}", game.info().blurb)
}

pub fn rivals_title(person: Option<&Name>) -> String {
    person.map_or(menu_label(MenuItem::Rivals).into(), |name| format!("{name}'s rivals"))
}

pub fn rival(rival @ Rival { game, level }: Rival, climb: &Climb) -> String {
    let state = if climb.has_beaten(rival) { "beaten" } else { "still to beat" };
    format!("{} against {}: {state}.", game.title(), level.name(0))
}

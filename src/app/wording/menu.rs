//! The words of the menu, and of the ladder of rivals.

use super::saved_game;
use crate::app::MenuItem;
use crate::games::{GameKind, Level, MenuGroup, Name, SetupItem, Tier};
use crate::records::Overview;
use crate::records::rating::{self, Rating, Rival};
use crate::text::{count, grouped, listed};

pub const WHO_CHALLENGES: &str = "Who takes on the next rival?";
pub const NOT_FOR_COMPUTERS: &str = "That is for people: type a person's name.";
pub const RIVALS_HELP: &str = "Each game has an easy, a normal and an expert computer to beat, in any order. A win \
    counts for the levels below too. Any rated game counts, and a hint makes it a loss. A computer can't read \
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
        MenuItem::NextRival => "Next rival",
        MenuItem::MoreGames => "More games",
        MenuItem::Words => "Words",
        MenuItem::Leaderboards => "Leaderboards",
        MenuItem::Statistics => "Statistics",
        MenuItem::History => "History",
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
        (MenuItem::NextRival, _) => next_rival(overview),
        (MenuItem::Rivals, _) => "Climb the ladder: beat three computers at each game.".into(),
        (MenuItem::MoreGames, _) => {
            let more = MenuItem::all(overview).into_iter().filter(|item| item.is_among_more_games());
            format!("{}.", listed(more.map(menu_label), "and"))
        }
        (MenuItem::Game(game), _) => game.info().blurb.into(),
        (MenuItem::Words, _) => "Bring your own word list, with its clues, and look after your packs.".into(),
        (MenuItem::Leaderboards, _) => "The top 10 of every game.".into(),
        (MenuItem::Statistics, _) => "Wins, guesses against par, and who beats whom.".into(),
        (MenuItem::History, _) => "Replay any finished game with the coach.".into(),
        (MenuItem::Settings, _) => "Themes, animations and the computers' pace.".into(),
    }
}

fn to_go(overview: &Overview) -> String {
    match GameKind::TODAY.len() - overview.tried_today {
        0 => "all done".into(),
        left => format!("{left} to go"),
    }
}

fn next_rival(overview: &Overview) -> String {
    let person = overview.last_person();
    let own = person.map(|name| overview.scores.ladders.rating_of(name)).unwrap_or_default();
    let who = person.map_or("You are".into(), |name| format!("{name} is"));
    let (game, rival) = (own.next_game().0.title(), own.next_rival());
    let [own, theirs] = [own.rating.round() as i64, rating::of_computer(rival) as i64].map(grouped);
    format!("{who} rated {own}. Next: {game} against the {} computer, rated {theirs}.", rival.id())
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
            let beaten = overview.scores.ladders.rating_of(overview.last_person()?).rivals_beaten();
            (beaten > 0).then(|| format!("{beaten}/{}", Rival::all().len()))
        }
        (MenuItem::Game(game), _) if game.offers(SetupItem::Tier) && !is_short => {
            let tier = overview.scores.open_tiers().highest(overview.last_person()?);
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

pub fn rivals_beaten(rating: &Rating) -> String {
    format!("{} of {} beaten", rating.rivals_beaten(), Rival::all().len())
}

pub fn rivals_after_a_game(rating: &Rating) -> String {
    let next @ Rival { game, level } = rating.lowest_unbeaten();
    match rating.has_beaten(next) {
        true => "You have beaten every rival.".into(),
        false => format!(
            "Rivals: {}. L leads to the next, {} at {}.",
            rivals_beaten(rating),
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

pub fn rated(rating: f64) -> String {
    format!("rated {}", grouped(rating.round() as i64))
}

pub fn rival_level(level: Level) -> String {
    format!("{}, {}", level.id(), rated(rating::of_computer(level)))
}

pub fn rival(rival @ Rival { game, level }: Rival, rating: &Rating) -> String {
    let state = if rating.has_beaten(rival) { "beaten" } else { "still to beat" };
    format!("{} against {}: {state}.", game.title(), level.name(0))
}

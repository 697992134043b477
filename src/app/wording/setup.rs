//! The words of the menu, setup and settings.

use super::saved_game;
use crate::app::{MenuItem, SetupRow};
use crate::config::{Config, Named, Setting};
use crate::games::board::ClueTiming;
use crate::games::{GameKind, Level};
use crate::phrases::Unusable;
use crate::records::{Overview, Source};
use crate::text::{count, grouped, joined, quoted};

pub fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::Saves => "Saved games",
        MenuItem::Game(game) => game.title(),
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
        (MenuItem::Game(GameKind::Daily), Some((name, days))) => {
            format!("Today's three puzzles. {name} is on a {days}-day streak.")
        }
        (MenuItem::Game(game), _) => game.info().blurb.into(),
        (MenuItem::Words, _) => "Bring your own word list, with its clues, and look after your packs.".into(),
        (MenuItem::Leaderboards, _) => "The top 10 of every game.".into(),
        (MenuItem::Statistics, _) => "Wins, guesses against par, and who beats whom.".into(),
        (MenuItem::History, _) => "Replay any finished game with the coach.".into(),
        (MenuItem::Settings, _) => "Themes, animations and the computers' pace.".into(),
    }
}

/// A word or two beside a menu item.
pub fn menu_badge(item: MenuItem, overview: &Overview) -> Option<String> {
    match (item, &overview.streak) {
        (MenuItem::Saves, _) => Some(overview.saves.len().to_string()),
        (MenuItem::Game(GameKind::Daily), Some((_, days))) => Some(format!("streak {days}")),
        _ => None,
    }
}

pub fn seats(game: GameKind) -> String {
    match game.most_seats() {
        1 => "1 player".into(),
        most => format!("{} to {most} players", game.info().seats.start()),
    }
}

pub fn setup_label(row: SetupRow, game: GameKind) -> String {
    match row {
        SetupRow::Seat(seat) if game.most_seats() > 1 => return format!("Seat {}", seat.0 + 1),
        SetupRow::Seat(_) => "Name",
        SetupRow::Count => "Players",
        SetupRow::Min => "Minimum",
        SetupRow::Max => "Maximum",
        SetupRow::Packs => "Phrases",
        SetupRow::Host => "Host phrase",
        SetupRow::Peek => "Check it",
        SetupRow::HostClue => "Its clue",
        SetupRow::Clues => "Clues",
        SetupRow::Start => "",
    }
    .into()
}

pub fn setup_tip(row: SetupRow) -> &'static str {
    match row {
        SetupRow::Count => "Type a number, or use ← and →. F3 seats the expert computer.",
        SetupRow::Seat(_) => "Type a name, or use ← and → to seat a computer.",
        SetupRow::Min | SetupRow::Max => "Any whole number within a billion of zero.",
        SetupRow::Packs => "Press → to choose packs.",
        SetupRow::Host => "A host may type a phrase for the others. Leave it empty to draw one.",
        SetupRow::Peek => "When the others look away, press → to check the phrase.",
        SetupRow::HostClue => "A clue to show with the host's phrase, if you like.",
        SetupRow::Clues => "When a phrase that has a clue shows it. ← and → change that.",
        SetupRow::Start => "Press Enter to play.",
    }
}

pub fn clue_timing(timing: ClueTiming) -> &'static str {
    match timing {
        ClueTiming::Start => "from the start",
        ClueTiming::Misses => "after 3 misses",
        ClueTiming::Never => "never",
    }
}

pub fn choose_among(allowed: &str) -> String {
    format!("Choose {allowed}.")
}

pub fn computer(level: Level) -> String {
    format!("Computer: {}", level.id())
}

pub fn source(source: &Source) -> String {
    match source {
        Source::Packs(names) => joined(names, ", "),
        other => other.label().unwrap_or("all packs".into()),
    }
}

pub fn packs_ticked(ticked: usize) -> String {
    match ticked {
        0 => "No pack ticked: all bundled play".into(),
        _ => format!("{} ticked", count(ticked, "pack")),
    }
}

pub fn no_such_pack(typed: &str, known: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    format!("There is no pack {}. Type all, or some of: {}.", quoted(typed), joined(known, ", "))
}

pub fn maximum_too_low(min: i64) -> String {
    format!("The maximum must be at least the minimum, {}.", grouped(min))
}

pub fn bad_phrase(why: Unusable) -> String {
    format!("That phrase {why}.")
}

/// The label, the value and what it does.
pub fn setting(setting: Setting, config: &Config) -> [&'static str; 3] {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match setting {
        Setting::Theme => ["Theme", config.theme.name(), "The colours of every screen."],
        Setting::Ascii => ["ASCII only", switch(config.ascii), "For fonts without box drawing."],
        Setting::Animations => {
            ["Animations", switch(config.animations), "Flipping tiles, the wheel and confetti."]
        }
        Setting::ComputerPace => {
            ["Computer pace", config.computer_pace.name(), "How long a computer seems to think."]
        }
        Setting::ScorePer => {
            ["Score per", config.score_per.name(), "Phrase Board pays for each tile, or once a guess."]
        }
    }
}

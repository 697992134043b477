//! The words of setup and settings.

use crate::app::SetupRow;
use crate::config::{Config, Named, Setting};
use crate::games::{GameKind, Name, Phrases};
use crate::phrases::Unusable;
use crate::reading::Skipped;
use crate::records::{Group, Source};
use crate::text::{count, grouped, joined, listed, quoted};

pub fn setup_label(row: SetupRow, game: GameKind) -> String {
    match row {
        SetupRow::Seat(seat) if game.most_seats() > 1 => return format!("Seat {}", seat.0 + 1),
        SetupRow::Seat(_) => "Name",
        SetupRow::Count => "Players",
        SetupRow::Min => "Minimum",
        SetupRow::Max => "Maximum",
        SetupRow::Packs => "List",
        SetupRow::Host => "Host phrase",
        SetupRow::Peek => "Check it",
        SetupRow::HostClue => "Its clue",
        SetupRow::Option(option) => option.label,
        SetupRow::Start => "",
        SetupRow::Group => "Class",
        SetupRow::Teams => "Teams",
    }
    .into()
}

pub fn setup_tip(row: SetupRow, game: GameKind) -> &'static str {
    match row {
        SetupRow::Seat(_) if game == GameKind::Lesson => {
            "Type a name. One person alone has a memory of their own."
        }
        SetupRow::Seat(_) if !game.offers_computers() => "Type your name. Your streak goes by it.",
        SetupRow::Count => "Type a number, use ← and →, or paste a list of names.",
        SetupRow::Seat(_) => "Type a name, or use ← and → to seat a computer.",
        SetupRow::Min | SetupRow::Max => "Any whole number within a billion of zero.",
        SetupRow::Packs => "Press → to choose a list, or to open a file of your own.",
        SetupRow::Host => "A host may type a phrase for the others. Leave it empty to draw one.",
        SetupRow::Peek => "When the others look away, press → to check the phrase.",
        SetupRow::HostClue => "A clue to show with the host's phrase, if you like.",
        SetupRow::Group => "← and → choose a class. Those marked absent in Lesson sit out.",
        SetupRow::Teams => "← and → deal the class into even teams.",
        SetupRow::Option(option) => option.tip,
        SetupRow::Start => "Press Enter to play.",
    }
}

pub fn source(source: &Source, game: GameKind) -> String {
    match source {
        Source::AllBundled if game.info().phrases == Phrases::SingleWord => "five-letter words".into(),
        Source::Packs(names) => joined(names, ", "),
        other => other.label().unwrap_or("the usual mix".into()),
    }
}

pub const WHICH_LIST: &str = "Which list?";
pub const OPEN_A_FILE: &str = "Open a file...";
pub const SEVERAL_LISTS: &str = "Several lists...";
pub const TICK_PACKS: &str = "Which lists?";

pub fn class_pasted(names: usize, teams: Option<usize>, first_skipped: Option<&Skipped>) -> String {
    let teams = teams.map(|teams| format!(", in {teams} teams")).unwrap_or_default();
    format!("{}{teams}. {}", count(names, "name"), joined(first_skipped, "")).trim_end().into()
}

/// The error says what is wrong, and which groups there are.
pub fn group_called<'a>(typed: &str, groups: &'a [Group]) -> Result<&'a Group, [String; 2]> {
    let names = listed(groups.iter().map(|group| &group.name), "and");
    let known =
        if groups.is_empty() { "There are none yet.".into() } else { format!("The classes are {names}.") };
    let group = Name::new(typed).ok().and_then(|name| groups.iter().find(|group| group.name.is_same(&name)));
    group.ok_or_else(|| [format!("There is no class called {}.", quoted(typed)), known])
}

pub fn teams_allowed(most: usize) -> String {
    format!("Choose from 2 to {most} teams.")
}

pub fn no_such_pack(typed: &str, known: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    format!("There is no list {}. Type all, or some of: {}.", quoted(typed), joined(known, ", "))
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

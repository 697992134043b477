//! The words of setup and settings.

use crate::app::SetupRow;
use crate::config::{Config, Named, Setting};
use crate::games::{GameKind, Name, Phrases, SetupItem};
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
        SetupRow::Packs => "Phrases",
        SetupRow::Host => "Host phrase",
        SetupRow::Peek => "Check it",
        SetupRow::HostClue => "Its clue",
        SetupRow::Clues => "Clues",
        SetupRow::Start => "",
        SetupRow::More => "More",
        SetupRow::Preset => "Match",
        SetupRow::Group => "Group",
        SetupRow::Absent => "Absent",
        SetupRow::Teams => "Teams",
        SetupRow::KeepGroup => "Keep group",
        SetupRow::Games => "Games",
        SetupRow::Rounds => "Rounds",
        SetupRow::Order => "Words",
        SetupRow::Turns => "A turn",
        SetupRow::HeadStart => "Head start",
        SetupRow::Colour => "Colours",
        SetupRow::Pace => "Tiles",
        SetupRow::Difficulty => "Difficulty",
        SetupRow::Day => "Day",
        SetupRow::Review => "Ask",
        SetupRow::Direction => "Direction",
        SetupRow::Minutes => "Minutes",
        SetupRow::Length => "How long",
        SetupRow::Audience => "Children",
        SetupRow::Hard => "Hard mode",
        SetupRow::Tier => "Tier",
    }
    .into()
}

pub fn setup_tip(row: SetupRow, game: GameKind) -> &'static str {
    match row {
        SetupRow::Seat(_) if game.teaches() => "Type a name. One person alone has a memory of their own.",
        SetupRow::Count if game.teaches() => "Type a number, or paste a class list.",
        SetupRow::Review => "The list above, or a review of the words that are due.",
        SetupRow::Direction => "Reversed, the word shows and its meaning is asked for.",
        SetupRow::Minutes => "It ends after the round of turns in which the time runs out.",
        SetupRow::Seat(_) if !game.offers_computers() => "Type your name. Your streak goes by it.",
        SetupRow::Count => "Type a number, or use ← and →. F3 seats the expert computer.",
        SetupRow::Seat(_) => "Type a name, or use ← and → to seat a computer.",
        SetupRow::Min | SetupRow::Max => "Any whole number within a billion of zero.",
        SetupRow::Packs => "Press → to choose packs.",
        SetupRow::Host => "A host may type a phrase for the others. Leave it empty to draw one.",
        SetupRow::Peek => "When the others look away, press → to check the phrase.",
        SetupRow::HostClue => "A clue to show with the host's phrase, if you like.",
        SetupRow::Clues => "When the clue shows. A game against a computer is rated only without clues.",
        SetupRow::Preset => "← and → choose a party of mixed games, or a lesson on one list.",
        SetupRow::Group => "Paste a class list anywhere here, or choose a kept group with ← and →.",
        SetupRow::Absent => "Press → to tick who is away.",
        SetupRow::Teams => "← and → deal the class into even teams.",
        SetupRow::KeepGroup => "Press → to keep this class for next time.",
        SetupRow::Games => "Press → to tick the games.",
        SetupRow::More if game.offers(SetupItem::Length) => {
            "A kept group, teams, and tiles that wait for a key."
        }
        SetupRow::More => "The games, the rounds, head starts, colours and clues.",
        SetupRow::Rounds => "Left empty, everyone opens equally often, or the whole list is played.",
        SetupRow::Order => "A list or a pack can be played from the top.",
        SetupRow::Turns => "In Phrase Board: until a miss, or one letter each so that all get to play.",
        SetupRow::HeadStart => "Press → to give someone points to begin with.",
        SetupRow::Colour => "Press → to choose someone's colour.",
        SetupRow::Pace => "In Toss-Up the tiles turn by themselves, or each time Enter is pressed.",
        SetupRow::Difficulty => "By the expert's wrong letters: none is easy, one medium, and more hard.",
        SetupRow::Day => "← goes back to a past day, to play it for practice.",
        SetupRow::Length => "← and → choose. The rounds are counted to fill about that time.",
        SetupRow::Audience => "Are children playing? With them, the puzzles are easier.",
        SetupRow::Hard => "In hard mode, each guess must fit all the marks so far.",
        SetupRow::Tier => "Clearing a tier opens the next. Each adds a rule, and has its own top 10.",
        SetupRow::Start => "Press Enter to play.",
    }
}

pub fn choose_among(allowed: &str) -> String {
    format!("Choose {allowed}.")
}

pub fn source(source: &Source, game: GameKind) -> String {
    match source {
        Source::AllBundled if game.info().phrases == Phrases::SingleWord => "five-letter words".into(),
        Source::Packs(names) => joined(names, ", "),
        other => other.label().unwrap_or("all packs".into()),
    }
}

pub const TICK_PACKS: &str = "Packs (with none ticked, the usual mix)";
pub const TICK_GAMES: &str = "Which games?";
pub const NO_GAME_TICKED: &str = "A match needs a game, so the games stay as they were.";
pub const TICK_ABSENT: &str = "Who is absent?";
pub const KEEP_GROUP: &str = "Keep this group";

pub fn no_match_game(typed: &str) -> String {
    let games = GameKind::all().filter(|game| game.can_be_in_a_match()).map(GameKind::id);
    format!("{} is no game for a match. Choose from {}.", quoted(typed), listed(games, "and"))
}

pub fn class_pasted(names: usize, teams: Option<usize>, first_skipped: Option<&Skipped>) -> String {
    let teams = teams.map(|teams| format!(", in {teams} teams")).unwrap_or_default();
    format!("{}{teams}. {}", count(names, "name"), joined(first_skipped, "")).trim_end().into()
}

/// The error is a warning for the player.
/// The error says what is wrong, and which groups there are.
pub fn group_called<'a>(typed: &str, groups: &'a [Group]) -> Result<&'a Group, [String; 2]> {
    let names = listed(groups.iter().map(|group| &group.name), "and");
    let known =
        if groups.is_empty() { "There are none yet.".into() } else { format!("The groups are {names}.") };
    let group = Name::new(typed).ok().and_then(|name| groups.iter().find(|group| group.name.is_same(&name)));
    group.ok_or_else(|| [format!("There is no group called {}.", quoted(typed)), known])
}

pub fn not_in_class(name: &Name) -> String {
    format!("{name} is not in the group.")
}

pub fn teams_allowed(most: usize) -> String {
    format!("Choose from 2 to {most} teams.")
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

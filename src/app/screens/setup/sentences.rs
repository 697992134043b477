//! What setup says, on the full screen and in plain mode.

use crate::app::games::series::gauntlet;
use crate::app::screens::setup::{SetupForm, SetupRow};
use crate::games::{ClueTiming, GameKind, Level, Name, Phrases};
use crate::records::{Setup, Source, options};
use crate::text::{count, grouped, joined};

pub fn source(source: &Source, game: GameKind) -> String {
    match source {
        Source::AllBundled if game.info().phrases == Phrases::SingleWord => "five-letter words".into(),
        Source::Packs(names) => joined(names, ", "),
        other => other.label().unwrap_or("the usual mix".into()),
    }
}

pub fn class_pasted(names: usize, teams: Option<usize>) -> String {
    let teams = teams.map(|teams| format!(", in {teams} teams")).unwrap_or_default();
    format!("{}{teams}.", count(names, "name"))
}

pub fn maximum_too_low(min: i64) -> String {
    format!("The maximum must be at least the minimum, {}.", grouped(min))
}

/// For `auto`, it says what that comes to as the form stands.
fn clue_timing(form: &SetupForm) -> String {
    let phrases = form.host_phrase().ok().flatten().map_or(form.draft.phrases.clone(), Source::Host);
    let is_a_toss_up = form.game() == GameKind::Tossup;
    let when = match (Setup { phrases, ..form.seated_draft() }).clue_timing() {
        ClueTiming::Start => "from the start",
        ClueTiming::Misses | ClueTiming::Auto if is_a_toss_up => "at half way",
        ClueTiming::Misses | ClueTiming::Auto => "after 3 misses",
        ClueTiming::Never => "never",
    };
    if form.draft.clues == ClueTiming::Auto { format!("auto: {when}") } else { when.into() }
}

fn computer(level: Level) -> String {
    format!("Computer: {}", level.id())
}

/// What a row without a text field is set to.
pub fn value(row: SetupRow, form: &SetupForm) -> String {
    let (draft, class) = (&form.draft, &form.class);
    match row {
        SetupRow::Seat(seat) => form.seats[seat.0].computer.map(computer).unwrap_or_default(),
        SetupRow::Packs => source(&draft.phrases, draft.game),
        SetupRow::Option(_) if row == SetupRow::TIER => {
            gauntlet::tier(form.tier(), form.tier() <= form.highest_open_tier())
        }
        SetupRow::Option(_) if row == SetupRow::CLUES => clue_timing(form),
        SetupRow::Option(_) if row == SetupRow::CHILDREN => options::children(&form.seated_draft()),
        SetupRow::Option(option) => option.value.shown(draft),
        SetupRow::Peek => if form.is_peeking { "hide" } else { "show" }.into(),
        SetupRow::Group if class.members.is_empty() => "none".into(),
        SetupRow::Group => {
            format!("{} ({})", draft.group.as_ref().map_or("pasted", Name::as_str), class.members.len())
        }
        SetupRow::Teams => class.teams.map_or("none".into(), |teams| teams.to_string()),
        _ => form.field(row).map_or("", |field| field.text()).into(),
    }
}

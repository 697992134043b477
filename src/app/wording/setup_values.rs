//! What the rows of the setup form are set to, in words.

use super::source;
use crate::app::SetupRow;
use crate::app::games::series::gauntlet;
use crate::app::screens::SetupForm;
use crate::config::Named;
use crate::games::{ClueTiming, Level, Name, PartyGames, SetupItem};
use crate::records::{Setup, Source};
use crate::text::joined;

/// For `auto`, it says what that comes to as the form stands.
fn clue_timing(form: &SetupForm) -> String {
    let players = form.players(form.seated()).unwrap_or_default();
    let phrases = form.host_phrase().ok().flatten().map_or(form.draft.phrases.clone(), Source::Host);
    let is_a_toss_up = form.game().offers(SetupItem::Pace) && !form.game().offers(SetupItem::Plan);
    let when = match (Setup { players, phrases, ..form.draft.clone() }).clue_timing() {
        ClueTiming::Start => "from the start",
        ClueTiming::Misses | ClueTiming::Auto if is_a_toss_up => "at half way",
        ClueTiming::Misses | ClueTiming::Auto => "after 3 misses",
        ClueTiming::Never => "never",
    };
    if form.draft.clues == ClueTiming::Auto { format!("auto: {when}") } else { when.into() }
}

fn games(games: &PartyGames) -> String {
    match games.is_the_usual_mix() {
        true => "the usual mix".into(),
        false => joined(games.all().iter().map(|game| game.title()), ", "),
    }
}

fn computer(level: Level) -> String {
    format!("Computer: {}", level.id())
}

/// What a row without a text field is set to.
pub fn setup_value(row: SetupRow, form: &SetupForm) -> String {
    let (draft, class) = (&form.draft, &form.class);
    match row {
        SetupRow::Seat(seat) => form.seats[seat.0].computer.map(computer).unwrap_or_default(),
        SetupRow::Packs => source(&draft.phrases, draft.game),
        SetupRow::Games => games(&draft.party_games),
        SetupRow::Length => super::class::length(Some(draft.occasion.minutes)),
        SetupRow::Hard => draft.guesses.name().into(),
        SetupRow::Tier => gauntlet::tier(form.tier(), form.tier() <= form.highest_open_tier()),
        SetupRow::Audience => draft.occasion.audience.name().into(),
        SetupRow::Peek => if form.is_peeking { "hide" } else { "show" }.into(),
        SetupRow::Clues => clue_timing(form),
        SetupRow::Pace => draft.pace.name().into(),
        SetupRow::Difficulty => draft.difficulty.name().into(),
        SetupRow::Review => draft.teaching.words.name().into(),
        SetupRow::Direction => draft.teaching.direction.name().into(),
        SetupRow::Minutes => super::class::length(draft.teaching.minutes),
        SetupRow::Day => super::calendar::day(draft.day),
        SetupRow::Order => draft.plan.order.name().replace('-', " "),
        SetupRow::Group if class.members.is_empty() => "none".into(),
        SetupRow::Group => {
            format!("{} ({})", draft.group.as_ref().map_or("pasted", Name::as_str), class.members.len())
        }
        SetupRow::Teams => class.teams.map_or("none".into(), |teams| teams.to_string()),
        _ => form.field(row).map_or("", |field| field.text()).into(),
    }
}

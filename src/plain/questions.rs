//! What each screen asks in plain mode.

use super::masking::Mask;
use crate::app::screens::SetupForm;
use crate::app::wording::{self, prompts};
use crate::app::{AfterGame, App, Screen, SetupRow};

pub fn is_secret(app: &App) -> bool {
    match &app.screen {
        Screen::Setup(form) => form.focus == SetupRow::Host,
        Screen::Play(play) => app.dialog.is_none() && play.view().facts().hides_typing,
        _ => false,
    }
}

pub fn prompt(app: &App) -> String {
    if let Some(dialog) = &app.dialog {
        return prompts::dialog(dialog);
    }
    match &app.screen {
        Screen::Setup(form) => return setup_prompt(form),
        Screen::Play(play) => return prompts::play(&play.view()),
        Screen::Words(screen) => super::words::prompt(screen),
        Screen::Results(results) if !results.choices().contains(&AfterGame::Coach) => {
            prompts::PLAY_AGAIN_WITHOUT_A_COACH
        }
        Screen::Results(_) => prompts::PLAY_AGAIN,

        Screen::Saves(_) => prompts::SAVES,
        Screen::Lessons(screen) => super::lesson::prompt(screen),
        Screen::Today(_) => prompts::TODAY,
        Screen::Rivals(_) => prompts::RIVALS,
        Screen::Leaderboards(_) => prompts::LEADERBOARDS,
        Screen::Settings(_) => prompts::SETTINGS,
        Screen::Menu(_) | Screen::Review(_) | Screen::Report(_) => prompts::CHOICE,
    }
    .into()
}

fn setup_prompt(form: &SetupForm) -> String {
    let offer = form.field(form.focus).map_or("", |field| field.text());
    match form.focus {
        SetupRow::Count => prompts::count(&form.game().info().seats, offer),
        SetupRow::Seat(seat) => {
            let players = form.players(seat.0 + 1).unwrap_or_default();
            prompts::name(seat, players.last().map_or(offer, |player| player.name.as_str()))
        }
        SetupRow::Min | SetupRow::Max => {
            format!("{} [{offer}]", form.label(form.focus))
        }
        SetupRow::Option(option) => option.question.map(|question| question(&form.draft)).unwrap_or_default(),
        SetupRow::Packs => prompts::packs(&wording::setup_value(form.focus, form)),
        SetupRow::Host if Mask::IS_AVAILABLE => prompts::HOST_MASKED.into(),
        SetupRow::Host => prompts::HOST_UNMASKED.into(),
        _ => prompts::PEEK.into(),
    }
}

//! What a typed line means. It becomes the same inputs that keys do.

use super::{Meaning, describe, leaderboards, lesson, pick, questions, send, words};
use crate::app::screens::SetupForm;
use crate::app::wording::{self, calendar, host, prompts};
use crate::app::{AfterGame, App, Body, Command, Dialog, Input, MenuItem, Screen, SetupRow, Wait};
use crate::config::Setting;
use crate::games::GameKind;
use crate::phrases::packs::{self, PackInfo, PackName};
use crate::records::rivals::Rival;
use crate::records::{Source, options};

fn say(sentence: impl Into<String>) -> Meaning {
    Meaning::Say(vec![sentence.into()])
}

pub fn meaning(app: &App, line: &str) -> Meaning {
    let word = line.to_lowercase();
    match (word.as_str(), &app.screen) {
        ("/quit" | "/exit", _) => send(&[Command::Quit]),
        ("/help" | "/?", _) => Meaning::Say(describe::help(app)),
        ("?", screen) if !matches!(screen, Screen::Setup(_)) => Meaning::Say(describe::help(app)),
        ("/menu", _) => Meaning::Menu,
        ("/back", Screen::Setup(form)) if form.focus != form.rows()[0] && app.dialog.is_none() => {
            previous_question(form)
        }
        ("/back", _) => send(&[Command::Back]),
        ("/board", Screen::Play(play)) => {
            let view = play.view();

            Meaning::Say([view.position().lines, view.position().standings].concat())
        }
        ("/calendar", Screen::Setup(form)) if form.draft.is_dealt_by_the_day() => {
            let days = app.data.today.map(|today| calendar::last_days(today, form.streak(&app.data)));
            Meaning::Say(days.into_iter().flatten().chain([calendar::DAY_TIP.into()]).collect())
        }

        ("/paste", Screen::Setup(form)) if options::CLASS.is_for(form.game()) => Meaning::ReadList,
        ("/scores", Screen::Menu(menu)) if !menu.shows_more_games => {
            send(&[Command::Pick(MenuItem::Leaderboards.digit().unwrap_or_default()), Command::Host])
        }
        ("/scores", Screen::Leaderboards(_)) => send(&[Command::Host]),
        ("/board", _) => Meaning::Say(describe::screen(app)),
        ("/hint", Screen::Play(_)) => send(&[Command::Hint]),
        ("/hint", _) => say(prompts::NO_HINT_NOW),
        ("/coach", Screen::Results(_)) => send(&[Command::Coach]),
        _ => by_screen(app, line, &word),
    }
}

fn by_screen(app: &App, line: &str, word: &str) -> Meaning {
    let meaning = match (&app.dialog, &app.screen) {
        (Some(dialog), _) => in_dialog(dialog, line, word),
        (_, Screen::Lessons(screen)) => lesson::meaning(screen, &app.data, word),
        (_, Screen::Words(screen)) => words::meaning(screen, &app.data, line),
        (_, Screen::Setup(form)) if setting(form, line).is_some() => setting(form, line),
        (_, Screen::Play(_)) if host_command(line).is_some() => host_command(line),
        (_, Screen::Play(play)) if play.view().facts().has_commands && line.starts_with('/') => {
            Some(Meaning::Send(vec![Input::Answer(line.into())]))
        }
        _ if host_command(line).is_some() && !questions::is_secret(app) => Some(say(host::NOT_NOW)),
        // A path may start with a slash too.
        (_, Screen::Setup(form)) if form.focus == SetupRow::Packs && line.matches(['/', '.']).count() > 1 => {
            Some(Meaning::Send(vec![Input::Answer(line.into())]))
        }
        _ if line.starts_with('/') && !questions::is_secret(app) => Some(say(prompts::not_a_command(line))),
        (_, Screen::Setup(form)) => Some(in_setup(form, &app.data.packs, line)),
        (_, Screen::Play(play)) => match (play.wait(), word) {
            (Wait::Decider, "y" | "yes" | "") | (Wait::Buzzers, "next" | "") => Some(send(&[Command::Skip])),
            (Wait::Decider, "n" | "no") => Some(send(&[Command::Discard])),
            (Wait::Decider, _) => None,
            (Wait::Choice(_), _) => word.parse().ok().map(|number| send(&[Command::Pick(number)])),

            _ => Some(Meaning::Send(vec![Input::Answer(line.into())])),
        },
        _ => choice(app, word),
    };
    meaning.unwrap_or_else(|| say(prompts::not_a_choice(line)))
}

fn in_dialog(dialog: &Dialog, line: &str, word: &str) -> Option<Meaning> {
    let answer =
        |text: &str| Meaning::Send(vec![Input::Answer(text.into()), Input::Command(Command::Confirm)]);
    Some(match (&dialog.body, word) {
        (Body::Confirm, "y" | "yes") | (Body::Fill(_), "") => send(&[Command::Confirm]),
        (Body::Confirm, "n" | "no") => send(&[Command::Back]),
        (Body::Tick(_), "") => send(&[Command::Back]),
        (Body::Tick(items), _) => {
            let numbers = word.split([' ', ',']).filter(|number| !number.is_empty());
            send(
                &numbers
                    .map(|number| Some([pick(number, items.len())?, Command::Toggle]))
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            )
        }
        (Body::Confirm | Body::Teams(_), _) => return None,
        (Body::Choose(items), _) => {
            let named =
                items.iter().position(|item| item.to_lowercase() == word).map(|at| Command::Pick(at + 1));
            send(&[named.or_else(|| pick(word, items.len()))?])
        }
        (Body::Fill(_), "-") => answer(""),
        (Body::Fill(_), _) => answer(line),
    })
}

fn previous_question(form: &SetupForm) -> Meaning {
    let above = form.rows().into_iter().rev().skip_while(|&row| row != form.focus).skip(1);
    send(&vec![Command::Up; 1 + above.take_while(|row| !row.is_asked_for()).count()])
}

/// Reads a line such as `/clues never`.
fn setting(form: &SetupForm, line: &str) -> Option<Meaning> {
    let (name, value) = slash_command(line)?;
    let is_named = |row: &SetupRow| row.command().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let row = form.commands().into_iter().find(is_named)?;
    Some(Meaning::Send(vec![Input::Set(row, value.into())]))
}

/// An empty line takes what is on offer.
fn in_setup(form: &SetupForm, packs: &[PackInfo], line: &str) -> Meaning {
    let answer = || Meaning::Send(vec![Input::Answer(line.into())]);
    match (form.focus, line.to_lowercase().as_str()) {
        (SetupRow::Host, _) => answer(),
        (_, "") | (SetupRow::Peek, "start") => send(&[Command::Confirm]),
        (SetupRow::Peek, "show") => say(prompts::host_phrase(
            form.host_phrase().ok().flatten().as_ref().map_or("", |phrase| phrase.text()),
        )),
        (SetupRow::Peek, "again") => previous_question(form),
        (SetupRow::Peek, _) => say(prompts::PEEK_CHOICES),
        (SetupRow::Packs, _) if line.contains(['.', '/', '\\']) => answer(),
        (SetupRow::Packs, _) => {
            pack_choice(line, packs).map_or_else(say, |source| Meaning::Send(vec![Input::Phrases(source)]))
        }
        _ => answer(),
    }
}

/// Reads `food, travel` or `all`.
fn pack_choice(line: &str, known: &[PackInfo]) -> Result<Source, String> {
    let mut names = Vec::new();
    for word in line.split([',', '+', ' ']).filter(|word| !word.is_empty()) {
        match PackName::new(word).filter(|name| known.iter().any(|pack| pack.name == *name)) {
            Some(name) => names.push(name),
            None if word.eq_ignore_ascii_case("all") => names.extend(packs::bundled_names()),
            None => return Err(wording::no_such_pack(word, known.iter().map(|pack| &pack.name))),
        }
    }
    Ok(Source::packs(names))
}

fn host_command(line: &str) -> Option<Meaning> {
    let (name, rest) = slash_command(line)?;
    Some(Meaning::Send(vec![Input::Host(name.parse().ok()?, rest.into())]))
}

/// Its name, and the rest of the line.
fn slash_command(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('/').map(|command| command.split_once(' ').unwrap_or((command, "")))
}

/// What a word stands for, on a screen that offers a list.
fn choice(app: &App, word: &str) -> Option<Meaning> {
    let data = &app.data;
    let after_game = |next| {
        let Screen::Results(results) = &app.screen else { return None };
        Some(Command::Pick(1 + results.choices().iter().position(|&other| other == next)?))
    };
    Some(match (&app.screen, word) {
        (Screen::Menu(_), "q" | "quit") => send(&[Command::Quit]),
        (Screen::Menu(menu), "c" | "continue" | "d") if menu.items(data).contains(&MenuItem::Continue) => {
            send(&[Command::First, if word == "d" { Command::Discard } else { Command::Confirm }])
        }
        (Screen::Menu(menu), _) => {
            let is_named = |item: &MenuItem| {
                item.digit().is_some_and(|digit| word == digit.to_string())
                    || word.eq_ignore_ascii_case(wording::menu_label(*item))
            };
            send(&[Command::Pick(menu.items(data).into_iter().find(is_named)?.digit()?)])
        }
        (Screen::Results(_), "y" | "yes") => send(&[after_game(AfterGame::Again)?]),
        (Screen::Results(_), "n" | "no") => send(&[Command::Back]),
        (Screen::Results(_), "c" | "coach") => send(&[after_game(AfterGame::Coach)?]),
        (Screen::Results(results), "l" | "rivals") if results.is_of_a_challenge() => send(&[Command::Rivals]),
        (Screen::Results(_), "t" | "today") => send(&[after_game(AfterGame::Today)?]),
        (Screen::Results(_), "s" | "setup") => send(&[after_game(AfterGame::Setup)?]),
        (Screen::Saves(_), _) => match word.strip_prefix('d') {
            Some(number) => send(&[pick(number, data.overview.saves.len())?, Command::Discard]),
            None => send(&[pick(word, data.overview.saves.len())?, Command::Confirm]),
        },
        (Screen::Results(_), "h" | "hardest") => send(&[after_game(AfterGame::Words)?, Command::Confirm]),
        (Screen::Today(_), _) if word.contains('-') => Meaning::Send(vec![Input::Answer(word.into())]),
        (Screen::Rivals(_) | Screen::Today(_), "n" | "name") => send(&[Command::Rename]),
        (Screen::Today(_), _) => send(&[pick(word, GameKind::TODAY.len())?]),
        (Screen::Rivals(_), _) => send(&[pick(word, Rival::all().len())?, Command::Confirm]),
        (Screen::Leaderboards(screen), _) => leaderboards::meaning(screen, data, word)?,
        (Screen::Settings(_), _) => send(&[pick(word, Setting::ALL.len())?, Command::Right]),
        _ => return None,
    })
}

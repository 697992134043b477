//! The Leaderboards screen in plain mode.

use super::solo_games::SoloGames;
use super::{Leaderboards, Page, Shown, Subject, sentences};
use crate::app::speech::{MOST_LISTED, Meaning, Prompt, Speech, numbered, pick};
use crate::app::wording::labels;
use crate::app::{Command, Data, MenuItem, TopTen};
use crate::text::{count, joined};

pub fn of(screen: &Leaderboards, data: &Data) -> Speech {
    let question =
        "Type top, player, history, the number of another game, /scores for names and seasons, or /back";
    let mut speech = Speech::titled(labels::menu_label(MenuItem::Leaderboards), page(screen, data), question);
    // Plain mode has no cursor to leave on a row.
    if screen.row.is_some() {
        speech.prompt = Prompt::Press(Command::Back);
    }
    speech
}

fn page(screen: &Leaderboards, data: &Data) -> Vec<String> {
    let mut lines = Vec::from_iter(screen.season(data).map(String::from));
    let Some((subject, shown)) = screen.shown(data) else {
        lines.push(sentences::NO_GAMES.into());
        return lines;
    };
    let subjects = screen.subjects(data).into_iter().map(|subject| sentences::subject(subject).into());
    lines.push(format!("Games: {}.", joined(numbered(subjects), ", ")));
    if subject == Subject::Closed {
        lines.push(sentences::CLOSED.into());
    }
    match &shown {
        Shown::TopTen { variants, .. } => lines.extend(variants.iter().flat_map(TopTen::spoken)),
        &Shown::Player(game, own) => {
            lines.push(format!("{}, {}:", game.title(), own.name));
            lines.extend(sentences::summary(game, own, data));
            lines.extend(sentences::spread_in_words(&sentences::spread(game, own)));
            lines.extend(SoloGames::of(game, &own.name, data).spoken().take(MOST_LISTED));
            lines.extend(own.rivals.iter().take(MOST_LISTED).map(sentences::rivalry));
        }
        Shown::History(offsets) => {
            lines.push(format!(
                "{} history: {}, the latest first",
                sentences::subject(subject),
                count(offsets.len(), "game")
            ));
            let games = (0..).map_while(|row| shown.game_at(row, data));
            lines.extend(numbered(games.map(|past| sentences::past_game(past, data))));
            lines.push("Type replay and one of those numbers to go through that game.".into());
        }
    }
    lines
}

pub fn read(screen: &Leaderboards, line: &str, data: &Data) -> Option<Meaning> {
    if line == "/scores" {
        return Some(Meaning::press(&[Command::Host]));
    }
    let (subject, _) = screen.shown(data)?;
    let show = |page: Page| screen.pages(subject, data).contains(&page).then_some(page.command());
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("top", _) => Meaning::press(&[show(Page::TopTen)?]),
        ("player", "") => Meaning::press(&[show(Page::Player)?, Command::Confirm]),
        ("history", "") => Meaning::press(&[show(Page::History)?]),
        ("replay", number) => {
            let row = Command::Row(number.trim().parse::<usize>().ok()?.checked_sub(1)?);
            Meaning::press(&[show(Page::History)?, row, Command::Confirm])
        }
        _ => {
            let subjects = screen.subjects(data);
            let named = subjects.iter().position(|&one| sentences::subject(one).eq_ignore_ascii_case(line));
            Meaning::press(&[named.map(|at| Command::Pick(at + 1)).or_else(|| pick(line, subjects.len()))?])
        }
    })
}

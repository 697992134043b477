//! The Leaderboards screen in plain mode: what it says, and what a line means.

use super::{Meaning, pick, send};
use crate::app::screens::{Leaderboards, Shown};
use crate::app::wording::{self, labels, leaderboards as words, spoken};
use crate::app::{Command, Data, Page, Subject};
use crate::text::joined;

pub fn describe(screen: &Leaderboards, data: &Data) -> Vec<String> {
    let mut lines = Vec::from_iter(screen.season(data).map(String::from));
    let Some((subject, shown)) = screen.shown(data) else {
        lines.push(wording::NO_GAMES.into());
        return lines;
    };
    let subjects = screen.subjects(data).into_iter().map(|subject| words::subject(subject).into());
    lines.push(format!("{}: {}.", labels::GAMES, joined(spoken::numbered(subjects), ", ")));
    lines.extend((subject == Subject::Closed).then(|| words::CLOSED.into()));
    match &shown {
        Shown::TopTen { variants, .. } => lines.extend(variants.iter().flat_map(spoken::top_ten)),
        &Shown::Player(game, own) => {
            lines.push(format!("{}, {}:", game.title(), own.name));
            lines.extend(words::summary(game, own, data));
            lines.extend(words::spread_in_words(&words::spread(game, own)));
            lines.extend(own.rivals.iter().take(spoken::MOST_LISTED).map(words::rivalry));
        }
        Shown::History(offsets) => {
            lines.push(spoken::history_title(words::subject(subject), offsets.len()));
            let games = (0..).map_while(|row| shown.game_at(row, data));
            lines.extend(spoken::numbered(games.map(|past| words::past_game(past, data))));
            lines.push(words::REPLAY_TIP.into());
        }
    }
    lines
}

pub fn meaning(screen: &Leaderboards, data: &Data, line: &str) -> Option<Meaning> {
    let (subject, _) = screen.shown(data)?;
    let show = |page| screen.pages(subject, data).contains(&page).then_some(Command::Show(page));
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("top", _) => send(&[show(Page::TopTen)?]),
        ("player", "") => send(&[show(Page::Player)?, Command::Confirm]),
        ("history", "") => send(&[show(Page::History)?]),
        ("replay", number) => {
            let row = Command::Row(number.trim().parse::<usize>().ok()?.checked_sub(1)?);
            send(&[show(Page::History)?, row, Command::Confirm])
        }
        _ => {
            let subjects = screen.subjects(data);
            let named = subjects.iter().position(|&one| words::subject(one).eq_ignore_ascii_case(line));
            send(&[named.map(|at| Command::Pick(at + 1)).or_else(|| pick(line, subjects.len()))?])
        }
    })
}

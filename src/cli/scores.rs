//! `guesscade scores`, and the commands that change the leaderboards.

use color_eyre::eyre::{Result, WrapErr, eyre};
use jiff::civil::Date;
use serde::Serialize;

use super::args::{Format, ScoresCommand};
use super::output::{self, number, text};
use super::play::Arcade;
use super::{asking, wrong_usage};
use crate::app::wording;
use crate::games::Name;
use crate::reading::{self, Found, Recipe, Subject};
use crate::records::closed::ClosedBoard;
use crate::records::leaderboard::Scores;
use crate::records::{Finding, GameId, LeaderboardName, NameChange};
use crate::runtime;
use crate::store::advice::Advise;
use crate::store::user_file::UserFile;
use crate::store::{Patience, Store};
use crate::text::{count, joined, listed};

const UNREAD: &str = "The scores can't be read";

#[derive(Serialize)]
struct Row {
    #[serde(rename = "board")]
    leaderboard: String,
    rank: usize,
    name: Name,
    /// A whole number, except on the closed leaderboards of form.
    score: serde_json::Value,
    date: Date,
    /// The lives that were left, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    /// On the family table.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<u32>,
}

impl Row {
    fn new(leaderboard: &str, rank: usize, name: &Name, score: serde_json::Value, date: Date) -> Self {
        let (leaderboard, name) = (leaderboard.into(), name.clone());
        Self { leaderboard, rank, name, score, date, lives: None, points: None, played: None }
    }
}

/// Those of every leaderboard.
fn rows_of(scores: &Scores) -> Vec<Row> {
    let mut rows = Vec::new();
    for top in scores.leaderboards() {
        rows.extend((1..).zip(&top.scores).map(|(rank, one)| Row {
            lives: one.lives,
            points: one.points,
            ..Row::new(top.name.as_str(), rank, &one.name, one.score.into(), one.date)
        }));
    }
    let family = LeaderboardName::of_the_family();
    rows.extend((1..).zip(scores.family.top()).map(|(rank, row)| Row {
        played: Some(row.played),
        ..Row::new(family.as_str(), rank, &row.name, row.wins.into(), row.date)
    }));
    for board in ClosedBoard::ALL {
        rows.extend((1..).zip(scores.closed.top(board)).map(|(rank, one)| {
            let score = if board.is_of_means() { one.score.into() } else { (one.score as i64).into() };
            Row::new(board.id(), rank, &one.name, score, one.date)
        }));
    }
    rows
}

pub fn print(
    store: &mut Store,
    wanted: Option<String>,
    season: Option<String>,
    format: Format,
) -> Result<()> {
    let present = store.scores().wrap_err(UNREAD)?;
    let Some(scores) = season.map_or(Some(&present), |title| present.season_called(&title)) else {
        let seasons = listed(present.seasons().map(|season| format!("\"{}\"", season.season)), "and");
        return Err(wrong_usage("There is no such season.").suggestion(format!("The seasons are {seasons}.")));
    };
    let is_wanted = |name: &str| wanted.iter().all(|wanted| wanted.to_lowercase() == name.to_lowercase());
    let family = LeaderboardName::of_the_family();
    let mut names = scores.leaderboards().iter().map(|top| top.name.as_str()).chain([family.as_str()]);
    let all_names = listed(names.clone(), "and");
    let is_known = names.any(is_wanted) || ClosedBoard::ALL.into_iter().map(ClosedBoard::id).any(is_wanted);
    if let (Some(wanted), false) = (&wanted, is_known) {
        return Err(wrong_usage(format!("There is no leaderboard called \"{wanted}\"."))
            .suggestion(format!("The leaderboards are {all_names}.")));
    }

    let mut rows = rows_of(scores);
    rows.retain(|row| is_wanted(&row.leaderboard));
    if rows.is_empty() && format == Format::Table {
        return output::say("No scores yet.");
    }
    let mut headings = vec!["board", "rank", "name", "score", "date"];
    if rows.iter().any(|row| row.played.is_some()) {
        headings.push("played");
    }
    let cells = |row: &Row| {
        let mut cells = vec![
            text(&row.leaderboard),
            number(row.rank),
            text(&row.name),
            number(&row.score),
            text(row.date),
            number(joined(row.played, "")),
        ];
        cells.truncate(headings.len());
        cells
    };
    output::report(format, &rows, &headings, || rows.iter().map(cells))
}

pub fn change(store: &mut Store, command: ScoresCommand, arcade: &Arcade) -> Result<()> {
    store.patience = Patience::Command;
    let named = |typed: &str| Name::in_full(typed).map_err(wrong_usage);
    match command {
        ScoresCommand::Import { file, dates, reading } => {
            let file = UserFile::open(&file, Subject::Scores, &Recipe { dates, ..reading.into() })?;
            import(store, &asking::settled(file, arcade)?)
        }
        ScoresCommand::Remove { name } => amend(store, &NameChange::Remove(named(&name)?)),
        ScoresCommand::Rename { old, new, merge } => {
            amend(store, &NameChange::Rename { old: named(&old)?, new: named(&new)?, may_merge: merge })
        }
        ScoresCommand::NewSeason { title } => {
            let scores = store.scores().wrap_err(UNREAD)?;
            let title = wording::season_title(&title.unwrap_or_default(), &scores)
                .map_err(|why| eyre!(why).suggestion("Choose another title."))?;
            let id = GameId::random(&mut runtime::system_entropy());
            store.begin_season(title.clone(), id).wrap_err("No season was started")?;
            let old = scores.season;
            output::done(&format!(
                "{title} has begun. For the old leaderboards: guesscade scores --season \"{old}\""
            ))
        }
    }
}

fn amend(store: &mut Store, change: &NameChange) -> Result<()> {
    let amended = store.amend(change).wrap_err("The name was not changed")?;
    let told = wording::amended(change, &amended);
    match amended.finding {
        Finding::Changed => output::done(&told),
        Finding::Nobody => Err(eyre!(told).suggestion("`guesscade history` shows who has played.")),
        Finding::WouldMerge => Err(eyre!(told)
            .suggestion("Choose another name, or add --merge to make the two one player for good.")),
    }
}

fn import(store: &mut Store, file: &UserFile) -> Result<()> {
    const MOST_SKIPPED_NAMED: usize = 100;
    let Found { items: found, mut account } = file.read(reading::scores::read)?;
    let lines = count(account.skipped.len(), "line");
    account.skipped.truncate(MOST_SKIPPED_NAMED);
    asking::tell(&account);
    let (total, mut entropy) = (found.len(), runtime::system_entropy());
    let added = store.import(found, || GameId::random(&mut entropy)).wrap_err("Nothing was imported")?;
    let scores = count(added, "score");
    output::done(&format!("Imported {scores}; {} already there; {lines} skipped.", total - added))
}

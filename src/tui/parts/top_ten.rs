//! A leaderboard as lines, with its empty places shown.

use ratatui::style::Style;
use ratatui::text::Line;

use super::Canvas;
use super::rows::{self, Rows};
use crate::records::GameId;
use crate::records::statistics::Form;
use crate::records::{
    BoardName,
    leaderboard::{Leaderboard, PLACES},
};
use crate::text::grouped;

/// A line has room for the date from this width on.
const WITH_DATE: usize = 36;

pub struct Place {
    name: String,
    score: String,
    date: String,
    is_fresh: bool,
}

impl Place {
    /// The scores of the game `fresh` stand out.
    pub fn all_on(board: Option<&Leaderboard>, fresh: Option<&GameId>) -> Vec<Self> {
        let scores = board.into_iter().flat_map(|board| &board.scores);
        scores
            .map(|score| Self {
                name: score.name.to_string(),
                score: grouped(score.score),
                date: score.date.to_string(),
                is_fresh: Some(&score.id) == fresh,
            })
            .collect()
    }

    pub fn of_form(form: &Form) -> Self {
        Self {
            name: form.name.to_string(),
            score: format!("{:.1}", form.mean()),
            date: form.date.to_string(),
            is_fresh: false,
        }
    }
}

pub fn lines(places: &[Place], canvas: &Canvas, width: usize) -> Rows {
    let digits = places.iter().map(|place| place.score.len()).max().unwrap_or(0);
    let line = |rank: usize| {
        let Some(place) = places.get(rank - 1) else {
            return Line::styled(format!("{:<width$}", format!("{rank:>3} ---")), canvas.palette.muted);
        };
        let date = if width >= WITH_DATE { format!("  {}", place.date) } else { String::new() };
        let name = rows::fit(&place.name, width.saturating_sub(6 + digits + date.len()));
        let (pointer, style) = match rank {
            _ if place.is_fresh => ("▶", canvas.palette.good.reversed().bold()),
            1 => (" ", canvas.palette.gold.bold()),
            _ => (" ", Style::new()),
        };
        Line::styled(format!("{pointer}{rank:>2} {name} {:>digits$}{date} ", place.score), style)
    };
    (1..=PLACES).map(line).collect()
}

/// A stored board in two columns, for where it shares the screen.
pub fn compact(name: &BoardName, fresh: Option<&GameId>, canvas: &Canvas) -> Rows {
    let places = Place::all_on(canvas.world.overview.scores.board(name), fresh);
    let width = if canvas.is_roomy() { 46 } else { (canvas.column() / 2).min(32) };
    let mut first = lines(&places, canvas, width);
    let second = first.split_off(PLACES / 2);
    rows::beside([first, second], if canvas.is_tight() { 0 } else { 3 })
}

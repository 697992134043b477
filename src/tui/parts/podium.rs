//! The first three players, each on a step as high as their rank.

use ratatui::text::Line;

use super::rows::{self, Rows};
use super::{Canvas, marked_name};
use crate::app::screens::Results;
use crate::games::Seat;

/// Empty if it doesn't fit in `height` rows.
pub fn podium(results: &Results, canvas: &Canvas, height: usize) -> Rows {
    let rise = if canvas.is_roomy() && height >= 10 { 3 } else { 1 };
    let width = (canvas.column() / 3).min(if rise > 1 { 28 } else { 18 }) - 1;
    let step = |&seat: &Seat| {
        let (standing, colour) = (&results.standings[seat.0], canvas.palette.player(seat));
        let tall = (4 - standing.rank.min(3)) * rise;
        let face = |row| if row == (tall - 1) / 2 { standing.rank.to_string() } else { String::new() };
        let mut lines = rows::blank(3 * rise - tall);
        lines.push(Line::styled(
            rows::centred(&marked_name(seat, &standing.name, width), width),
            colour.bold(),
        ));
        lines.extend(
            (0..tall).map(|row| Line::styled(rows::centred(&face(row), width), colour.reversed().bold())),
        );
        lines
    };
    let ranking = results.ranking();
    let steps = [1, 0, 2].into_iter().filter_map(|place| ranking.get(place)).map(step);
    if height > 3 * rise { rows::beside(steps, 1) } else { Rows::new() }
}

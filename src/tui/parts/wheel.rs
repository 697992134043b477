//! The wheel of Wheel Show, standing or spinning.

use std::f64::consts::TAU;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Canvas;
use super::rows::{self, Rows};
use crate::app::wording;
use crate::games::wheel::{Prize, WHEEL, Wedge};

/// The share of a spin's time after which the wheel rests.
const STOPS_AT: f64 = 0.75;
const HUB: f64 = 0.3;

/// Where the pointer is, in wedges, part of the way through a spin.
pub fn position(from: Wedge, to: Wedge, progress: f64) -> f64 {
    let distance = WHEEL.len() + (WHEEL.len() + to.place() - from.place()) % WHEEL.len();
    let slowing = 1.0 - (1.0 - (progress / STOPS_AT).min(1.0)).powi(2);
    from.place() as f64 + distance as f64 * slowing
}

fn wedge_at(position: f64) -> Wedge {
    Wedge::from(position.round().rem_euclid(WHEEL.len() as f64) as usize)
}

fn colour(wedge: Wedge, canvas: &Canvas) -> Style {
    match wedge.prize() {
        Prize::Money(_) => canvas.palette.rainbow(wedge.place()),
        Prize::LoseATurn => canvas.palette.text,
        Prize::Bankrupt => canvas.palette.muted,
    }
}

/// The pointer, the disc, and the name of the wedge under the pointer: `height` rows in all.
pub fn disc(position: f64, canvas: &Canvas, height: usize) -> Rows {
    // Half a cell is about square, so a disc of n rows is 2n of those high and wide.
    let radius = height.saturating_sub(2);
    let pixel = |x: usize, y: usize| {
        let [across, down] = [x, y].map(|along| (along as f64 + 0.5) / radius as f64 - 1.0);
        (HUB..=1.0)
            .contains(&libm::hypot(across, down))
            .then(|| wedge_at(position + libm::atan2(across, -down) / TAU * WHEEL.len() as f64))
    };
    let is_shaded = !canvas.palette.has_colour || canvas.world.config.ascii;
    let cell = |x, row: usize| match (pixel(x, 2 * row), pixel(x, 2 * row + 1)) {
        (None, None) => Span::raw(" "),
        (Some(wedge), _) | (_, Some(wedge)) if is_shaded => {
            Span::styled(["█", "░", "▒"][wedge.place() % 3], colour(wedge, canvas))
        }
        (Some(upper), None) => Span::styled("▀", colour(upper, canvas)),
        (None, Some(lower)) => Span::styled("▄", colour(lower, canvas)),
        (Some(upper), Some(lower)) if upper == lower => Span::styled("█", colour(upper, canvas)),
        // The terminal's own text colour can only be a foreground.
        (Some(upper), Some(lower)) if lower.prize() == Prize::LoseATurn => {
            Span::styled("▄", over(lower, upper, canvas))
        }
        (Some(upper), Some(lower)) => Span::styled("▀", over(upper, lower, canvas)),
    };
    let mut lines = vec![Line::styled("▼▼", Style::new().bold())];
    lines.extend((0..radius).map(|row| (0..2 * radius).map(|x| cell(x, row)).collect::<Line>()));
    lines.push(label(wedge_at(position), canvas).into());
    rows::column(lines, (2 * radius).max(13))
}

fn over(front: Wedge, back: Wedge, canvas: &Canvas) -> Style {
    colour(front, canvas).bg(colour(back, canvas).fg.unwrap_or_default())
}

fn label(wedge: Wedge, canvas: &Canvas) -> Span<'static> {
    Span::styled(rows::centred(&wording::prize(wedge.prize()), 13), colour(wedge, canvas).reversed().bold())
}

/// The wedges going past the pointer, as one line.
pub fn ticker(position: f64, canvas: &Canvas) -> Line<'static> {
    let reach = ((canvas.column() - 15) / 22).min(3) as i32;
    let wedge = |step: i32| match (step, wedge_at(position + f64::from(step))) {
        (0, wedge) => vec![Span::raw("▶"), label(wedge, canvas), Span::raw("◀")],
        (_, wedge) => {
            vec![Span::styled(rows::centred(&wording::prize(wedge.prize()), 11), colour(wedge, canvas))]
        }
    };
    (-reach..=reach).flat_map(wedge).collect()
}

//! The wheel with its values: a disc where there is room, and a drum where there isn't.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::app::games::wheel_show as words;
use crate::games::wheel_show::{Prize, WHEEL, Wedge};
use crate::tui::look::Look;
use crate::tui::widgets::middle;

/// The share of a spin's time after which the wheel rests.
const STOPS_AT: f64 = 0.75;
/// In rows. A smaller disc has no room for its values.
const SMALLEST_DISC: u16 = 17;
/// A smaller disc writes its thousands as 1K.
const ROOMY_DISC: u16 = 21;
const DRUM_WIDTH: u16 = 16;
/// Shares of the radius.
const HUB: f64 = 0.36;
const VALUES_AT: f64 = 0.84;
/// For every second value of a small disc, where they would run into each other.
const INNER_VALUES_AT: f64 = 0.66;

pub struct Wheel<'a> {
    /// What is under the pointer, counted in wedges.
    position: f64,
    look: &'a Look,
}

impl<'a> Wheel<'a> {
    pub fn standing(at: Wedge, look: &'a Look) -> Self {
        Self { position: at.place() as f64, look }
    }

    pub fn spinning(from: Wedge, to: Wedge, progress: f64, look: &'a Look) -> Self {
        let distance = WHEEL.len() + (WHEEL.len() + to.place() - from.place()) % WHEEL.len();
        let left = 1.0 - (progress / STOPS_AT).min(1.0);
        Self { position: from.place() as f64 + distance as f64 * (1.0 - left * left), look }
    }

    /// The columns that it wants of that much room.
    pub fn width(columns: u16, rows: u16) -> u16 {
        let disc = rows.saturating_sub(1).min(columns / 2);
        if disc >= SMALLEST_DISC { 2 * disc } else { DRUM_WIDTH }
    }

    /// The wedge that is `steps` on from the pointer.
    fn wedge(&self, steps: f64) -> Wedge {
        Wedge::from((self.position + steps).round().rem_euclid(WHEEL.len() as f64) as usize)
    }

    fn colour(&self, wedge: Wedge) -> Style {
        match wedge.prize() {
            Prize::Money(_) => self.look.palette.rainbow(wedge.place()),
            Prize::LoseATurn | Prize::Bankrupt => self.look.palette.muted,
        }
    }

    fn under_pointer(&self, width: usize) -> Span<'static> {
        let wedge = self.wedge(0.0);
        Span::styled(format!("{:^width$}", words::prize(wedge.prize())), self.colour(wedge).reversed().bold())
    }

    fn disc(&self, area: Rect, buf: &mut Buffer) {
        let rows = (area.height - 1).min(area.width / 2);
        let [pointer, disc] = Layout::vertical([Length(1), Fill(1)]).areas(middle(area, 2 * rows, rows + 1));
        Line::styled("▼▼", Style::new().bold()).centered().render(pointer, buf);

        // Half a cell is about square, so the radius is `rows` of those each way.
        let (radius, per_turn) = (f64::from(rows), WHEEL.len() as f64 / TAU);
        let pixel = |x: u16, y: u16| {
            let [across, down] = [x, y].map(|along| (f64::from(along) + 0.5) / radius - 1.0);
            let is_on_disc = (HUB * HUB..=1.0).contains(&(across * across + down * down));
            is_on_disc.then(|| self.wedge(libm::atan2(across, -down) * per_turn))
        };
        let is_solid = |wedge: Wedge| self.look.palette.has_colour || wedge.place().is_multiple_of(2);
        for position in disc.positions() {
            let (x, y) = (position.x - disc.x, 2 * (position.y - disc.y));
            let (symbol, style) = match (pixel(x, y), pixel(x, y + 1)) {
                (None, None) => continue,
                (Some(wedge), _) | (_, Some(wedge)) if !is_solid(wedge) => ("░", self.colour(wedge)),
                (Some(wedge), _) | (_, Some(wedge)) if !self.look.can_fill() => {
                    (" ", self.colour(wedge).reversed())
                }
                (Some(upper), None) => ("▀", self.colour(upper)),
                (None, Some(lower)) => ("▄", self.colour(lower)),
                (Some(upper), Some(lower)) if upper == lower => (" ", self.colour(upper).reversed()),
                (Some(upper), Some(lower)) => {
                    ("▀", self.colour(upper).bg(self.colour(lower).fg.unwrap_or_default()))
                }
            };
            buf[position].set_symbol(symbol).set_style(style);
        }

        let mut write = |text: Span, area: Rect| {
            Clear.render(area, buf);
            buf.set_style(area, self.look.palette.base);
            text.render(area, buf);
        };
        for wedge in (0..WHEEL.len()).map(Wedge::from) {
            let angle = (wedge.place() as f64 - self.position) / per_turn;
            let label = label(wedge.prize(), rows);
            let at = if rows < ROOMY_DISC && wedge.place() % 2 == 1 { INNER_VALUES_AT } else { VALUES_AT };
            let x = radius * (1.0 + at * libm::sin(angle)) - label.len() as f64 / 2.0;
            let y = radius * (1.0 - at * libm::cos(angle)) / 2.0;
            let place = Rect::new(disc.x + x.round() as u16, disc.y + y as u16, label.len() as u16, 1);
            let style = if is_solid(wedge) { self.colour(wedge).reversed() } else { self.colour(wedge) };
            write(Span::styled(label, style.bold()), place.intersection(disc));
        }
        let prize = self.under_pointer(7);
        let hub = middle(disc, prize.width() as u16, 1);
        write(prize, hub);
    }

    fn drum(&self, area: Rect, buf: &mut Buffer) {
        for (row, steps) in area.rows().zip(-i32::from(area.height / 2)..) {
            let wedge = self.wedge(steps.into());
            let line = match steps {
                0 => Line::from(vec!["▶".into(), self.under_pointer(13), "◀".into()]),
                _ => Line::from(Span::styled(words::prize(wedge.prize()), self.colour(wedge))),
            };
            line.centered().render(row, buf);
        }
    }
}

fn label(prize: Prize, rows: u16) -> String {
    if rows < ROOMY_DISC { words::wedge(prize).replace("000", "K") } else { words::wedge(prize) }
}

impl Widget for Wheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let has_room = area.height > SMALLEST_DISC && area.width >= 2 * SMALLEST_DISC;
        if has_room { self.disc(area, buf) } else { self.drum(area, buf) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn the_disc_shows_every_value_wherever_it_stands() {
        let look = look();
        for (at, rows) in
            (0..WHEEL.len()).flat_map(|at| [SMALLEST_DISC, 18, ROOMY_DISC, 24].map(|rows| (at, rows)))
        {
            let disc = rendered(Wheel::standing(at.into(), &look), 2 * rows, rows + 1);
            for prize in WHEEL {
                let wedges = WHEEL.iter().filter(|&&other| other == prize).count();
                assert!(disc.matches(&label(prize, rows)).count() >= wedges, "{prize:?}\n{disc}");
            }
        }
    }

    #[test]
    fn a_spin_ends_on_its_wedge() {
        let drum = rendered(Wheel::spinning(20.into(), 3.into(), 1.0, &look()), 15, 3);
        assert_eq!(drum.lines().map(str::trim).collect::<Vec<_>>(), ["800", "▶  Bankrupt   ◀", "2,000"]);
    }
}

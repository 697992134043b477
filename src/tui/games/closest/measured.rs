//! The pictures of things to measure by eye.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Fill, Widget};

use super::counted::Grid;
use crate::games::closest::puzzle::{GARDEN, HOUR, HUT, Pour, ROCK, SEA, Shape, Spot, WORM};
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, middle};

/// A picture with so many rows has room for detail.
const ROOMY: u16 = 12;

/// The cells of the shape fill in order, so the share is as exact as the window allows.
pub fn filled(shape: Shape, pour: Pour, percent: u8, look: &Look, area: Rect, buf: &mut Buffer) {
    // A small window has few rows, so the shape is stretched to have more cells.
    let area = middle(area, area.height * if area.height < ROOMY { 4 } else { 3 }, area.height);
    let point = |cell: &Position| {
        let across = (f64::from(cell.x - area.x) + 0.5) / f64::from(area.width);
        let down = (f64::from(cell.y - area.y) + 0.5) / f64::from(area.height);
        (2.0 * across - 1.0, 1.0 - 2.0 * down)
    };
    let mut cells: Vec<Position> = area.positions().filter(|cell| is_inside(shape, point(cell))).collect();
    cells.sort_by(|a, b| depth(pour, point(a)).total_cmp(&depth(pour, point(b))));
    let (full, palette) = ((cells.len() * usize::from(percent) + 50) / 100, &look.palette);
    let colour = match shape {
        Shape::Ball => palette.cool,
        Shape::Heart => palette.bad,
        Shape::Diamond => palette.accent,
        Shape::Mountain => palette.good,
    };
    for (place, cell) in cells.into_iter().enumerate() {
        let (symbol, style) = if place < full { ("█", colour) } else { ("░", palette.muted) };
        buf[cell].set_symbol(symbol).set_style(style);
    }
}

pub fn flag(at: u16, top: u16, look: &Look, area: Rect, buf: &mut Buffer) {
    let palette = &look.palette;
    let (pole, cloth) = ((area.height / 3).max(4), (area.width / 10).max(4));
    let label = if area.height < ROOMY { 1 } else { 4 };
    let area = middle(area, area.width.saturating_sub(2), pole + 1 + label);
    let [sky, ground, labels] = Layout::vertical([Constraint::Fill(1), Length(1), Length(label)]).areas(area);
    Line::styled(format!("┗{}┛", "━".repeat(ground.width.saturating_sub(2).into())), palette.good)
        .render(ground, buf);

    let digits = top.to_string();
    let [start, _, end] =
        Layout::horizontal([Length(label), Constraint::Fill(1), Length(label * digits.len() as u16)])
            .areas(labels);
    Banner::new(0, palette.text, look).render(start, buf);
    Banner::new(digits, palette.text, look).render(end, buf);

    let share = f64::from(at.min(top)) / f64::from(top.max(1));
    let x = sky.x + (share * f64::from(sky.width.saturating_sub(1))).round() as u16;
    Line::styled("┻", palette.good).render(Rect { x, width: 1, ..ground }.intersection(ground), buf);
    for (row, y) in (sky.top()..sky.bottom()).enumerate() {
        let half = usize::from(pole / 4);
        let width = cloth * (half + 1).saturating_sub(row.abs_diff(half)) as u16 / (half as u16 + 1);
        // The cloth flies toward the middle, where there is room for it.
        let left = if share < 0.5 { x + 1 } else { x.saturating_sub(width) };
        Fill::new("█").style(palette.bad).render(Rect::new(left, y, width, 1).intersection(sky), buf);
        Line::styled("┃", palette.text).render(Rect::new(x, y, 1, 1).intersection(sky), buf);
    }
}

pub fn snake(path: &[Spot], look: &Look, area: Rect, buf: &mut Buffer) {
    // A pixel is half a cell high. There is one for each spot, and one between neighbours.
    let (columns, rows) = (2 * u16::from(GARDEN.0) - 1, 2 * u16::from(GARDEN.1) + 2);
    let scale = (area.width / columns).min(2 * area.height / rows).max(1);
    let used = path.iter().map(|spot| spot.0.saturating_add(1)).fold(WORM, u8::max);
    let garden = middle(area, (2 * u16::from(used) - 1) * scale, rows * scale / 2);
    let worm: Vec<Spot> = (0..WORM).map(|x| Spot(x, GARDEN.1)).collect();
    let palette = &look.palette;
    let label = Rect {
        x: garden.x + 2 * u16::from(WORM) * scale,
        y: garden.bottom().saturating_sub(scale.div_ceil(2)),
        width: 2,
        height: 1,
    };
    Line::styled(WORM.to_string(), palette.warm.bold()).render(label.intersection(area), buf);
    // The worm lies a pixel lower, so that it shares no cell with the snake.
    for (body, lower, [skin, head]) in
        [(path, 0, [palette.good, palette.gold]), (&worm, 1, [palette.warm; 2])]
    {
        for (place, step) in body.windows(2).enumerate() {
            let [(x, y), (to_x, to_y)] =
                [step[0], step[1]].map(|Spot(x, y)| (2 * u16::from(x), 2 * u16::from(y) + lower));
            let pixels = Rect::new(
                x.min(to_x) * scale,
                y.min(to_y) * scale,
                (x.abs_diff(to_x) + 1) * scale,
                (y.abs_diff(to_y) + 1) * scale,
            );
            paint(pixels, if place + 2 == body.len() { head } else { skin }, garden, buf);
        }
    }
}

/// A clock with one hand, and no mark but the one at the top.
pub fn timer(minutes: u8, look: &Look, area: Rect, buf: &mut Buffer) {
    let side = (2 * area.height).min(area.width);
    let (face, radius) = (middle(area, side, side / 2), f64::from(side) / 2.0);
    let (sine, cosine) = (TAU * f64::from(minutes) / f64::from(HOUR)).sin_cos();
    for pixel in Rect::new(0, 0, side, side).positions() {
        let (x, y) = (f64::from(pixel.x) + 0.5 - radius, radius - f64::from(pixel.y) - 0.5);
        let (along, aside) = (x * sine + y * cosine, x * cosine - y * sine);
        let is_rim = (radius - 1.0..=radius).contains(&x.hypot(y));
        let is_hand = (0.0..radius - 2.0).contains(&along) && aside.abs() <= (radius / 20.0).max(0.6);
        if is_rim || is_hand {
            let colour = if is_rim { look.palette.cool } else { look.palette.gold };
            paint(Rect::new(pixel.x, pixel.y, 1, 1), colour, face, buf);
        }
    }
    Line::styled(format!(" {HOUR} "), look.palette.text.bold())
        .render(Rect { y: face.y, ..middle(face, 4, 1) }, buf);
}

pub fn island(land: &[Spot], look: &Look, area: Rect, buf: &mut Buffer) {
    // The rock lies off to the left. A square is twice as wide as it is high.
    let (shore, palette) = (ROCK.0 + 1, &look.palette);
    let (columns, rows) = (u16::from(SEA.0 + shore), u16::from(SEA.1));
    let scale = (area.width / columns / 2).min(area.height / rows).max(1);
    let grid = Grid::new(Spot(SEA.0 + shore, SEA.1), middle(area, 2 * scale * columns, scale * rows));
    for &Spot(x, y) in land {
        Fill::new("█").style(palette.good).render(grid.at(Spot(x.saturating_add(shore), y)), buf);
    }
    let rock = grid.at(Spot(0, 2)).union(grid.at(Spot(ROCK.0 - 1, 1 + ROCK.1)));
    Fill::new("█").style(palette.warm).render(rock.intersection(area), buf);
    let label = Rect { width: rock.width, ..grid.at(Spot(0, 2 + ROCK.1)) }.intersection(area);
    Line::styled((ROCK.0 * ROCK.1).to_string(), palette.warm.bold()).centered().render(label, buf);
}

pub fn tower(height: u8, look: &Look, area: Rect, buf: &mut Buffer) {
    let width = (area.height / 2).max(6);
    let bar = |height: u8, label: String, colour: Style| {
        Bar::new(height.into()).text_value(label).style(colour).value_style(colour.reversed().bold())
    };
    let bars = [bar(HUT, HUT.to_string(), look.palette.warm), bar(height, "?".into(), look.palette.cool)];
    BarChart::new(bars).bar_width(width).bar_gap(width).render(middle(area, 3 * width, area.height), buf);
}

/// Half blocks keep the shape without colour, which a canvas of coloured backgrounds would not.
fn paint(pixels: Rect, style: Style, area: Rect, buf: &mut Buffer) {
    for pixel in pixels.positions() {
        let cell = Position::new(area.x.saturating_add(pixel.x), area.y.saturating_add(pixel.y / 2));
        if area.contains(cell) {
            let half = if pixel.y % 2 == 0 { "▀" } else { "▄" };
            let symbol = if [" ", half].contains(&buf[cell].symbol()) { half } else { "█" };
            buf[cell].set_symbol(symbol).set_style(style);
        }
    }
}

/// Both coordinates run from -1 to 1, and `y` points up.
fn is_inside(shape: Shape, (x, y): (f64, f64)) -> bool {
    match shape {
        Shape::Ball => x.hypot(y) <= 1.0,
        Shape::Heart => (x.abs() - 0.48).hypot(y - 0.45) <= 0.54 || (y < 0.3 && x.abs() <= 0.8 * (y + 1.0)),
        Shape::Diamond => x.abs() + y.abs() <= 1.05,
        Shape::Mountain => 2.0 * x.abs() <= 1.0 - y,
    }
}

/// The deepest points fill first.
fn depth(pour: Pour, (x, y): (f64, f64)) -> f64 {
    match pour {
        Pour::Rising => y,
        Pour::Slanting => x + y,
        Pour::Outward => x.hypot(y),
    }
}

//! The rows of tiles. Each mark has a shape of its own, as well as a colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use crate::games::word_code::{Mark, TRIES_ALONE, WordCodeView};
use crate::tui::look::Look;
use crate::tui::palette;
use crate::tui::widgets::{Banner, inside, middle};

/// The columns and rows of a tile, with any gap after it. The biggest comes first.
const TILES: [(u16, u16); 7] = [(15, 7), (12, 6), (9, 5), (8, 4), (6, 3), (5, 3), (3, 1)];

pub fn colour(mark: Option<Mark>, look: &Look) -> Style {
    match mark {
        Some(Mark::InPlace) => look.palette.good,
        Some(Mark::Elsewhere) => look.palette.gold,
        Some(Mark::Absent) => look.palette.muted,
        None => look.palette.text,
    }
}

/// Without colour only a letter in place is filled, so that the two can still be told apart.
fn is_filled(mark: Option<Mark>, look: &Look) -> bool {
    mark == Some(Mark::InPlace) || (mark == Some(Mark::Elsewhere) && look.palette.has_colour)
}

/// A tile or a key in three cells.
pub fn small_tile(letter: char, mark: Option<Mark>, look: &Look) -> Span<'static> {
    let text = match mark {
        Some(Mark::InPlace) => format!("[{letter}]"),
        Some(Mark::Elsewhere) => format!("({letter})"),
        Some(Mark::Absent) | None => format!(" {letter} "),
    };
    let style = if mark == Some(Mark::Absent) { colour(mark, look) } else { colour(mark, look).bold() };
    Span::styled(text, if is_filled(mark, look) { style.reversed() } else { style })
}

pub struct Tile<'a> {
    /// `None` for an empty tile.
    pub letter: Option<char>,
    pub mark: Option<Mark>,
    pub look: &'a Look,
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { letter, mark, look } = self;
        if area.height < 3 {
            return small_tile(letter.unwrap_or('·'), mark, look).render(area, buf);
        }
        let colour = if letter.is_some() { colour(mark, look) } else { look.palette.muted };
        let border = match mark {
            Some(Mark::InPlace) => BorderType::Thick,
            Some(Mark::Elsewhere) => BorderType::Double,
            Some(Mark::Absent) | None => BorderType::Rounded,
        };
        // A big letter takes three rows. Four leave room for borders only at the sides, and a lip below.
        let has_four_rows = area.height == 4;
        let [area, lip] = Layout::vertical([Fill(1), Length(has_four_rows.into())]).areas(area);
        let is_flat = has_four_rows && letter.is_some();
        let frame = Block::new().borders(if is_flat { Borders::LEFT | Borders::RIGHT } else { Borders::ALL });
        let face = inside(frame.border_type(border).border_style(colour), area, buf);
        let banner = Banner::new(Line::styled(String::from_iter(letter), colour), look).framed();
        if is_filled(mark, look) {
            // A big letter reaches the border, and can't be read unless the colour goes on around it.
            buf.set_style(if banner.is_big_in(face) && !is_flat { area } else { face }, colour.reversed());
            Line::styled("▀".repeat(face.width.into()), colour).centered().render(lip, buf);
        }
        banner.render(face, buf);
    }
}

pub struct Rows<'a> {
    pub view: &'a WordCodeView,
    /// What is being typed, for the row after the last try.
    pub typed: Option<&'a str>,
    /// How far the last try has flipped, from 0 to 1.
    pub flipped: f64,
    pub look: &'a Look,
}

impl Rows<'_> {
    fn row(&self, place: usize, width: u16, area: Rect, buf: &mut Buffer) {
        let Self { view, look, .. } = *self;
        let made = view.tries.get(place);
        let text = match (made, self.typed) {
            (Some(one), _) => one.guess.to_string(),
            (None, Some(typed)) if place == view.tries.len() => view.language.without_ligatures(typed.trim()),
            (None, _) => String::new(),
        };
        for (at, x) in (0..view.length).zip((area.x..).step_by(width.into())) {
            let turned = if place + 1 == view.tries.len() {
                self.flipped * view.length as f64 - at as f64
            } else {
                1.0
            };
            let tile = Rect { x, width: width - u16::from(width > 5), ..area }.intersection(area);
            let mark = if turned > 0.5 { made.map(|one| one.answer[at]) } else { None };
            if (0.25..0.75).contains(&turned) {
                // Half way round, only its edge shows.
                Line::styled("━".repeat(tile.width.into()), colour(mark, look))
                    .render(middle(tile, tile.width, 1), buf);
            } else {
                Tile { letter: text.chars().nth(at), mark, look }.render(tile, buf);
            }
        }
        if let Some(one) = made
            && view.seats.count() > 1
        {
            let beside = Rect { x: area.x + width * view.length as u16, ..area }.intersection(area);
            Span::styled(palette::mark(one.seat), look.palette.player(one.seat))
                .render(middle(beside, 1, 1), buf);
        }
    }
}

/// The tiles are the biggest that fit. If none do, the earliest tries are left out.
impl Widget for Rows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (length, beside) = (self.view.length as u16, u16::from(self.view.seats.count() > 1));
        let rows = (self.view.tries.len() + usize::from(self.typed.is_some())).max(TRIES_ALONE);
        let fits = |&(width, height): &(u16, u16)| {
            width * length + beside <= area.width && usize::from(height) * rows <= area.height.into()
        };
        let (width, height) = TILES.into_iter().find(fits).unwrap_or(TILES[TILES.len() - 1]);
        let shown = rows.min((area.height / height).into());
        let hidden = (self.view.tries.len() + usize::from(self.typed.is_some())).saturating_sub(shown);
        let board = middle(area, width * length + beside, height * shown as u16);
        for (place, row) in (hidden..).zip(board.rows().step_by(height.into())) {
            self.row(place, width, Rect { height, ..row }, buf);
        }
    }
}

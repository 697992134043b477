//! A row of digits and pegs for each try.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tile::DigitTile;
use crate::app::games::codebreaker as words;
use crate::app::wording::labels;
use crate::games::Player;
use crate::games::codebreaker::{CodebreakerView, LENGTH, Pegs, TRIES_ALONE, Try};
use crate::tui::look::Look;
use crate::tui::widgets::middle;

pub const EXACT: &str = "●";
pub const NEAR: &str = "○";

const NAME_WIDTH: u16 = 16;

/// The columns and rows of a tile, with the gap after it. The biggest comes first.
const TILES: [(u16, u16); 7] = [(11, 11), (9, 6), (8, 6), (5, 5), (5, 4), (5, 3), (4, 1)];
/// A try's number before its tiles, and the least that its answer needs after them.
const MARGINS: (u16, u16) = (2, 8);

pub struct PegRows<'a> {
    pub view: &'a CodebreakerView,
    pub players: &'a [Player],
    /// What is being typed, for the row after the last try.
    pub typed: Option<&'a str>,
    pub look: &'a Look,
}

impl PegRows<'_> {
    fn pegs(&self, Pegs { exact, near }: Pegs, gap: &str) -> Line<'static> {
        let palette = &self.look.palette;
        let pegs = [
            (EXACT, exact, palette.good),
            (NEAR, near, palette.warm),
            ("·", LENGTH - exact - near, palette.muted),
        ];
        pegs.into_iter()
            .map(|(peg, times, style)| Span::styled(format!("{peg}{gap}").repeat(times), style.bold()))
            .collect()
    }

    /// With the style of each.
    fn digits(&self, place: usize) -> Vec<(char, Style)> {
        let palette = &self.look.palette;
        let typed = if place == self.view.tries.len() { self.typed } else { None };
        let (text, style) = match (self.view.tries.get(place), typed) {
            (Some(one), _) if Some(one.guess) == self.view.secret => (one.guess.to_string(), palette.good),
            (Some(one), _) if self.view.seats.count() > 1 => {
                (one.guess.to_string(), palette.player(one.seat))
            }
            (Some(one), _) => (one.guess.to_string(), palette.cool),
            (None, Some(typed)) => {
                (format!("{:_<LENGTH$}", typed.replace(|c: char| !c.is_ascii_digit(), "")), palette.gold)
            }
            (None, None) => ("·".repeat(LENGTH), palette.muted),
        };
        let is_the_code = self.view.tries.get(place).is_some_and(|one| Some(one.guess) == self.view.secret);
        let is_struck =
            |c: char| !is_the_code && c.to_digit(10).is_some_and(|digit| self.view.struck[digit as usize]);
        text.chars().take(LENGTH).map(|c| (c, if is_struck(c) { palette.muted } else { style })).collect()
    }

    /// The pegs, what they mean and whose try it was, in as many lines as there is room for.
    fn answer(&self, &Try { seat, answer: pegs, .. }: &Try, area: Rect, buf: &mut Buffer) {
        let Self { view, look, .. } = *self;
        let name = |room: u16| {
            if view.seats.count() == 1 {
                return None;
            }
            let player = self.players.get(seat.0)?;
            Some(look.player(seat, &player.name, room.min(NAME_WIDTH)))
        };
        let mut line = self
            .pegs(pegs, if area.width < MARGINS.1 || area.height == 1 && area.width < 16 { "" } else { " " });
        if area.height == 1 {
            let name = name(area.width.saturating_sub(line.width() as u16 + 1));
            let words = Span::styled(format!(" {} ", words::pegs(pegs)), look.palette.text);
            let name_width = if name.is_some() { usize::from(NAME_WIDTH) } else { 0 };
            let has_room_for_words = line.width() + words.width() + name_width <= area.width.into();
            line.extend([if has_room_for_words { words } else { Span::raw(" ") }].into_iter().chain(name));
            return line.render(area, buf);
        }
        let words = words::pegs(pegs);
        let words = words.split(", ").zip([look.palette.good, look.palette.warm]);
        let mut lines: Vec<Line> =
            [line].into_iter().chain(words.map(|(words, style)| Line::styled(words, style.bold()))).collect();
        if let Some(name) = name(area.width) {
            lines.truncate(if area.height > 3 { 3 } else { 1 });
            lines.push(name.into());
        }
        let height = lines.len() as u16;
        Text::from(lines).render(middle(area, area.width, height), buf);
    }

    fn row(&self, place: usize, tile_width: u16, area: Rect, buf: &mut Buffer) {
        let widths = [Length(MARGINS.0), Length(LENGTH as u16 * tile_width), Fill(1)];
        let [number, tiles, answer] =
            Layout::horizontal(widths).spacing(u16::from(area.height == 1)).areas(area);
        Line::styled((place + 1).to_string(), self.look.palette.muted).render(middle(number, 2, 1), buf);
        for ((digit, style), x) in self.digits(place).into_iter().zip((tiles.x..).step_by(tile_width.into()))
        {
            let area = Rect { x, width: (tile_width - 1).max(1), ..tiles }.intersection(tiles);
            DigitTile { digit, style, look: self.look }.render(area, buf);
        }
        if let Some(made) = self.view.tries.get(place) {
            self.answer(made, answer, buf);
        }
    }
}

/// The tries take the biggest tiles that fit, in one column or two. If none do, the earliest are left out.
impl Widget for PegRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = (self.view.tries.len() + usize::from(self.typed.is_some())).max(TRIES_ALONE);
        let row_width = |tile_width: u16| MARGINS.0 + LENGTH as u16 * tile_width + MARGINS.1;
        // The last row needs no gap after it.
        let gap = |height: u16| u16::from(height > 3);
        let room = |height: u16| usize::from((area.height + gap(height)) / height);
        let fits = |&((width, height), columns): &((u16, u16), usize)| {
            usize::from(area.width / row_width(width)) >= columns && room(height) * columns >= rows
        };
        let mut layouts = TILES.into_iter().flat_map(|tile| [(tile, 1), (tile, 2)]);
        let is_tall = usize::from(area.height) >= rows;
        let ((tile_width, height), columns) =
            layouts.find(fits).unwrap_or(((1, 1), if is_tall || area.width < 30 { 1 } else { 2 }));

        let in_a_column = rows.div_ceil(columns).min(room(height)).max(1);
        let pitch = (area.height / in_a_column as u16).clamp(height, height + 1);
        let hidden = rows.saturating_sub(in_a_column * columns);
        let width =
            (area.width / columns as u16).min(row_width(tile_width) + if height == 1 { 38 } else { 8 });
        let board = middle(area, width * columns as u16, pitch * in_a_column as u16);
        for (slot, place) in (hidden..rows).enumerate() {
            let (column, row) = ((slot / in_a_column) as u16, (slot % in_a_column) as u16);

            let area =
                Rect::new(board.x + column * width, board.y + row * pitch, width, height - gap(height))
                    .intersection(area);
            if slot == 0 && hidden > 0 {
                Line::styled(labels::more(hidden + 1), self.look.palette.muted).render(area, buf);
            } else {
                self.row(place, tile_width, area, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Deal, GameKind, Move, View};
    use crate::records::Record;
    use crate::testing::{record, setup};
    use crate::tui::tests::{look, rendered};

    #[test]
    fn all_eight_tries_show_with_their_pegs_even_in_the_smallest_window() {
        let moves = vec![Move::Try("0213".parse().unwrap()); 8];
        let game = Record {
            deal: Deal::Codebreaker("0124".parse().unwrap()),
            moves: moves.into(),
            rules: crate::games::Rules::First,
            ..record(setup(GameKind::Codebreaker, &[""]), "")
        }
        .replay()
        .unwrap();
        let View::Codebreaker(view) = game.view() else { panic!() };
        let board = rendered(PegRows { view, players: &[], typed: None, look: &look() }, 38, 5);
        assert_eq!(board.matches("0213 ●○○·").count(), 8, "{board}");
    }
}

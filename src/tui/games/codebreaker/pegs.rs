//! A row of digits and pegs for each try.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Banner;
use crate::app::games::codebreaker as words;
use crate::app::wording::labels;
use crate::games::Player;
use crate::games::codebreaker::{CodebreakerView, LENGTH, Pegs, TRIES_ALONE, Try};
use crate::tui::look::Look;
use crate::tui::widgets::middle;

pub const EXACT: &str = "●";
pub const NEAR: &str = "○";

/// The rows of a try in big letters, and the columns that go with them.
const BIG: (u16, u16) = (4, 56);
const NAME_WIDTH: u16 = 16;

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
        let typed = self.typed.filter(|_| place == self.view.tries.len());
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

    fn row(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let Self { view, look, .. } = *self;
        let (is_big, is_narrow, made) = (area.height >= BIG.0, area.width < 40, view.tries.get(place));
        let digits_width = if is_big {
            32
        } else if is_narrow {
            4
        } else {
            16
        };
        let [number, digits, answer] = Layout::horizontal([Length(2), Length(digits_width), Fill(1)])
            .spacing(if is_narrow { 1 } else { 2 })
            .areas(area);
        Line::styled((place + 1).to_string(), look.palette.muted)
            .right_aligned()
            .render(middle(number, 2, 1), buf);
        let tile = |(c, style): (char, Style)| match (is_big || is_narrow, c.is_ascii_digit()) {
            (true, _) => vec![Span::styled(c.to_string(), style.bold())],
            (false, is_digit) => vec![
                Span::styled(format!(" {c} "), if is_digit { style.reversed().bold() } else { style }),
                Span::raw(" "),
            ],
        };
        Banner::new(self.digits(place).into_iter().flat_map(tile).collect::<Line>(), look)
            .render(digits, buf);
        let Some(&Try { seat, pegs, .. }) = made else { return };
        let mut line = self.pegs(pegs, if is_narrow { "" } else { " " });
        let room =
            answer.width.saturating_sub(if is_big { 1 } else { line.width() as u16 + 2 }).min(NAME_WIDTH);
        let name = self
            .players
            .get(seat.0)
            .filter(|_| view.seats.count() > 1)
            .map(|player| look.player(seat, &player.name, room));
        let words = Span::styled(format!(" {} ", words::pegs(pegs)), look.palette.text);
        if is_big {
            let lines = vec![line, words.content.trim().to_owned().into(), name.unwrap_or_default().into()];
            return Text::from(lines).render(answer, buf);
        }
        let name_width = if name.is_some() { usize::from(NAME_WIDTH) } else { 0 };
        let has_room_for_words = line.width() + words.width() + name_width <= answer.width.into();
        line.extend([if has_room_for_words { words } else { Span::raw(" ") }].into_iter().chain(name));
        line.render(answer, buf);
    }
}

/// The tries take two columns if one is too short. If they still don't fit, the earliest are left out.
impl Widget for PegRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = (self.view.tries.len() + usize::from(self.typed.is_some())).max(TRIES_ALONE);
        let has_room_for_big = area.width >= BIG.1
            && area.height * (area.width / BIG.1).min(2) >= BIG.0 * rows.next_multiple_of(2) as u16
            && !self.look.is_ascii;
        let height = if has_room_for_big { BIG.0 } else { 1 };
        let columns = if usize::from(area.height / height) >= rows || area.width < 30 { 1 } else { 2 };
        let in_a_column = rows.div_ceil(columns).min(usize::from(area.height / height)).max(1);
        let pitch = (area.height / in_a_column as u16).clamp(1, height + 1);
        let hidden = rows.saturating_sub(in_a_column * columns);
        let width = (area.width / columns as u16).min(if has_room_for_big { BIG.1 + 4 } else { 64 });
        let board = middle(area, width * columns as u16, pitch * in_a_column as u16);
        for (slot, place) in (hidden..rows).enumerate() {
            let (column, row) = ((slot / in_a_column) as u16, (slot % in_a_column) as u16);
            let area =
                Rect::new(board.x + column * width, board.y + row * pitch, width, height).intersection(area);
            if slot == 0 && hidden > 0 {
                Line::styled(labels::more(hidden + 1), self.look.palette.muted).render(area, buf);
            } else {
                self.row(place, area, buf);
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

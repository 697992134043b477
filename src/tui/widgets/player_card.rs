//! A card for each player, with their score as big as fits.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Banner, inside, middle};
use crate::app::wording::labels;
use crate::games::{Name, Seat};
use crate::text::grouped;
use crate::tui::look::{Look, POINTER, caption, card, clip, short_name};

const NARROWEST: u16 = 12;

pub struct PlayerCard<'a> {
    pub seat: Seat,
    pub name: &'a Name,
    pub score: u32,
    /// What the score counts, where that is not plain.
    pub unit: Option<&'static str>,
    /// Such as what is banked, and what the player last did.
    pub notes: Vec<String>,
    pub is_to_move: bool,
    pub is_leading: bool,
    /// Whether it is ticked, in a game in which its digit does that.
    pub tick: Option<bool>,
}

/// With as much of the name as fits in a card that is `width` wide.
pub fn card_frame(seat: Seat, name: &Name, is_to_move: bool, width: u16, look: &Look) -> Block<'static> {
    let label = look.player(seat, name, width.saturating_sub(if is_to_move { 5 } else { 3 }));
    card(&label.content, label.style, is_to_move)
}

/// Its digit takes the place of its mark.
fn frame_to_tick(team: &PlayerCard, is_ticked: bool, width: u16, look: &Look) -> Block<'static> {
    let (colour, digit) = (look.palette.player(team.seat), team.seat.0 + 1);
    let name = short_name(team.name, width.saturating_sub(7));
    let label = if name.ends_with(&format!(" {digit}")) { name } else { format!("{digit} {name}") };
    if !is_ticked {
        return card(&label, colour, false);
    }
    let title = caption(&format!("{label} ✔"), colour.reversed().bold());
    Block::bordered().border_type(BorderType::Thick).border_style(colour).title(title)
}

/// The cards stand side by side. A single row shows the player to move, and as many others as fit.
pub struct PlayerCards<'a> {
    pub cards: Vec<PlayerCard<'a>>,
    pub look: &'a Look,
}

impl PlayerCards<'_> {
    /// The rows that they get in a window of that height.
    pub fn height(&self, window: u16) -> u16 {
        match window {
            _ if self.cards.is_empty() => 0,
            _ if self.look.is_compact => 1,
            ..24 => 4,
            24..36 => 6,
            _ => 7,
        }
    }

    fn draw(&self, card: &PlayerCard, area: Rect, buf: &mut Buffer) {
        let (look, colour) = (self.look, self.look.palette.player(card.seat));
        let frame = match card.tick {
            Some(is_ticked) => frame_to_tick(card, is_ticked, area.width, look),
            None => card_frame(card.seat, card.name, card.is_to_move, area.width, look),
        };
        let inner = frame.inner(area);
        let digits = self.cards.iter().map(|card| card.score.to_string().len() as u16).fold(4, u16::max);
        let score = Banner::new(card.score, look.palette.text, look).sized_for(digits);
        let leads = card.is_leading.then(|| "leads".into());
        let notes = card.unit.map(String::from).into_iter().chain(card.notes.iter().cloned()).chain(leads);
        let is_big = score.is_big_in(inner);
        let as_text = Line::styled(grouped(card.score), look.palette.text.bold()).centered();
        if inner.height > 1 && !is_big {
            let notes = notes.map(|note| Line::styled(clip(&note, inner.width), colour).centered());
            return Text::from_iter([as_text].into_iter().chain(notes)).render(inside(frame, area, buf), buf);
        }
        // The border takes the notes that fit.
        let foot = notes.fold(String::new(), |foot, note| {
            let longer = if foot.is_empty() && card.tick.is_some() {
                clip(&note, inner.width - 2)
            } else if foot.is_empty() {
                note
            } else {
                format!("{foot} · {note}")
            };
            if longer.width() + 2 <= inner.width.into() { longer } else { foot }
        });
        frame.title_bottom(caption(&foot, colour.bold()).centered()).render(area, buf);
        if is_big { score.render(inner, buf) } else { as_text.render(inner, buf) }
    }

    fn strip(&self, width: u16) -> Line<'static> {
        let first = self.cards.iter().position(|card| card.is_to_move).unwrap_or(0);
        let entry = |card: &PlayerCard| {
            let (colour, score) = (self.look.palette.player(card.seat), grouped(card.score));
            let note = card.unit.map(|unit| format!(" {unit}")).unwrap_or_default();
            if !card.is_to_move {
                return Span::styled(format!(" {} {score} ", short_name(card.name, 8)), colour);
            }
            let name = short_name(card.name, 12);
            Span::styled(format!("{POINTER}{name} {score}{note} "), colour.reversed().bold())
        };
        let mut entries: Vec<Span> =
            self.cards.iter().cycle().skip(first).take(self.cards.len()).map(entry).collect();
        loop {
            let hidden = self.cards.len() - entries.len();
            let mut line: Line = entries.iter().cloned().collect();
            if hidden > 0 {
                line.push_span(Span::styled(format!(" {}", labels::more(hidden)), self.look.palette.muted));
            }
            if line.width() <= width.into() || entries.len() <= 1 {
                return line;
            }
            entries.pop();
        }
    }
}

impl Widget for PlayerCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < 3 {
            return self.strip(area.width).centered().render(area, buf);
        }
        // A crowd stands in two rows.
        let rows =
            if usize::from(area.width / NARROWEST) < self.cards.len() && area.height >= 6 { 2 } else { 1 };
        let in_a_row = self.cards.len().div_ceil(rows).max(1);
        // In wider cards the scores would be bigger than the letters of the board.
        let width = (area.width / in_a_row as u16).min(area.width * 3 / 10);
        if width < NARROWEST / 2 {
            return self.strip(area.width).centered().render(middle(area, area.width, 1), buf);
        }
        let rows = Layout::vertical(vec![Fill(1); rows]).split(area);
        for (cards, row) in self.cards.chunks(in_a_row).zip(rows.iter()) {
            let widths = vec![Length(width); cards.len()];
            let areas = Layout::horizontal(widths).flex(Flex::Center).split(*row);
            for (card, area) in cards.iter().zip(areas.iter()) {
                self.draw(card, *area, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::name;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn the_player_to_move_shows_without_colour_and_the_hidden_are_counted() {
        let (look, names) = (look(), ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].map(name));
        let card = |seat| PlayerCard {
            seat: Seat(seat),
            name: &names[seat],
            score: 1_200,
            unit: None,
            notes: Vec::new(),
            is_to_move: seat == 4,
            is_leading: false,
            tick: None,
        };
        let cards = || PlayerCards { cards: (0..6).map(card).collect(), look: &look };
        assert_eq!(rendered(cards(), 38, 1).trim(), "▶ Ed 1,200  Flo 1,200  4 more");
        let row = rendered(cards(), 78, 6);
        assert!(
            row.contains("┏ ▶ ★ Ed") && row.matches('┏').count() == 1 && row.matches("1,200").count() == 6,
            "{row}"
        );
    }
}

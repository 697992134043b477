//! The table of a finished game: ranks, scores, and in a number game every wrong guess.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table, Widget};

use crate::app::wording::{self, labels};
use crate::games::numbers::{Guess, NumbersView, Response};
use crate::games::{GameKind, Measure, Seat, best_first};
use crate::records::Standing;
use crate::text::grouped;
use crate::tui::look::Look;

/// Wrong guesses get a column of their own if it can be this wide, and otherwise go under the name.
const NARROWEST_TRAIL: u16 = 20;
const SCORE_WIDTH: u16 = 8;

pub struct Standings<'a> {
    pub game: GameKind,
    /// In seat order.
    pub standings: &'a [Standing],
    pub numbers: Option<&'a NumbersView>,
    /// How far the points have counted up, from 0 to 1.
    pub counted: f64,
    pub width: u16,
    pub look: &'a Look,
}

struct Columns {
    name: u16,
    secret: u16,
    trail: u16,
}

impl Standings<'_> {
    fn columns(&self) -> Columns {
        let secret = self.numbers.map_or(0, |view| view.range.widest_number().max(6));
        let spare = self.width.saturating_sub(4 + secret + SCORE_WIDTH + 4);
        let names =
            self.standings.iter().map(|standing| Span::raw(standing.name.as_str()).width() as u16 + 2);
        let name = names.max().unwrap_or(0).max(8).min(spare);
        match spare - name {
            trail @ NARROWEST_TRAIL.. => Columns { name, secret, trail },
            _ => Columns { name: spare, secret, trail: 0 },
        }
    }

    /// A player's wrong guesses, as many to a line as fit in `width`.
    fn trail(&self, seat: Seat, width: u16) -> Vec<Line<'static>> {
        let Some(view) = self.numbers else { return Vec::new() };
        let wrong: Vec<&Guess> = view.lanes[seat.0].wrong_guesses().collect();
        let text = |guess: &Guess| {
            format!(
                "{}{} ",
                grouped(guess.number),
                if guess.response == Response::TooLow { "↑" } else { "↓" }
            )
        };
        let widest = wrong.iter().map(|guess| text(guess).chars().count()).max().unwrap_or(1);
        let line = |guesses: &[&Guess]| {
            guesses
                .iter()
                .map(|guess| Span::styled(text(guess), self.look.palette.response(guess.response)))
                .collect()
        };
        wrong.chunks(((usize::from(width) + 1) / widest).max(1)).map(line).collect()
    }

    fn rows(&self) -> Vec<Row<'static>> {
        let Columns { name, secret, trail } = self.columns();
        let ranking = best_first(self.standings.iter().map(|standing| standing.rank));
        let right = |text: String| Line::styled(text, Style::new().bold()).right_aligned();
        let mut rows = Vec::new();
        for seat in ranking {
            let standing = &self.standings[seat.0];
            let counted = if self.game.info().measure == Measure::Points { self.counted } else { 1.0 };
            let mut wrong = self.trail(seat, if trail > 0 { trail } else { name + secret + 9 }).into_iter();
            rows.push(Row::new([
                right(standing.rank.to_string()),
                self.look.player(seat, &standing.name, name).into(),
                right(
                    self.numbers
                        .and_then(|view| view.lanes[seat.0].secret())
                        .map(grouped)
                        .unwrap_or_default(),
                ),
                right(grouped((f64::from(standing.score) * counted) as u32)),
                if trail > 0 { wrong.next().unwrap_or_default() } else { Line::default() },
            ]));
            rows.extend(wrong.map(|line| match trail {
                0 => Row::new([Cell::new(""), Cell::new(line).column_span(3)]),
                _ => Row::new([Cell::new("").column_span(4), Cell::new(line)]),
            }));
        }
        rows
    }

    fn has_wrong_guesses(&self) -> bool {
        self.numbers.is_some_and(|view| view.lanes.iter().any(|lane| lane.guesses.len() > 1))
    }

    pub fn height(&self) -> u16 {
        (self.rows().len() + 1 + usize::from(self.has_wrong_guesses())).try_into().unwrap_or(u16::MAX)
    }
}

impl Widget for Standings<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Columns { name, secret, trail }, muted) = (self.columns(), self.look.palette.muted);
        let header = Row::new([
            Line::raw(labels::RANK),
            Line::raw(labels::PLAYER),
            Line::raw(labels::SECRET).right_aligned(),
            Line::raw(wording::score_heading(self.game)).right_aligned(),
            Line::raw(if self.numbers.is_some() { labels::WRONG_GUESSES } else { "" }),
        ]);
        let legend = self.has_wrong_guesses().then(|| {
            Row::new([Cell::new(Line::styled(labels::GUESS_LEGEND, muted).right_aligned()).column_span(5)])
        });
        let widths = [
            Length(4),
            Length(name),
            Length(secret),
            Length(SCORE_WIDTH),
            if trail > 0 { Fill(1) } else { Length(0) },
        ];
        Table::new(self.rows().into_iter().chain(legend), widths)
            .header(header.style(muted.bold()))
            .render(area, buf);
    }
}

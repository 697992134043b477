//! Number Race, Hi-Lo and Liar.

mod funnel;
mod grid;
mod in_play;
mod lanes;
mod line;

use funnel::Funnel;
use grid::NumberGrid;
use in_play::InPlay;
use lanes::Lanes;
use line::NumberLine;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::prelude::{StatefulWidget, Widget};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::TableState;

use crate::app::games::numbers as words;
use crate::games::numbers::{Candidates, Guess, NumbersView, Response};
use crate::games::{Interval, Player, Seat};
use crate::text::grouped;
use crate::tui::ViewState;
use crate::tui::games::cracking::{MOST_ROWS_WANTED, Tries, TryRow};
use crate::tui::games::{Drawable, Focus, GameKind, Scene, Suspects};
use crate::tui::look::Look;
use crate::tui::palette::Palette;
use crate::tui::widgets::{Sketch, Standings, Tile, lines_of_tiles, middle};

impl Drawable for NumbersView {
    fn draw(&self, scene: Scene, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        InPlay { scene, view: self }.render(area, buf, state);
    }

    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a> {
        // The best guesses would be a hint while the search is still on.
        if self.lanes.len() == 1 && self.lane().found().is_some() {
            return Sketch::of(Funnel { view: self, seat: Seat(0), look });
        }
        Sketch::drawn_by(|area, buf| {
            Lanes { view: self, players, look }.render(area, buf, &mut TableState::new())
        })
    }

    /// Without the room for number lines, it is a list.
    fn moves_made<'a>(&'a self, most: usize, look: &'a Look) -> Sketch<'a> {
        const ROOM_FOR_LINES: u16 = 42;
        let draw = move |area: Rect, buf: &mut Buffer| {
            if area.width >= ROOM_FOR_LINES && most < area.height.into() {
                return Funnel { view: self, seat: Seat(0), look }.render(area, buf);
            }
            let row = |guess: &'a Guess| {
                let line = |area: Rect, buf: &mut Buffer| {
                    in_a_line(guess, area.width, look).render(middle(area, area.width, 1), buf)
                };
                TryRow { tiles: Vec::new(), aside: Some(Sketch::drawn_by(line)) }
            };
            // Arrows take the place of the words only where that saves a guess from being left out.
            let [with_an_arrow, in_words] = [2, 9].map(|more| self.range.widest_number() + more);
            let aside = (if most <= area.height.into() { in_words } else { with_an_arrow }, in_words + 3);
            Tries { rows: self.lane().guesses.iter().map(row).collect(), aside, look }
                .padded_to(most)
                .render(area, buf);
        };
        Sketch::drawn_by(draw).high(most.min(MOST_ROWS_WANTED) as u16)
    }

    fn close_up<'a>(&'a self, focus: Focus, _: &[Player], look: &'a Look) -> Option<Sketch<'a>> {
        let seat = focus.seat;
        // A row for each guess, and one for the legend.
        let rows = self.lanes[seat.0].guesses.len().min(MOST_ROWS_WANTED) as u16 + 1;
        Some(Sketch::of(Funnel { view: self, seat, look }).high(rows))
    }

    /// Each player's secret and wrong guesses.
    fn add_columns(&self, table: &mut Standings) {
        let (width, palette) = (table.make_room(self.range.widest_number().max(6)), &table.look.palette);
        let text = |guess: &Guess| with_an_arrow(guess) + " ";
        let span = |guess: &&Guess| Span::styled(text(guess), colour_of(guess.response, palette));
        for (row, lane) in table.rows.iter_mut().zip(&self.lanes) {
            let wrong: Vec<&Guess> = lane.wrong_guesses().collect();
            let widest = wrong.iter().map(|guess| text(guess).chars().count()).max().unwrap_or(1);
            let lines = wrong.chunks(((usize::from(width) + 1) / widest).max(1));
            row.trail = lines.map(|guesses| guesses.iter().map(span).collect()).collect();
            row.aside = Line::styled(lane.secret().map(grouped).unwrap_or_default(), Style::new().bold());
        }
        table.headings[2] = words::SECRET;
        table.headings[4] = words::WRONG_GUESSES;
        table.legend = self.lanes.iter().any(|lane| lane.guesses.len() > 1).then_some(words::GUESS_LEGEND);
    }
}

pub fn in_a_line(guess: &Guess, width: u16, look: &Look) -> Line<'static> {
    let words = Some(words::guess(guess)).filter(|words| words.len() <= width.into());
    Span::styled(words.unwrap_or_else(|| with_an_arrow(guess)), colour_of(guess.response, &look.palette))
        .into()
}

fn with_an_arrow(guess: &Guess) -> String {
    let arrow = match guess.response {
        Response::TooLow => "↑",
        Response::TooHigh => "↓",
        Response::Correct => "✔",
    };
    format!("{}{arrow}", grouped(guess.number))
}

/// Three guesses, each beside what it leaves. In a race, each is another player's first.
pub fn sample(game: GameKind, look: &Look, area: Rect, buf: &mut Buffer) {
    const LABEL_WIDTH: u16 = 14;
    let (range, is_race) = (Interval::CLASSIC, game == GameKind::Race);
    let start =
        if game == GameKind::Liar { Candidates::Suspects(Suspects::ALL) } else { Candidates::Range(range) };
    let guesses = [(62, Response::TooHigh), (25, Response::TooLow), (44, Response::TooHigh)];
    let mut left = start;
    let rows = lines_of_tiles(guesses.len(), Tile::LEAST, middle(area, 70, area.height));
    for ((seat, (number, response)), row) in (0..).map(Seat).zip(guesses).zip(rows) {
        let guess = Guess { number, response };
        left = if is_race { start } else { left }.after(guess);
        let (mark, colour) = if is_race {
            (look.palette.mark(seat), look.palette.player(seat))
        } else {
            (" ", look.palette.cool)
        };
        let label = format!("{mark} {:<12}", words::guess(&guess));
        let mut line = NumberLine::new(range, left, colour, look).line(row.width.saturating_sub(LABEL_WIDTH));
        line.spans.insert(
            0,
            Span::styled(label, if is_race { colour } else { colour_of(response, &look.palette) }),
        );
        buf.set_line(row.x, row.y, &line, row.width);
    }
}

fn colour_of(response: Response, palette: &Palette) -> Style {
    match response {
        Response::TooLow => palette.cool,
        Response::TooHigh => palette.warm,
        Response::Correct => palette.good,
    }
}

/// Each response in its colour, to show a theme.
pub fn responses(look: &Look) -> Line<'static> {
    let span = |response| {
        Span::styled(format!("  {}  ", words::response(response)), colour_of(response, &look.palette).bold())
    };
    Line::from_iter([Response::TooLow, Response::TooHigh, Response::Correct].map(span))
}

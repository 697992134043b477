//! The players of a race, each with their own number line.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Row, StatefulWidget, TableState, Widget};

use crate::app::games::numbers as words;
use crate::games::numbers::{Candidates, Lane, NumbersView};
use crate::games::{Player, Seat};
use crate::text::count;
use crate::tui::games::numbers::NumberLine;
use crate::tui::look::{Look, caption, clip};
use crate::tui::widgets::{Banner, LongTable, card_frame, inside};

const LOWEST_CARD: u16 = 3;
const TALLEST_CARD: u16 = 7;

/// Cards while they fit, and otherwise a table that follows the player to move.
pub struct Lanes<'a> {
    pub view: &'a NumbersView,
    pub players: &'a [Player],
    pub look: &'a Look,
}

impl Lanes<'_> {
    fn line(&self, seat: Seat) -> NumberLine<'_> {
        let candidates = self.view.lanes[seat.0].candidates;
        NumberLine::new(self.view.range, candidates, self.look.palette.player(seat), self.look)
    }

    /// The player to move, and at the end those who needed the fewest guesses.
    fn stands_out(&self, seat: Seat) -> bool {
        let lanes = || self.view.seats.present().map(|seat| &self.view.lanes[seat.0]);
        if lanes().any(|lane| lane.found().or(lane.revealed).is_none()) {
            return seat == self.view.seats.turn();
        }
        let guesses = |lane: &Lane| lane.found().map(|_| lane.guesses.len());
        guesses(&self.view.lanes[seat.0])
            .is_some_and(|own| lanes().filter_map(guesses).all(|other| own <= other))
    }

    /// What is left, or how the search ended.
    fn progress(&self, seat: Seat) -> Span<'static> {
        let lane = &self.view.lanes[seat.0];
        if let Some(secret) = lane.revealed {
            return Span::styled(words::given_up(secret), self.look.palette.muted);
        }
        match (lane.found(), lane.candidates) {
            (Some(secret), _) => Span::styled(
                format!("✔ {}", words::found(secret, lane.guesses.len())),
                self.look.palette.good.bold(),
            ),
            (None, Candidates::Range(left)) => Span::raw(left.to_string()),
            (None, Candidates::Suspects(_)) => Span::default(),
        }
    }

    fn card(&self, seat: Seat, area: Rect, buf: &mut Buffer) {
        let (look, lane, name) = (self.look, &self.view.lanes[seat.0], &self.players[seat.0].name);
        let progress = self.progress(seat);
        let last = match lane.found() {
            Some(_) => count(lane.guesses.len(), "guess"),
            None => lane.guesses.last().map(words::guess).unwrap_or_default(),
        };
        let frame = card_frame(seat, name, self.stands_out(seat), area.width / 2, look)
            .title(caption(&progress.content, look.palette.text.bold().patch(progress.style)).right_aligned())
            .title_bottom(caption(&last, look.palette.player(seat)).right_aligned());
        let inner = inside(frame, area, buf).inner(Margin::new(1, 0));
        // What is left stands beside its line, if it can be big there.
        let letters = 2 * self.view.range.widest_number() + 1;
        let ends = match lane.candidates {
            Candidates::Range(left) if left.size() == 1 => left.min().to_string(),
            Candidates::Range(left) => format!("{}-{}", left.min(), left.max()),
            Candidates::Suspects(_) => String::new(),
        };
        let ends = Banner::new(ends, look.palette.player(seat), look).sized_for(letters);
        let [figures, mut line] = Layout::horizontal([Fill(2), Fill(3)]).spacing(1).areas(inner);
        if ends.is_big_in(figures) {
            ends.render(figures, buf)
        } else {
            line = inner
        }
        self.line(seat).render(line, buf);
    }
}

impl StatefulWidget for Lanes<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        // Those who have left or sit this round out have no lane.
        let present: Vec<Seat> = self.view.seats.present().collect();
        let (look, seats) = (self.look, present.len());
        let card_height = (area.height / seats as u16).min(TALLEST_CARD);
        if card_height >= LOWEST_CARD {
            let cards = Layout::vertical(vec![Length(card_height); seats]).flex(Flex::Center).split(area);
            for (card, seat) in cards.iter().zip(present) {
                self.card(seat, *card, buf);
            }
            return;
        }

        let names = self.players.iter().map(|player| Span::raw(player.name.as_str()).width() as u16 + 2);
        let name_width = names.max().unwrap_or(0).min(area.width / 3);
        let digits = self.view.range.widest_number();
        let progress_width = (2 * digits + 4).max(digits + 13).min(area.width.saturating_sub(name_width + 4));
        let line_width = area.width.saturating_sub(name_width + progress_width + 4);
        let row = |at: usize| {
            let Seat(seat) = present[at];
            let name = look.player(Seat(seat), &self.players[seat].name, name_width);
            let name =
                if self.stands_out(Seat(seat)) { name.patch_style(Style::new().reversed()) } else { name };
            let progress = self.progress(Seat(seat));
            let progress = Span::styled(clip(&progress.content, progress_width), progress.style);
            Row::new([name.into(), self.line(Seat(seat)).line(line_width), progress.into()])
        };
        let widths = [name_width, line_width, progress_width].map(Length);
        let to_move = present.iter().position(|&seat| seat == self.view.seats.turn()).unwrap_or(0);
        let table = LongTable::new(widths, seats, to_move, row, look);
        table.highlight(Style::new().bold()).spaced_if(true).render(area, buf, state);
    }
}

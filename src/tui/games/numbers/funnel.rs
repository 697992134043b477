//! One player's search: a shrinking number line for each guess, with the best guesses marked.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::games::numbers as words;
use crate::app::wording::labels;
use crate::games::numbers::{Candidates, NumbersView};
use crate::games::{Interval, Seat};
use crate::strategy::numbers::coach::{self, GuessNote};
use crate::tui::games::numbers::{NumberLine, colour_of};
use crate::tui::look::Look;
use crate::tui::widgets::middle;

pub struct Funnel<'a> {
    pub view: &'a NumbersView,
    pub seat: Seat,
    pub look: &'a Look,
}

impl Funnel<'_> {
    fn legend(&self) -> Line<'static> {
        let palette = &self.look.palette;
        let mut keys = match self.view.lanes[self.seat.0].candidates {
            Candidates::Range(_) => vec![(NumberLine::POSSIBLE, words::POSSIBLE, palette.cool)],
            Candidates::Suspects(_) => vec![
                (NumberLine::POSSIBLE, words::NO_LIE, palette.cool),
                (NumberLine::ONE_LIE, words::ONE_LIE, palette.accent),
            ],
        };
        keys.extend([
            (NumberLine::BEST, labels::BEST, palette.good),
            (NumberLine::GUESS, words::GUESS, palette.text),
        ]);
        keys.into_iter()
            .map(|(symbol, label, style)| Span::styled(format!(" {symbol} {label} "), style))
            .collect()
    }
}

impl Widget for Funnel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, seat, look } = self;
        let area = area.inner(Margin::new(1, 0));
        let guesses = view.lanes[seat.0].guesses.len();
        let pitch = (usize::from(area.height) / (guesses + 1)).clamp(1, 4) as u16;
        let shown = guesses.min(usize::from(area.height.saturating_sub(1)));
        let [lines, legend] =
            Layout::vertical([Fill(1), Length(1)]).areas(middle(area, area.width, shown as u16 * pitch + 1));
        let label_width = view.range.widest_number() + 9;
        let line_width = area.width.saturating_sub(label_width + 1);

        let rows = view.search(seat).enumerate().skip(guesses - shown).map(|(made, (before, guess))| {
            let best = if view.is_twisted() {
                Vec::new()
            } else {
                match coach::note(before, made, guess) {
                    GuessNote::Search { best, .. } => vec![best],
                    GuessNote::Liar { best, .. } => best.into_iter().filter_map(Interval::only).collect(),
                }
            };
            let line = NumberLine::new(view.range, before, look.palette.cool, look)
                .coached(guess.number, best)
                .line(line_width);
            Row::new([Line::styled(words::guess(&guess), colour_of(guess.response, &look.palette)), line])
                .bottom_margin(pitch - 1)
        });
        Table::new(rows, [Length(label_width), Fill(1)]).render(lines, buf);
        self.legend().centered().render(legend, buf);
    }
}

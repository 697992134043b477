//! Between the rounds of a match: who won the round, and a bar for each player with their change of place.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Widget};

use crate::app::FLIP_TIME;
use crate::app::games::series::matches as words;
use crate::app::wording::labels;
use crate::games::series::matches::MatchView;
use crate::games::{Seat, best_first};
use crate::text::grouped;
use crate::tui::games::Scene;
use crate::tui::look::{down, prose};
use crate::tui::widgets::{Banner, in_the_middle, inside, middle};

/// The rows of a big total.
const BIG_ROW: u16 = 4;

pub struct BetweenRounds<'a> {
    pub scene: Scene<'a>,
    pub view: &'a MatchView,
}

impl BetweenRounds<'_> {
    fn winners(&self) -> Line<'static> {
        let Self { scene: Scene { play, look, .. }, view } = *self;
        let colour =
            if let [only] = view.round_winners[..] { look.palette.player(only) } else { look.palette.gold };
        Line::styled(words::round_winners(view, play), colour.bold())
    }

    /// A lone winner is named in big letters too.
    fn headline(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, .. }, view } = *self;
        let [above, below] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        if let [winner] = view.round_winners[..]
            && let name = Banner::new(play.name(winner).without_level(), look.palette.player(winner), look)
            && name.is_big_in(above)
        {
            name.raised().render(above, buf);
            return in_the_middle(self.winners(), below, buf);
        }
        in_the_middle(self.winners(), area, buf);
    }

    /// The total, counting up from before the round.
    fn total(&self, seat: Seat) -> u32 {
        let counted = self.scene.look.clock.progress(self.scene.play.moved_at, FLIP_TIME);
        self.view.totals[seat.0].saturating_sub((f64::from(self.view.gains[seat.0]) * (1.0 - counted)) as u32)
    }

    fn climb(&self, seat: Seat) -> Span<'static> {
        let palette = &self.scene.look.palette;
        match self.view.climbs[seat.0] {
            _ if !self.view.seats.has(seat) => Span::styled(words::LEFT, palette.muted),
            0 => Span::default(),
            up @ 1.. => Span::styled(format!("↑{up}"), palette.good.bold()),
            down => Span::styled(format!("↓{}", -down), palette.bad.bold()),
        }
    }

    fn most(&self) -> u32 {
        self.view.totals.iter().copied().fold(1, u32::max)
    }

    fn bar(&self, seat: Seat, width: u16) -> Line<'static> {
        let cells = |points: u32| (u64::from(points) * u64::from(width) / u64::from(self.most())) as usize;
        let before = cells(self.view.totals[seat.0].saturating_sub(self.view.gains[seat.0]));
        let gained = cells(self.total(seat)).saturating_sub(before);
        Line::styled("█".repeat(before) + &"▒".repeat(gained), self.scene.look.palette.player(seat))
    }

    fn table(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, .. }, view } = *self;
        let (ranking, muted) = (best_first(view.ranks.clone()), look.palette.muted);
        let (all, has_header) = (ranking.len() as u16, usize::from(area.height) > ranking.len());
        let pitch = (area.height.saturating_sub(1) / all).clamp(1, BIG_ROW + 1);
        let (is_big, digits) = (pitch >= BIG_ROW && !look.is_ascii, self.most().to_string().len() as u16);
        let name_width = (area.width / 5).max(15);
        let widths = [2, 4, name_width, 7, if is_big { 4 * digits.max(2) + 2 } else { 7 }].map(Length);
        let columns = Layout::horizontal(widths.into_iter().chain([Fill(1)])).spacing(1);
        let area = middle(area, area.width, u16::from(has_header) + all * pitch);
        let [header, rows] = Layout::vertical([Length(has_header.into()), Fill(1)]).areas(area);
        let [_, _, name, gain, total, _] = columns.areas(header);
        Line::styled(labels::PLAYER, muted.bold()).render(name, buf);
        Line::styled(words::THIS_ROUND, muted.bold()).right_aligned().render(gain, buf);
        Line::styled(words::TOTAL, muted.bold()).centered().render(total, buf);

        for ((place, seat), row) in (0..).zip(ranking).zip(rows.rows().step_by(pitch.into())) {
            if all > rows.height && place + 1 == rows.height {
                return Line::styled(labels::more((all - place).into()), muted).centered().render(row, buf);
            }
            let row =
                Rect { height: if is_big { BIG_ROW } else { (pitch - 1).max(1) }, ..row }.intersection(rows);
            let [rank, climb, name, gain, total, bar] = columns.areas(row);
            let [rank, climb, name, gain] = [rank, climb, name, gain].map(|cell| middle(cell, cell.width, 1));
            Line::raw(view.ranks[seat.0].to_string()).right_aligned().render(rank, buf);
            self.climb(seat).render(climb, buf);
            look.player(seat, play.name(seat), name_width).render(name, buf);
            Line::styled(format!("+{}", grouped(view.gains[seat.0])), muted)
                .right_aligned()
                .render(gain, buf);
            let figure = if is_big {
                self.total(seat).to_string()
            } else {
                format!("{:>5}", grouped(self.total(seat)))
            };
            Banner::new(figure, look.palette.player(seat), look).sized_for(2).render(total, buf);
            for line in middle(bar, bar.width, 2).rows() {
                self.bar(seat, line.width).render(line, buf);
            }
        }
    }
}

impl Widget for BetweenRounds<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, prompt_rows, .. }, view } = self;
        let frame = look.panel(&play.title(look.is_compact)).padding(Padding::horizontal(look.pick(0, 1)));
        let winners_rows = prose(self.winners()).line_count(frame.inner(area).width) as u16;
        if look.is_compact {
            let inner = inside(frame.title(look.status(words::STANDINGS)), area, buf);
            let [winners, table, _prompt] =
                Layout::vertical([Length(winners_rows.min(3)), Fill(1), Length(1)]).areas(inner);
            in_the_middle(self.winners(), winners, buf);
            return self.table(table, buf);
        }
        // The players get the highest rows that leave the winner's name big.
        let (seats, room) = (view.seats.count() as u16, area.height - prompt_rows - 4);
        let rows = [BIG_ROW + 1, BIG_ROW, 3, 2, 1].map(|pitch| seats * pitch);
        let rows = rows.into_iter().find(|rows| rows + winners_rows.max(5) <= room);
        let head = rows.map_or(winners_rows.min(4), |rows| (room - rows).min(area.height / 5 + 1));
        let [upper, lower] = down(area, [Length(head + 2), Fill(1)]);
        self.headline(inside(frame, upper, buf), buf);
        let scoring = words::how_it_was_scored(view).unwrap_or(words::scoring(view.scoring));
        let frame = look.panel(words::STANDINGS).title(look.status(scoring)).padding(Padding::horizontal(1));
        let [table, _prompt] =
            Layout::vertical([Fill(1), Length(prompt_rows)]).areas(inside(frame, lower, buf));
        self.table(table, buf);
    }
}

//! Between the rounds of a match: how the round ended, and the standings with the changes of place.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Widget};

use crate::app::wording::{contest, labels};
use crate::app::{FLIP_TIME, PlayView};
use crate::games::series::matches::MatchView;
use crate::games::{Seat, best_first};
use crate::text::grouped;
use crate::tui::games;
use crate::tui::games::Scene;
use crate::tui::look::{Look, down, prose};
use crate::tui::widgets::{Banner, Columns, Standings, StandingsRow, inside, middle};

/// A row this tall has big letters.
const BIG_ROW: u16 = 5;

pub struct Scoreboard<'a> {
    pub round: &'a PlayView<'a>,
    pub scoreboard: &'a MatchView,
    pub look: &'a Look,
    pub scene: Scene<'a>,
}

impl Scoreboard<'_> {
    fn ending(&self, area: Rect, buf: &mut Buffer) {
        let Self { round, look, .. } = *self;
        let winners = self.scoreboard.round_winners.clone();
        let names: Vec<String> =
            winners.iter().map(|&seat| round.name(seat).without_level().into()).collect();
        let colour = if let [winner] = winners[..] { look.palette.player(winner) } else { look.palette.gold };
        let headline = Line::styled(contest::round_winner(&names), colour.bold());
        if area.height < 2 {
            let answer = games::of(round.view).secret().map(|answer| Line::styled(answer, look.palette.gold));
            return Banner::new(answer.unwrap_or(headline), look).render(area, buf);
        }
        let [stage, words] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        games::of(round.view).draw_secrets(self.scene, colour, stage, buf);
        headline.centered().render(words, buf);
    }

    /// The total, counting up from before the round.
    fn total(&self, seat: Seat) -> u32 {
        let to_come = f64::from(self.scoreboard.gains[seat.0])
            * (1.0 - self.look.clock.progress(self.round.moved_at, FLIP_TIME));
        self.scoreboard.totals[seat.0].saturating_sub(to_come as u32)
    }

    fn climb(&self, seat: Seat) -> Span<'static> {
        match self.scoreboard.climb(seat) {
            _ if !self.scoreboard.seats.has(seat) => Span::styled(contest::LEFT, self.look.palette.muted),
            0 => Span::default(),
            up @ 1.. => Span::styled(format!("↑{up}"), self.look.palette.good.bold()),
            down => Span::styled(format!("↓{}", -down), self.look.palette.bad.bold()),
        }
    }

    fn bar(&self, seat: Seat, width: u16) -> Line<'static> {
        let Self { scoreboard, look, .. } = *self;
        let cells = |points: u32| {
            (u64::from(points) * u64::from(width)
                / u64::from(scoreboard.totals.iter().max().map_or(1, |&most| most.max(1))))
                as usize
        };
        let (all, before) = (
            cells(self.total(seat)),
            cells(scoreboard.totals[seat.0].saturating_sub(scoreboard.gains[seat.0])),
        );
        Line::styled("█".repeat(before) + &"▒".repeat(all.saturating_sub(before)), look.palette.player(seat))
    }

    fn table(&self, area: Rect, buf: &mut Buffer) {
        let Self { round, scoreboard, look, .. } = *self;
        let name = look.by_size(15, 20, 28);
        let columns = Columns { name, aside: 7, trail: area.width.saturating_sub(name + 26) };
        let row = |seat: Seat| StandingsRow {
            rank: scoreboard.ranks[seat.0],
            climb: Some(self.climb(seat)),
            name: round.name(seat),
            aside: Line::styled(format!("+{}", grouped(scoreboard.gains[seat.0])), look.palette.muted),
            score: self.total(seat),
            trail: (columns.trail > 0).then(|| self.bar(seat, columns.trail)).into_iter().collect(),
        };
        let headings = ["", labels::PLAYER, contest::THIS_ROUND, contest::TOTAL, ""];
        Standings { rows: scoreboard.seats.all().map(row).collect(), columns, headings, legend: None, look }
            .render(area, buf);
    }

    fn big_rows(&self, area: Rect, buf: &mut Buffer) {
        let Self { round, scoreboard, look, .. } = *self;
        let ranking = best_first(scoreboard.ranks.clone());
        let pitch = (area.height / ranking.len() as u16).min(BIG_ROW + 2);
        let area = middle(area, area.width, pitch * ranking.len() as u16);
        let longest =
            round.players.iter().map(|player| player.name.without_level().chars().count()).max().unwrap_or(0);
        for (place, seat) in (0..).zip(ranking) {
            let row = Rect { y: area.y + place * pitch, height: BIG_ROW - 1, ..area };
            let [rank, climb, name, total, bar] =
                Layout::horizontal([Length(8), Length(6), Length(50), Length(30), Fill(1)]).areas(row);
            let colour = look.palette.player(seat);
            Banner::new(scoreboard.ranks[seat.0].to_string(), look).sized_for(2).render(rank, buf);
            self.climb(seat).render(middle(climb, 4, 1), buf);
            Banner::new(Line::styled(round.name(seat).without_level().to_uppercase(), colour), look)
                .sized_for(longest.max(7))
                .render(name, buf);
            Banner::new(self.total(seat).to_string(), look).sized_for(6).render(total, buf);
            let gain = Line::styled(format!("+{}", grouped(scoreboard.gains[seat.0])), colour.bold());
            prose(vec![self.bar(seat, bar.width), self.bar(seat, bar.width), gain])
                .render(middle(bar, bar.width, 3), buf);
        }
    }
}

/// The last row inside the border is left for the prompt.
impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { round, scoreboard, look, .. } = self;
        let (title, seats) = (labels::round_title(round, look.is_small()), scoreboard.seats.count() as u16);
        if look.is_small() {
            let inner = inside(look.panel(&title).title(look.status(contest::STANDINGS)), area, buf);
            let [ending, table, _prompt] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(inner);
            self.ending(ending, buf);
            return self.table(table, buf);
        }
        let is_big = look.is_large() && seats * BIG_ROW + 14 <= area.height;
        let table_height =
            (if is_big { seats * BIG_ROW + 5 } else { (2 * seats + 5).min(area.height - 9).max(seats + 4) })
                .min(area.height - 4);
        let [upper, lower] = down(area, [Fill(1), Length(table_height)]);
        self.ending(inside(look.panel(&title), upper, buf), buf);
        let frame = look
            .panel(contest::STANDINGS)
            .title(look.status(contest::scoring(scoreboard.scoring)))
            .padding(Padding::horizontal(1));
        let [table, _prompt] = Layout::vertical([Fill(1), Length(1)]).areas(inside(frame, lower, buf));
        if is_big { self.big_rows(table, buf) } else { self.table(table, buf) }
    }
}

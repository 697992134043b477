//! The final standings of a party, with what each player is remembered for.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Banner;
use crate::app::Award;
use crate::games::{Seat, best_first};
use crate::records::Standing;
use crate::text::grouped;
use crate::tui::look::{Look, clip};

/// The columns and the rows of a big letter.
const BIG: u16 = 3;
const LONGEST_TITLE: u16 = 16;

pub struct Awards<'a> {
    /// Both are in seat order.
    pub standings: &'a [Standing],
    pub awards: &'a [Award],
    pub look: &'a Look,
}

impl Awards<'_> {
    fn row(&self, seat: Seat, name_width: u16, area: Rect, buf: &mut Buffer) {
        let (look, standing, Award { title, deed }) =
            (self.look, &self.standings[seat.0], &self.awards[seat.0]);
        let score_width = self.standings.iter().map(|one| grouped(one.score).len() as u16).fold(3, u16::max);
        let widths = [Length(2), Length(name_width), Length(score_width), Fill(1)];
        let [rank, name, score, award] = Layout::horizontal(widths).spacing(1).areas(area);
        Line::raw(standing.rank.to_string()).right_aligned().render(rank, buf);
        look.player(seat, &standing.name, name_width).render(name, buf);
        Line::raw(grouped(standing.score)).right_aligned().render(score, buf);

        let gold = look.palette.gold.bold();
        if area.height == 1 {
            let deed = clip(&format!(" {deed}"), award.width.saturating_sub(title.width() as u16));
            return (Span::styled(*title, gold) + Span::raw(deed)).render(award, buf);
        }
        let is_big = area.height > BIG && award.width >= BIG * LONGEST_TITLE;
        let [above, below] = Layout::vertical([Length(if is_big { BIG } else { 1 }), Length(1)]).areas(award);
        let width = title.width() as u16 * above.height;
        let title = if is_big { title.to_uppercase() } else { (*title).into() };
        Banner::new(Line::styled(title, gold), look).render(Rect { width, ..above }.intersection(above), buf);
        // In a narrow window the deed starts under the name.
        let below = if award.width < 36 { below.union(Rect { x: name.x, ..below }) } else { below };
        Line::raw(clip(deed, below.width)).render(below, buf);
    }
}

impl Widget for Awards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let names = self.standings.iter().map(|standing| standing.name.without_level().width() as u16);
        let name_width = (names.max().unwrap_or(0) + 2).min(area.width / 4);
        let height = (area.height / self.standings.len() as u16).clamp(1, 5);
        let ranking = best_first(self.standings.iter().map(|standing| standing.rank));
        for (seat, row) in ranking.into_iter().zip(area.rows().step_by(height.into())) {
            self.row(seat, name_width, Rect { height, ..row }.intersection(area), buf);
        }
    }
}

//! The final standings of a party, with what each player is remembered for.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Sketch;
use crate::app::Award;
use crate::games::{Seat, best_first};
use crate::records::Standing;
use crate::text::grouped;
use crate::tui::look::{Look, prose};

pub struct Awards<'a> {
    /// Both are in seat order.
    pub standings: &'a [Standing],
    pub awards: &'a [Award],
    pub look: &'a Look,
}

impl<'a> Awards<'a> {
    /// A row for each player, the best first, as high as its award needs.
    pub fn rows(self, width: u16) -> Vec<Sketch<'a>> {
        let Self { standings, awards, look } = self;
        let widest = |of: fn(&Standing) -> usize| standings.iter().map(of).max().unwrap_or(0) as u16;
        let name_width = (widest(|one| one.name.without_level().width()) + 2).min(width / 3);
        let widths = [Length(2), Length(name_width), Length(widest(|one| grouped(one.score).len())), Fill(1)];
        let [rank, name, score, award] =
            Layout::horizontal(widths).spacing(1).areas(Rect::new(0, 0, width, 1));
        // The deeds go beside their titles only if all of them fit there.
        let longest = awards.iter().map(|one| one.title.width() + 1 + one.deed.width()).max().unwrap_or(0);
        let is_beside = longest <= award.width.into();
        let row = |seat: Seat| {
            let (standing, Award { title, deed }) = (&standings[seat.0], &awards[seat.0]);
            let (x, y) = if is_beside { (award.x + title.width() as u16 + 1, 0) } else { (name.x + 2, 1) };
            let deed = prose(deed.as_str());
            let deed_area =
                Rect::new(x, y, width.saturating_sub(x), deed.line_count(width.saturating_sub(x)) as u16);
            let draw = move |area: Rect, buf: &mut Buffer| {
                let within = |cell: Rect| (cell + Offset::from(area.as_position())).intersection(area);
                Line::raw(standing.rank.to_string()).right_aligned().render(within(rank), buf);
                look.player(seat, &standing.name, name_width).render(within(name), buf);
                Line::raw(grouped(standing.score)).right_aligned().render(within(score), buf);
                Span::styled(*title, look.palette.gold.bold()).render(within(award), buf);
                deed.render(within(deed_area), buf);
            };
            Sketch::drawn_by(draw).high(deed_area.bottom())
        };
        best_first(standings.iter().map(|standing| standing.rank)).into_iter().map(row).collect()
    }
}

//! Players in the order of their ranks, with their scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Banner, Sketch, middle};
use crate::app::wording::{self, labels};
use crate::games::{GameKind, Measure, Name, Seat, best_first};
use crate::records::Standing;
use crate::text::grouped;
use crate::tui::look::Look;

/// The trail gets a column of its own if that can be this wide, and otherwise goes under the name.
const NARROWEST_TRAIL: u16 = 20;
const SCORE_WIDTH: u16 = 8;

pub struct Standings<'a> {
    /// In seat order.
    pub rows: Vec<StandingsRow<'a>>,
    pub columns: Columns,
    pub headings: [&'static str; 5],
    /// What the signs in the trails mean.
    pub legend: Option<&'static str>,
    pub look: &'a Look,
}

pub struct StandingsRow<'a> {
    pub rank: usize,
    pub name: &'a Name,
    /// It goes before the score.
    pub aside: Line<'static>,
    pub score: u32,
    /// It goes after the score, on as many lines as it needs.
    pub trail: Vec<Line<'static>>,
}

/// The widths.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub name: u16,
    pub aside: u16,
    pub trail: u16,
}

impl<'a> Standings<'a> {
    /// Of a finished game. `counted` is how far the points have counted up, from 0 to 1.
    pub fn of(game: GameKind, standings: &'a [Standing], counted: f64, width: u16, look: &'a Look) -> Self {
        let counted = if game.info().measure == Measure::Points { counted } else { 1.0 };
        let row = |Standing { name, rank, score, .. }: &'a Standing| StandingsRow {
            rank: *rank,
            name,
            aside: Line::default(),
            score: (f64::from(*score) * counted) as u32,
            trail: Vec::new(),
        };
        let mut table = Self {
            rows: standings.iter().map(row).collect(),
            columns: Columns { name: width.saturating_sub(8 + SCORE_WIDTH), ..Columns::default() },
            headings: ["Rank", labels::PLAYER, "", wording::score_heading(game), ""],
            legend: None,
            look,
        };
        table.make_room(0);
        table
    }

    /// Shares the width anew, with `aside` for the column before the scores. Gives a trail's width.
    pub fn make_room(&mut self, aside: u16) -> u16 {
        let spare = (self.columns.name + self.columns.trail).saturating_sub(aside);
        let names = self.rows.iter().map(|row| row.name.as_str().width() as u16 + 2);
        let name = names.max().unwrap_or(0).max(8).min(spare);
        let trail = spare - name;
        if trail >= NARROWEST_TRAIL {
            self.columns = Columns { name, aside, trail };
            trail
        } else {
            self.columns = Columns { name: spare, aside, trail: 0 };
            spare + aside + 1 + SCORE_WIDTH
        }
    }

    pub fn height(&self) -> u16 {
        let beside = usize::from(self.columns.trail > 0);
        let rows: usize = self.rows.iter().map(|row| 1 + row.trail.len().saturating_sub(beside)).sum();
        (1 + rows + usize::from(self.legend.is_some())).try_into().unwrap_or(u16::MAX)
    }

    fn rows_of(&self, seat: Seat) -> Vec<Row<'static>> {
        let StandingsRow { rank, name, aside, score, trail } = &self.rows[seat.0];
        let (bold, is_beside) = (Style::new().bold(), self.columns.trail > 0);
        let mut trail = trail.iter().cloned();
        let cells = [
            Line::styled(rank.to_string(), bold).right_aligned(),
            self.look.player(seat, name, self.columns.name).into(),
            aside.clone().right_aligned(),
            Line::styled(grouped(*score), bold).right_aligned(),
            if is_beside { trail.next().unwrap_or_default() } else { Line::default() },
        ];
        let more = trail.map(|line| {
            if is_beside {
                Row::new([Cell::new("").column_span(4), Cell::new(line)])
            } else {
                Row::new([Cell::new(""), Cell::new(line).column_span(3)])
            }
        });
        [Row::new(cells)].into_iter().chain(more).collect()
    }
}

/// The standings of someone who played alone.
pub fn score_with_its_unit(game: GameKind, score: u32, look: &Look) -> Sketch<'_> {
    Sketch::drawn_by(move |area, buf| {
        let [figure, unit] = Layout::vertical([Fill(1), Length(1)]).areas(middle(area, area.width, 9));
        Banner::new(score, look.palette.gold, look).raised().render(figure, buf);
        Line::raw(wording::score_heading(game)).centered().render(unit, buf);
    })
}

impl Widget for Standings<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Columns { name, aside, trail }, muted) = (self.columns, self.look.palette.muted);
        let ranking = best_first(self.rows.iter().map(|row| row.rank));
        let legend = self.legend.map(|legend| Line::styled(legend, muted).right_aligned());
        let legend = legend.map(|legend| Row::new([Cell::new(legend).column_span(5)]));
        let rows = ranking.into_iter().flat_map(|seat| self.rows_of(seat)).chain(legend);
        let trail = if trail > 0 { Fill(1) } else { Length(0) };
        let widths = [Length(4), Length(name), Length(aside), Length(SCORE_WIDTH), trail];
        let [rank, name, aside, score, trail] = self.headings.map(Line::raw);
        let header = Row::new([rank, name, aside.right_aligned(), score.right_aligned(), trail]);
        Table::new(rows, widths).header(header.style(muted.bold())).render(area, buf);
    }
}

//! A player's page: a few figures, the spread of guesses, and who beats whom.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, Widget};

use crate::app::Data;
use crate::app::screens::leaderboards::sentences;
use crate::app::wording::labels;
use crate::games::GameKind;
use crate::records::statistics::{Rivalry, Statistics};
use crate::text::grouped;
use crate::tui::look::{Look, prose, short_name};
use crate::tui::state::Scroll;
use crate::tui::widgets::{Sketch, Stack};

const MOST_RIVALS: usize = 100;

pub struct PlayerPage<'a> {
    pub game: GameKind,
    pub own: &'a Statistics,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl<'a> PlayerPage<'a> {
    /// The bars go down one column and on in the next, all to one scale.
    fn spread(&self, spread: Vec<(String, usize)>, most_rows: usize) -> Sketch<'a> {
        let columns = spread.len().div_ceil(most_rows);
        let rows = spread.len().div_ceil(columns);
        let palette = &self.look.palette;
        let most = spread.iter().map(|&(_, games)| games as u64).max().unwrap_or(0);
        let bar = |(guesses, games): &(String, usize)| {
            let colour = if guesses == sentences::LOSS { palette.bad } else { palette.good };
            let label = format!("{guesses:>3} {:>1$}", format!("({games})"), most.to_string().len() + 2);
            Bar::with_label(label, *games as u64).text_value("").style(colour)
        };
        let bars: Vec<Bar> = spread.iter().map(bar).collect();
        let draw = move |area: Rect, buf: &mut Buffer| {
            let columns = Layout::horizontal(vec![Fill(1); columns]).spacing(1).split(area);
            for (bars, &column) in bars.chunks(rows).zip(columns.iter()) {
                BarChart::horizontal(bars).max(most).bar_width(1).bar_gap(0).render(column, buf);
            }
        };
        Sketch::drawn_by(draw).high(rows as u16)
    }

    /// The games won, tied and lost against each rival.
    fn rivalries(&self, width: u16) -> Sketch<'a> {
        let palette = &self.look.palette;
        let name_width = (width / 3).min(26);
        let bar_width = usize::from(width.saturating_sub(name_width + 19));
        let figure = |games: usize| Line::raw(grouped(games as i64)).right_aligned();
        let row = |rival: &Rivalry| {
            let edge = |games: usize| games * bar_width / rival.games();
            let (won, tied) = (edge(rival.won), edge(rival.won + rival.drawn));
            let bar = Line::from(vec![
                Span::styled("▇".repeat(won), palette.good),
                Span::styled("▒".repeat(tied - won), palette.gold),
                Span::styled("░".repeat(bar_width - tied), palette.bad),
            ]);
            let name = short_name(&rival.name, name_width).into();
            Row::new([name, figure(rival.won), figure(rival.drawn), figure(rival.lost), bar])
        };
        let [won, tied, lost] = [labels::WON, "Tied", "Lost"].map(|label| Line::raw(label).right_aligned());
        let rows: Vec<Row> = self.own.rivals.iter().take(MOST_RIVALS).map(row).collect();
        let header = Row::new(["Against".into(), won, tied, lost]).style(palette.accent.bold());
        let widths = [Length(name_width), Length(5), Length(5), Length(5), Fill(1)];
        let height = rows.len() as u16 + 1;
        Sketch::of(Table::new(rows, widths).header(header)).high(height)
    }
}

impl StatefulWidget for PlayerPage<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let Self { game, own, data, look } = self;
        let gap = look.pick(0, 1);
        let mut summary = Text::from_iter(sentences::summary(game, own, data));
        summary.lines[0].style = look.palette.gold.bold();
        let mut page = Stack::new(area.width, look).with(gap, "").with_text(prose(summary));

        let spread = sentences::spread(game, own);
        if !spread.is_empty() {
            let chart = self.spread(spread, usize::from(area.height / 2).max(4));
            let heading = Line::styled("Guesses (games)", look.palette.accent.bold());
            page = page.with(gap, "").with(1, heading).with(chart.height, chart);
        }
        if !own.rivals.is_empty() {
            let table = self.rivalries(area.width);
            page = page.with(gap, "").with(table.height, table);
        }
        page.render(area, buf, scroll);
    }
}

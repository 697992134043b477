//! The charts of a player's statistics.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Row, Table, Widget};

use crate::app::wording::{self, labels};
use crate::records::statistics::{self, GameStatistics, LAST_BAR, Rivalry};
use crate::text::grouped;
use crate::tui::look::{Look, prose, short_name};
use crate::tui::widgets::Sketch;

const MOST_RIVALS: usize = 100;

/// How many games took each number of guesses, with par marked.
pub struct Histogram<'a>(pub &'a statistics::Statistics, pub &'a Look);

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, look) = self;
        let Some(mean) = stats.mean_search() else { return };
        let par = (mean.par.round() as usize).clamp(1, LAST_BAR);
        let pitch = ((area.width + 1) / LAST_BAR as u16).max(2);
        let bar = |(guesses, &games): (usize, &usize)| {
            let colour = if guesses <= par { look.palette.good } else { look.palette.warm };
            let label =
                if guesses == LAST_BAR && pitch > 3 { format!("{guesses}+") } else { guesses.to_string() };
            Bar::with_label(label, games as u64).style(colour).value_style(colour.reversed().bold())
        };
        let [chart, marker] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let bars: Vec<Bar> = (1..).zip(&stats.histogram).map(bar).collect();
        BarChart::vertical(bars).bar_width(pitch - 1).render(chart, buf);
        let [_, marker] =
            Layout::horizontal([Length((par as u16 - 1) * pitch + (pitch - 2) / 2), Fill(1)]).areas(marker);
        Line::styled(format!("▲ {}", labels::par(mean.par)), look.palette.gold.bold()).render(marker, buf);
    }
}

/// The guesses of each recent game, beside par.
pub struct FormChart<'a>(pub &'a statistics::Statistics, pub &'a Look);

impl Widget for FormChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, look) = self;
        let searches = &stats.recent_searches;

        let last = (searches.len().max(2) - 1) as f64;
        let points = |height: fn(&statistics::Search) -> f64| -> Vec<_> {
            searches.iter().enumerate().map(|(game, search)| (game as f64, height(search))).collect()
        };
        let (guesses, par) = (points(|search| search.guesses), points(|search| search.par));
        let most = guesses.iter().chain(&par).map(|&(_, height)| height).fold(0.0, f64::max).ceil();
        let line = |points, marker, style| {
            Dataset::default().graph_type(GraphType::Line).marker(marker).style(style).data(points)
        };
        let solid = if look.is_ascii { Marker::Block } else { Marker::HalfBlock };
        let par_label = Span::styled(format!("• {}", labels::PAR), look.palette.gold);
        let lines =
            vec![line(&par, Marker::Dot, look.palette.gold), line(&guesses, solid, look.palette.cool)];
        let axis = |end| Axis::default().bounds([0.0, end]).style(look.palette.muted);
        Chart::new(lines)
            .style(look.palette.base)
            .x_axis(axis(last).labels([Span::raw(labels::OLDER), par_label, Span::raw(labels::LATEST)]))
            .y_axis(axis(most).labels(["0".into(), most.to_string()]))
            .render(area, buf);
    }
}

/// A bar for each of the latest scores in one game. The best is gold.
pub struct ScoresChart<'a>(pub &'a GameStatistics, pub &'a Look);

impl Widget for ScoresChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(GameStatistics { recent_scores: scores, best, loss, .. }, look) = self;
        let Some(digits) = scores.iter().map(|score| score.to_string().len() as u16).max() else {
            return prose(wording::NO_COMPARABLE_SCORES).render(area, buf);
        };
        let pitch = (area.width / scores.len() as u16).clamp(digits + 2, digits + 8);
        let bar = |&score: &u32| {
            let is_best = best.is_some_and(|(best, _)| best == score);
            let colour = if is_best { look.palette.gold } else { look.palette.cool };
            let label = if *loss == Some(score) { wording::LOSS.into() } else { score.to_string() };
            Bar::with_label(Line::styled(label, colour), score.into()).text_value("").style(colour)
        };
        let earlier = scores.len().saturating_sub((area.width / pitch).into());
        let bars: Vec<Bar> = scores.iter().skip(earlier).map(bar).collect();
        BarChart::vertical(bars).bar_width(pitch - 1).render(area, buf);
    }
}

/// The games won, tied and lost against each rival.
pub fn rivalries<'a>(rivals: &[Rivalry], width: u16, look: &Look) -> Sketch<'a> {
    let palette = &look.palette;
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
    let [won, tied, lost] =
        [labels::WON, labels::TIED, labels::LOST].map(|label| Line::raw(label).right_aligned());
    let rows: Vec<Row> = rivals.iter().take(MOST_RIVALS).map(row).collect();
    let header = Row::new([labels::AGAINST.into(), won, tied, lost]).style(palette.muted.bold());
    let widths = [Length(name_width), Length(5), Length(5), Length(5), Fill(1)];
    let height = rows.len() as u16 + 1;
    Sketch::of(Table::new(rows, widths).header(header)).high(height)
}

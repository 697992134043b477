//! One player's statistics, as charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Axis, Bar, BarChart, Chart, Dataset, GraphType, Padding, Row, StatefulWidget, Table, Tabs, Widget,
};

use super::history::archive_or_notice;
use crate::app::screens::StatisticsPage;
use crate::app::wording::{self, labels};
use crate::app::{Data, MenuItem};
use crate::records::statistics::{self, LAST_BAR, Rivalry};
use crate::text::grouped;
use crate::tui::look::{Look, across, down, prose, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Stack, inside};

const MOST_RIVALS: usize = 100;

pub struct Statistics<'a> {
    pub page: &'a StatisticsPage,
    pub data: &'a Data,
    pub look: &'a Look,
}

/// How many games took each number of guesses, with par marked.
struct Histogram<'a>(&'a statistics::Statistics, &'a Look);

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, look) = self;
        let Some(mean) = stats.mean_search() else { return prose(labels::NO_SEARCHES).render(area, buf) };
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
struct FormChart<'a>(&'a statistics::Statistics, &'a Look);

impl Widget for FormChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, look) = self;
        let searches = &stats.recent_searches;
        if searches.is_empty() {
            return prose(labels::NO_SEARCHES).render(area, buf);
        }
        let last = (searches.len() - 1).max(1) as f64;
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

impl<'a> Statistics<'a> {
    fn tabs(&self, players: &[&statistics::Statistics], area: Rect, buf: &mut Buffer) {
        const NAME_WIDTH: u16 = 16;
        let in_view = usize::from(area.width / (NAME_WIDTH + 3)).max(1);
        let first = self.page.selected / in_view * in_view;
        let name = |(at, player): (usize, &&statistics::Statistics)| {
            let pointer = if at == self.page.selected { "▶" } else { "" };
            format!("{pointer}{}", short_name(&player.name, NAME_WIDTH))
        };
        let tabs = Tabs::new(players.iter().enumerate().skip(first).take(in_view).map(name));
        tabs.select(self.page.selected - first).highlight_style(self.look.selected()).render(area, buf);
    }

    fn with_rivals(&self, stack: Stack<'a>, stats: &'a statistics::Statistics, width: u16) -> Stack<'a> {
        let palette = &self.look.palette;
        if stats.rivals.is_empty() {
            return stack.with(1, labels::NO_RIVALS);
        }
        let name_width = (width / 3).min(26);
        let bar_width = usize::from(width.saturating_sub(name_width + 19));
        let figure = |games: usize| Line::raw(grouped(games as i64)).right_aligned();
        let row = |rival: &Rivalry| {
            let edge = |games: usize| games * bar_width / rival.games();
            let (won, tied) = (edge(rival.won), edge(rival.won + rival.drawn));
            let bar = Line::from(vec![
                Span::styled("█".repeat(won), palette.good),
                Span::styled("▒".repeat(tied - won), palette.gold),
                Span::styled("░".repeat(bar_width - tied), palette.bad),
            ]);
            let name = short_name(&rival.name, name_width).into();
            Row::new([name, figure(rival.won), figure(rival.drawn), figure(rival.lost), bar])
        };
        let [won, tied, lost] =
            [labels::WON, labels::TIED, labels::LOST].map(|label| Line::raw(label).right_aligned());
        let rows: Vec<Row> = stats.rivals.iter().take(MOST_RIVALS).map(row).collect();
        let header = Row::new([labels::AGAINST.into(), won, tied, lost]).style(palette.muted.bold());
        let widths = [Length(name_width), Length(5), Length(5), Length(5), Fill(1)];
        stack.with(rows.len() as u16 + 1, Table::new(rows, widths).header(header))
    }
}

impl StatefulWidget for Statistics<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { page, data, look } = self;
        let Some(archive) = archive_or_notice(MenuItem::Statistics, data, look, area, buf) else { return };
        let players = page.players(archive);
        let group = page.group.as_ref().map(|group| group.name.as_str());
        let title = group.unwrap_or(wording::menu_label(MenuItem::Statistics));
        let Some(stats) = players.get(page.selected) else {
            return prose(wording::NO_GAMES_OF_GROUP).centered().block(look.panel(title)).render(area, buf);
        };
        let frame = look.panel(title).title(look.status(&labels::one_of(page.selected, players.len())));
        let summary = prose(wording::statistics(stats).into_iter().collect::<Text>());
        if look.is_small() {
            let [tabs, page] = Layout::vertical([Length(1), Fill(1)]).areas(inside(frame, area, buf));
            self.tabs(&players, tabs, buf);
            let heading = |text| Line::styled(text, look.palette.accent.bold());
            let charts = Stack::new(page.width, look)
                .with_text(summary)
                .with(1, heading(labels::GUESSES_CHART))
                .with(7, Histogram(stats, look))
                .with(1, heading(labels::FORM_CHART))
                .with(7, FormChart(stats, look));
            return self.with_rivals(charts, stats, page.width).render(page, buf, &mut state.page);
        }

        let [head, charts, rivals] =
            down(area, [Length(look.by_size(0, 6, 9)), Fill(1), Length(look.by_size(0, 7, 14))]);
        let [histogram, form] = across(charts, [Fill(1); 2]);
        let padding = Padding::symmetric(1, look.by_size(0, 0, 1));
        let head = inside(frame.padding(padding), head, buf);
        let [tabs, words] = Layout::vertical([Length(look.by_size(0, 1, 2)), Fill(1)]).areas(head);
        self.tabs(&players, tabs, buf);
        summary.render(words, buf);
        let panel = |title| look.panel(title).padding(padding);
        Histogram(stats, look).render(inside(panel(labels::GUESSES_CHART), histogram, buf), buf);
        FormChart(stats, look).render(inside(panel(labels::FORM_CHART), form, buf), buf);
        let rivals = inside(panel(labels::RIVALS), rivals, buf);
        let table = self.with_rivals(Stack::new(rivals.width, look), stats, rivals.width);
        table.render(rivals, buf, &mut state.page);
    }
}

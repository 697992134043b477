//! One player's statistics: a page for all games together, and one for each that they have played.

mod charts;

use charts::{FormChart, Histogram, ScoresChart};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Spacing};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, StatefulWidget, Tabs, Widget};
use unicode_width::UnicodeWidthStr;

use super::history::archive_or_notice;
use crate::app::screens::StatisticsPage;
use crate::app::wording::{self, labels};
use crate::app::{Data, MenuItem};
use crate::records::statistics::{self, Contests};
use crate::tui::look::{Look, down, prose, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, Sketch, Stack, inside};

pub struct Statistics<'a> {
    pub page: &'a StatisticsPage,
    pub data: &'a Data,
    pub look: &'a Look,
}

/// What one page shows.
struct Page<'a> {
    summary: Vec<String>,
    figures: Vec<(&'static str, String)>,
    charts: Vec<(&'static str, Sketch<'a>)>,
    contests: &'a Contests,
}

impl<'a> Statistics<'a> {
    fn page(&self, stats: &'a statistics::Statistics) -> Page<'a> {
        let look = self.look;
        let Some(game) = self.page.game(stats) else {
            let charts = [
                (labels::GUESSES_CHART, Sketch::of(Histogram(stats, look))),
                (labels::FORM_CHART, Sketch::of(FormChart(stats, look))),
            ];
            return Page {
                summary: wording::statistics(stats),
                figures: wording::figures(&stats.overall, None),
                charts: if stats.mean_search().is_some() { charts.into() } else { Vec::new() },
                contests: &stats.overall,
            };
        };
        let own = &stats.by_game[&game];
        Page {
            summary: wording::game_statistics(game, own),
            figures: wording::figures(&own.contests, Some(own)),
            charts: vec![(wording::SCORES_CHART, Sketch::of(ScoresChart(own, look)))],
            contests: &own.contests,
        }
    }

    /// Those that come before the selected one are left out as far as it needs the room.
    fn tabs(&self, mut names: Vec<String>, selected: usize, area: Rect, buf: &mut Buffer) {
        names[selected].insert(0, '▶');
        let width = |names: &[String]| names.iter().map(|name| name.width() + 3).sum::<usize>();
        let fits = |&first: &usize| width(&names[first..=selected]) + 2 <= area.width.into();
        let first = (0..=selected).rev().take_while(fits).last().unwrap_or(selected);
        let [before, tabs, after] = Layout::horizontal([Length(1), Fill(1), Length(1)]).areas(area);
        (if first > 0 { "◂" } else { "" }).render(before, buf);
        (if width(&names[first..]) > usize::from(tabs.width) + 2 { "▸" } else { "" }).render(after, buf);
        Tabs::new(names.split_off(first))
            .select(selected - first)
            .highlight_style(self.look.selected())
            .render(tabs, buf);
    }

    fn all_tabs(&self, players: &[&statistics::Statistics], area: Rect, buf: &mut Buffer) {
        let [upper, lower] = Layout::vertical([Length(1); 2]).areas(area);
        let names = players.iter().map(|player| short_name(&player.name, 16));
        self.tabs(names.collect(), self.page.selected, upper, buf);
        let stats = players[self.page.selected];
        let titles = [wording::ALL_GAMES].into_iter().chain(stats.by_game.keys().map(|game| game.title()));
        let selected = stats.by_game.keys().filter(|&&game| Some(game) <= self.page.game(stats)).count();
        self.tabs(titles.map(String::from).collect(), selected, lower, buf);
    }

    fn side_by_side(&self, panels: Vec<(&str, Sketch)>, area: Rect, buf: &mut Buffer) {
        let areas = Layout::horizontal(vec![Fill(1); panels.len()]).spacing(Spacing::Overlap(1)).split(area);
        for ((title, sketch), &area) in panels.into_iter().zip(areas.iter()) {
            sketch.render(inside(self.look.panel(title).padding(Padding::horizontal(1)), area, buf), buf);
        }
    }

    fn small(&self, page: Page<'a>, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let look = self.look;
        let mut stack = Stack::new(area.width, look).with_text(prose(Text::from_iter(page.summary)));
        for (title, chart) in page.charts {
            stack = stack.with(1, Line::styled(title, look.palette.accent.bold())).with(7, chart);
        }
        let rivals = charts::rivalries(&page.contests.rivals, area.width, look);
        let height = if page.contests.rivals.is_empty() { 0 } else { rivals.height };
        stack.with(height, rivals).render(area, buf, &mut state.page);
    }
}

impl StatefulWidget for Statistics<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { data, look, .. } = self;
        let Some(archive) = archive_or_notice(MenuItem::Statistics, data, look, area, buf) else { return };
        let players = self.page.players(archive);
        let group = self.page.group.as_ref().map(|group| group.name.as_str());
        let title = group.unwrap_or(wording::menu_label(MenuItem::Statistics));
        let Some(stats) = players.get(self.page.selected) else {
            return prose(wording::NO_GAMES_OF_GROUP).centered().block(look.panel(title)).render(area, buf);
        };
        let frame = look.panel(title).title(look.status(&labels::one_of(self.page.selected, players.len())));
        let page = self.page(stats);
        if look.is_small() {
            let [tabs, rest] = Layout::vertical([Length(2), Fill(1)]).areas(inside(frame, area, buf));
            self.all_tabs(&players, tabs, buf);
            return self.small(page, rest, buf, state);
        }

        // A panel that is one row high is only the border of its neighbour.
        let rivals = charts::rivalries(&page.contests.rivals, area.width - 4, look);
        let rivals_height =
            if page.contests.rivals.is_empty() { 1 } else { (rivals.height + 2).min(area.height / 4 + 1) };
        let figures_height = if look.is_wide() { Length(look.by_size(0, 6, 12)) } else { Length(1) };
        let heights = if page.charts.is_empty() { [Fill(1), Length(1)] } else { [figures_height, Fill(1)] };
        let [head, figures, charts, foot] =
            down(area, [Length(7), heights[0], heights[1], Length(rivals_height)]);

        let head = inside(frame.padding(Padding::horizontal(1)), head, buf);
        let [tabs, summary] = Layout::vertical([Length(2), Fill(1)]).areas(head);
        self.all_tabs(&players, tabs, buf);
        prose(Text::from_iter(page.summary)).render(summary, buf);
        if figures.height > 1 {
            let big = |(title, figure)| {
                (title, Sketch::of(Banner::new(Line::styled(figure, look.palette.gold), look).sized_for(4)))
            };
            self.side_by_side(page.figures.into_iter().map(big).collect(), figures, buf);
        }
        self.side_by_side(page.charts, charts, buf);
        if foot.height > 1 {
            let foot = inside(look.panel(labels::RIVALS).padding(Padding::horizontal(1)), foot, buf);
            Stack::new(foot.width, look).with(rivals.height, rivals).render(foot, buf, &mut state.page);
        }
    }
}

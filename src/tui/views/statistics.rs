//! One player's statistics.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lists::archive;
use crate::app::screens::StatisticsPage;
use crate::app::wording;
use crate::records::statistics::{LAST_BAR, Statistics};
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::{Canvas, Page};

const MOST_RIVALS: usize = 20;

pub fn page(screen: &StatisticsPage, canvas: &Canvas) -> Page {
    let mut page = Page::titled("Statistics");
    let players = match archive(canvas) {
        Ok(archive) => &archive.players,
        Err(body) => return Page { body, ..page },
    };
    let name = players.get(screen.selected).map_or("", |name| name.as_str());
    page.status = format!("Player {} of {}", screen.selected + 1, players.len());
    page.top = vec![Line::styled(
        rows::centred(&format!("◂ {name} ▸"), canvas.width),
        canvas.palette.accent.reversed().bold(),
    )];

    let stats = &screen.statistics;
    let summary =
        wording::statistics(stats).iter().flat_map(|line| canvas.prose(line, Style::new())).collect();
    let width = if canvas.width < 76 { canvas.column().min(56) } else { canvas.column() / 2 - 1 };
    let (histogram, trend, rivals) =
        (histogram(stats, canvas, width), trend(stats, canvas, width), rivals(stats, canvas, width));
    let charts = if canvas.width < 76 {
        rows::left_aligned(rows::stacked([histogram, trend, rivals], 0))
    } else {
        let height = trend.len() + rivals.len() + 1;
        rows::beside([histogram, rows::stacked([trend, rivals], height)], 2)
    };
    Page { body: rows::stacked([summary, charts], canvas.room(&page)), ..page }
}

fn section(heading: &'static str, lines: Rows, canvas: &Canvas) -> Rows {
    if lines.is_empty() {
        lines
    } else {
        [vec![Line::styled(heading, canvas.palette.gold.bold())], lines].concat()
    }
}

fn histogram(stats: &Statistics, canvas: &Canvas, width: usize) -> Rows {
    let most = stats.histogram.into_iter().max().unwrap_or(0);
    let longest = width - 5 - most.to_string().len();
    let bar = |(guesses, &games): (usize, &usize)| {
        let label = format!("{guesses:>2}{} ", if guesses == LAST_BAR { "+" } else { " " });
        let bar = "■".repeat((games * longest).div_ceil(most));
        let count = if games > 0 { format!(" {games}") } else { String::new() };
        Line::from(vec![
            Span::styled(label, canvas.palette.muted),
            Span::styled(bar, canvas.palette.cool),
            Span::raw(count),
        ])
    };
    let bars: Rows = (1..).zip(&stats.histogram).filter(|_| most > 0).map(bar).collect();
    section("Guesses in Race and Hi-Lo", canvas.airy(bars), canvas)
}

/// A column for each recent game, as tall as its guesses against par.
fn trend(stats: &Statistics, canvas: &Canvas, width: usize) -> Rows {
    const STEPS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let height = if canvas.is_roomy() { 8 } else { 3 };
    let recent = &stats.searches[stats.searches.len().saturating_sub(width / 2)..];
    let cell = |row: usize, &(guesses, par): &(u32, f64)| {
        // Par stands at half the height.
        let eighths = (f64::from(guesses) / par * 4.0 * height as f64).round().max(1.0) as usize;
        let colour = if f64::from(guesses) <= par.ceil() { canvas.palette.good } else { canvas.palette.warm };
        Span::styled(format!("{} ", STEPS[eighths.saturating_sub(8 * row).min(8)]), colour)
    };
    let lines = (0..height)
        .rev()
        .filter(|_| recent.len() > 1)
        .map(|row| recent.iter().map(|game| cell(row, game)).collect());
    section("Recent games (lower is better)", lines.collect(), canvas)
}

fn rivals(stats: &Statistics, canvas: &Canvas, width: usize) -> Rows {
    let rivals = || stats.rivals.iter().take(MOST_RIVALS);
    let results_width = rivals().map(|rival| wording::rivalry(rival).len()).max().unwrap_or(0);
    let name_width = width.saturating_sub(results_width + 1).min(26);
    let lines = rivals().map(|rival| {
        Line::raw(format!("{} {}", rows::fit(rival.name.as_str(), name_width), wording::rivalry(rival)))
    });
    section("Head to head", lines.collect(), canvas)
}

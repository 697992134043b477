//! A player's page: a few figures, the spread of guesses, each game beside the expert's, and who beats whom.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::Data;
use crate::app::screens::leaderboards::sentences;
use crate::app::screens::leaderboards::solo_games::{self, SKILL_BY_WEEK, SoloGames, SoloRow};
use crate::app::wording::{LOSS, labels};
use crate::games::GameKind;
use crate::records::statistics::{Rivalry, Statistics};
use crate::strategy::judgement::BEST_SKILL;
use crate::text::grouped;
use crate::tui::look::{Look, clip, prose, short_name};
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
    fn spread(&self, spread: Vec<(String, usize)>, most_rows: usize) -> Sketch<'a> {
        let palette = &self.look.palette;
        let most = spread.iter().map(|&(_, games)| games as u64).max().unwrap_or(0);
        let bar = |(guesses, games): &(String, usize)| {
            let colour = if guesses == LOSS { palette.bad } else { palette.good };
            let label = format!("{guesses:>3} {:>1$}", format!("({games})"), most.to_string().len() + 2);
            Bar::with_label(label, *games as u64).text_value("").style(colour)
        };
        chart(spread.iter().map(bar).collect(), most, most_rows)
    }

    fn weeks(&self, weeks: Vec<(Date, u32)>, most_rows: usize) -> Sketch<'a> {
        let bar = |(monday, skill): (Date, u32)| {
            let label = format!("{} {skill:>3}", monday.strftime("%e %b"));
            Bar::with_label(label, skill.into()).text_value("").style(self.look.palette.cool)
        };
        chart(weeks.into_iter().map(bar).collect(), BEST_SKILL.into(), most_rows)
    }

    fn games(&self, games: Vec<SoloRow>, width: u16) -> Sketch<'a> {
        const DAY_AND_FIGURES: u16 = 21;
        let gap = self.look.pick(1, 2);
        let answers = games.iter().map(|game| game.answer.width()).fold(sentences::ANSWER.len(), usize::max);
        let answer_width = answers.min(width.saturating_sub(DAY_AND_FIGURES + 5 * gap).into()) as u16;
        let row = |day: String, answer: &str, figures: [String; 4]| {
            let figures = figures.map(|figure| Line::raw(figure).right_aligned());
            Row::new([day.into(), clip(answer, answer_width).into()].into_iter().chain(figures))
        };
        let palette = &self.look.palette;
        let header =
            row("Day".into(), sentences::ANSWER, solo_games::headings()).style(palette.accent.bold());
        let height = games.len() as u16 + 1;
        let rows = games.into_iter().map(|SoloRow { day, answer, figures, is_ahead }| {
            row(day.strftime("%e %b").to_string(), &answer, figures).style(if is_ahead {
                palette.gold
            } else {
                palette.text
            })
        });
        let table = Table::new(rows, [6, answer_width, 3, 3, 5, 4]).column_spacing(gap);
        Sketch::of(table.header(header)).high(height)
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

/// The bars go down one column and on in the next, all to one scale.
fn chart(bars: Vec<Bar<'_>>, most: u64, most_rows: usize) -> Sketch<'_> {
    let columns = bars.len().div_ceil(most_rows);
    let rows = bars.len().div_ceil(columns);
    let draw = move |area: Rect, buf: &mut Buffer| {
        let columns = Layout::horizontal(vec![Fill(1); columns]).spacing(1).split(area);
        for (bars, &column) in bars.chunks(rows).zip(columns.iter()) {
            BarChart::horizontal(bars).max(most).bar_width(1).bar_gap(0).render(column, buf);
        }
    };
    Sketch::drawn_by(draw).high(rows as u16)
}

impl StatefulWidget for PlayerPage<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let Self { game, own, data, look } = self;
        let gap = look.pick(0, 1);
        let mut summary = Text::from_iter(sentences::summary(game, own, data));
        summary.lines[0].style = look.palette.gold.bold();
        let mut page = Stack::new(area.width, look).with(gap, "").with_text(prose(summary));

        let (spread, alone) = (sentences::spread(game, own), SoloGames::of(game, &own.name, data));
        let (weeks, games, rows) = (alone.skill_by_week(), alone.rows(), usize::from(area.height / 5).max(4));
        let charts = [
            (!spread.is_empty()).then(|| ("Guesses (games)", self.spread(spread, rows))),
            (!weeks.is_empty()).then(|| (SKILL_BY_WEEK, self.weeks(weeks, rows))),
        ];
        for (heading, chart) in charts.into_iter().flatten() {
            let heading = Line::styled(heading, look.palette.accent.bold());
            page = page.with(gap, "").with(1, heading).with(chart.height, chart);
        }
        if !games.is_empty() {
            let table = self.games(games, area.width);
            page = page.with(gap, "").with(table.height, table);
        }
        if !own.rivals.is_empty() {
            let table = self.rivalries(area.width);
            page = page.with(gap, "").with(table.height, table);
        }
        page.render(area, buf, scroll);
    }
}

//! A class's words week by week, and its league.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::screens::lesson::sentences;
use crate::app::wording;
use crate::games::teaching::Grasp;
use crate::games::{Name, Seat};
use crate::records::Group;
use crate::records::memory::{LeagueRow, Memory};
use crate::text::grouped;
use crate::tui::look::{Look, down};
use crate::tui::state::Scroll;
use crate::tui::widgets::{LongTable, Stack, inside, word_and_meaning};

const DATE_WIDTH: u16 = 6;

pub struct WordsByWeek<'a> {
    pub memory: &'a Memory,
    /// `None` while it is only a preview.
    pub selected: Option<usize>,
    pub today: Option<Date>,
    pub look: &'a Look,
}

impl WordsByWeek<'_> {
    fn sign(&self, grasp: Grasp) -> Span<'static> {
        let palette = &self.look.palette;
        match grasp {
            Grasp::Known => Span::styled("✔", palette.good.bold()),
            Grasp::Helped => Span::styled("○", palette.gold.bold()),
            Grasp::Stolen => Span::styled("→", palette.warm.bold()),
            Grasp::Missed => Span::styled("x", palette.bad.bold()),
        }
    }
}

impl StatefulWidget for WordsByWeek<'_> {
    type State = TableState;

    fn render(self, mut area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let (look, all) = (self.look, self.memory.hardest_first());
        if area.height >= 28
            && let Some(word) = self.selected.and_then(|at| all.get(at))
        {
            let [stage, table] = down(area, [Length(area.height * 2 / 5), Fill(1)]);
            word_and_meaning(&word.phrase, look).render(inside(look.panel(""), stage, buf), buf);
            area = table;
        }
        let legend =
            [Grasp::Known, Grasp::Helped, Grasp::Stolen, Grasp::Missed].into_iter().flat_map(|grasp| {
                let meaning = wording::grasp(grasp).rsplit(' ').next().unwrap_or_default();
                [Span::raw(" "), self.sign(grasp), Span::styled(format!(" {meaning} "), look.palette.text)]
            });
        let weeks_note = look.status(if area.width < 70 { "" } else { "Weeks, by their Mondays" });
        let inner = inside(look.panel("").title(Line::from_iter(legend)).title(weeks_note), area, buf);

        // The latest weeks that fit.
        let mut weeks = self.memory.weeks();
        weeks.drain(..weeks.len().saturating_sub(usize::from(inner.width / 3 / DATE_WIDTH)));
        let row = |at: usize| {
            let word = all[at];
            let by_week = weeks
                .iter()
                .map(|&week| Line::from_iter(word.in_week(week).map(|grasp| self.sign(grasp))).centered());
            let cells = [
                Line::styled(word.phrase.written(), look.palette.text.bold()),
                Line::styled(word.phrase.clue().unwrap_or_default(), look.palette.muted),
                Line::raw(format!("{}/{}", word.known(), word.askings.len())),
                Line::raw(sentences::due(word, self.today)),
            ];
            Row::new(cells.into_iter().chain(by_week))
        };
        let (meaning, known) = if inner.width < 60 { (Length(0), Length(0)) } else { (Fill(1), Length(5)) };
        let widths = [Fill(1), meaning, known].into_iter().chain(vec![Length(DATE_WIDTH); 1 + weeks.len()]);
        let header = sentences::WORD_HEADINGS
            .map(String::from)
            .into_iter()
            .chain(weeks.iter().copied().map(sentences::day_and_month));
        let table =
            LongTable::new(widths, all.len(), self.selected.unwrap_or(0), row, look).header(Row::new(header));
        let table = if self.selected.is_some() {
            table.highlight(Style::new().bold())
        } else {
            table.without_a_cursor()
        };
        table.spaced_if(true).render(inner, buf, state);
    }
}

pub struct League<'a> {
    pub memory: &'a Memory,
    pub class: &'a Group,
    pub term: usize,
    pub shows_pupils: bool,
    pub look: &'a Look,
}

impl League<'_> {
    /// That of the team, or of the pupil's team.
    fn colour(&self, name: &Name) -> Style {
        let team = self.class.teams.iter().position(|team| team.name == *name || team.has(name));
        team.map_or(self.look.palette.text, |team| self.look.palette.player(Seat(team)))
    }

    fn table(&self, headings: [&'static str; 4], rows: Vec<(Name, [i64; 3])>) -> Table<'static> {
        let palette = &self.look.palette;
        let row = |(name, figures): (Name, [i64; 3])| {
            let name = Line::styled(name.to_string(), self.colour(&name));
            Row::new(
                [name].into_iter().chain(figures.map(|figure| Line::raw(grouped(figure)).right_aligned())),
            )
        };
        let [first, others @ ..] = headings.map(Line::raw);
        let header =
            Row::new([first].into_iter().chain(others.map(Line::right_aligned))).style(palette.muted.bold());
        Table::new(rows.into_iter().map(row), [Max(25), Length(7), Length(5), Length(7)]).header(header)
    }
}

impl StatefulWidget for League<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut Scroll) {
        let Self { memory, class, term, shows_pupils, look } = self;
        let league = memory.league(class, term);
        let bar = |row: &LeagueRow| {
            let colour = self.colour(&row.name);
            Bar::with_label(Line::styled(row.name.to_string(), colour), row.points.into())
                .style(colour)
                .value_style(colour.reversed().bold())
        };
        let bar_height =
            (area.height.saturating_sub(league.len() as u16 + 2) / league.len().max(1) as u16).min(4);
        let bars = BarChart::horizontal(league.iter().map(bar).collect::<Vec<_>>())
            .bar_width(bar_height.max(2) - 1)
            .bar_gap(1);
        let bars_height = if bar_height > 1 && !shows_pupils { bar_height * league.len() as u16 } else { 0 };
        let teams = league.into_iter();
        let teams: Vec<_> =
            teams.map(|row| (row.name, [row.sittings as i64, row.wins as i64, row.points.into()])).collect();
        let pupils = memory.pupils(&class.members, term).into_iter();
        let pupils: Vec<_> = pupils
            .map(|row| (row.name, [row.sittings, row.turns, row.right].map(|figure| figure as i64)))
            .collect();
        Stack::new(area.width, look)
            .with(bars_height, bars)
            .with(teams.len() as u16 + 2, self.table(sentences::LEAGUE_HEADINGS, teams))
            .with(
                if shows_pupils { pupils.len() as u16 + 1 } else { 0 },
                self.table(sentences::PUPIL_HEADINGS, pupils),
            )
            .render(area, buf, state);
    }
}

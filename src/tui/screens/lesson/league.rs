//! A term's league, over its lessons or its pupils.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, TableState, Widget};

use super::Classroom;
use crate::app::screens::lesson::classroom::league;
use crate::games::{Name, Seat};
use crate::records::lessons::LeagueRow;
use crate::text::grouped;
use crate::tui::look::clip;
use crate::tui::widgets::{LongTable, inside};

const FIGURES: [Constraint; 4] = [Max(25), Length(7), Length(5), Length(7)];

pub struct League<'a>(pub Classroom<'a>);

impl<'a> League<'a> {
    /// That of the team, or of the pupil's team.
    fn colour(&self, name: &Name) -> Style {
        let (class, palette) = (self.0.room.class(self.0.data), &self.0.look.palette);
        let team = class.teams.iter().position(|team| team.name == *name);
        let team = team.or_else(|| class.place_of_the_team_of(class.pupil_called(name)?.id));
        team.map_or(palette.text, |team| palette.player(Seat(team)))
    }

    fn row(&self, name: &Name, figures: [usize; 3], width: u16) -> Row<'a> {
        let name = Line::styled(clip(name.as_str(), width.saturating_sub(24).min(25)), self.colour(name));
        Row::new(
            [name].into_iter().chain(figures.map(|figure| Line::raw(grouped(figure as i64)).right_aligned())),
        )
    }

    fn teams(&self, league: &[LeagueRow], area: Rect, buf: &mut Buffer) {
        let [table, chart] = Layout::horizontal([Length(area.width.min(40)), Fill(1)]).spacing(2).areas(area);
        let row = |at: usize| {
            let LeagueRow { name, lessons, wins, points, .. } = &league[at];
            self.row(name, [*lessons, *wins, *points as usize], table.width)
        };
        LongTable::new(FIGURES, league.len(), 0, row, self.0.look)
            .header(header(league::TEAM_HEADINGS))
            .out_of_focus()
            .render(table, buf, &mut TableState::new());
        if usize::from(area.height) > league.len() {
            let bar =
                |team: &LeagueRow| Bar::new(team.points.into()).text_value("").style(self.colour(&team.name));
            let [_, chart] = Layout::vertical([Length(1), Fill(1)]).horizontal_margin(1).areas(chart);
            BarChart::horizontal(league.iter().map(bar).collect::<Vec<_>>()).bar_gap(0).render(chart, buf);
        }
    }
}

fn header(headings: [&str; 4]) -> Row<'_> {
    let [first, others @ ..] = headings.map(Line::raw);
    Row::new([first].into_iter().chain(others.map(Line::right_aligned)))
}

impl StatefulWidget for League<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let Classroom { room, data, look } = self.0;
        let (class, memory, term) = (room.class(data), room.memory(data), room.term(data));
        let inner = inside(look.panel(&self.0.title(&league::term(term))), area, buf);
        if room.shows_pupils {
            let pupils = memory.pupils(class, term);
            let row = |at: usize| {
                let pupil = &pupils[at];
                self.row(&pupil.name, [pupil.lessons, pupil.turns, pupil.right], inner.width)
            };
            let table = self.0.table(FIGURES, pupils.len(), row).header(header(league::PUPIL_HEADINGS));
            return table.render(inner, buf, state);
        }
        let (teams, lessons) = (memory.league(class, term), room.lessons(data));
        let rows = (teams.len() as u16 + 1).min(inner.height.saturating_sub(look.pick(3, 4)));
        let [above, below] = Layout::vertical([Length(rows), Fill(1)]).spacing(look.pick(0, 1)).areas(inner);
        self.teams(&teams, above, buf);
        if !lessons.is_empty() {
            let share = inner.width.saturating_sub(16) / 2;
            let row = |at: usize| Row::new(league::cells(lessons[at], class).map(|cell| clip(&cell, share)));
            self.0
                .table([Length(6), Length(share.min(24)), Length(5), Fill(1)], lessons.len(), row)
                .header(Row::new(league::LESSON_HEADINGS))
                .render(below, buf, state);
        }
    }
}

//! A lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::app::games::lesson as words;
use crate::games::Seat;
use crate::games::board::Board;
use crate::games::lesson::LessonView;
use crate::games::teaching::Answering;
use crate::text::grouped;
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Surround};
use crate::tui::look::{clip, short_name};
use crate::tui::widgets::Sketch;

const TEAMS_IN_A_COLUMN: usize = 4;

impl BoardGame for LessonView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, scene: Scene<'a>, _: Rect) -> Surround<'a> {
        let short_table = (self.answering == Answering::Everyone).then(|| ShortTable::new(self, scene));
        Surround {
            short_stakes: Some(words::worth(self)),
            short_table: short_table.map(|table| {
                let rows = table.rows() as u16;
                Sketch::of(table).high(rows)
            }),
            status: Some(words::progress(self)),
            caption: words::worth(self),
            is_the_clue_a_question: true,
            ..Surround::default()
        }
    }

    fn own_prompt<'a>(&'a self, scene: Scene<'a>, _: u16) -> Option<Sketch<'a>> {
        let prompt = Line::styled(scene.play.question().words, scene.look.palette.good.bold());
        (self.answering == Answering::Everyone).then(|| Sketch::of(prompt.centered()))
    }
}

/// A line for each team, where a window has no room for cards: its digit, its tick, its writer and its score.
struct ShortTable<'a> {
    view: &'a LessonView,
    scene: Scene<'a>,
    teams: Vec<Seat>,
}

impl<'a> ShortTable<'a> {
    fn new(view: &'a LessonView, scene: Scene<'a>) -> Self {
        Self { view, scene, teams: view.seats.present().collect() }
    }

    fn columns(&self) -> usize {
        self.teams.len().div_ceil(TEAMS_IN_A_COLUMN)
    }

    fn rows(&self) -> usize {
        self.teams.len().div_ceil(self.columns())
    }

    fn line(&self, seat: Seat, width: u16) -> Line<'static> {
        let Self { view, scene: Scene { play, look, .. }, .. } = *self;
        let is_ticked = view.ticked.contains(&seat);
        // In three columns a score would run into the next team's digit.
        let score = if self.columns() < 3 { grouped(view.scores[seat.0]) } else { String::new() };
        let who = match words::pupil_in_brief(view, seat, play) {
            Some(writer) if self.columns() == 1 => {
                format!("{}: {}", short_name(play.name(seat), 12), writer)
            }
            Some(writer) => writer,
            None => play.name(seat).to_string(),
        };
        let start = format!("{}{} ", seat.0 + 1, if is_ticked { "✔" } else { " " });
        let room = width.saturating_sub(4 + score.len() as u16);
        let who = clip(&who, room);
        let gap = " ".repeat(usize::from(room) + 1 - who.width());
        let colour = look.palette.player(seat).bold();
        Line::styled(format!("{start}{who}{gap}{score}"), if is_ticked { colour.reversed() } else { colour })
    }
}

impl Widget for ShortTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = Layout::horizontal(vec![Fill(1); self.columns()]).spacing(2).split(area);
        let cells = columns.iter().flat_map(|column| column.rows());
        for (&seat, cell) in self.teams.iter().zip(cells) {
            self.line(seat, cell.width).render(cell, buf);
        }
    }
}

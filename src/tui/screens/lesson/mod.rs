//! The list of classes, and one class with its five pages.

mod league;
mod words;

use league::League;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Row, StatefulWidget, TableState, Widget};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;
use words::WordsByWeek;

use crate::app::Data;
use crate::app::screens::lesson::classroom::options::ClassOption;
use crate::app::screens::lesson::classroom::{self, Page, pupils, teach};
use crate::app::screens::lesson::{self, ClassList};
use crate::games::Seat;
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, in_the_middle, inside};

pub struct Classes<'a> {
    pub list: &'a ClassList,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl StatefulWidget for Classes<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { list, data, look } = self;
        let rows = ClassList::rows(data);
        let row = |at: usize| {
            let [label, about] = rows[at].cells(data);
            let digit = if at < 9 { (at + 1).to_string() } else { String::new() };
            Row::new([
                Span::styled(digit, look.palette.gold.bold()),
                Span::styled(label, look.palette.text.bold()),
                clip(&about, look.pick(0, area.width - 23)).into(),
            ])
        };
        let frame = look.panel(ClassList::TITLE).padding(Padding::top(look.pick(0, 1)));
        LongTable::new([Length(1), Length(16), Fill(1)], rows.len(), list.selected(data), row, look)
            .spaced_if(true)
            .render(inside(frame, area, buf), buf, &mut state.list);
    }
}

#[derive(Clone, Copy)]
pub struct Classroom<'a> {
    pub room: &'a lesson::Classroom,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl<'a> Classroom<'a> {
    /// The page's own list. Beside the five rows it is only a preview, and has no cursor.
    fn table<F: Fn(usize) -> Row<'a>>(
        self,
        widths: impl IntoIterator<Item = Constraint>,
        length: usize,
        row: F,
    ) -> LongTable<'a, F> {
        let table = LongTable::new(widths, length, self.room.row(self.data), row, self.look);
        if self.room.is_open { table } else { table.without_a_cursor() }
    }

    fn title(self, page: &str) -> String {
        if self.room.is_open { format!("{} · {page}", self.room.class(self.data).name) } else { page.into() }
    }

    fn pages(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let Self { room, data, look } = self;
        let class = room.class(data);
        let row = |at: usize| {
            let (page, digit) =
                (Page::VARIANTS[at], Line::styled((at + 1).to_string(), look.palette.gold.bold()));
            let badge = Line::styled(page.badge(class, data), look.palette.good).right_aligned();
            Row::new([digit, page.to_string().into(), badge])
        };
        let frame =
            look.panel(&clip(class.name.as_str(), area.width - 4)).padding(Padding::top(look.pick(0, 1)));
        LongTable::new(
            [Length(1), Length(7), Length(7)],
            Page::VARIANTS.len(),
            room.page as usize,
            row,
            look,
        )
        .spaced_if(true)
        .render(inside(frame, area, buf), buf, state);
    }

    fn page(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let Self { room, data, look } = self;
        let frame = look.panel(&self.title(&room.page.to_string())).padding(Padding::top(look.pick(0, 1)));
        match room.page {
            Page::Teach => self.offers(inside(frame, area, buf), buf, state),
            Page::Pupils => self.pupils(inside(frame.padding(Padding::ZERO), area, buf), buf, state),
            Page::Words if room.memory(data).words.is_empty() => {
                in_the_middle(classroom::words::NOTHING_TAUGHT, inside(frame, area, buf), buf)
            }
            Page::Words => WordsByWeek(self).render(area, buf, state),
            Page::League => League(self).render(area, buf, state),
            Page::Options => {
                let row = |at: usize| {
                    let [label, value] = ClassOption::VARIANTS[at].cells(room, data);
                    Row::new([Span::raw(label), Span::styled(value, look.palette.gold.bold())])
                };
                let table = self.table([Length(12), Fill(1)], ClassOption::VARIANTS.len(), row);
                table.spaced_if(true).render(inside(frame, area, buf), buf, state)
            }
        }
    }

    fn offers(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let Self { room, data, look } = self;
        let offers = teach::offers(room.class(data), data);
        let cells: Vec<_> = offers.iter().map(|offer| offer.cells(room.class(data), data)).collect();
        let widest =
            cells.iter().map(|[label, _]| label.width() as u16 + 1).fold(0, u16::max).min(area.width / 2);
        let row = |at: usize| {
            let digit = if at < 9 && room.is_open { (at + 1).to_string() } else { String::new() };
            Row::new([
                Span::styled(digit, look.palette.gold.bold()),
                Span::styled(clip(&cells[at][0], widest), look.palette.text.bold()),
                clip(&cells[at][1], area.width.saturating_sub(widest + 5)).into(),
            ])
        };
        self.table([Length(1), Length(widest), Fill(1)], cells.len(), row)
            .spaced_if(true)
            .render(area, buf, state);
    }

    fn pupils(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let Self { room, data, look } = self;
        let class = room.class(data);
        if let Some(note) = pupils::note(class) {
            return in_the_middle(note, area, buf);
        }
        let team_width = class.teams.iter().map(|team| team.name.as_str().width() as u16).fold(0, u16::max);
        let team_width = team_width.min(area.width / 4);
        let longest = class.pupils.iter().map(|pupil| pupil.name.as_str().width() as u16).fold(16, u16::max);
        let name_width = longest.min(area.width.saturating_sub(team_width + 10));
        let row = |at: usize| {
            let pupil = &class.pupils[at];
            let [name, team, today] = pupils::cells(pupil, class, data);
            let colour = class
                .place_of_the_team_of(pupil.id)
                .map_or(Style::new(), |team| look.palette.player(Seat(team)));
            let is_absent = pupil.is_absent(data.today);
            Row::new([
                Span::styled(
                    clip(&name, name_width),
                    if is_absent { look.palette.muted } else { look.palette.text },
                ),
                Span::styled(clip(&team, team_width), colour),
                Span::styled(today, if is_absent { look.palette.bad.bold() } else { look.palette.muted }),
            ])
        };
        self.table([Length(name_width), Length(team_width), Length(6)], class.pupils.len(), row)
            .header(Row::new(pupils::HEADINGS))
            .render(area, buf, state);
    }
}

impl StatefulWidget for Classroom<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { room, look, .. } = self;
        if room.is_open {
            return self.page(area, buf, &mut state.table);
        }
        let [body, foot] = down(area, [Fill(1), Length(look.pick(4, 3))]);
        if look.is_compact {
            self.pages(body, buf, &mut state.list);
        } else {
            let [pages, page] = across(body, [Length(22), Fill(1)]);
            self.pages(pages, buf, &mut state.list);
            self.page(page, buf, &mut state.table);
        }
        let purpose = prose(room.page.purpose()).style(look.palette.muted.italic());
        purpose.centered().block(look.panel("")).render(foot, buf);
    }
}

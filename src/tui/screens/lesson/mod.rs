//! The list of classes, and one class with what can be done beside how it stands.

mod tables;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};
use strum::VariantArray;
use tables::{League, WordsByWeek};

use crate::app::Data;
use crate::app::screens::lesson::{self, ClassAction, ClassList, ClassOption, sentences};
use crate::app::wording::labels;
use crate::games::Seat;
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, inside};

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
            let [label, about] = sentences::row(rows[at], data);
            let digit = if at < 9 { (at + 1).to_string() } else { String::new() };
            Row::new([
                Span::styled(digit, look.palette.gold.bold()),
                Span::styled(label, look.palette.text.bold()),
                clip(&about, look.pick(0, area.width - 23)).into(),
            ])
        };
        let frame = look.panel(sentences::CLASSES).padding(Padding::top(look.pick(0, 1)));
        LongTable::new([Length(1), Length(16), Fill(1)], rows.len(), list.selected(data), row, look)
            .spaced_if(true)
            .render(inside(frame, area, buf), buf, &mut state.list);
    }
}

pub struct Classroom<'a> {
    pub room: &'a lesson::Classroom,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Classroom<'_> {
    fn actions(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { room, data, look } = *self;
        let row = |at: usize| {
            let (label, state, _) = sentences::action(ClassAction::VARIANTS[at], room.class(data), data);
            let digit = Span::styled(((at + 1) % 10).to_string(), look.palette.gold.bold());
            Row::new([digit.into(), label.into(), Line::styled(state, look.palette.good).right_aligned()])
        };
        LongTable::new(
            [Length(1), Length(14), Length(7)],
            ClassAction::VARIANTS.len(),
            room.action as usize,
            row,
            look,
        )
        .spaced_if(true)
        .render(inside(look.panel(room.class(data).name.as_str()), area, buf), buf, &mut state.list);
    }

    /// What the action in focus is about.
    fn subject(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { room, data, look } = *self;
        let (class, memory) = (room.class(data), data.memory(&room.class(data).name));
        let panel = |title: &str| look.panel(title).padding(Padding::horizontal(look.pick(0, 1)));
        match (room.action, memory) {
            (ClassAction::Review | ClassAction::Words, Some(memory)) => {
                let selected = room.is_page_open.then_some(room.row);
                WordsByWeek { memory, selected, today: data.today, look }.render(area, buf, &mut state.table)
            }
            (ClassAction::League | ClassAction::NewTerm, _) => {
                let inner = inside(panel(&sentences::term(room.term(data))), area, buf);
                League {
                    memory: memory.unwrap_or(&Default::default()),
                    class,
                    term: room.term(data),
                    shows_pupils: room.shows_pupils,
                    look,
                }
                .render(inner, buf, &mut state.page)
            }
            (ClassAction::Options, _) => {
                let options =
                    ClassOption::VARIANTS.iter().map(|&option| sentences::option(option, &class.habits));
                prose(Text::from_iter(options)).block(panel(sentences::OPTIONS)).render(area, buf)
            }
            _ => {
                let gap = (area.height > 16).then(Line::default);
                let team = |(at, team)| {
                    [Line::styled(team, look.palette.player(Seat(at)))].into_iter().chain(gap.clone())
                };
                let teams: Text =
                    sentences::roll(class, data.today).into_iter().enumerate().flat_map(team).collect();
                let frame = panel(if class.teams.is_empty() { sentences::ROSTER } else { labels::TEAMS });
                prose(teams).block(frame).render(area, buf)
            }
        }
    }
}

impl StatefulWidget for Classroom<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let room = self.room;
        let look = self.look;
        if room.is_page_open {
            return self.subject(area, buf, state);
        } else if look.is_compact {
            return self.actions(area, buf, state);
        }
        let [body, foot] = down(area, [Fill(1), Length(3)]);
        let [actions, subject] = across(body, [Length(29), Fill(1)]);
        self.actions(actions, buf, state);
        self.subject(subject, buf, state);
        // Only a page of its own can be scrolled.
        state.page.has_more = false;
        let (.., does) = sentences::action(room.action, room.class(self.data), self.data);
        prose(does).style(look.palette.muted.italic()).centered().block(look.panel("")).render(foot, buf);
    }
}

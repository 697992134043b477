//! A class's words, week by week.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, TableState, Widget};

use super::Classroom;
use crate::app::screens::lesson::classroom::words;
use crate::app::screens::lesson::sentences;
use crate::app::wording;
use crate::games::teaching::Grasp;
use crate::records::lessons::WordMemory;
use crate::tui::look::down;
use crate::tui::widgets::{inside, word_and_meaning};

const DATE_WIDTH: u16 = 6;

pub struct WordsByWeek<'a>(pub Classroom<'a>);

impl WordsByWeek<'_> {
    fn sign(&self, grasp: Grasp) -> Span<'static> {
        let palette = &self.0.look.palette;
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
        let Classroom { room, data, look } = self.0;
        let all = &room.memory(data).words;
        if area.height >= 28
            && let Some(word) = all.get(room.row(data)).filter(|_| room.is_open)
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
        let mut weeks = WordMemory::weeks_of(all);
        weeks.drain(..weeks.len().saturating_sub(usize::from(inner.width / 3 / DATE_WIDTH)));
        let row = |at: usize| {
            let word = &all[at];
            let by_week = weeks
                .iter()
                .map(|&week| Line::from_iter(word.in_week(week).map(|grasp| self.sign(grasp))).centered());
            let cells = [
                Line::styled(word.phrase.written(), look.palette.text.bold()),
                Line::styled(word.phrase.clue().unwrap_or_default(), look.palette.muted),
                Line::raw(format!("{}/{}", word.known(), word.askings.len())),
                Line::raw(words::due(word, data.today)),
            ];
            Row::new(cells.into_iter().chain(by_week))
        };
        let (meaning, known) = if inner.width < 50 { (Length(0), Length(0)) } else { (Fill(1), Length(5)) };
        let widths = [Fill(1), meaning, known].into_iter().chain(vec![Length(DATE_WIDTH); 1 + weeks.len()]);
        let header = words::HEADINGS
            .map(String::from)
            .into_iter()
            .chain(weeks.iter().copied().map(sentences::day_and_month));
        let table = self.0.table(widths, all.len(), row).header(Row::new(header));
        let table = if room.is_open { table.highlight(Style::new().bold()) } else { table };
        table.spaced_if(true).render(inner, buf, state);
    }
}

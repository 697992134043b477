//! A month, with a mark on each day that was played.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::middle;
use crate::records::streak::Streak;
use crate::tui::look::Look;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub struct Calendar<'a> {
    pub today: Date,
    /// The calendar shows the month of this day.
    pub selected: Date,
    pub streak: Option<&'a Streak>,
    pub look: &'a Look,
}

impl Calendar<'_> {
    fn day(&self, day: Date) -> Line<'static> {
        let (palette, is_done) =
            (&self.look.palette, self.streak.is_some_and(|streak| streak.has_played(day)));
        let style = if day == self.selected {
            self.look.selected()
        } else if is_done {
            palette.good.bold()
        } else if day > self.today {
            palette.muted
        } else {
            palette.text
        };
        let pointer = if day == self.selected { "▶" } else { " " };
        let tick = if is_done { "✔" } else { " " };
        Line::styled(format!("{pointer}{:>2}{tick}", day.day()), style)
    }
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let first = self.selected.first_of_month();
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok())
            .take_while(|day| day.month() == first.month());
        let blanks = vec![Line::default(); first.weekday().to_monday_zero_offset() as usize];
        let cells: Vec<Line> = blanks.into_iter().chain(days.map(|day| self.day(day))).collect();
        let (weeks, spacing) = (cells.chunks(WEEKDAYS.len()), (area.width / 7).saturating_sub(4).min(4));
        let gap = (area.height / 7).saturating_sub(1).min(2);
        let header = Row::new(WEEKDAYS.map(|day| format!(" {day}"))).bottom_margin(gap);
        let header = header.style(self.look.palette.muted.bold());
        let area = middle(area, 28 + 6 * spacing, (weeks.len() as u16 + 1) * (gap + 1));
        let rows = weeks.map(|week| Row::new(week.to_vec()).bottom_margin(gap));
        Table::new(rows, [Constraint::Length(4); 7]).column_spacing(spacing).header(header).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::records::streak::Streaks;
    use crate::testing::{DAY, name};
    use crate::tui::tests::{look, rendered};

    #[test]
    fn days_stand_under_their_weekdays_with_a_mark_if_done() {
        let mut streaks = Streaks::default();
        streaks.count(
            &name("Ann"),
            crate::testing::daily(jiff::civil::date(2027, 3, 9)),
            crate::records::streak::TryResult::Lost,
        );
        let month = rendered(
            Calendar { today: DAY, selected: DAY, streak: streaks.of(&name("Ann")), look: &look() },
            28,
            6,
        );
        assert_eq!(month.lines().nth(2), Some("  8   9✔ 10  11  12  13 ▶14 "));
    }
}

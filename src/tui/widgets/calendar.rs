//! A month, with a mark on each day that was played, and its result under it.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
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
    /// In at most three characters.
    pub result: &'a dyn Fn(Date) -> Option<String>,
    pub look: &'a Look,
}

impl Calendar<'_> {
    fn day(&self, day: Date) -> Text<'static> {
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
        Text::from(vec![
            Line::styled(format!("{pointer}{:>2}{tick}", day.day()), style),
            Line::styled(format!("{:>3}", (self.result)(day).unwrap_or_default()), palette.gold),
        ])
    }
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let first = self.selected.first_of_month();
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok())
            .take_while(|day| day.month() == first.month());
        let blanks = vec![Text::default(); first.weekday().to_monday_zero_offset() as usize];
        let cells: Vec<Text> = blanks.into_iter().chain(days.map(|day| self.day(day))).collect();
        let (weeks, spacing) = (cells.chunks(WEEKDAYS.len()), (area.width / 7).saturating_sub(4).min(4));
        let gap = (area.height / 7).saturating_sub(2).min(1);
        let header = Row::new(WEEKDAYS.map(|day| format!(" {day}"))).bottom_margin(gap);
        let header = header.style(self.look.palette.muted.bold());
        let area = middle(area, 28 + 6 * spacing, 1 + gap + weeks.len() as u16 * (gap + 2));
        let rows = weeks.map(|week| Row::new(week.to_vec()).height(2).bottom_margin(gap));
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
        let result = |day: Date| (day.day() == 9).then(|| "X".to_owned());
        let streak = streaks.of(&name("Ann"));
        let month =
            rendered(Calendar { today: DAY, selected: DAY, streak, result: &result, look: &look() }, 28, 11);
        let week: Vec<&str> = month.lines().skip(3).take(2).map(str::trim_end).collect();
        assert_eq!(week, ["  8   9✔ 10  11  12  13 ▶14", "      X"]);
    }
}

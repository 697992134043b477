//! A leaderboard as a table, with its empty places shown.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::app::wording::labels;
use crate::app::{Place, TopTen};
use crate::records::{GameId, PLACES};
use crate::tui::look::{Look, short_name};

const DATE_WIDTH: u16 = 11;

pub struct TopTenTable<'a> {
    top_ten: &'a TopTen,
    fresh: Option<&'a GameId>,
    selected: Option<usize>,
    look: &'a Look,
}

impl<'a> TopTenTable<'a> {
    pub fn new(top_ten: &'a TopTen, look: &'a Look) -> Self {
        Self { top_ten, fresh: None, selected: None, look }
    }

    /// The scores of this game stand out.
    pub fn fresh(self, fresh: Option<&'a GameId>) -> Self {
        Self { fresh, ..self }
    }

    pub fn selected(self, selected: Option<usize>) -> Self {
        Self { selected, ..self }
    }

    /// Draws it in a panel that is titled with the leaderboard's name.
    pub fn render_in_panel(self, area: Rect, buf: &mut Buffer) {
        let panel = self.look.panel(&labels::top_ten(&self.top_ten.title));
        self.render(super::inside(panel, area, buf), buf);
    }

    fn draw(&self, places: std::ops::Range<usize>, area: Rect, buf: &mut Buffer) {
        let (palette, rows) = (&self.look.palette, places.len() as u16);
        let (has_header, spacing) = (area.height > rows, u16::from(area.height > 2 * rows));
        let heading = self.top_ten.heading;
        let figures = self.top_ten.places.iter().map(|place| place.figure.chars().count());
        let figure_width = figures.chain(has_header.then_some(heading.len())).max().unwrap_or(1) as u16;
        let date_width = if area.width >= 40 { DATE_WIDTH + 1 } else { 0 };
        let name_width = area.width.saturating_sub(6 + figure_width + date_width);

        let cells = |[rank, name, figure, date]: [String; 4]| {
            Row::new([
                Line::raw(rank).right_aligned(),
                name.into(),
                Line::raw(figure).right_aligned(),
                Line::raw(date).right_aligned(),
            ])
            .bottom_margin(spacing)
        };
        let row = |at: usize| match self.top_ten.places.get(at) {
            None => Row::new([Line::raw((at + 1).to_string()).right_aligned(), "···".into()])
                .bottom_margin(spacing)
                .style(palette.muted),
            Some(place @ Place { name, date, .. }) => {
                let is_fresh = self.fresh.is_some() && place.id.as_ref() == self.fresh;
                let name = if is_fresh {
                    format!("{} ★", short_name(name, name_width.saturating_sub(2)))
                } else {
                    short_name(name, name_width)
                };
                let style = if is_fresh {
                    palette.good.reversed().bold()
                } else if at == 0 {
                    palette.gold.bold()
                } else {
                    Style::new()
                };
                cells([(at + 1).to_string(), name, place.figure.clone(), labels::date(*date)]).style(style)
            }
        };
        let selected = self.selected.filter(|at| places.contains(at)).map(|at| at - places.start);
        let mut table =
            Table::new(places.map(row), [Length(2), Fill(1), Length(figure_width), Length(date_width)])
                .highlight_symbol("▶")
                .highlight_spacing(HighlightSpacing::Always)
                .row_highlight_style(self.look.selected());
        if has_header {
            table = table.header(
                cells(["#", labels::NAME, heading, labels::DATE].map(String::from))
                    .style(palette.muted.bold()),
            );
        }
        StatefulWidget::render(table, area, buf, &mut TableState::new().with_selected(selected));
    }
}

/// In two columns, where the scores would not fit in one.
impl Widget for TopTenTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = usize::from(area.height);
        if rows >= PLACES || area.width < 30 {
            return self.draw(0..PLACES, area, buf);
        }
        if rows == self.top_ten.places.len() + 1 {
            return self.draw(0..rows - 1, area, buf);
        }
        let [left, right] = Layout::horizontal([Fill(1); 2]).areas(area);
        self.draw(0..PLACES / 2, left, buf);
        self.draw(PLACES / 2..PLACES, right, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::App;
    use crate::games::GameKind;
    use crate::testing::{defaults, outcome};
    use crate::tui::tests::{look, rendered};

    #[test]
    fn all_ten_places_show_in_ten_rows_or_in_five() {
        let mut data = App::new(defaults(), None).data;
        for id in 0..10 {
            data.overview.scores.count(&outcome(id, GameKind::Hilo, &[(&format!("P{id}"), 5)]));
        }
        let top_ten = TopTen::standard(GameKind::Hilo, &data);
        for (width, height) in [(20, 10), (38, 5), (60, 25)] {
            let table = rendered(TopTenTable::new(&top_ten, &look()), width, height);
            assert!((0..10).all(|id| table.contains(&format!("{} P{id}", id + 1))), "{table}");
        }
    }
}

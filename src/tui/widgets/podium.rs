//! The first three places, each on a step as high as its rank.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Banner;
use crate::app::wording::labels;
use crate::games::Seat;
use crate::records::Standing;
use crate::tui::look::Look;

pub struct Podium<'a> {
    /// In seat order.
    pub standings: &'a [Standing],
    pub look: &'a Look,
}

impl Podium<'_> {
    fn step(&self, rank: usize, seats: &[Seat], area: Rect, buf: &mut Buffer) {
        let palette = &self.look.palette;
        let rise = (area.height / 5).clamp(1, 4);
        let height = (4 - rank as u16) * rise + area.height / 8;
        // A crowded step sinks to make room for its names.
        let height = height.min(area.height.saturating_sub(seats.len() as u16).max(area.height / 3)).max(1);
        let room = usize::from(area.height.saturating_sub(height));
        let named = if seats.len() > room { room.saturating_sub(1) } else { seats.len() };
        let name =
            |seat: &Seat| Line::from(self.look.player(*seat, &self.standings[seat.0].name, area.width));
        let more = (named < seats.len()).then(|| Line::raw(labels::more(seats.len() - named)));
        let names: Text = seats[..named].iter().map(name).chain(more).collect();

        let heights = [Constraint::Length(names.height() as u16), Constraint::Length(height)];
        let [names_area, step] = Layout::vertical(heights).flex(Flex::End).areas(area);
        let colour = if let [only] = seats { palette.player(*only) } else { palette.gold };
        names.centered().patch_style(Modifier::BOLD).render(names_area, buf);
        buf.set_style(step, colour.reversed());
        // All three figures are big, or none is.
        let figure = Rect { height: if rise + area.height / 8 > 4 { 5 } else { step.height.min(3) }, ..step };
        Banner::new(rank, colour, self.look).sized_for(area.width / 4).render(figure.intersection(step), buf);
    }
}

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let on_step = |rank| {
            (0..self.standings.len()).filter(|&seat| self.standings[seat].rank == rank).map(Seat).collect()
        };
        let mut steps: Vec<(usize, Vec<Seat>)> = [2, 1, 3].map(|rank| (rank, on_step(rank))).into();
        steps.retain(|(_, seats)| !seats.is_empty());
        let widths = vec![Constraint::Max(26); steps.len()];
        let areas = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(area);
        for ((rank, seats), area) in steps.iter().zip(areas.iter()) {
            self.step(*rank, seats, *area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::name;
    use crate::tui::tests::{look, rendered};

    #[test]
    fn all_who_share_a_place_are_named_or_counted() {
        let podium = |sharing: usize| {
            let standing = |seat: usize| Standing::new(name(&format!("P{seat}")), 1 + seat.min(1), 0);
            rendered(
                Podium { standings: &(0..=sharing).map(standing).collect::<Vec<_>>(), look: &look() },
                36,
                8,
            )
        };
        assert!((0..=4).all(|seat| podium(4).contains(&format!("P{seat}"))), "{}", podium(4));
        let crowd = podium(30);
        assert!(crowd.contains(&labels::more(31 - crowd.matches('P').count())), "{crowd}");
    }
}

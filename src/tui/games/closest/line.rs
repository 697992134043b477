//! Everyone's guess on one number line, and the answer as it slides in.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::games::closest as words;
use crate::games::Player;
use crate::games::closest::{Estimate, Showdown};
use crate::tui::look::{Look, prose, short_name};
use crate::tui::widgets::{Banner, middle};

/// The columns and the rows of a big digit.
const BIG: u16 = 4;

pub struct GuessLine<'a> {
    pub showdown: &'a Showdown,
    pub players: &'a [Player],
    /// How far the answer has slid, from 0 to 1. At 0 it does not show.
    pub slid: f64,
    pub look: &'a Look,
}

/// A name and a guess, above the line.
struct Label<'a> {
    estimate: &'a Estimate,
    name: String,
    area: Rect,
}

impl<'a> GuessLine<'a> {
    /// The numbers at its ends. A wild guess sits at an end, so that it can't crowd the others together.
    fn ends(&self) -> (i64, i64) {
        let Showdown { topic, answer, estimates } = self.showdown;
        // Where a person stands on the whole scale is half the fun.
        if let Some(interview) = topic.interview() {
            return (0, interview.question.top.max(1).into());
        }
        let reach =
            4 * estimates.get(estimates.len().saturating_sub(1) / 2).map_or(0, |middling| middling.away) + 10;
        let numbers =
            estimates.iter().map(|one| one.guess.clamp(answer - reach, answer + reach)).chain([*answer]);
        let (least, most) =
            numbers.fold((*answer, *answer), |(least, most), number| (least.min(number), most.max(number)));
        let margin = (most - least) / 8 + 1;
        (least - margin, most + margin)
    }

    fn column(&self, number: i64, width: u16) -> u16 {
        let (least, most) = self.ends();
        ((number.clamp(least, most) - least) * i64::from(width.saturating_sub(1)) / (most - least)) as u16
    }

    /// Each goes over its guess, in the lowest lane that is free there. `None` if the lanes run out.
    fn labels(&self, name_width: u16, is_big: bool, area: Rect) -> Option<Vec<Label<'a>>> {
        let mut estimates: Vec<&Estimate> = self.showdown.estimates.iter().collect();
        estimates.sort_by_key(|estimate| estimate.guess);
        let height = if is_big { BIG + 1 } else { 1 };
        let mut taken_to = vec![0; (area.height / height).into()];
        let place = |estimate: &'a Estimate| {
            let name = short_name(&self.players[estimate.seat.0].name, name_width);
            let (letters, digits) = (name.width() as u16, estimate.guess.to_string().len() as u16);
            let width = if is_big { letters.max(BIG * digits) } else { letters + 1 + digits };
            let centred = self.column(estimate.guess, area.width).saturating_sub(width / 2);
            let left = centred.min(area.width.checked_sub(width)?);
            let lane = taken_to.iter().position(|&end| end <= left)?;
            taken_to[lane] = left + width + height.min(3);
            let area = Rect::new(area.x + left, area.bottom() - (lane as u16 + 1) * height, width, height);
            Some(Label { estimate, name, area })
        };
        estimates.into_iter().map(place).collect()
    }

    /// Where too many guesses crowd together for labels, they are listed in the order of their marks.
    fn list(&self, area: Rect, buf: &mut Buffer) {
        let mut estimates = self.showdown.estimates.clone();
        estimates.sort_by_key(|estimate| estimate.guess);
        let entry = |&Estimate { seat, guess, .. }: &Estimate| {
            let name = short_name(&self.players[seat.0].name, area.width / 10);
            Span::styled(
                format!("{}{name}:{guess} ", self.look.palette.mark(seat)),
                self.look.palette.player(seat),
            )
        };
        prose(estimates.iter().map(entry).collect::<Line>()).centered().render(area, buf);
    }

    fn guesses(&self, area: Rect, axis: Rect, buf: &mut Buffer) {
        let palette = &self.look.palette;
        for estimate in self.showdown.estimates.iter().rev() {
            let cell = Rect { x: axis.x + self.column(estimate.guess, axis.width), width: 1, ..axis };
            Span::styled(palette.mark(estimate.seat), palette.player(estimate.seat).bold())
                .render(cell.intersection(axis), buf);
        }
        let lanes = Rect { height: area.height.saturating_sub(1).max(1), ..area }.intersection(area);
        let mut attempts = [(14, !self.look.is_ascii), (14, false), (5, false)].into_iter();
        let Some(labels) = attempts.find_map(|(name_width, is_big)| self.labels(name_width, is_big, lanes))
        else {
            return self.list(area, buf);
        };
        for label in &labels {
            let x = area.x + self.column(label.estimate.guess, area.width);
            for cell in Rect::new(x, label.area.bottom(), 1, area.height).intersection(area).rows() {
                Span::styled("│", palette.player(label.estimate.seat)).render(cell, buf);
            }
        }
        for Label { estimate: &Estimate { seat, guess, .. }, name, area } in labels {
            let colour = palette.player(seat).bold();
            Clear.render(area, buf);
            buf.set_style(area, palette.base);
            let [top, figure] = Layout::vertical([Length(1), Fill(1)]).areas(area);
            let text = if figure.is_empty() { format!("{name} {guess}") } else { name };
            Line::styled(text, colour).centered().render(top, buf);
            Banner::new(guess, colour, self.look).sized_for(area.width / BIG).render(figure, buf);
        }
    }

    /// A question about a person has a fixed scale, whose ends stand beside the line.
    fn inside_the_scale(&self, area: Rect, axis: Rect, buf: &mut Buffer) -> Rect {
        if self.showdown.topic.interview().is_none() {
            return area;
        }
        let (least, most) = self.ends();
        let ends =
            [format!("{least} "), format!(" {most}")].map(|end| Line::styled(end, self.look.palette.muted));
        let [left, right] = ends.each_ref().map(|end| Length(end.width() as u16));
        let [least, most] = ends;
        least.render(axis, buf);
        most.right_aligned().render(axis, buf);
        Layout::horizontal([left, Fill(1), right]).areas::<3>(area)[1]
    }

    /// It comes from the further end, and slows down as it nears its place.
    fn answer(&self, area: Rect, buf: &mut Buffer) {
        let (answer, (least, most)) = (self.showdown.answer, self.ends());
        let start = if answer - least > most - answer { least } else { most };
        let number =
            answer + ((start - answer) as f64 * (1.0 - self.slid) * (1.0 - self.slid)).round() as i64;
        let (x, gold) = (area.x + self.column(number, area.width), self.look.palette.gold.bold());
        let [pointer, figure] = Layout::vertical([Length(u16::from(area.height > 1)), Fill(1)]).areas(area);
        let source = words::source_of_the_answer(&self.showdown.topic, self.players);
        let (left, width) = (x - area.x, source.width() as u16 + 2);
        let (x_of_label, label) = match left.checked_sub(width - 1).filter(|_| left + width > area.width) {
            Some(before) => (area.x + before, format!("{source} ▲")),
            None => (x, format!("▲ {source}")),
        };
        Span::styled(label, gold).render(Rect { x: x_of_label, width, ..pointer }.intersection(pointer), buf);
        let text = format!("{}{}", if pointer.is_empty() { "▲" } else { "" }, number.max(0));
        let width = (text.chars().count() as u16 * if figure.height < BIG { 1 } else { 2 * figure.height })
            .min(area.width);
        let left = x
            .saturating_sub(if pointer.is_empty() { 0 } else { width / 2 })
            .clamp(area.x, area.right() - width);
        Banner::new(text, gold, self.look).render(Rect { x: left, width, ..figure }, buf);
    }
}

impl Widget for GuessLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let below = match area.height {
            ..7 => 1,
            7..10 => 2,
            10..24 => 5,
            _ => 8,
        };
        let area = middle(area, area.width.saturating_sub(2), area.height.min(below + 20));
        let rows = Layout::vertical([Fill(1), Length(1), Length(below)]);
        let area = self.inside_the_scale(area, rows.areas::<3>(area)[1], buf);
        let [above, axis, below] = rows.areas(area);
        Line::styled("━".repeat(axis.width.into()), self.look.palette.muted).render(axis, buf);
        self.guesses(above, axis, buf);
        if self.slid > 0.0 {
            self.answer(below, buf);
        }
    }
}

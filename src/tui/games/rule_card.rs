//! The card that opens a round of a party or of a match, and every Toss-Up.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Widget};

use crate::app::games::toss_up;
use crate::games::Seat;
use crate::tui::games::Scene;
use crate::tui::look::{prose, short_name};
use crate::tui::widgets::{Banner, card_frame, inside};

pub struct RuleCard<'a> {
    pub scene: Scene<'a>,
}

impl RuleCard<'_> {
    /// It lights once it has been pressed.
    fn buzzer(&self, seat: Seat, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, .. } = self.scene;
        let is_lit = !play.dark_buzzers().any(|dark| dark == seat);
        let style =
            if is_lit { look.palette.player(seat).reversed().bold() } else { look.palette.player(seat) };
        let key = toss_up::buzzer(seat, play).unwrap_or_default();
        if area.height < 3 {
            let label = format!(
                "{}{key} {}",
                if is_lit { "✔" } else { " " },
                short_name(play.name(seat), area.width.saturating_sub(3 + key.chars().count() as u16))
            );
            return Line::styled(label, style).render(area, buf);
        }
        let face = inside(card_frame(seat, play.name(seat), is_lit, area.width, look), area, buf);
        buf.set_style(face, style);
        Banner::new(key, style, look).sized_for(2).render(face, buf);
    }

    fn buzzers(&self, area: Rect, buf: &mut Buffer) {
        let (seats, look) = (&self.scene.play.buzzers, self.scene.look);
        let rows = seats.len().div_ceil(usize::from(area.width / look.pick(9, 12)).max(1));
        let in_a_row = seats.len().div_ceil(rows);
        let height = (area.height / rows as u16).min(look.pick(1, 7));
        let rows = Layout::vertical(vec![Length(height); rows]).flex(Flex::Center).split(area);
        for (seats, row) in seats.chunks(in_a_row).zip(rows.iter()) {
            let widths = vec![Length((area.width / in_a_row as u16).min(24)); seats.len()];
            let areas = Layout::horizontal(widths).flex(Flex::Center).split(*row);
            for (&seat, &area) in seats.iter().zip(areas.iter()) {
                self.buzzer(seat, area, buf);
            }
        }
    }
}

impl Widget for RuleCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, prompt_rows, .. } = self.scene;
        let frame = look.panel(&play.title(true)).padding(Padding::horizontal(look.pick(0, 2)));
        let [stage, _prompt] =
            Layout::vertical([Fill(1), Length(prompt_rows)]).areas(inside(frame, area, buf));
        let (rule, has_buzzers) = (prose(play.directions(true)).bold().centered(), !play.buzzers.is_empty());
        let note = play.series_facts().card_note;
        let note =
            prose(Span::styled(note.unwrap_or_default(), look.palette.gold.reversed().bold())).centered();
        let heights = [
            Length(look.pick(1, (stage.height / 3).min(10))),
            Length(rule.line_count(stage.width) as u16 + look.pick(0, 1)),
            Length(note.line_count(stage.width) as u16),
            if has_buzzers { Fill(1) } else { Length(0) },
        ];
        let [title, rule_area, note_area, below] = Layout::vertical(heights).flex(Flex::Center).areas(stage);
        Banner::rainbow(play.playing.title(), look).render(title, buf);
        rule.render(rule_area, buf);
        note.render(note_area, buf);
        if has_buzzers {
            self.buzzers(below, buf);
        }
    }
}

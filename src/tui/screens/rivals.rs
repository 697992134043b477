//! The ladder of rivals: a row for each game, and a rung for each level.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use crate::app::Data;
use crate::app::screens::{self, rivals};
use crate::app::wording::labels;
use crate::games::{GameKind, Level};
use crate::records::rivals::{Climb, Rival};
use crate::tui::look::{Look, POINTER, down, prose};
use crate::tui::widgets::{in_the_middle, inside, middle};

const TITLE_WIDTH: u16 = 13;

pub struct Rivals<'a> {
    pub rivals: &'a screens::rivals::Rivals,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Widget for Rivals<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { rivals, data, look } = self;
        let climb = &rivals.climb(data);
        let status = rivals::rivals_beaten(climb);
        let frame = look.panel(&rivals::rivals_title(rivals.person.as_ref())).title(look.status(&status));
        let [ladder, foot] = down(area, [Fill(1), Length(look.pick(1, 4))]);
        let ladder = inside(frame.padding(Padding::horizontal(look.pick(0, 1))), ladder, buf);
        let [ladder, terms] = Layout::vertical([Fill(1), Length(look.pick(2, 0))]).areas(ladder);
        RivalLadder { climb, selected: Some(rivals.selected), look }.render(ladder, buf);
        if look.is_compact {
            prose(rivals::terms(rivals.selected)).style(look.palette.muted).centered().render(terms, buf);
        } else {
            let words = vec![
                Line::styled(rivals::state_of(rivals.selected, climb), look.palette.text.bold()),
                Line::styled(rivals::terms(rivals.selected), look.palette.muted),
            ];
            prose(words).centered().block(look.panel("")).render(foot, buf);
        }
    }
}

pub struct RivalLadder<'a> {
    pub climb: &'a Climb,
    pub selected: Option<Rival>,
    pub look: &'a Look,
}

impl RivalLadder<'_> {
    fn rung(&self, rival: Rival, area: Rect, buf: &mut Buffer) {
        let (look, is_selected) = (self.look, self.selected == Some(rival));
        let (sign, colour) = if self.climb.has_beaten(rival) {
            ("✔", look.palette.good.bold())
        } else if self.climb.is_open(rival) {
            ("○", look.palette.accent.bold())
        } else {
            ("·", look.palette.muted)
        };
        let (name, pointer) = (labels::computer(rival.level), if is_selected { POINTER.trim() } else { " " });
        let label = match self.climb.bout_under_way(rival).map(rivals::points) {
            Some(points) if look.is_compact => format!("{pointer}{points:<7}"),
            Some(points) => format!("{pointer}{sign} {name} {points}"),
            None => format!("{pointer}{sign} {name:<4} "),
        };
        let label = Line::styled(label, colour);
        if area.height < 3 {
            let label = if is_selected { label.patch_style(colour.reversed()) } else { label };
            return label.centered().render(area, buf);
        }
        let border = if is_selected { BorderType::Thick } else { BorderType::Rounded };
        in_the_middle(
            label,
            inside(Block::bordered().border_type(border).border_style(colour), area, buf),
            buf,
        );
    }
}

impl Widget for RivalLadder<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (games, palette) = (GameKind::RIVALS, &self.look.palette);
        let pitch = (area.height.saturating_sub(1) / games.len() as u16).clamp(1, 5);
        let heights = [Length(1)].into_iter().chain(vec![Length(pitch); games.len()]);
        let rows = Layout::vertical(heights).flex(Flex::Center).split(area);
        let columns = Layout::horizontal([Length(TITLE_WIDTH), Fill(1), Fill(1), Fill(1)]);
        let [_, headings @ ..] = columns.areas::<4>(rows[0]);
        for (level, heading) in Level::ALL.into_iter().zip(headings) {
            Line::styled(level.id(), palette.gold.bold()).centered().render(heading, buf);
        }
        for (game, &row) in games.into_iter().zip(&rows[1..]) {
            let [title, rungs @ ..] = columns.areas::<4>(row);
            Line::styled(game.title(), palette.text.bold()).render(middle(title, title.width, 1), buf);
            for (level, rung) in Level::ALL.into_iter().zip(rungs) {
                self.rung(Rival { game, level }, rung, buf);
            }
        }
    }
}

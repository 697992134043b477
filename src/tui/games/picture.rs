//! Pictures of a game for the screens that are not playing it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Drawable;
use crate::app::wording::gauntlet;
use crate::games::numbers::{Candidates, Suspects};
use crate::games::series::gauntlet::FIRST_LIVES;
use crate::games::wheel_show::Wedge;
use crate::games::{GameKind, Interval, Player, View};
use crate::records::Standing;
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, Podium, TileBoard, Wheel};

/// Where a game stands, or how it ended.
pub struct Picture<'a> {
    pub view: View<'a>,
    pub players: &'a [Player],
    pub look: &'a Look,
}

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { players, look, .. } = self;
        match self.view {
            View::Numbers(view) => view.picture(players, look).render(area, buf),
            View::PhraseBoard(view) => TileBoard::new(&view.board, look).render(area, buf),
            View::WheelShow(view) => TileBoard::new(&view.board, look).render(area, buf),
            View::Codebreaker(view) => view.picture(players, look).render(area, buf),
            View::TossUp(view) => TileBoard::new(&view.board, look).render(area, buf),
        }
    }
}

/// What a game with these rules looks like part of the way through.
pub struct Sample<'a> {
    pub game: GameKind,
    pub look: &'a Look,
}

impl Widget for Sample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.game {
            GameKind::Race | GameKind::Hilo => {
                super::numbers::sample(Candidates::Range(Interval::CLASSIC), self.look, area, buf)
            }
            GameKind::Liar => {
                super::numbers::sample(Candidates::Suspects(Suspects::ALL), self.look, area, buf)
            }
            GameKind::Phrase | GameKind::Tossup => super::board::sample(self.look, area, buf),
            GameKind::Match => {
                let teams = Player::teams(3, &[]).into_iter().zip(1..);
                let standings: Vec<Standing> = teams
                    .map(|(team, rank)| Standing { name: team.name, rank, score: 0, computer: None })
                    .collect();
                Podium { standings: &standings, look: self.look }.render(area, buf);
            }
            GameKind::Show if area.height > 22 => {
                Wheel::standing(Wedge::from(4), self.look).render(area, buf)
            }
            GameKind::Show => {
                let [board, wheel] = Layout::horizontal([Fill(1), Length(16)]).areas(area);
                super::board::sample(self.look, board, buf);
                Wheel::standing(Wedge::from(4), self.look).render(wheel, buf);
            }
            GameKind::Codebreaker => super::codebreaker::sample(self.look, area, buf),
            GameKind::Gauntlet => Banner::new(
                Line::styled(gauntlet::lives(FIRST_LIVES).to_uppercase(), self.look.palette.bad),
                self.look,
            )
            .render(area, buf),
            GameKind::Daily => {
                let [numbers, board] = Layout::vertical([Fill(1), Fill(3)]).areas(area);
                super::numbers::sample(Candidates::Suspects(Suspects::ALL), self.look, numbers, buf);
                super::board::sample(self.look, board, buf);
            }
        }
    }
}

//! Toss-Up.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::Wait;
use crate::app::games::toss_up as words;
use crate::games::board::{Board, BoardEvent};
use crate::games::toss_up::TossUpView;
use crate::games::{Event, Seat, What};
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Stakes, Surround};
use crate::tui::look::short_name;
use crate::tui::widgets::Sketch;

impl BoardGame for TossUpView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, Scene { play, look, .. }: Scene<'a>, stage: Rect) -> Surround<'a> {
        let is_unwon =
            matches!(play.latest_news(), Some(Event { what: What::Board(BoardEvent::Unsolved { .. }), .. }));
        let prize = (if is_unwon { words::NOT_WON } else { words::PRIZE }, self.prize);
        let (title, figure) = play.seconds_left(look.clock.now).map_or(prize, |left| (words::SECONDS, left));
        Surround {
            stakes: Some(Stakes::figure(title, figure, stage, look)),
            short_stakes: Some(words::prize(self)),
            ..Surround::default()
        }
    }

    /// Everyone's buzzer.
    fn own_prompt<'a>(&'a self, Scene { play, look, .. }: Scene<'a>, width: u16) -> Option<Sketch<'a>> {
        let heading = if self.is_for_children_only() { words::CHILDREN_FIRST.len() as u16 } else { 0 };
        let width = width.saturating_sub(heading);
        let name_width = (width / play.buzzers.len().max(1) as u16).saturating_sub(6);
        let buzzer =
            |&seat: &Seat| Some((short_name(play.name(seat), name_width), words::buzzer(seat, play)?));
        let buzzers: Vec<_> = play.buzzers.iter().filter_map(buzzer).collect();
        let prompt = if self.is_for_children_only() {
            Line::styled(
                words::children_first(&buzzers, name_width >= 3),
                look.palette.gold.reversed().bold(),
            )
        } else {
            let words = if name_width < 3 { words::buzz_keys(&buzzers) } else { words::buzz_now(&buzzers) };
            Line::styled(words, look.palette.text.bold())
        };
        (play.wait == Wait::Buzzers).then(|| Sketch::of(prompt.centered()))
    }
}

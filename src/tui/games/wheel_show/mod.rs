//! Wheel Show.

mod wheel;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::prelude::Widget;
use ratatui::text::Line;
use wheel::Wheel;

use super::board;
use crate::app::games::wheel_show::{self as words, Action};
use crate::app::{Asks, SPIN_TIME, Wait};
use crate::games::board::Board;
use crate::games::wheel_show::{BONUS_PRIZE, Wedge, WheelShowView};
use crate::tui::games::Scene;
use crate::tui::games::board::{BoardGame, Stakes, Surround};
use crate::tui::look::Look;
use crate::tui::widgets::{Button, Buttons, Sketch};

impl BoardGame for WheelShowView {
    fn board(&self) -> &Board {
        &self.board
    }

    fn surround<'a>(&'a self, Scene { play, look, .. }: Scene<'a>, stage: Rect) -> Surround<'a> {
        let spin = if let Wait::Spin(to) = play.wait { Some(to) } else { None };
        let wheel = move || match spin {
            Some(to) => Wheel::spinning(self.wedge, to, look.clock.progress(play.moved_at, SPIN_TIME), look),
            None => Wheel::standing(self.wedge, look),
        };
        let surround =
            Surround { alphabet: self.board.keyboard(), picked: &self.picks, ..Surround::default() };
        if self.is_bonus() {
            return Surround {
                stakes: Some(Stakes::figure(words::BONUS, BONUS_PRIZE, stage, look)),
                ..surround
            };
        }
        let notes = [(self.consonants_left, words::NO_CONSONANTS), (self.vowels_left, words::NO_VOWELS)];
        let run_out = notes.into_iter().filter(|&(are_left, _)| !are_left && self.board.hidden() > 0);
        let width = Wheel::width(stage.width / 3, stage.height.saturating_sub(2)) + 2;
        Surround {
            stakes: Some(Stakes { title: words::THE_WHEEL, picture: Sketch::of(wheel()), width }),
            strip: spin.map(|_| Sketch::of(wheel())),
            notes: run_out.map(|(_, note)| note).collect(),
            ..surround
        }
    }

    fn own_prompt<'a>(&'a self, Scene { play, look, .. }: Scene<'a>, _: u16) -> Option<Sketch<'a>> {
        let button = |action: Action| Button {
            label: action.button(self, look.is_compact),
            is_usable: action.check(self).is_ok(),
        };
        match play.wait {
            Wait::Spin(_) => {
                Some(Sketch::of(Line::styled(words::WHEEL_SPINS, look.palette.muted.italic()).centered()))
            }
            Wait::Person(seat) if play.question().asks == Asks::Press => Some(Sketch::of(Buttons {
                label: (self.seats.count() > 1 && !look.is_compact)
                    .then(|| look.player(seat, play.name(seat), 16)),
                buttons: Action::offered(self).map(button).into(),
                selected: words::selected(self, play.draft),
                look,
            })),
            _ => None,
        }
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let wheel = Wheel::standing(Wedge::from(4), look);
    if area.height > 17 {
        return wheel.render(area, buf);
    }
    let [left, right] = Layout::horizontal([Fill(1), Length(16)]).areas(area);
    board::sample(look, left, buf);
    wheel.render(right, buf);
}

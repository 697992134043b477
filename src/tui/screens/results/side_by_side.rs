//! A lone player's game, beside the one that a computer made of the same secret.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::screens::results::Results;
use crate::app::wording::labels;
use crate::games::Game;
use crate::records::Effort;
use crate::text::count;
use crate::tui::games;
use crate::tui::look::{Look, across, caption};
use crate::tui::widgets::{Sketch, inside};

pub struct SideBySide<'a> {
    /// The player's heading and moves, and then the computer's.
    sides: [(Line<'static>, Sketch<'a>); 2],
    look: &'a Look,
}

impl<'a> SideBySide<'a> {
    /// Not without a rival, and not for a series, which no one picture can show.
    pub fn suits(results: &Results) -> bool {
        results.rival.as_ref().is_some_and(|rival| !matches!(rival.effort(), Effort::Total(_)))
    }

    pub fn of(results @ Results { ending, rival, .. }: &'a Results, look: &'a Look) -> Option<Self> {
        let rival = rival.as_ref().filter(|_| Self::suits(results))?;
        let (own, theirs) = (Effort::of_the_player(&ending.record, &ending.game), rival.effort());
        let heading = |name: &str, effort: Effort, other: Effort| {
            let took = match effort {
                Effort::Misses(misses) => count(misses, "miss"),
                Effort::Guesses(guesses) | Effort::Total(guesses) => count(guesses, "guess"),
                Effort::Unsolved => "unsolved".into(),
            };
            let (star, colour) = if effort.against(other).is_gt() {
                ("★ ", look.palette.gold)
            } else {
                ("", look.palette.accent)
            };
            caption(&format!("{star}{name}: {took}"), colour.bold())
        };
        let (you, computer) =
            (heading("You", own, theirs), heading(&labels::computer(rival.level), theirs, own));
        let both = [&ending.game, &rival.game];
        let most = both.map(moves_in).into_iter().max()?;
        let [own, theirs] = both.map(|game| games::of(game.view()).moves_made(most, look));
        Some(Self { sides: [(you, own), (computer, theirs)], look })
    }

    /// In the compact layout, where it has no borders.
    pub fn height(&self) -> u16 {
        1 + self.sides[0].1.height
    }
}

fn moves_in(game: &Game) -> usize {
    game.view().board().map_or(game.series().scores()[0] as usize, |board| board.calls.len())
}

impl Widget for SideBySide<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Sides of unequal widths could get tiles of different sizes.
        let halves = if self.look.is_compact {
            Layout::horizontal([Length(area.width / 2); 2]).areas(area)
        } else {
            across(area, [Fill(1); 2])
        };
        for ((heading, moves), half) in self.sides.into_iter().zip(halves) {
            if self.look.is_compact {
                let [above, below] = Layout::vertical([Length(1), Fill(1)]).areas(half);
                heading.centered().render(above, buf);
                moves.render(below, buf);
            } else {
                moves.render(inside(self.look.panel("").title(heading), half, buf), buf);
            }
        }
    }
}

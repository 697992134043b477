//! What each series draws around its rounds. A series' view implements [`Decorator`], and [`of`] picks it.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::games::{Seat, SeriesView};
use crate::records::Standing;
use crate::tui::games::{PlayView, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::Sketch;

pub mod daily;
pub mod gauntlet;
pub mod matches;

/// The defaults are for a single game, which needs nothing around it.
pub trait Decorator {
    /// Takes the whole window between two rounds. The last row inside the border is left for the prompt.
    fn between_rounds<'a>(&'a self, _: Scene<'a>) -> Option<Sketch<'a>> {
        None
    }

    /// Takes the place of the game's own status, on the border.
    fn status(&self, _: &Look) -> Option<Line<'static>> {
        None
    }

    /// A figure with its title, where the game's own points count for nothing.
    fn stakes(&self) -> Option<(&'static str, u32)> {
        None
    }

    /// Stands beside the game, in a window that has the room.
    fn sidebar<'a>(&'a self, _: &'a Look) -> Option<Sketch<'a>> {
        None
    }

    /// For a round that should look unlike the others.
    fn border(&self, _: &Look) -> Option<Style> {
        None
    }

    /// A note for a player's card.
    fn note(&self, _: Seat, _: &PlayView) -> Option<String> {
        None
    }

    /// How it ended, if no one round can show that.
    fn picture<'a>(&'a self, _: &'a [Standing], _: &'a Look) -> Option<Sketch<'a>> {
        None
    }
}

struct Single;

impl Decorator for Single {}

pub fn of(view: &SeriesView) -> &dyn Decorator {
    match view {
        SeriesView::Single => &Single,
        SeriesView::Daily(view) => view,
        SeriesView::Match(view) => view,
        SeriesView::Gauntlet(run) => run,
    }
}

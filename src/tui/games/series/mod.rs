//! What each series draws around its rounds. A series' view implements [`Decorator`], and [`of`] picks it.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::games::SeriesView;
use crate::records::Standing;
use crate::tui::games::Scene;
use crate::tui::look::Look;
use crate::tui::widgets::Sketch;

pub mod daily;
pub mod gauntlet;
pub mod matches;

/// The defaults are for a single game, which needs nothing around it.
pub trait Decorator {
    fn decor<'a>(&'a self, _: Scene<'a>) -> Decor<'a> {
        Decor::default()
    }

    /// How it ended, if no one round can show that.
    fn picture<'a>(&'a self, _: &'a [Standing], _: &'a Look) -> Option<Sketch<'a>> {
        None
    }
}

/// What stands around the round in play. A series fills in those that it has.
#[derive(Default)]
pub struct Decor<'a> {
    /// Takes the whole window between two rounds. The last rows inside the border are the prompt's.
    pub between_rounds: Option<Sketch<'a>>,
    /// Takes the place of the game's own status, on the border.
    pub status: Option<Line<'static>>,
    /// Stands beside the game.
    pub sidebar: Option<Sketch<'a>>,
    /// For a round that should look unlike the others.
    pub border: Option<Style>,
    /// One for each seat's card, where the points of the rounds add up.
    pub notes: Vec<String>,
}

struct Undecorated;

impl Decorator for Undecorated {}

pub fn of(view: &SeriesView) -> &dyn Decorator {
    match view {
        SeriesView::Single | SeriesView::Daily(_) => &Undecorated,
        SeriesView::Match(view) => view,
        SeriesView::Gauntlet(run) => run,
    }
}

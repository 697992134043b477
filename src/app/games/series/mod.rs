//! What each series says about its rounds. A series' view implements [`Narrator`], and [`of`] picks it.

pub mod daily;
pub mod gauntlet;
pub mod matches;

use crate::app::games::Position;
use crate::app::{Ending, GameSettings, PlayView, Summary, games};
use crate::games::{Seat, SeriesView, View};

/// The defaults are for a single game, which speaks for itself.
pub trait Narrator {
    /// The title of the round in play. `game` is what its game calls it.
    fn title(&self, game: String, _: &PlayView, _is_short: bool) -> String {
        game
    }

    fn game_name(&self, play: &PlayView) -> &'static str {
        play.playing.title()
    }

    /// As in `Round 2 of 5`, for a series that numbers its rounds and explains each as its own game.
    fn round_number(&self) -> Option<String> {
        None
    }

    /// How the rounds add up, unless the guide says so.
    fn scoring(&self) -> Option<&'static str> {
        None
    }

    /// Whether this round opens with a card that says its rule, and waits.
    fn has_a_rule_card(&self) -> bool {
        false
    }

    /// Which round has opened, and how it is played.
    fn round_opened(&self, _: &PlayView) -> Option<String> {
        None
    }

    /// What shows before the first move of a round.
    fn directions(&self, play: &PlayView, is_short: bool) -> String {
        let guide = games::guide(GameSettings { game: play.playing, ..play.settings });
        if is_short { play.playable().short_directions().unwrap_or(guide.short).into() } else { guide.long }
    }

    fn position(&self, play: &PlayView) -> Position {
        play.playable().position(play)
    }

    /// Who is ahead in the whole series, if its round stands as in `view`.
    fn leader(&self, view: View, _: &PlayView) -> Option<Seat> {
        view.leader()
    }

    fn standings(&self, _: &PlayView) -> Vec<String> {
        Vec::new()
    }

    /// What is asked between two rounds.
    fn question(&self, _: &PlayView, _is_short: bool) -> Option<String> {
        None
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        games::of(ending.game.view()).sum_up(ending)
    }

    fn results(&self, ending: &Ending) -> Summary {
        games::of(ending.game.view()).results(ending)
    }

    /// The name of the round, in a series whose coach goes round by round.
    fn coach_heading(&self) -> Option<String> {
        None
    }

    /// Lines to paste to friends. Those of a game of the day get its date and the streak around them.
    fn share(&self, ending: &Ending) -> Vec<String> {
        if ending.record.setup.is_of_the_day { games::of(ending.game.view()).share() } else { Vec::new() }
    }
}

struct Single;

impl Narrator for Single {}

pub fn of(view: &SeriesView) -> &dyn Narrator {
    match view {
        SeriesView::Single => &Single,
        SeriesView::Daily(view) => view,
        SeriesView::Match(view) => view,
        SeriesView::Gauntlet(run) => run,
    }
}

//! What each series says about its rounds. A series' view implements [`Narrator`], and [`of`] picks it.

pub mod daily;
pub mod gauntlet;
pub mod matches;

use crate::app::games::Position;
use crate::app::{Ending, GameSettings, PlayView, Summary, games};
use crate::games::{Seat, SeriesView, View};

/// The defaults are for a single game, which speaks for itself.
pub trait Narrator {
    /// What the screens need to know about the series as it stands.
    fn facts(&self, play: &PlayView) -> SeriesFacts {
        SeriesFacts::of_the_round(play)
    }

    /// The title of the round in play. `game` is what its game calls it.
    fn title(&self, game: String, _: &PlayView, _is_short: bool) -> String {
        game
    }

    /// What shows before the first move of a round.
    fn directions(&self, play: &PlayView, is_short: bool) -> String {
        let guide = games::guide(GameSettings { game: play.playing, ..play.settings });
        if is_short { play.facts().short_directions.unwrap_or(guide.short).into() } else { guide.long }
    }

    /// Which round has opened, and how it is played.
    fn round_opened(&self, _: &PlayView) -> Option<String> {
        None
    }

    fn position(&self, play: &PlayView) -> Position {
        play.playable().position(play)
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        games::of(ending.game.view()).sum_up(ending)
    }

    fn results(&self, ending: &Ending) -> Summary {
        games::of(ending.game.view()).results(ending)
    }
}

/// A series starts from [`Self::of_the_round`], and changes those that it has.
#[derive(Default)]
pub struct SeriesFacts {
    /// As in `Round 2 of 5`, for a series that numbers its rounds and explains each as its own game.
    pub round_number: Option<String>,
    /// How the rounds add up, unless the guide says so.
    pub scoring: Option<&'static str>,
    /// Whether this round opens with a card that says its rule, and waits.
    pub has_a_rule_card: bool,
    /// What that card says besides.
    pub card_note: Option<String>,
    /// Who is ahead in the whole series, and who was before the last move.
    pub leader: Option<Seat>,
    pub leader_before: Option<Seat>,
    /// What is asked between two rounds, and the same for a small window if that needs fewer words.
    pub question: Option<String>,
    pub short_question: Option<&'static str>,
    /// What the round has come to, once it is over.
    pub outcome: Option<RoundOutcome>,
    /// The answer to a request for a hint, in a series that gives none.
    pub no_hints: Option<&'static str>,
    /// Whether a refused answer can be accepted with one key.
    pub has_an_accept_key: bool,
}

pub struct RoundOutcome {
    pub result: String,
    /// A small window leaves this out before it cuts a name.
    pub points: Option<String>,
}

impl SeriesFacts {
    fn of_the_round(play: &PlayView) -> Self {
        Self {
            // It is where the buzzers are tried.
            has_a_rule_card: matches!(play.view, View::TossUp(_)),
            leader: play.view.leader(),
            leader_before: play.previous.and_then(View::leader),
            ..Self::default()
        }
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

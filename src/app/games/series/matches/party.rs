//! The rules of a party, and the words of its cards.

use crate::app::PlayView;
use crate::app::games::Guide;
use crate::games::GameKind;
use crate::games::series::matches::party::TieBreak;
use crate::games::series::matches::{MatchView, Scoring};

pub const DOUBLE: &str = "The last round counts double!";

pub fn guide() -> Guide {
    let long = "Everyone plays every round, of the usual mix or of the games that you choose. \
        A round gives you a point, and one more for each player you beat. Whoever is furthest behind opens \
        the next. The last round counts double.";
    let host = "F2 lets a host undo, skip, give points, end early, or change who plays. A slip or two in \
        spelling is forgiven, and F3 accepts an answer that had more or was typed too slowly. A latecomer starts \
        level with the last player. The party counts for the family table all the same.";
    Guide { more: vec![("Host", host.into())], ..Guide::new("Everyone plays every round.", long.into()) }
}

/// It matters only where the players take turns at a board or at the same numbers.
pub fn opener(view: &MatchView, play: &PlayView) -> Option<String> {
    let is_worth_saying = view.scoring == Scoring::Party
        && view.round > 1
        && matches!(play.playing, GameKind::Phrase | GameKind::Show | GameKind::Hot);
    is_worth_saying.then(|| format!("{} is furthest behind, and opens.", play.name(play.view.turn())))
}

pub fn tie_break(by: TieBreak) -> &'static str {
    match by {
        TieBreak::NearerGuesses => "The rest tied, so nearer guesses get more.",
        TieBreak::FurtherBehind => "The rest tied, so those behind get more.",
    }
}
